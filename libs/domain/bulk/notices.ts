import { readBookings } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { type Notice, subjectOfBooking } from '../mail/notices.js';
import type { Outcome } from './bulk-action.js';

export const writtenTo = (outcomes: readonly Outcome[]) =>
  outcomes.filter(({ result }) => result === 'written_to').map(({ bookingId }) => bookingId);

/** One notice for each person. All of a person's bookings are in the same step. */
export function announcementsTo(context: DecisionContext, actionId: string, bookingIds: string[]): Notice[] {
  const bookings = readBookings(context, bookingIds);
  return [...new Set(bookings.map(({ customerId }) => customerId))].map((customerId) => ({
    kind: 'announcement',
    customerId,
    itemId: actionId,
    subjects: bookings.filter((each) => each.customerId === customerId).map(subjectOfBooking),
  }));
}
