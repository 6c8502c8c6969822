/** Puts an order into the cart once, however often it is asked for: by a second press, a second tab, or after a lost answer. */
import { useQuery } from '@tanstack/react-query';
import { api, codeOf, isRefusal, queryClient, unwrap } from '../api/client.js';
import { stored } from '../api/stored.js';
import type { Booking, Order } from '../api/types.js';
import { MINUTE } from '../language/days.js';
import {
  bearerOf,
  type ReadCart,
  cartQuery,
  cartsInUse,
  isOpen,
  type KnownCart,
  rememberCart,
  unlock,
} from './carts.js';

interface Attempt {
  order: Order;
  key: string;
  into?: KnownCart;
  at: number;
}

/** A hold whose answer has not come. Sending it again with its key finds out what became of it. */
const unanswered = stored<Attempt>('hold');
const LONGEST_HOLD = 30 * MINUTE;

/** Across tabs. A page that is served over plain HTTP has no locks. */
const oneAtATime = async <Result>(work: () => Promise<Result>) =>
  navigator.locks ? await navigator.locks.request('holdfast.hold', work) : work();

async function send(attempt: Attempt) {
  const { order, key, into } = attempt;
  unanswered.set(attempt);
  try {
    const params = { header: { 'idempotency-key': key } };
    const { reference, cartToken } = await unwrap(
      api.POST('/v1/public/holds', { body: order, params, headers: into && bearerOf(into) }),
    );
    const known = rememberCart(reference, cartToken);
    unanswered.set(undefined);
    await queryClient.invalidateQueries({ queryKey: ['cart', cartToken] });
    return known;
  } catch (error) {
    // Being told to slow down says nothing of an earlier try with this key.
    if (isRefusal(error) && error.status !== 429) unanswered.set(undefined);
    throw error;
  }
}

async function settleUnanswered() {
  const attempt = unanswered.get();
  if (!attempt || attempt.at < Date.now() - LONGEST_HOLD) return unanswered.set(undefined);
  await send(attempt).catch((error: unknown) => {
    if (unanswered.get()) throw error;
  });
}

/** After a reload, or when the connection is back, a hold that went through unheard appears in the cart. */
export function useUnansweredHold() {
  const attempt = unanswered.useValue();
  useQuery({
    queryKey: ['unanswered', attempt?.key],
    queryFn: () => oneAtATime(settleUnanswered).then(() => null),
    enabled: Boolean(attempt),
  });
}

const attemptAt = (order: Order, into?: KnownCart): Attempt => ({
  order,
  into,
  key: crypto.getRandomValues(new BigUint64Array(4)).join('-'),
  at: Date.now(),
});

const NEEDS_ANOTHER_CART = new Set<unknown>([
  'cart_closed',
  'cart_mismatch',
  'cart_locked',
  'payment_in_flight',
]);

/** A cart that the service no longer knows is as good as none. */
const read = (known: KnownCart, locale: string) =>
  queryClient.fetchQuery(cartQuery(known, locale)).catch((error: unknown) => {
    if (codeOf(error) !== 'unauthorized') throw error;
  });

/** Gives the cart that has the order. `isIt` tells whether a line that is there already is this order. */
export const hold = (order: Order, locale: string, isIt: (line: Booking) => boolean) =>
  oneAtATime(async () => {
    await settleUnanswered();
    const all = await Promise.all(
      cartsInUse().map(async (known) => ({
        known,
        cart: await read(known, locale),
      })),
    );
    const open = all.flatMap(({ known, cart }) => (cart && isOpen(cart) ? { known, cart } : []));
    const having = open.find(({ cart }) => cart.bookings.some(isIt));
    if (having) return having.known;

    async function sendInto({ known, cart }: ReadCart, what: Order) {
      if (cart.state === 'paying') await unlock(known, locale);
      return send(attemptAt(what, known));
    }
    const { replaces, ...added } = order;
    const changed = open.find(({ cart }) => cart.bookings.some(({ id }) => id === replaces));
    if (changed) return sendInto(changed, order);
    for (const each of open) {
      try {
        return await sendInto(each, added);
      } catch (error) {
        if (!NEEDS_ANOTHER_CART.has(codeOf(error))) throw error;
      }
    }
    return send(attemptAt(added));
  });
