import currencies from 'currency-codes';
import { z } from 'zod';
import { sum } from '../values.js';

export const MAX_AMOUNT = 1_000_000_000_000;

/** In ISO 4217 minor units: 4500 is €45.00, and ¥4,500. */
export const Amount = z.int().min(0).max(MAX_AMOUNT);

const KNOWN = new Set([...currencies.codes(), ...Intl.supportedValuesOf('currency')]);
const NOT_MONEY = /^X(XX|TS|AG|AU|PD|PT|B[A-D]|DR|SU|UA)$/;

export const Currency = z
  .string()
  .toUpperCase()
  .refine(
    (code) => KNOWN.has(code) && !NOT_MONEY.test(code),
    'Unknown currency; use an ISO 4217 code such as EUR',
  );

export const Money = z.object({ amount: z.int(), currency: z.string() }).meta({ id: 'Money' });
export type Money = z.output<typeof Money>;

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
