import {
  AccessDeniedError,
  AppendConsistencyViolationError,
  KurrentDBClient,
  START,
} from '@kurrent/kurrentdb-client';
import pRetry from 'p-retry';
import { NoSuchPosition, StoreUnavailable } from '../event-store.js';
import { type Channel, internalsOf } from './client-internals.js';
import { type AllRead, readAll, readStream, type StreamRead } from './reads.js';

/** `electionMs` is how long a read waits for the cluster to have a leader again. */
export const DEFAULT_PATIENCE = { callMs: 8_000, electionMs: 5_000 };

/** gRPC's status on which the client gives up a channel. */
const UNAVAILABLE = { code: 14 };

const APPEND_RECORDS = { path: '/kurrentdb.protocol.v2.streams.StreamsService/AppendRecords' };

/**
 * The official client, made to look for the leader afresh after any failure. Left to itself, it does not understand
 * the "not leader" answer to `appendRecords`. It is never replaced, because its native part is never freed.
 */
export class Connection {
  private client?: KurrentDBClient;
  private channel?: Channel;

  constructor(
    private readonly url: string,
    private readonly patience = DEFAULT_PATIENCE,
  ) {
    // By default a search for the leader that finds no node takes a second to fail.
    if (!/discoveryInterval=/i.test(url)) this.url += `${url.includes('?') ? '&' : '?'}discoveryInterval=20`;
  }

  /** Throws if the URL is malformed. */
  current() {
    if (this.client) return this.client;
    const internals = internalsOf((this.client = KurrentDBClient.connectionString(this.url)));
    // The client does not await this, and it rejects when a search for the leader fails, which would end the process.
    const { handleError } = internals;
    internals.handleError = (stub, error) => handleError(stub, error).catch(() => {});
    return this.client;
  }

  /** Asks once, with one deadline for finding the leader and for its answer. */
  async call<Result>(ask: (client: KurrentDBClient) => Promise<Result>): Promise<Result> {
    const client = this.current();
    let timer, channel;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('No answer came in time.')), this.patience.callMs);
    });
    try {
      channel = this.channel = await Promise.race([internalsOf(client).getChannel(), deadline]);
      return await Promise.race([ask(client), deadline]);
    } catch (error) {
      if (!(error instanceof AppendConsistencyViolationError || error instanceof NoSuchPosition))
        this.drop(channel);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Asks until a leader answers. Only for what changes nothing. */
  private insist<Result>(ask: (client: KurrentDBClient) => Promise<Result>): Promise<Result> {
    return pRetry(() => this.call(ask), {
      retries: Infinity,
      minTimeout: 20,
      maxTimeout: 500,
      maxRetryTime: this.patience.electionMs,
      shouldRetry: ({ error }) => !(error instanceof AccessDeniedError || error instanceof NoSuchPosition),
    }).catch((cause: Error) => {
      if (cause instanceof NoSuchPosition) throw cause;
      const reason = cause instanceof AccessDeniedError ? 'refuses these credentials' : 'cannot be reached';
      throw new StoreUnavailable(`EventStoreDB ${reason}.`, { cause });
    });
  }

  readStream(name: string, options: StreamRead) {
    return this.insist((client) => readStream(client, name, options));
  }

  readAll(options: AllRead) {
    return this.insist(async (client) => {
      const read = (what: AllRead) => readAll(client, what);
      return read(options).catch(async (error: unknown) => {
        if (typeof options.fromPosition !== 'object') throw error;
        // A read from a number that is no position fails just as in an outage. Only another read can tell.
        const isUp = () => read({ fromPosition: START, maxCount: 1 });
        await isUp();
        return read(options).catch(async () => {
          await isUp();
          throw new NoSuchPosition('Not a position in this log');
        });
      });
    });
  }

  /** Also proves that a server is there, so that an append which is never sent is not left in doubt. */
  server() {
    return this.insist(async (client) => {
      const features = await internalsOf(client).capabilities;
      return { version: features.serverVersion, appendsAtomically: features.supports(APPEND_RECORDS) };
    });
  }

  close() {
    this.drop(this.channel);
  }

  /** Calls that are under way on it run to their end. */
  private drop(channel?: Channel) {
    if (channel) void internalsOf(this.current()).handleError({ getChannel: () => channel }, UNAVAILABLE);
  }
}
