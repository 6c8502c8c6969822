import { z } from 'zod';
import { digitsOf, isCurrency } from '#libs/currencies/currencies.js';
import { sum } from '../values.js';

export const MAX_AMOUNT = 1_000_000_000_000;

/** In ISO 4217 minor units: 4500 is €45.00, and ¥4,500. */
export const Amount = z.int().min(0).max(MAX_AMOUNT);

export const Currency = z
  .string()
  .toUpperCase()
  .refine(isCurrency, 'Unknown currency; use an ISO 4217 code such as EUR');

export const Money = z.object({ amount: z.int(), currency: z.string() }).meta({ id: 'Money' });
export type Money = z.output<typeof Money>;

/** For a refusal's message, such as "45.50 EUR". */
export const moneyInWords = ({ amount, currency }: Money) =>
  `${(amount / 10 ** digitsOf(currency)).toFixed(digitsOf(currency))} ${currency}`;

export const Percent = z.number().min(0).max(100).multipleOf(0.0001);

/** `amount × part ÷ whole`, rounded half up to a multiple of `step`, with no floating-point error on the way. */
export function fractionOf(amount: number, part: number, whole: number, step = 1): number {
  if (part === whole) return amount;
  const divisor = BigInt(whole) * BigInt(step);
  return step * Number((2n * BigInt(amount) * BigInt(part) + divisor) / (2n * divisor));
}

export const MILLION = 1_000_000;

export const perMillion = (percent: number) => Math.round(percent * 10_000);

export const percentOf = (amount: number, percent: number, step = 1) =>
  Math.min(amount, fractionOf(amount, perMillion(percent), MILLION, step));

/** Divides an amount in proportion to weights. The parts always sum to it. */
export function allocate(amount: number, weights: number[], step = 1): number[] {
  let weightLeft = sum(weights);
  return weights.map((weight) => {
    const part = Math.min(amount, fractionOf(amount, weight, weightLeft, step));
    amount -= part;
    weightLeft -= weight;
    return part;
  });
}
