import { randomUUID } from 'node:crypto';
import {
  AppendConsistencyViolationError,
  type ConsistencyCheck,
  jsonEvent,
  NO_STREAM,
  STREAM_STATE,
} from '@kurrent/kurrentdb-client';
import type { Connection } from './connection.js';

export interface LogFacts {
  readonly id: string;
  readonly sandbox: boolean;
  /** An import has begun and has not ended, so the log may hold only a part of its events. */
  readonly importing: boolean;
}

export const atVersion = (streamName: string, version: number): ConsistencyCheck => ({
  type: STREAM_STATE,
  streamName,
  expectedState: version ? BigInt(version - 1) : NO_STREAM,
});

/**
 * A stream beside the log that says which log it is. Every append checks it, so a running node
 * writes nothing to a server that has been emptied, or that an import is filling.
 */
export class Identity {
  /** Undefined if the server has no such log. */
  facts?: LogFacts;
  readonly stream: string;
  private version = 0;

  constructor(
    private readonly connection: Connection,
    name: string,
  ) {
    this.stream = `${name}.identity`;
  }

  get check() {
    return atVersion(this.stream, this.version);
  }

  async load() {
    const events = await this.connection.readStream(this.stream, {
      fromRevision: 0n,
      maxCount: Number.MAX_SAFE_INTEGER,
    });
    this.version = events.length;
    this.facts = events.at(-1)?.data as LogFacts | undefined;
  }

  /** If another node creates the log first, that one counts. */
  async create(sandbox: boolean) {
    await this.record('LogCreated', { id: randomUUID(), sandbox, importing: false });
  }

  /** Whether it is the one to make the change. */
  setImporting(importing: boolean) {
    return this.record(importing ? 'ImportStarted' : 'ImportFinished', { ...this.facts!, importing });
  }

  private async record(type: string, facts: LogFacts) {
    const records = [{ streamName: this.stream, record: jsonEvent({ type, data: { ...facts } }) }];
    const written = await this.connection
      .call((client) => client.appendRecords(records, [this.check]))
      .catch((error: unknown) => {
        if (!(error instanceof AppendConsistencyViolationError)) throw error;
      });
    await this.load();
    return Boolean(written);
  }
}
