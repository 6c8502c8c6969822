/** A ticket as the door and its holder see it. */
import type { Booking } from '../booking/booking.js';
import { type IssuedTicket, lastNumberOf, ticketsOf } from '../booking/issued-tickets.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { MINUTE } from '../time.js';

export interface Ticket extends IssuedTicket {
  readonly id: string;
  readonly type?: { readonly id: string; readonly name: string };
  /** The attendee's name, as an answer that is still encrypted. */
  readonly attendee?: string;
}

export const ticketIdOf = (bookingId: string, number: number) => `${bookingId}-T${number}`;

const TICKET_ID = /^(.+)-T([1-9]\d{0,8})$/;

export const bookingIdIn = (ticketId: string) => TICKET_ID.exec(ticketId)?.[1];

/** The number of a ticket that the booking has, or once had. */
export function numberIn(booking: Booking, ticketId: string) {
  const [, bookingId, number] = TICKET_ID.exec(ticketId) ?? [];
  return bookingId === booking.id && Number(number) <= lastNumberOf(booking) ? Number(number) : undefined;
}

export function ticketsIn(booking: Booking): Ticket[] {
  const issued = ticketsOf(booking);
  if (!issued.length) return [];
  const types = booking.tickets?.flatMap(({ type: id, name, quantity }) =>
    Array.from({ length: quantity }, () => ({ id, name })),
  );
  const asked = booking.terms.questions?.find(({ nameOnTicket }) => nameOnTicket);
  const answers = booking.answers?.filter(({ questionId }) => questionId === asked?.id);
  const names = new Map(answers?.map(({ ticket, value }) => [ticket, value]));
  return issued.map((ticket, place) => ({
    ...ticket,
    id: ticketIdOf(booking.id, ticket.number),
    type: types?.[place],
    attendee: names.get(place),
  }));
}

export const VOID_REASONS = ['cancelled', 'no_show', 'over', 'withdrawn'] as const;
export type VoidReason = (typeof VOID_REASONS)[number];

/** Why none of a booking's tickets admits, whatever the time. */
export function whyVoid({ status, endedEarly, terms }: Booking): VoidReason | undefined {
  if (status === 'cancelled' || status === 'no_show') return status;
  // A day ticket can be completed as soon as it is paid for. It admits unless its place has been given up.
  return status === 'completed' && (endedEarly === true || terms.freeWhenFinished) ? 'over' : undefined;
}

const DOORS_OPEN_MINUTES = 60;

/** By the offering as it is now, so that staff can open early tonight. Stock admits at any time. */
export function doorsOpenAt(context: DecisionContext, { offeringId, time }: Booking) {
  const minutes = context.read(Offering, offeringId)?.doorsOpenMinutes ?? DOORS_OPEN_MINUTES;
  return time && time.startsAt - minutes * MINUTE;
}
