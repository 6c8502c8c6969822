import { Command, CommandHandler } from '@nestjs/cqrs';
import { isAlwaysOpen } from '#libs/domain/calendar/schedule.js';
import type { Ledger } from '#libs/domain/ledger.js';
import { followZone } from '#libs/domain/offering/follow-zone.js';
import { changeListing, defineResource } from '#libs/domain/resource/manage-resource.js';
import type { Listing } from '#libs/domain/resource/resource-events.js';
import {
  exists,
  reachesResource,
  Resource,
  type ResourceDefinition,
} from '#libs/domain/resource/resource.js';
import { from } from '#libs/domain/time.js';
import { offeringsWithSlots } from '#projections/catalogue/listed-slots.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { checkPreconditions } from '../core/preconditions.js';
import { ReadModels } from '../core/read-models.js';
import type { Edit, Saved } from '../http/editing.js';
import { OutOfStepFinder } from '../out-of-step/out-of-step-finder.js';
import { outOfStepNote } from '../out-of-step/out-of-step.schemas.js';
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
    private readonly outOfStep: OutOfStepFinder,
  ) {}

  async execute(command: DefineResource) {
    const { call, id, edit } = command;
    const offeringIds = await this.offeringsToFollow(command);
    const { view, mayAffect, ...saved } = await this.decider.commit(call, (ledger) => {
      const before = ledger.read(Resource, id).definition;
      const definition = edit(call, current(ledger, call, id));
      const { created, resource } = defineResource(ledger, call.caller, id, definition);
      const sameZone = before?.timeZone === definition.timeZone;
      if (!sameZone) for (const offeringId of offeringIds) followZone(ledger, id, offeringId);
      // With any hours they are looked for even if this request changed none, so that a retry cannot hide them.
      const staysOpen = sameZone && isAlwaysOpen(before) && isAlwaysOpen(definition);
      const mayAffect = !staysOpen && resource.usage.used.peak(from(ledger.now)) > 0;
      return { created, ...taggedResource({ id, ...resource }), mayAffect };
    });
    const filter = { resourceId: id };
    const found = mayAffect ? await this.outOfStep.leftByEdit(call, filter) : [];
    const closed = found?.filter(({ reasons }) =>
      reasons.some(({ code, resourceId }) => code === 'closed' && resourceId === id),
    );
    const affected = {
      affectedBookings: closed?.slice(0, MAX_AFFECTED) ?? null,
      affectedCount: closed?.length ?? null,
      outOfStep: outOfStepNote(found, filter),
    };
    return { ...saved, view: { ...view, ...affected } };
  }

  /** Only an edit that changes the zone waits for a read model. */
  private async offeringsToFollow({ call, id, edit }: DefineResource) {
    const changesZone = await this.decider.prepare(call, (ledger) => {
      const zone = ledger.read(Resource, id).definition?.timeZone;
      return zone !== undefined && zone !== edit(call, current(ledger, call, id)).timeZone;
    });
    return changesZone ? offeringsWithSlots(await this.readModels.upToDate(), { resourceId: id }) : [];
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
