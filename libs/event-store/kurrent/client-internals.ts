import type { KurrentDBClient } from '@kurrent/kurrentdb-client';

export interface Channel {
  close(): void;
}

/** What the client has for its own calls, and does not publish. Its version is pinned for that reason. */
interface Internals {
  capabilities: Promise<{ serverVersion: string; supports(method: { path: string }): boolean }>;
  /** Looks for the leader, unless it has a channel. */
  getChannel(): Promise<Channel>;
  /** On some errors it closes the stub's channel, unless that has been replaced already. */
  handleError: (stub: { getChannel(): Channel }, error: object) => Promise<void>;
  execute<Stub, Result>(
    service: abstract new (...parameters: never[]) => Stub,
    name: string,
    call: (stub: Stub) => Promise<Result>,
  ): Promise<Result>;
  /** Headers, credentials and the deadline. */
  callArguments(options: { requiresLeader: boolean }): [never, never];
}

export const internalsOf = (client: KurrentDBClient) => client as unknown as Internals;
