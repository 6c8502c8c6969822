import { type BookingRecord, type Event, type Must, mustHold, when } from './records.js';

const must: Must = mustHold('lifecycle');

export interface TicketData {
  readonly terms?: { issuesTickets?: boolean };
  readonly time?: { startsAt: number; endsAt: number } | null;
  readonly quantity?: number;
  readonly withdrawnTickets?: number[];
  readonly ticket?: number;
  readonly scannedAt?: number;
}

type Door = NonNullable<BookingRecord['door']>;

const ADMITTING = ['confirmed', 'in_service', 'completed'];

/** A ticket admits once, while it and its booking stand, and before its time is over. */
export function checkTickets(id: string, booking: BookingRecord, event: Event<TicketData>) {
  const { type, data, recordedAt } = event;
  booking.quantity = data.quantity ?? booking.quantity;
  if (data.terms?.issuesTickets) booking.door ??= { tickets: [], used: [], last: 0 };
  const { door } = booking;
  const { ticket, scannedAt = recordedAt } = data;
  const name = `Ticket ${ticket} of booking ${id}`;
  must(ticket === undefined || ticket <= (door?.last ?? 0), () => `${name} was never issued.`);
  if (!door) return;
  followChange(booking, door, event);

  if (type === 'CheckInUndone') {
    must(door.used.includes(ticket!), () => `${name} was not checked in.`);
    door.used = door.used.filter((each) => each !== ticket);
  } else if (type === 'TicketCheckedIn') {
    must(ADMITTING.includes(booking.status), () => `${name} got in, though it is ${booking.status}.`);
    must(door.tickets.includes(ticket!), () => `${name} got in, though it had been withdrawn.`);
    must(!door.used.includes(ticket!), () => `${name} got in twice.`);
    must(scannedAt < (door.endsAt ?? Infinity), () => `${name} got in after its end, ${when(door.endsAt!)}.`);
    door.used.push(ticket!);
  }
}

function followChange(
  { status, quantity = 0 }: BookingRecord,
  door: Door,
  { type, data }: Event<TicketData>,
) {
  // A move to after its end is another visit.
  if (type === 'BookingMoved' && data.time!.startsAt >= (door.endsAt ?? Infinity)) door.used = [];
  door.endsAt = data.time?.endsAt ?? door.endsAt;
  if (data.terms) door.isClosed = !data.terms.issuesTickets;

  const allGo = door.isClosed === true || type === 'BookingTransferred' || type === 'TicketsReplaced';
  const gone = allGo ? door.tickets : (data.withdrawnTickets ?? []);
  const stays = (ticket: number) => !gone.includes(ticket);
  // A new ticket that takes the place of a used one is used too.
  const spent = door.used.filter((each) => !stays(each)).length;
  door.tickets = door.tickets.filter(stays);
  door.used = door.used.filter(stays);
  const hasTickets = !door.isClosed && (door.last > 0 || ADMITTING.includes(status));
  const added = Array.from({ length: hasTickets ? quantity - door.tickets.length : 0 }, () => ++door.last);
  door.tickets.push(...added);
  door.used.push(...added.slice(0, spent));
}
