import Stripe from 'stripe';
import { BadSignature } from '#libs/payments/errors.js';
import { collect, gatewayTo, order, useServers, webhookSecret } from './support.js';

const { startStripe, startServer } = useServers();

describe('reading a webhook', () => {
  const bareIntent = { id: 'pi_1', amount: 500, currency: 'isk', status: 'succeeded' };
  const event = (type, object) => JSON.stringify({ type, data: { object } });
  const payload = event('payment_intent.succeeded', bareIntent);
  const sign = (payload, options = {}) =>
    Stripe.webhooks.generateTestHeaderString({ payload, secret: webhookSecret, ...options });

  async function reader(options = {}) {
    const gateway = gatewayTo((await startStripe()).stripe.url, options);
    return (body, header = sign(body)) => gateway.readWebhook(Buffer.from(body), header);
  }

  test('only the fields that matter are needed', async () => {
    expect((await reader())(payload)).toMatchObject({
      kind: 'intent',
      intent: {
        id: 'pi_1',
        status: 'succeeded',
        amount: 5,
        amountReceived: 5,
        currency: 'ISK',
        metadata: {},
      },
    });
  });

  test('a signed body that is not JSON is refused as bad input', async () => {
    const read = await reader();

    expect(() => read('{')).toThrow('body: Not valid JSON');
  });

  test('a status that Stripe adds later counts as undecided', async () => {
    const read = await reader();

    expect(read(event('payment_intent.processing', { ...bareIntent, status: 'novel' })).intent).toMatchObject(
      {
        status: 'processing',
        amountReceived: 0,
      },
    );
  });

  test.each([
    ['another secret', () => sign(payload, { secret: 'whsec_other' })],
    ['another body', () => sign(`${payload} `)],
    ['an old timestamp', () => sign(payload, { timestamp: Date.now() / 1000 - 301 })],
    ['an empty header', () => ''],
    ['a garbled header', () => 't=1,v1'],
  ])('%s is a bad signature', async (_, header) => {
    const read = await reader();

    expect(() => read(payload, header())).toThrow(BadSignature);
  });

  test('in a rotation either secret will do', async () => {
    const read = await reader({ webhookSecrets: ['whsec_new', webhookSecret] });

    expect(read(payload).kind).toBe('intent');
    expect(read(payload, sign(payload, { secret: 'whsec_new' })).kind).toBe('intent');
  });

  test('with no secret, nothing is accepted', async () => {
    const read = await reader({ webhookSecrets: [] });

    expect(() => read(payload)).toThrow(BadSignature);
  });

  test.each([
    ['a type that we do not use', event('customer.created', { id: 'cus_1' })],
    ['a refund of a bare charge', event('refund.created', { id: 're_1', payment_intent: null })],
    ['a thin event', JSON.stringify({ object: 'v2.core.event', type: 'v2.core.event_destination.ping' })],
  ])('%s is no fact', async (_, body) => {
    expect((await reader())(body)).toBeNull();
  });

  test('a payment that cannot be read is not passed over', async () => {
    const read = await reader();

    expect(read(event('payment_intent.succeeded', { id: 'pi_1' }))).toEqual({
      kind: 'unreadable',
      intentId: 'pi_1',
      metadata: {},
    });
  });
});

describe('delivery', () => {
  /** `play()` makes an intent fail, wait and succeed. `seen` has the status in each accepted webhook. */
  async function setUp({ refusals = 0 } = {}) {
    const { stripe, gateway } = await startStripe();
    const { id } = await gateway.createIntent(order());
    const seen = [];
    const receive = (body, headers) => {
      if (refusals-- > 0) return { status: 500 };
      seen.push(gateway.readWebhook(body, headers['stripe-signature']).intent.status);
    };
    const endpoint = await startServer(receive);
    stripe.deliverTo(endpoint.url);

    function play() {
      stripe.pay(id, 'pm_card_chargeDeclined');
      stripe.pay(id, 'pm_usBankAccount_processing');
      stripe.settle(id, 'succeeded');
      return stripe.webhooksSettled();
    }
    return { stripe, gateway, id, seen, play, receive };
  }
  const story = ['requires_payment_method', 'processing', 'succeeded'];

  test.each([0, 20])(
    'webhooks arrive signed and in order, with a delay of %d ms',
    async (delayWebhooksMs) => {
      const { stripe, seen, play } = await setUp();
      stripe.setFaults({ delayWebhooksMs });
      await play();

      expect(seen).toEqual(story);
    },
  );

  test('refused deliveries are retried', async () => {
    const { seen, play } = await setUp({ refusals: 5 });
    await play();

    expect(seen.toSorted()).toEqual(story.toSorted());
  });

  test('retries follow the endpoint to its new address', async () => {
    const { stripe, seen, play, receive } = await setUp();
    const restarted = await startServer(receive);
    const stopping = await startServer(() => {
      stripe.deliverTo(restarted.url);
      stopping.close();
    });
    stripe.deliverTo(stopping.url);
    await play();

    expect(seen.toSorted()).toEqual(story.toSorted());
  });

  test('held webhooks wait, and can be released backwards', async () => {
    const { stripe, seen, play } = await setUp();
    stripe.holdWebhooks();
    await play();
    expect(seen).toEqual([]);

    stripe.releaseWebhooks({ reversed: true });
    await stripe.webhooksSettled();
    expect(seen).toEqual(story.toReversed());
  });

  test('repeated webhooks each arrive twice', async () => {
    const { stripe, seen, play } = await setUp();
    stripe.setFaults({ repeatWebhooks: 1 });
    await play();

    expect(seen.toSorted()).toEqual([...story, ...story].sort());
  });

  test('a reordered webhook is overtaken', async () => {
    const { stripe, id, seen } = await setUp();
    stripe.setFaults({ reorderWebhooks: 1 });
    for (let attempt = 0; attempt < 20; attempt++) stripe.pay(id, 'pm_card_chargeDeclined');
    stripe.clearFaults();
    stripe.pay(id);
    await stripe.webhooksSettled();

    expect(seen).toHaveLength(21);
    expect(seen.at(-1)).toBe('requires_payment_method');
  });

  test('dropped webhooks are still in the events list', async () => {
    const { stripe, gateway, seen, play } = await setUp();
    stripe.setFaults({ dropWebhooks: 1 });
    await play();

    expect(seen).toEqual([]);
    expect((await collect(gateway.factsSince(0))).map(({ fact }) => fact.intent.status)).toEqual(story);
  });
});
