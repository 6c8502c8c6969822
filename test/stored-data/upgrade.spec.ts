/** What works while read models are being rebuilt. `npm run test:upgrade` does it at full size, from the release itself. */
import pg from 'pg';
import { READ_MODEL_FINGERPRINTS } from '#libs/fingerprints/folds.js';
import { buy, EUR_40, report } from '../audit/support.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { eventually, query, startService } from '../support/service.js';
import { lasting } from './answers.js';
import { eventsOf, linesOf, restore } from './files.js';
import { repeatOldPut } from './receipts.js';

const FOLDER = 'test/stored-data/format-1';
const answers = linesOf(FOLDER, 'answers.ndjson');

/** Enough of format 1's read models. No later query could be answered from this `bookings`. */
const OLD_READ_MODELS = `
  create schema holdfast_read;
  create table holdfast_read.checkpoint as select max(position)::text as position from holdfast.events;
  create table holdfast_read.bookings (id text);`;

let databaseUrl;
const nodes = [];
beforeAll(async () => {
  databaseUrl = await restore(FOLDER);
  await query(databaseUrl, OLD_READ_MODELS);
});
afterAll(() => Promise.all(nodes.map((node) => node.kill())));

async function start(options = {}) {
  const node = await startService({ databaseUrl, ...options });
  nodes.push(node);
  return node;
}

const rebuilding = async ({ api }) => (await api.ok.get('/health/ready')).rebuilding;

const tableIds = async () =>
  (
    await query(
      databaseUrl,
      `select json_object_agg(relname, oid) as ids from pg_class
       where relnamespace = 'holdfast_read'::regnamespace and relkind = 'r'`,
    )
  )[0].ids;

async function expectOldAnswers({ api }) {
  for (const { path, ...answer } of answers) {
    const { status, body } = await api.get(path);
    // Lists have grown by what the tests have added.
    const ids = answer.body.items?.map(({ id }) => id);
    const old = ids?.[0] ? { ...body, items: body.items.filter(({ id }) => ids.includes(id)) } : body;
    if (!path.startsWith('/v1/messages'))
      expect({ path, status, body: old }).toMatchObject({ path, ...lasting(answer) });
  }
}

test('sales go on during a rebuild, which another node finishes after a crash', async () => {
  // A reader of the old table keeps its replacement from being swapped in, for as long as the test needs.
  const reader = new pg.Client(databaseUrl);
  await reader.connect();
  await reader.query('begin; table holdfast_read.bookings');
  const first = await start();
  const { api } = first;
  await eventually(async () => expect(await rebuilding(first)).toContain('carts'));

  const [old] = answers.find(({ path }) => path === '/v1/bookings').body.items;
  expect(await api.ok.get(`/v1/bookings/${old.id}`)).toMatchObject(lasting(old));
  const [payment] = answers.find(({ path }) => path === '/v1/payments').body.items;
  expect(await api.ok.get(`/v1/payments/${payment.id}`)).toMatchObject(lasting(payment));
  const refused = [];
  for (const { path, ...answer } of answers) {
    const given = await api.get(path);
    if (given.body.code === 'read_model_behind') refused.push(path);
    else expect({ path, ...given }).toMatchObject({ path, ...lasting(answer) });
  }
  expect(refused).toEqual(['/v1/bookings', '/v1/payments']);
  expect((await api.ok.get('/v1/status')).warnings.map(({ code }) => code)).toContain('rebuilding');

  const court = await sell(api, { price: EUR_40 });
  const shop = await first.as('storefront');
  expect(await shop.all('/v1/offerings')).toContainEqual(expect.objectContaining({ id: court }));
  await shop.ok.get(`/v1/offerings/${court}/slots?from=${at('08:00')}&to=${at('18:00')}&durationMinutes=60`);
  const bought = await buy(first, holdOf(court));
  expect(bought).toMatchObject({ status: 'confirmed', paid: EUR_40 });
  expect(outcome(await shop.post('/v1/holds', holdOf(court)))).toEqual([409, 'slot_taken']);
  const stranger = await first.as('owner', 'landlord');
  expect(outcome(await stranger.get(`/v1/bookings/${bought.id}`))).toEqual([404, 'not_found']);

  // Stripe's report of a dispute names no payment of ours, only its intent.
  const { id, cartId } = await shop.ok.post('/v1/holds', holdOf(court, between('12:00', '13:00')));
  const { paymentIntentId } = await shop.ok.post(`/v1/carts/${cartId}/checkout`);
  await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/dispute`, { status: 'needs_response' });
  await eventually(async () => {
    const disputes = `select from holdfast.events where stream = $1 and type like '%Dispute%'`;
    expect(await first.sql(disputes, [`cart-${cartId}`])).toHaveLength(1);
  });
  expect(await api.ok.get('/health/ready')).toMatchObject({ status: 'ok', rebuilding: expect.any(Array) });

  const second = await start();
  await first.kill();
  await reader.end();
  await eventually(async () => expect(await rebuilding(second)).toBeUndefined());
  await expectOldAnswers(second);
  expect(await second.api.all(`/v1/bookings?offeringId=${court}`)).toMatchObject([{ id: bought.id }, { id }]);
  const { seal } = linesOf(FOLDER, 'log.ndjson').at(-1);
  expect(await report(databaseUrl, 'audit', 'verify', '--seal', seal)).toMatchObject({ ok: true });
});

test('a request that the earlier release answered gets that answer when it is repeated', async () => {
  const repeat = (...request) => repeatOldPut(nodes.at(-1), ...request);
  const { details: sealed } = eventsOf(FOLDER).find(({ stream }) => stream === 'customer-reader').data;
  const person = { name: 'Zoë O’Example', email: 'reader@example.com' };
  expect(await repeat('/v1/customers/reader', person, { created: true, sealed })).toMatchObject({
    status: 201,
    body: { id: 'reader', ...person },
  });
  const offering = { name: 'As it was', draws: [{ resourceId: 'court' }] };
  expect(await repeat('/v1/offerings/court', offering, { created: true, limitIsNew: false })).toMatchObject({
    status: 201,
    body: { id: 'court', ...offering, holdSeconds: 900 },
  });
  const settings = { oneCheckoutPerCustomer: false };
  expect(await repeat('/v1/settings', settings, settings)).toMatchObject({ status: 200, body: settings });
});

test('the bundle has the fingerprints of the source', async () => {
  const [{ fingerprints }] = await query(databaseUrl, 'table holdfast_read.checkpoint');
  expect(JSON.parse(fingerprints)).toHaveProperty('carts');
  expect(READ_MODEL_FINGERPRINTS).toMatchObject(JSON.parse(fingerprints));
});

test('a release rebuilds only what it defines differently, and the nodes of the one before stand back', async () => {
  const [running, before] = [nodes.at(-1), await tableIds()];
  await query(
    databaseUrl,
    `update holdfast_read.checkpoint set fingerprints = replace(fingerprints, '"keys":"', '"keys":"0')`,
  );
  await eventually(async () =>
    expect((await running.api.get('/health/ready')).body.detail).toMatch('taken over'),
  );
  expect(outcome(await running.api.get('/v1/api-keys'))).toEqual([503, 'read_model_behind']);
  await running.kill();

  await expectOldAnswers(await start());
  const after = await tableIds();
  expect(Object.keys(before).filter((table) => before[table] !== after[table])).toEqual(['api_keys']);
});
