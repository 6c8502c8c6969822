import { choicesOf } from '../api/catalogue.js';
import type { Customer, Offering } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SelectField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { PartyFields } from './party-fields.js';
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
  const offering = offerings.find(({ id }) => id === offeringId);
  const customer = useField<Customer>('known').value;
  const tickets = useField('ticketCounts');
  const hasGroupRates = offering?.price?.rules?.some(({ group }) => group);
  return (
    <>
      <FieldRow>
        <SelectField
          name="offeringId"
          label="Offering"
          data={choicesOf(offerings)}
          required
          onChange={() => {
            tickets.set({});
            onChange?.();
          }}
        />
        {!offering?.ticketTypes && <NumberField name="quantity" label="Quantity" min={1} required />}
      </FieldRow>
      {offering && <PartyFields key={offering.id} offering={offering} />}
      {offeringId && (
        <WhenFields offeringId={offeringId} customerId={hasGroupRates ? customer?.id : undefined} {...when} />
      )}
    </>
  );
}
