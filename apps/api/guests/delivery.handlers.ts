import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Booking } from '#libs/domain/booking/booking.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import { deliveryEndsAt, setDelivery } from '#libs/domain/guest/delivery.js';
import { notFound } from '#libs/domain/refusal.js';
import { dateOf, iso, isoOrNull } from '#libs/domain/time.js';
import { Vault } from '#libs/privacy/vault.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import type { DeliveryView, NewDelivery } from './guests.schemas.js';

/** Its address is still sealed, so it can be kept as a receipt. */
function deliveryView(booking: Booking): DeliveryView {
  if (!booking.delivery) throw notFound('delivery link for booking', booking.id);
  const { url, expiresOn, sentAt } = booking.delivery;
  const expiresAt = iso(deliveryEndsAt(booking, expiresOn));
  return { url, expiresOn: dateOf(expiresOn), expiresAt, sentAt: isoOrNull(sentAt) };
}

const reveal = async (vault: Vault, view: DeliveryView) => ({ ...view, url: await vault.open(view.url) });

export class SetDelivery extends Command<DeliveryView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly delivery: NewDelivery,
  ) {
    super();
  }
}

@CommandHandler(SetDelivery)
export class SetDeliveryHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id, delivery }: SetDelivery) {
    const { customerId } = await this.decider.read((ledger) => bookingFor(ledger, call.caller, id));
    const sealed = { ...delivery, url: await this.vault.seal(customerId, delivery.url) };
    const view = await this.decider.commit(call, (ledger) =>
      deliveryView(setDelivery(ledger, call.caller, id, sealed)),
    );
    return reveal(this.vault, view);
  }
}

export class GetDelivery extends Query<DeliveryView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetDelivery)
export class GetDeliveryHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
  ) {}

  async execute({ call, id }: GetDelivery) {
    return reveal(
      this.vault,
      await this.decider.read((ledger) => deliveryView(bookingFor(ledger, call.caller, id))),
    );
  }
}
