import { Injectable } from '@nestjs/common';
import { Cart, lockOf, readPayment } from '#libs/domain/cart/cart.js';
import { checkoutToAbandon } from '#libs/domain/collecting/abandon.js';
import { paymentInFlight } from '#libs/domain/collecting/checkout.js';
import { isStale } from '#libs/domain/collecting/next-step.js';
import { isInFlight } from '#libs/domain/payment/payment.js';
import { Refusal, type RefusalCode } from '#libs/domain/refusal.js';
import { StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { StripeCalls } from './stripe-calls.js';

/** A customer can be back from paying before the webhook has come. */
const CHECKOUT_OBSTACLES = new Set<RefusalCode>(['cart_locked', 'payment_required', 'hold_expired']);

/**
 * A cart is locked while its checkout may still be paid. It is unlocked only when Stripe says that the money has
 * come, or never will.
 */
@Injectable()
export class CartLocks {
  constructor(
    private readonly runner: CommandRunner,
    private readonly calls: StripeCalls,
  ) {}

  /** Tries a command, and if a checkout may be in its way, asks Stripe about that and tries once more. */
  async retryAfterStripeCheck<Result>(cartId: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal) || !CHECKOUT_OBSTACLES.has(error.code)) throw error;
      await this.checkWithStripe(cartId, error.code).catch((failure: unknown) => {
        // The customer may well have paid, so "pay first" could be untrue.
        if (failure instanceof StripeUnavailable && error.code === 'payment_required') throw failure;
        // If Stripe cannot say, the lock stays.
        throw failure instanceof StripeUnavailable || failure instanceof StripeRefused ? error : failure;
      });
      return attempt();
    }
  }

  private async checkWithStripe(cartId: string, obstacle: RefusalCode) {
    const { lock, stale } = await this.runner.read((context) => {
      const lock = lockOf(context.read(Cart, cartId));
      return { lock, stale: lock && isStale(context, lock) };
    });
    // A lapsed hold's intent stays payable, because late money may still confirm it.
    if (lock && stale && obstacle !== 'hold_expired') await this.calls.withdraw(lock);
    else if (lock?.intentId) await this.calls.refresh(lock);
  }

  async abandon(request: RequestContext, cartId: string) {
    const lock = await this.runner.prepare(request, (context) =>
      checkoutToAbandon(context, request.caller, cartId),
    );
    if (!lock) return;
    await this.calls.withdraw(lock);
    if (await this.runner.read((context) => isInFlight(readPayment(context, lock.id))))
      throw paymentInFlight();
  }
}
