import { Injectable } from '@nestjs/common';
import { countLate, mayHaveUncounted } from '#libs/domain/editing/sold-slots.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { MINUTE } from '#libs/domain/time.js';
import { offeringsWithSlots } from '#projections/catalogue/listed-slots.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { ReadModels } from '../../platform/core/read-models.js';

/** Gives bookings of log format 1 their places in slots: at the start, and again in case an overfull slot has made room. */
@Injectable()
export class SlotRecount {
  /** New bookings always have their places, so once none is found without, the work is over. */
  private isOver = false;

  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly finder: Finder,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.repeat('slot recount', MINUTE, () => this.recount());
  }

  private async recount() {
    if (this.isOver) return;
    const now = this.clock.now();
    const ids = await offeringsWithSlots(await this.readModels.upToDate(), {});
    const offerings = await this.runner.read((context) =>
      ids.flatMap((id) => context.read(Offering, id) ?? []),
    );
    let found = 0;
    for (const { id } of offerings.filter(mayHaveUncounted)) {
      for await (const page of this.finder.activeBookings(id, now)) {
        const uncounted = page.filter(
          ({ time, claims }) => time && time.endsAt > now && !claims.some(({ on }) => on === 'slots'),
        );
        found += uncounted.length;
        await Promise.all(
          uncounted.map(({ id }) =>
            this.runner.commitAs('system:slots', (context) => countLate(context, id)),
          ),
        );
      }
    }
    this.isOver = !found;
  }
}
