import pg from 'pg';
import { tally } from '../support/api.js';
import { at, holdOf, sell } from '../support/catalogue.js';
import { eventually, runHoldfast, startService } from '../support/service.js';
import { holdfast, report } from './support.js';

const CAPACITY = 1_000_000;
let service, api, url, hall;
beforeAll(async () => {
  service = await startService();
  ({ api, databaseUrl: url } = service);
  hall = await sell(api, {}, { capacity: CAPACITY });
});
afterAll(() => service.stop());

const tableId = async () => (await service.sql(`select 'holdfast_read.bookings'::regclass::oid as id`))[0].id;

test('reads and writes go on during a rebuild, and nothing is lost or counted twice at the swap', async () => {
  const [answers, before] = [[], await tableId()];
  let rebuilding = true;
  const shopper = async () => {
    while (rebuilding) {
      const held = await api.post('/v1/holds', holdOf(hall));
      answers.push(held, await api.get(`/v1/bookings/${held.body.id}`));
    }
  };
  const shoppers = [shopper(), shopper(), shopper()];
  for (let round = 0; round < 2; round++)
    expect(await report(url, 'projections', 'rebuild')).toMatchObject({ ok: true });
  rebuilding = false;
  await Promise.all(shoppers);

  const holds = answers.length / 2;
  expect(await tableId()).not.toBe(before);
  expect(tally(answers)).toEqual({ 200: holds, 201: holds });
  const { segments } = await api.ok.get(
    `/v1/resources/${hall}/availability?from=${at('10:00')}&to=${at('11:00')}`,
  );
  expect(segments[0].available).toBe(CAPACITY - holds);
  expect(await report(url, 'audit', 'verify')).toMatchObject({ ok: true });
});

test('a rebuild waits for a long reader; interrupted, it changes nothing, and the next one repairs', async () => {
  const { id } = await api.ok.post('/v1/holds', holdOf(hall));
  await api.ok.get(`/v1/bookings/${id}`);
  await service.sql('delete from holdfast_read.bookings where id = $1', [id]);
  const reader = new pg.Client(url);
  await reader.connect();
  await reader.query('begin; select from holdfast_read.held limit 1');

  const run = runHoldfast(['projections', 'rebuild'], { DATABASE_URL: url });
  await eventually(() => expect(run.stderr).toMatch('Waiting to swap'));
  expect((await api.get(`/v1/bookings/${id}`)).status).toBe(404);
  run.child.kill('SIGINT');
  expect(await run.exitCode).toBe(130);
  await reader.end();
  expect((await holdfast(url, 'projections', 'status')).stdout).toMatch(
    /^Rebuild +position \d+.*interrupted$/m,
  );

  await report(url, 'projections', 'rebuild');
  expect((await api.get(`/v1/bookings/${id}`)).status).toBe(200);
  expect(await report(url, 'projections', 'status')).toMatchObject({
    readModels: { state: 'current' },
    rebuildAt: null,
  });
});

test.each(['table holdfast_read.offerings', 'table holdfast_read.checkpoint', 'schema holdfast_read'])(
  'without the %s, the status says so, and its remedy works',
  async (what) => {
    const codes = async () => (await api.ok.get('/v1/status')).warnings.map(({ code }) => code);
    await service.sql(`drop ${what} cascade`);
    expect(await codes()).toContain('read_models_missing');
    await report(url, 'projections', 'rebuild');
    expect(await codes()).not.toContain('read_models_missing');
    await eventually(async () => expect(await api.all('/v1/offerings')).toMatchObject([{ id: hall }]));
  },
);

test("another release's read models are left to its nodes", async () => {
  await service.sql(`update holdfast_read.checkpoint set fingerprints = '{}'`);
  expect((await report(url, 'projections', 'rebuild')).error).toMatch('Another release made these');
});
