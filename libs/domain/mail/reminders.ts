/** Reminders follow the offering as it is now, so that one which is added reaches the bookings already made. */
import type { Booking } from '../booking/booking.js';
import { bookingIn, Cart, cartOf, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { HOUR } from '../time.js';

export const leadTimesOf = (reminders: Offering['reminders'] = []) =>
  reminders.map(({ hoursBefore }) => Math.round(hoursBefore * HOUR));

/** When its customer last heard of its time. A reminder whose moment came before that is not sent. */
export const toldAt = ({ confirmedAt, movedAt = 0, remindedAt = 0 }: Booking) =>
  confirmedAt === undefined ? null : Math.max(confirmedAt, movedAt, remindedAt);

const isAhead = ({ status, time }: Booking, now: number) =>
  status === 'confirmed' && !!time && now < time.startsAt;

function isReminderDue(context: DecisionContext, booking: Booking) {
  if (!isAhead(booking, context.now)) return false;
  return leadTimesOf(context.read(Offering, booking.offeringId)?.reminders)
    .map((leadMs) => booking.time!.startsAt - leadMs)
    .some((at) => toldAt(booking)! < at && at <= context.now);
}

/** The whole cart at once, so that it gets one message. Several times that passed in an outage make one reminder. */
export function remindCart(context: DecisionContext, cartId: string) {
  for (const booking of context.read(Cart, cartId).bookings)
    if (isReminderDue(context, booking))
      recordBooking(context, { type: 'BookingReminded', data: { bookingId: booking.id } });
}

/**
 * The bookings that a reminder is still true of, as they are now. Unlike other mail it tells of no past event, so if
 * it is held up it must not arrive after the start, or after word of a cancellation or a move.
 */
export const stillToRemindOf = (
  context: DecisionContext,
  {
    booking_ids,
    customer_id,
    created_at,
  }: { booking_ids: string[]; customer_id: string; created_at: number },
) =>
  booking_ids
    .flatMap((id) => bookingIn(cartOf(context, id), id) ?? [])
    .filter((booking) => isAhead(booking, context.now) && booking.customerId === customer_id)
    .filter(({ movedAt = 0 }) => movedAt <= created_at);
