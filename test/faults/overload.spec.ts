import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import pMap from 'p-map';
import pg from 'pg';
import { blockWrites } from '../api/support.js';
import { outcome } from '../support/api.js';
import { at, holdOf, sell } from '../support/catalogue.js';
import { ADMIN_KEY, eventually, startService } from '../support/service.js';
import { sized } from '../support/size.js';
import { note } from './note.js';

const MIB = 2 ** 20;
const MAX_RESIDENT_MIB = 900;
const OVERLOADED = [503, 'overloaded'];

let service, api, offeringId;
const sockets = [];

beforeAll(async () => {
  ({ api } = service = await startService({ sandbox: false }));
  offeringId = await sell(api, {}, { capacity: 1_000_000 });
  // Or the projector would be the one to wait for the lock below.
  await api.ok.get('/v1/resources');
});
afterEach(() => hangUp());
afterAll(() => service.stop());

const hold = () => api.post('/v1/holds', holdOf(offeringId));
const hangUp = () => sockets.splice(0).forEach((socket) => socket.destroy());

const request = (line, body = '', length = body.length) =>
  `${line} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer ${ADMIN_KEY}\r\n` +
  (length ? `content-type: application/json\r\ncontent-length: ${length}\r\n\r\n${body}` : '\r\n');

/** Opens connections that each send these bytes, and read nothing. */
async function flood(connections, text) {
  const { hostname, port } = new URL(service.origin);
  const bytes = Buffer.from(text);
  async function send() {
    const socket = connect(Number(port), hostname).pause();
    sockets.push(socket.on('error', () => {}));
    await once(socket, 'connect');
    socket.write(bytes);
  }
  await pMap(Array.from({ length: connections }), send, { concurrency: 200 });
}

/** The probe is refused while the flood lasts, and the service stays within its memory. */
async function expectRefusal(name, probe, refusal = OVERLOADED) {
  let tookMs;
  await eventually(async () => {
    const sentAt = performance.now();
    expect(outcome(await probe())).toEqual(refusal);
    tookMs = Math.round(performance.now() - sentAt);
  });
  await expectBoundedMemory(`${name}: 503 in ${tookMs} ms`);
}

async function expectBoundedMemory(name) {
  let residentMib = 0;
  for (let sample = 0; sample < sized(1, 12); sample++) {
    await setTimeout(sized(0, 250));
    const [, bytes] = /^process_resident_memory_bytes (\d+)/m.exec(await api.ok.get('/metrics'));
    residentMib = Math.max(residentMib, Math.round(bytes / MIB));
  }
  expect(residentMib).toBeLessThan(MAX_RESIDENT_MIB);
  note(`${name}, at most ${residentMib} MiB resident`);
}

const expectTurnedAway = (limit) =>
  eventually(async () =>
    expect(await api.ok.get('/metrics')).toContain(`turned_away_total{limit="${limit}"}`),
  );

const expectRecovery = (probe, answer) =>
  eventually(async () => expect(outcome(await probe())).toEqual(answer));

test('too many reads on a stalled database are refused, while sales and health checks go on', async () => {
  const stall = new pg.Client(service.databaseUrl);
  await stall.connect();
  await stall.query('begin; lock table holdfast_read.resources');
  const probe = () => api.get('/v1/settings');
  try {
    // Behind a read that hangs, a connection carries hundreds more. The probe must not take a place meanwhile.
    const read = request('GET /v1/resources');
    await flood(5, read);
    const waiting = `select from pg_locks where not granted and relation = 'holdfast_read.resources'::regclass`;
    await eventually(async () => expect((await service.sql(waiting)).length).toBeGreaterThanOrEqual(5));
    for (const socket of sockets) socket.write(read.repeat(420));
    await expectTurnedAway('reads');
    await expectRefusal('Reads on a stalled database', probe);
    expect([await hold(), await api.get('/health/live')].map(outcome)).toEqual([[201], [200]]);
    await flood(sized(0, 5_000), read);
    await expectBoundedMemory('5,000 more, each on its own connection');
    hangUp();
  } finally {
    await stall.end();
  }
  await expectRecovery(probe, [200]);
});

test('searches past the limit are refused with Retry-After, and answered again afterwards', async () => {
  const search = () => api.get(`/v1/offerings/${offeringId}/slots?from=${at('00:00')}&to=${at('12:00')}`);
  const stall = new pg.Client(service.databaseUrl);
  await stall.connect();
  await stall.query('begin; lock table holdfast.events');
  try {
    // Some begin and hang, the last few stay in line, and those between are refused.
    const searches = Array.from({ length: 150 }, search);
    const { status, body, headers } = await Promise.race(searches);
    expect([status, body.code, headers.get('retry-after')]).toEqual([...OVERLOADED, '1']);
    expect(outcome(await api.get('/health/live'))).toEqual([200]);
    await stall.query('rollback');
    await Promise.all(searches);
  } finally {
    await stall.end();
  }
  await expectRecovery(search, [200]);
  await expectTurnedAway('browsing');
});

test('large bodies that never end are refused past a total size, while sales go on', async () => {
  const probe = () => api.post('/v1/holds', JSON.stringify(holdOf(offeringId)).padEnd(100_000));
  await flood(sized(65, 2_000), request('POST /v1/holds', ' '.repeat(MIB - 1), MIB));
  await expectTurnedAway('bodies');
  await expectRefusal('Slow senders of 1 MiB', probe);
  expect(outcome(await hold())).toEqual([201]);
  hangUp();
  await expectRecovery(probe, [201]);
});

test('large answers that nobody reads are refused past a total size, while small ones go on', async () => {
  const probe = () => api.get('/openapi.json');
  const size = Number((await probe()).headers.get('content-length'));
  await flood(sized(1, 5), request('GET /openapi.json').repeat(Math.ceil((90 * MIB) / size)));
  // The kernel takes the first few answers, so there is soon room for a probe again.
  await expectTurnedAway('answers');
  await expectBoundedMemory('Slow readers');
  expect(outcome(await api.get('/v1/settings'))).toEqual([200]);
  hangUp();
  await expectRecovery(probe, [200]);
});

test('writes are refused once the database has stalled', async () => {
  const stall = await blockWrites(service);
  try {
    await flood(sized(1, 12_000), request('POST /v1/holds', JSON.stringify(holdOf(offeringId))));
    // Until then, a write is let in and waits.
    const probe = () => Promise.race([hold(), setTimeout(1_000, { status: 0 })]);
    const refusal = [503, expect.stringMatching(/unavailable|overloaded/)];
    await expectRefusal('Writes on a stalled database', probe, refusal);
  } finally {
    await stall.release();
  }
  await expectRecovery(hold, [201]);
});
