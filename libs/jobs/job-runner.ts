import { EventEmitter } from 'node:events';
import { Logger, run, runMigrations, type Runner, type WorkerEvents, type WorkerPool } from 'graphile-worker';
import type pg from 'pg';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { checkpointed } from '#libs/event-store/postgres/checkpointed.js';
import type { Subscriber } from '#libs/event-store/subscription.js';
import { JOBS, KEYED } from './job-tables.js';
import type { Reaction } from './reaction.js';

export const HEARTBEAT_MS = 2_000;
const PRESUMED_DEAD_MS = 5 * HEARTBEAT_MS;
const LOOK_AGAIN_MS = [5, 25, 250];

const SUPERSEDED = `(key is null and coalesce(flags ? '${KEYED}', false))`;

const silent = new Logger(() => () => {});

export const migrateJobs = (pgPool: pg.Pool) => runMigrations({ pgPool, schema: JOBS, logger: silent });

type Follower = (events: StoredEvent[], transaction: pg.ClientBase) => Promise<void>;

/** The workers of one reaction. The library locks jobs in the name of their pool. */
interface ReactionPool {
  readonly reaction: Reaction;
  workers?: WorkerPool;
  runner?: Runner;
  /** It has lost the database or is shutting down, so it may hold a lock on a job that it will never run. */
  suspect?: boolean;
  stopping?: Promise<unknown>;
}

/** Turns the log into jobs, and runs them. Its checkpoint is not a read model's, so no rebuild repeats a job. */
export class JobRunner {
  private readonly reactions: Reaction[] = [];
  private readonly followers: Follower[] = [];
  private readonly pools = new Set<ReactionPool>();

  constructor(
    private readonly database: pg.Pool,
    private readonly onFailure: (error: unknown, reaction: string) => void,
  ) {}

  add(reaction: Reaction) {
    this.reactions.push(reaction);
  }

  /** For work with a queue of its own. What it writes commits together with the checkpoint. */
  follow(follower: Follower) {
    this.followers.push(follower);
  }

  subscriber(): Subscriber {
    const queued = new Set<Reaction>();
    const queueing = checkpointed(
      this.database,
      'holdfast.reactions_checkpoint',
      async (events, transaction) => {
        for (const follower of this.followers) await follower(events, transaction);
        const specs = new Map<unknown, object>();
        for (const reaction of this.reactions) {
          const { name: identifier, maxAttempts: max_attempts } = reaction;
          for (const job of await reaction.jobsFor(events)) {
            queued.add(reaction);
            const job_key = job.key && `${identifier}:${job.key}`;
            specs.set(job_key ?? job, {
              identifier,
              payload: job.payload,
              queue_name: job.queue,
              priority: job.canWait ? 1 : 0,
              job_key,
              max_attempts,
              flags: job_key && [KEYED],
            });
          }
        }
        if (!specs.size) return;
        await transaction.query(
          `select count(*) from ${JOBS}.add_jobs(array(select json_populate_recordset(null::${JOBS}.job_spec, $1)))`,
          [JSON.stringify([...specs.values()])],
        );
      },
    );
    const wake = () => {
      this.wake([...queued]);
      queued.clear();
    };
    return { advance: (next) => queueing.advance(next).finally(wake) };
  }

  /** The library wakes its workers by NOTIFY, which does not pass through a pool in transaction mode. */
  private wake(reactions: Reaction[]) {
    for (const { reaction, workers, suspect } of this.pools) {
      if (!suspect && reactions.includes(reaction)) workers?.nudge(reaction.concurrency);
    }
  }

  async start() {
    await Promise.all(this.reactions.map((reaction) => this.startWorkers(reaction)));
  }

  async stop() {
    await Promise.all([...this.pools].map((pool) => this.stopWorkers(pool)));
  }

  /** Frees the jobs of workers that have died. Left to itself, the library would wait four hours. Drops superseded jobs too. */
  async heartbeat() {
    await this.database.query(
      `with alive as (
         insert into holdfast.job_workers select unnest($1::text[]), now() on conflict (id) do update set seen_at = now()
       ), dead as (
         delete from holdfast.job_workers where id <> all($1) and seen_at < now() - $2::interval
       )
       select ${JOBS}.force_unlock_workers(array_agg(distinct locked_by)) from ${JOBS}.jobs
       where locked_at < now() - $2::interval and locked_by <> all($1)
         and locked_by not in (select id from holdfast.job_workers where seen_at >= now() - $2::interval)
       having count(*) > 0`,
      [[...this.pools].flatMap(({ workers }) => workers?.id ?? []), `${PRESUMED_DEAD_MS} ms`],
    );
    await this.database.query(
      `select count(*) from ${JOBS}.complete_jobs(array(select id from ${JOBS}.jobs where locked_at is null and ${SUPERSEDED}))`,
    );
    for (const pool of [...this.pools].filter(({ suspect, stopping }) => suspect && !stopping)) {
      await this.startWorkers(pool.reaction);
      void this.stopWorkers(pool);
    }
  }

  private async startWorkers(reaction: Reaction) {
    const pool: ReactionPool = { reaction };
    const events = new EventEmitter() as WorkerEvents;
    events.on('pool:create', ({ workerPool }) => void (pool.workers = workerPool));
    events.on('job:error', ({ error }) => this.onFailure(error, reaction.name));
    events.on('worker:getJob:error', () => (pool.suspect = true));
    events.on('pool:gracefulShutdown', () => (pool.suspect = true));
    events.on('job:complete', ({ job, worker }) => {
      // A worker looks for its next job before the last one's queue is unlocked, and would then sleep until it polls.
      if (job.job_queue_id === null) return;
      for (const ms of LOOK_AGAIN_MS)
        setTimeout(() => pool.suspect || worker.workerPool.nudge(1), ms).unref();
    });
    pool.runner = await run({
      pgPool: this.database,
      schema: JOBS,
      logger: silent,
      events,
      concurrency: reaction.concurrency,
      noHandleSignals: true,
      noPreparedStatements: true,
      parsedCronItems: [],
      // When an outcome cannot be saved, a batch shuts its pool down. Unbatched, it would end the process.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
      taskList: { [reaction.name]: (payload, { job }) => reaction.run(payload, { attempt: job.attempts }) },
    });
    this.pools.add(pool);
  }

  /** Lets its running jobs end. Any lock that it leaves is then freed as a dead worker's is. */
  private stopWorkers(pool: ReactionPool) {
    return (pool.stopping ??= Promise.allSettled([pool.runner?.stop()]).then(() => this.pools.delete(pool)));
  }

  /** A job that was given up stays in the queue for good, so it counts for a week only, or no alarm would ever end. */
  async status() {
    const { rows } = await this.database.query<{
      reaction: string;
      busy: number;
      retrying: number;
      givenUp: number;
    }>(
      `select task_identifier as reaction,
         count(*) filter (where locked_at is not null or (attempts < max_attempts and run_at <= now())) as busy,
         count(*) filter (where locked_at is null and attempts between 1 and max_attempts - 1) as retrying,
         count(*) filter (where locked_at is null and attempts >= max_attempts and not ${SUPERSEDED}
           and run_at > now() - interval '7 days') as "givenUp"
       from ${JOBS}.jobs where task_identifier = any($1) group by 1`,
      [this.reactions.map(({ name }) => name)],
    );
    return rows;
  }

  /** Runs now the retries that would fall due within so many seconds. */
  async skipAhead(seconds: number) {
    await this.database.query(
      `select count(*), pg_notify('jobs:insert', '{"count":1000}') from ${JOBS}.reschedule_jobs(
         array(select id from ${JOBS}.jobs where run_at between now() and now() + $1 * interval '1 s'), run_at := now())`,
      [seconds],
    );
    this.wake(this.reactions);
  }
}
