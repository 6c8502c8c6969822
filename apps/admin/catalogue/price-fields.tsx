import { CURRENCIES } from '../../../libs/currencies/currencies.js';
import { FieldRow, ListField, OptionalFields } from '../ui/field-groups.js';
import { MoneyField, NumberField, PercentField, SelectField, SwitchField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { wordChoices } from '../ui/format.js';
import { Panel } from '../ui/page.js';

export const PriceFields = () => (
  <Panel title="Price">
    <OptionalFields name="price" label="Charge for it" fresh={{}} along={['tax', 'deposit', 'addOns']}>
      <Charges />
    </OptionalFields>
  </Panel>
);

function Charges() {
  const currency = useField<string>('price.currency').value;
  return (
    <>
      <FieldRow>
        <SelectField name="price.currency" label="Currency" data={CURRENCIES} required />
        <MoneyField name="price.amount" label="Amount" currency={currency} required />
        <SelectField name="price.per" label="Per" data={wordChoices(['booking', 'hour', 'night'])} required />
      </FieldRow>
      <OptionalFields name="tax" label="Tax" fresh={{ included: true }}>
        <PercentField name="tax.percent" label="Tax rate" required maw={200} />
        <SwitchField name="tax.included" label="Prices include it" />
      </OptionalFields>
      <OptionalFields
        name="deposit"
        label="Deposit"
        description="Only part is due at booking."
        fresh={{ refundable: true }}
      >
        <FieldRow>
          <PercentField name="deposit.percent" label="Share of the total" />
          <MoneyField name="deposit.amount" label="Or a fixed sum" currency={currency} />
          <NumberField
            name="deposit.chargeBalanceDaysBefore"
            label="Charge the rest"
            description="Days before the start"
            placeholder="Never"
          />
        </FieldRow>
        <SwitchField name="deposit.refundable" label="Refundable" />
      </OptionalFields>
      <ListField name="addOns" noun="add-on" fresh={{ maxQuantity: 1 }}>
        {(path) => (
          <>
            <FieldRow>
              <TextField name={`${path}.name`} label="Add-on" required />
              <TextField name={`${path}.id`} label="Id in the API" required />
            </FieldRow>
            <FieldRow>
              <MoneyField name={`${path}.amount`} label="Price of each" currency={currency} required />
              <NumberField name={`${path}.maxQuantity`} label="At most" placeholder="1" />
            </FieldRow>
            <SwitchField
              name={`${path}.editableAfterStart`}
              label="Can be changed once the booking has begun"
            />
          </>
        )}
      </ListField>
    </>
  );
}
