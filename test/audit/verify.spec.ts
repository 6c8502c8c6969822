import { randomBytes } from 'node:crypto';
import { createDatabase } from '../support/database.js';
import { query, startService } from '../support/service.js';
import { busyDay, holdfast, report, scratch } from './support.js';

const file = scratch();
let url, day, seal, head;

beforeAll(async () => {
  const service = await startService();
  day = await busyDay(service);
  await service.api.ok.put('/v1/customers/gone', { name: 'Gone Example' });
  await service.api.ok.delete('/v1/customers/gone');
  await service.advance();
  await service.stop();
  url = service.databaseUrl;
  ({ seal, position: head } = await report(url, 'audit', 'seal'));
});

/** A copy of the database, changed by someone who can switch off the log's guard. */
async function tampered(sql) {
  const copy = new URL(url);
  copy.pathname = `copy_${randomBytes(6).toString('hex')}`;
  await query(
    process.env.TEST_DATABASE_URL,
    `create database ${copy.pathname.slice(1)} template ${new URL(url).pathname.slice(1)}`,
  );
  await query(copy.href, `set session_replication_role = replica; ${sql}`);
  return copy.href;
}

const setting = (type, field, json) =>
  `update holdfast.events set data = jsonb_set(data::jsonb, '{${field}}', '${json}')::json where type = '${type}';`;

test('a sound store verifies, with read models and seal, for a role that may only read', async () => {
  const reader = new URL(url);
  reader.username = reader.password = `reader_${randomBytes(6).toString('hex')}`;
  await query(
    url,
    `create role ${reader.username} login password '${reader.password}' in role pg_read_all_data`,
  );

  const { code, stdout } = await holdfast(reader.href, 'audit', 'verify', '--seal', seal);
  expect([code, stdout.split('\n')]).toEqual([
    0,
    [
      `No fault in ${head} events: capacity, lifecycle and money all hold.`,
      'The log matches 1 earlier seal.',
      `The read models equal a replay up to position ${head}.`,
      `Seal: ${seal}`,
      '',
    ],
  ]);
});

test.each([
  [
    'an oversell',
    setting('HoldPlaced', 'units', 2),
    'capacity',
    '2 are claimed at 2080-06-03T10:00:00.000Z, but the capacity is 1',
  ],
  [
    'a skipped transition',
    `update holdfast.events set type = 'BookingStarted' where type = 'BookingConfirmed'`,
    'lifecycle',
    'is held, not confirmed',
  ],
  [
    'an excess refund',
    setting('RefundRequested', 'amount', 5000) + setting('RefundRequested', 'shares,0,amount', 5000),
    'money',
    'brought in 4000 EUR, and 5000 is refunded',
  ],
  [
    'an edited event',
    `update holdfast.events set actor = 'admin:other' where type = 'BookingCancelled'`,
    'seal',
    'was changed, removed or reordered',
  ],
  [
    'an event that fits no schema',
    setting('ApiKeyIssued', 'role', '"root"'),
    'log',
    'does not fit its schema at "role"',
  ],
  [
    'a deleted event',
    `delete from holdfast.events where type = 'ApiKeyIssued'`,
    'log',
    'The event is missing',
  ],
  [
    'a deleted last event',
    `delete from holdfast.events where type = 'CustomerErased'`,
    'seal',
    'and the log has',
  ],
  [
    'a wrong read-model row',
    `update holdfast_read.bookings set state = jsonb_set(state::jsonb, '{cost,total}', '1')::json`,
    'read_model',
    'state.cost.total is 1, and the log gives 4000',
  ],
  ['a missing read-model row', 'delete from holdfast_read.takings', 'read_model', 'it is missing'],
  [
    'an extra read-model row',
    `insert into holdfast_read.usage_changes values (5, 1, 'x')`,
    'read_model',
    'the log gives no such row',
  ],
  [
    'a key that outlived its erasure',
    `insert into holdfast.person_keys select data->>'keyId', 'gone', '' from holdfast.events where type = 'CustomerErased'`,
    'erasure',
    'gone was erased',
  ],
])('verify names %s', async (_, sql, kind, message) => {
  const { fault } = await report(await tampered(sql), 'audit', 'verify', '--seal', seal);
  expect(fault).toMatchObject({ kind, message: expect.stringContaining(message) });
});

test('an export verifies with no database, and a fault in it is named by its line', async () => {
  await report(await tampered(setting('HoldPlaced', 'units', 2)), 'export', file('forged'));
  const [{ position }] = await query(
    url,
    `select min(position) as position from holdfast.events where type = 'HoldPlaced'`,
  );
  expect(await holdfast({}, 'audit', 'verify', file('forged'))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(
      `holdfast: Line ${Number(position) + 1} (HoldPlaced, version 2 of resource-${day.court}): 2 are claimed`,
    ),
  });
});

test('a seal up to a position is one that the longer log matches', async () => {
  const early = (await holdfast(url, 'audit', 'seal', '--to', '5')).stdout;
  expect(early).toMatch(/^seal1-5-[\da-f]{64}\n$/);
  expect(await report(url, 'audit', 'verify', '--log-only', '--seal', early)).toMatchObject({
    ok: true,
    sealsMatched: 1,
    readModelsAt: null,
  });
  expect((await report(url, 'audit', 'seal', '--to', '99999')).error).toBe(
    `The log ends at position ${head}.`,
  );
});

test('a command that reads creates nothing where there is no data', async () => {
  const empty = await createDatabase();
  expect((await report(empty, 'audit', 'verify')).error).toMatch('holds no Holdfast data');
  expect(await query(empty, `select from pg_namespace where nspname like 'holdfast%'`)).toEqual([]);
  expect((await report({ DATA_DIR: file('none') }, 'projections', 'status')).error).toMatch(
    'There is no database in',
  );
});
