import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Decision } from '#libs/domain/decision-context.js';
import { cartIdOf } from '#libs/domain/ids.js';
import {
  cartToEdit,
  changeOwnLine,
  holdForVisitor,
  quoteForVisitor,
  removeOwnLine,
  setOwnCode,
} from '#libs/domain/visitors/shopping.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Command, Query } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { GuessLimiter } from '../promo-codes/index.js';
import { bookingView, cartView, PublicBooking, type PublicCart, PublicQuote } from './cart-view.js';
import type { InLocale, PublicHold, PublicLineChange } from './public.schemas.js';
import {
  hashOfSecret,
  needsCustomerToken,
  newCartSecret,
  type SiteVisitor,
  type WithVisitor,
} from './visitor-gate.js';
import { LIMITS } from './visitor-limits.js';

/** The steps that a visitor's changes share. */
@Injectable()
export class OwnCarts {
  constructor(
    private readonly runner: CommandRunner,
    private readonly browsing: Browsing,
    private readonly guesses: GuessLimiter,
  ) {}

  admitCode({ origin }: SiteVisitor, promoCode?: string) {
    if (promoCode === undefined) return undefined;
    return this.guesses.admitWithin(LIMITS.wrongPromoCodes(origin), promoCode, this.browsing);
  }

  /** Unlike a keyed change, one that meets a lock does not ask Stripe about it, which anyone could have done without end. */
  change({ visitor, locale }: WithVisitor<InLocale>, decide: Decision<unknown>) {
    return this.runner.commit(visitor.request, (context) => {
      decide(context);
      return cartView(context, visitor, locale);
    });
  }
}

@Query()
export class QuoteForVisitor {
  constructor(
    private readonly browsing: Browsing,
    private readonly carts: OwnCarts,
  ) {}

  async execute({
    visitor,
    hold,
    locale,
  }: WithVisitor<InLocale & { hold: PublicHold }>): Promise<PublicQuote> {
    await this.carts.admitCode(visitor, hold.promoCode);
    return this.browsing.read((context) =>
      context.rehearse((rehearsal) =>
        PublicQuote.parse(bookingView(rehearsal, quoteForVisitor(rehearsal, visitor, hold, newId), locale)),
      ),
    );
  }
}

export const HeldBooking = PublicBooking.extend({
  cartToken: z.string().describe('Send it as the bearer of later calls. It cannot be read again.'),
});

@Command()
export class HoldForVisitor {
  constructor(
    private readonly runner: CommandRunner,
    private readonly carts: OwnCarts,
  ) {}

  async execute(command: WithVisitor<InLocale & { hold: PublicHold; key?: string }>) {
    const { visitor, hold, locale, key } = command;
    const secret = visitor.cart ? '' : newCartSecret(key);
    await this.carts.admitCode(visitor, hold.promoCode);
    const opening = { tokenHash: hashOfSecret(secret), newId };
    // The answer may be kept as a receipt, so the token is added afterwards.
    const booking = await this.runner.commit(visitor.request, (context) =>
      bookingView(context, holdForVisitor(context, visitor, hold, opening), locale),
    );
    return { ...booking, cartToken: visitor.cartToken ?? `${cartIdOf(booking.id)}.${secret}` };
  }
}

@Query()
export class GetOwnCart {
  constructor(private readonly browsing: Browsing) {}

  execute({ visitor, locale }: WithVisitor<InLocale>): Promise<PublicCart> {
    return this.browsing.read((context) => cartView(context, visitor, locale));
  }
}

/** With no change, it removes the line. */
@Command()
export class ChangeOwnLine {
  constructor(private readonly carts: OwnCarts) {}

  execute(command: WithVisitor<InLocale & { id: string; change?: PublicLineChange }>): Promise<PublicCart> {
    const { visitor, id, change } = command;
    return this.carts.change(command, (context) =>
      change ? changeOwnLine(context, visitor, id, change) : removeOwnLine(context, visitor, id),
    );
  }
}

/** With no code, it takes the cart's off. */
@Command()
export class SetOwnCode {
  constructor(private readonly carts: OwnCarts) {}

  async execute(command: WithVisitor<InLocale & { code?: string }>): Promise<PublicCart> {
    const { visitor, code } = command;
    await this.carts.admitCode(visitor, code);
    return this.carts.change(command, (context) => setOwnCode(context, visitor, code));
  }
}

@Command()
export class SignCartIn {
  constructor(private readonly carts: OwnCarts) {}

  async execute(command: WithVisitor<InLocale>): Promise<PublicCart> {
    if (!command.visitor.proven) throw needsCustomerToken();
    return this.carts.change(command, (context) => cartToEdit(context, command.visitor));
  }
}
