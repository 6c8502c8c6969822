import { Query, QueryHandler } from '@nestjs/cqrs';
import { CUSTOMER } from '#libs/domain/access/caller.js';
import { balanceOf, type Booking } from '#libs/domain/booking/booking.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { deliveryEndsAt } from '#libs/domain/guest/delivery.js';
import { guestCheckoutOf, refundToGuest } from '#libs/domain/guest/guest-payment.js';
import { canTakeBalance } from '#libs/domain/payment/checkout.js';
import { dateOf } from '#libs/domain/time.js';
import { bookingCard, type Card } from '#libs/notifications/cards.js';
import { Vault } from '#libs/privacy/vault.js';
import { bookingView } from '../bookings/booking-view.js';
import { Decider } from '../core/decider.js';
import { StripeConnection } from '../payments/stripe-connection.js';
import { GuestBooking } from './guests.schemas.js';

/** The API answers with `view`. The page is made from all three. */
export interface GuestBookingData {
  readonly view: GuestBooking;
  readonly booking: Booking;
  readonly card: Card;
}

export class GetGuestBooking extends Query<GuestBookingData> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetGuestBooking)
export class GetGuestBookingHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly stripe: StripeConnection,
  ) {}

  async execute({ id }: GetGuestBooking) {
    const { booking, card, checkout, now } = await this.decider.read((ledger) => {
      const booking = readBooking(ledger, id);
      return {
        booking,
        card: bookingCard(ledger, booking),
        checkout: guestCheckoutOf(ledger, booking),
        now: ledger.now,
      };
    });
    const full = bookingView(booking, CUSTOMER, now);
    const canCancel = full.actions.includes('cancel');
    const view = GuestBooking.parse({
      ...full,
      name: card.title,
      canCancel,
      checkout,
      refundIfCancelled:
        canCancel && full.total ? { ...full.total, amount: refundToGuest(booking, now) } : null,
      canPayBalance:
        canTakeBalance(booking) &&
        balanceOf(booking) > 0 &&
        !booking.account?.isProcessing &&
        !this.stripe.check(full.balance!),
      delivery: await this.deliveryOf(booking, now),
    });
    return { view, booking, card };
  }

  private async deliveryOf(booking: Booking, now: number) {
    if (!booking.delivery?.sentAt) return null;
    const { url, expiresOn } = booking.delivery;
    const works = now < deliveryEndsAt(booking, expiresOn);
    return { url: works ? await this.vault.open(url) : null, expiresOn: dateOf(expiresOn) };
  }
}
