/**
 * Work on many bookings, recorded as an intention and then done a few bookings at a time. Each step is appended
 * together with what it did to its bookings, so any node can carry on after a crash, and nothing is done twice.
 */
import { z } from 'zod';
import { type Principal, scopeOf } from '../access/principal.js';
import { isLimited, ownerOf } from '../access/scope.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import type { Money } from '../money/money.js';
import { notFound } from '../refusal.js';
import { Instant } from '../time.js';
import { type EventOf, unknownEvent } from '../values.js';

const range = { startsAt: Instant, endsAt: Instant };
const closure = { resourceIds: z.array(z.string()), ...range, reason: z.string().optional() };

const Intention = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('cancel'), ...closure }),
  z.object({ kind: z.literal('relocate'), ...closure }),
  z.object({
    kind: z.literal('reschedule'),
    offeringId: z.string(),
    startsAt: Instant,
    newStartsAt: Instant,
  }),
  z.object({
    kind: z.literal('message'),
    resourceIds: z.array(z.string()).optional(),
    offeringId: z.string().optional(),
    ...range,
    subject: z.string(),
    text: z.string(),
  }),
]);
export type Intention = z.output<typeof Intention>;
export type IntentionTo<Kind extends Intention['kind']> = Extract<Intention, { kind: Kind }>;

const Outcome = z.object({
  bookingId: z.string(),
  result: z.enum(['cancelled', 'ended_early', 'moved', 'written_to', 'skipped', 'failed']),
  refund: z.object({ amount: z.int(), currency: z.string() }).optional(),
  problem: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type Outcome = z.output<typeof Outcome>;

export const BULK_EVENTS = {
  BulkActionRequested: z
    .object({
      actionId: z.string(),
      intention: Intention,
      timeZone: z.string(),
      by: z.object({ actor: z.string(), role: z.string(), ownerId: z.string().optional() }),
    })
    .describe(
      'Staff asked for work on many bookings. Their time was closed, or their slot moved, in the same append.',
    ),
  BulkActionListed: z
    .object({ groups: z.array(z.array(z.string())) })
    .describe(
      'These bookings are to be dealt with, in order. Those of a group go together, and give one message.',
    ),
  BulkActionAdvanced: z
    .object({ groups: z.int(), outcomes: z.array(Outcome) })
    .describe('So many more groups were dealt with.'),
  BulkActionFinished: z.object({}).describe('Every listed booking has been dealt with.'),
  BulkActionRetried: z.object({}).describe('The bookings that failed are listed again.'),
  BulkActionDismissed: z.object({}).describe('Staff will see to the bookings that failed by themselves.'),
};
export type BulkEvent = EventOf<typeof BULK_EVENTS>;

export interface Tally {
  readonly changed: number;
  readonly skipped: number;
  readonly failed: readonly Outcome[];
  readonly refunds: readonly Money[];
}

export const NO_OUTCOMES: Tally = { changed: 0, skipped: 0, failed: [], refunds: [] };

export interface BulkAction extends Tally {
  readonly id: string;
  readonly intention: Intention;
  readonly timeZone: string;
  /** The work is done in their name and within their reach, even if their key is revoked meanwhile. */
  readonly by: Principal & { readonly actor: string };
  readonly requestedAt: number;
  /** Absent until the bookings have been looked up. */
  readonly total?: number;
  readonly groups?: readonly (readonly string[])[];
  /** The index of the first group that is still to do. */
  readonly next: number;
  readonly finishedAt?: number;
  readonly dismissed?: boolean;
}

export function withOutcomes(tally: Tally, outcomes: readonly Outcome[]): Tally {
  const failed = outcomes.filter(({ result }) => result === 'failed');
  const skipped = outcomes.filter(({ result }) => result === 'skipped').length;
  const refunds = new Map<string, number>();
  for (const { amount, currency } of [...tally.refunds, ...outcomes.flatMap(({ refund }) => refund ?? [])])
    refunds.set(currency, (refunds.get(currency) ?? 0) + amount);
  return {
    changed: tally.changed + outcomes.length - failed.length - skipped,
    skipped: tally.skipped + skipped,
    failed: failed.length ? [...tally.failed, ...failed] : tally.failed,
    refunds: [...refunds].map(([currency, amount]) => ({ amount, currency })),
  };
}

export const BulkAction: StreamType<BulkAction | null, BulkEvent> = {
  category: 'bulk',
  initial: null,
  evolve(state, event, at) {
    const action = state!;
    switch (event.type) {
      case 'BulkActionRequested': {
        const { actionId: id, intention, timeZone, by } = event.data;
        return {
          id,
          intention,
          timeZone,
          by: by as BulkAction['by'],
          requestedAt: at,
          next: 0,
          ...NO_OUTCOMES,
        };
      }
      case 'BulkActionListed': {
        const { groups } = event.data;
        return { ...action, groups, next: 0, total: action.total ?? groups.flat().length };
      }
      case 'BulkActionAdvanced':
        return {
          ...action,
          next: action.next + event.data.groups,
          ...withOutcomes(action, event.data.outcomes),
        };
      case 'BulkActionFinished':
        return { ...action, groups: undefined, finishedAt: at };
      case 'BulkActionRetried':
        return { ...action, failed: [], finishedAt: undefined, dismissed: undefined };
      case 'BulkActionDismissed':
        return { ...action, dismissed: true };
      default:
        return unknownEvent(event);
    }
  },
  size: (action) => (action?.groups?.length ?? 0) + (action?.failed.length ?? 0),
};

export const recordBulk = (context: DecisionContext, id: string, event: BulkEvent) =>
  context.record(BulkAction, id, event)!;

export const needsAttention = ({ finishedAt, failed, dismissed }: BulkAction) =>
  !finishedAt || (failed.length > 0 && !dismissed);

/** An owner reaches only what they asked for themselves, since what others asked for names other owners' bookings. */
export function bulkActionFor(context: DecisionContext, caller: Principal, id: string): BulkAction {
  const action = context.read(BulkAction, id);
  const scope = scopeOf(caller);
  if (!action || (isLimited(scope) && !(action.by.ownerId && action.by.ownerId === ownerOf(scope))))
    throw notFound('bulk action', id);
  return action;
}
