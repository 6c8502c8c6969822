import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { cartOf, paymentIn } from '#libs/domain/cart/cart.js';
import { noteDispute } from '#libs/domain/payment/dispute-facts.js';
import { noteRefund } from '#libs/domain/payment/refund-facts.js';
import { noteIntent } from '#libs/domain/payment/stripe-facts.js';
import type { Intent, Metadata, Refund, StripeFact } from '#libs/payments/facts.js';
import { Decider } from '../core/decider.js';
import { Finder } from '../core/finder.js';
import { LOG } from '../core/tokens.js';
import { StripeConnection } from './stripe-connection.js';

export const STRIPE_ACTOR = 'system:stripe';

/** The metadata keys that carry our ids at Stripe. */
export const PAYMENT_KEY = 'holdfast_payment';
export const REFUND_KEY = 'holdfast_refund';

const PAYMENT_ID = /^[\dA-Z]{12}-P\d{1,4}$/;

/** Records what Stripe says, whether it came by webhook or we asked. What is not ours is ignored. */
@Injectable()
export class StripeReports {
  constructor(
    private readonly stripe: StripeConnection,
    private readonly decider: Decider,
    private readonly finder: Finder,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  async hear(fact: StripeFact) {
    if (fact.kind === 'unreadable') {
      const paymentId = await this.paymentIdOf(fact.intentId, fact.metadata);
      if (paymentId) throw new Error(`Stripe's event about the payment ${paymentId} cannot be read`);
      return;
    }
    if (fact.kind === 'intent') {
      const paymentId = await this.paymentIdOf(fact.intent.id, fact.intent.metadata);
      if (paymentId) await this.recordIntent(paymentId, fact.intent);
      return;
    }

    const { intentId } = fact.kind === 'refund' ? fact.refund : fact.dispute;
    const payment = await this.finder.paymentOf(intentId);
    if (!payment) return;
    // News of a refund can overtake news of the payment.
    if (payment.status !== 'received')
      await this.recordIntent(payment.id, await this.stripe.gateway.retrieveIntent(intentId));
    if (fact.kind === 'refund') await this.recordRefund(payment.id, fact.refund);
    else await this.decider.commitAs(STRIPE_ACTOR, (ledger) => noteDispute(ledger, payment.id, fact.dispute));
  }

  async recordIntent(paymentId: string, intent: Intent): Promise<Intent> {
    const err = await this.decider.commitAs(
      STRIPE_ACTOR,
      (ledger) => paymentIn(cartOf(ledger, paymentId), paymentId) && noteIntent(ledger, paymentId, intent),
    );
    if (err) this.log.error({ err, paymentId }, 'A payment could not be applied, and is being refunded');
    return intent;
  }

  recordRefund(paymentId: string, refund: Refund) {
    return this.decider.commitAs(STRIPE_ACTOR, (ledger) =>
      noteRefund(ledger, paymentId, refund, refund.metadata[REFUND_KEY]),
    );
  }

  private async paymentIdOf(intentId: string, { [PAYMENT_KEY]: named }: Metadata) {
    return named && PAYMENT_ID.test(named) ? named : (await this.finder.paymentOf(intentId))?.id;
  }
}
