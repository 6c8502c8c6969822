import { outcome, tally } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { startProxy } from '../support/proxy.js';
import { eventually, query, startService } from '../support/service.js';
import { blockWrites } from './support.js';

let databaseUrl, proxy, service;

const start = async () => (service = await startService({ databaseUrl: proxy.url }));

beforeAll(async () => {
  databaseUrl = await createDatabase();
  proxy = await startProxy(databaseUrl);
  await start();
});
afterAll(() => service.stop().then(proxy.close));

it('has every acknowledged booking after kill -9 under load, and makes none twice on a retry', async () => {
  const id = await sell(service.api, {}, { capacity: 100_000 });
  const send = (hold) => service.api.post('/v1/holds', hold, { 'idempotency-key': hold.customerId });
  const [sent, acknowledged] = [[], []];
  async function keepHolding() {
    for (;;) {
      const hold = holdOf(id);
      sent.push(hold);
      const { body } = await send(hold);
      if (acknowledged.push(body) === 300) void service.kill();
    }
  }
  await Promise.allSettled(Array.from({ length: 32 }, keepHolding));
  await start();

  const stored = async () =>
    new Map((await service.api.all(`/v1/bookings?resourceId=${id}`)).map((each) => [each.id, each]));
  const survivors = await stored();
  expect(acknowledged.map(({ id }) => survivors.get(id))).toEqual(acknowledged);

  expect(tally(await Promise.all(sent.map(send)))).toEqual({ 201: sent.length });
  expect((await stored()).size).toBe(sent.length);
  const rest = (quantity) => service.api.post('/v1/holds', holdOf(id, { quantity: quantity - sent.length }));
  expect([await rest(100_001), await rest(100_000)].map(outcome)).toEqual([[409, 'slot_taken'], [201]]);
});

it('answers 503 while the database is away, stays alive, and recovers by itself', async () => {
  const { api } = service;
  const id = await sell(api);
  await service.advance();
  proxy.cut();
  await eventually(async () => expect((await api.ok.get('/health/live')).failing).toContain('projections'));
  const answers = await Promise.all([
    api.post('/v1/holds', holdOf(id)),
    api.get('/v1/bookings'),
    api.get('/health/ready'),
  ]).finally(proxy.mend);
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);

  expect(outcome(await api.post('/v1/holds', holdOf(id)))).toEqual([201]);
  await eventually(async () =>
    expect(await api.ok.get('/health/ready')).toEqual({ status: 'ok', failing: [] }),
  );
});

it('shows in status, health and metrics that writes fail while reads work, until one succeeds', async () => {
  const { api } = service;
  const id = await sell(api);
  await query(
    databaseUrl,
    `create function public.full() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
     create trigger no_room before insert on holdfast.events execute function public.full()`,
  );
  const signs = async () => [
    (await api.ok.get('/v1/status')).warnings.some(({ code }) => code === 'writes_failing'),
    (await api.ok.get('/health/ready')).failing.includes('writes'),
    (await api.ok.get('/metrics')).includes('holdfast_writes_failing 1'),
  ];
  expect((await api.post('/v1/holds', holdOf(id))).status).toBe(503);
  expect(await signs().finally(() => query(databaseUrl, 'drop function public.full cascade'))).toEqual([
    true,
    true,
    true,
  ]);
  await api.ok.post('/v1/holds', holdOf(id));
  expect(await signs()).toEqual([false, false, false]);
});

it('answers the requests in flight before it stops on SIGTERM', async () => {
  const { api } = service;
  const id = await sell(api);
  const writes = await blockWrites(service);
  const inFlight = api.post('/v1/holds', holdOf(id));
  await writes.untilWaiting(1);
  const stopped = service.stop();
  await eventually(() => expect(api.get('/health/live')).rejects.toThrow()).finally(writes.release);

  const [answer, exitCode] = [await inFlight, await stopped];
  await start();
  expect([answer.status, exitCode]).toEqual([201, 0]);
});

it('rebuilds dropped read models to the same answers, and keeps its clock', async () => {
  const id = await sell(service.api, {}, { capacity: 5 });
  await service.as('auditor');
  for (const [action, body] of [
    ['confirm'],
    ['cancel', { reason: 'Rain' }],
    ['move', between('10:30', '12:00')],
    ['extend', { seconds: 7_200 }],
  ]) {
    const booking = await service.api.ok.post('/v1/holds', holdOf(id));
    await service.api.ok.post(`/v1/bookings/${booking.id}/${action}`, body);
  }
  await service.advance(3_600);
  const lists = ['bookings', 'resources', 'offerings', 'api-keys'];
  const others = ['bookings/counts', `resources/${id}/availability?from=${at('09:00')}&to=${at('13:00')}`];
  const answers = () =>
    Promise.all([
      ...lists.map((path) => service.api.all(`/v1/${path}`)),
      ...others.map((path) => service.api.ok.get(`/v1/${path}`)),
    ]);
  const before = await answers();

  await service.stop();
  await query(databaseUrl, 'drop schema holdfast_read cascade');
  await start();
  await eventually(async () =>
    expect(await service.api.ok.get('/health/ready')).not.toHaveProperty('rebuilding'),
  );
  expect(await answers()).toEqual(before);
  expect((await service.api.ok.get('/v1/sandbox/clock')).offsetSeconds).toBe(3_600);
});
