// What only the stand-in can be made to do on demand, as the gateway sees it.
import { collect, newKey, order, refundOf, useServers } from './support.js';

const { startStripe } = useServers();

async function paidWith(method, changes = {}, options = {}) {
  const { stripe, gateway } = await startStripe(options);
  const { id } = await gateway.createIntent(order(changes));
  stripe.pay(id, method);
  return { stripe, gateway, intent: await gateway.retrieveIntent(id) };
}

test('a payment in process cannot be cancelled, and may still fail', async () => {
  const { stripe, gateway, intent } = await paidWith('pm_usBankAccount_processing');

  expect((await gateway.cancelIntent(intent.id)).status).toBe('processing');
  stripe.settle(intent.id, 'failed');
  expect(await gateway.retrieveIntent(intent.id)).toMatchObject({
    status: 'requires_payment_method',
    declineCode: 'insufficient_funds',
  });
});

test('authentication leads to an authorisation where capture is manual', async () => {
  const { stripe, intent } = await paidWith('pm_card_authenticationRequired', { manualCapture: true });

  expect(stripe.settle(intent.id, 'succeeded').status).toBe('requires_capture');
  expect(stripe.cancel(intent.id)).toMatchObject({ status: 'canceled', amount_capturable: 0 });
  expect(() => stripe.pay(intent.id)).toThrow('status of canceled');
});

test('a card can pay a deposit and be declined for the balance', async () => {
  const { stripe, gateway } = await startStripe();
  const customerId = await gateway.createCustomer({ key: newKey(), metadata: {} });
  const { id } = await gateway.createIntent(order({ customerId, saveMethod: true }));
  const deposit = stripe.pay(id, 'pm_card_chargeCustomerFail');
  const balance = await gateway.createIntent(order({ customerId }));
  const attempt = { key: newKey(), paymentMethodId: deposit.payment_method };

  expect(deposit.status).toBe('succeeded');
  expect((await gateway.chargeSavedMethod(balance.id, attempt)).declineCode).toBe('generic_decline');

  stripe.pay(balance.id);
  expect((await gateway.chargeSavedMethod(balance.id, attempt)).status).toBe('succeeded');
});

test('a refund that fails after succeeding can be made again', async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_refundFail');
  const request = refundOf(intent);

  expect((await gateway.createRefund(request)).status).toBe('succeeded');
  expect(await gateway.createRefund(request)).toMatchObject({
    status: 'failed',
    failureReason: 'expired_or_canceled_card',
  });
  expect(stripe.refundFromDashboard(intent.id).amount).toBe(2500);
});

test('a pending refund counts against the charge until it is settled', async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_pendingRefund');
  const refund = await gateway.createRefund(refundOf(intent));

  expect(refund.status).toBe('pending');
  expect(() => stripe.refundFromDashboard(intent.id, 1)).toThrow('already been refunded');
  stripe.settleRefund(refund.id, 'succeeded');
  expect(await gateway.listRefunds(intent.id)).toEqual([{ ...refund, status: 'succeeded' }]);
});

test('a payment can be refunded once its dispute is won', async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_visa');
  stripe.moveDispute(stripe.dispute(intent.id).id, 'won');

  expect((await gateway.createRefund(refundOf(intent))).status).toBe('succeeded');
  expect(stripe.books().disputes).toMatchObject([{ payment_intent: intent.id, status: 'won' }]);
});

test('a second payment carries the metadata of the first', async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_visa', { metadata: { cart: 'c1' } });
  const second = stripe.payAgain(intent.id, { amount: 900, currency: 'EUR' });

  expect(await gateway.retrieveIntent(second.id)).toMatchObject({
    status: 'succeeded',
    amountReceived: 900,
    currency: 'EUR',
    metadata: { cart: 'c1' },
  });
});

test("refunds and disputes are converted from and to Stripe's units", async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_visa', { amount: 5000, currency: 'ISK' });
  await gateway.createRefund(refundOf(intent, { amount: 1200 }));
  stripe.dispute(intent.id);

  expect(stripe.books().refunds).toMatchObject([{ amount: 120_000, currency: 'isk' }]);
  expect((await collect(gateway.factsSince(0))).map(({ fact }) => fact[fact.kind].amount)).toEqual([
    5000, 1200, 5000,
  ]);
});

test("an amount that Stripe's units cannot express is refused without a call", async () => {
  const { stripe, gateway, intent } = await paidWith('pm_card_visa', { amount: 5000, currency: 'KWD' });
  const refused = { name: 'StripeRefused', code: 'invalid_amount' };
  stripe.setFaults({ down: true });

  await expect(gateway.createIntent(order({ amount: 1255, currency: 'KWD' }))).rejects.toMatchObject(refused);
  await expect(gateway.createRefund(refundOf(intent, { amount: 1255 }))).rejects.toMatchObject(refused);
});

test('lists are read to the last page, oldest first, from the given second on', async () => {
  let seconds = 1000;
  const { stripe, gateway, intent } = await paidWith('pm_card_visa', {}, { now: () => seconds * 1000 });
  const ids = Array.from({ length: 250 }, () => {
    seconds++;
    return stripe.refundFromDashboard(intent.id, 1).id;
  });
  const facts = await collect(gateway.factsSince(1011));

  expect((await gateway.listRefunds(intent.id)).map(({ id }) => id)).toEqual(ids);
  expect(facts.map(({ fact }) => fact.refund.id)).toEqual(ids.slice(10));
  expect(facts[0].createdAtSeconds).toBe(1011);
});

test('saved state brings back the books, the events and the idempotency keys', async () => {
  const table = new Map();
  const before = await startStripe({
    onChange: (kind, id, object) => table.set(`${kind} ${id}`, JSON.stringify({ kind, id, object })),
  });
  const request = order();
  const { id } = await before.gateway.createIntent(request);
  before.stripe.pay(id);
  before.stripe.refundFromDashboard(id, 100);
  before.stripe.refundFromDashboard(id, 200);

  const after = await startStripe({ restore: [...table.values()].reverse().map((row) => JSON.parse(row)) });

  expect(after.stripe.books()).toEqual(before.stripe.books());
  expect(await collect(after.gateway.factsSince(0))).toEqual(await collect(before.gateway.factsSince(0)));
  expect(await after.gateway.createIntent(request)).toMatchObject({ id, status: 'succeeded' });
});
