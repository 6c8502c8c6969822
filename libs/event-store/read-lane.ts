import { setImmediate } from 'node:timers/promises';
import { Overloaded } from './commit-loop.js';

export const LANE_LIMITS = {
  reads: 2_000,
  /** A read that has begun is always finished, so few may begin. Otherwise all would, while the log is slow to answer. */
  begun: 64,
  /** How long a read may wait to begin. */
  waitMs: 1_000,
  /** A line this short is worked off at once, so it is never refused, even after the process has been held up. */
  shortLine: 50,
  /** A read that has worked for this long makes way for shorter ones. */
  longMs: 50,
  longReads: 50,
};

/** A turn of the event loop gives the lane a third of what all else took in that turn, within these bounds. */
const SLICE_MS = { least: 1, most: 5 };
/** However many connections arrive, the lane gets a slice this often. */
const MAX_GIVE_WAY_MS = 50;

/** Waits for the lane. What follows, up to the next wait for anything, counts as one step of the read. */
export type NextStep = () => Promise<void>;

interface Step {
  readonly read: { readonly arrivedAt: number; workedMs: number; hasBegun: boolean; isLong: boolean };
  readonly start: () => void;
  readonly refuse: (reason: Error) => void;
}

/**
 * The one lane in which reads use the thread. It runs their steps for a slice of each turn of the event
 * loop, so that a sale never waits for more than a slice, however many people are browsing.
 */
export class ReadLane {
  private readonly arrived: Step[] = [];
  /** These go before new arrivals: under overload it is better to finish some reads than to begin all. */
  private readonly begun: Step[] = [];
  private readonly long: Step[] = [];
  private reads = 0;
  private begunReads = 0;
  private longReads = 0;
  private steps = 0;
  private running = false;
  private alarm?: NodeJS.Timeout;
  private givingWay = false;

  constructor(
    private readonly limits = LANE_LIMITS,
    private readonly onRefusal: () => void = () => {},
    private readonly now = () => performance.now(),
  ) {}

  /** Runs a read in its turn, or throws `Overloaded`. */
  async run<Result>(work: (nextStep: NextStep) => Promise<Result>): Promise<Result> {
    if (this.reads >= this.limits.reads) throw this.refusal('Too many searches are under way.');
    const read = { arrivedAt: this.now(), workedMs: 0, hasBegun: false, isLong: false };
    this.reads++;
    try {
      await this.waitIn(this.arrived, read);
      return await work(async () => this.waitIn(this.lineFor(read), read));
    } finally {
      this.reads--;
      if (read.hasBegun) this.begunReads--;
      if (read.isLong) this.longReads--;
      this.wake();
    }
  }

  /** Skips the next slice. Node accepts one connection a turn, so turns must be short while connections wait. */
  giveWay() {
    this.givingWay = true;
  }

  private lineFor(read: Step['read']) {
    if (read.workedMs < this.limits.longMs) return this.begun;
    if (!read.isLong) {
      if (this.longReads >= this.limits.longReads)
        throw this.refusal('Too many large searches are under way.');
      read.isLong = true;
      this.longReads++;
    }
    return this.long;
  }

  private waitIn(line: Step[], read: Step['read']) {
    return new Promise<void>((start, refuse) => {
      line.push({ read, start, refuse });
      this.wake();
    });
  }

  private wake() {
    if (this.running) return;
    if (this.hasSteps) return void this.work();
    // Nothing can begin, but those who wait must still be refused in time.
    if (this.arrived.length <= this.limits.shortLine) return;
    this.alarm ??= setTimeout(() => {
      this.alarm = undefined;
      this.wake();
    }, this.limits.waitMs / 10);
  }

  private async work() {
    this.running = true;
    for (let restedSince = this.now(); this.hasSteps;) {
      await setImmediate();
      const restedMs = this.now() - restedSince;
      const skips = this.givingWay && restedMs < MAX_GIVE_WAY_MS;
      this.givingWay = false;
      if (skips || !this.hasSteps) continue;
      const endsAt = this.now() + Math.min(Math.max(restedMs / 3, SLICE_MS.least), SLICE_MS.most);
      do await this.takeStep();
      while (this.hasSteps && this.now() < endsAt);
      restedSince = this.now();
    }
    this.running = false;
    this.wake();
  }

  private get hasSteps() {
    return this.begun.length + this.long.length > 0 || this.nextMayBegin || this.nextIsOverdue;
  }

  private get nextMayBegin() {
    return this.arrived.length > 0 && this.begunReads - this.longReads < this.limits.begun;
  }

  private get nextIsOverdue() {
    const { arrived, limits } = this;
    return arrived.length > limits.shortLine && this.now() - arrived[0]!.read.arrivedAt > limits.waitMs;
  }

  private async takeStep() {
    if (this.nextIsOverdue) {
      this.arrived.shift()!.refuse(this.refusal('Too many searches are waiting.'));
      return promisesSettled();
    }
    const short = this.begun.length || !this.nextMayBegin ? this.begun : this.arrived;
    // Long reads share every other step.
    const line = this.long.length && (this.steps++ % 2 || !short.length) ? this.long : short;
    const { read, start } = line.shift()!;
    if (!read.hasBegun) this.begunReads++;
    read.hasBegun = true;
    const startedAt = this.now();
    start();
    await promisesSettled();
    read.workedMs += this.now() - startedAt;
  }

  private refusal(message: string) {
    this.onRefusal();
    return new Overloaded(message);
  }
}

/** Resolves once no promise is left to run, so a read's last step includes the writing of its answer. */
const promisesSettled = () => new Promise<void>((resolve) => process.nextTick(resolve));
