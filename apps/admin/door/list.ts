/** Finding a ticket in the list that the phone has. */
import type { DoorBooking, Step } from './state.js';

export interface Listed {
  readonly booking: DoorBooking;
  readonly ticket: DoorBooking['tickets'][number];
}

export const nameOn = ({ booking, ticket }: Listed) =>
  ticket.attendee ?? booking.customerName ?? booking.reference;

/** Each ticket, as it stands after this phone's own steps. */
export function ticketsIn(bookings: DoorBooking[], steps: Step[]): Listed[] {
  const stepsOf = new Map<string, Step[]>();
  for (const step of steps) stepsOf.set(step.ticketId, [...(stepsOf.get(step.ticketId) ?? []), step]);
  return bookings.flatMap((booking) =>
    booking.tickets.map((ticket) => ({
      booking,
      ticket: stepsOf.get(ticket.id)?.reduce(after, ticket) ?? ticket,
    })),
  );
}

function after(ticket: Listed['ticket'], { kind, at }: Step): Listed['ticket'] {
  if (kind === 'out') return { ...ticket, checkedInAt: null, checkedInBy: null };
  return ticket.checkedInAt ? ticket : { ...ticket, checkedInAt: at, checkedInBy: 'this phone' };
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** By parts of the attendee's name, the buyer's name or the reference, with or without accents. */
export function search(tickets: Listed[], typed: string) {
  const words = plain(typed).split(/\s+/);
  return tickets.filter(({ booking, ticket }) => {
    const text = plain([ticket.attendee, booking.customerName, booking.reference].join(' '));
    return words.every((word) => text.includes(word));
  });
}
