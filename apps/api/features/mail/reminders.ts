import { Injectable } from '@nestjs/common';
import { cartIdOf } from '#libs/domain/ids.js';
import { remindCart } from '#libs/domain/mail/reminders.js';
import { dueReminders } from '#projections/bookings/reminders.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';

const EVERY_MS = 15_000;
/** Few at a time, so that a full house's reminders add little to any one batch of the commit loop. */
const PAGE = 20;

/** Records the reminders that are due. The record makes each happen once, however many nodes look, and its mail follows. */
@Injectable()
export class Reminders {
  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.repeat('reminders', EVERY_MS, this.remind);
  }

  private readonly remind: PeriodicTask = async ({ stopping }) => {
    const due = await dueReminders(this.readModels.lagging, this.clock.now());
    const cartIds = [...new Set(due.map(cartIdOf))];
    let failure: PromiseRejectedResult | undefined;
    while (cartIds.length && !stopping()) {
      const outcomes = await Promise.allSettled(
        cartIds
          .splice(0, PAGE)
          .map((id) => this.runner.commitAs('system:mail', (context) => remindCart(context, id))),
      );
      failure ??= outcomes.find((outcome) => outcome.status === 'rejected');
    }
    if (failure) throw failure.reason;
  };
}
