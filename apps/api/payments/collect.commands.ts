import { Injectable } from '@nestjs/common';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { approveBooking } from '#libs/domain/booking/actions.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import type { Decision } from '#libs/domain/ledger.js';
import { type Ask, askForBalance, checkOut, paymentInFlightFor } from '#libs/domain/payment/checkout.js';
import { takeCash } from '#libs/domain/payment/receive.js';
import { Refusal } from '#libs/domain/refusal.js';
import { StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import type { Intent } from '#libs/payments/facts.js';
import { Vault } from '#libs/privacy/vault.js';
import { type BookingView, currentView, reveal } from '../bookings/booking-view.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { CartLocks } from './cart-locks.js';
import type { CashTaken, PaymentAsk } from './payments.schemas.js';
import { StripeCalls } from './stripe-calls.js';
import { notChargeable, StripeConnection } from './stripe-connection.js';

const MAX_ASKS = 3;
const AMOUNT_REFUSALS = ['amount_too_small', 'amount_too_large'];

/** The steps that checkout, balances and cash share. */
@Injectable()
export class Collector {
  constructor(
    private readonly decider: Decider,
    private readonly calls: StripeCalls,
    private readonly stripe: StripeConnection,
  ) {}

  /** Records the request, gets its intent, and answers. If that intent turns out to be over, it asks anew. */
  async ask(call: Call, decide: Decision<Ask>, asksLeft = MAX_ASKS): Promise<PaymentAsk> {
    const { payment, currency = payment?.currency }: Ask = (await this.decider.prepare(call, decide)) ?? {};
    let intent: Intent | undefined;
    if (payment) {
      intent = await this.calls.open(payment).catch((error: unknown) => {
        throw error instanceof StripeRefused && AMOUNT_REFUSALS.includes(error.code)
          ? notChargeable(payment, error.message)
          : error;
      });
      if (!intent || intent.status === 'canceled' || intent.status === 'succeeded') {
        if (!asksLeft) throw new StripeUnavailable('The payment keeps changing at Stripe');
        return this.ask(call, decide, asksLeft - 1);
      }
    }

    // The receipt holds no secret. A repeat fetches it again.
    const { paymentIntentId, due } = await this.decider.commit(call, () => ({
      paymentIntentId: intent?.id ?? null,
      due: currency ? { amount: payment?.amount ?? 0, currency } : null,
    }));
    if (paymentIntentId && paymentIntentId !== intent?.id)
      intent = await this.stripe.gateway.retrieveIntent(paymentIntentId);
    return { paymentIntentId, clientSecret: (paymentIntentId && intent?.clientSecret) ?? null, due };
  }

  /** Tries a command, and if an online request is in its way, voids that if it can and tries once more. */
  async voidingOnline<Result>(bookingId: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'payment_in_flight') throw error;
      const online = await this.decider.read((ledger) => paymentInFlightFor(ledger, bookingId));
      if (online) await this.calls.withdraw(online);
      return attempt();
    }
  }
}

export class CheckOut extends Command<PaymentAsk> {
  constructor(
    readonly call: Call,
    readonly cartId: string,
    readonly acceptTerms?: boolean,
  ) {
    super();
  }
}

@CommandHandler(CheckOut)
export class CheckOutHandler {
  constructor(
    private readonly collector: Collector,
    private readonly locks: CartLocks,
    private readonly stripe: StripeConnection,
  ) {}

  execute({ call, cartId, acceptTerms }: CheckOut) {
    const options = { acceptTerms, check: this.stripe.check };
    return this.locks.healing(cartId, () =>
      this.collector.ask(call, (ledger) => checkOut(ledger, call.caller, cartId, options)),
    );
  }
}

export class PayBalance extends Command<PaymentAsk> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly expectedAmount?: number,
  ) {
    super();
  }
}

@CommandHandler(PayBalance)
export class PayBalanceHandler {
  constructor(
    private readonly collector: Collector,
    private readonly stripe: StripeConnection,
  ) {}

  execute({ call, id, expectedAmount }: PayBalance) {
    const options = { expectedAmount, check: this.stripe.check };
    return this.collector.voidingOnline(id, () =>
      this.collector.ask(call, (ledger) => askForBalance(ledger, call.caller, id, options)),
    );
  }
}

export class TakeCash extends Command<BookingView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly cash: CashTaken,
  ) {
    super();
  }
}

@CommandHandler(TakeCash)
export class TakeCashHandler {
  constructor(
    private readonly collector: Collector,
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id, cash }: TakeCash) {
    const commit = () =>
      this.decider.commit(call, (ledger) =>
        currentView(ledger, takeCash(ledger, call.caller, id, cash), call.caller),
      );
    return reveal(this.vault, await this.collector.voidingOnline(id, commit));
  }
}

export class Approve extends Command<BookingView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(Approve)
export class ApproveHandler {
  constructor(
    private readonly calls: StripeCalls,
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id }: Approve) {
    const authorised = await this.decider.prepare(call, (ledger) => {
      const { status } = approveBooking(ledger, call.caller, id, {});
      return status === 'pending_approval' ? paymentInFlightFor(ledger, id) : undefined;
    });
    // The approval stands either way. If Stripe is away, a job captures later.
    if (authorised) await this.calls.advance(authorised.id).catch(unlessUnavailable);
    const view = await this.decider.commit(call, (ledger) =>
      currentView(ledger, readBooking(ledger, id), call.caller),
    );
    return reveal(this.vault, view);
  }
}

function unlessUnavailable(error: unknown) {
  if (!(error instanceof StripeUnavailable)) throw error;
}
