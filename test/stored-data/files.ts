/**
 * A folder for each storage format, as the release that began it wrote it:
 * `log.ndjson` and `keys.ndjson` are its exports, `database.sql` its tables, `answers.ndjson` what it answered.
 * Once that format is released its folder never changes.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import { createDatabase } from '../support/database.js';
import { query } from '../support/service.js';

const HERE = 'test/stored-data';

export const CURRENT = join(HERE, `format-${LOG_FORMAT}`);

export const allFormats = () =>
  readdirSync(HERE).flatMap((name) => (name.startsWith('format-') ? join(HERE, name) : []));

export const linesOf = (folder, file) =>
  readFileSync(join(folder, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const eventsOf = (folder) => linesOf(folder, 'log.ndjson').slice(1, -1);

/** In `database.sql`, `:data12` stands for the payload of the export's event 12, which is so kept once. */
export const payloadsOf = (folder) =>
  eventsOf(folder).map(({ data }) => `'${JSON.stringify(data).replaceAll("'", "''")}'`);

/** The URL of a new database with a folder's tables. */
export async function restore(folder) {
  const payloads = payloadsOf(folder);
  const sql = readFileSync(join(folder, 'database.sql'), 'utf8');
  const url = await createDatabase();
  await query(
    url,
    sql.replace(/:data(\d+)/g, (_, number) => payloads[number - 1]),
  );
  return url;
}
