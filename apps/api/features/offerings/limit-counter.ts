import { Injectable } from '@nestjs/common';
import { Offering } from '#libs/domain/offering/offering.js';
import { countInLimit } from '#libs/domain/selling/customer-limit.js';
import { byStream } from '#projections/projection.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';

/** A customer limit also counts the bookings that were made before it was set. */
@Injectable()
export class LimitCounter {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly clock: Clock,
    background: Background,
  ) {
    // A request does this itself, before it sets a limit. The reaction covers one that raced with the removal of a limit.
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

  async countOlderBookings(offeringId: string) {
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
