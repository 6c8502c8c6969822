import 'reflect-metadata';
import { randomBytes } from 'node:crypto';
import { openPool } from '#libs/database/pool.js';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { StartupError } from '#libs/database/startup-error.js';
import { dateOf, DAY } from '#libs/domain/time.js';
import { noteDemoLoaded, resumeDemo } from '#libs/installation/demo-load.js';
import { readConfig } from './platform/installation/config.js';
import { serve } from './startup/serve.js';
import { connect } from './demo/businesses/api.js';
import { HISTORY_DAYS, loadSampleData } from './demo/sample-data.js';
import { addSampleStaff, describeSampleStaff } from './demo/sample-staff.js';

const DATA_DIR = '.data/demo';

async function runDemo(clusterUrl: string) {
  const notes = openPool(clusterUrl, { max: 1 });
  try {
    const earlierKey = await resumeDemo(notes);
    const key = earlierKey ?? randomBytes(24).toString('hex');

    await serve(configFor(clusterUrl, key), async (_, origin) => {
      if (!earlierKey) {
        console.log('Playing two weeks of trade at the sample businesses. This happens only once.');
        const addStaff = () => addSampleStaff(origin, key);
        await loadSampleData(connect(origin, key), addStaff, (progress) =>
          process.stdout.write(`${progress}\r`),
        );
        await noteDemoLoaded(notes, key);
      }
      return banner(origin, key);
    });
  } finally {
    await notes.end();
  }
}

/** Takes no setting from the shell that could point the demo at a real database, Stripe account or mail server. */
function configFor(DATABASE_URL: string, ADMIN_API_KEY: string) {
  const { PORT, HOST, LOG_LEVEL } = process.env;
  const config = readConfig(
    { PORT, HOST, LOG_LEVEL, DATA_DIR, DATABASE_URL, ADMIN_API_KEY },
    { sandbox: true },
  );
  return { ...config, clockStartsBehindMs: HISTORY_DAYS * DAY };
}

function banner(origin: string, key: string) {
  const today = Math.floor(Date.now() / DAY);
  const week = `from=${dateOf(today)}&to=${dateOf(today + 6)}`;
  return `
Holdfast (demo) is listening on ${origin}
The booking site is at ${origin}/book
The dashboard is at ${origin}/admin, and the API reference at ${origin}/docs
Data is kept in ${DATA_DIR}. Delete that folder to start afresh. Every person and payment in it is made up.

  export KEY=${key}

${describeSampleStaff(key)}

Try:

  curl '${origin}/v1/calendar?offeringIds=padel-court,studio-portrait&${week}' \\
    -H "Authorization: Bearer $KEY"
`;
}

try {
  const cluster = await startPrivateCluster(DATA_DIR);
  await runDemo(cluster.url).finally(() => cluster.stop());
} catch (error) {
  console.error(error instanceof StartupError ? `holdfast: ${error.message}` : error);
  process.exit(1);
}
