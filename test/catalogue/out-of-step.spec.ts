import { READ_SCHEMA } from '#projections/projector/projector.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { daily, grid } from '../support/shop.js';

const LIST = '/v1/out-of-step/bookings';
let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
});
afterAll(() => service.stop());

const hold = async (id, fields) => (await api.ok.post('/v1/holds', holdOf(id, fields))).id;
const idsIn = async (path, caller = api) => (await caller.all(path)).map(({ id }) => id);
const close = (id, ...closures) => api.ok.patch(`/v1/resources/${id}`, { closures });

test('the list is whole over its pages, in order of start, and follows edits, cancellations and keeping', async () => {
  const id = await sell(api, {}, { capacity: 9 });
  const list = `${LIST}?resourceId=${id}`;
  const late = await hold(id, between('12:00', '13:00'));
  const early = (await Promise.all([1, 2, 3, 4].map(() => hold(id)))).sort();
  await hold(id, between('15:00', '16:00'));
  expect(await idsIn(list)).toEqual([]);

  expect((await close(id, between('09:00', '12:30'))).outOfStep).toEqual({ count: 5, list });
  const pages = [await api.ok.get(`${list}&limit=2`)];
  while (pages.at(-1).next) pages.push(await api.ok.get(`${list}&limit=2&after=${pages.at(-1).next}`));
  expect(pages.map(({ total }) => total)).toEqual([5, 5, 5]);
  const items = pages.flatMap((page) => page.items);
  expect(items.map((item) => item.id)).toEqual([...early, late]);
  expect(items.at(-1).reasons).toEqual([
    { code: 'closed', resourceId: id, message: `${id} is closed for 30 min of this booking.` },
  ]);

  await api.ok.post(`/v1/bookings/${early[0]}/cancel`);
  expect(outcome(await api.post(`${LIST}/keep`, { bookingIds: [early[1], 'nothing-1'] }))).toEqual([
    404,
    'not_found',
  ]);
  await api.ok.post(`${LIST}/keep`, { bookingIds: [late] });
  expect(await idsIn(list)).toEqual(early.slice(1));
});

test('a closure that is lifted and put back catches what was booked in between', async () => {
  const id = await sell(api);
  await close(id, between('09:00', '12:00'));
  expect(await idsIn(`${LIST}?resourceId=${id}`)).toEqual([]);
  await close(id);
  const booking = await hold(id);
  await close(id, between('09:00', '12:00'));
  expect(await idsIn(`${LIST}?resourceId=${id}`)).toEqual([booking]);
});

test('an edit of an offering points to what it leaves out of step, and owners see their own', async () => {
  const [own, other] = [await sell(api, {}, { ownerId: 'north' }), await sell(api, {}, { ownerId: 'south' })];
  const booking = await hold(own);
  await hold(other);
  const regrid = (id, minutes) => api.ok.patch(`/v1/offerings/${id}`, { timing: grid(minutes) });
  expect(await regrid(own, 60)).not.toHaveProperty('outOfStep');
  expect((await regrid(own, 90)).outOfStep).toEqual({ count: 1, list: `${LIST}?offeringId=${own}` });
  await regrid(other, 90);
  expect(await idsIn(LIST, await service.as('owner', 'north'))).toEqual([booking]);
});

test("listed slots follow their resource's zone, and a sold one that would move refuses the change", async () => {
  const slots = [{ ...between('09:00', '10:00', '2080-03-05'), repeat: 'FREQ=MONTHLY;COUNT=2' }];
  const id = await sell(api, { timing: { type: 'slots', slots } });
  const april = async () =>
    (await api.ok.get(`/v1/offerings/${id}/slots?from=2080-04-01T00:00:00Z&to=2080-05-01T00:00:00Z`)).slots[0]
      .startsAt;
  const rezone = (timeZone) => api.patch(`/v1/resources/${id}`, { timeZone });

  expect(outcome(await rezone('Europe/Berlin'))).toEqual([200]);
  expect(await april()).toBe(at('08:00', '2080-04-05'));
  await hold(id, between('08:00', '09:00', '2080-04-05'));
  expect((await rezone('Asia/Tokyo')).body).toMatchObject({ code: 'capacity_in_use', offeringId: id });
  expect((await api.ok.get(`/v1/resources/${id}`)).timeZone).toBe('Europe/Berlin');
  expect(await idsIn('/v1/out-of-step/offerings')).toEqual([]);
});

test('slots that were worked out by another clock are listed for their owner, who can put them right', async () => {
  const slots = [{ ...between('18:00', '19:30', '2080-01-09'), capacity: 3 }];
  const id = await sell(
    api,
    { timing: { type: 'slots', slots } },
    { timeZone: 'America/Los_Angeles', ownerId: 'west', capacity: 9 },
  );
  const [west, east] = [await service.as('owner', 'west'), await service.as('owner', 'east')];
  const setResourceIds = (ids) =>
    service.sql(`update ${READ_SCHEMA}.offerings set resource_ids = $2 where id = $1`, [id, ids]);
  const booking = await hold(id, between('18:00', '19:30', '2080-01-09'));
  await api.ok.post(`/v1/bookings/${booking}/confirm`);
  // Vancouver used to keep the clock of Los Angeles. A zone change that overlooks the offering stands in for that change of rules.
  await api.ok.get(`/v1/offerings/${id}`);
  await setResourceIds([]);
  await api.ok.patch(`/v1/resources/${id}`, { timeZone: 'America/Vancouver' });
  await setResourceIds([id]);

  expect(await west.all('/v1/out-of-step/offerings')).toMatchObject([
    { id, slots: 1, firstStartsAt: slots[0].startsAt },
  ]);
  expect(await idsIn('/v1/out-of-step/offerings', east)).toEqual([]);
  await west.ok.post(`/v1/out-of-step/offerings/${id}/update-slots`);
  expect((await api.ok.get(`/v1/offerings/${id}`)).timing.slots).toMatchObject([
    between('17:00', '18:30', '2080-01-09'),
  ]);
  expect(await idsIn('/v1/out-of-step/offerings')).toEqual([]);

  // The booking keeps its time, and a place in the slot to which staff can move it.
  const day = 'from=2080-01-09T00:00:00Z&to=2080-01-10T00:00:00Z';
  expect((await api.ok.get(`/v1/offerings/${id}/slots?${day}`)).slots).toMatchObject([{ available: 2 }]);
  expect(await idsIn(LIST, west)).toEqual([booking]);
  await west.ok.post(`/v1/bookings/${booking}/move`, { startsAt: at('17:00', '2080-01-09') });
  expect(await idsIn(LIST, west)).toEqual([]);
});

test("a month's calendar for four offerings on 20 courts, at a 30-minute step, is answered", async () => {
  const anyOf = Array.from({ length: 20 }, () => unique('court'));
  const court = { capacity: 1, timeZone: 'Europe/Madrid', openingHours: daily('08:00', '23:00') };
  await Promise.all(anyOf.map((id) => api.ok.put(`/v1/resources/${id}`, { name: id, ...court })));
  const ids = [30, 60, 90, 120].map((minutes) => `padel-${minutes}`);
  for (const [index, id] of ids.entries())
    await api.ok.put(`/v1/offerings/${id}`, {
      name: id,
      draws: [{ anyOf }],
      timing: grid(30 * (index + 1), 30),
    });
  const { offerings } = await api.ok.get(`/v1/calendar?offeringIds=${ids}&from=2080-03-01&to=2080-03-31`);
  expect(offerings.map(({ days }) => days.map(({ slots }) => slots))).toEqual(
    [30, 29, 28, 27].map((slots) => Array(31).fill(slots)),
  );
});

test("exports follow current zone rules, whatever the runtime's are", async () => {
  const id = await sell(api, {}, { timeZone: 'America/Vancouver' });
  await hold(id, between('17:00', '18:00', '2080-11-18'));
  expect(await api.ok.get(`/v1/exports/bookings.csv?resourceId=${id}&timeZone=America/Vancouver`)).toContain(
    '2080-11-18 10:00:00',
  );
});

test('an export tells apart the two hours that the clock shows alike in autumn', async () => {
  const id = await sell(api, {}, { timeZone: 'America/Chicago' });
  await hold(id, between('06:00', '07:00', '2080-11-03'));
  const [header, row] = (
    await api.ok.get(`/v1/exports/bookings.csv?resourceId=${id}&timeZone=America/Chicago`)
  )
    .split('\r\n')
    .map((line) => line.split(','));
  expect(Object.fromEntries(header.map((name, index) => [name, row[index]]))).toMatchObject({
    startsAt: '2080-11-03 01:00:00',
    endsAt: '2080-11-03 01:00:00',
    startsAtUtc: '2080-11-03T06:00:00.000Z',
    endsAtUtc: '2080-11-03T07:00:00.000Z',
  });
});

test('slots that follow a new zone count the older bookings that they come to lie over', async () => {
  const id = await sell(api, {}, { capacity: 9 });
  await api.ok.post(`/v1/bookings/${await hold(id, between('08:00', '08:30', '2080-04-05'))}/confirm`);
  const slots = [{ ...between('09:00', '10:00', '2080-03-05'), capacity: 3, repeat: 'FREQ=MONTHLY;COUNT=2' }];
  await api.ok.patch(`/v1/offerings/${id}`, { timing: { type: 'slots', slots } });
  await api.ok.patch(`/v1/resources/${id}`, { timeZone: 'Europe/Berlin' });
  const found = await api.ok.get(
    `/v1/offerings/${id}/slots?from=2080-04-05T00:00:00Z&to=2080-04-06T00:00:00Z`,
  );
  expect(found.slots).toMatchObject([{ startsAt: at('08:00', '2080-04-05'), available: 2 }]);
});
