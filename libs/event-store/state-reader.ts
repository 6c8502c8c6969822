import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Decision } from '#libs/domain/decision-context.js';
import { attempt } from './attempt.js';
import { type EventStore, latest, type Position, StoreUnavailable } from './event-store.js';
import type { NextStep } from './read-lane.js';
import type { Folded, StateCache } from './state-cache.js';

type States = ReadonlyMap<string, Folded>;

interface Check {
  readonly states: Folded[];
  readonly resolve: (current: States) => void;
  readonly reject: (reason: unknown) => void;
}

/**
 * Answers questions from the commit loop's cached states, without a place in its queue. Each state behind an
 * answer is checked against the log after the question was asked, so no acknowledged write of any node is missed.
 */
export class StateReader {
  private readonly checks: Check[] = [];
  private checking = false;

  constructor(
    private readonly store: EventStore,
    private readonly cache: StateCache,
    private readonly clock: { now(): number },
    /** The log up to here holds everything that this node has answered from. */
    private readonly node: { position: Position },
  ) {}

  /** What `look` records is thrown away. `nextStep` is awaited after each wait for the log. */
  async read<Result>(look: Decision<Result>, nextStep?: NextStep): Promise<Result> {
    const loaded = new Map<string, Folded>();
    const checked = new Map<string, Folded>();
    const find = (stream: string) => checked.get(stream) ?? this.cache.get(stream) ?? loaded.get(stream);
    for (;;) {
      const { outcome, read, missing } = attempt(look, this.clock.now(), find);
      if (missing.length) {
        for (const folded of await Promise.all(this.cache.load(missing).values()))
          loaded.set(folded.stream, folded);
        await nextStep?.();
        continue;
      }

      const unchecked = [...read.values()].filter(({ stream }) => !checked.has(stream));
      if (!unchecked.length) return unwrap(outcome);
      const current = await this.check(unchecked);
      await nextStep?.();
      if (unchecked.every(({ stream, version }) => current.get(stream)?.version === version))
        return unwrap(outcome);
      // These are not checked again, or a resource that sells without pause would never be read.
      for (const { stream } of unchecked) {
        const folded = current.get(stream);
        if (folded) checked.set(stream, folded);
        else loaded.delete(stream);
      }
    }
  }

  private check(states: Folded[]) {
    return new Promise<States>((resolve, reject) => {
      this.checks.push({ states, resolve, reject });
      if (!this.checking) void this.runChecks();
    });
  }

  /** All who are waiting share one trip to the log. Nobody joins a trip that has begun: it may miss a write. */
  private async runChecks() {
    this.checking = true;
    while (this.checks.length) {
      await setImmediate();
      const checks = this.checks.splice(0);
      try {
        const current = await this.bringUpToDate(oldestOf(checks));
        for (const { resolve } of checks) resolve(current);
      } catch (error) {
        // Those who came meanwhile would only wait out the same outage again.
        if (error instanceof StoreUnavailable) checks.push(...this.checks.splice(0));
        for (const { reject } of checks) reject(error);
      }
    }
    this.checking = false;
  }

  private async bringUpToDate(states: States): Promise<States> {
    const expected = new Map([...states].map(([stream, { version }]) => [stream, version]));
    const result = await this.store
      .append({ id: randomUUID(), expected, events: [] })
      .catch((cause: unknown) => {
        throw new StoreUnavailable('The event store does not answer.', { cause });
      });
    if (!result.stale) {
      this.node.position = latest(this.node.position, result.position);
      return states;
    }

    // All of them, and not only the stale ones, so that they show one moment of the log.
    const caughtUp = await this.cache.catchUp([...states.values()], this.store);
    const head = await this.store.head();
    this.node.position = latest(this.node.position, head);
    const current = new Map(caughtUp.map((folded) => [folded.stream, folded]));
    for (const stream of result.stale) {
      // Stale with nothing to catch up on: the log has been restored to before this state.
      if (current.get(stream)?.version !== expected.get(stream)) continue;
      current.delete(stream);
      this.cache.forget(stream);
    }
    return current;
  }
}

function unwrap<Result>(outcome: PromiseSettledResult<Result>): Result {
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

function oldestOf(checks: Check[]): States {
  const oldest = new Map<string, Folded>();
  for (const { states } of checks) {
    for (const folded of states)
      if (folded.version < (oldest.get(folded.stream)?.version ?? Infinity))
        oldest.set(folded.stream, folded);
  }
  return oldest;
}
