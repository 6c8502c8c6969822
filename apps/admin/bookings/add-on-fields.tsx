import type { Booking, Offering } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField } from '../ui/fields.js';
import { formatMoney } from '../ui/format.js';

type AddOn = NonNullable<Offering['addOns']>[number] & { quantity?: number };

/** Quantities by the add-on's place in its list. */
export type AddOnCounts = Record<number, number | undefined>;

export const chosenAddOns = (addOns: AddOn[] = [], counts: AddOnCounts) =>
  addOns.map(({ id }, index) => ({ id, quantity: counts[index] ?? 0 })).filter(({ quantity }) => quantity);

/** A booking keeps its add-ons at the price that they had, even those that its offering has since dropped. */
export function addOnsOf({ addOns: booked }: Booking, offered: AddOn[] = []): AddOn[] {
  const dropped = booked.filter(({ id }) => !offered.some((addOn) => addOn.id === id));
  return [
    ...offered.map((addOn) => ({ ...addOn, ...booked.find(({ id }) => id === addOn.id) })),
    ...dropped.map((addOn) => ({ ...addOn, maxQuantity: addOn.quantity, editableAfterStart: true })),
  ];
}

export const ADD_ON_BASES: Record<NonNullable<AddOn['per']>, string> = {
  booking: 'each',
  night: 'a night',
  hour: 'an hour',
  person: 'a person',
  person_night: 'a person and night',
};

/** A compulsory fee that cannot be had twice leaves nothing to choose, and shows among the lines. */
export const AddOnFields = ({
  addOns,
  currency,
  begun,
}: {
  addOns: AddOn[];
  currency: string;
  begun?: boolean;
}) => (
  <FieldRow>
    {addOns.map(
      ({ id, name, amount, per = 'booking', required, maxQuantity, editableAfterStart }, index) =>
        (!required || maxQuantity !== 1) && (
          <NumberField
            key={id}
            name={`addOnCounts.${index}`}
            label={name}
            description={`${formatMoney({ amount, currency })} ${ADD_ON_BASES[per]}, up to ${maxQuantity}`}
            placeholder={required ? '1' : '0'}
            max={maxQuantity}
            disabled={begun && !editableAfterStart}
          />
        ),
    )}
  </FieldRow>
);
