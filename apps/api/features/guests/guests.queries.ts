import { CUSTOMER } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { cancellationFee } from '#libs/domain/booking/cancellation.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { deliveryEndsAt } from '#libs/domain/guest/delivery.js';
import { guestCheckoutOf, refundToGuest, withheldIfCancelled } from '#libs/domain/guest/guest-payment.js';
import { dateOf } from '#libs/domain/time.js';
import { bookingCard, type Card } from '#libs/notifications/cards.js';
import { Vault } from '#libs/privacy/vault.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { currentView } from '../bookings/index.js';
import { StripeConnection } from '../payments/index.js';
import { GuestBooking } from './guests.schemas.js';

/** The API answers with `view`. The page is made from all three. */
export interface GuestBookingData {
  readonly view: GuestBooking;
  readonly booking: Booking;
  readonly card: Card;
}

@Query()
export class GetGuestBooking {
  constructor(
    private readonly browsing: Browsing,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly stripe: StripeConnection,
  ) {}

  async execute({ id, afterChange }: { id: string; afterChange?: boolean }): Promise<GuestBookingData> {
    // To refuse the answer to a change would say that the change was not made.
    const states = afterChange ? this.runner : this.browsing;
    const { booking, full, card, checkout, refund, withheld, now } = await states.read((context) => {
      const booking = readBooking(context, id);
      return {
        booking,
        full: currentView(context, booking, { ...CUSTOMER, cannotPayOnline: !this.stripe.isOn }),
        card: bookingCard(context, booking),
        checkout: guestCheckoutOf(context, booking),
        refund: refundToGuest(context, booking),
        withheld: withheldIfCancelled(context, booking),
        now: context.now,
      };
    });
    const canCancel = full.actions.includes('cancel');
    const ifCancelled = (amount: number) => (canCancel && full.total ? { ...full.total, amount } : null);
    const view = GuestBooking.parse({
      ...full,
      name: card.title,
      canCancel,
      checkout,
      refundIfCancelled: ifCancelled(refund),
      feeIfCancelled: ifCancelled(cancellationFee(booking, now)),
      withheldIfCancelled: (withheld && ifCancelled(withheld)) || undefined,
      canPayBalance: full.actions.includes('pay-balance'),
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
