/** Which tickets go when a booking shrinks or changes. */
import type { Booking } from '../booking/booking.js';
import { ticketIsUsed } from '../booking/guard.js';
import { hasTickets, isAnyoneIn, ticketsToWithdraw, usedTicketsOf } from '../booking/issued-tickets.js';
import type { Purchase } from '../pricing/purchase.js';
import { invalid } from '../refusal.js';
import { numberIn, ticketsIn } from './ticket.js';

/** What stays when these tickets are given back. One that has gone already is passed over, so a repeat is safe. */
export function partyWithout(booking: Booking, ticketIds: readonly string[]) {
  const returned = ticketIds.map((id, index) => {
    const number = numberIn(booking, id);
    if (!number) throw invalid(`returnTickets.${index}`, 'The booking has no such ticket');
    return number;
  });
  const staying = ticketsIn(booking).filter(({ number }) => !returned.includes(number));
  if (!staying.length) throw invalid('returnTickets', 'To give back all the tickets, cancel the booking');
  const tickets = booking.tickets
    ?.map(({ type }) => ({ type, quantity: staying.filter((each) => each.type?.id === type).length }))
    .filter(({ quantity }) => quantity);
  return { quantity: staying.length, tickets, returned };
}

interface Wish {
  readonly by: 'customer' | 'staff';
  readonly moves: boolean;
  readonly chosen?: readonly number[];
}

/** The numbers of those that become void, if any do. A customer cannot exchange or give back a ticket that is used. */
export function ticketsGivenUp(
  booking: Booking,
  { quantity, tickets = booking.tickets }: Pick<Purchase, 'quantity' | 'tickets'>,
  { by, moves, chosen }: Wish,
) {
  if (!hasTickets(booking)) return undefined;
  const numbers = ticketsToWithdraw(booking, { quantity, tickets }, chosen);
  const givesUpUsed = usedTicketsOf(booking).some(({ number }) => numbers.includes(number));
  if (by === 'customer' && (moves ? isAnyoneIn(booking) : givesUpUsed)) throw ticketIsUsed();
  return numbers.length ? numbers : undefined;
}
