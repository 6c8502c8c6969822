import { HOLD_CHANGES, type HoldData } from './capacity.js';
import { type Event, type Must, mustHold, type StreamRecord } from './records.js';

const must: Must = mustHold('capacity');

export interface PromoData {
  readonly maxUses?: number;
  readonly maxUsesPerCustomer?: number;
}

/** Counts a claim on `uses-<code>` or `uses-<code>:<customer>`. Returns the check for the end of the request. */
export function countUse(streamOf: (name: string) => StreamRecord, { stream, type, data }: Event<HoldData>) {
  const name = stream.slice('uses-'.length);
  const [code = '', customerId] = name.split(':');
  const [before, after] = HOLD_CHANGES[type]!(data);
  const change = (after?.units ?? 0) - (before?.units ?? 0);
  const record = streamOf(stream);
  record.forGood = (record.forGood ?? 0) + change;

  const cartId = data.bookingId.split('-')[0]!;
  const cart = streamOf(`cart-${cartId}`);
  const uses = (cart.uses ??= {});
  must(
    name in uses === Boolean(before),
    () => `Cart ${cartId} ${before ? 'has no' : 'already has a'} use of ${code}.`,
  );
  if (after) uses[name] = type === 'HoldConfirmed' ? null : data.expiresAt!;
  else delete uses[name];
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

const latest = (deadlines: (number | null)[]) =>
  Math.max(...deadlines.map((deadline) => deadline ?? Infinity));

/** A cart has a use of a code, in all and for its customer, for just as long as a booking in it has the code. */
export function checkDiscounts(cartId: string, { bookings = {}, uses = {} }: StreamRecord) {
  const standing = Object.entries(bookings).filter(
    ([, { status }]) => status !== 'expired' && status !== 'cancelled',
  );
  for (const [id, { code, discountedBy }] of standing) {
    must(
      !discountedBy || discountedBy === code,
      () => `Booking ${id} has the discount of ${discountedBy}, but not that code.`,
    );
    if (!code) continue;
    const needed = latest(standing.flatMap(([, other]) => (other.code === code ? [other.deadline] : [])));
    for (const isOwn of [(name: string) => name === code, (name: string) => name.startsWith(`${code}:`)]) {
      const deadlines = Object.entries(uses).flatMap(([name, deadline]) => (isOwn(name) ? [deadline] : []));
      must(deadlines.length, () => `Booking ${id} has the code ${code}, but no use of it.`);
      must(
        latest(deadlines) === needed,
        () => `Booking ${id} and its use of ${code} end at different times.`,
      );
    }
  }
  for (const name of Object.keys(uses)) {
    const [code] = name.split(':');
    must(
      standing.some(([, booking]) => booking.code === code),
      () => `Cart ${cartId} keeps a use of ${code} for nothing.`,
    );
  }
}
