import { CURRENCIES } from '#libs/currencies/currencies.js';
import { fromStripeUnits, smallestStep, toStripeUnits, whyNotRepresentable } from './stripe-amounts.js';

test.each([
  [1, 'USD', null],
  [100_000_000, 'ARS', null],
  [1_000_000, 'ISK', null],
  [1_000_000, 'UGX', null],
  [4500, 'XCG', null],
  [500_000, 'MGA', null],
  [500_050, 'MGA', 'Stripe takes MGA only in multiples of 100 minor units'],
  [5120, 'KWD', null],
  [5124, 'KWD', 'Stripe takes KWD only in multiples of 10 minor units'],
  [0, 'USD', 'The amount must be a positive whole number'],
  [99.5, 'USD', 'The amount must be a positive whole number'],
  [500, 'isk', 'isk is not an ISO 4217 currency code'],
  [500, 'ZZZ', 'ZZZ is not an ISO 4217 currency code'],
])('why %d %s is not chargeable: %s', (amount, currency, reason) => {
  expect(whyNotRepresentable({ amount, currency })).toBe(reason);
});

test("in every currency, a multiple of the step is whole in Stripe's units and converts back", () => {
  for (const currency of CURRENCIES) {
    const amount = 12_347 * smallestStep(currency);
    const sent = toStripeUnits({ amount, currency });

    expect([currency, sent % 1, fromStripeUnits({ amount: sent, currency })]).toEqual([currency, 0, amount]);
  }
});
