import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Refusal } from '#libs/domain/refusal.js';
import { advanceClock, clockOffset } from '#libs/domain/test-clock.js';
import { iso } from '#libs/domain/time.js';
import { ApiError } from '#libs/stripe-stand-in/api-error.js';
import type { StripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import { Address } from '../../platform/core/address.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { CONFIG } from '../../platform/installation/config.js';
import { StripeConnection } from '../payments/index.js';

const FOLLOW_CLOCK_MS = 200;

export interface SandboxOptions {
  /** The demo starts its clock in the past, and plays its history up to today. */
  readonly clockStartsBehindMs?: number;
}

@Injectable()
export class Sandbox implements OnModuleInit {
  constructor(
    private readonly clock: Clock,
    private readonly runner: CommandRunner,
    private readonly background: Background,
    private readonly stripe: StripeConnection,
    @Inject(CONFIG) private readonly options: SandboxOptions,
    address: Address,
  ) {
    clock.offsetMs = -(options.clockStartsBehindMs ?? 0);
    // The offset is in the log, so it survives a restart and other nodes follow it.
    background.onEveryNode('sandbox clock', FOLLOW_CLOCK_MS, () => this.followClock());
    void address.origin.then((origin) => stripe.standIn?.deliverTo(`${origin}/v1/webhooks/stripe`));
  }

  onModuleInit() {
    return this.followClock();
  }

  async time() {
    await this.followClock();
    return { now: iso(this.clock.now()), offsetSeconds: this.clock.offsetMs / 1_000 };
  }

  async advance(request: RequestContext, seconds: number) {
    await this.stripe.standIn?.webhooksSettled();
    await this.runner.commit(request, (context) => advanceClock(context, seconds));
    await this.followClock();
    await this.background.settle(seconds);
    return this.time();
  }

  /** Plays the customer or the bank, and answers once the service has heard of it. */
  async atStripe(
    act: (standIn: StripeStandIn) => { id: string; status: string; last_payment_error?: unknown },
  ) {
    const { standIn } = this.stripe;
    if (!standIn) throw new Refusal('not_found', 'STRIPE_API_URL has replaced the built-in stand-in.');
    try {
      const { id, status, last_payment_error } = act(standIn);
      await Promise.all([standIn.webhooksSettled(), standIn.saved()]);
      return { paymentIntentId: id, status, declined: Boolean(last_payment_error) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      throw new Refusal(error.answer.status === 404 ? 'not_found' : 'invalid_transition', error.message);
    }
  }

  private async followClock() {
    const offsetMs = (await this.runner.read(clockOffset)) - (this.options.clockStartsBehindMs ?? 0);
    this.clock.offsetMs = Math.max(this.clock.offsetMs, offsetMs);
  }
}
