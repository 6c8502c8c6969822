import { Inject, Injectable } from '@nestjs/common';
import { readBooking } from '#libs/domain/cart/cart.js';
import { awaitsGuestCheckout, requireShownAmount } from '#libs/domain/guest/guest-payment.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { Refusal } from '#libs/domain/refusal.js';
import { answerQuestions } from '#libs/domain/selling/answering.js';
import { Buses } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { change, ChangeBooking } from '../bookings/index.js';
import { CheckOut, PayBalance } from '../checkout/index.js';
import { StripeConnection } from '../payments/index.js';
import type { Guest } from './guest-gate.js';
import type { GuestCheckout } from './guests.schemas.js';
import type { Page } from './page.js';
import { stripePage, testCardPage } from './payment-page.js';

const TEST_CARDS = { good: 'pm_card_visa', declined: 'pm_card_chargeDeclined' } as const;

/** Takes a guest's money, and never another amount than they were shown. */
@Injectable()
export class GuestPayments {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly stripe: StripeConnection,
    private readonly buses: Buses,
    private readonly runner: CommandRunner,
  ) {}

  /** Whether the page has a card form: Stripe's own, or in a sandbox one with test cards. */
  get takesCards() {
    return Boolean(this.stripe.standIn ?? this.config.STRIPE_PUBLISHABLE_KEY);
  }

  /** Finishes a hold, such as a waitlist offer. With nothing due, that confirms it or sends it to its owner. */
  async checkOut({ request, bookingId }: Guest, { acceptTerms, expectedAmount, answers }: GuestCheckout) {
    if (!(await this.runner.read((context) => awaitsGuestCheckout(context, bookingId, expectedAmount))))
      return { paymentIntentId: null, clientSecret: null, due: null };
    // Answering twice is harmless, so the idempotency key is left for the checkout.
    if (answers)
      await this.buses.send(ChangeBooking, {
        request: { ...request, idempotency: undefined },
        ...change(bookingId, answerQuestions, { answers }),
      });
    const asked = await this.buses.send(CheckOut, { request, cartId: cartIdOf(bookingId), acceptTerms });
    requireShownAmount(asked.due, expectedAmount);
    return asked;
  }

  /** Asks for whatever the page's button offers: the amount that finishes a hold, or else the balance. */
  async ask(guest: Guest, shown: GuestCheckout) {
    if (shown.expectedAmount && !this.takesCards)
      throw new Refusal('online_payment_off', 'It cannot be paid that way.');
    const booking = await this.runner.read((context) => readBooking(context, guest.bookingId));
    if (!booking.confirmedAt) return this.checkOut(guest, shown);
    return this.buses.send(PayBalance, {
      request: guest.request,
      id: guest.bookingId,
      expectedAmount: shown.expectedAmount,
    });
  }

  /** The card form for a payment that has been asked for, unless it has been made meanwhile. */
  async formFor(
    guest: Guest,
    expectedAmount: number,
    heading: { title: string; notice?: string },
  ): Promise<Page | undefined> {
    const { due, clientSecret } = await this.ask(guest, { expectedAmount });
    if (!due || !clientSecret) return undefined;
    return this.stripe.standIn
      ? testCardPage({ ...heading, due })
      : stripePage({ ...heading, due }, this.config.STRIPE_PUBLISHABLE_KEY!, clientSecret);
  }

  /** Whether the card was taken. */
  async payWithTestCard(guest: Guest, expectedAmount: number, card: keyof typeof TEST_CARDS) {
    const { standIn } = this.stripe;
    if (!standIn) throw new Refusal('online_payment_off', 'It cannot be paid that way.');
    const { paymentIntentId } = await this.ask(guest, { expectedAmount });
    if (!paymentIntentId) throw new Refusal('nothing_due', 'Nothing is left to pay.');
    const { last_payment_error } = standIn.pay(paymentIntentId, TEST_CARDS[card]);
    await Promise.all([standIn.webhooksSettled(), standIn.saved()]);
    return !last_payment_error;
  }
}
