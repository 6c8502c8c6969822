import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { api, isRefusal, queryClient, unwrap } from '../api/client.js';
import type { Booking, Offering, Order } from '../api/types.js';
import { isFramed, leaveFrame } from '../frame/frame.js';
import { useLanguage } from '../language/language.js';
import { navigate, ROOT, setSearch, useSearch } from '../routing/address.js';
import { aboutLine, editCart, pathOf, useFinishedCarts, useOpenCarts } from '../visitor/carts.js';
import { carryAnswers } from '../visitor/draft.js';
import { hold } from '../visitor/holding.js';
import { addressOf, isLineOf, orderIn, orderOf, searchOf, unitsOf } from '../visitor/order.js';
import { hasTime, useQuote } from './queries.js';

/** The order that the address names, what it costs, and how to go on with it. */
export function useOrder(offering: Offering) {
  const { locale } = useLanguage();
  const search = useSearch();
  const order = orderIn(search, offering);
  const isWhole = hasTime(offering, order) && unitsOf(order) > 0;

  const { carts, isLoading } = useOpenCarts();
  const own = carts.flatMap(({ known, cart }) =>
    cart.bookings.filter(({ offeringId }) => offeringId === offering.id).map((line) => ({ known, line })),
  );
  const wanted = offering.resources.find(({ id }) => id === order.resourceId)?.name;
  const isIt = (line: Booking) => isLineOf(order, line) && (!wanted || wanted === line.resourceName);
  // After Back, the page shows what is in the cart already. Going on then changes that line, and adds no second.
  const inCart = own.find(({ line }) => isIt(line));
  const asChosen = (line: Booking) => {
    const address = addressOf({ ...orderOf(line), resourceId: order.resourceId });
    return addressOf(orderIn(new URLSearchParams(address.split('?')[1]), offering));
  };
  const isUnchanged = inCart && asChosen(inCart.line) === addressOf(order);

  // Whoever goes on from there to another time or room means it in place of that line, unless they say otherwise.
  const replaced = inCart ? undefined : own.find(({ line }) => line.id === search.get('replaces'));
  const toHold = { ...order, replaces: replaced?.line.id };
  const bought = useFinishedCarts().carts.find(({ cart }) => cart.bookings.some(isIt));

  const quote = useQuote(toHold, replaced?.known, isWhole && !isUnchanged && !isLoading);

  const reserving = useMutation({
    async mutationFn(chosen: Order) {
      if (replaced && quote.data) carryAnswers(replaced.line, quote.data.startsAt);
      if (!inCart) return hold(chosen, locale, isIt);
      const { known, line } = inCart;
      const { quantity, tickets, guests, addOns } = chosen;
      const change = { ...aboutLine(known, locale, line.id), body: { quantity, tickets, guests, addOns } };
      if (!isUnchanged)
        await editCart(known, locale, () => unwrap(api.PATCH('/v1/public/cart/lines/{id}', change)));
      return known;
    },
    onError: (error) => void (isRefusal(error) && queryClient.invalidateQueries({ queryKey: ['free'] })),
  });

  /** The widget only lets a visitor choose. All that follows happens on the site itself. */
  function go(address: string) {
    if (isFramed) leaveFrame(`${ROOT}${address}&lang=${locale}`);
    else navigate(address);
  }

  function reserve() {
    if (isFramed) go(`${addressOf(order)}&reserve=1`);
    else reserving.mutate(toHold, { onSuccess: (known) => navigate(pathOf(known)) });
  }

  const comesFromWidget = search.has('reserve') && !isFramed && !isLoading;
  const goOn = useEffectEvent(() => {
    setSearch({ reserve: undefined });
    if (isWhole) reserve();
  });
  useEffect(() => {
    if (comesFromWidget) goOn();
  }, [comesFromWidget]);

  const isSettled = isUnchanged || (!inCart && reserving.isPending);
  return {
    order,
    isWhole,
    own,
    inCart,
    replaced,
    bought,
    isUnchanged,
    /** A quote knows nothing of the visitor's own line, so its refusal is no reason to stop them changing that line. */
    error: isSettled ? null : ((reserving.error ?? (inCart || !isWhole ? null : quote.error)) as unknown),
    bill: isUnchanged ? inCart.line : isWhole && !quote.error ? quote.data : undefined,
    isPricing: quote.isFetching && (!quote.data || quote.isPlaceholderData),
    isReserving: reserving.isPending,
    reserve,
    joinWaitlist: () => go(addressOf(order, '/waitlist')),
    change: (changes: Partial<Order>) => {
      if (!reserving.isPending) reserving.reset();
      setSearch({ ...searchOf({ ...order, ...changes }), replaces: (inCart ?? replaced)?.line.id });
    },
  };
}
