import { setTimeout } from 'node:timers/promises';
import pMap from 'p-map';
import { report } from '../audit/support.js';
import { lasting } from '../stored-data/answers.js';
import { tally } from '../support/api.js';
import { at, HOUR } from '../support/catalogue.js';
import { eventually, runHoldfast, startService } from '../support/service.js';
import { buildRelease } from './release.js';
import { writeWithKeys } from './repeats.js';

const BOOKINGS = Number(process.env.BOOKINGS ?? 100_000);
const ROOMS = ['room-0', 'room-1', 'room-2', 'room-3', 'room-4'];
const PUBLIC_URL = 'https://bookings.example.com';

const nodes = [];
afterAll(() => Promise.all(nodes.map((node) => node.kill())));

async function start(options) {
  nodes.push(await startService({ ...options, env: { PUBLIC_URL } }));
  return nodes.at(-1);
}

/** One of 2,000 hours from the start of a year. */
function hourOf(n, year) {
  const startsAt = Date.UTC(year, 0, 1) + (n % 2_000) * HOUR;
  return { startsAt: new Date(startsAt).toISOString(), endsAt: new Date(startsAt + HOUR).toISOString() };
}

/** Each room is sold by two offerings: its own before the upgrade, and `late-…` during it. */
async function fill({ api: { ok } }) {
  for (const id of ROOMS) {
    await ok.put(`/v1/resources/${id}`, { name: id, capacity: 1_000_000, ownerId: `owner-of-${id}` });
    for (const offeringId of [id, `late-${id}`])
      await ok.put(`/v1/offerings/${offeringId}`, {
        name: id,
        draws: [{ resourceId: id }],
        holdSeconds: 86_400,
      });
  }
  const book = async (n) => {
    const order = { offeringId: ROOMS[n % ROOMS.length], customerId: `customer-${n % 20_000}` };
    const { id } = await ok.post('/v1/holds', { ...order, ...hourOf((n / ROOMS.length) >> 0, 2080) });
    if (n % 3 === 0) await ok.post(`/v1/bookings/${id}/confirm`);
    if (n % 21 === 0) await ok.post(`/v1/bookings/${id}/cancel`);
  };
  await pMap(Array(BOOKINGS).keys(), book, { concurrency: 200 });
}

/** What the holds during the upgrade do not change. */
async function* answersOf({ api }) {
  const days = `from=${at('00:00', '2080-01-01')}&to=${at('00:00', '2080-01-20')}`;
  for (const path of ['resources', 'offerings', 'payments', 'waitlist', 'api-keys'])
    yield [path, await api.all(`/v1/${path}`)];
  for (const path of ['settings', 'customers/ada']) yield [path, await api.ok.get(`/v1/${path}`)];
  for (const id of [...ROOMS, 'court']) {
    for (const path of [`resources/${id}/availability?${days}`, `bookings/counts?offeringId=${id}`])
      yield [path, await api.ok.get(`/v1/${path}`)];
    yield [`bookings of ${id}`, await api.all(`/v1/bookings?offeringId=${id}`)];
  }
}

/** Shoppers, and a load balancer's checks, at whichever node `traffic.to` is. */
function startTraffic(to) {
  const traffic = { to, stopped: false, answers: [], slowestHoldMs: 0, holds: 0 };
  async function shop() {
    const { api } = traffic.to;
    const [n, startedAt] = [traffic.holds++, performance.now()];
    const offeringId = `late-${ROOMS[n % ROOMS.length]}`;
    const held = await api.post('/v1/holds', { offeringId, customerId: `late-${n}`, ...hourOf(n, 2081) });
    traffic.slowestHoldMs = Math.max(traffic.slowestHoldMs, performance.now() - startedAt);
    traffic.answers.push(held);
    if (api === to.api) return;
    for (const path of ['/health/ready', `/v1/offerings/${offeringId}`, `/v1/bookings/${held.body.id}`])
      traffic.answers.push(await api.get(path));
  }
  const shoppers = Array.from({ length: 8 }, async () => {
    while (!traffic.stopped) await Promise.all([shop(), setTimeout(50)]);
  });
  return Object.assign(traffic, { stop: () => ((traffic.stopped = true), Promise.all(shoppers)) });
}

test(`a database of the last release with ${BOOKINGS} bookings is upgraded while holds keep arriving`, async () => {
  const program = buildRelease();
  const old = await start({ program });
  const { databaseUrl } = old;
  await fill(old);
  await eventually(() => old.api.ok.get('/health/ready'), { patienceMs: 300_000 });
  const writes = await writeWithKeys(old.api);
  await old.advance();
  const before = new Map();
  for await (const [name, answer] of answersOf(old)) before.set(name, lasting(answer));
  const sealing = runHoldfast(['audit', 'seal'], { DATABASE_URL: databaseUrl }, program);
  expect(await sealing.exitCode).toBe(0);

  const traffic = startTraffic(old);
  const startedAt = performance.now();
  const seconds = () => ((performance.now() - startedAt) / 1_000).toFixed(1);
  const upgraded = (traffic.to = await start({ databaseUrl }));
  const timeline = [`${seconds()} s: listening`];
  const stopped = setTimeout(1_000).then(old.stop);
  for (let left, last; left !== ''; last = left, await setTimeout(100)) {
    left = ((await upgraded.api.ok.get('/health/ready')).rebuilding ?? []).join(', ');
    if (left !== last) timeline.push(`${seconds()} s: ${left ? `rebuilding ${left}` : 'rebuilt'}`);
  }
  await stopped;
  await traffic.stop();
  const { holds, slowestHoldMs, answers } = traffic;
  console.log([...timeline, `${holds} holds, the slowest in ${Math.round(slowestHoldMs)} ms`].join('\n'));
  expect(tally(answers)).toEqual({ 201: holds, 200: answers.length - holds });

  const repeats = [];
  for (const { method, request } of writes) {
    const { status, body: answer } = await upgraded.api[method](...request);
    repeats.push({ method, request, status, answer });
  }
  expect(repeats).toMatchObject(writes.map(({ request, ...write }) => ({ request, ...lasting(write) })));
  for await (const [name, answer] of answersOf(upgraded))
    expect({ name, answer }).toMatchObject({ name, answer: before.get(name) });
  const verdict = await report(databaseUrl, 'audit', 'verify', '--seal', sealing.stdout.trim());
  expect(verdict).toMatchObject({ ok: true, sealsMatched: 1 });
});
