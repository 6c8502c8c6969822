import type { Booking } from '#libs/domain/booking/booking.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import { deliveryEndsAt, setDelivery } from '#libs/domain/guest/delivery.js';
import { notFound } from '#libs/domain/refusal.js';
import { dateOf, iso, isoOrNull } from '#libs/domain/time.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { DeliveryView, NewDelivery } from './guests.schemas.js';

/** Its address is still encrypted, so it can be stored as an idempotent answer. */
function deliveryView(booking: Booking): DeliveryView {
  if (!booking.delivery) throw notFound('delivery link for booking', booking.id);
  const { url, expiresOn, sentAt } = booking.delivery;
  const expiresAt = iso(deliveryEndsAt(booking, expiresOn));
  return { url, expiresOn: dateOf(expiresOn), expiresAt, sentAt: isoOrNull(sentAt) };
}

const reveal = async (vault: Vault, view: DeliveryView) => ({ ...view, url: await vault.open(view.url) });

@Command()
export class SetDelivery {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({
    request,
    id,
    delivery,
  }: WithRequest<{ id: string; delivery: NewDelivery }>): Promise<DeliveryView> {
    const { customerId } = await this.runner.read((context) => bookingFor(context, request.caller, id));
    const encrypted = { ...delivery, url: await this.vault.encrypt(customerId, delivery.url) };
    const view = await this.runner.commit(request, (context) =>
      deliveryView(setDelivery(context, request.caller, id, encrypted)),
    );
    return reveal(this.vault, view);
  }
}

@Query()
export class GetDelivery {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<DeliveryView> {
    return reveal(
      this.vault,
      await this.runner.read((context) => deliveryView(bookingFor(context, request.caller, id))),
    );
  }
}
