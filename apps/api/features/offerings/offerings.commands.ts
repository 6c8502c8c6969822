import { isDeepStrictEqual } from 'node:util';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { Offering, reachesOffering } from '#libs/domain/offering/offering.js';
import { saleStatusOf } from '#libs/domain/offering/sale-status.js';
import { sameTiming } from '#libs/domain/offering/timing.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { countInLimit } from '#libs/domain/selling/customer-limit.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../../platform/core/background.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { withBookings } from '../../platform/core/with-bookings.js';
import type { Edit, Saved } from '../../platform/http/editing.js';
import { unlessUnavailable } from '../../platform/http/problems.js';
import { OutOfStepFinder, outOfStepNote } from '../out-of-step/index.js';
import { type DefinedOffering, offeringView, taggedOffering } from './offerings.schemas.js';

function current(context: DecisionContext, { caller }: RequestContext, id: string) {
  const offering = context.read(Offering, id);
  if (!offering || !reachesOffering(context, caller, offering)) return undefined;
  const status = saleStatusOf(offering, (resourceId) => context.read(Resource, resourceId));
  return taggedOffering({ id, definition: offering }, status);
}

type OfferingEdit = WithRequest<{ id: string; edit: Edit<OfferingDefinition>; keepsDraws?: boolean }>;

@Command()
export class DefineOffering {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly outOfStep: OutOfStepFinder,
    private readonly clock: Clock,
    background: Background,
  ) {
    // The request does this itself. The reaction finishes it if the process dies in between, or a read model is behind.
    background.react<{ offeringId: string }>({
      name: 'count-in-limit',
      concurrency: 1,
      jobsFor: (events) =>
        [...byStream(Offering, events)]
          .filter(([, own]) =>
            own.some(({ version, data }) => version > 1 && data.definition.perCustomerLimit > 0),
          )
          .map(([offeringId]) => ({ key: offeringId, payload: { offeringId } })),
      run: ({ offeringId }) => this.countOlderBookings(offeringId),
    });
  }

  async execute(command: OfferingEdit): Promise<Saved<DefinedOffering>> {
    const { limitIsNew, mayAffect, ...saved } = await this.save(command);
    if (limitIsNew) await unlessUnavailable(this.countOlderBookings(command.id));
    const filter = { offeringId: command.id };
    const found = mayAffect ? await this.outOfStep.leftByEdit(command.request, filter) : [];
    // A receipt in format 1 has no view. It is from a PUT, whose answer was the definition that it sent.
    const view = saved.view ?? offeringView({ id: command.id, definition: command.edit({}, undefined) });
    return { ...saved, view: { ...view, outOfStep: outOfStepNote(found, filter) } };
  }

  private save({ request, id, edit, keepsDraws }: OfferingEdit) {
    return withBookings(this.finder, { offeringId: id, now: this.clock.now() }, (known) =>
      this.runner.commit(request, (context) => {
        const definition = edit(request, current(context, request, id));
        const before = context.read(Offering, id);
        const mayAffect =
          before &&
          !(
            sameTiming(before.timing, definition.timing) && isDeepStrictEqual(before.draws, definition.draws)
          );
        const outcome = defineOffering(context, request.caller, id, definition, { keepsDraws, known });
        return { ...outcome, ...current(context, request, id)!, mayAffect };
      }),
    );
  }

  /** A customer limit counts the bookings that were made before it was set. */
  private async countOlderBookings(offeringId: string) {
    for await (const page of this.finder.activeBookings(offeringId, this.clock.now())) {
      const uncounted = page.filter(({ claims }) => !claims.some(({ on }) => on === 'limit'));
      await Promise.all(
        uncounted.map(({ id }) =>
          this.runner.commitAs('system:limit', (context) => countInLimit(context, id)),
        ),
      );
    }
  }
}
