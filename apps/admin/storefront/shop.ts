/**
 * All that a storefront asks of Holdfast. In a real shop these calls run on your server, with a
 * storefront key: `createHoldfast({ baseUrl, apiKey })`.
 */
import type { Holdfast } from '../../../libs/client/index.js';
import { at, unwrap } from '../api/client.js';
import type { Booking, Sent } from '../api/types.js';

export type Card = Sent<'/v1/sandbox/payment-intents/{id}/pay', 'post'>['paymentMethod'];

/** 1. Say where mail goes, then hold the time. Nobody else can have it until `expiresAt`. */
export async function hold(
  api: Holdfast,
  customerId: string,
  details: { name: string; email: string },
  order: Omit<Sent<'/v1/holds', 'post'>, 'customerId'>,
) {
  await unwrap(api.PUT('/v1/customers/{id}', { ...at(customerId), body: details }));
  return unwrap(api.POST('/v1/holds', { body: { ...order, customerId } }));
}

/** If the customer has a promo code, put it on the cart. A blank one takes it off. */
export const setPromoCode = (api: Holdfast, { cartId }: Booking, code: string) =>
  unwrap(api.PUT('/v1/carts/{id}/promo-code', { ...at(cartId), body: { code } }));

/** 2. Check out. With nothing due, that is all. Otherwise Stripe's webhook confirms the booking. */
export async function pay(api: Holdfast, { cartId }: Booking, paymentMethod: Card) {
  const { paymentIntentId } = await unwrap(
    api.POST('/v1/carts/{id}/checkout', { ...at(cartId), body: { acceptTerms: true } }),
  );
  if (!paymentIntentId) return { declined: false };
  // A real shop hands the checkout's `clientSecret` to Stripe.js here.
  return unwrap(
    api.POST('/v1/sandbox/payment-intents/{id}/pay', { ...at(paymentIntentId), body: { paymentMethod } }),
  );
}
