/** How Holdfast's events and names are written on the server. This is a storage format. */
import { type AppendRecordInput, jsonEvent, type RecordedEvent } from '@kurrent/kurrentdb-client';
import { type Append, AppendRejected, type Position, type StoredEvent } from '../event-store.js';

/** The server takes only strings here. */
type Properties = Record<'actor' | 'requestId' | 'recordedAt' | 'rest', string>;

const following = new WeakMap<StoredEvent, number>();

/** How many more of its append follow an event that was read. The server does not say where an append ends. */
export const restOf = (event: StoredEvent) => following.get(event)!;

export const placeOf = (position: Position) => ({ commit: BigInt(position), prepare: BigInt(position) });

/** The same for every repeat of an append, which is how the server knows one. */
export function eventId(appendId: string, index: number) {
  const node = (parseInt(appendId.slice(24), 16) + index) % 2 ** 48;
  return appendId.slice(0, 24) + node.toString(16).padStart(12, '0');
}

/** The streams of one log, which all begin with its prefix. */
export class Records {
  readonly prefix: string;

  constructor(name: string) {
    this.prefix = `${name}:`;
  }

  /**
   * Within one append the server takes names that differ only in case to be the same stream. Ids are
   * case-sensitive, so a name with capitals ends with a mask that says where they are.
   */
  nameOf(stream: string) {
    if (!/[A-Z~]/.test(stream)) return this.prefix + stream;
    const capitals = stream.replace(/[^A-Z]/g, '0').replace(/[A-Z]/g, '1');
    return `${this.prefix}${stream}~${BigInt(`0b${capitals}`).toString(36)}`;
  }

  streamOf(name: string) {
    return name.slice(this.prefix.length).replace(/~\w+$/, '');
  }

  write({ id, events }: Append): AppendRecordInput[] {
    return events.map(({ stream, type, data, actor, requestId, recordedAt }, index) => {
      const rest = String(events.length - 1 - index);
      const metadata: Properties = { actor, requestId, recordedAt: String(recordedAt), rest };
      const record = jsonEvent({ id: eventId(id, index), type, data: asJson(data), metadata });
      return { streamName: this.nameOf(stream), record };
    });
  }

  read({ streamId, revision, type, data, metadata, position }: RecordedEvent): StoredEvent {
    const { actor, requestId, recordedAt, rest } = (metadata ?? {}) as Properties;
    if (!rest) throw new Error(`Event ${revision} of ${streamId} was not written by Holdfast.`);
    const event = {
      position: String(position!.commit),
      stream: this.streamOf(streamId),
      version: Number(revision) + 1,
      type,
      data,
      recordedAt: Number(recordedAt),
      actor,
      requestId,
    };
    following.set(event, Number(rest));
    return event;
  }
}

/** Tried here, because a failure inside the client could not be told from a lost answer. */
function asJson(data: unknown) {
  try {
    Buffer.byteLength(JSON.stringify(data));
    return data as Record<string, unknown>;
  } catch (cause) {
    throw new AppendRejected('An event cannot be written as JSON.', { cause });
  }
}
