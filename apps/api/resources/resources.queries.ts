import { Query, QueryHandler } from '@nestjs/cqrs';
import { timelineOf } from '#libs/audit/as-of.js';
import { isStaff } from '#libs/domain/access/caller.js';
import { counted } from '#libs/domain/capacity/usage.js';
import { notFound } from '#libs/domain/refusal.js';
import { availability } from '#libs/domain/resource/availability.js';
import { exists, reachesResource, Resource } from '#libs/domain/resource/resource.js';
import { type Interval, iso } from '#libs/domain/time.js';
import { setAside } from '#libs/domain/waitlist/set-aside.js';
import { takenOf } from '#projections/availability/queries.js';
import { findResource, listResources } from '#projections/catalogue/queries.js';
import { mapPage, type Page } from '#projections/paging.js';
import type { ReadDb } from '#projections/tables.js';
import { TimeTravel } from '../audit/time-travel.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import type { Tagged } from '../http/editing.js';
import {
  type AvailabilityView,
  type ResourcesQuery,
  resourceView,
  type ResourceView,
  taggedResource,
} from './resources.schemas.js';

export async function visibleResource(db: ReadDb, { caller }: Call, id: string) {
  const resource = await findResource(db, { id, ownerId: caller.ownerId });
  if (!resource) throw notFound('resource', id);
  return resource;
}

export class GetResource extends Query<Tagged<ResourceView>> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetResource)
export class GetResourceHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, id }: GetResource) {
    return taggedResource(await visibleResource(await this.readModels.current(call), call, id));
  }
}

export class ListResources extends Query<Page<ResourceView>> {
  constructor(
    readonly call: Call,
    readonly query: ResourcesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListResources)
export class ListResourcesHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: ListResources) {
    const { caller } = call;
    const filter = {
      kind: query.kind,
      ownerId: caller.ownerId ?? query.ownerId,
      status: isStaff(caller) ? query.status : 'active',
    } as const;
    return mapPage(await listResources(await this.readModels.current(call), filter, query), resourceView);
  }
}

export class GetAvailability extends Query<AvailabilityView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly window: Interval,
    readonly asOf?: number,
  ) {
    super();
  }
}

@QueryHandler(GetAvailability)
export class GetAvailabilityHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly decider: Decider,
    private readonly timeTravel: TimeTravel,
  ) {}

  async execute(query: GetAvailability) {
    const { resource, taken } = await (query.asOf === undefined
      ? this.atPresent(query)
      : this.inThePast(query));
    const segments = availability(resource, taken, query.window, query.call.caller);
    // Each begins where the last one ended, which need not be spelled twice.
    let reached = iso(query.window.startsAt);
    return {
      segments: segments.map(({ endsAt, available }) => ({
        startsAt: reached,
        endsAt: (reached = iso(endsAt)),
        available,
      })),
    };
  }

  private async inThePast({ call, id, window, asOf }: GetAvailability) {
    const { resource, claims } = await this.timeTravel.resource(call, id, window, asOf);
    return { resource, taken: timelineOf(claims) };
  }

  /** The rules' own state has all but the distant past, for which there is the read model. */
  private async atPresent({ call, id, window }: GetAvailability) {
    const { resource, now, forQueue } = await this.decider.read((ledger) => {
      const resource = ledger.read(Resource, id);
      if (!exists(resource) || !reachesResource(ledger, call.caller, id)) throw notFound('resource', id);
      return { resource, now: ledger.now, forQueue: setAside(ledger, [id], window, {}) };
    });
    const claimed =
      window.startsAt < resource.usage.used.since
        ? await takenOf(await this.readModels.current(call), id, window, now)
        : counted(resource.usage, now, window);
    const taken = forQueue
      .filter((claim) => claim.on === 'resource' && claim.id === id)
      .reduce((timeline, claim) => timeline.add(claim, claim.units), claimed);
    return { resource, taken };
  }
}
