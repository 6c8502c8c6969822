import { readFileSync, writeFileSync } from 'node:fs';
import { readConfig } from '#apps/api/platform/installation/config.js';
import { Database } from '#apps/api/platform/installation/database.js';
import { busyDay, holdfast, report, scratch } from '../audit/support.js';
import { outcome } from '../support/api.js';
import { holdOf } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { query, startService } from '../support/service.js';
import { startDouble, unavailable } from './double/server.js';

const file = scratch();
let double, old, day, bookings, exported, moved;

const newStore = async (EVENT_STORE_PREFIX) => ({
  DATABASE_URL: await createDatabase(),
  EVENT_STORE_URL: double.url,
  EVENT_STORE_PREFIX,
});

/** The checks of a start, without the cost of a process. */
const open = async (env, sandbox = true) => (await Database.open(readConfig(env, { sandbox }))).close();

beforeAll(async () => {
  [double, old] = await Promise.all([startDouble(), startService()]);
  day = await busyDay(old);
  bookings = await old.api.all('/v1/bookings');
  await old.stop();
  [exported] = await Promise.all([
    report(old.databaseUrl, 'export', file('log')),
    report(old.databaseUrl, 'keys', 'export', file('keys')),
  ]);
  moved = await newStore('moved');
  // The mark of the import, and then its first events, whose answer is lost.
  await open(moved);
  double.faults.push(
    (append) => append(),
    (append) => (append(), Promise.reject(unavailable())),
  );
  await report(moved, 'import', file('log'), '--keys', file('keys'));
});
afterAll(() => double.close());

describe('a log that has moved from PostgreSQL by export and import', () => {
  it('has the same seal and bookings, goes on selling, and verifies', async () => {
    const { api, stop } = await startService({ databaseUrl: moved.DATABASE_URL, env: moved });
    try {
      expect(await api.all('/v1/bookings')).toEqual(bookings);
      expect(outcome(await api.post('/v1/holds', holdOf(day.court)))).toEqual([409, 'slot_taken']);
      await api.ok.post(
        '/v1/holds',
        holdOf(day.court, { startsAt: '2081-01-01T10:00:00Z', endsAt: '2081-01-01T11:00:00Z' }),
      );

      const events = await api.all('/v1/audit/events');
      const back = await api.ok.get(`/v1/audit/events?order=desc&limit=2&after=${events[5].position}`);
      expect(back.items).toEqual([events[4], events[3]]);
      expect(await api.all('/v1/audit/events?order=desc')).toEqual(events.reverse());
      expect(outcome(await api.get('/v1/audit/events?after=7'))).toEqual([400, 'invalid_request']);
    } finally {
      await stop();
    }
    expect(await report(moved, 'audit', 'verify', '--seal', exported.seal)).toMatchObject({
      ok: true,
      sealsMatched: 1,
    });
  });

  it('is rebuilt from, and can move back', async () => {
    const [{ seal }] = await Promise.all([
      report(moved, 'export', file('back')),
      report(moved, 'projections', 'rebuild'),
    ]);
    expect(await report(await createDatabase(), 'import', file('back'))).toMatchObject({ ok: true, seal });
  });

  it('is backed up and restored, with as many events still to be handled', async () => {
    const reactions = 'holdfast.reactions_checkpoint';
    const lastHandled = ({ EVENT_STORE_PREFIX }) =>
      String(
        double.log.all.filter(({ stream }) => stream.startsWith(`${EVENT_STORE_PREFIX}:`)).at(-3).position,
      );
    await query(moved.DATABASE_URL, `update ${reactions} set position = $1`, [lastHandled(moved)]);
    const { seal } = await report(moved, 'backup', file('backup'));

    const copy = await newStore('restored');
    expect(await report(copy, 'restore', file('backup'))).toMatchObject({
      seal,
      later: { sources: ['the original database'] },
    });
    expect(await query(copy.DATABASE_URL, `table ${reactions}`)).toEqual([{ position: lastHandled(copy) }]);
  });

  it('takes no second import', async () => {
    expect((await holdfast(moved, 'import', file('log'))).stderr).toContain('already has events');
  });
});

it('imports nothing of a damaged file', async () => {
  writeFileSync(file('cut'), readFileSync(file('log')).subarray(0, -20));
  expect((await holdfast(await newStore('cut'), 'import', file('cut'))).code).not.toBe(0);
  expect(double.log.of('cut.identity')).toEqual([]);
});

describe('a start is refused', () => {
  it('without the log that the database was made for', async () => {
    await open(await newStore('other'));
    await expect(open({ DATABASE_URL: moved.DATABASE_URL })).rejects.toThrow('Set EVENT_STORE_URL');
    await expect(open({ ...moved, EVENT_STORE_PREFIX: 'empty' })).rejects.toThrow('there is no log "empty"');
    await expect(open({ ...moved, EVENT_STORE_PREFIX: 'other' })).rejects.toThrow('is not the one');
    expect(double.log.of('empty.identity')).toEqual([]);
  });

  it('on EventStoreDB for a database that holds its own log', async () => {
    await expect(open({ ...moved, DATABASE_URL: old.databaseUrl })).rejects.toThrow('log is in PostgreSQL');
  });

  it('on a log that ends before the database has followed it', async () => {
    await query(old.databaseUrl, `update holdfast.reactions_checkpoint set position = '99999'`);
    await expect(open({ DATABASE_URL: old.databaseUrl })).rejects.toThrow('has followed it to 99999');
  });

  it("on another database's log, unless it is adopted, and then old mail is not sent again", async () => {
    const fresh = await newStore('moved');
    await expect(open(fresh)).rejects.toThrow('belongs to another database');
    await open({ ...fresh, EVENT_STORE_ADOPT: 'true' });
    await open(fresh);
    expect(await query(fresh.DATABASE_URL, 'table holdfast.reactions_checkpoint')).toEqual([
      { position: String(double.log.all.findLast(({ stream }) => stream.startsWith('moved:')).position) },
    ]);
  });

  it("on a sandbox's log for a live database", async () => {
    await expect(open(await newStore('other'), false)).rejects.toThrow("is a sandbox's");
  });

  it('after an import that did not finish', async () => {
    const store = await newStore('torn');
    writeFileSync(file('torn-keys'), readFileSync(file('keys')).subarray(0, -20));
    expect((await holdfast(store, 'import', file('log'), '--keys', file('torn-keys'))).code).not.toBe(0);
    await expect(open(store)).rejects.toThrow('has not finished');
  });

  it('on a server before 26.1, naming the version that is needed', async () => {
    const tooOld = await startDouble({ version: '26.0.3' });
    const start = open({ ...moved, EVENT_STORE_URL: tooOld.url }).finally(tooOld.close);
    await expect(start).rejects.toThrow('is version 26.0.3. Holdfast needs KurrentDB 26.1 or later');
  });

  it('on a malformed address, without printing its password', async () => {
    const start = open({ ...moved, EVENT_STORE_URL: 'kurrentdb://admin:secret@127.0.0.1:port' });
    await expect(start).rejects.toThrow(/^EVENT_STORE_URL is not a connection string(?!.*secret)/);
  });
});
