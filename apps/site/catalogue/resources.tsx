import type { Offering } from '../api/types.js';
import { useText } from '../language/text.js';
import { Field } from '../ui/fields.js';

const MOST_CHIPS = 6;

interface ResourcesProps extends Pick<Offering, 'resources'> {
  value?: string;
  onChange: (resourceId: string) => void;
}

/** Which court, room or person, for a visitor who minds. */
export function Resources({ resources, value = '', onChange }: ResourcesProps) {
  const t = useText();
  if (resources.length < 2) return null;
  const choices = [
    { value: '', label: t('choose.any') },
    ...resources.map(({ id, name }) => ({ value: id, label: name })),
  ];
  if (resources.length > MOST_CHIPS)
    return <Field label={t('choose.resource')} optional {...{ value, choices, onChange }} />;
  return (
    <div className="chips" role="radiogroup" aria-label={t('choose.resource')}>
      {choices.map((choice) => (
        <label key={choice.value} className="slot">
          <input
            type="radio"
            name="resource"
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.label}
        </label>
      ))}
    </div>
  );
}
