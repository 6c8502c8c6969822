/**
 * A backup is three files of checked lines, joined and gzipped: a header with the tables' rows, the log as
 * `export` writes it, and the keys as `keys export` does. Each part is taken after the one before, so the
 * log has every event that a row speaks of, and the keys open all that the log holds.
 */
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { type Line, LineWriter, openLines, parseLine } from '#libs/audit/checked-lines.js';
import { Fault } from '#libs/audit/fault.js';
import { LOG_FORMAT } from '#libs/domain/log/events.js';

/** ASCII's record separator, which JSON never holds unescaped. */
const BETWEEN_PARTS = '\x1e';

const Header = z.object({
  takenAt: z.int(),
  sandbox: z.boolean(),
  trial: z.boolean(),
  /** The same for every backup of one log, and of its restored copies. */
  logId: z.string(),
  migrations: z.array(z.string()),
  /** How many events at the log's end had not yet been turned into mail, webhooks and other jobs. */
  unhandledEvents: z.int(),
  stripeEventsReadAt: z.int(),
  /** Where the data was, without any password. */
  origin: z
    .object({ dataDir: z.string(), host: z.string(), database: z.string(), prefix: z.string() })
    .partial(),
});
export type BackupHeader = z.output<typeof Header>;

const Rows = z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())).min(1) });
export type Rows = z.output<typeof Rows>;

export function writeBackup(
  header: BackupHeader,
  tables: AsyncIterable<Rows>,
  ...files: AsyncIterable<string>[]
) {
  async function* text() {
    const writer = new LineWriter();
    yield writer.line({ holdfast: 'backup', format: LOG_FORMAT, ...header });
    for await (const rows of tables) yield writer.line(rows);
    yield writer.end({});
    for (const file of files) {
      yield BETWEEN_PARTS;
      yield* file;
    }
  }
  return through(text(), createGzip());
}

/** Read `tables` to their end, then the log from `nextPart()`, and then the keys from it. */
export async function readBackup(bytes: AsyncIterable<Uint8Array>) {
  const nextPart = splitIntoParts(unzipped(bytes));
  const { header, lines } = await openLines(nextPart(), 'backup', 'holdfast backup');
  return { header: parseLine(Header, header), tables: rowsIn(lines), nextPart };
}

async function* rowsIn(lines: AsyncIterable<Line>) {
  for await (const line of lines) yield parseLine(Rows, line);
}

/** An error on the way reaches whoever reads the result. */
const through = (source: AsyncIterable<unknown>, transform: NodeJS.ReadWriteStream) =>
  pipeline(Readable.from(source), transform, () => {}) as AsyncIterable<Buffer>;

async function* unzipped(bytes: AsyncIterable<Uint8Array>) {
  try {
    yield* through(bytes, createGunzip());
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    throw new Fault('file', `The file is damaged, or \`holdfast backup\` did not write it (${message}).`);
  }
}

function splitIntoParts(chunks: AsyncIterator<Buffer, void>) {
  let chunk: Buffer | void = Buffer.alloc(0);
  return async function* nextPart() {
    for (; chunk; chunk = (await chunks.next()).value) {
      const end: number = chunk.indexOf(BETWEEN_PARTS);
      yield end < 0 ? chunk : chunk.subarray(0, end);
      if (end >= 0) return void (chunk = chunk.subarray(end + 1));
    }
  };
}
