import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { cartOf, paymentIn, readPayment } from '#libs/domain/cart/cart.js';
import {
  isInDoubt,
  noteIntent,
  noteRefusal,
  noteUnknownIntent,
} from '#libs/domain/collecting/stripe-facts.js';
import { cartIdOf } from '#libs/domain/ids.js';
import {
  isSameDispute,
  knownDispute,
  likelyLatest,
  noteDispute,
} from '#libs/domain/refunding/dispute-facts.js';
import { noteRefund } from '#libs/domain/refunding/refund-facts.js';
import type { StripeRefused } from '#libs/payments/errors.js';
import type { Dispute, Intent, Metadata, Refund, StripeFact } from '#libs/payments/facts.js';
import { whileRebuilding } from '#projections/projector/usable-tables.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { LOG } from '../../platform/core/tokens.js';
import { Installation } from './installation.js';
import { StripeConnection } from './stripe-connection.js';

export const STRIPE_ACTOR = 'system:stripe';

/** The metadata keys that carry our ids at Stripe. */
export const PAYMENT_KEY = 'holdfast_payment';
export const REFUND_KEY = 'holdfast_refund';
const INSTALLATION_KEY = 'holdfast_installation';

const PAYMENT_ID = /^[\dA-Z]{12}-P\d{1,4}$/;

/** Records what Stripe says, whether it came by webhook or we asked. What is not ours is ignored. */
@Injectable()
export class StripeReports {
  constructor(
    private readonly stripe: StripeConnection,
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly installation: Installation,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  /** The metadata by which an intent is known for ours when Stripe reports it. */
  async metadataFor(paymentId: string): Promise<Metadata> {
    return {
      [PAYMENT_KEY]: paymentId,
      holdfast_cart: cartIdOf(paymentId),
      [INSTALLATION_KEY]: await this.installation.id(),
    };
  }

  async hear(fact: StripeFact) {
    if (fact.kind === 'unreadable') {
      const paymentId = await this.paymentIdOf(fact.intentId, fact.metadata);
      if (paymentId) throw new Error(`Stripe's event about the payment ${paymentId} cannot be read`);
      return;
    }
    if (fact.kind === 'intent') {
      const paymentId = await this.paymentIdOf(fact.intent.id, fact.intent.metadata);
      if (paymentId) await this.hearIntent(paymentId, fact.intent);
      return;
    }

    const { intentId } = fact.kind === 'refund' ? fact.refund : fact.dispute;
    const payment = await this.paymentOf(intentId);
    if (!payment) return;
    // News of a refund can overtake news of the payment.
    if (payment.status !== 'received')
      await this.recordIntent(payment.id, await this.stripe.gateway.retrieveIntent(intentId));
    if (fact.kind === 'refund') await this.recordRefund(payment.id, fact.refund);
    else await this.hearDispute(payment.id, fact.dispute);
  }

  private async hearIntent(paymentId: string, intent: Intent) {
    const payment = await this.runner.read((context) => paymentIn(cartOf(context, paymentId), paymentId));
    if (payment) {
      const current = isInDoubt(payment, intent)
        ? await this.stripe.gateway.retrieveIntent(intent.id)
        : intent;
      return void (await this.recordIntent(paymentId, current));
    }
    // An intent that names no installation was made by an earlier release, and may well be ours.
    const { [INSTALLATION_KEY]: madeBy } = intent.metadata;
    if (!madeBy || madeBy === (await this.installation.id()))
      await this.runner.commitAs(STRIPE_ACTOR, (context) =>
        noteUnknownIntent(context, cartIdOf(paymentId), intent),
      );
  }

  /** A dispute can go back and forth, so a report that differs from ours may be the older one. Stripe is asked which. */
  private async hearDispute(paymentId: string, report: Dispute): Promise<void> {
    const known = await this.runner.read((context) => knownDispute(readPayment(context, paymentId), report));
    if (isSameDispute(known, report)) return;
    const latest = known
      ? ((await this.stripe.gateway.retrieveDispute(report.id)) ?? likelyLatest(known, report))
      : report;
    const isNoted = await this.runner.commitAs(STRIPE_ACTOR, (context) => {
      if (!isSameDispute(known, knownDispute(readPayment(context, paymentId), report))) return false;
      noteDispute(context, paymentId, latest);
      return true;
    });
    // Another report was recorded meanwhile, and may be newer than what we read.
    if (!isNoted) await this.hearDispute(paymentId, report);
  }

  async recordIntent(paymentId: string, intent: Intent): Promise<Intent> {
    const err = await this.runner.commitAs(STRIPE_ACTOR, (context) => noteIntent(context, paymentId, intent));
    if (err) this.log.error({ err, paymentId }, 'A payment could not be applied, and is being refunded');
    return intent;
  }

  recordRefusal(paymentId: string, err: StripeRefused) {
    this.log.warn({ err, paymentId }, 'Stripe refused a payment');
    return this.runner.commitAs(STRIPE_ACTOR, (context) => noteRefusal(context, paymentId, err));
  }

  recordRefund(paymentId: string, refund: Refund) {
    return this.runner.commitAs(STRIPE_ACTOR, (context) =>
      noteRefund(context, paymentId, refund, refund.metadata[REFUND_KEY]),
    );
  }

  /** While the read model of payments is being rebuilt, Stripe is asked which payment an intent was made for. */
  private paymentOf(intentId: string) {
    return this.finder.paymentOf(intentId).catch(
      whileRebuilding(async (error) => {
        const { [PAYMENT_KEY]: id = '' } = (await this.stripe.gateway.retrieveIntent(intentId)).metadata;
        if (!PAYMENT_ID.test(id)) throw error;
        const payment = await this.runner.read((context) => paymentIn(cartOf(context, id), id));
        return payment?.intentId === intentId ? payment : undefined;
      }),
    );
  }

  private async paymentIdOf(intentId: string, { [PAYMENT_KEY]: named }: Metadata) {
    return named && PAYMENT_ID.test(named) ? named : (await this.finder.paymentOf(intentId))?.id;
  }
}
