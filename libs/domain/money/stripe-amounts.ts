import { digitsOf, isCurrency } from '#libs/currencies/currencies.js';
import type { Money } from './money.js';

// This follows https://docs.stripe.com/currencies.

/** Decimals that Stripe counts beyond ISO 4217's. */
const EXTRA_DECIMALS: Record<string, number> = { ISK: 2, UGX: 2, MGA: -2 };

const shift = (amount: number, decimals: number) =>
  decimals < 0 ? amount / 10 ** -decimals : amount * 10 ** decimals;

export const toStripeUnits = ({ amount, currency }: Money): number =>
  shift(amount, EXTRA_DECIMALS[currency] ?? 0);

/** Rounds, because a disputed amount may have been through a currency conversion. */
export const fromStripeUnits = ({ amount, currency }: Money): number =>
  Math.round(shift(amount, -(EXTRA_DECIMALS[currency] ?? 0)));

/** Stripe moves only multiples of this many minor units. Amounts that we work out are rounded to it. */
export function smallestStep(currency = ''): number {
  if (digitsOf(currency) === 3) return 10;
  return Math.max(1, fromStripeUnits({ amount: 1, currency }));
}

/** The least and the most that can be charged depend on the account and the method, so only Stripe judges those. */
export function whyNotRepresentable({ amount, currency }: Money): string | null {
  if (!isCurrency(currency)) return `${currency} is not an ISO 4217 currency code`;
  if (!Number.isSafeInteger(amount) || amount <= 0) return 'The amount must be a positive whole number';
  const step = smallestStep(currency);
  return amount % step === 0 ? null : `Stripe takes ${currency} only in multiples of ${step} minor units`;
}
