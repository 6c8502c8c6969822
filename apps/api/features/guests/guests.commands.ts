import { readBooking, readPayment } from '#libs/domain/cart/cart.js';
import { openToLink } from '#libs/domain/collecting/card-attempts.js';
import {
  type OnlineCheck,
  paymentInFlight,
  type PaymentToCollect,
} from '#libs/domain/collecting/checkout.js';
import { nextStep } from '#libs/domain/collecting/next-step.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { ownPayment, stateOf } from '#libs/domain/guest/own-payments.js';
import { dropRenewal } from '#libs/domain/guest/renewal.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { isInFlight, type Payment } from '#libs/domain/payment/payment.js';
import type { Answering } from '#libs/domain/questions/answers.js';
import { Refusal } from '#libs/domain/refusal.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Collector } from '../checkout/index.js';
import { CartLocks, type PaymentAsk, StripeCalls, StripeConnection } from '../payments/index.js';
import type { Guest } from './guest-gate.js';
import type { GuestPaymentState, GuestTestCard, NamedPayment } from './guests.schemas.js';

interface Tools extends Pick<Answering, 'encrypt'> {
  readonly check: OnlineCheck;
}

interface Asking extends Guest {
  readonly decide: (context: DecisionContext, tools: Tools) => PaymentToCollect;
  readonly hasAnswers?: boolean;
  /** Whose open payment is withdrawn if it is in the way. Absent for a checkout, which goes on with its own. */
  readonly replaces?: 'booking' | 'renewal';
}

/** Any of a guest's decisions that may end in a payment. */
@Command()
export class AskGuestToPay {
  constructor(
    private readonly collector: Collector,
    private readonly locks: CartLocks,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly stripe: StripeConnection,
  ) {}

  async execute({ request, bookingId, decide, hasAnswers, replaces }: Asking): Promise<PaymentAsk> {
    const { customerId, renewalIds } = await this.runner.read((context) => readBooking(context, bookingId));
    const encrypt = hasAnswers ? await this.vault.encrypter(customerId) : undefined;
    const ask = () =>
      this.collector.ask(request, (context) => {
        // A handover has ended the link, and the answers would be under the former customer's key.
        if (readBooking(context, bookingId).customerId !== customerId)
          throw new Refusal('not_found', 'This link no longer works.');
        const asked = decide(context, { check: this.stripe.check, encrypt });
        if (asked.payment) openToLink(context, asked.payment);
        return asked;
      });
    if (!replaces) return this.locks.retryAfterStripeCheck(cartIdOf(bookingId), ask);
    const earlier = replaces === 'booking' ? bookingId : renewalIds?.at(-1);
    return earlier ? this.collector.retryAfterVoiding(earlier, ask) : ask();
  }
}

/**
 * Asks Stripe, because a guest can be back from their bank before the webhook has come. It starts no payment. In a
 * sandbox it can try a test card first.
 */
@Command()
export class CheckGuestPayment {
  constructor(
    private readonly runner: CommandRunner,
    private readonly calls: StripeCalls,
    private readonly stripe: StripeConnection,
  ) {}

  async execute(asked: Guest & NamedPayment & Partial<GuestTestCard>): Promise<GuestPaymentState> {
    const { request, bookingId, paymentIntentId, card } = asked;
    // It keeps no receipt, because a repeat must say how things stand now.
    const known = await this.runner.commit({ ...request, idempotency: undefined }, (context) => {
      const payment = ownPayment(context, bookingId, paymentIntentId);
      if (stateOf(payment) === 'open') openToLink(context, payment);
      return payment;
    });
    const isOpen = stateOf(known) === 'open';
    if (isOpen && card) await this.stripe.payWithTestCard(paymentIntentId, card);
    const intent = isOpen ? await this.refresh(known) : undefined;
    const payment = await this.runner.read((context) => readPayment(context, known.id));
    const state = stateOf(payment);
    return {
      state,
      due: { amount: payment.amount, currency: payment.currency },
      clientSecret: (state === 'open' && intent?.clientSecret) || null,
      declined: Boolean(intent?.declineCode),
    };
  }

  /** One whose last attempt has failed, or that is no longer owed, is withdrawn now and not when its job runs. */
  private async refresh(payment: Payment) {
    const intent = await this.calls.refresh(payment);
    const step = await this.runner.read((context) => nextStep(context, readPayment(context, payment.id)));
    if (step === 'withdraw') await this.calls.withdraw(payment);
    return intent;
  }
}

/** Withdraws a payment that has not been made, and with it the move or the renewal that waits for it. */
@Command()
export class AbandonGuestPayment {
  constructor(
    private readonly runner: CommandRunner,
    private readonly calls: StripeCalls,
  ) {}

  async execute({ request, bookingId, paymentIntentId }: Guest & NamedPayment) {
    const payment = await this.runner.read((context) => ownPayment(context, bookingId, paymentIntentId));
    if (stateOf(payment) === 'open') await this.calls.withdraw(payment);
    await this.runner.commit(request, (context) => {
      const after = readPayment(context, payment.id);
      if (isInFlight(after)) throw paymentInFlight();
      if (after.status === 'received') throw new Refusal('nothing_due', 'It has been paid already.');
      dropRenewal(context, bookingId, after);
    });
  }
}
