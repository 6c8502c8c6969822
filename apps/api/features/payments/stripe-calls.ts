import { Injectable } from '@nestjs/common';
import { cartOf, readPayment } from '#libs/domain/cart/cart.js';
import { nextStep } from '#libs/domain/collecting/next-step.js';
import { noteSpentKey, openPayment, voidUnopened } from '#libs/domain/collecting/stripe-facts.js';
import { referenceOf } from '#libs/domain/ids.js';
import type { Payment, Refund } from '#libs/domain/payment/payment.js';
import { failRefund } from '#libs/domain/refunding/refund-facts.js';
import { HOUR } from '#libs/domain/time.js';
import { StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import type { Intent } from '#libs/payments/facts.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { StripeConnection } from './stripe-connection.js';
import { PAYMENT_KEY, REFUND_KEY, STRIPE_ACTOR, StripeReports } from './stripe-reports.js';

/** Stripe may forget an idempotency key after a day. */
const KEY_TRUSTED_MS = 12 * HOUR;

/** No money is on its way, and Stripe allows a cancel. */
const isIdle = ({ status }: Intent) => status.startsWith('requires_');

const ifRefused = (error: unknown) => {
  if (error instanceof StripeRefused) return undefined;
  throw error;
};

/**
 * Carries out at Stripe what the log intends, and records the result. The idempotency keys come
 * from the log too, so after a crash at any point any node can simply do it again.
 */
@Injectable()
export class StripeCalls {
  constructor(
    private readonly stripe: StripeConnection,
    private readonly reports: StripeReports,
    private readonly runner: CommandRunner,
  ) {}

  /** Does whatever a payment now calls for. `isRetry` says that an earlier try may have reached Stripe. */
  async advance(paymentId: string, { isRetry = false } = {}) {
    const { payment, step, now } = await this.runner.read((context) => {
      const payment = readPayment(context, paymentId);
      return { payment, step: nextStep(context, payment), now: context.now };
    });
    if (step === 'watch') await this.refresh(payment);
    if (step === 'withdraw') await this.withdraw(payment);
    if (step === 'capture') await this.capture(payment);
    if (step === 'charge') await this.charge(payment);
    await this.refund(payment, now, isRetry);
  }

  /** The payment's intent, made if need be. Its secret must not be given out unless this returns it. */
  async open(payment: Payment): Promise<Intent | undefined> {
    if (payment.intentId) return this.refresh(payment);
    const intent = await this.create(payment).catch(async (error: unknown) => {
      if (error instanceof StripeRefused) await this.reports.recordRefusal(payment.id, error);
      throw error;
    });
    const opened = await this.runner.commitAs(STRIPE_ACTOR, (context) =>
      openPayment(context, payment.id, intent.id),
    );
    return opened.intentId === intent.id ? intent : undefined;
  }

  async refresh({ id, intentId }: Payment) {
    return this.reports.recordIntent(id, await this.stripe.gateway.retrieveIntent(intentId!));
  }

  /** Voids a payment if it can be proven that no money will come of it. Otherwise it stays in flight. */
  async withdraw({ id }: Payment) {
    const payment = await this.runner.commitAs(STRIPE_ACTOR, (context) => {
      voidUnopened(context, id);
      return readPayment(context, id);
    });
    if (payment.intentId)
      await this.cancelIfIdle(payment, await this.stripe.gateway.retrieveIntent(payment.intentId));
  }

  private async cancelIfIdle({ id }: Payment, intent: Intent) {
    const cancelled = isIdle(intent)
      ? await this.stripe.gateway.cancelIntent(intent.id).catch(ifRefused)
      : undefined;
    await this.reports.recordIntent(id, cancelled ?? intent);
  }

  private async create(payment: Payment) {
    const { id, amount, currency, shares, manualCapture, saveMethod, noSlowMethods, chargeTo } = payment;
    const metadata = await this.reports.metadataFor(id);
    const { gateway } = this.stripe;
    const customerId = saveMethod
      ? await this.keyed(payment, 'customer', (key) => gateway.createCustomer({ key, metadata }))
      : chargeTo?.stripeCustomerId;
    const description = `Booking ${referenceOf(shares[0]!.bookingId)}${shares[1] ? ` and ${shares.length - 1} more` : ''}`;
    return this.keyed(payment, 'create', (key) =>
      gateway.createIntent({
        key,
        amount,
        currency,
        metadata,
        description,
        manualCapture,
        saveMethod,
        noSlowMethods,
        customerId,
      }),
    );
  }

  private async capture(payment: Payment) {
    const { gateway } = this.stripe;
    const intentId = payment.intentId!;
    const intent = await this.keyed(payment, 'capture', (key) =>
      gateway.captureIntent(intentId, { key }),
    ).catch(ifRefused);
    await this.cancelIfIdle(payment, intent ?? (await gateway.retrieveIntent(intentId)));
  }

  /** Each try at a balance is a payment of its own, so one that is declined or refused is cancelled. */
  private async charge(payment: Payment) {
    const intent = await this.open(payment).catch(ifRefused);
    if (!intent) return;
    const untried =
      intent.status === 'requires_payment_method' &&
      !intent.declineCode &&
      !payment.refusal &&
      !payment.decline;
    await this.cancelIfIdle(payment, (untried && (await this.chargeSavedMethod(payment, intent))) || intent);
  }

  /** The outcome is recorded before the intent is cancelled, because cancelling wipes Stripe's reason. */
  private async chargeSavedMethod(payment: Payment, { id: intentId }: Intent) {
    const { gateway } = this.stripe;
    const saved = payment.chargeTo!.paymentMethodId;
    const deposit = await this.runner.read((context) =>
      cartOf(context, payment.id).payments.find(({ savedMethod }) => savedMethod?.paymentMethodId === saved),
    );
    const paymentMethodId = (await gateway.generatedDebitOf(deposit!.intentId!)) ?? saved;
    try {
      const confirm = (key: string) => gateway.chargeSavedMethod(intentId, { key, paymentMethodId });
      return await this.reports.recordIntent(payment.id, await this.keyed(payment, 'charge', confirm));
    } catch (error) {
      if (!(error instanceof StripeRefused)) throw error;
      await this.reports.recordRefusal(payment.id, error);
      return undefined;
    }
  }

  /**
   * Sends the refunds that are due. Normally the idempotency key prevents a double refund. On a retry, or if
   * that key has been replaced or Stripe may have forgotten it, this first lists Stripe's refunds, because a call
   * that seemed to fail may have worked.
   */
  private async refund(payment: Payment, now: number, isRetry: boolean) {
    const mustLook = payment.refunds.some(
      ({ status, attempt, requestedAt }) =>
        status === 'pending' ||
        (status === 'requested' && (isRetry || attempt > 0 || now - requestedAt >= KEY_TRUSTED_MS)),
    );
    const atStripe = mustLook ? await this.stripe.gateway.listRefunds(payment.intentId!) : [];
    for (const refund of atStripe) await this.reports.recordRefund(payment.id, refund);
    const sent = new Set(atStripe.map(({ metadata }) => metadata[REFUND_KEY]));
    for (const refund of payment.refunds) {
      if (refund.status === 'requested' && !sent.has(refund.id)) await this.sendRefund(payment, refund);
    }
  }

  private async sendRefund(payment: Payment, refund: Refund) {
    const { id, intentId, currency } = payment;
    const request = {
      intentId: intentId!,
      amount: refund.amount,
      currency,
      metadata: { [PAYMENT_KEY]: id, [REFUND_KEY]: refund.id },
    };
    try {
      const send = (key: string) => this.stripe.gateway.createRefund({ key, ...request });
      await this.reports.recordRefund(id, await this.keyed(payment, 'refund', send, refund));
    } catch (error) {
      if (!(error instanceof StripeRefused)) throw error;
      await this.runner.commitAs(STRIPE_ACTOR, (context) =>
        failRefund(context, id, refund.id, error.code, 'requested'),
      );
    }
  }

  /**
   * Calls Stripe under an idempotency key made from the log. Every retry uses the same key, unless Stripe has
   * stored a 500 under it, which it would replay for a day. Only then is the attempt number in the key raised.
   */
  private async keyed<Result>(
    payment: Payment,
    verb: string,
    call: (key: string) => Promise<Result>,
    refund?: Refund,
  ) {
    const { id, attempt } = refund ?? payment;
    try {
      return await call(`holdfast:${id}:${verb}:${attempt}`);
    } catch (error) {
      if (error instanceof StripeUnavailable && error.keyIsSpent) {
        await this.runner.commitAs(STRIPE_ACTOR, (context) =>
          noteSpentKey(context, payment.id, attempt, refund?.id),
        );
      }
      throw error;
    }
  }
}
