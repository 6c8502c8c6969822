import { Command, CommandHandler } from '@nestjs/cqrs';
import { countInLimit } from '#libs/domain/booking/customer-limit.js';
import { defineOffering } from '#libs/domain/offering/define-offering.js';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { Offering, reachesOffering } from '#libs/domain/offering/offering.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../core/background.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { Finder } from '../core/finder.js';
import type { Edit, Saved } from '../http/editing.js';
import { unlessUnavailable } from '../http/problems.js';
import { type OfferingView, taggedOffering } from './offerings.schemas.js';

export class DefineOffering extends Command<Saved<OfferingView>> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly edit: Edit<OfferingDefinition>,
  ) {
    super();
  }
}

@CommandHandler(DefineOffering)
export class DefineOfferingHandler {
  constructor(
    private readonly decider: Decider,
    private readonly finder: Finder,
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

  async execute({ call, id, edit }: DefineOffering) {
    const { limitIsNew, ...saved } = await this.decider.commit(call, (ledger) => {
      const before = ledger.read(Offering, id);
      const isThere = before && reachesOffering(ledger, call.caller, before);
      const definition = edit(call, isThere ? taggedOffering({ id, definition: before }) : undefined);
      return {
        ...defineOffering(ledger, call.caller, id, definition),
        ...taggedOffering({ id, definition }),
      };
    });
    if (limitIsNew) await unlessUnavailable(this.countOlderBookings(id));
    return saved;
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
