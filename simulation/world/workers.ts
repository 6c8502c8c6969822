import type { Background, PeriodicTask } from '#apps/api/platform/core/background.js';
import { HOUR, SECOND } from '#libs/domain/time.js';
import { LOG_START } from '#libs/event-store/event-store.js';
import type { Reaction } from '#libs/jobs/reaction.js';
import type { SimulatedProcess } from './simulated-process.js';
import type { StoreLink } from './store-link.js';
import type { World } from './world.js';

interface QueuedJob {
  readonly reaction: string;
  readonly key?: string;
  readonly payload: unknown;
  attempts: number;
  runAt: number;
  isRunning?: boolean;
}

/** What the nodes share of the job queue. */
export class SharedJobs {
  checkpoint = LOG_START;
  isLocked = false;
  readonly jobs = new Set<QueuedJob>();
}

/**
 * A node's background work. It runs when given a turn, and not by timers: a sweep each second of a
 * simulated month would be nearly all of the run, and no rule may depend on how soon it comes.
 */
export class Workers implements Pick<Background, 'react' | 'repeat'> {
  private readonly reactions = new Map<string, Reaction>();
  private readonly tasks: { everyMs: number; run: PeriodicTask; nextAt: number }[] = [];

  constructor(
    private readonly world: World,
    private readonly nodeProcess: SimulatedProcess,
    private readonly link: StoreLink,
  ) {}

  react<Payload>(reaction: Reaction<Payload>) {
    this.reactions.set(reaction.name, reaction);
  }

  repeat(_name: string, everyMs: number, run: PeriodicTask) {
    this.tasks.push({ everyMs, run, nextAt: 0 });
  }

  /** Starts what is due. Unless it is `thorough`, the slower tasks seldom get their turn. */
  takeTurn({ thorough = false } = {}) {
    const { board, dice } = this.world;
    if (!board.isLocked) void this.followLog();
    this.runJobs();
    for (const task of this.tasks) {
      if (task.nextAt > Date.now()) continue;
      if (!thorough && !dice.chance(task.everyMs > SECOND ? 0.04 : 0.5)) continue;
      task.nextAt = Infinity;
      void this.attempt(() => task.run({ thorough: false, stopping: () => false })).then(
        () => (task.nextAt = Date.now() + task.everyMs),
      );
    }
  }

  private async followLog() {
    const { board } = this.world;
    board.isLocked = true;
    await this.attempt(async () => {
      const events = await this.link.readLog(board.checkpoint, 200);
      const found: Omit<QueuedJob, 'attempts' | 'runAt'>[] = [];
      for (const [name, reaction] of this.reactions)
        for (const job of await reaction.jobsFor(events)) found.push({ reaction: name, ...job });
      if (this.nodeProcess.isOver) return;

      for (const job of found) {
        for (const old of board.jobs)
          if (old.reaction === job.reaction && old.key === job.key && !old.isRunning) board.jobs.delete(old);
        board.jobs.add({ ...job, attempts: 0, runAt: 0 });
      }
      board.checkpoint = events.at(-1)?.position ?? board.checkpoint;
    });
    board.isLocked = false;
    this.runJobs();
  }

  private runJobs() {
    if (this.nodeProcess.isOver) return;
    for (const job of this.world.board.jobs)
      if (!job.isRunning && job.runAt <= Date.now()) void this.runJob(job);
  }

  private async runJob(job: QueuedJob) {
    job.isRunning = true;
    const attempt = ++job.attempts;
    if (await this.attempt(() => this.reactions.get(job.reaction)!.run(job.payload, { attempt })))
      this.world.board.jobs.delete(job);
    job.runAt = Date.now() + Math.min(Math.exp(attempt) * SECOND, 6 * HOUR);
    job.isRunning = false;
  }

  private attempt(work: () => Promise<unknown>) {
    return this.world.succeeds(this.nodeProcess.watch(work));
  }
}
