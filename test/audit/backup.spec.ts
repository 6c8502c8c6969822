import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import pg from 'pg';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { startReceiver } from '../integrations/receiver.js';
import { Shop } from '../money/shop.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { eventually, query, runHoldfast, startService } from '../support/service.js';
import { busyDay, holdfast, report, scratch } from './support.js';

const file = scratch();
const env = { WEBHOOKS_ALLOW_PRIVATE: 'true' };
let url, day, paths, answers, exported, receiver;

const answersOf = ({ api }) => Promise.all(paths.map((path) => api.ok.get(path)));

beforeAll(async () => {
  const service = await startService({ env });
  receiver = await startReceiver();
  await service.api.ok.post('/v1/webhook-endpoints', { url: receiver.url, eventTypes: ['booking.held'] });
  day = await busyDay(service);
  const show = await service.api.ok.post(
    '/v1/holds',
    holdOf(await sell(service.api, { issuesTickets: true })),
  );
  await service.api.ok.post(`/v1/bookings/${show.id}/confirm`);
  await service.advance();
  // One append of several requests.
  await Promise.all(Array.from({ length: 10 }, () => service.as('auditor')));
  const range = `from=${at('08:00')}&to=${at('18:00')}`;
  paths = [
    ...[
      'bookings',
      'payments',
      'waitlist',
      'resources',
      'offerings',
      'api-keys',
      'webhook-endpoints',
      'customers/ada',
    ],
    ...[
      'audit/events?limit=1000',
      `bookings/${day.refunded.id}/history`,
      `bookings/${show.id}/tickets`,
      `resources/${day.court}/availability?${range}`,
    ],
  ].map((path) => `/v1/${path}`);
  answers = await answersOf(service);

  url = service.databaseUrl;
  exported = await report(url, 'export', file('log'));
  await report(url, 'keys', 'export', file('keys'));
  await service.stop();
});
afterAll(() => receiver.close());

async function expectToCarryOn(service, where) {
  expect(await answersOf(service)).toEqual(answers);
  expect((await report(where, 'audit', 'seal')).seal).toBe(exported.seal);
  expect(outcome(await service.api.post('/v1/holds', holdOf(day.court)))).toEqual([409, 'slot_taken']);
  await service.api.ok.post('/v1/holds', holdOf(day.court, between('20:00', '21:00')));
  await service.advance();
}

test('export then import gives the same answers and seal, repeats no mail or webhook, and takes bookings', async () => {
  const copy = await createDatabase();
  expect(await report(copy, 'import', file('log'), '--keys', file('keys'))).toMatchObject(exported);
  const appends = 'select position, append_end from holdfast.events order by 1';
  expect(await query(copy, appends)).toEqual(await query(url, appends));
  expect(await report(copy, 'projections', 'status')).toMatchObject({
    readModels: { position: String(exported.events) },
  });

  const delivered = receiver.requests.length;
  const service = await startService({ databaseUrl: copy, env });
  try {
    await expectToCarryOn(service, copy);
    expect(await service.api.all('/v1/messages')).toEqual([]);
    expect(receiver.requests.length - delivered).toBe(1);
  } finally {
    await service.stop();
  }
  expect((await report(copy, 'import', file('log'))).error).toMatch('already has events');
});

// The bundled PostgreSQL comes without pg_dump.
const withPgDump = spawnSync('pg_dump', ['--version']).error ? test.skip : test;

withPgDump(
  'pg_dump, restored into a new cluster, does too; commands reach that cluster whether it runs or not',
  async () => {
    const where = { DATA_DIR: file('cluster') };
    const cluster = await startPrivateCluster(where.DATA_DIR);
    try {
      const input = execFileSync('pg_dump', ['--format=custom', url]);
      execFileSync('pg_restore', ['--no-owner', '--single-transaction', '--dbname', cluster.url], { input });
    } finally {
      await cluster.stop();
    }
    expect(await report(where, 'audit', 'verify', '--seal', exported.seal)).toMatchObject({ ok: true });

    const service = await startService({ databaseUrl: '', env: { ...env, ...where } });
    await expectToCarryOn(service, where).finally(service.stop);
  },
);

test('a damaged file is refused with its line number, and leaves the store empty for a good one', async () => {
  const copy = await createDatabase();
  const lines = readFileSync(file('log'), 'utf8').split('\n');
  writeFileSync(file('cut'), lines.slice(0, 30).join('\n'));
  writeFileSync(file('bad-keys'), readFileSync(file('keys'), 'utf8').replace('"ada"', '"eve"'));

  expect((await report(copy, 'import', file('cut'))).fault).toMatchObject({ kind: 'file', line: 30 });
  expect((await report(copy, 'import', file('log'), '--keys', file('bad-keys'))).fault).toMatchObject({
    kind: 'file',
  });
  expect(await query(copy, 'select from holdfast.events union all select from holdfast.person_keys')).toEqual(
    [],
  );
  expect((await report(copy, 'keys', 'import', file('keys'))).error).toMatch('Import the log first');

  await query(copy, 'update holdfast.installation set sandbox = false');
  expect((await report(copy, 'import', file('log'))).error).toMatch('The file is from a sandbox store');
});

test('an import that is interrupted leaves nothing, and an export can be piped into another', async () => {
  const copy = await createDatabase();
  const cut = runHoldfast(['import', '-'], { DATABASE_URL: copy });
  cut.child.stdin.write(readFileSync(file('log')).subarray(0, -50));
  const writing = `select from pg_stat_activity where datname = current_database() and query like '%from holdfast.events limit 1'`;
  await eventually(async () =>
    expect(await query(copy, `${writing} and pid <> pg_backend_pid()`)).toHaveLength(1),
  );
  cut.child.kill('SIGINT');
  expect(await cut.exitCode).toBe(130);

  const [from, to] = [
    runHoldfast(['export'], { DATABASE_URL: url }),
    runHoldfast(['import', '-'], { DATABASE_URL: copy }),
  ];
  from.child.stdout.pipe(to.child.stdin);
  expect(await Promise.all([from.exitCode, to.exitCode])).toEqual([0, 0]);
  expect([from.stderr, to.stdout]).toEqual(Array(2).fill(expect.stringContaining(exported.seal)));
});

test('an export is private, replaces no file unasked, and leaves no part of one when interrupted', async () => {
  expect(statSync(file('keys')).mode & 0o777).toBe(0o600);
  expect((await holdfast(url, 'export', file('keys'))).stderr).toMatch('exists. Give --force');

  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query('begin; lock table holdfast.person_keys');
  const run = runHoldfast(['keys', 'export', file('unfinished')], { DATABASE_URL: url });
  const traces = () => readdirSync(file()).filter((name) => name.startsWith('unfinished'));
  await eventually(() => expect(traces()).toHaveLength(1));
  run.child.kill('SIGTERM');
  await once(run.child, 'close').finally(() => blocker.end());
  expect(traces()).toEqual([]);
});

test('after an import, a refund and a capture that had no result are made, once each', async () => {
  const shop = await new Shop().open();
  try {
    const [settled, refunded] = [await shop.paid(), await shop.paid()];
    const requested = await shop.paid({ approval: {} });
    await shop.api.ok.post(`/v1/bookings/${settled.id}/cancel`);
    await shop.settle();
    shop.stripe.setFaults({ down: true });
    await shop.api.ok.post(`/v1/bookings/${refunded.id}/cancel`);
    await shop.api.post(`/v1/bookings/${requested.id}/approve`);
    await shop.service.kill();

    const copy = await createDatabase();
    await report(shop.service.databaseUrl, 'export', file('outage'));
    await report(copy, 'import', file('outage'));
    expect([shop.refundsAtStripe(refunded), shop.intent(requested).status]).toEqual([[], 'requires_capture']);
    shop.stripe.clearFaults();
    shop.service.databaseUrl = copy;
    await shop.start();
    await shop.settle();

    expect([settled, refunded].map((each) => shop.refundsAtStripe(each).length)).toEqual([1, 1]);
    expect((await shop.booking(refunded)).refunded.amount).toBe(4000);
    expect([await shop.status(requested), shop.stripe.books().intents.length]).toEqual(['confirmed', 3]);
  } finally {
    await shop.close();
  }
});
