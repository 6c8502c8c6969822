import { Divider } from '@mantine/core';
import { CURRENCIES } from '../../../libs/currencies/currencies.js';
import { FieldRow, OptionalFields } from '../ui/field-groups.js';
import { MoneyField, NumberField, PercentField, SelectField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { wordChoices } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { AddOnListFields, TicketTypeFields } from './extra-fields.js';
import { RuleFields } from './rule-fields.js';

export const PriceFields = ({ zone }: { zone: string }) => (
  <Panel title="Price">
    <OptionalFields
      name="price"
      label="Charge for it"
      fresh={{}}
      along={['tax', 'deposit', 'addOns', 'ticketTypes']}
    >
      <Charges zone={zone} />
    </OptionalFields>
  </Panel>
);

function Charges({ zone }: { zone: string }) {
  const hasTicketTypes = !!useField('ticketTypes').value;
  const currency = useField<string>('price.currency').value;
  return (
    <>
      <FieldRow>
        <SelectField name="price.currency" label="Currency" data={CURRENCIES} required />
        {!hasTicketTypes && <MoneyField name="price.amount" label="Amount" currency={currency} required />}
        <SelectField name="price.per" label="Per" data={wordChoices(['booking', 'hour', 'night'])} required />
      </FieldRow>
      <TicketTypeFields currency={currency} />
      <RuleFields zone={zone} />
      <Divider label="Tax and deposit" labelPosition="left" />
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
      <Divider label="Add-ons and fees" labelPosition="left" />
      <AddOnListFields currency={currency} />
    </>
  );
}
