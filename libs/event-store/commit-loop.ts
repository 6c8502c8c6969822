import { setImmediate } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { Decision } from '#libs/domain/decision-context.js';
import { Batch, type Command } from './batch.js';
import {
  AppendRejected,
  type AppendResult,
  type EventStore,
  latest,
  LOG_START,
  type Origin,
  type Position,
  StoreUnavailable,
  type Streams,
  TURN_TIMEOUT_MS,
} from './event-store.js';
import type { Folded, StateCache } from './state-cache.js';

export class Overloaded extends Error {}

/** The store stopped answering in the middle of an append, and has not come back to say how it ended. */
export class OutcomeUnknown extends Error {}

export interface CommitObserver {
  answered(origin: Origin, error?: unknown): void;
  committed(batch: Batch): void;
  conflicted(): void;
}

export const DEFAULT_LIMITS = { maxUnanswered: 10_000, maxBatch: 500, sliceMs: 10, resolveUnknownMs: 10_000 };

/** A store that takes longer over one batch has stalled. It is more than another node's turn can last. */
const STALLED_MS = TURN_TIMEOUT_MS + 3_000;

/**
 * Every write goes through here. While one batch is on its way to the disk the next one gathers,
 * so contention makes batches larger instead of causing retries. Nobody is answered, not even
 * with a refusal, until the store has confirmed the versions that the answer rests on.
 */
export class CommitLoop {
  /** Every answer that this node has given rests on events at or before this position. */
  position: Position = LOG_START;
  private readonly queue: Command[] = [];
  private unanswered = 0;
  private running = false;
  /** When the batch that is under way was begun. */
  private busySince = Infinity;
  /** The streams that other nodes had written to, when this one last took a turn. */
  private contended: string[] = [];

  constructor(
    private readonly store: EventStore,
    private readonly cache: StateCache,
    private readonly clock: { now(): number },
    private readonly limits = DEFAULT_LIMITS,
    private readonly observer?: CommitObserver,
  ) {}

  async commit<Result>(origin: Origin, decide: Decision<Result>): Promise<Result> {
    try {
      if (this.unanswered++ >= this.limits.maxUnanswered)
        throw new Overloaded('Too many commands are waiting.');
      const arrivedAt = performance.now();
      if (arrivedAt - this.busySince > STALLED_MS) throw new StoreUnavailable('The event store has stalled.');
      const result = await new Promise<unknown>((resolve, reject) =>
        this.enqueue({ origin, arrivedAt, decide, resolve, reject }),
      );
      this.observer?.answered(origin);
      return result as Result;
    } catch (error) {
      this.observer?.answered(origin, error);
      throw error;
    } finally {
      this.unanswered--;
    }
  }

  private enqueue(command: Command) {
    this.queue.push(command);
    if (!this.running) void this.run();
  }

  private async run() {
    this.running = true;
    while (this.queue.length) {
      // Lets the last batch's answers leave, and the requests that have just arrived join in.
      await setImmediate();
      this.busySince = performance.now();
      await this.settle(this.queue.splice(0, this.limits.maxBatch), this.limits.maxBatch);
      this.busySince = Infinity;
    }
    this.running = false;
  }

  /**
   * Decides, appends and answers one batch. If it must wait for its turn among the nodes, commands that arrive
   * meanwhile are added, until it has `room` in all.
   */
  private async settle(commands: Command[], room = 0) {
    let batch = await this.decide(commands);
    if (!batch.commands.length) return;

    const resolveUnknownAppend = (error: unknown) => this.resolveUnknownAppend(batch, error);
    const appendInTurn = (behind: Folded[]) =>
      this.store.takeTurn(async (streams) => {
        await this.catchUp(batch, behind, streams);
        batch = await this.decide(batch.commands.concat(this.queue.splice(0, room - batch.commands.length)));
        return streams.append(batch);
      });

    try {
      // An append to a stream that others are writing would only be a wasted trip.
      const contended = this.contended.flatMap((stream) => batch.before.get(stream) ?? []);
      let result = await (contended.length ? appendInTurn(contended) : this.store.append(batch)).catch(
        resolveUnknownAppend,
      );
      // Another node wrote first. A busy one could win every race, so the second try makes the others wait.
      if (result.stale) result = await appendInTurn([...batch.before.values()]).catch(resolveUnknownAppend);
      if (result.stale) this.startOver(batch, result.stale);
      else this.finish(batch, result.position);
    } catch (error) {
      if (error instanceof AppendRejected && batch.commands.length > 1) await this.isolate(batch.commands);
      else this.fail(batch, error);
    }
  }

  /** Commands that were queued all through a stall fail with it. Otherwise each batch of them would wait for a timeout of its own. */
  private fail(batch: Batch, error: unknown) {
    for (const command of batch.commands) command.reject(error);
    const overdue = performance.now() - STALLED_MS;
    const stalled = new StoreUnavailable('The event store has stalled.', { cause: error });
    for (const command of this.queue.splice(0)) {
      if (command.arrivedAt < overdue) command.reject(stalled);
      else this.queue.push(command);
    }
  }

  private async catchUp(batch: Batch, behind: Folded[], streams: Streams) {
    const loaded = new Map(batch.before);
    this.contended = [];
    for (const folded of await this.cache.catchUp(behind, streams)) {
      if (folded.version > loaded.get(folded.stream)!.version) this.contended.push(folded.stream);
      loaded.set(folded.stream, folded);
    }
    for (const command of batch.commands) command.loaded = loaded;
    if (this.contended.length) this.observer?.conflicted();
  }

  /** A command that needs streams which are not cached leaves the batch while they load, so it holds up no other. */
  private async decide(commands: Command[]): Promise<Batch> {
    const batch = new Batch(this.cache);
    const waiting = new Map<Command, Folded[]>();
    let now = this.clock.now();
    let yieldAt = performance.now() + this.limits.sliceMs;
    for (const command of commands) {
      if (performance.now() > yieldAt) {
        // A long batch must not keep the node from its health checks and new connections.
        await setImmediate();
        now = this.clock.now();
        yieldAt = performance.now() + this.limits.sliceMs;
      }
      const missing = batch.add(command, now);
      if (missing.length) waiting.set(command, missing);
    }
    if (waiting.size) this.loadFor(waiting);
    return batch;
  }

  private loadFor(waiting: Map<Command, Folded[]>) {
    const wanted = new Map([...waiting.values()].flat().map((blank) => [blank.stream, blank]));
    const loading = this.cache.load([...wanted.values()]);
    for (const [command, missing] of waiting) {
      Promise.all(missing.map(({ stream }) => loading.get(stream)!)).then((loaded) => {
        command.loaded = new Map(command.loaded);
        for (const folded of loaded) command.loaded.set(folded.stream, folded);
        this.enqueue(command);
      }, command.reject);
    }
  }

  /** Repeats the same append. Looking in the log would not do: the first might land just after. */
  private async resolveUnknownAppend(batch: Batch, error: unknown): Promise<AppendResult> {
    if (error instanceof StoreUnavailable || error instanceof AppendRejected) throw error;
    const wrote = batch.events.length > 0;
    const patience = {
      retries: wrote ? Infinity : 0,
      minTimeout: 20,
      maxTimeout: 500,
      maxRetryTime: this.limits.resolveUnknownMs,
      shouldRetry: ({ error }: { error: Error }) => !(error instanceof AppendRejected),
    };
    return pRetry(() => this.store.append(batch), patience).catch((cause: unknown) => {
      // The repeat is the same append, so if the store rejects its data, the first was not written either.
      if (cause instanceof AppendRejected) throw cause;
      if (!wrote) throw new StoreUnavailable('The event store does not answer.', { cause });
      throw new OutcomeUnknown('The event store did not confirm the write.', { cause });
    });
  }

  private finish(batch: Batch, position: Position) {
    for (const folded of batch.after.values()) this.cache.keep(folded);
    this.position = latest(this.position, position);
    this.observer?.committed(batch);
    batch.answer();
  }

  private startOver(batch: Batch, stale: string[]) {
    for (const stream of stale) this.cache.forget(stream);
    for (const command of batch.commands) command.loaded = undefined;
    this.queue.unshift(...batch.commands);
  }

  /** Halves a batch until the command that the store refuses stands alone. */
  private async isolate(commands: Command[]) {
    const half = commands.length >> 1;
    await this.settle(commands.slice(0, half));
    await this.settle(commands.slice(half));
  }
}
