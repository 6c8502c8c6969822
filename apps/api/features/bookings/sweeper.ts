import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { everyPage } from '#projections/paging.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';

/** Small, so that a mass expiry adds little to any one batch of the commit loop. */
const PAGE = 20;
/** At most 2,000 a second, or the read models' work on a mass expiry would hold up requests. */
const PAGE_MS = 10;

/** Records what the clock has done: expiries, timed starts and ends, balance charges. No sale waits for it. */
@Injectable()
export class Sweeper {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.repeat('sweeper', 1_000, this.sweep);
  }

  private readonly sweep: PeriodicTask = async ({ thorough, stopping }) => {
    const now = this.clock.now();
    let failure: PromiseRejectedResult | undefined;
    for await (const items of everyPage(PAGE, (page) => this.finder.dueBookings(now, page))) {
      const pace = thorough ? undefined : sleep(PAGE_MS);
      const outcomes = await Promise.allSettled(
        items.map(({ id }) => this.runner.commitAs('system:sweeper', (context) => doWhatIsDue(context, id))),
      );
      // One booking that fails must not keep the sweep from those behind it.
      failure ??= outcomes.find((outcome) => outcome.status === 'rejected');
      if (stopping()) break;
      await pace;
    }
    if (failure) throw failure.reason;
  };
}
