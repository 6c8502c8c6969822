import { Command, CommandHandler } from '@nestjs/cqrs';
import { isAlwaysOpen, isOpenThroughout } from '#libs/domain/calendar/schedule.js';
import { referenceOf } from '#libs/domain/ids.js';
import { changeListing, defineResource } from '#libs/domain/resource/manage-resource.js';
import type { Listing } from '#libs/domain/resource/resource-events.js';
import { exists, Resource, type ResourceDefinition } from '#libs/domain/resource/resource.js';
import { from, intersection, isAllTime, iso } from '#libs/domain/time.js';
import { allBookings } from '#projections/bookings/queries.js';
import { type Call, refuseIfTaken } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import { type DefinedResource, MAX_AFFECTED, resourceView, type ResourceView } from './resources.schemas.js';

export class DefineResource extends Command<{ created: boolean; view: DefinedResource }> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly definition: ResourceDefinition,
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

  async execute({ call, id, definition }: DefineResource) {
    const { created, view, inUse } = await this.decider.commit(call, (ledger) => {
      refuseIfTaken(call, id, exists(ledger.read(Resource, id)));
      const { created, resource } = defineResource(ledger, call.caller, id, definition);
      return {
        created,
        view: resourceView({ id, ...resource }),
        inUse: resource.usage.used.peak(from(ledger.now)) > 0,
      };
    });
    // Listed whether or not this request changed the hours, so that a retry cannot hide them.
    const affected = inUse && !isAlwaysOpen(definition) ? await this.inClosedTime(id, definition) : [];
    return {
      created,
      view: { ...view, affectedBookings: affected.slice(0, MAX_AFFECTED), affectedCount: affected.length },
    };
  }

  private async inClosedTime(resourceId: string, schedule: ResourceDefinition) {
    const now = this.clock.now();
    const stages = ['awaiting_payment', 'awaiting_approval', 'confirmed', 'in_progress'] as const;
    const affected: DefinedResource['affectedBookings'] = [];
    for await (const page of allBookings(
      await this.readModels.current(),
      { resourceId, stages, from: now },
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

export class ChangeListing extends Command<ResourceView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly status: Listing,
  ) {
    super();
  }
}

@CommandHandler(ChangeListing)
export class ChangeListingHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, id, status }: ChangeListing) {
    return this.decider.commit(call, (ledger) =>
      resourceView({ id, ...changeListing(ledger, call.caller, id, status) }),
    );
  }
}
