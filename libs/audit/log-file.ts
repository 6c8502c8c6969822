import { z } from 'zod';
import { LOG_FORMAT } from '#libs/domain/log/events.js';
import type { NewEvent, StoredEvent } from '#libs/event-store/event-store.js';
import { damaged, type Line, LineWriter, openLines, parseLine } from './checked-lines.js';
import { isKnownType } from './readable.js';
import type { Sealer } from './seal.js';

const Header = z.object({ format: z.int(), sandbox: z.boolean() });

const EventLine = z.object({
  position: z.string(),
  stream: z.string(),
  version: z.int32(),
  type: z.string().refine(isKnownType, 'Unknown to this release. A newer release of Holdfast wrote it'),
  recordedAt: z.int(),
  actor: z.string(),
  requestId: z.string(),
  data: z.looseObject({}),
  endsAppend: z.boolean().default(false),
});

/** Payloads are written as they are stored, so that nothing is lost or reinterpreted on the way. */
export async function* writeLogFile(
  appends: AsyncIterable<StoredEvent[][]>,
  sandbox: boolean,
  sealer: Sealer,
): AsyncGenerator<string> {
  const writer = new LineWriter();
  const lineOf = (event: StoredEvent, index: number, append: StoredEvent[]) => {
    const { position, stream, version, type, recordedAt, actor, requestId, data } = event;
    const endsAppend = index === append.length - 1 || undefined;
    sealer.add(event);
    return writer.line({ position, stream, version, type, recordedAt, actor, requestId, data, endsAppend });
  };
  yield writer.line({ holdfast: 'log', format: LOG_FORMAT, sandbox });
  for await (const page of appends) yield page.flatMap((append) => append.map(lineOf)).join('');
  yield writer.end({ events: sealer.events, seal: sealer.seal });
}

export interface FiledEvent extends NewEvent {
  readonly line: number;
}

export async function readLogFile(bytes: AsyncIterable<Uint8Array>) {
  const { header, lines } = await openLines(bytes, 'log', 'holdfast export');
  return { sandbox: parseLine(Header, header).sandbox, appends: appendsIn(lines) };
}

async function* appendsIn(lines: AsyncIterable<Line>): AsyncGenerator<FiledEvent[]> {
  let append: FiledEvent[] = [];
  for await (const each of lines) {
    const { stream, version, type, recordedAt, actor, requestId, data, endsAppend } = parseLine(
      EventLine,
      each,
    );
    append.push({ line: each.line, stream, version, type, recordedAt, actor, requestId, data });
    if (!endsAppend) continue;
    yield append;
    append = [];
  }
  if (append.length) throw damaged(append.at(-1)!.line, 'The file ends in the middle of an append.');
}
