/** Participants are not capacity: four players hold one court once. */
import { type Booking, dueUpFront, headCount } from '../booking/booking.js';
import { whyTimeIsLost } from '../booking/lost-time.js';
import { recordBooking } from '../cart/cart.js';
import { lacksAnswers } from '../questions/required.js';
import { notFound, Refusal } from '../refusal.js';
import { action } from './actions.js';
import { confirm } from './transitions.js';

export const MAX_PARTICIPANTS = 200;

/** Those who left stay on the list, so the list needs a bound of its own. */
const MAX_JOINS = 5 * MAX_PARTICIPANTS;

const isOn = ({ participants = [] }: Booking, customerId: string) =>
  participants.some((each) => each.customerId === customerId && !each.leftAt);

export const isFull = (booking: Booking) =>
  headCount(booking) >= (booking.fillTarget ?? MAX_PARTICIPANTS) ||
  booking.participants?.length === MAX_JOINS;

export const setFillTarget = action<{ fillTarget?: number | null }>(
  'open',
  (context, booking, { fillTarget = null }) => {
    if (fillTarget === (booking.fillTarget ?? null)) return booking;
    if (fillTarget !== null && fillTarget < headCount(booking)) {
      throw new Refusal(
        'below_head_count',
        `${headCount(booking)} people have already joined. Some must leave first.`,
        { headCount: headCount(booking) },
      );
    }
    return recordBooking(context, { type: 'BookingOpened', data: { bookingId: booking.id, fillTarget } });
  },
);

export const joinBooking = action<{ customerId: string; share?: number }>(
  'join',
  (context, booking, participant) => {
    if (isOn(booking, participant.customerId))
      throw new Refusal('already_joined', 'That person has already joined.');
    if (isFull(booking))
      throw new Refusal(
        'booking_full',
        'Every place is taken. Someone must leave, or more places be opened.',
        { headCount: headCount(booking) },
      );
    const joined = recordBooking(context, {
      type: 'ParticipantJoined',
      data: { bookingId: booking.id, ...participant },
    });
    const needsNothing =
      !dueUpFront(joined) && !joined.terms.approval && !joined.account?.inFlight && !lacksAnswers(joined);
    const filled = joined.status === 'held' && headCount(joined) === joined.fillTarget;
    return filled && needsNothing && !whyTimeIsLost(context, joined)
      ? confirm(context, joined, 'nothing_due')
      : joined;
  },
);

export const leaveBooking = action<{ customerId: string }>('leave', (context, booking, { customerId }) => {
  if (!booking.participants?.some((each) => each.customerId === customerId))
    throw notFound('participant', customerId);
  if (!isOn(booking, customerId)) return booking;
  return recordBooking(context, { type: 'ParticipantLeft', data: { bookingId: booking.id, customerId } });
});
