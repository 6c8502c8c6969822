import fc from 'fast-check';
import { priceOf } from '../pricing/price.js';
import { HOUR, MINUTE } from '../time.js';
import { sum } from '../values.js';
import { allocate, Currency } from './money.js';
import { refundByPolicy, upFrontOf } from './policy.js';
import { whyNotRepresentable } from './stripe-amounts.js';

test('a currency is an ISO 4217 code for money, in any letter case', () => {
  const read = (code) => Currency.safeParse(code).data;

  expect(['eur', 'EURO', 'XAU', 'XXX'].map(read)).toEqual(['EUR', undefined, undefined, undefined]);
});

test('the parts of an amount sum to it, and none exceeds its weight', () => {
  const weights = fc.array(fc.nat(1e9), { minLength: 1 });
  const property = fc.property(weights, fc.nat(1e9), fc.constantFrom(1, 10), (whole, some, step) => {
    const amount = step * (some % (sum(whole) + 1));
    const inSteps = whole.map((weight) => weight * step);
    const parts = allocate(amount, inSteps, step);

    expect(sum(parts)).toBe(amount);
    expect(parts.filter((part, index) => part < 0 || part > inSteps[index] || part % step)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['KWD', 'MGA'])(
  'what is worked out from a price in %s is an amount that Stripe can move',
  (currency) => {
    const percents = fc.integer({ min: 1, max: 100 });
    const property = fc.property(fc.nat(999), fc.nat(600), percents, percents, (units, minutes, a, b) => {
      const price = { amount: 100 * units, currency, per: 'hour' };
      const purchase = {
        time: { startsAt: 0, endsAt: (minutes + 1) * MINUTE },
        timeZone: 'UTC',
        quantity: 1,
      };
      const { total } = priceOf({ price, tax: { percent: a, included: false } }, purchase, { now: 0 });
      const deposit = { percent: b, refundable: false };
      const terms = { price, deposit, cancellation: [{ hoursBefore: 0, refundPercent: a }] };
      const refund = refundByPolicy(terms, { total, collected: total, noticeMs: HOUR });
      const amounts = [total, upFrontOf(total, deposit, currency), refund];

      expect(amounts.filter((amount) => amount && whyNotRepresentable({ amount, currency }))).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  },
);

test('a full refund is never rounded', () => {
  const terms = { price: { currency: 'KWD' }, cancellation: [{ hoursBefore: 0, refundPercent: 100 }] };

  expect(refundByPolicy(terms, { total: 1004, collected: 1004, noticeMs: HOUR })).toBe(1004);
});
