import { Injectable } from '@nestjs/common';
import pMap from 'p-map';
import { Cart } from '#libs/domain/cart/cart.js';
import { nextStep } from '#libs/domain/collecting/next-step.js';
import { streamId } from '#libs/domain/decision-context.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { mayNeedStripe } from '#libs/domain/reactions/reactions.js';
import { SECOND } from '#libs/domain/time.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { checksDueBy } from '#libs/payments/check-times.js';
import { StripeUnavailable } from '#libs/payments/errors.js';
import { everyPage } from '#projections/paging.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { StripeCalls } from './stripe-calls.js';
import { StripeConnection } from './stripe-connection.js';
import { StripePolling } from './stripe-polling.js';

const ROUND_MS = 10 * SECOND;
const RETRY_MS = 60 * SECOND;

/** This many unanswered calls in a row mean that Stripe is down, and the round ends. */
const MAX_FAILURES = 10;

/**
 * Keeps our record of payments and Stripe's the same. When an event calls for something at Stripe, such as a
 * refund, a job does it at once. A periodic round over the unsettled payments catches whatever jobs and webhooks
 * miss.
 */
@Injectable()
export class Reconciler {
  /** The payments that this node could not check while Stripe was away. */
  private missed = { ids: new Set<string>(), retryAt: 0 };

  constructor(
    private readonly stripe: StripeConnection,
    private readonly calls: StripeCalls,
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly polling: StripePolling,
    private readonly clock: Clock,
    background: Background,
  ) {
    if (!stripe.isOn) return;
    background.react<{ paymentId: string }>({
      name: 'stripe',
      concurrency: 4,
      jobsFor: async (events) =>
        (await this.paymentsPromptedBy(events)).map((key) => ({ key, payload: { paymentId: key } })),
      run: ({ paymentId }, { attempt }) => calls.advance(paymentId, { isRetry: attempt > 1 }),
    });
    background.repeat('payment reconciler', ROUND_MS, this.checkPayments);
  }

  private async paymentsPromptedBy(events: StoredEvent[]) {
    const cartIds = events.filter(mayNeedStripe).flatMap(({ stream }) => streamId(Cart, stream) ?? []);
    if (!cartIds.length) return [];
    return this.runner.read((context) =>
      [...new Set(cartIds)]
        .flatMap((id) => context.read(Cart, id).payments)
        .filter(
          (payment) =>
            !['none', 'watch'].includes(nextStep(context, payment)) ||
            payment.refunds.some(({ status }) => status === 'requested'),
        )
        .map(({ id }) => id),
    );
  }

  /** Each round checks what has fallen due since the last, whichever node made that. */
  private readonly checkPayments: PeriodicTask = async ({ thorough, stopping }) => {
    const now = this.clock.now();
    const lastRoundAt = (await this.polling.takeTurn('payment checks', now, ROUND_MS)) ?? now;
    const retries = now >= this.missed.retryAt && this.missed.ids.size > 0;
    if (lastRoundAt === now && !thorough && !retries) return;
    const isDue = ({ id, createdAt, refunds }: Payment) => {
      const since = refunds.at(-1)?.requestedAt ?? createdAt;
      return (
        thorough ||
        (retries && this.missed.ids.has(id)) ||
        checksDueBy(now - since) > checksDueBy(lastRoundAt - since)
      );
    };

    const missed = retries ? new Set<string>() : this.missed.ids;
    let failure: unknown;
    let failuresInARow = 0;
    const check = async ({ id }: Payment) => {
      if (stopping() || failuresInARow >= MAX_FAILURES) return void missed.add(id);
      await this.calls.advance(id, { isRetry: true }).then(
        () => (failuresInARow = 0),
        (error: unknown) => {
          failure = error;
          if (!(error instanceof StripeUnavailable)) return;
          failuresInARow++;
          missed.add(id);
        },
      );
    };

    for await (const items of everyPage(1_000, (page) => this.finder.unsettledPayments(page))) {
      // Few at a time, to leave Stripe's rate limit to customers who are checking out.
      await pMap(items.filter(isDue), check, { concurrency: 2 });
    }
    if (retries) this.missed = { ids: missed, retryAt: now + RETRY_MS };
    if (failure) throw failure as Error;
  };
}
