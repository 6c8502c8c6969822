import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import { scratch } from '../audit/support.js';
import { appendForeign } from '../faults/append.js';
import { createDatabase } from '../support/database.js';
import { query, runHoldfast } from '../support/service.js';
import { sized } from '../support/size.js';
import { CURRENT, restore } from './files.js';

const file = scratch();
const NEWER = expect.stringMatching(/^holdfast: .*A newer release of Holdfast .*\n$/);
const NOT_EMPTY = expect.stringMatching(
  /^holdfast: This store already has events, and is never overwritten\. .*\n$/,
);

const SERVE = ['serve', '--sandbox'];
const IMPORT = ['import', join(CURRENT, 'log.ndjson')];
/** These open the database in one way, so the quick run gives each case one of them. */
const OTHERS = [
  ['keys', 'import', join(CURRENT, 'keys.ndjson')],
  ['projections', 'rebuild'],
  ['export'],
  ['keys', 'export'],
  ['projections', 'status'],
  ['audit', 'verify'],
  ['audit', 'seal'],
];

/** Every table of a database, with its rows. */
const contentsOf = (url) =>
  query(
    url,
    `select schemaname, tablename, query_to_xml(format('table %I.%I', schemaname, tablename), false, false, '')::text
     from pg_tables where schemaname like 'holdfast%' order by 1, 2`,
  );

async function expectRefusal(url, args, reason = NEWER) {
  const run = runHoldfast(args, { DATABASE_URL: url, PORT: '0' });
  run.child.stdout.on('data', () => run.child.kill());
  expect([args, await run.exitCode, run.stdout, run.stderr]).toEqual([args, 1, '', reason]);
}

test.each([
  [
    'a later format',
    (url) => query(url, 'update holdfast.installation set log_format = log_format + 1'),
    [IMPORT, OTHERS[0]],
    NEWER,
  ],
  [
    'a later migration',
    (url) => query(url, `insert into holdfast.migrations values ('9999-later', '2999')`),
    [OTHERS[1]],
    NEWER,
  ],
  [
    'an event of a later type',
    (url) => appendForeign(url, 'voucher-1', 'VoucherIssued', {}),
    [SERVE, OTHERS[2]],
    // An import does not read the events that it finds: that there are any is reason enough.
    NOT_EMPTY,
  ],
])('a database with %s is refused, and left as it is', async (_, upgrade, some, importReason) => {
  const url = await restore(CURRENT);
  await upgrade(url);
  const before = await contentsOf(url);
  for (const args of sized(some, [SERVE, IMPORT, ...OTHERS]))
    await expectRefusal(url, args, args === IMPORT ? importReason : NEWER);
  expect(await contentsOf(url)).toEqual(before);
});

test('a file in a later format is refused, whatever else has changed in it', async () => {
  const later = (holdfast) => {
    writeFileSync(file(holdfast), `${JSON.stringify({ holdfast, format: LOG_FORMAT + 1 })}\nanything\n`);
    return file(holdfast);
  };
  const empty = await createDatabase();
  await expectRefusal(empty, ['import', later('log')]);
  expect(await contentsOf(empty)).toEqual([]);
  for (const args of sized(
    [],
    [
      ['audit', 'verify', later('log')],
      ['keys', 'import', later('keys')],
    ],
  ))
    await expectRefusal(await restore(CURRENT), args);
});
