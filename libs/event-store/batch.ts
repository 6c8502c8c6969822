import { randomUUID } from 'node:crypto';
import type { Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { attempt } from './attempt.js';
import type { Append, NewEvent, Origin } from './event-store.js';
import type { Folded, StateCache } from './state-cache.js';

export interface Command {
  readonly origin: Origin;
  /** By `performance.now()`. */
  readonly arrivedAt: number;
  readonly decide: Decision<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
  /**
   * The states that were loaded for this command. They are kept here too, in case a full cache drops them before
   * it runs.
   */
  loaded?: Map<string, Folded>;
}

/** Commands decided in turn, each against the states that the earlier ones leave, as one append. */
export class Batch implements Append {
  readonly id = randomUUID();
  readonly expected = new Map<string, number>();
  readonly events: NewEvent[] = [];
  readonly commands: Command[] = [];
  /** Every stream that was read, as it was. */
  readonly before = new Map<string, Folded>();
  /** Every stream that was written to, as it will be. */
  readonly after = new Map<string, Folded>();
  private readonly outcomes: PromiseSettledResult<unknown>[] = [];

  constructor(private readonly cache: StateCache) {}

  /** Decides a command and takes it in, or returns the streams that must be loaded first. */
  add(command: Command, now: number): Folded[] {
    const { context, outcome, read, missing } = attempt(command.decide, now, (stream) =>
      this.find(stream, command),
    );
    if (missing.length) return missing;
    this.take(command.origin, context, read);
    this.commands.push(command);
    this.outcomes.push(outcome);
    return [];
  }

  /** Refusals wait for the append too: it proves that they were made from current states. */
  answer() {
    this.outcomes.forEach((outcome, index) => {
      const command = this.commands[index]!;
      if (outcome.status === 'fulfilled') command.resolve(outcome.value);
      else command.reject(outcome.reason);
    });
  }

  private find(stream: string, command: Command) {
    return (
      this.after.get(stream) ??
      this.before.get(stream) ??
      this.cache.get(stream) ??
      command.loaded?.get(stream)
    );
  }

  private take({ actor, requestId }: Origin, context: DecisionContext, read: ReadonlyMap<string, Folded>) {
    for (const [stream, folded] of read) {
      if (this.before.has(stream)) continue;
      this.before.set(stream, folded);
      this.expected.set(stream, folded.version);
    }
    const recordedAt = context.now;
    for (const { stream, event } of context.entries) {
      const { type, version: last, snapshotVersion } = this.after.get(stream) ?? read.get(stream)!;
      const version = last + 1;
      this.events.push({ stream, version, type: event.type, data: event.data, recordedAt, actor, requestId });
      this.after.set(stream, {
        type,
        stream,
        state: context.states.get(stream),
        version,
        recordedAt,
        snapshotVersion,
      });
    }
  }
}
