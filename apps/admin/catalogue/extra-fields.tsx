/** What an offering sells beside its one price: ticket types, add-ons and compulsory fees. */
import type { Offering } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { FieldRow, ListField } from '../ui/field-groups.js';
import { MoneyField, NumberField, PercentField, SelectField, SwitchField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';

/** With ticket types the price's own amount is not used, and has no field. The API still wants one. */
export const withBaseAmount = <Draft extends { price?: object; ticketTypes?: Offering['ticketTypes'] }>(
  draft: Draft,
): Draft =>
  draft.ticketTypes ? { ...draft, price: { ...draft.price, amount: draft.ticketTypes[0]!.amount } } : draft;

export function TicketTypeFields({ currency }: { currency?: string }) {
  const amount = useField<number>('price.amount').value;
  const isFirst = !useField('ticketTypes').value;
  return (
    <ListField name="ticketTypes" noun="ticket type" fresh={isFirst ? { amount } : {}}>
      {(path) => (
        <FieldRow>
          <TextField name={`${path}.name`} label="Ticket type" required />
          <TextField name={`${path}.id`} label="Id in the API" required />
          <MoneyField name={`${path}.amount`} label="Ticket price" currency={currency} required />
        </FieldRow>
      )}
    </ListField>
  );
}

type AddOn = Partial<NonNullable<Offering['addOns']>[number]>;

const BASES = [
  { value: 'booking', label: 'Once' },
  { value: 'person', label: 'Per person' },
  { value: 'hour', label: 'Per hour' },
  { value: 'night', label: 'Per night' },
  { value: 'person_night', label: 'Per person and night' },
];

export function AddOnListFields({ currency }: { currency?: string }) {
  const { type } = useField<Offering['timing']>('timing').value!;
  const suits = (basis: string) =>
    basis.endsWith('night') ? type === 'nights' : basis !== 'hour' || type !== 'stock';
  return (
    <ListField<AddOn> name="addOns" noun="add-on" fresh={{ maxQuantity: 1 }}>
      {(path, { per, tax }) => (
        <>
          <FieldRow>
            <TextField name={`${path}.name`} label="Add-on" required />
            <TextField name={`${path}.id`} label="Id in the API" required />
          </FieldRow>
          <FieldRow>
            <MoneyField name={`${path}.amount`} label="Price of each" currency={currency} required />
            <SelectField
              name={`${path}.per`}
              label="Counted"
              placeholder="Once"
              data={BASES.filter(({ value }) => value === per || suits(value))}
            />
            <NumberField name={`${path}.maxQuantity`} label="At most" placeholder="1" />
          </FieldRow>
          <OwnTaxFields name={`${path}.tax`} tax={tax} />
          <SwitchField name={`${path}.required`} label="Compulsory: every booking has it" />
          <SwitchField
            name={`${path}.editableAfterStart`}
            label="Can be changed once the booking has begun"
          />
        </>
      )}
    </ListField>
  );
}

const TAXES = [
  { value: 'same', label: 'As the offering', tax: undefined },
  { value: 'none', label: 'No tax', tax: null },
  { value: 'own', label: 'At its own rate', tax: { included: true } },
];

function OwnTaxFields({ name, tax }: { name: string; tax: AddOn['tax'] }) {
  const { set } = useField<object | null>(name);
  return (
    <>
      <FieldRow>
        <Choice
          label="Its tax"
          data={TAXES}
          value={tax ? 'own' : tax === null ? 'none' : 'same'}
          onChange={(chosen) => set(TAXES.find(({ value }) => value === chosen)!.tax)}
        />
        {tax && <PercentField name={`${name}.percent`} label="Its rate" required />}
      </FieldRow>
      {tax && <SwitchField name={`${name}.included`} label="Its price includes the tax" />}
    </>
  );
}
