import { hasTickets } from '../booking/issued-tickets.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import { Refusal } from '../refusal.js';
import type { BookingDecision } from './actions.js';
import { whyVoid } from '../tickets/ticket.js';

/** For tickets that went to the wrong address, or were lost or copied. */
export const replaceTickets: BookingDecision = (context, caller, bookingId) => {
  const booking = bookingFor(context, caller, bookingId);
  if (!hasTickets(booking) || whyVoid(booking))
    throw new Refusal('invalid_transition', 'The booking has no tickets that can be used.');
  return recordBooking(context, { type: 'TicketsReplaced', data: { bookingId } });
};
