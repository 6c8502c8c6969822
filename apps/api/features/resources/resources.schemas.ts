import { z } from 'zod';
import { Listing, StoredResource } from '#libs/domain/resource/resource-events.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { Id, text } from '#libs/domain/values.js';
import { etagOf } from '../../platform/core/preconditions.js';
import { editable } from '../../platform/http/editing.js';
import { AsOfQuery, Flag, PageQuery, RangeQuery, Timestamp } from '../../platform/http/schemas.js';
import { OutOfStepBooking, OutOfStepNote } from '../out-of-step/index.js';

export const ResourceView = z.object({ id: z.string(), status: Listing, ...ResourceDefinition.shape });
export type ResourceView = z.input<typeof ResourceView>;

/** Encoded as it is stored: an earlier release may have accepted what a request no longer can be. */
export const resourceView = (resource: {
  id: string;
  status: Listing;
  definition?: ResourceDefinition;
}): ResourceView => ({
  id: resource.id,
  status: resource.status,
  ...z.encode(StoredResource, resource.definition!),
});

export function taggedResource(resource: Parameters<typeof resourceView>[0]) {
  const view = resourceView(resource);
  return { view, etag: etagOf(view) };
}

export const ResourceEdit = editable('resource', ResourceDefinition, {
  fixed: { id: 'Cannot be changed', status: 'Change it with POST …/unlist, …/pause or …/activate' },
  initial: { status: 'active' },
  derived: ['affectedBookings', 'affectedCount', 'outOfStep', 'cancelledBookings', 'voidedEntries'],
});

export const MAX_AFFECTED = 1_000;

export const DefinedResource = ResourceView.extend({
  affectedBookings: z
    .array(OutOfStepBooking)
    .nullable()
    .describe(
      `Bookings, not yet over, in time that is closed. They stand until you move or cancel them. The first ${MAX_AFFECTED}. Null: the edit is saved, but they could not be looked up just now.`,
    ),
  affectedCount: z.int().nullable(),
  outOfStep: OutOfStepNote,
});
export type DefinedResource = z.input<typeof DefinedResource>;

export const ListingQuery = z.strictObject({
  dryRun: Flag.optional().describe('Give the same answer or refusal, and change nothing.'),
});
export type ListingQuery = z.output<typeof ListingQuery>;

export const ChangedListing = ResourceView.extend({
  cancelledBookings: z.int().describe('The holds and requests for approval that it cancels.'),
  voidedEntries: z.int().describe('The waitlist entries that it ends.'),
});
export type ChangedListing = z.input<typeof ChangedListing>;

export const ResourcesQuery = PageQuery.extend({
  kind: text(64).optional(),
  ownerId: Id.optional(),
  status: Listing.optional(),
});
export type ResourcesQuery = z.output<typeof ResourcesQuery>;

export const AvailabilityQuery = RangeQuery.safeExtend(AsOfQuery.shape);
export type AvailabilityQuery = z.output<typeof AvailabilityQuery>;

export const AvailabilityView = z.object({
  segments: z.array(z.object({ startsAt: Timestamp, endsAt: Timestamp, available: z.int() })),
});
export type AvailabilityView = z.output<typeof AvailabilityView>;
