/** Whether a resource's history slows down a month of its slots or of its availability. */
import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { markdownTable } from 'markdown-table';
import { startPrivateCluster } from '#libs/database/private-cluster.js';
import { DAY, HOUR, iso, SECOND } from '#libs/domain/time.js';
import { Connection } from './connection.js';
import type { Server } from './designs/design.js';
import { holdfast } from './designs/holdfast.js';
import { startServerProcess } from './server-process.js';
import { sql } from './sql.js';

const DATA_DIR = '.data/bench-slots';
const CONNECTIONS = 64;
const WARM_UP_ROUNDS = 30;
const ROUNDS = 201;

/** Bookings in all. The month's own are among them; half of the rest are over, and half come after it. */
const HISTORIES = { short: 1_000, long: 100_000 };
const IN_MONTH = 500;
const MONTH = { from: Date.UTC(2080, 5, 1), to: Date.UTC(2080, 6, 1) };

const QUERIES = {
  'A month of slots': (id: string) => `/v1/offerings/${id}/slots`,
  'A month of availability': (id: string) => `/v1/resources/${id}/availability`,
};

async function define(api: Connection, id: string) {
  const days = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
  const openingHours = [{ days, opens: '00:00', closes: '24:00' }];
  const resource = { name: id, capacity: 1, timeZone: 'Europe/Berlin', openingHours };
  const timing = { type: 'grid', durationMinutes: 30, stepMinutes: 30 };
  await api.expect(201, { method: 'PUT', path: `/v1/resources/${id}`, body: resource });
  const offering = { name: id, draws: [{ resourceId: id }], timing };
  await api.expect(201, { method: 'PUT', path: `/v1/offerings/${id}`, body: offering });
}

/** Half an hour in every hour, so that no two bookings merge into one step of the resource's usage. */
async function book(connections: Connection[], offeringId: string, from: number, count: number) {
  let next = 0;
  const work = async (api: Connection) => {
    while (next < count) {
      const body = { offeringId, customerId: `customer-${next}`, startsAt: iso(from + next++ * HOUR) };
      const { id } = JSON.parse(await api.expect(201, { method: 'POST', path: '/v1/holds', body })) as {
        id: string;
      };
      await api.expect(200, { method: 'POST', path: `/v1/bookings/${id}/confirm`, body: {} });
    }
  };
  await Promise.all(connections.map(work));
}

/** The median milliseconds for each path. They take turns, so that a slow moment falls on all alike. */
async function time(api: Connection, paths: string[]) {
  const timings = paths.map((): number[] => []);
  const answers = new Set<string>();
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const turns = [...paths.entries()];
    for (const [index, path] of round % 2 ? turns : turns.reverse()) {
      const began = performance.now();
      const answer = await api.expect(200, { method: 'GET', path });
      if (round >= 0) timings[index]!.push(performance.now() - began);
      answers.add(answer);
    }
  }
  if (answers.size > 1) throw new Error(`These should give the same month: ${paths.join(' and ')}`);
  return timings.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]!);
}

async function measure(server: Server) {
  const connections = Array.from(
    { length: CONNECTIONS },
    () => new Connection(server.origin, server.adminKey),
  );
  const api = connections[0]!;
  const catchUp = () => holdfast.catchUp!(server);
  try {
    for (const [id, size] of Object.entries(HISTORIES)) {
      console.error(`Making ${size.toLocaleString('en')} bookings`);
      const half = (size - IN_MONTH) / 2;
      await define(api, id);
      await book(connections, id, MONTH.from - 7 * DAY - half * HOUR, half);
      await book(connections, id, MONTH.to + DAY, half);
    }
    await catchUp();
    const advanceSeconds = (MONTH.from - Date.now() - DAY) / SECOND;
    await api.expect(200, { method: 'POST', path: '/v1/sandbox/clock', body: { advanceSeconds } });
    for (const id of Object.keys(HISTORIES)) await book(connections, id, MONTH.from, IN_MONTH);
    await catchUp();

    const rows = [];
    for (const [title, pathOf] of Object.entries(QUERIES)) {
      const paths = Object.keys(HISTORIES).map(
        (id) => `${pathOf(id)}?from=${iso(MONTH.from)}&to=${iso(MONTH.to)}`,
      );
      const [short, long] = await time(api, paths);
      rows.push([title, short!.toFixed(2), long!.toFixed(2), `${(long! / short!).toFixed(2)}×`]);
    }
    return rows;
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
  }
}

// An interrupted run leaves its bookings behind, so each run has a database of its own.
const database = `run_${Date.now()}`;
const cluster = await startPrivateCluster(DATA_DIR);
try {
  await sql(cluster.url, `create database ${database}`);
  const adminKey = randomBytes(24).toString('hex');
  const databaseUrl = new URL(`/${database}`, cluster.url).href;
  const server = await startServerProcess(['dist/apps/api/main.js', 'serve', '--sandbox'], {
    DATABASE_URL: databaseUrl,
    ADMIN_API_KEY: adminKey,
  });
  const rows = await measure({ origin: server.origin, adminKey, databaseUrl }).finally(() => server.stop());
  const sizes = Object.values(HISTORIES).map((size) => `ms with ${size.toLocaleString('en')}`);
  console.log(`
${markdownTable([['Request', ...sizes, 'Ratio'], ...rows], { align: [...'lrrr'] })}

Medians of ${ROUNDS} interleaved requests. The month has 1,440 slots and ${IN_MONTH} bookings on both resources.
${availableParallelism()} ${process.arch} cores, Node.js ${process.versions.node}.`);
} finally {
  await cluster.stop();
  await rm(DATA_DIR, { recursive: true });
}
