import { readConfig } from '#apps/api/platform/installation/config.js';
import { Shop } from '../money/shop.js';
import { secretKey, webhookSecret } from '../stripe/support.js';
import { at, holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { eur } from '../support/till.js';

const DATABASE_URL = 'postgres://127.0.0.1/holdfast';

it.each([
  [{ DATABASE_URL }, { role: 'boss' }, '--role must be api, worker or all.'],
  [{}, { role: 'api' }, '--role api needs DATABASE_URL'],
  [{ DATABASE_URL }, { role: 'worker', sandbox: true }, 'needs STRIPE_API_URL'],
  [{ EVENT_STORE_URL: 'http://127.0.0.1:2113' }, {}, 'EVENT_STORE_URL must look like kurrentdb://'],
  [
    { EVENT_STORE_URL: 'kurrentdb://127.0.0.1?nodePreference=follower' },
    {},
    'must not prefer any node to the leader',
  ],
  [{ EVENT_STORE_PREFIX: 'a:b' }, {}, 'EVENT_STORE_PREFIX must be'],
  ...[
    'smtp:mail.example',
    'smtp://',
    'smtp://me:12/ab@mail.example',
    'smtp://me:12#ab@mail.example',
    'smtp://me:12?ab@mail.example',
  ].map((SMTP_URL) => [{ SMTP_URL }, {}, 'SMTP_URL must look like']),
  [{ MAIL_FROM: 'desk@example,com' }, {}, 'MAIL_FROM must look like'],
  [{ STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'we_1' }, {}, 'begins with whsec_'],
])('refuses the settings %j with %j', (environment, flags, complaint) => {
  expect(() => readConfig(environment, flags)).toThrow(complaint);
});

describe('a sandbox with an API node and a worker', () => {
  const shop = new Shop({ role: 'api' });
  let worker;

  beforeAll(async () => {
    await shop.open();
    const env = {
      STRIPE_API_URL: shop.stripe.url,
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
    };
    worker = await startService({ role: 'worker', databaseUrl: shop.service.databaseUrl, env });
  });
  afterAll(() => Promise.all([worker.stop(), shop.close()]));

  it('answers a move of the clock once all that fell due is done, on either node', async () => {
    const [lapsing, refunded] = [await shop.hold(), await shop.paid()];
    await shop.store.ok.post(`/v1/bookings/${refunded.id}/cancel`);
    await shop.settle(3600);

    expect(await shop.eventTypes(lapsing)).toContain('BookingExpired');
    expect(await shop.booking(refunded)).toMatchObject({ refunded: eur(4000) });
  });

  it('sends live availability from the API node', async () => {
    const id = await sell(shop.api);
    const path = `/v1/availability/live?resourceIds=${id}&from=${at('10:00')}&to=${at('11:00')}`;
    const { body } = await fetch(shop.service.origin + path, {
      headers: { authorization: `Bearer ${shop.api.key}` },
    });
    await shop.api.ok.post('/v1/holds', holdOf(id));

    let text = '';
    for await (const chunk of body) if ((text += Buffer.from(chunk)).includes('"available":0')) break;
    expect(text).toMatch(/"available":1[^]*"available":0/);
  });

  it('counts failed jobs on the worker, and shows those that wait on every node', async () => {
    const booking = await shop.paid();
    shop.stripe.setFaults({ rateLimit: 1 });
    await shop.store.ok.post(`/v1/bookings/${booking.id}/cancel`);
    await eventually(async () => {
      expect(await worker.api.ok.get('/metrics')).toMatch(
        /^holdfast_job_failures_total{reaction="stripe"} [1-9]/m,
      );
      expect(await shop.api.ok.get('/metrics')).toContain(
        'holdfast_jobs{reaction="stripe",state="retrying"} 1',
      );
    });
    shop.stripe.clearFaults();
  });
});
