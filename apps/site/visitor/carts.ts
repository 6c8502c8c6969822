/** The carts that this browser has opened. All its tabs share them. */
import { queryOptions, useQueries } from '@tanstack/react-query';
import { api, codeOf, queryClient, unwrap } from '../api/client.js';
import { setClock } from '../api/clock.js';
import { stored } from '../api/stored.js';
import type { Cart } from '../api/types.js';
import { DAY } from '../language/days.js';
import { useLanguage } from '../language/language.js';

export interface KnownCart {
  /** Names it in the address, which must never hold its token. */
  name: string;
  token: string;
  openedAt: number;
  /** Nothing in it is held any more. */
  isOver?: boolean;
  /** Where its confirmation went. */
  email?: string;
  /** The name of the cart in which its lines were held again, after its time ran out. */
  renewedAs?: string;
}

export interface ReadCart {
  known: KnownCart;
  cart: Cart;
}

/** The newest comes first. */
export const knownCarts = stored<KnownCart[]>('carts');

const listCarts = () => knownCarts.get() ?? [];

/** Whoever uses this computer tomorrow must not find today's tickets. */
export const forgetOldCarts = () =>
  knownCarts.set(listCarts().filter(({ openedAt }) => openedAt > Date.now() - DAY));

export function rememberCart(name: string, token: string) {
  const known = listCarts().find((each) => each.token === token);
  if (known) return known;
  const added = { name, token, openedAt: Date.now() };
  knownCarts.set([added, ...listCarts()]);
  return added;
}

export const noteOnCart = ({ token }: KnownCart, note: Partial<KnownCart>) =>
  knownCarts.set(listCarts().map((each) => (each.token === token ? { ...each, ...note } : each)));

export const pathOf = ({ name }: Pick<KnownCart, 'name'>) => `/book/my/cart/${name}`;

export const bearerOf = ({ token }: KnownCart) => ({ authorization: `Bearer ${token}` });

/** What every call about a cart sends. */
export const about = (known: KnownCart, locale: string) => ({
  headers: bearerOf(known),
  params: { query: { locale } },
});

export const isOpen = (cart?: Cart) => cart?.state === 'open' || cart?.state === 'paying';

export const cartQuery = (known: KnownCart, locale: string) =>
  queryOptions({
    queryKey: ['cart', known.token, locale],
    async queryFn() {
      const cart = await unwrap(api.GET('/v1/public/cart', about(known, locale))).catch((error: unknown) => {
        if (codeOf(error) === 'unauthorized')
          knownCarts.set(listCarts().filter(({ token }) => token !== known.token));
        throw error;
      });
      return seen(known, cart);
    },
  });

function seen(known: KnownCart, cart: Cart) {
  setClock(cart.now);
  if (!isOpen(cart) && !known.isOver) noteOnCart(known, { isOver: true });
  return cart;
}

/** Shows the cart with which a write answered, in place of any read that was under way. */
export async function showCart<Answer extends Cart>(
  known: KnownCart,
  locale: string,
  answer: Promise<Answer>,
) {
  const { queryKey } = cartQuery(known, locale);
  try {
    const cart = await answer;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, seen(known, cart));
    return cart;
  } catch (error) {
    // It may have gone through unheard, or been refused because the cart had changed.
    void queryClient.invalidateQueries({ queryKey });
    throw error;
  }
}

export const unlock = (known: KnownCart, locale: string) =>
  showCart(known, locale, unwrap(api.POST('/v1/public/cart/abandon', about(known, locale))));

/** A checkout locks its cart. Whoever goes back to change something has given that checkout up. */
export const editCart = (known: KnownCart, locale: string, edit: () => Promise<Cart>) =>
  showCart(
    known,
    locale,
    edit().catch(async (error: unknown) => {
      if (codeOf(error) !== 'cart_locked') throw error;
      await unlock(known, locale);
      return edit();
    }),
  );

export const aboutLine = (known: KnownCart, locale: string, id: string) => ({
  headers: bearerOf(known),
  params: { query: { locale }, path: { id } },
});

export const removeLine = (known: KnownCart, locale: string, id: string) =>
  editCart(known, locale, () =>
    unwrap(api.DELETE('/v1/public/cart/lines/{id}', aboutLine(known, locale, id))),
  );

export const cartsInUse = () => listCarts().filter(({ isOver }) => !isOver);

function useCarts(areOver: boolean, states: Cart['state'][]) {
  const { locale } = useLanguage();
  const listed = knownCarts.useValue()?.filter(({ isOver = false }) => isOver === areOver) ?? [];
  const queries = useQueries({
    queries: listed.map((known) => ({ ...cartQuery(known, locale), refetchInterval: !areOver && 30_000 })),
  });
  return {
    carts: queries.flatMap(({ data }, index): ReadCart[] =>
      data && states.includes(data.state) ? [{ known: listed[index]!, cart: data }] : [],
    ),
    isLoading: queries.some(({ isLoading }) => isLoading),
  };
}

/** Usually one. What cannot be paid together, such as two currencies, goes into separate carts. */
export const useOpenCarts = () => useCarts(false, ['open', 'paying']);

/** What this browser has bought or asked for in the last day. */
export const useFinishedCarts = () => useCarts(true, ['confirmed', 'requested', 'processing']);
