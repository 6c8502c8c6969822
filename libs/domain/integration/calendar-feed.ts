import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import type { Ledger, StreamType } from '../ledger.js';
import { notFound } from '../refusal.js';
import { exists, reachesResource, Resource } from '../resource/resource.js';
import type { EventOf } from '../values.js';

export const FEED_EVENTS = {
  CalendarFeedIssued: z
    .object({ hash: z.string(), ownerId: z.string().optional() })
    .describe(
      "A resource's calendar got a new secret address, in place of any other. Only its SHA-256 is kept.",
    ),
  CalendarFeedRevoked: z.object({}).describe('The address stopped working.'),
};

type Feed = z.output<typeof FEED_EVENTS.CalendarFeedIssued> & { readonly issuedAt: number };

const Feed: StreamType<Feed | null, EventOf<typeof FEED_EVENTS>> = {
  category: 'feed',
  initial: null,
  evolve: (_, { type, data }, at) => (type === 'CalendarFeedIssued' ? { ...data, issuedAt: at } : null),
};

const ownerOf = (ledger: Ledger, resourceId: string) => ledger.read(Resource, resourceId).definition?.ownerId;

/** A former owner's address does not show them the next owner's bookings. */
export function liveFeed(ledger: Ledger, resourceId: string): Feed | null {
  const feed = ledger.read(Feed, resourceId);
  return feed?.ownerId === ownerOf(ledger, resourceId) ? feed : null;
}

function requireResource(ledger: Ledger, caller: Caller, id: string) {
  if (!exists(ledger.read(Resource, id)) || !reachesResource(ledger, caller, id))
    throw notFound('resource', id);
}

export function feedOf(ledger: Ledger, caller: Caller, resourceId: string): Feed | null {
  requireResource(ledger, caller, resourceId);
  return liveFeed(ledger, resourceId);
}

export function issueFeed(ledger: Ledger, caller: Caller, resourceId: string, hash: string): Feed {
  requireResource(ledger, caller, resourceId);
  const data = { hash, ownerId: ownerOf(ledger, resourceId) };
  return ledger.record(Feed, resourceId, { type: 'CalendarFeedIssued', data })!;
}

export function revokeFeed(ledger: Ledger, caller: Caller, resourceId: string) {
  requireResource(ledger, caller, resourceId);
  if (ledger.read(Feed, resourceId))
    ledger.record(Feed, resourceId, { type: 'CalendarFeedRevoked', data: {} });
}
