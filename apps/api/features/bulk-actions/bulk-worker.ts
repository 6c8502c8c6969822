import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import pMap from 'p-map';
import { BulkAction } from '#libs/domain/bulk/bulk-action.js';
import { listBookings, nextCustomers, takeStep } from '#libs/domain/bulk/steps.js';
import { Vault } from '#libs/privacy/vault.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';

/** About 40 bookings a second. Each leads to a refund, mail and webhooks, which share the node with sales. */
const STEP_MS = 125;
/** Then the next action has its turn, so that a short one does not wait for a long one to finish. */
const STEPS_PER_TURN = 25;

/** Carries out bulk actions. It keeps nothing of its own, so any node can go on where another stopped. */
@Injectable()
export class BulkWorker {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly vault: Vault,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.repeat('bulk actions', 500, this.work);
  }

  private readonly work: PeriodicTask = async (run) => {
    for (let busy = true; busy && !run.stopping();) {
      const ids = await this.finder.runningBulkActions();
      // One action that fails must not keep the others from their turn.
      const more = await pMap(ids, (id) => this.takeTurn(id, run), { concurrency: 1, stopOnError: false });
      busy = more.includes(true);
    }
  };

  /** Returns whether this node should go on with the action. */
  private async takeTurn(id: string, { thorough, stopping }: Parameters<PeriodicTask>[0]) {
    let expected: number | undefined;
    for (let steps = 0; steps < STEPS_PER_TURN && !stopping(); steps++) {
      const pace = thorough ? undefined : sleep(STEP_MS);
      const { action, customerIds } = await this.runner.read((context) => {
        const action = context.read(BulkAction, id);
        return { action: action!, customerIds: action ? nextCustomers(context, action) : [] };
      });
      // If another node is at it too, this one stands back, so that the pace does not grow with the nodes.
      if (action.finishedAt || (!thorough && action.next !== (expected ?? action.next))) return false;
      expected = await (action.groups ? this.step(action, customerIds) : this.list(action));
      await pace;
    }
    return true;
  }

  /** Nothing is sold in a time once it is closed, so a list that is made afterwards misses nobody. */
  private async list(action: BulkAction) {
    const found = await this.finder.bookingsOfBulkAction(action, this.clock.now());
    await this.runner.commitAs(action.by.actor, (context) => listBookings(context, action.id, found));
    return 0;
  }

  /** Returns where it leaves the action, if it was this node that took the step. */
  private async step({ id, intention, by, next, groups }: BulkAction, customerIds: string[]) {
    const reasons = new Map<string, string>();
    const reason = intention.kind === 'cancel' && intention.reason;
    if (reason)
      for (const each of new Set(customerIds)) reasons.set(each, await this.vault.encrypt(each, reason));
    return this.runner.commitAs(by.actor, (context) => {
      const now = context.read(BulkAction, id);
      const isStillNext = now?.next === next && now.groups?.[next]?.[0] === groups![next]?.[0];
      return isStillNext ? takeStep(context, id, reasons).action.next : next;
    });
  }
}
