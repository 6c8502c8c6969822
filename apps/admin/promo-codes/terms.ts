/** A promo code as its form holds it, and in words. */
import type { Money, PromoCode } from '../api/types.js';
import { formatMoney, plural } from '../ui/format.js';

type Terms = Omit<PromoCode, 'code' | 'uses' | 'batchId'>;

/** The form has one currency for both sums. */
export interface Draft extends Omit<Terms, 'amountOff' | 'minTotal'> {
  amountOff: { amount?: number };
  minTotal: { amount?: number };
  currency?: string;
}

export const blankDraft = (currency?: string): Draft => ({
  active: true,
  amountOff: {},
  minTotal: {},
  currency,
});

export const draftOf = (
  { code, uses, batchId, amountOff, minTotal, ...terms }: PromoCode,
  usual?: string,
): Draft => ({
  ...terms,
  amountOff: { amount: amountOff?.amount },
  minTotal: { amount: minTotal?.amount },
  currency: (amountOff ?? minTotal)?.currency ?? usual,
});

export function termsOf({ amountOff, minTotal, currency, ...terms }: Draft): Terms {
  const money = ({ amount }: Partial<Money>) =>
    amount === undefined ? undefined : { amount, currency: currency! };
  return { ...terms, amountOff: money(amountOff), minTotal: money(minTotal) };
}

export const discountInWords = ({ percentOff, amountOff }: PromoCode) =>
  `${percentOff ? `${percentOff}%` : formatMoney(amountOff)} off`;

export const conditionsInWords = ({
  maxQuantity,
  minTotal,
  offeringIds,
  startsFrom,
  startsBefore,
}: PromoCode) =>
  [
    maxQuantity && plural(maxQuantity, 'ticket'),
    minTotal && `from ${formatMoney(minTotal)}`,
    offeringIds && plural(offeringIds.length, 'offering'),
    (startsFrom ?? startsBefore) && 'certain dates',
  ]
    .filter(Boolean)
    .join(', ');

export function statusOf(
  { active, validFrom, validUntil, maxUses = Infinity, uses }: PromoCode,
  now: number,
) {
  if (!active) return 'switched_off';
  if (validUntil && Date.parse(validUntil) <= now) return 'ended';
  if (uses.confirmed + uses.held >= maxUses) return 'used_up';
  return validFrom && now < Date.parse(validFrom) ? 'not_yet_valid' : 'active';
}
