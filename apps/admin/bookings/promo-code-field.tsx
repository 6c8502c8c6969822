import { TextInput } from '@mantine/core';
import { useDraft } from '../ui/draft.js';
import { useField } from '../ui/form.js';

/** The form gets the code only once it is whole, because a quote for each letter would count as a guess. */
export function PromoCodeField() {
  const { value = '', set, error } = useField<string>('promoCode');
  const [text, setText] = useDraft(value);
  const apply = () => set(text.trim() || undefined);
  return (
    <TextInput
      label="Promo code"
      autoComplete="off"
      maxLength={200}
      value={text}
      error={error}
      onChange={({ target }) => setText(target.value)}
      onBlur={apply}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || text.trim() === value) return;
        event.preventDefault();
        apply();
      }}
    />
  );
}
