/** What a bulk action does with one booking. It is what staff would do by hand, through the same decisions. */
import type { Principal } from '../access/principal.js';
import { balanceOf, type Booking, isActive, isCommitted, isTentative } from '../booking/booking.js';
import { guard } from '../booking/guard.js';
import { dayAt } from '../calendar/zone.js';
import { bookingFor, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { addressOf, customerRecipient } from '../mail/contact.js';
import { fractionOf } from '../money/money.js';
import { smallestStep } from '../money/stripe-amounts.js';
import type { When } from '../offering/timing.js';
import { netPaid } from '../payment/account.js';
import { Refusal } from '../refusal.js';
import { cancelBooking, endEarly } from '../selling/actions.js';
import { changeBooking } from '../selling/change.js';
import { undoStep } from '../selling/undo.js';
import { type Interval, isAllTime, overlaps } from '../time.js';
import { Entry, voidEntry } from '../waitlist/entry.js';
import type { BulkAction, Intention, Outcome } from './bulk-action.js';

type Timed = Booking & { readonly time: Interval };

/** Asked when bookings are listed, and again when their turn comes, since they may have changed meanwhile. */
export function isConcerned(intention: Intention, booking: Booking, now: number): booking is Timed {
  const { time, status, offeringId, claims } = booking;
  if (!time || !isActive(booking, now)) return false;
  const isOpen = isTentative(booking) || isCommitted(booking);
  if (intention.kind === 'reschedule')
    return isOpen && offeringId === intention.offeringId && time.startsAt === intention.startsAt;

  const { resourceIds } = intention;
  const isOn = claims.some(
    (claim) => claim.on === 'resource' && !claim.left && !isAllTime(claim) && resourceIds?.includes(claim.id),
  );
  if (!overlaps(time, intention) || (resourceIds && !isOn)) return false;
  switch (intention.kind) {
    case 'cancel':
      return isOpen || isCompletedByClock(booking, now);
    case 'relocate':
      return isOpen && time.endsAt > now;
    case 'message':
      return status !== 'held' && (intention.offeringId ?? offeringId) === offeringId;
  }
}

/** The clock does not know that it rained, so its completion does not show that the customer had their time. */
const isCompletedByClock = ({ status, terms, endedEarly, time }: Booking, now: number) =>
  status === 'completed' && !!terms.completeByClock && !endedEarly && time!.endsAt <= now;

export function treat(
  context: DecisionContext,
  { intention, by }: BulkAction,
  booking: Booking,
  reason?: string,
): Outcome['result'] {
  if (!isConcerned(intention, booking, context.now)) return 'skipped';
  if (intention.kind === 'message') {
    const { details, erasedAt } = addressOf(context, customerRecipient(booking.customerId));
    const isErased = erasedAt > 0 && (!details || erasedAt >= booking.placedAt);
    return isErased ? 'skipped' : 'written_to';
  }

  bookingFor(context, by, booking.id);
  const result =
    intention.kind === 'cancel'
      ? callOff(context, by, booking, intention, reason)
      : move(
          context,
          by,
          booking,
          intention.kind === 'relocate' ? ownTimeOf(booking) : { startsAt: intention.newStartsAt },
        );
  // A booking that needs its resource open only at its start and its end has no reason to move.
  if (isConcerned(intention, readBooking(context, booking.id), context.now))
    throw new Refusal(
      'not_offered',
      'Its offering lets it run through closed time. Move it by hand if it must go.',
    );
  return result;
}

function callOff(context: DecisionContext, by: Principal, booking: Timed, closed: Interval, reason?: string) {
  if (booking.status === 'completed') booking = undoStep(context, by, booking.id, {}) as Timed;
  const { id, status, time, entryId } = booking;
  if (isCommitted(booking) && closed.endsAt <= context.now && context.now < time.endsAt) {
    throw new Refusal(
      'already_started',
      'The closed time is over, and the booking is still running. Try again when it has ended, to refund it.',
    );
  }
  const hadSomeOfIt = status === 'confirmed' && time.startsAt < Math.min(closed.startsAt, context.now);
  if (status === 'in_service' || hadSomeOfIt) return cutShort(context, by, booking, closed);

  // Otherwise its customer would be told that they had declined the offer.
  const entry = entryId && context.read(Entry, entryId);
  if (entry && entry.status === 'offered') voidEntry(context, entry, 'not_offered');
  cancelBooking(context, by, id, { reason });
  return 'cancelled' as const;
}

/** A running booking ends now, and its customer pays only for the share of the time that they had. */
function cutShort(context: DecisionContext, by: Principal, booking: Timed, closed: Interval) {
  const { id, time, cost, terms, account } = booking;
  if (context.now < closed.startsAt) {
    throw new Refusal(
      'already_started',
      'It is running, and the closed time has yet to begin. Move or shorten it, or try again when that time begins.',
    );
  }
  const lostFrom = Math.max(closed.startsAt, time.startsAt);
  // One that is running loses all the rest of its time. One that is already over lost only what was closed.
  const lostUntil = context.now < time.endsAt ? time.endsAt : Math.min(time.endsAt, closed.endsAt);
  const total = cost?.total ?? 0;
  const step = terms.price ? smallestStep(terms.price.currency) : 1;
  const lost = fractionOf(total, lostUntil - lostFrom, time.endsAt - time.startsAt, step);
  // A refund leaves the total as it is, so whoever has yet to pay would go on owing for the lost time.
  const owes = balanceOf(booking) > 0;
  if (owes) changeBooking(context, by, booking, { agreedTotal: { amount: total - lost } });
  endEarly(context, by, id, { refundAmount: owes ? 0 : Math.min(lost, netPaid(account)) });
  return 'ended_early' as const;
}

function ownTimeOf({ time, timeZone }: Timed): When {
  const { startsAt, endsAt, nights } = time;
  const checkIn = dayAt(timeZone, startsAt);
  return nights ? { checkIn, checkOut: checkIn + nights } : { startsAt, endsAt };
}

/**
 * The price stays, so a request or a hold that is being paid for can come along, though neither can be moved by hand.
 * Left behind, it would be confirmed for a time that is gone.
 */
function move(context: DecisionContext, by: Principal, booking: Booking, when: When) {
  if (!isTentative(booking)) guard('move', booking, by, context.now);
  const moved = changeBooking(context, by, booking, { when, walkIn: true });
  const amount = booking.cost?.total ?? 0;
  // The offering may have gained a required fee, or a price, since it was booked.
  if ((moved.cost?.total ?? 0) > amount) changeBooking(context, by, moved, { agreedTotal: { amount } });
  return 'moved' as const;
}
