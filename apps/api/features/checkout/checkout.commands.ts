import { Injectable } from '@nestjs/common';
import {
  askForBalance,
  checkOut,
  paymentInFlightFor,
  type PaymentToCollect,
} from '#libs/domain/collecting/checkout.js';
import { payForMove, previewPaidMove } from '#libs/domain/collecting/paid-move.js';
import { takeCash } from '#libs/domain/collecting/receive.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { Refusal } from '#libs/domain/refusal.js';
import { explainingRefusal } from '#libs/domain/selling/explain-refusal.js';
import { StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import type { Intent } from '#libs/payments/facts.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { type BookingView, checkIfMatch, currentView, type PayMove, reveal } from '../bookings/index.js';
import {
  CartLocks,
  type CashTaken,
  notChargeable,
  type PaymentAsk,
  StripeCalls,
  StripeConnection,
} from '../payments/index.js';

const MAX_ASKS = 3;
const AMOUNT_REFUSALS = ['amount_too_small', 'amount_too_large'];

/** The steps that checkout, balances and cash share. */
@Injectable()
export class Collector {
  constructor(
    private readonly runner: CommandRunner,
    private readonly calls: StripeCalls,
    private readonly stripe: StripeConnection,
  ) {}

  /** Records the request, gets its intent, and answers. If that intent turns out to be over, it asks anew. */
  async ask(
    request: RequestContext,
    decide: Decision<PaymentToCollect>,
    asksLeft = MAX_ASKS,
  ): Promise<PaymentAsk> {
    const { payment, currency = payment?.currency }: PaymentToCollect =
      (await this.runner.prepare(request, decide)) ?? {};
    let intent: Intent | undefined;
    if (payment) {
      intent = await this.calls.open(payment).catch((error: unknown) => {
        throw error instanceof StripeRefused && AMOUNT_REFUSALS.includes(error.code)
          ? notChargeable(payment, error.message)
          : error;
      });
      if (!intent || intent.status === 'canceled' || intent.status === 'succeeded') {
        if (!asksLeft) throw new StripeUnavailable('The payment keeps changing at Stripe');
        return this.ask(request, decide, asksLeft - 1);
      }
    }

    // The receipt holds no secret. A repeat fetches it again.
    const { paymentIntentId, due } = await this.runner.commit(request, () => ({
      paymentIntentId: intent?.id ?? null,
      due: currency ? { amount: payment?.amount ?? 0, currency } : null,
    }));
    if (paymentIntentId && paymentIntentId !== intent?.id)
      intent = await this.stripe.gateway.retrieveIntent(paymentIntentId);
    return { paymentIntentId, clientSecret: (paymentIntentId && intent?.clientSecret) ?? null, due };
  }

  /** What `ask` would answer, without an intent. */
  async preview(decide: Decision<PaymentAsk['due'] | undefined>): Promise<PaymentAsk> {
    return { paymentIntentId: null, clientSecret: null, due: (await this.runner.read(decide)) ?? null };
  }

  /** Tries a command, and if an online request is in its way, voids that if it can and tries once more. */
  async retryAfterVoiding<Result>(bookingId: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'payment_in_flight') throw error;
      const online = await this.runner.read((context) => paymentInFlightFor(context, bookingId));
      if (online) await this.calls.withdraw(online);
      return attempt();
    }
  }
}

@Command()
export class CheckOut {
  constructor(
    private readonly collector: Collector,
    private readonly locks: CartLocks,
    private readonly stripe: StripeConnection,
  ) {}

  execute({
    request,
    cartId,
    acceptTerms,
  }: WithRequest<{ cartId: string; acceptTerms?: boolean }>): Promise<PaymentAsk> {
    const options = { acceptTerms, check: this.stripe.check };
    return this.locks.retryAfterStripeCheck(cartId, () =>
      this.collector.ask(request, (context) => checkOut(context, request.caller, cartId, options)),
    );
  }
}

@Command()
export class PayBalance {
  constructor(
    private readonly collector: Collector,
    private readonly stripe: StripeConnection,
  ) {}

  execute({
    request,
    id,
    expectedAmount,
  }: WithRequest<{ id: string; expectedAmount?: number }>): Promise<PaymentAsk> {
    const options = { expectedAmount, check: this.stripe.check };
    return this.collector.retryAfterVoiding(id, () =>
      this.collector.ask(request, (context) =>
        explainingRefusal(context, request.caller, id, () =>
          askForBalance(context, request.caller, id, options),
        ),
      ),
    );
  }
}

@Command()
export class PayForMove {
  constructor(
    private readonly collector: Collector,
    private readonly stripe: StripeConnection,
  ) {}

  execute({
    request,
    id,
    move,
    dryRun,
  }: WithRequest<{ id: string; move: PayMove; dryRun?: boolean }>): Promise<PaymentAsk> {
    const options = { ...move, check: this.stripe.check };
    if (dryRun)
      return this.collector.preview((context) => previewPaidMove(context, request.caller, id, options).due);
    return this.collector.retryAfterVoiding(id, () =>
      this.collector.ask(request, (context) => payForMove(context, request.caller, id, options)),
    );
  }
}

@Command()
export class TakeCash {
  constructor(
    private readonly collector: Collector,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id, cash }: WithRequest<{ id: string; cash: CashTaken }>): Promise<BookingView> {
    const commit = () =>
      this.runner.commit(request, (context) => {
        checkIfMatch(context, request, id);
        const { caller } = request;
        const paid = explainingRefusal(context, caller, id, () => takeCash(context, caller, id, cash));
        return currentView(context, paid, caller);
      });
    return reveal(this.vault, await this.collector.retryAfterVoiding(id, commit));
  }
}
