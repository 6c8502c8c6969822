import { inspect } from 'node:util';
import { gatewayTo, newKey, order, refundOf, secretKey, useServers } from './support.js';

const { startStripe, startServer } = useServers();
const unavailable = (keyIsSpent) => ({ name: 'StripeUnavailable', keyIsSpent });

test.each(['down', 'rateLimit', 'inFlight'])('after %s the same key works', async (fault) => {
  const { stripe, gateway } = await startStripe();
  const request = order();
  stripe.failNext('createIntent', fault);

  await expect(gateway.createIntent(request)).rejects.toMatchObject(unavailable(false));
  expect(stripe.books().intents).toEqual([]);
  await gateway.createIntent(request);
  expect(stripe.books().intents).toHaveLength(1);
});

test.each([
  ['errorBefore', 0],
  ['errorAfter', 1],
])('%s spends the key, and leaves %d refunds to be found', async (fault, made) => {
  const { stripe, gateway } = await startStripe();
  const intent = await gateway.createIntent(order());
  const request = refundOf(intent, { amount: 1000 });
  stripe.pay(intent.id);
  stripe.failNext('createRefund', fault);

  await expect(gateway.createRefund(request)).rejects.toMatchObject(unavailable(true));
  await expect(gateway.createRefund(request)).rejects.toMatchObject(unavailable(true));
  expect(await gateway.listRefunds(intent.id)).toHaveLength(made);
});

test('a 500 spends no key where the caller gave none', async () => {
  const { stripe, gateway } = await startStripe();
  const { id } = await gateway.createIntent(order());
  stripe.failNext('cancelIntent', 'errorAfter');

  await expect(gateway.cancelIntent(id)).rejects.toMatchObject(unavailable(false));
  expect((await gateway.cancelIntent(id)).status).toBe('canceled');
});

test('when answers are dropped, the same key finds the one intent that was made', async () => {
  const { stripe, gateway } = await startStripe();
  const request = order();
  stripe.setFaults({ dropAfter: 1 });
  await expect(gateway.createIntent(request)).rejects.toMatchObject(unavailable(false));
  stripe.clearFaults();

  const { id } = await gateway.createIntent(request);
  expect(stripe.books().intents).toMatchObject([{ id }]);
});

test('a call that is never answered times out', async () => {
  const { stripe } = await startStripe();
  stripe.failNext('createIntent', 'hangAfter');

  await expect(gatewayTo(stripe.url, { timeoutMs: 50 }).createIntent(order())).rejects.toMatchObject({
    ...unavailable(false),
    message: expect.stringContaining('timeout'),
  });
});

test('while Stripe is down, cancelling does not pretend to know the state', async () => {
  const { stripe, gateway } = await startStripe();
  const { id } = await gateway.createIntent(order());
  stripe.setFaults({ down: true });

  await expect(gateway.cancelIntent(id)).rejects.toMatchObject(unavailable(false));
});

test('a forgotten key acts again', async () => {
  const { stripe, gateway } = await startStripe();
  const request = order();
  const first = await gateway.createIntent(request);
  stripe.forgetIdempotencyKeys();

  expect((await gateway.createIntent(request)).id).not.toBe(first.id);
});

test('a seed decides which calls fail', async () => {
  async function outcomes(seed) {
    const { stripe, gateway } = await startStripe();
    stripe.setFaults({ seed, rateLimit: 0.3, errorAfter: 0.3 });
    const seen = [];
    for (let call = 0; call < 30; call++) {
      seen.push(
        await gateway.createIntent(order()).then(
          () => 'made',
          (error) => (error.keyIsSpent ? 'spent' : 'limited'),
        ),
      );
    }
    return seen;
  }
  const first = await outcomes(7);

  expect(new Set(first)).toEqual(new Set(['made', 'spent', 'limited']));
  expect(await outcomes(7)).toEqual(first);
  expect(await outcomes(8)).not.toEqual(first);
});

test('a failed capture returns the cancelled intent', async () => {
  const { stripe, gateway } = await startStripe();
  const { id } = await gateway.createIntent(order({ manualCapture: true }));
  stripe.pay(id);
  stripe.failNextCapture();

  expect(await gateway.captureIntent(id, { key: newKey() })).toMatchObject({
    status: 'canceled',
    amountReceived: 0,
  });
});

test('an uncancellable intent comes back as it was', async () => {
  const { stripe, gateway } = await startStripe();
  const intent = await gateway.createIntent(order());
  stripe.makeUncancellable(intent.id);

  expect(await gateway.cancelIntent(intent.id)).toEqual(intent);
});

test('a burst is queued up to a few seconds of calls, and the rest never reach Stripe', async () => {
  const { stripe } = await startStripe();
  const gateway = gatewayTo(stripe.url, { callsPerSecond: 2 });

  const results = await Promise.allSettled(Array.from({ length: 20 }, () => gateway.createIntent(order())));

  expect(results.filter(({ reason }) => reason?.name === 'StripeUnavailable')).toHaveLength(12);
  expect(stripe.books().intents).toHaveLength(8);
});

test.each([
  [404, '{"message":"no such route"}'],
  [502, '<html>Bad gateway</html>'],
])("a proxy's %d is neither success nor refusal", async (status, body) => {
  const { url } = await startServer(() => ({ status, body }));

  await expect(gatewayTo(url).createIntent(order())).rejects.toMatchObject(unavailable(false));
});

test('the answer to a refund need not repeat its currency or our metadata', async () => {
  const refund = { id: 're_1', status: 'succeeded', amount: 500, payment_intent: 'pi_1' };
  const { url } = await startServer(() => ({ body: JSON.stringify(refund) }));
  const asked = { amount: 5, currency: 'ISK', metadata: { ours: 'R1' } };

  expect(await gatewayTo(url).createRefund(order({ intentId: 'pi_1', ...asked }))).toMatchObject(asked);
});

test.each([400, 401, 403, 500])('no secret survives in the error for a %d', async (status) => {
  const clientSecret = 'pi_1_secret_abc';
  const error = {
    message: `Bad ${secretKey}, ${clientSecret}`,
    payment_intent: { client_secret: clientSecret },
  };
  const { url } = await startServer(() => ({ status, body: JSON.stringify({ error }) }));

  const thrown = await gatewayTo(url)
    .createIntent(order())
    .catch((error) => inspect(error, { depth: null }));

  expect(thrown).toMatch(/Stripe(Refused|Unavailable)/);
  expect(thrown).not.toContain(secretKey);
  expect(thrown).not.toContain(clientSecret);
});

test('an API URL without a scheme is refused when the gateway is made', () => {
  expect(() => gatewayTo('localhost:12111')).toThrow('http://');
});
