import { timelineOf } from '#libs/audit/as-of.js';
import { may, scopeOf } from '#libs/domain/access/principal.js';
import { counted } from '#libs/domain/capacity/usage.js';
import { notFound } from '#libs/domain/refusal.js';
import { availability } from '#libs/domain/resource/availability.js';
import { reachesResource } from '#libs/domain/resource/reach.js';
import { exists, Resource } from '#libs/domain/resource/resource.js';
import { type Interval, iso } from '#libs/domain/time.js';
import { setAside } from '#libs/domain/waitlist/set-aside.js';
import { takenOf } from '#projections/availability/queries.js';
import { blocksWithin } from '#projections/blocks/queries.js';
import { findResource, listResources } from '#projections/catalogue/queries.js';
import { mapPage, type Page } from '#projections/paging.js';
import type { ReadDb } from '#projections/tables.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TimeTravel } from '../../platform/core/time-travel.js';
import type { Tagged } from '../../platform/http/editing.js';
import {
  type AvailabilityView,
  type ResourcesQuery,
  type ResourceView,
  resourceView,
  taggedResource,
} from './resources.schemas.js';

export async function visibleResource(db: ReadDb, { caller }: RequestContext, id: string) {
  const resource = await findResource(db, { id, scope: scopeOf(caller) });
  if (!resource) throw notFound('resource', id);
  return resource;
}

@Query()
export class GetResource {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<Tagged<ResourceView>> {
    return taggedResource(await visibleResource(await this.readModels.current(request), request, id));
  }
}

@Query()
export class ListResources {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: ResourcesQuery }>): Promise<Page<ResourceView>> {
    const { caller } = request;
    const filter = {
      kind: query.kind,
      ownerId: query.ownerId,
      scope: scopeOf(caller),
      status: may(caller, 'back-office.read') ? query.status : 'active',
    } as const;
    return mapPage(await listResources(await this.readModels.current(request), filter, query), resourceView);
  }
}

/** The tables of what is sold leave out blocks, so that occupancy does. */
async function takenLongAgo(db: ReadDb, id: string, window: Interval, now: number) {
  const sold = await takenOf(db, id, window, now);
  const blocks = await blocksWithin(db, id, window);
  return blocks.reduce((taken, block) => taken.add(block, block.units), sold);
}

export type AvailabilityRequest = WithRequest<{ id: string; window: Interval; asOf?: number }>;

@Query()
export class GetAvailability {
  constructor(
    private readonly readModels: ReadModels,
    private readonly browsing: Browsing,
    private readonly timeTravel: TimeTravel,
  ) {}

  async execute(query: AvailabilityRequest): Promise<AvailabilityView> {
    const { resource, taken } = await (query.asOf === undefined
      ? this.atPresent(query)
      : this.inThePast(query));
    const segments = availability(resource, taken, query.window, query.request.caller);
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

  private async inThePast({ request, id, window, asOf }: AvailabilityRequest) {
    const { resource, claims } = await this.timeTravel.resource(request, id, window, asOf);
    return { resource, taken: timelineOf(claims) };
  }

  /** The rules' own state has all but the distant past, for which there is the read model. */
  private async atPresent({ request, id, window }: AvailabilityRequest) {
    const { resource, now, forQueue } = await this.browsing.read((context) => {
      const resource = context.read(Resource, id);
      if (!exists(resource) || !reachesResource(context, request.caller, id)) throw notFound('resource', id);
      return { resource, now: context.now, forQueue: setAside(context, [id], window, {}) };
    });
    const claimed =
      window.startsAt < resource.usage.used.since
        ? await takenLongAgo(await this.readModels.current(request), id, window, now)
        : counted(resource.usage, now, window);
    const taken = forQueue
      .filter((claim) => claim.on === 'resource' && claim.id === id)
      .reduce((timeline, claim) => timeline.add(claim, claim.units), claimed);
    return { resource, taken };
  }
}
