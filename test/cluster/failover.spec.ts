import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startStripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import { report } from '../audit/support.js';
import { times } from '../event-store/contract.js';
import { secretKey, webhookSecret } from '../stripe/support.js';
import { client, outcome, tally } from '../support/api.js';
import { holdOf, MINUTE, sell, unique } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { ADMIN_KEY, eventually, startService } from '../support/service.js';
import { eur } from '../support/till.js';

const CAPACITY = 20;
const REFUNDS = 4;

let stripe, databaseUrl, apis, workers;

const start = (role, skewMs) =>
  startService({
    sandbox: false,
    role,
    databaseUrl,
    env: {
      STRIPE_API_URL: stripe.url,
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
      NODE_OPTIONS: `--import ${pathToFileURL(resolve('test/cluster/skewed-clock.js'))}`,
      SKEW_MS: String(skewMs),
    },
  });

const metricsOf = async ({ api }) => api.ok.get('/metrics');
const valueOf = (metrics, series) =>
  Number(
    metrics
      .split('\n')
      .find((line) => line.startsWith(`holdfast_${series} `))
      ?.split(' ')[1],
  );

beforeAll(async () => {
  stripe = await startStripeStandIn({ secretKey, webhookSecret });
  databaseUrl = await createDatabase();
  workers = [];
  apis = await Promise.all([0, MINUTE, 0].map((skewMs) => start('api', skewMs)));
  stripe.deliverTo(`${apis[1].origin}/v1/webhooks/stripe`);
});
afterAll(async () => {
  await stripe.close();
  await Promise.all([...apis, ...workers].map((node) => node.stop()));
});

// These come first, while there is no worker.
describe('an API node', () => {
  it('takes writes without a worker, reports the lag, and shows them once a worker has projected them', async () => {
    const [{ api }, ahead] = apis;
    const id = await sell(api);
    expect(valueOf(await metricsOf(ahead), 'lag_seconds{follower="projections"}')).toBeGreaterThanOrEqual(60);
    expect((await api.ok.get('/v1/status')).projections.position).toBe('0');

    workers.push(await start('worker', MINUTE));
    const hold = await api.ok.post('/v1/holds', holdOf(id));
    expect(await api.all(`/v1/bookings?resourceId=${id}`)).toEqual([hold]);
    expect(valueOf(await metricsOf(ahead), 'lag_seconds{follower="projections"}')).toBe(0);
  });

  it('counts its commands by outcome, its batches and its conflicts', async () => {
    const [first, , third] = apis;
    const id = await sell(first.api, {}, { capacity: 2 });
    for (const { api } of [third, first, third]) await api.post('/v1/holds', holdOf(id));

    const metrics = await metricsOf(third);
    const counts = [
      'commands_total{outcome="ok"}',
      'commands_total{outcome="slot_taken"}',
      'conflicts_total',
      'batch_commands_sum',
      'commit_seconds_count',
    ];
    expect(counts.map((series) => valueOf(metrics, series))).toEqual([1, 1, 1, 2, 2]);
  });
});

it('serves only health and metrics from a worker, and metrics only with a key', async () => {
  const [{ api, origin }] = workers;
  const answers = [
    await client(origin).get('/health/ready'),
    await api.get('/metrics'),
    await client(origin).get('/metrics'),
    await api.get('/v1/resources'),
    await api.post('/v1/holds', holdOf('any')),
    await api.get('/openapi.json'),
  ];
  expect(answers.map((answer) => outcome(answer)[0])).toEqual([200, 200, 401, 404, 404, 404]);
  expect(answers[1].headers.get('content-type')).toContain('text/plain; version=0.0.4');
});

it('sells exactly the capacity and refunds once, with clocks a minute apart and a node of each kind killed', async () => {
  const { api } = apis[1];
  const show = await sell(api, { price: eur(4000) }, { capacity: CAPACITY });
  let [turn, brokenCalls] = [0, 0];

  /** As a load balancer and a careful client would: the next node, with the same key, until one answers. */
  async function post(path, body?) {
    const headers = { 'idempotency-key': unique('request') };
    for (;;) {
      const node = client(apis[turn++ % apis.length].origin, ADMIN_KEY);
      const answer = await node.post(path, body, headers).catch(() => void brokenCalls++);
      if (answer && answer.status !== 503) return answer;
    }
  }
  async function buy() {
    const hold = await post('/v1/holds', holdOf(show));
    if (hold.status !== 201) return hold;
    stripe.pay((await post(`/v1/carts/${hold.body.cartId}/checkout`)).body.paymentIntentId);
    return hold;
  }

  const early = await Promise.all(times(REFUNDS, buy));
  await stripe.webhooksSettled();

  // The only worker makes the refunds and never hears that it has, so it is killed with their jobs in hand.
  stripe.setFaults({ dropWebhooks: 1 });
  times(REFUNDS, () => stripe.failNext('createRefund', 'hangAfter'));
  for (const { body } of early) await post(`/v1/bookings/${body.id}/cancel`);
  await eventually(() => expect(stripe.books().refunds).toHaveLength(REFUNDS));
  stripe.clearFaults();
  stripe.forgetIdempotencyKeys();
  workers.push(await start('worker', 0));

  const rush = times(3 * CAPACITY, buy);
  await Promise.race(rush);
  await Promise.all([apis[0].kill(), workers[0].kill()]);
  expect(tally(await Promise.all(rush))).toEqual({ 201: CAPACITY, slot_taken: 2 * CAPACITY });
  expect(brokenCalls).toBeGreaterThan(0);

  // This spares the ten seconds after which a silent worker is presumed dead.
  await apis[1].sql(`update holdfast.job_workers set seen_at = seen_at - interval '1 hour';
    update holdfast_jobs._private_jobs set locked_at = locked_at - interval '1 hour'`);
  await eventually(async () => {
    const bookings = await api.all(`/v1/bookings?resourceId=${show}`);
    expect(bookings.filter(({ status }) => status === 'confirmed')).toHaveLength(CAPACITY);
    expect(bookings.filter(({ status }) => status !== 'confirmed')).toMatchObject(
      Array(REFUNDS).fill({ status: 'cancelled', refunded: eur(4000) }),
    );
    expect((await api.ok.get('/v1/status')).jobs.filter(({ busy }) => busy)).toEqual([]);
  });

  const { intents, refunds } = stripe.books();
  expect(intents.filter(({ status }) => status === 'succeeded')).toHaveLength(CAPACITY + REFUNDS);
  expect(refunds).toHaveLength(REFUNDS);
  expect(await report(databaseUrl, 'audit', 'verify')).toMatchObject({ ok: true });
});

it('goes on sweeping from the worker that is left', async () => {
  const { api } = apis[2];
  const { cartId } = await api.ok.post('/v1/holds', holdOf(await sell(api, { holdSeconds: 1 })));
  await eventually(async () => {
    const events = await api.all(`/v1/audit/events?stream=cart-${cartId}`);
    expect(events.at(-1)).toMatchObject({ type: 'BookingExpired', actor: 'system:sweeper' });
  });
});
