import pg from 'pg';
import { outcome, tally } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';

let service, api;
beforeAll(async () => ({ api } = service = await startService()));
afterAll(() => service.stop());

const times = (count, request) => Promise.all(Array.from({ length: count }, (_, index) => request(index)));
const join = (id, fields?) => api.ok.post('/v1/waitlist', holdOf(id, fields));
const statusOf = async ({ id }) => (await api.ok.get(`/v1/waitlist/${id}`)).status;

/** Holds up the background work that needs these tables, so that the decision is seen to act alone. */
async function whileLocked(tables, work) {
  const blocker = new pg.Client(service.databaseUrl);
  await blocker.connect();
  await blocker.query(`begin; lock ${tables}`);
  return work().finally(() => blocker.end());
}

test('when a seat is cancelled while 200 newcomers race for it, the first in line gets it', async () => {
  const id = await sell(api, { waitlist: { depth: 5 } });
  const held = await api.ok.post('/v1/holds', holdOf(id));
  const entries = [await join(id), await join(id)];
  const answers = await times(201, (index) =>
    index === 20 ? api.post(`/v1/bookings/${held.id}/cancel`) : api.post('/v1/holds', holdOf(id)),
  );
  expect(tally(answers)).toEqual({ 200: 1, slot_taken: 200 });
  await service.advance();
  expect(await Promise.all(entries.map(statusOf))).toEqual(['offered', 'waiting']);
});

test('when a hold has lapsed unswept and 200 newcomers race for it, the first in line gets it', async () => {
  const id = await sell(api, { waitlist: { depth: 5 } });
  await api.ok.post('/v1/holds', holdOf(id));
  const entry = await join(id);
  await service.advance();
  const lapsesAt = (await service.now()) + 900_000;

  let advancing;
  await whileLocked('holdfast_read.bookings, holdfast_read.waitlist', async () => {
    advancing = service.advance(900);
    await eventually(async () => expect(await service.now()).toBeGreaterThanOrEqual(lapsesAt));
    expect(tally(await times(200, () => api.post('/v1/holds', holdOf(id))))).toEqual({ slot_taken: 200 });
  });
  await advancing;
  expect(await statusOf(entry)).toBe('offered');
});

test('availability and slots set aside just what a hold is refused', async () => {
  const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
  const id = await sell(api, { timing, waitlist: { depth: 5 } }, { capacity: 3 });
  const held = await api.ok.post('/v1/holds', holdOf(id, { quantity: 3 }));
  const entry = await join(id, { quantity: 2 });
  await service.advance();

  const range = `from=${at('10:00')}&to=${at('12:00')}`;
  const expected = [
    { ...between('10:00', '11:00'), available: 1 },
    { ...between('11:00', '12:00'), available: 3 },
  ];
  const check = async () => {
    expect((await api.ok.get(`/v1/resources/${id}/availability?${range}`)).segments).toEqual(expected);
    expect((await api.ok.get(`/v1/offerings/${id}/slots?${range}`)).slots).toMatchObject(expected);
    expect(outcome(await api.post('/v1/holds', holdOf(id, { quantity: 2 })))).toEqual([409, 'slot_taken']);
  };
  await whileLocked('holdfast.reactions_checkpoint', async () => {
    await api.ok.post(`/v1/bookings/${held.id}/cancel`);
    await check();
  });
  await service.advance();
  expect(await statusOf(entry)).toBe('offered');
  await check();
  expect(outcome(await api.post('/v1/holds', holdOf(id)))).toEqual([201]);
});

test('a slot that runs for days is not listed as free when its end is owed to an entry', async () => {
  const timing = { type: 'grid', durationMinutes: 5 * 24 * 60, stepMinutes: 24 * 60 };
  const id = await sell(api, { timing, waitlist: { depth: 5 } });
  const later = { startsAt: at('00:00', '2080-06-07'), endsAt: undefined };
  const held = await api.ok.post('/v1/holds', holdOf(id, later));
  await join(id, later);
  await whileLocked('holdfast.reactions_checkpoint', async () => {
    await api.ok.post(`/v1/bookings/${held.id}/cancel`);
    const { slots } = await api.ok.get(`/v1/offerings/${id}/slots?from=${at('00:00')}&to=${at('01:00')}`);
    expect(slots.map(({ available }) => available)).toEqual([0]);
  });
});

describe('with a second node that has nothing cached', () => {
  let other;
  beforeAll(async () => (other = await startService({ databaseUrl: service.databaseUrl })));
  afterAll(() => other.stop());

  test('50 parallel entries at depth 1 give exactly one', async () => {
    const id = await sell(api, { waitlist: { depth: 1 } });
    await api.ok.post('/v1/holds', holdOf(id));
    const answers = await times(50, (index) => [api, other.api][index % 2].post('/v1/waitlist', holdOf(id)));
    expect(tally(answers)).toEqual({ 201: 1, waitlist_full: 49 });
  });

  test('a place in line is kept on a node that has never seen the entry', async () => {
    const id = await sell(api, { waitlist: { depth: 1 } });
    await whileLocked('holdfast.reactions_checkpoint, holdfast_read.checkpoint', async () => {
      const held = await api.ok.post('/v1/holds', holdOf(id));
      await join(id);
      await api.ok.post(`/v1/bookings/${held.id}/cancel`);
      expect(outcome(await other.api.post('/v1/holds', holdOf(id)))).toEqual([409, 'slot_taken']);
    });
  });
});
