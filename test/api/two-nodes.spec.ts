import { report } from '../audit/support.js';
import { client, outcome, tally } from '../support/api.js';
import { at, holdOf, sell, unique } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { eventually, startService } from '../support/service.js';
import { blockReadModels, blockWrites } from './support.js';

let nodes, one, two, printedKeys;

// They start at the same moment, on an empty database, with no key set.
beforeAll(async () => {
  const options = { sandbox: false, databaseUrl: await createDatabase(), env: { ADMIN_API_KEY: '' } };
  nodes = await Promise.all([startService(options), startService(options)]);
  printedKeys = nodes.flatMap(({ run }) => /KEY=(hf_\S+)/.exec(run.stdout)?.[1] ?? []);
  [one, two] = nodes.map(({ origin }) => client(origin, printedKeys[0]));
});
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

const seeing = ({ headers }) => ({ 'min-log-position': headers.get('log-position') });

const rush = (apis, count, offeringId) =>
  Promise.all(
    Array.from({ length: count }, (_, index) =>
      apis[index % apis.length].post('/v1/holds', holdOf(offeringId)),
    ),
  );

const bookingsOn = async (id) => {
  await one.ok.get('/health/ready');
  return one.all(`/v1/bookings?resourceId=${id}`);
};

it('prints one first key between two nodes that start together, and both take it', async () => {
  expect(printedKeys).toHaveLength(1);
  expect(tally([await one.get('/v1/api-keys'), await two.get('/v1/api-keys')])).toEqual({ 200: 2 });
});

it('has no test clock outside a sandbox', async () => {
  expect(outcome(await one.post('/v1/sandbox/clock', { advanceSeconds: 1 }))).toEqual([404, 'not_found']);
});

it('never answers a search, a calendar or a quote from before a write that either node has acknowledged', async () => {
  const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
  const id = await sell(one, { timing }, { capacity: 6 });
  const wish = () => ({ offeringId: id, customerId: unique('customer'), startsAt: at('10:00') });
  const range = `from=${at('10:00')}&to=${at('11:00')}`;
  const date = at('10:00').slice(0, 10);
  async function seenBy(node) {
    const [{ slots }, { segments }, { offerings }, quote] = await Promise.all([
      node.ok.get(`/v1/offerings/${id}/slots?${range}`),
      node.ok.get(`/v1/resources/${id}/availability?${range}`),
      node.ok.get(`/v1/calendar?offeringIds=${id}&from=${date}&to=${date}`),
      node.post('/v1/quotes', wish()),
    ]);
    return [slots[0].available, segments[0].available, offerings[0].days[0].freeSlots, quote.status < 300];
  }
  for (let left = 5; left >= 0; left--) {
    await [one, two][left % 2].ok.post('/v1/holds', wish());
    const right = [left, left, left ? 24 : 23, left > 0];
    expect(await Promise.all([one, two].map(seenBy))).toEqual([right, right]);
  }
});

describe('parallel holds', () => {
  it('give one booking from 20 on a capacity of 1', async () => {
    expect(tally(await rush([one, two], 20, await sell(one)))).toEqual({ 201: 1, slot_taken: 19 });
  });

  it.each([1, 2])('give 7 bookings from 500 on a capacity of 7, through %d node(s)', async (count) => {
    const id = await sell(one, {}, { capacity: 7 });
    const answers = await rush([one, two].slice(0, count), 500, id);
    expect(tally(answers)).toEqual({ 201: 7, slot_taken: 493 });
    const acknowledged = answers.flatMap(({ body }) => body.id ?? []);
    expect((await bookingsOn(id)).map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  });
});

it('gives 10 discounts from 500 parallel holds with a code of 10 uses, and the log proves it', async () => {
  const id = await sell(one, { price: { amount: 1_000, currency: 'EUR' } }, { capacity: 500 });
  await one.ok.put('/v1/promo-codes/TEN', { percentOff: 25, maxUses: 10 });
  const answers = await Promise.all(
    Array.from({ length: 500 }, (_, index) =>
      [one, two][index % 2].post('/v1/holds', holdOf(id, { promoCode: 'ten' })),
    ),
  );

  expect(tally(answers)).toEqual({ 201: 10, promo_code_refused: 490 });
  expect((await bookingsOn(id)).map(({ total }) => total.amount)).toEqual(Array(10).fill(750));
  expect((await two.ok.get('/v1/promo-codes/TEN')).uses).toEqual({ confirmed: 0, held: 10 });
  expect(await report(nodes[0].databaseUrl, 'audit', 'verify')).toMatchObject({ ok: true });
});

it("counts a customer's guesses at codes across nodes, and forgets them when their time is up", async () => {
  const id = await sell(one, { price: { amount: 1_000, currency: 'EUR' } });
  const guess = (index) =>
    [one, two][index % 2].post('/v1/holds', holdOf(id, { customerId: 'guesser', promoCode: `try-${index}` }));
  const guesses = async () =>
    tally(await Promise.all(Array.from({ length: 60 }, (_, index) => guess(index))));

  expect(await guesses()).toEqual({ promo_code_refused: 10, too_many_requests: 50 });
  await nodes[0].sql(`update holdfast.wrong_guesses set ends_at = ends_at - interval '10 minutes'`);
  expect(await guesses()).toEqual({ promo_code_refused: 10, too_many_requests: 50 });
});

it('sells on the terms that another node has just set', async () => {
  const id = await sell(one, {}, { capacity: 2 });
  await two.ok.post('/v1/holds', holdOf(id));
  const price = { amount: 500, currency: 'EUR' };
  await one.ok.put(`/v1/offerings/${id}`, { name: id, draws: [{ resourceId: id }], price });
  expect((await two.ok.post('/v1/holds', holdOf(id))).total).toEqual(price);
});

it('sells a place that another node has just freed', async () => {
  const id = await sell(one);
  const booking = await one.ok.post('/v1/holds', holdOf(id));
  expect(outcome(await two.post('/v1/holds', holdOf(id)))).toEqual([409, 'slot_taken']);
  await one.ok.post(`/v1/bookings/${booking.id}/cancel`);
  expect(outcome(await two.post('/v1/holds', holdOf(id)))).toEqual([201]);
});

it('makes one booking of a request that is in flight on both nodes with one idempotency key', async () => {
  const id = await sell(one, {}, { capacity: 10 });
  const request = ['/v1/holds', holdOf(id), { 'idempotency-key': unique('key') }];
  const writes = await blockWrites(nodes[0]);
  const sent = Promise.all([one, two, one, two].map((api) => api.ok.post(...request)));
  await writes.untilWaiting(2).finally(writes.release);

  const answers = await sent;
  const bookings = await bookingsOn(id);
  expect(answers).toEqual(Array(4).fill(bookings[0]));
  expect(bookings).toHaveLength(1);
});

it('stops a revoked key on another node: its writes and positioned reads at once, other reads soon', async () => {
  const id = await sell(one);
  const issued = await one.ok.post('/v1/api-keys', { name: 'Shop', role: 'storefront' });
  const shop = client(nodes[1].origin, issued.key);
  await shop.ok.get('/v1/resources');
  const revoked = await one.delete(`/v1/api-keys/${issued.id}`);

  expect(outcome(await shop.post('/v1/holds', holdOf(id)))).toEqual([401, 'unauthorized']);
  expect((await shop.get('/v1/resources', undefined, seeing(revoked))).status).toBe(401);
  await eventually(async () => expect((await shop.get('/v1/resources')).status).toBe(401));
});

describe('a read', () => {
  it("sees its own node's writes, and another's when it names their position", async () => {
    const id = await sell(one, {}, { capacity: 20 });
    const path = `/v1/resources/${id}/availability?from=${at('10:00')}&to=${at('11:00')}`;
    for (let left = 19; left >= 0; left--) {
      const written = await one.post('/v1/holds', holdOf(id));
      const read = (path) => (left % 2 ? one.ok.get(path) : two.ok.get(path, undefined, seeing(written)));
      expect(await read(`/v1/bookings/${written.body.id}`)).toEqual(written.body);
      expect((await read(path)).segments[0].available).toBe(left);
    }
  });

  it('gets 503 and never stale data while the read models are stuck, though writes go on', async () => {
    const id = await sell(one);
    const readModels = await blockReadModels(nodes[0]);
    const written = await one.post('/v1/holds', holdOf(id));
    const path = `/v1/bookings/${written.body.id}`;
    const reads = await Promise.all([
      one.get(path),
      two.get(path, undefined, seeing(written)),
      two.get('/health/ready'),
    ]).finally(readModels.release);

    expect(tally([written, ...reads])).toEqual({ 201: 1, read_model_behind: 3 });
    expect([reads[0].status, reads[0].headers.get('retry-after')]).toEqual([503, '1']);
    expect(await two.ok.get(path, undefined, seeing(written))).toEqual(written.body);
  });
});

// The control, which shows that the races above can fail. It spoils the database, so it comes last.
it('oversells once the version check is defeated', async () => {
  const id = await sell(one, {}, { capacity: 7 });
  await two.ok.post('/v1/holds', holdOf(id, { startsAt: at('08:00'), endsAt: at('09:00') }));
  await nodes[0].sql(`
    alter table holdfast.events drop constraint events_stream_version_key;
    create or replace function holdfast.stale_streams(streams text[], versions integer[]) returns text[]
    language sql as 'select null::text[]'`);
  expect(tally(await rush([one, two], 500, id))).toEqual({ 201: 14, slot_taken: 486 });
});
