import { bookingIn, cartFor } from '#libs/domain/cart/cart.js';
import { notFound } from '#libs/domain/refusal.js';
import { changeQuantity, removeLine } from '#libs/domain/selling/cart-lines.js';
import { setCartCode } from '#libs/domain/selling/promo-codes.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { revealAll } from '../bookings/index.js';
import { CartLocks } from '../payments/index.js';
import { GuessLimiter } from '../promo-codes/index.js';
import { type CartView, cartView, type LineChange } from './carts.schemas.js';

const revealed = async (vault: Vault, view: CartView) => ({
  ...view,
  bookings: await revealAll(vault, view.bookings),
});

@Query()
export class GetCart {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<CartView> {
    return revealed(this.vault, await this.runner.read((context) => cartView(context, request.caller, id)));
  }
}

/** With no change, it removes the line. */
@Command()
export class ChangeLine {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({
    request,
    cartId,
    bookingId,
    change,
  }: WithRequest<{ cartId: string; bookingId: string; change?: LineChange }>): Promise<CartView> {
    const commit = () =>
      this.runner.commit(request, (context) => {
        if (!bookingIn(cartFor(context, request.caller, cartId), bookingId))
          throw notFound('line', bookingId);
        (change ? changeQuantity : removeLine)(context, request.caller, bookingId, change ?? {});
        return cartView(context, request.caller, cartId);
      });
    return revealed(this.vault, await this.locks.retryAfterStripeCheck(cartId, commit));
  }
}

/** With no code, it takes the cart's off. */
@Command()
export class SetCartCode {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
    private readonly guesses: GuessLimiter,
  ) {}

  async execute({
    request,
    cartId,
    promoCode,
  }: WithRequest<{ cartId: string; promoCode?: string }>): Promise<CartView> {
    await this.guesses.admit(request, { cartId, promoCode }, this.runner);
    const commit = () =>
      this.runner.commit(request, (context) => {
        setCartCode(context, request.caller, cartId, promoCode);
        return cartView(context, request.caller, cartId);
      });
    return revealed(this.vault, await this.locks.retryAfterStripeCheck(cartId, commit));
  }
}

@Command()
export class AbandonCheckout {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<CartView> {
    await this.locks.abandon(request, id);
    return revealed(
      this.vault,
      await this.runner.commit(request, (context) => cartView(context, request.caller, id)),
    );
  }
}
