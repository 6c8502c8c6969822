import { z } from 'zod';
import { type HoldEvent, Span } from '../capacity/hold-events.js';
import {
  evolveUsage,
  restoreUsage,
  type SavedUsage,
  saveUsage,
  sizeOfUsage,
  UNUSED,
  type Usage,
  worthOfUsage,
} from '../capacity/usage.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Resource } from './resource.js';

/** A booking's share of one capacity. A booking has at most one claim on each. */
export const Claim = z.object({
  on: z.enum(['resource', 'slots', 'limit']),
  id: z.string(),
  ...Span.shape,
  generation: z.int().optional().describe('How many deleted resources had this id before, if any.'),
  share: z
    .int()
    .optional()
    .describe("How much of the booking's quantity is here, if it is spread over a group."),
  left: z
    .literal(true)
    .optional()
    .describe('The booking moved to another resource while it ran. This is the time that it had used here.'),
});
export type Claim = z.output<typeof Claim>;

type Pool = StreamType<{ readonly usage: Usage }, HoldEvent>;

/** A stream that is nothing but claims. Its capacity is set by an offering or a promo code. */
const pool = (category: string): Pool => ({
  category,
  initial: { usage: UNUSED },
  evolve: ({ usage }, event) => ({ usage: evolveUsage(usage, event) }),
  size: ({ usage }) => sizeOfUsage(usage),
  snapshot: {
    worth: ({ usage }) => worthOfUsage(usage),
    save: ({ usage }) => saveUsage(usage),
    restore: (saved) => ({ usage: restoreUsage(saved as SavedUsage) }),
  },
});

const POOLS: Record<Claim['on'], Pool> = {
  resource: Resource,
  /**
   * The places in one offering's listed slots. A claim covers only its slot's first millisecond, so that slots
   * which overlap in time are still counted apart.
   */
  slots: pool('slots'),
  /** What one customer has of one offering, over all time. */
  limit: pool('limit'),
};

/** The uses of a promo code, in all or by one customer. They are claimed by carts, not by bookings. */
export const Uses = pool('uses');

export type Capacity = Pick<Claim, 'on' | 'id' | 'generation'>;

export const usageOf = (context: DecisionContext, { on, id }: Capacity) => context.read(POOLS[on], id).usage;

/** What becomes of a deleted resource's bookings has no bearing on a new resource with its id. */
export function recordOn(context: DecisionContext, { on, id, generation = 0 }: Capacity, event: HoldEvent) {
  if (on === 'resource' && context.read(Resource, id).generation !== generation) return;
  context.record(POOLS[on], id, event);
}

export const sameCapacity = (a: Capacity, b: Capacity) =>
  a.on === b.on && a.id === b.id && a.generation === b.generation;

export const spanOf = ({ startsAt, endsAt, units }: Span): Span => ({ startsAt, endsAt, units });

export const isOnResource = ({ on, left }: Claim) => on === 'resource' && !left;

/** The resources that a booking has now. */
export const resourceIdsOf = (claims: readonly Claim[]) => claims.filter(isOnResource).map(({ id }) => id);
