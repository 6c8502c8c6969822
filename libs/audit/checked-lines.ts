/**
 * NDJSON that shows where it is damaged. Each line has a `check`, which is a CRC of it and of all the
 * lines before, and the last line says that it is the last. This catches accidents; a seal catches intent.
 */
import { crc32 } from 'node:zlib';
import { stringify } from 'safe-stable-stringify';
import type { z } from 'zod';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import { Fault } from './fault.js';

const MAX_LINE_LENGTH = 16 * 2 ** 20;

/** Of the values, not of their spelling, so a file may pass through a tool such as jq. */
const checkOf = (record: object, before?: number) => crc32(stringify(record), before);

export class LineWriter {
  private check = 0;

  line(record: object) {
    this.check = checkOf(record, this.check);
    return `${JSON.stringify({ ...record, check: this.check })}\n`;
  }

  end(summary: object) {
    return this.line({ end: true, ...summary });
  }
}

export interface Line {
  readonly line: number;
  readonly record: Record<string, unknown>;
}

export const damaged = (line: number, message: string) => new Fault('file', message, { line });

export function parseLine<Schema extends z.ZodType>(schema: Schema, { line, record }: Line) {
  const { data, error } = schema.safeParse(record);
  if (error) throw damaged(line, `${error.issues[0]!.path.join('.')}: ${error.issues[0]!.message}.`);
  return data;
}

/** Reads the header, which must say that the file is of this kind. The rest is checked as it is read. */
export async function openLines(bytes: AsyncIterable<Uint8Array>, kind: string, madeBy: string) {
  const lines = checkedLines(bytes, kind, madeBy);
  return { header: (await lines.next()).value as Line, lines };
}

async function* checkedLines(bytes: AsyncIterable<Uint8Array>, kind: string, madeBy: string) {
  let line = 0;
  let expected: number | undefined;
  let ended = false;
  for await (const texts of splitLines(bytes)) {
    for (const text of texts) {
      line++;
      if (text.length > MAX_LINE_LENGTH) throw damaged(line, 'It is longer than 16 MiB.');
      if (!text.trim()) continue;
      if (ended) throw damaged(line, 'It comes after the closing line.');
      const { check, ...record } = parseObject(text) ?? {};
      if (expected === undefined && record.holdfast !== kind) {
        throw damaged(line, `Expected the header that \`${madeBy}\` writes, as uncompressed UTF-8 text.`);
      }
      // Before the check, which a later format may work out differently.
      if (expected === undefined && Number(record.format) > LOG_FORMAT)
        throw damaged(line, 'A newer release of Holdfast wrote this file. Use that release.');
      if (check === undefined) throw damaged(line, 'It is cut short, or is not a line of this file.');
      expected = checkOf(record, expected);
      if (check !== expected) {
        throw damaged(line, 'It was changed, or a line just before it is missing or out of order.');
      }
      if (record.end) ended = true;
      else yield { line, record };
    }
  }
  if (expected === undefined) throw damaged(1, 'The file is empty.');
  if (!ended) throw damaged(line, 'The file is cut off here: its closing line is missing.');
}

function parseObject(text: string) {
  try {
    return JSON.parse(text) as Record<string, unknown> | null;
  } catch {
    return null;
  }
}

/** Not `readline`, which in some releases also breaks at U+2028, and has no bound on a line. */
async function* splitLines(bytes: AsyncIterable<Uint8Array>) {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of bytes) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest) yield [rest];
}
