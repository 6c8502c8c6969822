import { rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { chart } from './chart.js';
import { designs } from './designs/index.js';
import { type ScenarioName, scenarios } from './load/scenarios.js';
import { runTrial } from './load/trial.js';
import { parseOptions } from './options.js';
import { describeTrial, type Entry, judgeTrials, tabulateTrials } from './report.js';
import { studies } from './studies/index.js';
import { sql } from './tools/sql.js';
import { tabulateVerdicts } from './tools/verdict.js';

/** Not the system's temporary folder, which is often in memory, where fsync costs nothing. */
const DATA_DIR = '.data/bench';

const options = parseOptions();
const entries = (Object.keys(scenarios) as ScenarioName[])
  .flatMap((scenario) =>
    scenarios[scenario].designs.map((design): Entry => ({ scenario, design, rounds: [] })),
  )
  .filter(({ scenario, design }) => options.scenario.includes(scenario) && options.design.includes(design));

const cluster = await startPrivateCluster(DATA_DIR);
try {
  // Rounds are outermost, so that a slow minute on the machine falls on all designs and not on one.
  for (let round = 1; round <= options.rounds; round++) {
    for (const { scenario, design, rounds } of entries) {
      process.stderr.write(`Round ${round}, ${scenario}, ${design}: `);
      const figures = await runTrial(cluster.url, designs[design], scenarios[scenario], options);
      rounds.push(figures);
      console.error(describeTrial(figures));
    }
  }
  if (entries.length) console.log(`\n${tabulateTrials(entries)}\n`);
  if (options.chart) await writeFile(options.chart, chart(entries));

  const verdicts = judgeTrials(entries);
  for (const [name, study] of Object.entries(studies)) {
    if (!options.scenario.includes(name)) continue;
    console.error(`Running ${name}…`);
    const found = await study(cluster.url, options.scale);
    for (const { work, basis } of found) console.error(`  ${work}: ${basis}`);
    verdicts.push(...found);
  }

  const [postgres] = await sql<{ server_version: string }>(cluster.url, 'show server_version');
  console.log(`
${tabulateVerdicts(verdicts)}

Rates are medians of ${options.rounds} × ${options.seconds} s, each after ${options.warmUp} s of warm-up, and include the catch-up of read models.
${availableParallelism()} ${process.arch} cores, Node.js ${process.versions.node}, PostgreSQL ${postgres?.server_version} with fsync on.`);
} finally {
  await cluster.stop();
  await rm(DATA_DIR, { recursive: true });
}
