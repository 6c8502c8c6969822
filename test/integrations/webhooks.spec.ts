import { Webhook } from 'standardwebhooks';
import { outcome, tally } from '../support/api.js';
import { privateAuthority } from '../support/authority.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { answering, startReceiver } from './receiver.js';

const ENDPOINTS = '/v1/webhook-endpoints';
const DAY_SECONDS = 86_400;

const { caFile, server: tls } = privateAuthority();

let service, api, hall;
let receivers = [];
beforeAll(async () => {
  ({ api } = service = await startService({
    env: { WEBHOOKS_ALLOW_PRIVATE: 'true', NODE_EXTRA_CA_CERTS: caFile },
  }));
  hall = await sell(api, {}, { capacity: 1_000 });
});
afterEach(async () => {
  for (const { id } of await api.all(ENDPOINTS)) await api.ok.delete(`${ENDPOINTS}/${id}`);
  for (const receiver of receivers) receiver.close();
  receivers = [];
});
afterAll(() => service.stop());

async function listen(fields = { eventTypes: ['booking.held'] }, answer?, certificate?) {
  const receiver = await startReceiver(answer, certificate);
  receivers.push(receiver);
  const endpoint = await api.ok.post(ENDPOINTS, { url: receiver.url, ...fields });
  const path = `${ENDPOINTS}/${endpoint.id}`;
  return Object.assign(receiver, {
    endpoint,
    path,
    log: (query = '') => api.all(`${path}/deliveries${query}`),
  });
}

const hold = (fields?) => api.ok.post('/v1/holds', holdOf(hall, fields));

const warningsOf = async ({ endpoint }) =>
  (await api.ok.get('/v1/status')).warnings.filter(({ endpointId }) => endpointId === endpoint.id);

const expectHealth = (failing) =>
  eventually(async () => expect((await api.ok.get('/health/live')).failing).toEqual(failing));

test('an endpoint gets the chosen events from its registration to its removal, signed, with ids alone', async () => {
  await api.ok.post(`/v1/bookings/${(await hold()).id}/confirm`);
  const receiver = await listen({ eventTypes: ['booking.confirmed'] });
  const { id, cartId } = await hold({ note: 'Ring the bell' });
  await api.ok.post(`/v1/bookings/${id}/confirm`);
  await service.advance();
  await api.ok.delete(receiver.path);
  await api.ok.post(`/v1/bookings/${(await hold()).id}/confirm`);
  await service.advance();

  const verifier = new Webhook(receiver.endpoint.secret);
  expect(receiver.requests.map(({ body, headers }) => verifier.verify(body, headers))).toEqual([
    {
      type: 'booking.confirmed',
      timestamp: expect.any(String),
      logPosition: expect.any(String),
      data: { bookingId: id, cartId },
    },
  ]);
  expect(outcome(await api.get(`${receiver.path}/deliveries`))).toEqual([404, 'not_found']);
});

test('with no choice of types it hears of payments and the waitlist too', async () => {
  const court = await sell(api, { price: { amount: 900, currency: 'EUR' }, waitlist: { depth: 1 } });
  const receiver = await listen({});
  const { id: bookingId, cartId } = await api.ok.post('/v1/holds', holdOf(court));
  const entry = await api.ok.post('/v1/waitlist', holdOf(court));
  await api.ok.post(`/v1/bookings/${bookingId}/cash`);
  await api.ok.delete(`/v1/waitlist/${entry.id}`);
  await service.advance();
  expect((await receiver.log()).reverse().map(({ payload }) => [payload.type, payload.data])).toEqual([
    ['booking.held', { bookingId, cartId }],
    ['waitlist.joined', { entryId: entry.id }],
    ['payment.received', { paymentId: `${cartId}-P1`, cartId }],
    ['booking.confirmed', { bookingId, cartId }],
    ['waitlist.voided', { entryId: entry.id }],
  ]);
});

test('the secret is shown to the request that made it, and is stored nowhere in clear', async () => {
  const { url } = await listen();
  const register = () =>
    api.ok.post(ENDPOINTS, { url: `${url}?token=in-the-address` }, { 'idempotency-key': 'once' });
  const { secret, ...endpoint } = await register();
  expect(await register()).toEqual({ ...endpoint, secret });
  expect(await api.all(ENDPOINTS)).toContainEqual(endpoint);

  const auditor = await service.as('auditor');
  expect(await auditor.all(ENDPOINTS)).toContainEqual({ ...endpoint, url: null });
  await service.advance();
  const stored = await service.sql(`select schema_to_xml('holdfast', true, false, '')::text`);
  const readable = JSON.stringify([stored, await auditor.all('/v1/audit/events'), service.run.stderr]);
  expect(readable).toContain(endpoint.id);
  expect(readable).not.toContain(secret.slice('whsec_'.length));
  expect(readable).not.toContain('in-the-address');
});

test('a failure is tried again after longer and longer pauses, under one id; given up, it shows until it is sent by hand', async () => {
  const receiver = await listen(undefined, answering(500));
  await hold();
  await service.advance();
  const pauses = [];
  for (let [delivery] = await receiver.log(); delivery.nextAttemptAt; [delivery] = await receiver.log()) {
    pauses.push((Date.parse(delivery.nextAttemptAt) - Date.parse(delivery.attempts.at(-1).at)) / 1_000);
    await service.advance(pauses.at(-1));
  }
  expect(pauses).toEqual([5, 60, 300, 1_800, 7_200, 21_600, 43_200, DAY_SECONDS, DAY_SECONDS]);
  const [failed] = await receiver.log('?status=failed');
  expect(failed.attempts.map(({ responseStatus }) => responseStatus)).toEqual(Array(10).fill(500));
  expect(await warningsOf(receiver)).toMatchObject([{ code: 'webhooks_given_up', count: 1 }]);
  expect(await api.ok.get('/metrics')).toContain(
    `holdfast_webhooks{endpoint="${receiver.endpoint.id}",state="given_up"} 1`,
  );
  await expectHealth(['webhook deliveries']);

  receiver.answer = answering(204);
  expect(outcome(await api.post(`${receiver.path}/deliveries/${failed.id}/redeliver`))).toEqual([202]);
  await service.advance();
  expect(await receiver.log()).toMatchObject([{ id: failed.id, status: 'delivered', nextAttemptAt: null }]);
  expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual(Array(11).fill(failed.id));
  expect(await warningsOf(receiver)).toEqual([]);
  await expectHealth([]);
});

test('a 410 disables the endpoint, and once it is resumed it gets all that it missed', async () => {
  const receiver = await listen(undefined, answering(410), tls);
  await hold();
  await service.advance();
  await hold();
  await service.advance(DAY_SECONDS);
  expect(receiver.requests).toHaveLength(1);
  expect(await api.all(ENDPOINTS)).toMatchObject([{ disabledAt: expect.any(String) }]);
  expect(await warningsOf(receiver)).toMatchObject([{ code: 'webhook_disabled' }]);
  const [{ id }] = await receiver.log();
  expect((await api.post(`${receiver.path}/deliveries/${id}/redeliver`)).body.detail).toContain('Resume');

  receiver.answer = answering(200);
  expect(await api.ok.post(`${receiver.path}/resume`)).toMatchObject({ disabledAt: null });
  await service.advance();
  expect(await receiver.log('?status=delivered')).toHaveLength(2);
  expect(await warningsOf(receiver)).toEqual([]);
});

test.each([
  ['seconds', 503, () => '3600', 3_600],
  ['a date', 429, () => new Date(Date.now() + 3_600_000).toUTCString(), 3_600],
  ['a year, which counts as a day', 429, () => '31536000', DAY_SECONDS],
])(
  'a busy receiver that sends Retry-After as %s hears nothing until then',
  async (_, status, header, seconds) => {
    const receiver = await listen(undefined, answering(status, { 'retry-after': header() }), tls);
    await hold();
    await service.advance();
    receiver.answer = answering(200);
    await hold();
    await service.advance(seconds - 120);
    expect(receiver.requests).toHaveLength(1);
    await service.advance(120);
    expect(await receiver.log('?status=delivered')).toHaveLength(2);
  },
);

test('a certificate for another name is refused, and the delivery says so', async () => {
  const receiver = await startReceiver(undefined, tls);
  receivers.push(receiver);
  const { id } = await api.ok.post(ENDPOINTS, { url: receiver.url.replace('localhost', '127.0.0.1') });
  await hold();
  await service.advance();
  await service.advance(5);
  const [{ attempts }] = await api.all(`${ENDPOINTS}/${id}/deliveries`);
  expect([receiver.requests, attempts[0].error]).toEqual([
    [],
    expect.stringContaining("certificate's altnames"),
  ]);
  expect(await warningsOf({ endpoint: { id } })).toMatchObject([{ code: 'webhooks_retrying' }]);
});

test("a delivery that hangs holds up none of its endpoint's others", async () => {
  const receiver = await listen(undefined, () => (receiver.answer = answering(200)));
  await Promise.all(Array.from({ length: 40 }, () => hold()));
  await eventually(async () => expect(await receiver.log('?status=delivered')).toHaveLength(39));
  expect(await receiver.log('?status=pending')).toMatchObject([{ attempts: [] }]);
});

test('the delivery log is kept for 14 days', async () => {
  const receiver = await listen();
  await hold();
  await service.advance(13 * DAY_SECONDS);
  const [{ id }] = await receiver.log();
  await service.advance(DAY_SECONDS + 1);
  expect(await receiver.log()).toEqual([]);
  expect(outcome(await api.post(`${receiver.path}/deliveries/${id}/redeliver`))).toEqual([404, 'not_found']);
});

test('receivers that hang or hang up delay no other', async () => {
  const hanging = await listen(undefined, () => {});
  await listen(undefined, (response) => response.destroy());
  const healthy = await listen();
  await Promise.all(Array.from({ length: 60 }, () => hold()));
  await eventually(() => expect(healthy.requests).toHaveLength(60));
  // Had they shared workers, the healthy one would have waited for these to time out.
  const waiting = await hanging.log();
  expect(waiting).toHaveLength(60);
  expect(waiting.flatMap(({ attempts }) => attempts)).toEqual([]);
});

test.each([
  ['url', { url: 'not an address' }],
  ['url', { url: 'ftp://127.0.0.1/' }],
  ['url', { url: 'http://user:password@127.0.0.1/' }],
  ['eventTypes', { eventTypes: [] }],
  ['eventTypes.0', { eventTypes: ['BookingHeld'] }],
])('a bad %s is refused by name', async (field, fields) => {
  const { url } = await listen();
  const withPort = fields.url?.replace('127.0.0.1', new URL(url).host);
  const { status, body } = await api.post(ENDPOINTS, { ...fields, url: withPort ?? url });
  expect([status, body.errors[0].field]).toEqual([400, field]);
});

test('only an admin can register, and there are at most 20 endpoints', async () => {
  const { url } = await listen();
  expect((await (await service.as('owner', 'someone')).post(ENDPOINTS, { url })).status).toBe(403);
  const answers = await Promise.all(Array.from({ length: 25 }, () => api.post(ENDPOINTS, { url })));
  expect(tally(answers)).toEqual({ 201: 19, too_many_endpoints: 6 });
  const first = await api.ok.get(`${ENDPOINTS}?limit=15`);
  expect((await api.ok.get(`${ENDPOINTS}?after=${first.next}`)).items).toHaveLength(5);
});

test('after a restart and a rebuild, nothing is sent twice, nothing is lost, and the default refuses loopback', async () => {
  const [served, failing] = [await listen(), await listen(undefined, answering(503))];
  await hold();
  await service.advance();
  await service.kill();
  await service.sql('drop schema holdfast_read cascade');
  const before = failing.connections;
  ({ api } = service = await startService({ databaseUrl: service.databaseUrl }));
  await service.advance(60);

  expect(await served.log()).toMatchObject([{ status: 'delivered', attempts: [{ responseStatus: 200 }] }]);
  const [{ attempts }] = await failing.log('?status=pending');
  expect(attempts.at(-1).error).toMatch(/not a public address/);
  expect(failing.connections).toBe(before);
  const refused = await api.post(ENDPOINTS, { url: served.url });
  expect([refused.status, refused.body.detail]).toEqual([
    400,
    expect.stringContaining('WEBHOOKS_ALLOW_PRIVATE'),
  ]);
});
