import { EventEmitter } from 'node:events';
import { Logger, run, runMigrations, type Runner, type WorkerEvents } from 'graphile-worker';
import type pg from 'pg';
import { checkpointed } from '#libs/event-store/postgres/checkpointed.js';
import type { Reaction } from './reaction.js';

const JOBS = 'holdfast_jobs';

export const JOBS_SCHEMA = `
create table holdfast.reactions_checkpoint (position text not null);
insert into holdfast.reactions_checkpoint values ('0');
create table holdfast.job_workers (id text primary key, seen_at timestamptz not null);`;

export const HEARTBEAT_MS = 2_000;
const PRESUMED_DEAD_MS = 5 * HEARTBEAT_MS;

const silent = new Logger(() => () => {});

export const migrateJobs = (pgPool: pg.Pool) => runMigrations({ pgPool, schema: JOBS, logger: silent });

/** Turns the log into jobs, and runs them. Its checkpoint is not a read model's, so no rebuild repeats a job. */
export class JobRunner {
  private readonly reactions: Reaction[] = [];
  private readonly workerIds: string[] = [];
  private runners: Runner[] = [];

  constructor(
    private readonly pool: pg.Pool,
    private readonly onFailure: (error: unknown, reaction: string) => void,
  ) {}

  add(reaction: Reaction) {
    this.reactions.push(reaction);
  }

  subscriber() {
    return checkpointed(this.pool, 'holdfast.reactions_checkpoint', async (events, transaction) => {
      const specs = new Map<unknown, object>();
      for (const reaction of this.reactions) {
        const { name: identifier, maxAttempts: max_attempts } = reaction;
        for (const job of await reaction.jobsFor(events)) {
          const job_key = job.key && `${identifier}:${job.key}`;
          specs.set(job_key ?? job, {
            identifier,
            payload: job.payload,
            queue_name: job.queue,
            job_key,
            max_attempts,
          });
        }
      }
      if (!specs.size) return;
      await transaction.query(
        `select count(*) from ${JOBS}.add_jobs(array(select json_populate_recordset(null::${JOBS}.job_spec, $1)))`,
        [JSON.stringify([...specs.values()])],
      );
    });
  }

  async start() {
    const events = new EventEmitter() as WorkerEvents;
    events.on('pool:create', ({ workerPool }) => this.workerIds.push(workerPool.id));
    events.on('job:error', ({ error, job }) => this.onFailure(error, job.task_identifier));
    this.runners = await Promise.all(
      this.reactions.map((reaction) =>
        run({
          pgPool: this.pool,
          schema: JOBS,
          logger: silent,
          events,
          concurrency: reaction.concurrency,
          noHandleSignals: true,
          noPreparedStatements: true,
          parsedCronItems: [],
          taskList: {
            [reaction.name]: (payload, { job }) => reaction.run(payload, { attempt: job.attempts }),
          },
        }),
      ),
    );
  }

  async stop() {
    await Promise.allSettled(this.runners.map((runner) => runner.stop()));
  }

  /** Frees the jobs of workers that have died. Left to itself, the library would wait four hours. */
  async heartbeat() {
    await this.pool.query(
      `with alive as (
         insert into holdfast.job_workers select unnest($1::text[]), now() on conflict (id) do update set seen_at = now()
       ), dead as (
         delete from holdfast.job_workers where id <> all($1) and seen_at < now() - $2 * interval '1 ms' returning id
       )
       select ${JOBS}.force_unlock_workers(array_agg(id)) from dead having count(*) > 0`,
      [this.workerIds, PRESUMED_DEAD_MS],
    );
  }

  async status() {
    const { rows } = await this.pool.query<{
      reaction: string;
      busy: number;
      retrying: number;
      givenUp: number;
    }>(
      `select task_identifier as reaction,
         count(*) filter (where locked_at is not null or (attempts < max_attempts and run_at <= now())) as busy,
         count(*) filter (where locked_at is null and attempts between 1 and max_attempts - 1) as retrying,
         count(*) filter (where locked_at is null and attempts >= max_attempts) as "givenUp"
       from ${JOBS}.jobs where task_identifier = any($1) group by 1`,
      [this.reactions.map(({ name }) => name)],
    );
    return rows;
  }

  /** Runs now the retries that would fall due within so many seconds. */
  async skipAhead(seconds: number) {
    await this.pool.query(
      `select count(*), pg_notify('jobs:insert', '{"count":1000}') from ${JOBS}.reschedule_jobs(
         array(select id from ${JOBS}.jobs where run_at between now() and now() + $1 * interval '1 s'), run_at := now())`,
      [seconds],
    );
  }
}
