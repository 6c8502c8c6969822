import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { report } from '../audit/support.js';
import { startMailServer } from '../mail/support.js';
import { useShop } from '../money/shop.js';
import { at } from '../support/catalogue.js';
import { CURRENT, payloadsOf } from './files.js';
import { tellStory } from './story.js';

const smtp = await startMailServer();
afterAll(() => smtp.stop());
const shop = useShop({ env: { ...smtp.env, WEBHOOKS_ALLOW_PRIVATE: 'true' } });

/** The vault would make random keys, which would look like real secrets. These are all zeros. */
const KEY_HOLDERS = ['reader', 'forgotten', 'patient', 'sailor', 'webhook endpoints', '@owner:landlord'];

async function questions() {
  const completed = (await shop.api.all('/v1/bookings?offeringId=sauna')).find(
    ({ status }) => status === 'completed',
  );
  const sauna = `bookings/${completed.id}`;
  const day = `from=${at('08:00')}&to=${at('18:00')}`;
  return [
    ...['bookings', 'payments', 'waitlist', 'resources', 'offerings', 'api-keys', 'settings'],
    ...['customers/reader', 'customers/forgotten', 'contacts/owner:landlord', 'messages?limit=3'],
    ...[`${sauna}/history`, `${sauna}/delivery`, 'audit/events?stream=resource-court'],
    ...['lesson', 'court', 'studio', 'table'].map((id) => `resources/${id}/availability?${day}`),
  ].map((path) => `/v1/${path}`);
}

/** Without the read models, the snapshots and the job library's own tables, which a start makes again. */
function dump(url) {
  const empty = ['snapshots', 'job_workers', 'sandbox_inbox'];
  const options = ['--schema=holdfast', '--no-owner', '--no-privileges', '--rows-per-insert=1000'];
  const sql = execFileSync(
    'pg_dump',
    [...options, ...empty.map((table) => `--exclude-table-data=holdfast.${table}`), url],
    { encoding: 'utf8' },
  ).replace(/^(--|\\|SET ).*\n+/gm, '');
  return payloadsOf(CURRENT).reduce(
    (text, payload, index) => text.replace(payload, `:data${index + 1}`),
    sql,
  );
}

test(`${CURRENT} is made`, async () => {
  await shop.service.sql(
    `insert into holdfast.person_keys
     select regexp_replace(holder, '\\W', '-', 'g'), holder, decode(repeat('00', 32), 'hex') from unnest($1::text[]) as holder`,
    [KEY_HOLDERS],
  );
  await tellStory(shop, smtp);
  const answers = [];
  for (const path of await questions()) {
    const { status, body } = await shop.api.get(path);
    // It comes from a setting, and not from what is stored.
    delete body.outlet;
    answers.push(`${JSON.stringify({ path, status, body })}\n`);
  }
  await shop.service.stop();

  const url = shop.service.databaseUrl;
  mkdirSync(CURRENT, { recursive: true });
  writeFileSync(join(CURRENT, 'answers.ndjson'), answers.join(''));
  for (const command of [
    ['export', join(CURRENT, 'log.ndjson')],
    ['keys', 'export', join(CURRENT, 'keys.ndjson')],
  ])
    expect(await report(url, ...command, '--force')).toMatchObject({ ok: true });
  writeFileSync(join(CURRENT, 'database.sql'), dump(url));
}, 300_000);
