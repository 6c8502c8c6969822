import { HOLD_CHANGES, type HoldData } from './capacity.js';
import { type Event, type Must, mustHold, type StreamRecord } from './records.js';

const must: Must = mustHold('capacity');

export interface PromoData {
  readonly maxUses?: number;
  readonly maxUsesPerCustomer?: number;
}

/** Counts a claim on `uses-<code>` or `uses-<code>:<customer>`. Returns the check for the end of the request. */
export function countUse(streamOf: (name: string) => StreamRecord, { stream, type, data }: Event<HoldData>) {
  const [code = '', customerId] = stream.slice('uses-'.length).split(':');
  const [before, after] = HOLD_CHANGES[type]!(data);
  const change = (after?.units ?? 0) - (before?.units ?? 0);
  const record = streamOf(stream);
  record.forGood = (record.forGood ?? 0) + change;

  const cartId = data.bookingId.split('-')[0]!;
  const cart = streamOf(`cart-${cartId}`);
  if (customerId === undefined) (cart.uses ??= {})[code] = (cart.uses[code] ?? 0) + change;
  const { promo } = streamOf(`promo-${code}`);
  must(promo, () => `There is no promo code ${code}.`);
  const limit = (customerId === undefined ? promo.maxUses : promo.maxUsesPerCustomer) ?? Infinity;

  return () => {
    const { forGood: uses = 0, checkedUses = 0 } = record;
    // A limit for each customer may be lowered below what one of them has.
    must(
      uses <= Math.max(limit, checkedUses),
      () => `${code} has ${uses} uses here, but the limit is ${limit}.`,
    );
    record.checkedUses = uses;
    checkDiscounts(cartId, cart);
  };
}

/** No booking that stands has a discount without a use, and no cart has more than one use of a code. */
export function checkDiscounts(cartId: string, { bookings = {}, uses = {} }: StreamRecord) {
  for (const [id, { status, discountedBy }] of Object.entries(bookings)) {
    if (!discountedBy || status === 'expired' || status === 'cancelled') continue;
    must(uses[discountedBy], () => `Booking ${id} has the discount of ${discountedBy}, but no use of it.`);
  }
  for (const [code, count] of Object.entries(uses))
    must(count === 0 || count === 1, () => `Cart ${cartId} has ${count} uses of ${code}.`);
}
