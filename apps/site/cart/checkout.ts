import { contactIn } from '../account/contact.js';
import { api, queryClient, unwrap } from '../api/client.js';
import { useSite } from '../api/site.js';
import type { Cart, Checkout } from '../api/types.js';
import { answersTo } from '../booking/questions.js';
import { about, editCart, type KnownCart, noteOnCart, showCart, unlock } from '../visitor/carts.js';
import { answersKey, editDraft, readDraft, useDraft } from '../visitor/draft.js';

export function usePaysAtDesk({ canPayAtDesk, due }: Cart) {
  const { atDesk } = useDraft();
  const { payments } = useSite();
  return Boolean(canPayAtDesk && due?.amount && (atDesk || payments.kind === 'none'));
}

/** The terms that the owners of what is in the cart want accepted, as one text. */
export const termsToAccept = ({ bookings }: Cart) =>
  [...new Set(bookings.flatMap(({ terms }) => terms.approval?.terms ?? []))].join('\n');

export function checkoutOf(cart: Cart, locale: string, atDesk: boolean): Checkout {
  const draft = readDraft();
  return {
    customer: { ...contactIn(draft, locale), email: draft.email.trim() },
    answers: Object.fromEntries(
      cart.bookings
        .filter(({ questions }) => questions.length)
        .map((line) => [line.id, answersTo(line.questions, line.quantity, draft.answers[answersKey(line)])]),
    ),
    acceptTerms: draft.accepted === termsToAccept(cart) || undefined,
    payAtDesk: atDesk || undefined,
    // If the price is no longer what the visitor sees, nothing is booked.
    expectedAmount: atDesk ? 0 : (cart.due?.amount ?? 0),
  };
}

export const secretKey = ({ token }: KnownCart) => ['secret', token];

/** It is safe to repeat: a cart has one payment, and is sold once. */
export async function send(known: KnownCart, locale: string, body: Checkout) {
  const answer = unwrap(api.POST('/v1/public/cart/checkout', { ...about(known, locale), body }));
  return (await showCart(known, locale, answer)).clientSecret;
}

/** With no code, it takes the cart's off. */
export async function setPromoCode(known: KnownCart, locale: string, code?: string) {
  const cart = await editCart(known, locale, () =>
    unwrap(
      code
        ? api.PUT('/v1/public/cart/promo-code', { ...about(known, locale), body: { code } })
        : api.DELETE('/v1/public/cart/promo-code', about(known, locale)),
    ),
  );
  editDraft({ typedCode: undefined });
  return cart;
}

export const asksForCode = ({ promoCode, total }: Cart) => !promoCode && Boolean(total?.amount);

/** Gives Stripe's secret for the payment, or null if there is nothing to pay now. */
export async function checkOut(known: KnownCart, shown: Cart, locale: string, atDesk: boolean) {
  // Someone who typed a code and did not press its button still means to use it.
  const code = asksForCode(shown) && readDraft().typedCode?.trim();
  const cart = code ? await setPromoCode(known, locale, code) : shown;
  const body = checkoutOf(cart, locale, atDesk);
  const sent = JSON.stringify(body);
  // A locked cart keeps the details with which it was locked. The last try may have locked it unheard.
  const before = readDraft().sent;
  if (before !== sent && (before || cart.state === 'paying')) await unlock(known, locale);
  editDraft({ sent });
  noteOnCart(known, { email: body.customer.email });
  const secret = await send(known, locale, body);
  queryClient.setQueryData(secretKey(known), secret);
  return secret;
}

/** Has the service ask Stripe now, in place of waiting for its webhook. */
export const refresh = (known: KnownCart, locale: string) =>
  showCart(known, locale, unwrap(api.POST('/v1/public/cart/refresh', about(known, locale))));
