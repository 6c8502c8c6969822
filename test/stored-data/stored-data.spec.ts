import { join } from 'node:path';
import { EVENT_SCHEMAS } from '#libs/domain/log/events.js';
import { sum } from '#libs/domain/values.js';
import { holdfast, report } from '../audit/support.js';
import { outcome } from '../support/api.js';
import { between, holdOf } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { query, startService } from '../support/service.js';
import { lasting } from './answers.js';
import { allFormats, CURRENT, eventsOf, linesOf, restore } from './files.js';

// If this fails after a release, raise LOG_FORMAT. Then, or before any release, run `npm run stored-data`.
test('the stored data of the current format holds every type of event', () => {
  const types = new Set(eventsOf(CURRENT).map(({ type }) => type));
  expect([...types].sort()).toEqual(Object.keys(EVENT_SCHEMAS).sort());
});

const SCHEMA = `
  select concat_ws(' ', table_name, ordinal_position, column_name, udt_name, is_nullable, collation_name) as part
  from information_schema.columns where table_schema = 'holdfast'
  union select indexdef from pg_indexes where schemaname = 'holdfast'
  union select pg_get_functiondef(oid) from pg_proc where pronamespace = 'holdfast'::regnamespace
  order by 1`;

test("an older release's database is not backed up, and the refusal says to do that before migrating", async () => {
  const { code, stderr } = await holdfast(await restore(allFormats()[0]), 'backup');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Back it up with that release.*Then run/)]);
});

describe.each(allFormats())('%s', (folder) => {
  let upgraded, imported;
  beforeAll(async () => ([upgraded, imported] = [await restore(folder), await createDatabase()]));

  /** A later release may add fields to an answer, and change none. */
  async function expectToOpen(databaseUrl, answers) {
    const { api, advance, stop } = await startService({ databaseUrl });
    try {
      // The answers hold on any date.
      await advance(databaseUrl === upgraded ? 0 : 300 * 86_400);
      for (const { path, ...answer } of answers)
        expect({ path, ...(await api.get(path)) }).toMatchObject({ path, ...lasting(answer) });
      await expectLines(api, answers.find(({ path }) => path === '/v1/bookings').body.items);

      const hold = (quantity) =>
        api.post('/v1/holds', holdOf('lesson', { ...between('12:00', '13:00'), quantity }));
      expect([await hold(3), await hold(2)].map(outcome)).toEqual([[409, 'slot_taken'], [201]]);
    } finally {
      await stop();
    }
    const { seal } = linesOf(folder, 'log.ndjson').at(-1);
    expect(await report(databaseUrl, 'audit', 'verify', '--seal', seal)).toMatchObject({ ok: true });
  }

  /** Format 1 stored a total and no lines. */
  async function expectLines(api, bookings) {
    const kinds = new Set();
    for (const { id, total } of bookings) {
      const { lines } = await api.ok.get(`/v1/bookings/${id}`);
      expect([id, sum(lines.map(({ amount }) => amount))]).toEqual([id, total?.amount ?? 0]);
      for (const { kind } of lines) kinds.add(kind);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['rate', 'add_on']));
  }

  test('opens as a database', async () => {
    await expectToOpen(upgraded, linesOf(folder, 'answers.ndjson'));
  });

  test('opens as an export', async () => {
    const files = [join(folder, 'log.ndjson'), '--keys', join(folder, 'keys.ndjson')];
    expect(await report(imported, 'import', ...files)).toMatchObject({ ok: true });
    // What mail has gone out is not in the log.
    const answers = linesOf(folder, 'answers.ndjson').filter(({ path }) => !path.startsWith('/v1/messages'));
    await expectToOpen(imported, answers);
  });

  // It fails when a migration was edited. Add one instead or, before any release, run `npm run stored-data`.
  test('then has the tables of a new database', async () => {
    expect(await query(upgraded, SCHEMA)).toEqual(await query(imported, SCHEMA));
  });
});
