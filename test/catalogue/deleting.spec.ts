import { client, outcome } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { runHoldfast, startService } from '../support/service.js';
import { daily, grid } from '../support/shop.js';

let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
});
afterAll(() => service.stop());

const RANGE = `from=${at('10:00')}&to=${at('11:00')}`;
const book = async (hold) => api.ok.post(`/v1/bookings/${(await api.ok.post('/v1/holds', hold)).id}/confirm`);
const ids = async (path, as = api) => (await as.all(path)).map(({ id }) => id);

it('says beforehand what blocks a withdrawal, or what it would cancel, and changes nothing', async () => {
  const id = await sell(api, { waitlist: { depth: 1 } }, { name: 'Court 1', timeZone: 'Europe/Madrid' });
  const booking = await book(holdOf(id));
  const path = `/v1/resources/${id}`;
  const dryRuns = () =>
    Promise.all([
      api.post(`${path}/unlist?dryRun=true`),
      api.post(`${path}/pause?dryRun=true`),
      api.delete(`${path}?dryRun=true`),
    ]);
  for (const { body } of await dryRuns()) {
    expect(body).toMatchObject({
      code: 'resource_committed',
      detail: expect.stringContaining('"Court 1" has a confirmed booking at 2080-06-03 12:00'),
      blockedBy: 'confirmed_booking',
      resourceName: 'Court 1',
      timeZone: 'Europe/Madrid',
      ...between('10:00', '11:00'),
    });
  }

  await api.ok.post(`/v1/bookings/${booking.id}/cancel`);
  await api.ok.post('/v1/holds', holdOf(id));
  await api.ok.post('/v1/waitlist', holdOf(id));
  const [unlisted, paused] = await dryRuns();
  expect(unlisted.body).toMatchObject({ cancelledBookings: 0, voidedEntries: 1 });
  expect(paused.body).toMatchObject({ cancelledBookings: 1, voidedEntries: 1 });
  expect((await api.ok.get(path)).status).toBe('active');
  expect(outcome(await api.delete(path, undefined, { 'if-match': '"old"' }))).toEqual([
    412,
    'precondition_failed',
  ]);
  expect(await api.ok.post(`${path}/pause`)).toEqual(paused.body);
});

it('says that an offering has lost its resource, and lets it be switched off or mended', async () => {
  const [id, other] = [await sell(api, {}, { name: 'Old court' }), await sell(api)];
  const path = `/v1/offerings/${id}`;
  await api.ok.delete(`/v1/resources/${id}`);
  const read = await api.ok.get(path);
  expect(read).toMatchObject({
    onSale: false,
    problems: [{ code: 'resource_deleted', resourceId: id, resourceName: 'Old court' }],
  });
  expect(await api.all('/v1/offerings')).toContainEqual(read);
  await api.ok.put(path, { ...read, active: false });
  expect(await api.ok.patch(path, { active: true, draws: [{ resourceId: other }] })).toMatchObject({
    onSale: true,
    problems: [],
  });
  expect((await api.patch(path, { draws: [{ resourceId: id }] })).body.detail).toContain(
    'There is no resource',
  );
});

it('goes on selling and saving a group that has lost a court', async () => {
  const anyOf = [
    await sell(api),
    await sell(api, {}, { name: 'Court 2', openingHours: daily('09:00', '12:00') }),
  ];
  const id = await sell(api, { draws: [{ anyOf }] });
  await api.ok.delete(`/v1/resources/${anyOf[0]}`);
  expect(await api.ok.patch(`/v1/offerings/${id}`, { name: 'Padel' })).toMatchObject({
    onSale: true,
    problems: [{ resourceId: anyOf[0] }],
  });
  expect((await api.ok.post('/v1/holds', holdOf(id))).resourceIds).toEqual([anyOf[1]]);
  expect((await api.post('/v1/holds', holdOf(id, between('13:00', '14:00')))).body.detail).toContain(
    '"Court 2" is not open',
  );
});

it('takes an archived offering off sale and out of lists, and leaves its bookings alone', async () => {
  const id = await sell(api, { waitlist: { depth: 1 } });
  const [booking, entry] = [await book(holdOf(id)), await api.ok.post('/v1/waitlist', holdOf(id))];
  const [list, storefront] = [`/v1/offerings?resourceId=${id}`, await service.as('storefront')];
  expect(await api.ok.patch(`/v1/offerings/${id}`, { archived: true })).toMatchObject({ onSale: false });
  expect([
    await ids(list),
    await ids(`${list}&archived=true`),
    await ids(`${list}&archived=true`, storefront),
  ]).toEqual([[], [id], []]);
  expect(outcome(await api.post('/v1/holds', holdOf(id, between('12:00', '13:00'))))).toEqual([
    409,
    'not_offered',
  ]);
  expect((await api.ok.get(`/v1/waitlist/${entry.id}`)).status).toBe('voided');
  await api.ok.post(`/v1/bookings/${booking.id}/move`, between('14:00', '15:00'));
  await api.ok.patch(`/v1/offerings/${id}`, { archived: null });
  expect(await ids(list, storefront)).toEqual([id]);
});

it("makes a fresh resource under a deleted one's id, with none of its bookings, offerings or feed", async () => {
  const id = await sell(api);
  const [path, offering] = [`/v1/resources/${id}`, `/v1/offerings/${id}`];
  const now = await service.now();
  const soon = {
    startsAt: new Date(now + 60_000).toISOString(),
    endsAt: new Date(now + 120_000).toISOString(),
  };
  const [past, early] = [await book(holdOf(id, soon)), await book(holdOf(id))];
  for (const action of ['start', 'complete']) await api.ok.post(`/v1/bookings/${early.id}/${action}`);
  const feedOf = async () => new URL((await api.ok.post(`${path}/calendar-feed`)).url).pathname;
  const oldFeed = await feedOf();
  await service.advance(180);
  const beforeDeletion = new Date(await service.now()).toISOString();
  await service.advance(1);
  await api.ok.delete(path);
  expect(outcome(await api.put(path, { name: 'New', capacity: 1 }))).toEqual([201]);

  const free = async (query) =>
    (await api.ok.get(`${path}/availability?${query}`)).segments.map(({ available }) => available);
  expect([await free(RANGE), await free(`${RANGE}&asOf=${beforeDeletion}`)]).toEqual([[1], [0]]);
  expect(await api.all(`${path}/claims?${RANGE}`)).toEqual([]);
  expect([await ids(`/v1/bookings?resourceId=${id}`), await ids(`/v1/offerings?resourceId=${id}`)]).toEqual([
    [],
    [],
  ]);
  expect((await client(service.origin).get(oldFeed)).status).toBe(404);
  expect(await api.ok.patch(offering, { name: 'Renamed' })).toMatchObject({
    onSale: false,
    problems: [{ code: 'resource_deleted', resourceName: id }],
  });
  expect(await api.ok.put(offering, await api.ok.get(offering))).toMatchObject({ onSale: false });
  expect(outcome(await api.post('/v1/holds', holdOf(id)))).toEqual([409, 'not_offered']);

  expect(await api.ok.patch(offering, { draws: [{ resourceId: id }] })).toMatchObject({ onSale: true });
  const fresh = await book(holdOf(id));
  await api.ok.post(`/v1/bookings/${past.id}/cancel`);
  expect([await ids(`/v1/bookings?resourceId=${id}`), await ids(`/v1/offerings?resourceId=${id}`)]).toEqual([
    [fresh.id],
    [id],
  ]);
  expect(await ids(`/v1/bookings?offeringId=${id}`)).toHaveLength(3);
  const rows = (await api.ok.get(`/v1/exports/bookings.csv?offeringId=${id}`)).split('\n');
  const saysNew = (booking) => rows.find((row) => row.includes(booking.reference)).includes(',New,');
  expect([saysNew(past), saysNew(fresh)]).toEqual([false, true]);
  expect((await api.ok.get(`/v1/names?resourceIds=${id}`)).resources).toEqual([
    { id, name: 'New', formerNames: [id] },
  ]);
  expect([past.resourceGenerations, fresh.resourceGenerations]).toEqual([undefined, { [id]: 1 }]);
  const history = async (booking) =>
    (await api.all(`/v1/bookings/${booking.id}/history`)).map(({ summary }) => summary).join();
  expect([/\bNew\b/.test(await history(past)), /\bNew\b/.test(await history(fresh))]).toEqual([false, true]);
  expect((await client(service.origin).ok.get(await feedOf())).match(/BEGIN:VEVENT/g)).toHaveLength(1);
  expect([await free(RANGE), await free(`from=${soon.startsAt}&to=${soon.endsAt}`)]).toEqual([[0], [1]]);
});

it('counts every sale in the new slot when a range is made into slots during a rush', async () => {
  const id = await sell(api, {}, { capacity: 50 });
  await Promise.all([book(holdOf(id)), book(holdOf(id)), book(holdOf(id))]);
  const timing = { type: 'slots', slots: [{ ...between('10:00', '11:00'), capacity: 12 }] };
  await Promise.all([
    api.ok.patch(`/v1/offerings/${id}`, { timing }),
    ...Array.from({ length: 8 }, () => book(holdOf(id))),
  ]);
  expect((await api.ok.get(`/v1/offerings/${id}/slots?${RANGE}`)).slots).toMatchObject([{ available: 1 }]);
});

it('asks what a price by the night is for', async () => {
  const stay = { name: 'Stay', draws: [{ resourceId: await sell(api) }], timing: { type: 'nights' } };
  const put = (fields, per?) =>
    api.put(`/v1/offerings/${unique('stay')}`, {
      ...stay,
      ...fields,
      price: { amount: 5, currency: 'EUR', per },
    });
  expect(await put({})).toMatchObject({ status: 400, body: { errors: [{ field: 'price.per' }] } });
  const others = [await put({}, 'night'), await put({}, 'booking'), await put({ timing: grid(60) })];
  expect(others.map(({ body }) => body.price.per)).toEqual(['night', 'booking', 'booking']);
});

it('shows staff what a customer is offered', async () => {
  const id = await sell(api, { timing: grid(60), walkInOnly: true });
  const starts = async (more) => (await api.ok.get(`/v1/offerings/${id}/slots?${RANGE}${more}`)).slots.length;
  expect([await starts(''), await starts('&asCustomer=true')]).toEqual([1, 0]);
});

it('leaves a log and read models that verify', async () => {
  await service.advance();
  const verify = runHoldfast(['audit', 'verify'], { DATABASE_URL: service.databaseUrl });
  expect([await verify.exitCode, verify.stderr + verify.stdout]).toEqual([0, expect.any(String)]);
});
