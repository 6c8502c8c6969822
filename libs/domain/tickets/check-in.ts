/**
 * A check-in is an event in its booking's stream. So of two scans of one ticket, or a scan and a cancellation,
 * the later one sees the earlier, on whichever nodes they arrive.
 */
import type { Principal } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { type CheckIn, type IssuedTicket, ticketsOf, type WrongEntry } from '../booking/issued-tickets.js';
import { bookingFor, dropMove, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { notFound, Refusal } from '../refusal.js';
import { iso } from '../time.js';
import { bookingIdIn, doorsOpenAt, numberIn, type VoidReason, whyVoid } from './ticket.js';

export interface Scan {
  readonly ticketId: string;
  readonly by: string;
  /** The scanner's own name for this scan, by which a retry is known. */
  readonly scanId?: string;
  /** Present if the scanner had no network, and let the holder in at this time. */
  readonly scannedAt?: number;
}

/** Plain data, because it can be an answer that is stored. */
export interface Objection {
  readonly code: WrongEntry['reason'];
  readonly message: string;
  readonly details: Refusal['details'];
}

/** Each is a part of the booking's state. */
const MAX_WRONG_ENTRIES = 1_000;

const WHY_VOID: Record<VoidReason, string> = {
  cancelled: 'The booking was cancelled.',
  no_show: 'The booking was marked as a no-show. Undo that to let its holder in.',
  over: 'The time of the ticket is over.',
  withdrawn: 'The ticket was given back, or replaced by another.',
};

const voidTicket = (voidReason: VoidReason): Objection => ({
  code: 'ticket_void',
  message: WHY_VOID[voidReason],
  details: { voidReason },
});

export const refusalFor = ({ code, message, details }: Objection) => new Refusal(code, message, details);

function about({ id, time, timeZone }: Booking, ticketId: string, objection: Objection): Objection {
  const times = time && { startsAt: iso(time.startsAt), endsAt: iso(time.endsAt) };
  return { ...objection, details: { ticketId, bookingId: id, timeZone, ...times, ...objection.details } };
}

/** `ticket` is absent if it has been withdrawn. */
function ticketFor(context: DecisionContext, caller: Principal, ticketId: string) {
  const bookingId = bookingIdIn(ticketId);
  if (!bookingId) throw notFound('ticket', ticketId);
  const booking = bookingFor(context, caller, bookingId);
  const number = numberIn(booking, ticketId);
  if (!number) throw notFound('ticket', ticketId);
  return { booking, number, ticket: ticketsOf(booking).find((each) => each.number === number) };
}

function objectionTo(
  context: DecisionContext,
  booking: Booking,
  ticket: IssuedTicket | undefined,
  at: number,
): Objection | undefined {
  if (!ticket) return voidTicket('withdrawn');
  const voidReason = whyVoid(booking);
  // A scan that is sent after the show finds its booking completed, and is judged by its own time.
  if (voidReason && !(voidReason === 'over' && at < context.now)) return voidTicket(voidReason);
  if (ticket.checkIn) {
    const details = { checkedInAt: iso(ticket.checkIn.at), checkedInBy: ticket.checkIn.by };
    return { code: 'already_checked_in', message: 'The ticket has already been used.', details };
  }
  const opensAt = doorsOpenAt(context, booking);
  if (opensAt !== null && at < opensAt) {
    const details = { doorsOpenAt: iso(opensAt) };
    return { code: 'not_started', message: 'The doors are not open yet for this ticket.', details };
  }
  return booking.time && at >= booking.time.endsAt ? voidTicket('over') : undefined;
}

const isRetryOf = ({ scanId, scannedAt, by }: Scan, earlier: CheckIn) =>
  scanId === undefined ? earlier.at === scannedAt && earlier.by === by : earlier.scanId === scanId;

function wasTaken(scan: Scan, { checkIn, pastScanIds = [] }: IssuedTicket) {
  return checkIn && isRetryOf(scan, checkIn) ? true : pastScanIds.some((id) => id === scan.scanId);
}

/**
 * A scan that is refused throws, unless it was made with no network. Then its holder is in already, so it is
 * recorded as a wrong entry, and the objection is returned.
 */
export function checkIn(
  context: DecisionContext,
  caller: Principal,
  scan: Scan,
): { booking: Booking; objection?: Objection } {
  const { ticketId, by, scanId, scannedAt } = scan;
  const { booking, number, ticket } = ticketFor(context, caller, ticketId);
  if (ticket && wasTaken(scan, ticket)) return { booking };

  // A scanner's clock may be ahead.
  const at = Math.min(scannedAt ?? context.now, context.now);
  const made = { bookingId: booking.id, ticket: number, by, scanId };
  const found = objectionTo(context, booking, ticket, at);
  if (!found) {
    // Otherwise its holder could get in now, and then finish paying for a move to another day.
    if (booking.heldMove) dropMove(context, booking);
    const data = { ...made, scannedAt: scannedAt === undefined ? undefined : at };
    return { booking: recordBooking(context, { type: 'TicketCheckedIn', data }) };
  }

  const objection = about(booking, ticketId, found);
  if (scannedAt === undefined) throw refusalFor(objection);
  const { wrongEntries = [] } = booking;
  const isKnown = wrongEntries.some((each) => each.ticket === number && isRetryOf(scan, each));
  if (isKnown || wrongEntries.length >= MAX_WRONG_ENTRIES) return { booking, objection };
  const data = { ...made, scannedAt: at, reason: objection.code };
  return { booking: recordBooking(context, { type: 'WrongEntryReported', data }), objection };
}

/** With `scanId`, a check-in that another scan made stays. */
export function undoCheckIn(
  context: DecisionContext,
  caller: Principal,
  { ticketId, scanId }: Pick<Scan, 'ticketId' | 'scanId'>,
): Booking {
  const { booking, ticket } = ticketFor(context, caller, ticketId);
  if (!ticket) throw refusalFor(about(booking, ticketId, voidTicket('withdrawn')));
  if (!ticket.checkIn || (scanId !== undefined && ticket.checkIn.scanId !== scanId)) return booking;
  const data = { bookingId: booking.id, ticket: ticket.number };
  return recordBooking(context, { type: 'CheckInUndone', data });
}
