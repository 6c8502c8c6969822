/** A booking's tickets, one for each unit, and how they follow its changes. Issuing them takes no event. */
import type { Time } from '../offering/timing.js';
import type { Purchase } from '../pricing/purchase.js';
import { placesAfter, rangesAfter } from '../questions/follow-change.js';

export interface CheckIn {
  readonly at: number;
  /** The actor who scanned it. */
  readonly by: string;
  readonly scanId?: string;
}

export const WRONG_ENTRY_REASONS = ['already_checked_in', 'ticket_void', 'not_started'] as const;

/** A door with no network let someone in whom the service would have refused. */
export interface WrongEntry extends CheckIn {
  readonly ticket: number;
  readonly reason: (typeof WRONG_ENTRY_REASONS)[number];
}

export interface IssuedTicket {
  /** Its code is made from this. A booking never uses a number twice, so a void code stays void. */
  readonly number: number;
  readonly checkIn?: CheckIn;
  /** Its last few scans that no longer count. A late retry of one must not use the ticket again. */
  readonly pastScanIds?: readonly string[];
}

export interface WithTickets {
  /** In the order of the ticket types. Absent while they are numbered from 1 to the quantity, and all unused. */
  readonly issued?: readonly IssuedTicket[];
  readonly lastTicketNumber?: number;
  readonly wrongEntries?: readonly WrongEntry[];
}

interface Contents extends Pick<Purchase, 'quantity' | 'tickets'> {
  readonly terms: { readonly issuesTickets?: boolean };
}

interface Ticketed extends WithTickets, Contents {
  readonly confirmedAt?: number;
  readonly time: Time;
}

const PAST_SCANS_KEPT = 5;

export const hasTickets = ({ terms, confirmedAt }: Ticketed) =>
  terms.issuesTickets === true && confirmedAt !== undefined;

export function ticketsOf(booking: Ticketed): readonly IssuedTicket[] {
  if (!hasTickets(booking)) return [];
  return booking.issued ?? Array.from({ length: booking.quantity }, (_, place) => ({ number: place + 1 }));
}

export const usedTicketsOf = ({ issued = [] }: WithTickets) => issued.filter(({ checkIn }) => checkIn);

export const isAnyoneIn = (booking: WithTickets) => usedTicketsOf(booking).length > 0;

export const lastNumberOf = (booking: Ticketed) => booking.lastTicketNumber ?? ticketsOf(booking).length;

function unused({ number, checkIn, pastScanIds }: IssuedTicket): IssuedTicket {
  if (checkIn?.scanId === undefined) return { number, pastScanIds };
  return { number, pastScanIds: [...(pastScanIds ?? []), checkIn.scanId].slice(-PAST_SCANS_KEPT) };
}

export const withCheckIn = (booking: Ticketed, number: number, checkIn?: CheckIn): WithTickets => ({
  issued: ticketsOf(booking).map((each) => (each.number === number ? { ...unused(each), checkIn } : each)),
});

/**
 * The numbers of the tickets that a change takes away. Of each type, the `chosen` go first, then the unused from
 * the last backwards, and used ones only if there is no other way.
 */
export function ticketsToWithdraw(
  before: Ticketed,
  after: Omit<Contents, 'terms'>,
  chosen: readonly number[] = [],
) {
  const tickets = ticketsOf(before);
  const turnOf = ({ number, checkIn }: IssuedTicket) => (chosen.includes(number) ? 0 : checkIn ? 2 : 1);
  const leaving = rangesAfter(before, after).flatMap(({ first, quantity, next }) =>
    tickets
      .slice(first, first + quantity)
      .reverse()
      .sort((a, b) => turnOf(a) - turnOf(b))
      .slice(0, Math.max(0, quantity - (next?.quantity ?? 0))),
  );
  return leaving.map(({ number }) => number);
}

/** Where these tickets are among all, counted from 0. */
export const placesOf = (booking: Ticketed, numbers?: readonly number[]) =>
  numbers && ticketsOf(booking).flatMap(({ number }, place) => (numbers.includes(number) ? place : []));

/** A ticket that stays keeps its code, and one that is added has a new one. */
export function ticketsAfter(before: Ticketed, after: Contents, leaving?: readonly number[]): WithTickets {
  if (before.confirmedAt === undefined || !(hasTickets(before) || after.terms.issuesTickets)) return {};
  const placeOf = placesAfter(before, after, leaving);
  const tickets = ticketsOf(before);
  const kept = new Map(tickets.map((ticket, place) => [placeOf(place), ticket]));
  // If a child is in, and staff then make that ticket an adult's, the adult's is used too.
  const spent = tickets.filter(({ checkIn }, place) => checkIn && placeOf(place) === undefined);
  let last = lastNumberOf(before);
  const issued = Array.from(
    { length: after.terms.issuesTickets ? after.quantity : 0 },
    (_, place) => kept.get(place) ?? { ...spent.shift(), number: ++last },
  );
  return { issued, lastTicketNumber: last };
}

/**
 * For when someone else has the codes. A used ticket stays used, but gets a new code too, because an undo or a move
 * can make it admit again. As in `ticketsAfter`, the used ones take the first of the new numbers.
 */
export function ticketsReplaced(booking: Ticketed): WithTickets {
  if (!hasTickets(booking)) return {};
  let lastUsed = lastNumberOf(booking);
  let last = lastUsed + usedTicketsOf(booking).length;
  const issued = ticketsOf(booking).map(({ checkIn }) => ({
    number: checkIn ? ++lastUsed : ++last,
    checkIn,
  }));
  return { issued, lastTicketNumber: last };
}

/** If a show is stopped and put on another day, those who were in get in again. A delay lets nobody in twice. */
export function ticketsMovedTo(time: Time, booking: Ticketed): WithTickets {
  const isAnotherVisit = time && booking.time && time.startsAt >= booking.time.endsAt;
  return isAnotherVisit && booking.issued ? { issued: booking.issued.map(unused) } : {};
}
