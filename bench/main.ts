import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { startPrivateCluster } from '#libs/database/private-cluster.js';
import { designs } from './designs/index.js';
import { parseOptions } from './options.js';
import { describeTrial, tabulate, type Entry } from './report.js';
import { scenarios } from './scenarios.js';
import { sql } from './sql.js';
import { runTrial } from './trial.js';

/** Not the system's temporary folder, which is often in memory, where fsync costs nothing. */
const DATA_DIR = '.data/bench';

const options = parseOptions();
const entries = scenarios
  .flatMap((scenario) => scenario.designs.map((design): Entry => ({ scenario, design, rounds: [] })))
  .filter(
    ({ scenario, design }) => options.scenario.includes(scenario.name) && options.design.includes(design),
  );
if (entries.length === 0) {
  console.error('None of these scenarios runs on these designs.');
  process.exit(1);
}

const cluster = await startPrivateCluster(DATA_DIR);
try {
  // Rounds are outermost, so that a slow minute on the machine falls on all designs and not on one.
  for (let round = 1; round <= options.rounds; round++) {
    for (const { scenario, design, rounds } of entries) {
      process.stderr.write(`Round ${round}, ${scenario.name}, ${design}: `);
      const figures = await runTrial(cluster.url, designs[design], scenario, options);
      rounds.push(figures);
      console.error(describeTrial(figures));
    }
  }

  const [postgres] = await sql<{ server_version: string }>(cluster.url, 'show server_version');
  console.log(`
${tabulate(entries)}

Medians of ${options.rounds} × ${options.seconds} s, each after ${options.warmUp} s of warm-up. Rates include the catch-up of read models.
${availableParallelism()} ${process.arch} cores, Node.js ${process.versions.node}, PostgreSQL ${postgres?.server_version} with fsync on.`);
} finally {
  await cluster.stop();
  await rm(DATA_DIR, { recursive: true });
}
