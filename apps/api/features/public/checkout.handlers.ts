import { z } from 'zod';
import { lockOf } from '#libs/domain/cart/cart.js';
import { isSameAddress } from '#libs/domain/customer/email.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { Refusal, signInRequired } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { checkOutAs, isCheckedOut, type Order, paymentUnderWay } from '#libs/domain/visitors/buying.js';
import { anonymousOwner, type Owner } from '#libs/domain/visitors/cart-owner.js';
import { ownCart } from '#libs/domain/visitors/visitor.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { TooMany } from '../../platform/http/problems.js';
import { Collector } from '../checkout/index.js';
import { MailTransport } from '../mail/index.js';
import { CartLocks, StripeCalls, StripeConnection } from '../payments/index.js';
import { cartView, PublicCart } from './cart-view.js';
import type { InLocale, PublicCheckout, TestPayment, TypedDetails } from './public.schemas.js';
import { SiteCustomers } from './site-customers.js';
import type { SiteVisitor, WithVisitor } from './visitor-gate.js';
import { LIMITS, VisitorLimits } from './visitor-limits.js';

/** These commands do nothing twice, and a repeat must say how things stand now. So they keep no receipt. */
const withoutReceipt = (visitor: SiteVisitor): SiteVisitor => ({
  ...visitor,
  request: { ...visitor.request, idempotency: undefined },
});

/** Call it once the cart's token has been checked. */
async function admitRedoing(limits: VisitorLimits, { origin, cart }: SiteVisitor) {
  const wait = await limits.count(LIMITS.checkoutsRedone(origin, cart!.id));
  if (wait) throw new TooMany('The checkout was repeated or given up too often. Try again later.', wait);
}

/** The limits that a checkout counts towards, if it can cause mail to an address that was only typed, at no cost. */
function mailLimits(context: DecisionContext, payment: Payment | undefined, origin: string, email: string) {
  if (!payment || settingsOf(context).abandonedCartMail) return LIMITS.unpaidBookings(origin, email);
  return payment.manualCapture || !payment.noSlowMethods ? LIMITS.checkoutsMailedEarly(origin, email) : [];
}

export const CheckedOutCart = PublicCart.extend({
  clientSecret: z.string().nullable().describe('For Stripe.js. Null if there is nothing to pay now.'),
});

@Command()
export class CheckOutVisitor {
  constructor(
    private readonly runner: CommandRunner,
    private readonly customers: SiteCustomers,
    private readonly vault: Vault,
    private readonly collector: Collector,
    private readonly stripe: StripeConnection,
    private readonly mail: MailTransport,
    private readonly limits: VisitorLimits,
  ) {}

  async execute(command: WithVisitor<InLocale & { order: PublicCheckout }>) {
    const visitor = withoutReceipt(command.visitor);
    const { customer, ...asked } = command.order;
    const order = { ...asked, check: this.stripe.check };
    const owner = await this.ownerFor(visitor, customer, order);
    if (owner) {
      const encrypt = order.answers && (await this.vault.encrypter(owner.customerId));
      await this.runner.commit(visitor.request, (context) =>
        checkOutAs(context, visitor, owner, { ...order, encrypt }),
      );
    } else await admitRedoing(this.limits, visitor);
    const { clientSecret } = await this.collector.ask(visitor.request, (context) =>
      paymentUnderWay(context, visitor, order),
    );
    return {
      ...(await this.runner.read((context) => cartView(context, visitor, command.locale))),
      clientSecret,
    };
  }

  /**
   * Undefined if the cart has been checked out already. The checkout is first rehearsed with no customer, so one
   * that will be refused stores nothing personal, and its refusal cannot depend on the address.
   */
  private async ownerFor(
    visitor: SiteVisitor,
    details: TypedDetails,
    order: Order,
  ): Promise<Owner | undefined> {
    const { request, origin } = visitor;
    const proven = isSameAddress(visitor.proven?.email, details.email) ? visitor.proven : undefined;
    const how = proven ? 'signed_in' : 'typed';
    const mailCounts = await this.runner.read((context) => {
      const cart = ownCart(context, visitor);
      if (isCheckedOut(cart)) return undefined;
      const customerId = proven?.customers[0]?.id ?? anonymousOwner(cart.visit.tokenHash).customerId;
      const { payment } = checkOutAs(context, visitor, { customerId, how }, order);
      return mailLimits(context, payment, origin, details.email);
    });
    if (!mailCounts) return undefined;
    if (proven) return { how, customerId: await this.customers.forProven(request, proven, details) };

    if (mailCounts.length && this.mail.name !== 'none' && (await this.limits.count(mailCounts)))
      throw signInRequired();
    return { how, customerId: await this.customers.forTyped(request, details) };
  }
}

@Command()
export class AbandonOwnCheckout {
  constructor(
    private readonly runner: CommandRunner,
    private readonly locks: CartLocks,
    private readonly limits: VisitorLimits,
  ) {}

  async execute(command: WithVisitor<InLocale>): Promise<PublicCart> {
    const visitor = withoutReceipt(command.visitor);
    const cart = await this.runner.read((context) => ownCart(context, visitor));
    if (lockOf(cart)) {
      await admitRedoing(this.limits, visitor);
      await this.locks.abandon(visitor.request, cart.id);
    }
    return this.runner.read((context) => cartView(context, visitor, command.locale));
  }
}

/** For a visitor who is back from paying before the webhook has come, or where none comes. */
@Command()
export class RefreshOwnPayment {
  constructor(
    private readonly runner: CommandRunner,
    private readonly calls: StripeCalls,
    private readonly limits: VisitorLimits,
  ) {}

  /** Past its limit, it answers with what is known without asking. */
  async execute({ visitor, locale }: WithVisitor<InLocale>): Promise<PublicCart> {
    const cart = await this.runner.read((context) => ownCart(context, visitor));
    const lock = lockOf(cart);
    if (lock?.intentId && !(await this.limits.count(LIMITS.paymentChecks(visitor.origin, cart.id))))
      await this.calls.refresh(lock);
    return this.runner.read((context) => cartView(context, visitor, locale));
  }
}

export const TestPaymentOutcome = PublicCart.extend({ declined: z.boolean() });

@Command()
export class PayWithTestCard {
  constructor(
    private readonly runner: CommandRunner,
    private readonly stripe: StripeConnection,
    private readonly calls: StripeCalls,
  ) {}

  async execute({ visitor, card, locale }: WithVisitor<InLocale & TestPayment>) {
    const lock = await this.runner.read((context) => lockOf(ownCart(context, visitor)));
    if (!lock?.intentId)
      throw new Refusal('nothing_due', 'The cart has no payment to make. Check it out first.');
    const declined = !(await this.stripe.payWithTestCard(lock.intentId, card));
    // After too many declines, this cancels the intent before the cart is shown.
    await this.calls.advance(lock.id);
    return { ...(await this.runner.read((context) => cartView(context, visitor, locale))), declined };
  }
}
