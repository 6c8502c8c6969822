import { answering, startReceiver } from '../integrations/receiver.js';
import { startMailServer, tokensIn } from '../mail/support.js';
import { Shop } from '../money/shop.js';
import { secretKey, webhookSecret } from '../stripe/support.js';
import { client } from '../support/api.js';
import { eventually } from '../support/service.js';
import { logLinesOf } from './support.js';

const PERSON = { name: 'Testina Beispiel', email: 'testina.b@example.com', phone: '+49 30 5550199' };
const [NOTE, REASON] = ['Allergic to walnuts', 'In hospital that week'];
const SMTP_PASSWORD = 'the-smtp-password';
const HOOK_TOKEN = 'the-receivers-token';

let shop, smtp, receiver;

beforeAll(async () => {
  [smtp, receiver] = [await startMailServer(), await startReceiver(answering(500))];
  const SMTP_URL = smtp.env.SMTP_URL.replace('//', `//club:${SMTP_PASSWORD}@`);
  const env = { ...smtp.env, SMTP_URL, LOG_LEVEL: 'debug', WEBHOOKS_ALLOW_PRIVATE: 'true' };
  shop = await new Shop({ env: { ...env, STRIPE_PUBLISHABLE_KEY: 'pk_test_shown' } }).open();
});
afterAll(() => Promise.all([shop.close(), smtp.stop(), receiver.close()]));

/** Makes PostgreSQL refuse every new row of a table, with an error that quotes the row. */
async function whileRefusing(table, work) {
  await shop.service.sql(`alter table holdfast.${table} add constraint refused check (false) not valid`);
  const result = await work();
  await shop.service.sql(`alter table holdfast.${table} drop constraint refused`);
  return result;
}

it('keeps secrets and personal data out of a debug log, through a journey in which everything fails once', async () => {
  const { api, service, store, stripe } = shop;
  const anyone = client(service.origin);
  const statuses = async (...answers) => (await Promise.all(answers)).map(({ status }) => status);

  const session = await anyone.post('/v1/session', { key: api.key });
  const [cookie] = session.headers.get('set-cookie').split(';');
  const endpoint = await api.ok.post('/v1/webhook-endpoints', { url: `${receiver.url}?token=${HOOK_TOKEN}` });
  await store.ok.put('/v1/customers/person', PERSON, { 'idempotency-key': 'the-idempotency-key' });
  const booking = await shop.hold({ deposit: { percent: 50 } }, { customerId: 'person', note: NOTE });
  const feed = new URL((await api.ok.post(`/v1/resources/${booking.offeringId}/calendar-feed`)).url).pathname;

  expect(
    await statuses(
      anyone.get(`/v1/customers?q=${PERSON.email}`, undefined, { cookie }),
      anyone.get(feed),
      anyone.get(`${feed}/more`),
      anyone.post('/v1/session', { key: `${store.key}x` }),
      api.put('/v1/customers/person', JSON.stringify(PERSON).slice(0, -1)),
      api.get(`/v1/customers/${PERSON.email}`),
      api.get(`/v1/customers/${PERSON.email}%`),
      shop.sendWebhook('charge.succeeded', PERSON, { secret: 'whsec_wrong' }),
    ),
  ).toEqual([200, 200, 404, 401, 400, 400, 400, 400]);

  stripe.setFaults({ down: true });
  expect(await statuses(shop.checkOut(booking))).toEqual([503]);
  stripe.clearFaults();
  const deposit = (await shop.checkOut(booking)).body;
  await shop.pay({ intentId: deposit.paymentIntentId }, 'pm_card_chargeDeclined');

  // This mail server repeats the address, and then the whole message, in its refusals.
  smtp.answers = { RCPT: 450 };
  await shop.pay({ intentId: deposit.paymentIntentId });
  await shop.settle();
  smtp.answers = { DATA: 451 };
  await shop.settle(600);
  smtp.answers = {};
  await shop.settle(600);
  const tokens = smtp.received.flatMap(tokensIn);
  const page = `/guest/${tokens.at(-1)}`;

  const { paymentIntentId } = await anyone.ok.post(`/v1${page}/pay-balance`);
  const { clientSecret: balanceSecret } = await anyone.ok.post(`/v1${page}/payment/check`, {
    paymentIntentId,
  });
  expect(balanceSecret).toBe(stripe.books().intents.at(-1).client_secret);
  await anyone.ok.get(`${page}?payment_intent_client_secret=${balanceSecret}`);

  const failed = [
    await whileRefusing('sessions', () => anyone.post('/v1/session', { key: api.key })),
    await whileRefusing('person_keys', () => store.put('/v1/customers/another', PERSON)),
    await whileRefusing('events', () => anyone.post(`/v1${page}/cancel`, { reason: REASON })),
    await whileRefusing('events', () => anyone.post(`/v1${page}/payment/abandon`, { paymentIntentId })),
  ];
  expect(await statuses(...failed)).toEqual([500, 500, 500, 500]);

  stripe.failNext('createRefund', 'errorBefore');
  await anyone.ok.post(`/v1${page}/cancel`, { reason: REASON });
  await shop.settle();
  await shop.settle(600);

  await eventually(() => {
    const troubles = logLinesOf(service).map(
      ({ reaction, requestId, err }) => err && (reaction ?? requestId),
    );
    const failedIds = failed.map(({ headers }) => headers.get('request-id'));
    expect(troubles).toEqual(expect.arrayContaining(['mail', 'stripe', ...failedIds]));
  });
  expect(receiver.requests.length).toBeGreaterThan(1);

  const kept = [
    ...[...Object.values(PERSON), NOTE, REASON, 'the-idempotency-key', SMTP_PASSWORD, HOOK_TOKEN],
    ...[api.key, store.key.slice(-43), cookie.split('=')[1], session.body.csrfToken, feed.split('/').at(-2)],
    ...[secretKey, webhookSecret, endpoint.secret, deposit.clientSecret, balanceSecret, ...tokens],
  ];
  const { stdout, stderr } = service.run;
  const output = stdout + stderr + (await api.ok.get('/metrics'));
  expect(kept.filter((text) => output.includes(text) || output.includes(encodeURIComponent(text)))).toEqual(
    [],
  );
});
