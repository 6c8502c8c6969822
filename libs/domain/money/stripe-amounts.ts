import currencies from 'currency-codes';
import type { Money } from './money.js';

// The tables follow https://docs.stripe.com/currencies.

/** Decimals that Stripe counts beyond ISO 4217's. */
const EXTRA_DECIMALS: Record<string, number> = { ISK: 2, UGX: 2, MGA: -2 };

/** In Stripe's units. An account that settles in another currency has that one's minimum, converted. */
// prettier-ignore
const MINIMUM: Record<string, number> = {
  AED: 200, AUD: 50, BRL: 50, CAD: 50, CHF: 50, CZK: 1500, DKK: 250, EUR: 50, GBP: 30, HKD: 400, HUF: 17500,
  INR: 50, JPY: 50, MXN: 1000, MYR: 200, NOK: 300, NZD: 50, PLN: 200, RON: 200, SEK: 300, SGD: 50, THB: 1000,
  USD: 50,
};

const THREE_DECIMALS = new Set(currencies.data.filter(({ digits }) => digits === 3).map(({ code }) => code));

const USUAL_MAXIMUM_DIGITS = 8;
const MAXIMUM_DIGITS: Record<string, number> = { COP: 10, HUF: 10, IDR: 12, INR: 9, JPY: 10, LBP: 11 };

const shift = (amount: number, decimals: number) =>
  decimals < 0 ? amount / 10 ** -decimals : amount * 10 ** decimals;

export const toStripeUnits = ({ amount, currency }: Money): number =>
  shift(amount, EXTRA_DECIMALS[currency] ?? 0);

/** Rounds, because a disputed amount may have been through a currency conversion. */
export const fromStripeUnits = ({ amount, currency }: Money): number =>
  Math.round(shift(amount, -(EXTRA_DECIMALS[currency] ?? 0)));

/** Stripe moves only multiples of this many minor units. Amounts that we work out are rounded to it. */
export function smallestStep(currency = ''): number {
  if (THREE_DECIMALS.has(currency)) return 10;
  return Math.max(1, fromStripeUnits({ amount: 1, currency }));
}

export function whyNotRepresentable({ amount, currency }: Money): string | null {
  if (currencies.code(currency)?.code !== currency) return `${currency} is not an ISO 4217 currency code`;
  if (!Number.isSafeInteger(amount) || amount <= 0) return 'The amount must be a positive whole number';
  const step = smallestStep(currency);
  return amount % step === 0 ? null : `Stripe takes ${currency} only in multiples of ${step} minor units`;
}

export function whyNotChargeable(money: Money): string | null {
  const unrepresentable = whyNotRepresentable(money);
  if (unrepresentable) return unrepresentable;

  const { currency } = money;
  const minimum = MINIMUM[currency] ?? 1;
  const maximum = 10 ** (MAXIMUM_DIGITS[currency] ?? USUAL_MAXIMUM_DIGITS) - 1;
  const amount = toStripeUnits(money);
  if (amount < minimum) return `Stripe charges no less than ${describe(minimum, currency)}`;
  if (amount > maximum) return `Stripe charges no more than ${describe(maximum, currency)}`;
  return null;
}

function describe(stripeUnits: number, currency: string): string {
  const digits = currencies.code(currency)?.digits ?? 2;
  const minorUnits = Math.floor(shift(stripeUnits, -(EXTRA_DECIMALS[currency] ?? 0)));
  return `${shift(minorUnits, -digits).toFixed(digits)} ${currency}`;
}
