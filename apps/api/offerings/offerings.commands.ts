import { isDeepStrictEqual } from 'node:util';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { countInLimit } from '#libs/domain/booking/customer-limit.js';
import type { Ledger } from '#libs/domain/ledger.js';
import { defineOffering } from '#libs/domain/offering/define-offering.js';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { Offering, reachesOffering } from '#libs/domain/offering/offering.js';
import { saleStatusOf } from '#libs/domain/offering/sale-status.js';
import { sameTiming } from '#libs/domain/offering/timing.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../core/background.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { Finder } from '../core/finder.js';
import type { Edit, Saved } from '../http/editing.js';
import { unlessUnavailable } from '../http/problems.js';
import { OutOfStepFinder } from '../out-of-step/out-of-step-finder.js';
import { outOfStepNote } from '../out-of-step/out-of-step.schemas.js';
import { type DefinedOffering, taggedOffering } from './offerings.schemas.js';
import { withBookings } from './with-bookings.js';

export class DefineOffering extends Command<Saved<DefinedOffering>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly edit: Edit<OfferingDefinition>,
    readonly keepsDraws = false,
  ) {
    super();
  }
}

function current(ledger: Ledger, { caller }: Call, id: string) {
  const offering = ledger.read(Offering, id);
  if (!offering || !reachesOffering(ledger, caller, offering)) return undefined;
  const status = saleStatusOf(offering, (resourceId) => ledger.read(Resource, resourceId));
  return taggedOffering({ id, definition: offering }, status);
}

@CommandHandler(DefineOffering)
export class DefineOfferingHandler {
  constructor(
    private readonly decider: Decider,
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

  async execute(command: DefineOffering) {
    const { limitIsNew, mayAffect, ...saved } = await this.save(command);
    if (limitIsNew) await unlessUnavailable(this.countOlderBookings(command.id));
    const filter = { offeringId: command.id };
    const found = mayAffect ? await this.outOfStep.leftByEdit(command.call, filter) : [];
    return { ...saved, view: { ...saved.view, outOfStep: outOfStepNote(found, filter) } };
  }

  private save({ call, id, edit, keepsDraws }: DefineOffering) {
    return withBookings(this.finder, { offeringId: id, now: this.clock.now() }, (known) =>
      this.decider.commit(call, (ledger) => {
        const definition = edit(call, current(ledger, call, id));
        const before = ledger.read(Offering, id);
        const mayAffect =
          before &&
          !(
            sameTiming(before.timing, definition.timing) && isDeepStrictEqual(before.draws, definition.draws)
          );
        const outcome = defineOffering(ledger, call.caller, id, definition, { keepsDraws, known });
        return { ...outcome, ...current(ledger, call, id)!, mayAffect };
      }),
    );
  }

  /** A customer limit counts the bookings that were made before it was set. */
  private async countOlderBookings(offeringId: string) {
    for await (const page of this.finder.standingBookings(offeringId, this.clock.now())) {
      const uncounted = page.filter(({ claims }) => !claims.some(({ on }) => on === 'limit'));
      await Promise.all(
        uncounted.map(({ id }) =>
          this.decider.commitAs('system:limit', (ledger) => countInLimit(ledger, id)),
        ),
      );
    }
  }
}
