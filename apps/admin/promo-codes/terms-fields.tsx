import { CURRENCIES } from '../../../libs/currencies/currencies.js';
import { choicesOf, useOfferings } from '../api/catalogue.js';
import { useBusinessZone } from '../api/session.js';
import { FieldRow } from '../ui/field-groups.js';
import { Choices, InstantField, MoneyField, NumberField, PercentField, SelectField } from '../ui/fields.js';
import { useField } from '../ui/form.js';

export const LimitFields = () => (
  <FieldRow>
    <NumberField name="maxUses" label="Uses in all" placeholder="No limit" min={1} />
    <NumberField name="maxUsesPerCustomer" label="Uses for each customer" placeholder="No limit" min={1} />
  </FieldRow>
);

export function DiscountFields() {
  const currency = useField<string>('currency').value;
  const sums = [useField('amountOff.amount').value, useField('minTotal.amount').value];
  return (
    <FieldRow>
      <PercentField name="percentOff" label="Percentage off" />
      <MoneyField name="amountOff.amount" label="Or a sum off the cart" currency={currency} />
      <SelectField
        name="currency"
        label="Currency"
        data={CURRENCIES}
        required={sums.some((sum) => sum !== undefined)}
      />
    </FieldRow>
  );
}

export function ConditionFields() {
  const zone = useBusinessZone();
  const currency = useField<string>('currency').value;
  const offerings = useField<string[]>('offeringIds');
  return (
    <>
      <FieldRow>
        <MoneyField name="minTotal.amount" label="Least total" currency={currency} />
        <NumberField
          name="maxQuantity"
          label="Tickets that it covers"
          description="The cheapest come first"
          placeholder="All"
          min={1}
        />
      </FieldRow>
      <Choices
        label="Offerings"
        description="With none chosen, it is for all."
        data={choicesOf(useOfferings()?.filter(({ price }) => price))}
        value={offerings.value ?? []}
        error={offerings.error}
        onChange={(ids) => offerings.set(ids.length ? ids : undefined)}
      />
      <FieldRow>
        <InstantField name="validFrom" label="Can be used from" zone={zone} />
        <InstantField name="validUntil" label="Can be used until" zone={zone} />
      </FieldRow>
      <FieldRow>
        <InstantField name="startsFrom" label="For bookings that start from" zone={zone} />
        <InstantField name="startsBefore" label="For bookings that start before" zone={zone} />
      </FieldRow>
    </>
  );
}
