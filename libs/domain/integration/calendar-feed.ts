import { z } from 'zod';
import type { Principal } from '../access/principal.js';
import { EVERYTHING, type Scope } from '../access/scope.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { notFound } from '../refusal.js';
import { reachesResource } from '../resource/reach.js';
import { exists, Resource } from '../resource/resource.js';
import type { EventOf } from '../values.js';

export const FEED_EVENTS = {
  CalendarFeedIssued: z
    .object({ hash: z.string(), ownerId: z.string().optional() })
    .describe(
      "A resource's calendar got a new secret address, in place of any other. Only its SHA-256 is kept.",
    ),
  CalendarFeedRevoked: z.object({}).describe('The address stopped working.'),
};

export type Feed = z.output<typeof FEED_EVENTS.CalendarFeedIssued> & { readonly issuedAt: number };

export const Feed: StreamType<Feed | null, EventOf<typeof FEED_EVENTS>> = {
  category: 'feed',
  initial: null,
  evolve: (_, { type, data }, at) => (type === 'CalendarFeedIssued' ? { ...data, issuedAt: at } : null),
};

const ownerOf = (context: DecisionContext, resourceId: string) =>
  context.read(Resource, resourceId).definition?.ownerId;

/** A former owner's address does not show them the next owner's bookings. */
export function liveFeed(context: DecisionContext, resourceId: string): Feed | null {
  const feed = context.read(Feed, resourceId);
  return feed?.ownerId === ownerOf(context, resourceId) ? feed : null;
}

/** A feed tells as much as the resource's owner may see. */
export const scopeOfFeed = ({ ownerId }: Feed): Scope => (ownerId ? { kind: 'owned', ownerId } : EVERYTHING);

function requireResource(context: DecisionContext, caller: Principal, id: string) {
  if (!exists(context.read(Resource, id)) || !reachesResource(context, caller, id))
    throw notFound('resource', id);
}

export function feedOf(context: DecisionContext, caller: Principal, resourceId: string): Feed | null {
  requireResource(context, caller, resourceId);
  return liveFeed(context, resourceId);
}

export function issueFeed(
  context: DecisionContext,
  caller: Principal,
  resourceId: string,
  hash: string,
): Feed {
  requireResource(context, caller, resourceId);
  const data = { hash, ownerId: ownerOf(context, resourceId) };
  return context.record(Feed, resourceId, { type: 'CalendarFeedIssued', data })!;
}

export function revokeFeed(context: DecisionContext, caller: Principal, resourceId: string) {
  requireResource(context, caller, resourceId);
  if (context.read(Feed, resourceId))
    context.record(Feed, resourceId, { type: 'CalendarFeedRevoked', data: {} });
}
