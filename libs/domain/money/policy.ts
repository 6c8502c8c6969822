import { z } from 'zod';
import { HOUR } from '../time.js';
import { firstRepeated } from '../values.js';
import { Amount, Percent, percentOf } from './money.js';
import { smallestStep } from './stripe-amounts.js';

export const Deposit = z
  .strictObject({
    percent: Percent.optional().describe('Of the total.'),
    amount: Amount.optional().describe('For the whole booking, and never more than its total.'),
    refundable: z.boolean().default(true),
    chargeBalanceDaysBefore: z
      .int()
      .min(0)
      .max(366)
      .optional()
      .describe('Save the payment method, and charge it the balance so many days before the start.'),
  })
  .refine(
    ({ percent, amount }) => (percent === undefined) !== (amount === undefined),
    'Give percent or amount',
  );
export type Deposit = z.output<typeof Deposit>;

export const CancellationTiers = z
  .array(z.strictObject({ hoursBefore: z.number().min(0).max(100_000), refundPercent: Percent }))
  .min(1)
  .max(20)
  .refine(
    (tiers) => firstRepeated(tiers.map((tier) => tier.hoursBefore)) === undefined,
    'A tier is listed twice',
  )
  .describe('The tier with the most hours that the customer still meets applies. Later than all: no refund.');
export type CancellationTiers = z.output<typeof CancellationTiers>;

/** What must be paid before a booking is confirmed. */
export function upFrontOf(total: number, deposit?: Deposit, currency?: string) {
  if (!deposit) return total;
  return Math.min(total, deposit.amount ?? percentOf(total, deposit.percent!, smallestStep(currency)));
}

/** With no tiers, everything comes back. */
const percentAt = (tiers: CancellationTiers | undefined, noticeMs: number) =>
  tiers
    ? (tiers
        .toSorted((a, b) => b.hoursBefore - a.hoursBefore)
        .find(({ hoursBefore }) => Math.max(0, noticeMs) >= hoursBefore * HOUR)?.refundPercent ?? 0)
    : 100;

export const bestRefundApplies = (tiers: CancellationTiers | undefined, noticeMs: number) =>
  !tiers?.some(({ refundPercent }) => refundPercent > percentAt(tiers, noticeMs));

/** What a customer who cancels gets back. Where a tier and a deposit both keep money, the larger counts. */
export function refundByPolicy(
  {
    price,
    deposit,
    cancellation,
  }: { price?: { currency: string }; deposit?: Deposit; cancellation?: CancellationTiers },
  { total, collected, noticeMs }: { total: number; collected: number; noticeMs: number },
) {
  const byTier = percentOf(collected, percentAt(cancellation, noticeMs), smallestStep(price?.currency));
  const forfeited = deposit?.refundable === false ? upFrontOf(total, deposit, price?.currency) : 0;
  return Math.max(0, Math.min(byTier, collected - forfeited));
}
