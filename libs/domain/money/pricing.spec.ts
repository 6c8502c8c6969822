import fc from 'fast-check';
import { HOUR, MINUTE } from '../time.js';
import { sum } from '../values.js';
import { allocate, Currency, MAX_AMOUNT } from './money.js';
import { refundByPolicy, upFrontOf } from './policy.js';
import { costOf } from './pricing.js';
import { whyNotRepresentable } from './stripe-amounts.js';

const cost = (price, { tax, minutes = 60, nights, quantity = 1, addOns } = {}) =>
  costOf({
    terms: { price: { currency: 'EUR', per: 'booking', ...price }, tax },
    time: { startsAt: 0, endsAt: minutes * MINUTE, nights },
    quantity,
    addOns,
  });

test('three at 15.00 including 19% tax cost 45.00', () => {
  const tax = { percent: 19, included: true };

  expect(cost({ amount: 1500 }, { tax, quantity: 3 })).toEqual({ total: 4500, tax: 718 });
});

test('added tax is worked out once, on the whole with its add-ons, and rounded half up', () => {
  const tax = { percent: 7.5, included: false };
  const addOns = [{ amount: 5, quantity: 2 }];

  expect(cost({ amount: 330 }, { tax, quantity: 5, addOns })).toEqual({ total: 1785, tax: 125 });
});

test('a price is per booking, hour or night, times the quantity', () => {
  expect(cost({ amount: 1000 }, { minutes: 90, quantity: 2 }).total).toBe(2000);
  expect(cost({ amount: 1000, per: 'hour' }, { minutes: 50, quantity: 2 }).total).toBe(1667);
  expect(cost({ amount: 1000, per: 'night' }, { nights: 3, quantity: 2 }).total).toBe(6000);
});

test('a total too large to count exactly is refused', () => {
  expect(() => cost({ amount: MAX_AMOUNT }, { quantity: 2 })).toThrow('The total would be above');
});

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
      const { total } = cost(price, { minutes, tax: { percent: a, included: false } });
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
