/**
 * A customer's move that costs more waits for its payment. Meanwhile the booking stays as it is, and holds whatever
 * the new time needs beyond its own claims.
 */
import type { DecisionContext } from '../decision-context.js';
import { countsUntilItEnds } from '../offering/limit.js';
import { type Claim, recordOn, sameCapacity, spanOf } from '../resource/claim.js';
import type { BookingEvent, MoveHeld } from './booking-events.js';

export interface HeldMove extends Readonly<Omit<MoveHeld, 'bookingId'>> {
  readonly heldAt: number;
}

export interface WithHeldMove {
  readonly heldMove?: HeldMove;
  /** How long it has held time for moves that came to nothing, since one was last paid for. */
  readonly unpaidMoveMs?: number;
  /** The payment of the last move whose deadline passed. */
  readonly lapsedMovePaymentId?: string;
}

/** A move was priced, and its room found, for the booking as it was. So any of these ends it. */
const ENDS_HELD_MOVE = new Set<BookingEvent['type']>([
  'MoveHeld',
  'MoveDropped',
  'BookingMoved',
  'BookingResized',
  'BookingAddOnsChanged',
  'BookingRepriced',
  'BookingCountedInLimit',
  'BookingCountedInSlots',
  'BookingTransferred',
  'BookingStarted',
  'BookingCompleted',
  'BookingMarkedNoShow',
  'BookingCancelled',
]);

export function endOfHeldMove(
  { heldMove, unpaidMoveMs = 0 }: WithHeldMove,
  event: BookingEvent,
  at: number,
): WithHeldMove | undefined {
  if (!heldMove || !ENDS_HELD_MOVE.has(event.type)) return undefined;
  const isPaid = event.type === 'BookingMoved' && event.data.paidBy !== undefined;
  const { heldAt, expiresAt, awaits } = heldMove;
  return {
    heldMove: undefined,
    unpaidMoveMs: isPaid ? undefined : unpaidMoveMs + Math.min(at, expiresAt) - heldAt,
    lapsedMovePaymentId: expiresAt <= at ? awaits : undefined,
  };
}

/** What the wanted claims take beyond a booking's own: time before, more units during, and time after. */
export const beyond = (own: readonly Claim[], wanted: readonly Claim[]): Claim[] =>
  wanted.flatMap((claim) => {
    const had = own.find((each) => sameCapacity(each, claim));
    if (!had) return [claim];
    if (countsUntilItEnds(claim)) return [];
    const within = (instant: number) => Math.min(claim.endsAt, Math.max(claim.startsAt, instant));
    const [from, to] = [within(had.startsAt), within(had.endsAt)];
    return [
      { ...claim, endsAt: from },
      { ...claim, startsAt: from, endsAt: to, units: claim.units - had.units },
      { ...claim, startsAt: to },
    ].filter(({ startsAt, endsAt, units }) => startsAt < endsAt && units > 0);
  });

/** Keeps the capacities in step with a booking's held move. */
export function followHeldMove(
  context: DecisionContext,
  bookingId: string,
  before?: HeldMove,
  after?: HeldMove,
) {
  if (before === after) return;
  const record = (type: 'HoldPlaced' | 'HoldReleased', { holds, expiresAt }: HeldMove) => {
    for (const claim of holds)
      recordOn(context, claim, { type, data: { bookingId, ...spanOf(claim), expiresAt, forMove: true } });
  };
  if (before) record('HoldReleased', before);
  if (after) record('HoldPlaced', after);
}
