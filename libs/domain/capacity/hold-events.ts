import { z } from 'zod';
import { Instant } from '../time.js';
import { type EventOf, unknownEvent } from '../values.js';

/** So many units of a capacity, over an interval. */
export const Span = z.object({ startsAt: Instant, endsAt: Instant, units: z.int() });
export type Span = z.output<typeof Span>;

const Held = z.object({ bookingId: z.string(), ...Span.shape, expiresAt: Instant });
const forMove = z.literal(true).optional().describe('It is held for a move that is being paid for.');
const deadlineIfHeld = Instant.nullable().describe('The deadline, or null if the booking is confirmed.');

/** Each event states the whole claim, so that any reader can apply it without looking anything up. */
export const HOLD_EVENTS = {
  HoldPlaced: Held.extend({ forMove }).describe('Capacity is taken until a deadline.'),
  HoldExtended: Held.extend({ previousExpiresAt: Instant }).describe("A hold's deadline changed."),
  HoldConfirmed: Held.describe('A hold became a commitment, and its deadline no longer applies.'),
  HoldExpired: Held.describe('A hold lapsed.'),
  HoldReleased: Held.extend({ expiresAt: deadlineIfHeld, forMove }).describe(
    'A cancelled booking, or a move that is no longer held, gave its capacity back.',
  ),
  HoldMoved: z
    .object({ bookingId: z.string(), from: Span.nullable(), to: Span.nullable(), expiresAt: deadlineIfHeld })
    .describe('A claim changed its time or size. Null means that it came from, or went to, elsewhere.'),
  HoldFinished: z
    .object({ bookingId: z.string(), ...Span.shape, keptUntil: Instant })
    .describe('The booking is over. Its capacity stays taken until `keptUntil`.'),
  HoldReopened: z
    .object({ bookingId: z.string(), from: Span, to: Span })
    .describe('A finished claim is a commitment again, and takes back what it had given up.'),
};
export type HoldEvent = EventOf<typeof HOLD_EVENTS>;

export interface Hold extends Span {
  readonly bookingId: string;
  readonly expiresAt: number;
}

/** A claim at one stage of its life: held until a deadline, committed (null), or finished. */
export type Occupancy = Hold | (Span & { readonly expiresAt: null; readonly finished?: true });

/** What an event takes away and what it puts in its place. Folds and read models both build on this. */
export function changeMadeBy(event: HoldEvent): { before?: Occupancy; after?: Occupancy } {
  switch (event.type) {
    case 'HoldPlaced':
      return { after: event.data };
    case 'HoldExtended': {
      const { previousExpiresAt, ...hold } = event.data;
      return { before: { ...hold, expiresAt: previousExpiresAt }, after: hold };
    }
    case 'HoldConfirmed':
      return { before: event.data, after: { ...event.data, expiresAt: null } };
    case 'HoldExpired':
    case 'HoldReleased':
      return { before: event.data };
    case 'HoldMoved': {
      const { from, to, ...claim } = event.data;
      return {
        before: from ? { ...claim, ...from } : undefined,
        after: to ? { ...claim, ...to } : undefined,
      };
    }
    case 'HoldFinished': {
      const before = { ...event.data, expiresAt: null };
      return { before, after: { ...before, endsAt: event.data.keptUntil, finished: true } };
    }
    case 'HoldReopened': {
      const { from, to } = event.data;
      return { before: { ...from, expiresAt: null, finished: true }, after: { ...to, expiresAt: null } };
    }
    default:
      return unknownEvent(event);
  }
}
