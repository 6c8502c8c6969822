// What Holdfast relies on Stripe to do. `npm test` holds the stand-in to it; `npm run test:stripe`, Stripe itself.
import pRetry from 'p-retry';
import { stripeClient } from '#libs/payments/client.js';
import { StripeGateway } from '#libs/payments/gateway.js';
import { startStripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import { collect, newKey, order, refundOf, secretKey, webhookSecret } from './support.js';

const real = globalThis.AGAINST_REAL_STRIPE === true;
let standIn, settings, gateway, browser;

beforeAll(async () => {
  standIn = real ? undefined : await startStripeStandIn({ secretKey, webhookSecret });
  settings = real
    ? { secretKey: process.env.STRIPE_SECRET_KEY, webhookSecrets: [], timeoutMs: 30_000 }
    : { secretKey, apiUrl: standIn.url, webhookSecrets: [], callsPerSecond: Infinity };
  gateway = new StripeGateway(settings);
  browser = stripeClient(settings);
});
afterAll(() => standIn?.close());

/** Does what the Payment Element does in the customer's browser. */
const confirm = ({ id }, method = 'pm_card_visa') =>
  browser.paymentIntents.confirm(id, { payment_method: method, return_url: 'https://example.com/paid' });

async function paid(changes = {}, method = 'pm_card_visa') {
  const intent = await gateway.createIntent(order(changes));
  await confirm(intent, method);
  return gateway.retrieveIntent(intent.id);
}

/** Stripe lists an event a little after it happens. */
const eventually = (check) => pRetry(check, { retries: real ? 20 : 0, factor: 1, minTimeout: 2000 });
const aMinuteAgo = () => Math.floor(Date.now() / 1000) - 60;
const factsSince = async (seconds) => (await collect(gateway.factsSince(seconds))).map(({ fact }) => fact);

describe('intents', () => {
  test('a new intent waits for a payment method', async () => {
    const intent = await gateway.createIntent(order({ metadata: { cart: 'c1' }, description: 'Court 1' }));

    expect(intent).toEqual({
      id: expect.stringMatching(/^pi_/),
      status: 'requires_payment_method',
      amount: 2500,
      amountReceived: 0,
      amountCapturable: 0,
      currency: 'USD',
      clientSecret: expect.stringContaining(`${intent.id}_secret_`),
      metadata: { cart: 'c1' },
      customerId: null,
      paymentMethodId: null,
      declineCode: null,
      declined: false,
      failedAttemptId: null,
    });
    expect(await gateway.retrieveIntent(intent.id)).toEqual(intent);
  });

  test('a declined customer can try another card', async () => {
    const intent = await gateway.createIntent(order());

    await expect(confirm(intent, 'pm_card_chargeDeclined')).rejects.toMatchObject({ code: 'card_declined' });
    expect(await gateway.retrieveIntent(intent.id)).toMatchObject({
      status: 'requires_payment_method',
      declineCode: 'generic_decline',
    });

    await confirm(intent);
    expect(await gateway.retrieveIntent(intent.id)).toMatchObject({
      status: 'succeeded',
      amountReceived: 2500,
      declineCode: null,
    });
  });

  test('an intent that waits for authentication can be cancelled, twice, and then not paid', async () => {
    const intent = await paid({}, 'pm_card_authenticationRequired');

    expect(intent.status).toBe('requires_action');
    expect((await gateway.cancelIntent(intent.id)).status).toBe('canceled');
    expect((await gateway.cancelIntent(intent.id)).status).toBe('canceled');
    await expect(confirm(intent)).rejects.toMatchObject({ code: 'payment_intent_unexpected_state' });
  });

  test('cancelling too late returns the succeeded intent', async () => {
    expect((await gateway.cancelIntent((await paid()).id)).status).toBe('succeeded');
  });

  test('one that must be paid soon offers no bank debit', async () => {
    const { id } = await gateway.createIntent(order({ noSlowMethods: true }));

    expect((await browser.paymentIntents.retrieve(id)).excluded_payment_method_types).toContain(
      'us_bank_account',
    );
  });

  test('an amount below the minimum is refused, by Stripe', async () => {
    await expect(gateway.createIntent(order({ amount: 1 }))).rejects.toMatchObject({
      code: 'amount_too_small',
    });
  });

  test('an unknown parameter, method type or API version is refused', async () => {
    const create = (params, options?) =>
      browser.paymentIntents.create({ amount: 2500, currency: 'usd', ...params }, options);
    const refused = { statusCode: 400 };

    await expect(create({ payment_method_types: ['card'] })).rejects.toMatchObject(refused);
    await expect(create({ excluded_payment_method_types: ['sepa'] })).rejects.toMatchObject(refused);
    await expect(create({}, { apiVersion: '2026-12-16.nonesuch' })).rejects.toMatchObject(refused);
  });

  test('an unknown intent is refused', async () => {
    const missing = { name: 'StripeRefused', code: 'resource_missing' };

    await expect(gateway.retrieveIntent('pi_missing')).rejects.toMatchObject(missing);
    await expect(gateway.cancelIntent('pi_missing')).rejects.toMatchObject(missing);
  });

  test.each([
    ['JPY', 5000, 5000],
    ['ISK', 5000, 500_000],
    ['UGX', 50_000, 5_000_000],
    ['MGA', 5_000_000, 50_000],
  ])('%s %d in minor units is %d to Stripe', async (currency, amount, stripeAmount) => {
    const intent = await gateway.createIntent(order({ currency, amount }));

    expect(intent).toMatchObject({ currency, amount });
    expect((await browser.paymentIntents.retrieve(intent.id)).amount).toBe(stripeAmount);
  });
});

describe('idempotency', () => {
  test('a repeated create returns the same intent, as it now stands', async () => {
    const request = order();
    const intent = await gateway.createIntent(request);
    await confirm(intent);

    expect(await gateway.createIntent(request)).toMatchObject({ id: intent.id, status: 'succeeded' });
  });

  test('a key cannot be used with other parameters', async () => {
    const request = order();
    await gateway.createIntent(request);

    await expect(gateway.createIntent({ ...request, amount: 2600 })).rejects.toMatchObject({
      name: 'StripeRefused',
      code: 'idempotency_error',
    });
  });

  test('a refusal is replayed even when its reason has gone', async () => {
    const intent = await gateway.createIntent(order());
    const request = refundOf(intent);
    await expect(gateway.createRefund(request)).rejects.toMatchObject({ name: 'StripeRefused' });
    await confirm(intent);

    await expect(gateway.createRefund(request)).rejects.toMatchObject({ name: 'StripeRefused' });
  });
});

describe('manual capture', () => {
  test('money moves on capture, and only once', async () => {
    const intent = await paid({ manualCapture: true });
    const captured = { status: 'succeeded', amountCapturable: 0, amountReceived: 2500 };
    const key = newKey();

    expect(intent).toMatchObject({ status: 'requires_capture', amountCapturable: 2500, amountReceived: 0 });
    expect(await gateway.captureIntent(intent.id, { key })).toMatchObject(captured);
    expect(await gateway.captureIntent(intent.id, { key })).toMatchObject(captured);
    expect(await gateway.captureIntent(intent.id, { key: newKey() })).toMatchObject(captured);
  });

  test('a released authorisation cannot be captured', async () => {
    const { id } = await paid({ manualCapture: true });
    await gateway.cancelIntent(id);

    expect(await gateway.captureIntent(id, { key: newKey() })).toMatchObject({
      status: 'canceled',
      amountReceived: 0,
    });
  });
});

describe('saved methods', () => {
  const newCustomer = () => gateway.createCustomer({ key: newKey(), metadata: { person: 'p1' } });

  async function charge(customerId, paymentMethodId) {
    const { id } = await gateway.createIntent(order({ customerId }));
    return gateway.chargeSavedMethod(id, { key: newKey(), paymentMethodId });
  }

  test('the card that paid a deposit can be charged later, and a second try takes nothing', async () => {
    const customerId = await newCustomer();
    const { paymentMethodId } = await paid({ customerId, saveMethod: true });
    const balance = await charge(customerId, paymentMethodId);

    expect(balance).toMatchObject({ status: 'succeeded', amountReceived: 2500, customerId, paymentMethodId });
    expect(await gateway.chargeSavedMethod(balance.id, { key: newKey(), paymentMethodId })).toEqual(balance);
  });

  test('a card that was not saved is refused', async () => {
    const customerId = await newCustomer();
    const { paymentMethodId } = await paid({ customerId });

    await expect(charge(customerId, paymentMethodId)).rejects.toMatchObject({ name: 'StripeRefused' });
  });

  test.each([
    ['pm_card_chargeDeclined', 'generic_decline'],
    ['pm_card_authenticationRequired', 'authentication_required'],
  ])('without the customer, %s comes back as %s', async (method, declineCode) => {
    expect(await charge(await newCustomer(), method)).toMatchObject({
      status: 'requires_payment_method',
      declineCode,
    });
  });
});

describe('refunds', () => {
  test('a payment is refunded in parts, never beyond its amount', async () => {
    const intent = await paid();
    const first = await gateway.createRefund(refundOf(intent, { amount: 1000, metadata: { refund: 'r1' } }));
    await expect(gateway.createRefund(refundOf(intent, { amount: 1501 }))).rejects.toMatchObject({
      name: 'StripeRefused',
    });
    const second = await gateway.createRefund(refundOf(intent, { amount: 1500 }));
    await expect(gateway.createRefund(refundOf(intent, { amount: 1 }))).rejects.toMatchObject({
      code: 'charge_already_refunded',
    });

    expect(first).toEqual({
      id: expect.stringMatching(/^re_/),
      intentId: intent.id,
      amount: 1000,
      currency: 'USD',
      status: 'succeeded',
      metadata: { refund: 'r1' },
      failureReason: null,
    });
    expect(await gateway.listRefunds(intent.id)).toEqual([first, second]);
  });

  test('a repeated refund is made once', async () => {
    const intent = await paid();
    const request = refundOf(intent, { amount: 1000 });
    const refund = await gateway.createRefund(request);

    expect(await gateway.createRefund(request)).toEqual(refund);
    expect(await gateway.listRefunds(intent.id)).toEqual([refund]);
  });
});

describe('the events list', () => {
  test('holds a payment and its refund, but not the creation of an intent', async () => {
    const since = aMinuteAgo();
    const unpaid = await gateway.createIntent(order());
    const intent = await paid({ metadata: { cart: 'c2' } });
    const refund = await gateway.createRefund(refundOf(intent));

    await eventually(async () => {
      const facts = await factsSince(since);
      expect(facts).toContainEqual({ kind: 'intent', intent });
      expect(facts).toContainEqual({ kind: 'refund', refund });
      expect(facts.map((fact) => fact.intent?.id)).not.toContain(unpaid.id);
    });
  });

  test('holds a dispute, which blocks a refund', async () => {
    const since = aMinuteAgo();
    const intent = await paid({}, 'pm_card_createDispute');
    const dispute = { intentId: intent.id, amount: 2500, currency: 'USD', reason: 'fraudulent' };

    await eventually(async () =>
      expect(await factsSince(since)).toContainEqual({
        kind: 'dispute',
        dispute: {
          ...dispute,
          id: expect.any(String),
          status: 'needs_response',
          respondBy: expect.any(Number),
        },
      }),
    );
    await expect(gateway.createRefund(refundOf(intent))).rejects.toMatchObject({ code: 'charge_disputed' });
  });
});

test('a wrong key makes Stripe unavailable, and is not repeated in the error', async () => {
  const stranger = new StripeGateway({ ...settings, secretKey: 'sk_test_wrong' });

  await expect(stranger.retrieveIntent('pi_missing')).rejects.toMatchObject({
    name: 'StripeUnavailable',
    message: 'Stripe does not accept the secret key',
  });
});
