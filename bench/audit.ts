/** Time and peak memory of the audit commands, as the log grows. Each runs as a process of its own. */
import { execFile } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { program } from 'commander';
import { markdownTable } from 'markdown-table';
import { writeLogFile } from '#libs/audit/log-file.js';
import { Sealer } from '#libs/audit/seal.js';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { takeCash } from '#libs/domain/collecting/receive.js';
import { type Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { cancelBooking } from '#libs/domain/selling/actions.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { DAY, HOUR, SECOND } from '#libs/domain/time.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { sql } from './tools/sql.js';

const DATA_DIR = '.data/bench-audit';
const RESOURCES = 100;
const ADMIN = { role: 'admin' } as const;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** A log that the real rules wrote: half of the holds stay holds, and a fifth of the others are refunded. */
async function* business(total: number): AsyncGenerator<StoredEvent[][]> {
  const streams = new Map<string, { state: unknown; version: number }>();
  let [now, position] = [Date.UTC(2025, 0, 1), 0];
  let page: StoredEvent[][] = [];
  function decide<Result>(decision: Decision<Result>) {
    const context = new DecisionContext(now, (type, stream) => streams.get(stream)?.state ?? type.initial);
    const result = decision(context);
    const origin = { recordedAt: now, actor: 'admin:bench', requestId: `request.${position}` };
    const append = context.entries.map(({ stream, event }) => {
      const version = (streams.get(stream)?.version ?? 0) + 1;
      streams.set(stream, { state: context.states.get(stream), version });
      return { position: String(++position), stream, version, ...event, ...origin };
    });
    page.push(append);
    return result;
  }

  for (let n = 0; n < RESOURCES; n++) {
    const [id, price] = [`court-${n}`, { amount: 4000, currency: 'EUR' }];
    const resource = ResourceDefinition.parse({ name: id, capacity: 4 });
    const offering = OfferingDefinition.parse({ name: id, draws: [{ resourceId: id }], price });
    decide((context) => defineResource(context, ADMIN, id, resource));
    decide((context) => defineOffering(context, ADMIN, id, offering));
  }
  for (let n = 0; position < total; n++, now += 18 * SECOND) {
    const startsAt = now - (now % HOUR) + 7 * DAY;
    const cartId = String(n).padStart(12, '0');
    const request = { offeringId: `court-${n % RESOURCES}`, customerId: `customer-${n}`, quantity: 1 };
    const time = { startsAt, endsAt: startsAt + HOUR };
    const { id } = decide((context) => placeHold(context, ADMIN, { ...request, ...time }, () => cartId));
    if (n % 2) decide((context) => takeCash(context, ADMIN, id, {}));
    if (n % 10 === 1) decide((context) => cancelBooking(context, ADMIN, id, {}));
    streams.delete(`cart-${cartId}`);
    if (page.length < 1_000) continue;
    yield await Promise.resolve(page);
    page = [];
  }
  yield page;
}

async function measure(DATABASE_URL: string, args: string[]) {
  const startedAt = performance.now();
  const command = ['--import', REPORT_MEMORY, 'dist/apps/api/bundle/holdfast.js', ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command, { env: { DATABASE_URL } });
  const megabytes = Number(stdout.trim().split('\n').at(-1)) / 1024;
  return `${((performance.now() - startedAt) / SECOND).toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
}

const sizes = program
  .description('Time and peak memory of the audit commands.')
  .argument('[events...]', 'sizes of log', ['100000', '1000000'])
  .parse()
  .processedArgs.flat()
  .map(Number);
if (!sizes.every((size) => Number.isInteger(size) && size > 0))
  program.error('Sizes are whole numbers of events.');

const file = `${DATA_DIR}/log.ndjson`;
const COMMANDS = {
  import: ['import', file],
  export: ['export', '--force', file],
  'audit verify <file>': ['audit', 'verify', file],
  'audit verify': ['audit', 'verify'],
  'audit seal': ['audit', 'seal'],
  'projections status': ['projections', 'status'],
  'projections rebuild': ['projections', 'rebuild'],
};

await rm(DATA_DIR, { recursive: true, force: true });
const cluster = await startPrivateCluster(DATA_DIR);
try {
  const rows = Object.keys(COMMANDS).map((name) => [`\`${name}\``]);
  for (const [round, size] of sizes.entries()) {
    await sql(cluster.url, `create database round_${round}`);
    await pipeline(writeLogFile(business(size), false, new Sealer()), createWriteStream(file));
    for (const [row, [name, args]] of Object.entries(COMMANDS).entries()) {
      const figures = await measure(new URL(`round_${round}`, cluster.url).href, args);
      console.error(`${size} events, ${name}: ${figures}`);
      rows[row]!.push(figures);
    }
  }
  const heads = sizes.map((size) => `${size.toLocaleString('en')} events`);
  console.log(`\n${markdownTable([['Command', ...heads], ...rows])}\n`);
  console.log(
    `Wall time and peak RSS. ${availableParallelism()} ${process.arch} cores, Node.js ${process.versions.node}.`,
  );
} finally {
  await cluster.stop();
  await rm(DATA_DIR, { recursive: true });
}
