import { Command, CommandHandler } from '@nestjs/cqrs';
import { isAlwaysOpen, isOpenThroughout } from '#libs/domain/calendar/schedule.js';
import { referenceOf } from '#libs/domain/ids.js';
import type { Ledger } from '#libs/domain/ledger.js';
import { changeListing, defineResource } from '#libs/domain/resource/manage-resource.js';
import { type Listing, StoredResource } from '#libs/domain/resource/resource-events.js';
import {
  exists,
  reachesResource,
  Resource,
  type ResourceDefinition,
} from '#libs/domain/resource/resource.js';
import { from, intersection, isAllTime, iso } from '#libs/domain/time.js';
import { allBookings } from '#projections/bookings/queries.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { checkPreconditions } from '../core/preconditions.js';
import { ReadModels } from '../core/read-models.js';
import type { Edit, Saved } from '../http/editing.js';
import { unlessUnavailable } from '../http/problems.js';
import {
  type ChangedListing,
  type DefinedResource,
  type ListingQuery,
  MAX_AFFECTED,
  resourceView,
  taggedResource,
} from './resources.schemas.js';

function current(ledger: Ledger, { caller }: Call, id: string) {
  const resource = ledger.read(Resource, id);
  return exists(resource) && reachesResource(ledger, caller, id)
    ? taggedResource({ id, ...resource })
    : undefined;
}

export class DefineResource extends Command<Saved<DefinedResource>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly edit: Edit<ResourceDefinition>,
  ) {
    super();
  }
}

@CommandHandler(DefineResource)
export class DefineResourceHandler {
  constructor(
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({ call, id, edit }: DefineResource) {
    const { view, inUse, ...saved } = await this.decider.commit(call, (ledger) => {
      const definition = edit(call, current(ledger, call, id));
      const { created, resource } = defineResource(ledger, call.caller, id, definition);
      const inUse = resource.usage.used.peak(from(ledger.now)) > 0;
      return { created, ...taggedResource({ id, ...resource }), inUse };
    });
    const schedule = StoredResource.parse(view);
    // Listed whether or not this request changed the hours, so that a retry cannot hide them.
    const affected =
      inUse && !isAlwaysOpen(schedule) ? await unlessUnavailable(this.inClosedTime(call, id, schedule)) : [];
    const affectedBookings = affected?.slice(0, MAX_AFFECTED) ?? null;
    return { ...saved, view: { ...view, affectedBookings, affectedCount: affected?.length ?? null } };
  }

  private async inClosedTime(
    { caller: { ownerId } }: Call,
    resourceId: string,
    schedule: ResourceDefinition,
  ) {
    const now = this.clock.now();
    const stages = ['awaiting_payment', 'awaiting_approval', 'confirmed', 'in_progress'] as const;
    const affected: NonNullable<DefinedResource['affectedBookings']> = [];
    for await (const page of await allBookings(
      await this.readModels.current(),
      { resourceId, ownerId, stages, from: now },
      now,
    )) {
      for (const { id, customerId, time, claims } of page) {
        const asStock = claims.some(
          (claim) => claim.on === 'resource' && claim.id === resourceId && isAllTime(claim),
        );
        if (!time || asStock || isOpenThroughout(schedule, intersection(time, from(now)))) continue;
        affected.push({
          id,
          reference: referenceOf(id),
          customerId,
          startsAt: iso(time.startsAt),
          endsAt: iso(time.endsAt),
        });
      }
    }
    return affected;
  }
}

export class ChangeListing extends Command<ChangedListing> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly status: Listing,
    readonly query: ListingQuery,
  ) {
    super();
  }
}

@CommandHandler(ChangeListing)
export class ChangeListingHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, id, status, query }: ChangeListing) {
    const change = (ledger: Ledger) => {
      checkPreconditions({ ifMatch: call.ifMatch }, 'resource', current(ledger, call, id)?.etag);
      const view = resourceView({ id, ...changeListing(ledger, call.caller, id, status) });
      const count = (type: string) => ledger.entries.filter(({ event }) => event.type === type).length;
      return { ...view, cancelledBookings: count('BookingCancelled'), voidedEntries: count('EntryVoided') };
    };
    return query.dryRun ? this.decider.read(change) : this.decider.commit(call, change);
  }
}
