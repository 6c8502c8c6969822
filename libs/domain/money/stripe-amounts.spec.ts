import currencies from 'currency-codes';
import { fromStripeUnits, smallestStep, toStripeUnits, whyNotChargeable } from './stripe-amounts.js';

test.each([
  [50, 'USD', null],
  [49, 'USD', 'Stripe charges no less than 0.50 USD'],
  [30, 'GBP', null],
  [49, 'JPY', 'Stripe charges no less than 50 JPY'],
  [99_999_999, 'EUR', null],
  [100_000_000, 'EUR', 'Stripe charges no more than 999999.99 EUR'],
  [100_000_000, 'IDR', null],
  [999_999, 'ISK', null],
  [1_000_000, 'ISK', 'Stripe charges no more than 999999 ISK'],
  [500_000, 'MGA', null],
  [500_050, 'MGA', 'Stripe takes MGA only in multiples of 100 minor units'],
  [5120, 'KWD', null],
  [5124, 'KWD', 'Stripe takes KWD only in multiples of 10 minor units'],
  [0, 'USD', 'The amount must be a positive whole number'],
  [99.5, 'USD', 'The amount must be a positive whole number'],
  [500, 'isk', 'isk is not an ISO 4217 currency code'],
  [500, 'ZZZ', 'ZZZ is not an ISO 4217 currency code'],
])('why %d %s is not chargeable: %s', (amount, currency, reason) => {
  expect(whyNotChargeable({ amount, currency })).toBe(reason);
});

test("in every currency, a multiple of the step is whole in Stripe's units and converts back", () => {
  for (const currency of currencies.codes()) {
    const amount = 12_347 * smallestStep(currency);
    const sent = toStripeUnits({ amount, currency });

    expect([currency, sent % 1, fromStripeUnits({ amount: sent, currency })]).toEqual([currency, 0, amount]);
  }
});
