/** Participants are not capacity: four players hold one court once. */
import { recordBooking } from '../cart/cart.js';
import { notFound, Refusal } from '../refusal.js';
import { action } from './actions.js';
import { type Booking, dueUpFront, headCount } from './booking.js';
import { whyTimeIsLost } from './lost-time.js';
import { confirm } from './transitions.js';

export const MAX_PARTICIPANTS = 200;

/** Those who left stay on the list, so the list needs a bound of its own. */
const MAX_JOINS = 5 * MAX_PARTICIPANTS;

const isOn = ({ participants = [] }: Booking, customerId: string) =>
  participants.some((each) => each.customerId === customerId && !each.leftAt);

export const isFull = (booking: Booking) =>
  headCount(booking) >= (booking.fillTarget ?? MAX_PARTICIPANTS) ||
  booking.participants?.length === MAX_JOINS;

export const openBooking = action<{ fillTarget?: number | null }>(
  'open',
  (ledger, booking, { fillTarget = null }) => {
    if (fillTarget === (booking.fillTarget ?? null)) return booking;
    if (fillTarget !== null && fillTarget < headCount(booking)) {
      throw new Refusal('below_head_count', `${headCount(booking)} people have already joined.`);
    }
    return recordBooking(ledger, { type: 'BookingOpened', data: { bookingId: booking.id, fillTarget } });
  },
);

export const joinBooking = action<{ customerId: string; share?: number }>(
  'join',
  (ledger, booking, participant) => {
    if (isOn(booking, participant.customerId))
      throw new Refusal('already_joined', 'That person has already joined.');
    if (isFull(booking)) throw new Refusal('booking_full', 'Every place is taken.');
    const joined = recordBooking(ledger, {
      type: 'ParticipantJoined',
      data: { bookingId: booking.id, ...participant },
    });
    const needsNothing = !dueUpFront(joined) && !joined.terms.approval && !joined.account?.inFlight;
    const filled = joined.status === 'held' && headCount(joined) === joined.fillTarget;
    return filled && needsNothing && !whyTimeIsLost(ledger, joined)
      ? confirm(ledger, joined, 'nothing_due')
      : joined;
  },
);

export const leaveBooking = action<{ customerId: string }>('leave', (ledger, booking, { customerId }) => {
  if (!booking.participants?.some((each) => each.customerId === customerId))
    throw notFound('participant', customerId);
  if (!isOn(booking, customerId)) return booking;
  return recordBooking(ledger, { type: 'ParticipantLeft', data: { bookingId: booking.id, customerId } });
});
