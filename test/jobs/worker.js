// A process with one job runner. It tells its parent of each job, which then says how that job ends.
import { once } from 'node:events';
import { openPool } from '#libs/database/pool.js';
import { Routine } from '#libs/database/routine.js';
import { JobRunner } from '#libs/jobs/job-runner.js';

const runner = new JobRunner(openPool(process.argv[2]), () => {});
runner.add({
  name: 'work',
  concurrency: 1,
  jobsFor: () => [],
  async run({ name }) {
    process.send(name);
    const [ending] = await once(process, 'message');
    if (ending === 'fail') throw new Error('Told to fail');
  },
});
await runner.start();
if (process.argv[3] !== 'no-heartbeat') {
  new Routine(() => runner.heartbeat(), { everyMs: 50, onError: () => {} }).start();
}
