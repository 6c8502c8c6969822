import { type Booking, hasBegun, isCommitted, moneyOf } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingFor } from '../cart/cart.js';
import type { Offering } from '../offering/offering.js';
import { netPaid } from '../payment/account.js';
import { type AddOnChoices, chooseAddOns } from '../pricing/purchase.js';
import { invalid, Refusal } from '../refusal.js';
import type { BookingDecision } from './actions.js';
import { changeBooking } from './change.js';
import { offeringOf } from './claiming.js';

/** Those already chosen come first, because they keep the price at which they were. */
export const addOnsFor = ({ addOns = [], terms }: Booking, offering: Offering) => [
  ...addOns,
  ...(offering.price?.currency === terms.price?.currency ? (offering.addOns ?? []) : []),
];

/** `choices` replace the editable add-ons. */
export const editAddOns: BookingDecision<{ addOns: AddOnChoices }> = (
  context,
  caller,
  id,
  { addOns: choices },
) => {
  const booking = bookingFor(context, caller, id);
  if (!isCommitted(booking)) throw refusalOf('invalid_transition');
  if (!hasBegun(booking, context.now)) throw refusalOf('not_started');

  const { addOns: current = [] } = booking;
  const chosen = chooseAddOns(addOnsFor(booking, offeringOf(context, booking)), choices);
  const fixed = current.filter(({ editableAfterStart }) => !editableAfterStart);
  chosen.forEach(({ id, quantity, editableAfterStart }, index) => {
    if (editableAfterStart || fixed.some((each) => each.id === id && each.quantity === quantity)) return;
    throw invalid(`addOns.${index}.id`, `"${id}" cannot be changed after the start`);
  });

  const editable = chosen.filter(({ editableAfterStart }) => editableAfterStart);
  const required = current.filter(
    ({ id, required }) => required && ![...fixed, ...editable].some((each) => each.id === id),
  );
  const changed = changeBooking(context, caller, booking, { addOns: [...fixed, ...required, ...editable] });
  if (changed !== booking && (changed.cost?.total ?? 0) < netPaid(booking.account)) {
    throw new Refusal(
      'total_below_collected',
      'The total would be less than what has been collected. Refund the difference first.',
      { collected: moneyOf(booking, netPaid(booking.account)) },
    );
  }
  return changed;
};
