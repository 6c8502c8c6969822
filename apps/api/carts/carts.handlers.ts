import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { changeQuantity, removeLine } from '#libs/domain/booking/cart-lines.js';
import { bookingIn, cartFor } from '#libs/domain/cart/cart.js';
import { notFound } from '#libs/domain/refusal.js';
import { Vault } from '#libs/privacy/vault.js';
import { revealAll } from '../bookings/booking-view.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { CartLocks } from '../payments/cart-locks.js';
import { cartView, type CartView } from './carts.schemas.js';

const revealed = async (vault: Vault, view: CartView) => ({
  ...view,
  bookings: await revealAll(vault, view.bookings),
});

export class GetCart extends Query<CartView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetCart)
export class GetCartHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id }: GetCart) {
    return revealed(this.vault, await this.decider.read((ledger) => cartView(ledger, call.caller, id)));
  }
}

export class ChangeLine extends Command<CartView> {
  /** A quantity of 0 removes the line. */
  constructor(
    readonly call: Call,
    readonly cartId: string,
    readonly bookingId: string,
    readonly quantity: number,
  ) {
    super();
  }
}

@CommandHandler(ChangeLine)
export class ChangeLineHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ call, cartId, bookingId, quantity }: ChangeLine) {
    const commit = () =>
      this.decider.commit(call, (ledger) => {
        if (!bookingIn(cartFor(ledger, call.caller, cartId), bookingId)) throw notFound('line', bookingId);
        (quantity ? changeQuantity : removeLine)(ledger, call.caller, bookingId, { quantity });
        return cartView(ledger, call.caller, cartId);
      });
    return revealed(this.vault, await this.locks.healing(cartId, commit));
  }
}

export class AbandonCheckout extends Command<CartView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(AbandonCheckout)
export class AbandonCheckoutHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ call, id }: AbandonCheckout) {
    await this.locks.abandon(call, id);
    return revealed(
      this.vault,
      await this.decider.commit(call, (ledger) => cartView(ledger, call.caller, id)),
    );
  }
}
