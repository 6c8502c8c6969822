/** A move that waits for its payment holds time beside the booking's own claims, and only for as long as it waits. */
import {
  type BookingRecord,
  type Event,
  type Must,
  mustHold,
  type Span,
  type StreamRecord,
} from './records.js';

const must: Must = mustHold('capacity');
const mustBePaid: Must = mustHold('money');

export interface MoveData {
  readonly bookingId: string;
  readonly expiresAt?: number;
  readonly awaits?: string;
  readonly holds?: (Span & { on: string; id: string })[];
  readonly paidBy?: string;
}

const describe = (stream: string, { startsAt, endsAt, units }: Span, deadline?: number | null) =>
  [stream, startsAt, endsAt, units, deadline].join(' ');

/** `isChanged`: the event gave the booking another status, other claims or another price. */
export function followMove(
  booking: BookingRecord,
  { type, data, recordedAt }: Event<MoveData>,
  isChanged: boolean,
) {
  const { bookingId: id, paidBy, awaits, holds, expiresAt } = data;
  const { move } = booking;
  mustBePaid(
    !paidBy || (move?.awaits === paidBy && recordedAt < move.deadline),
    () => `Booking ${id} has no move that is still held for payment ${paidBy}.`,
  );
  if (type === 'MoveHeld') {
    const stated = holds!.map((hold) => describe(`${hold.on}-${hold.id}`, hold, expiresAt));
    booking.move = { awaits: awaits!, deadline: expiresAt!, holds: stated };
  } else if (type === 'MoveDropped' || isChanged) delete booking.move;
}

export function followMoveHold(
  booking: BookingRecord,
  { stream, type, data }: Event<Span & { bookingId: string; expiresAt?: number | null }>,
) {
  const hold = describe(stream, data, data.expiresAt);
  const taken = (booking.takenForMove ??= []);
  if (type === 'HoldPlaced') return void taken.push(hold);
  must(taken.includes(hold), () => `Booking ${data.bookingId} gives back time that it did not hold.`);
  taken.splice(taken.indexOf(hold), 1);
}

export function checkMoveHolds(id: string, { move, takenForMove = [] }: BookingRecord) {
  must(
    (move?.holds ?? []).toSorted().join() === takenForMove.toSorted().join(),
    () => `Booking ${id} and the capacities disagree on what it holds for a move.`,
  );
}

/** Once the request is over. */
export function checkMovePaid({ payments }: StreamRecord, { bookingId, paidBy }: MoveData) {
  const payment = payments?.[paidBy!];
  mustBePaid(
    payment?.status === 'received' && !payment.unapplied,
    () => `Booking ${bookingId} is moved, but payment ${paidBy} has not paid for that.`,
  );
}
