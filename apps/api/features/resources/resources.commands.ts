import { isAlwaysOpen } from '#libs/domain/calendar/schedule.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { followZone } from '#libs/domain/editing/follow-zone.js';
import { changeListing, defineResource } from '#libs/domain/editing/manage-resource.js';
import { reachesResource } from '#libs/domain/resource/reach.js';
import type { Listing } from '#libs/domain/resource/resource-events.js';
import { exists, Resource, type ResourceDefinition } from '#libs/domain/resource/resource.js';
import { from } from '#libs/domain/time.js';
import { offeringsWithSlots } from '#projections/catalogue/listed-slots.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { checkPreconditions } from '../../platform/core/preconditions.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { withBookings } from '../../platform/core/with-bookings.js';
import type { Edit, Saved } from '../../platform/http/editing.js';
import { OutOfStepFinder, outOfStepNote } from '../out-of-step/index.js';
import {
  type ChangedListing,
  type DefinedResource,
  type ListingQuery,
  MAX_AFFECTED,
  resourceView,
  taggedResource,
} from './resources.schemas.js';

function current(context: DecisionContext, { caller }: RequestContext, id: string) {
  const resource = context.read(Resource, id);
  return exists(resource) && reachesResource(context, caller, id)
    ? taggedResource({ id, ...resource })
    : undefined;
}

type ResourceEdit = WithRequest<{ id: string; edit: Edit<ResourceDefinition> }>;

@Command()
export class DefineResource {
  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly outOfStep: OutOfStepFinder,
    private readonly finder: Finder,
    private readonly clock: Clock,
  ) {}

  async execute(command: ResourceEdit): Promise<Saved<DefinedResource>> {
    const { request, id, edit } = command;
    const offeringIds = await this.offeringsToFollow(command);
    const { view, mayAffect, ...saved } = await withBookings(this.finder, this.clock.now(), (known) =>
      this.runner.commit(request, (context) => {
        const before = context.read(Resource, id).definition;
        const definition = edit(request, current(context, request, id));
        const { created, resource } = defineResource(context, request.caller, id, definition);
        const sameZone = before?.timeZone === definition.timeZone;
        if (!sameZone)
          for (const offeringId of offeringIds) followZone(context, id, offeringId, known.get(offeringId));
        // Affected bookings are looked for even if this request changed no hours, so that a retried edit still lists
        // them.
        const staysOpen = sameZone && isAlwaysOpen(before) && isAlwaysOpen(definition);
        const mayAffect = !staysOpen && resource.usage.used.peak(from(context.now)) > 0;
        return { created, ...taggedResource({ id, ...resource }), mayAffect };
      }),
    );
    const filter = { resourceId: id };
    const found = mayAffect ? await this.outOfStep.leftByEdit(request, filter) : [];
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
  private async offeringsToFollow({ request, id, edit }: ResourceEdit) {
    const changesZone = await this.runner.prepare(request, (context) => {
      const zone = context.read(Resource, id).definition?.timeZone;
      return zone !== undefined && zone !== edit(request, current(context, request, id)).timeZone;
    });
    return changesZone ? offeringsWithSlots(await this.readModels.upToDate(), { resourceId: id }) : [];
  }
}

@Command()
export class ChangeListing {
  constructor(private readonly runner: CommandRunner) {}

  execute({
    request,
    id,
    status,
    query,
  }: WithRequest<{ id: string; status: Listing; query: ListingQuery }>): Promise<ChangedListing> {
    const change = (context: DecisionContext) => {
      checkPreconditions({ ifMatch: request.ifMatch }, 'resource', current(context, request, id)?.etag);
      const view = resourceView({ id, ...changeListing(context, request.caller, id, status) });
      const count = (type: string) => context.entries.filter(({ event }) => event.type === type).length;
      return { ...view, cancelledBookings: count('BookingCancelled'), voidedEntries: count('EntryVoided') };
    };
    return query.dryRun ? this.runner.read(change) : this.runner.commit(request, change);
  }
}
