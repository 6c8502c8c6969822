import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { openPool } from '#libs/database/pool.js';
import { JobRunner, migrateJobs } from '#libs/jobs/job-runner.js';
import { FLAG_EARLIER_JOBS, JOBS_SCHEMA } from '#libs/jobs/job-tables.js';
import { createDatabase } from '../support/database.js';
import { eventually, query } from '../support/service.js';

let url, workers;
const sql = (text, values?) => query(url, text, values);

beforeEach(async () => {
  url = await createDatabase();
  workers = [];
  const pool = openPool(url);
  await pool.query(`create schema holdfast; ${JOBS_SCHEMA}`);
  await migrateJobs(pool).finally(() => pool.end());
});
afterEach(() => workers.forEach((worker) => worker.kill('SIGKILL')));

function startWorker(...args) {
  const worker = Object.assign(fork('test/jobs/worker.js', [url, ...args], { execArgv: [], silent: true }), {
    ran: [],
  });
  workers.push(worker.on('message', (name) => worker.ran.push(name)));
  return worker;
}

const addJob = (name) => sql(`select holdfast_jobs.add_job('work', $1)`, [{ name }]);
const hasRun = (worker, ...names) => eventually(() => expect(worker.ran).toEqual(names));

/** Stands in for waiting a minute. */
const ageLocks = () => sql(`update holdfast_jobs._private_jobs set locked_at = locked_at - interval '1 min'`);
const ageHeartbeats = () => sql(`update holdfast.job_workers set seen_at = seen_at - interval '1 min'`);

test("a live worker's job is left alone, however long it runs, and is picked up once that worker is killed", async () => {
  const first = startWorker();
  await addJob('long');
  await hasRun(first, 'long');
  await eventually(async () => expect(await sql('select from holdfast.job_workers')).toHaveLength(1));
  await ageLocks();
  const second = startWorker();
  await eventually(async () => expect(await sql('select from holdfast.job_workers')).toHaveLength(2));
  await addJob('short');
  await hasRun(second, 'short');
  second.send('succeed');

  first.kill('SIGKILL');
  await once(first, 'exit');
  await eventually(async () => {
    await ageHeartbeats();
    expect(second.ran).toEqual(['short', 'long']);
  });
});

test('a job is picked up even if its worker was killed before its first heartbeat', async () => {
  const first = startWorker('no-heartbeat');
  await addJob('orphan');
  await hasRun(first, 'orphan');
  first.kill('SIGKILL');
  await ageLocks();
  await hasRun(startWorker(), 'orphan');
});

test.each(['succeed', 'fail'])(
  'the runner outlives an outage in which a job comes to %s, and leaves no job locked',
  async (ending) => {
    const worker = startWorker();
    await addJob('during');
    await hasRun(worker, 'during');

    const name = new URL(url).pathname.slice(1);
    const cluster = (text) => query(process.env.TEST_DATABASE_URL, text);
    await cluster(`alter database ${name} allow_connections false`);
    await cluster(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    worker.send(ending);
    await setTimeout(300);
    worker.on('message', () => worker.send('succeed'));
    await cluster(`alter database ${name} allow_connections true`);

    await addJob('after');
    await eventually(async () => {
      await Promise.all([ageLocks(), ageHeartbeats()]);
      expect(await sql('select from holdfast_jobs.jobs')).toEqual([]);
    });
    expect(worker.ran).toContain('after');
    expect(worker.exitCode).toBeNull();
  },
);

test('the jobs of one queue follow each other in order, without waiting for a poll', async () => {
  const worker = startWorker().on('message', () => worker.send('succeed'));
  const names = Array.from({ length: 30 }, (_, index) => `job-${index}`);
  await sql(
    `select holdfast_jobs.add_job('work', json_build_object('name', name), 'queue', priority := place::integer)
     from unnest($1::text[]) with ordinality as jobs (name, place)`,
    [names],
  );
  await hasRun(worker, ...names);
});

test.each([
  ['is not given up, because a newer job with its key does its work', 'payment-1', 0],
  ['is given up if it has no key and no attempts left', undefined, 1],
])('a job that fails while another is queued %s', async (_, key, givenUp) => {
  const pool = openPool(url);
  const runner = new JobRunner(pool, () => {});
  const running = [];
  runner.add({
    name: 'refund',
    concurrency: 2,
    maxAttempts: 1,
    jobsFor: () => [{ key, payload: {} }],
    run: () => new Promise((resolve, reject) => running.push({ resolve, reject })),
  });
  await runner.start();
  try {
    for (const position of [1, 2]) {
      await runner.subscriber().advance(async () => [{ position: String(position) }]);
      await eventually(() => expect(running).toHaveLength(position));
    }
    running[0].reject(new Error('Too many requests'));
    running[1].resolve();

    await eventually(async () => expect(await runner.status()).toMatchObject([{ busy: 0, givenUp }]));
    await runner.heartbeat();
    expect(await sql('select from holdfast_jobs.jobs')).toHaveLength(givenUp);
  } finally {
    await runner.stop();
    await pool.end();
  }
});

test('of the jobs that the first release left as given up, only those that no newer job replaced still count', async () => {
  await sql(`
    select holdfast_jobs.add_job(name, job_key := key) from (values ('stripe', null), ('stripe', 'payment-1'), ('mail', null)) as jobs (name, key);
    update holdfast_jobs._private_jobs set attempts = max_attempts;
    ${FLAG_EARLIER_JOBS}`);
  const pool = openPool(url);
  await new JobRunner(pool, () => {}).heartbeat().finally(() => pool.end());
  expect(await sql('select task_identifier as name, key from holdfast_jobs.jobs order by 1')).toEqual([
    { name: 'mail', key: null },
    { name: 'stripe', key: 'payment-1' },
  ]);
});
