import type { StoredEvent } from '#libs/event-store/event-store.js';

export interface Job<Payload> {
  readonly payload: Payload;
  /** A job replaces one with the same key that has not started. */
  readonly key?: string;
  /** Jobs in one queue run one at a time. */
  readonly queue?: string;
  /** It lets the reaction's other jobs go first, even later ones in its own queue. */
  readonly canWait?: boolean;
}

/**
 * Work that follows from events. Jobs are queued in the transaction that moves the checkpoint, so
 * each is queued once, and run until they succeed, so each may run more than once.
 */
export interface Reaction<Payload = unknown> {
  readonly name: string;
  /** Each reaction has workers of its own, so a slow one delays no other. */
  readonly concurrency: number;
  /** Tries are e^n seconds apart, up to six hours. The default of 25 spans about four days. */
  readonly maxAttempts?: number;
  jobsFor(events: StoredEvent[]): Job<Payload>[] | Promise<Job<Payload>[]>;
  run(payload: Payload, job: { attempt: number }): Promise<void>;
}
