import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { status } from '@grpc/grpc-js';
import { failure, violated } from './protocol.js';

const ANY = -2;
const RECORD_OVERHEAD_BYTES = 97;
const MAX_RECORD_BYTES = 16 * 2 ** 20;

const invalid = (message) => failure(status.INVALID_ARGUMENT, message);

/**
 * The server's rules for `AppendRecords`, after StreamsService, AppendRecordsRequestValidator,
 * StorageWriterService and IndexWriter in its source. Deletion, access control and replication are left out.
 */
export class Log extends EventEmitter {
  all = [];
  streams = new Map();
  /** Positions are byte offsets, so they have gaps. */
  end = 0;

  constructor() {
    super().setMaxListeners(0);
    this.writeSystemEvent();
  }

  of(stream) {
    return this.streams.get(stream) ?? [];
  }

  writeSystemEvent() {
    this.write([
      {
        id: randomUUID(),
        stream: '$stats',
        type: '$statsCollected',
        data: Buffer.from('{}'),
        properties: {},
      },
    ]);
  }

  /** Gives the position of the last record, or throws what the server would answer. */
  append(records, checks) {
    validate(records, checks);
    // Names that differ only in case count as one here, though nowhere else.
    const named = new Map(checks.map((check) => [check.stream.toUpperCase(), { ...check, ids: [] }]));
    const resolved = records.map((record) => {
      const key = record.stream.toUpperCase();
      if (!named.has(key)) named.set(key, { stream: record.stream, expected: ANY, ids: [] });
      named.get(key).ids.push(record.id);
      return { ...record, stream: named.get(key).stream };
    });

    const results = [...named.values()].map((each, index) => ({ ...each, index, ...this.judge(each) }));
    if (results.every(({ ok }) => ok)) return this.write(resolved);
    // A repeat succeeds even if streams that it only checked have moved on.
    const written = results.filter(({ ids }) => ids.length);
    if (written.every(({ repeatOf }) => repeatOf))
      return Math.max(...written.map(({ repeatOf }) => repeatOf));
    throw violated(results.filter(({ ok }) => !ok));
  }

  judge({ stream, expected, ids }) {
    const events = this.of(stream);
    const actual = events.length - 1;
    if (expected === ANY || expected === actual) return { ok: true };
    const repeated = ids.length && ids.every((id, index) => events[expected + 1 + index]?.id === id);
    return { actual, repeatOf: repeated && events[expected + ids.length].position };
  }

  write(records) {
    const events = records.map((record) => {
      const stream = this.of(record.stream);
      const event = { ...record, revision: stream.length, position: this.end };
      this.end += RECORD_OVERHEAD_BYTES + record.data.length;
      this.streams.set(record.stream, stream);
      stream.push(event);
      this.all.push(event);
      return event;
    });
    this.emit('written', events);
    return events.at(-1).position;
  }

  /** Where in `all` a read from this position begins. */
  indexOf(position) {
    if (position >= this.end) return this.all.length;
    const index = this.all.findLastIndex((event) => event.position === position);
    if (index < 0) throw failure(status.UNKNOWN, 'Unexpected FilteredReadAllResult: InvalidPosition');
    return index;
  }
}

function validate(records, checks) {
  if (!records.length) throw invalid('An append needs a record.');
  if (new Set(checks.map(({ stream }) => stream.toUpperCase())).size < checks.length)
    throw invalid('A stream is checked twice.');
  for (const { id, type, data } of records) {
    if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id)) throw invalid('A record id is no UUID.');
    if (!/^[\p{L}\p{N}_.$:-]+$/u.test(type))
      throw invalid('A schema name has a character that is not allowed.');
    if (data.length > MAX_RECORD_BYTES) throw invalid('A record is too large.');
  }
}
