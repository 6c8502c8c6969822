import {
  AccessDeniedError,
  AppendConsistencyViolationError,
  KurrentDBClient,
  type ReadAllOptions,
  type ReadStreamOptions,
  type RecordedEvent,
  type ResolvedEvent,
  StreamNotFoundError,
} from '@kurrent/kurrentdb-client';
import pRetry from 'p-retry';
import { NoSuchPosition, StoreUnavailable } from '../event-store.js';

/** `electionMs` is how long a read waits for the cluster to have a leader again. */
export const DEFAULT_PATIENCE = { callMs: 8_000, electionMs: 5_000 };

/** What the client knows about the server, but keeps to itself. */
interface Internals {
  capabilities: Promise<{ serverVersion: string; supports(method: { path: string }): boolean }>;
  getChannel(): Promise<{ close(): void }>;
}

const APPEND_RECORDS = { path: '/kurrentdb.protocol.v2.streams.StreamsService/AppendRecords' };

/**
 * The official client, replaced after any failure. It does not understand the "not leader" answer to
 * `appendRecords`, and it remembers a failed discovery for ever. A new one looks for the leader afresh.
 */
export class Connection {
  private client?: KurrentDBClient;
  private readonly channels = new WeakMap<KurrentDBClient, { close(): void }>();

  constructor(
    private readonly url: string,
    private readonly patience = DEFAULT_PATIENCE,
  ) {
    // By default a new client idles for half a second before its first read.
    if (!/discoveryInterval=/i.test(url)) this.url += `${url.includes('?') ? '&' : '?'}discoveryInterval=20`;
  }

  /** Throws if the URL is malformed. */
  current() {
    return (this.client ??= KurrentDBClient.connectionString(this.url));
  }

  /** Asks once. Reads have no deadline of their own, so this sets one. */
  async call<Result>(ask: (client: KurrentDBClient) => Promise<Result>): Promise<Result> {
    const client = this.current();
    let timer;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('No answer came in time.')), this.patience.callMs);
    });
    try {
      return await Promise.race([ask(client), deadline]);
    } catch (error) {
      if (!(error instanceof AppendConsistencyViolationError || error instanceof NoSuchPosition))
        this.discard(client);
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

  readStream(name: string, options?: ReadStreamOptions) {
    return this.insist((client) => collect(client.readStream(name, { ...options, requiresLeader: true })));
  }

  readAll(options: ReadAllOptions) {
    return this.insist(async (client) => {
      const read = (what: ReadAllOptions) => collect(client.readAll({ ...what, requiresLeader: true }));
      return read(options).catch(async (error: unknown) => {
        if (typeof options.fromPosition !== 'object') throw error;
        // A read from a number that is no position fails just as in an outage. Only another read can tell.
        const isUp = () => read({ maxCount: 1 });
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
      const internals = client as unknown as Internals;
      const features = await internals.capabilities;
      this.channels.set(client, await internals.getChannel());
      return { version: features.serverVersion, appendsAtomically: features.supports(APPEND_RECORDS) };
    });
  }

  close() {
    if (this.client) this.discard(this.client);
  }

  /** Calls that are under way on it run to their end. */
  discard(client: KurrentDBClient) {
    if (this.client !== client) return;
    this.client = undefined;
    this.channels.get(client)?.close();
  }
}

async function collect(found: AsyncIterable<ResolvedEvent>) {
  const events: RecordedEvent[] = [];
  try {
    for await (const { event } of found) events.push(event!);
  } catch (error) {
    if (!(error instanceof StreamNotFoundError)) throw error;
  }
  return events;
}
