import { choicesOf } from '../api/catalogue.js';
import type { Offering } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SelectField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { WhenFields } from './when-fields.js';

/** An offering is chosen in advance only where there is no other. */
export const onlyOne = (offerings: Offering[]) => (offerings.length === 1 ? offerings[0]!.id : undefined);

interface OfferingFieldsProps {
  offerings: Offering[];
  onChange?: () => void;
  walkIn?: boolean;
  clicked?: string;
}

/** What is wanted, how many of it, and when. */
export function OfferingFields({ offerings, onChange, ...when }: OfferingFieldsProps) {
  const offeringId = useField<string>('offeringId').value;
  return (
    <>
      <FieldRow>
        <SelectField
          name="offeringId"
          label="Offering"
          data={choicesOf(offerings)}
          required
          onChange={onChange}
        />
        <NumberField name="quantity" label="Quantity" min={1} required />
      </FieldRow>
      {offeringId && <WhenFields offeringId={offeringId} {...when} />}
    </>
  );
}
