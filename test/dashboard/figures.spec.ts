import { between, holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';

let service, api;
beforeAll(async () => ({ api } = service = await startService()));
afterAll(() => service.stop());

const euros = (amount) => ({ amount, currency: 'EUR' });

test("an owner's overview counts their holds, conversions and revenue, and nobody else's", async () => {
  const mine = await sell(api, { price: euros(4_000) }, { capacity: 2, ownerId: 'first' });
  const theirs = await sell(api, { price: euros(900) }, { ownerId: 'second' });
  const paid = await api.ok.post('/v1/holds', holdOf(mine));
  await api.ok.post('/v1/holds', holdOf(mine));
  await api.ok.post(`/v1/bookings/${paid.id}/cash`);
  await api.ok.post(`/v1/bookings/${(await api.ok.post('/v1/holds', holdOf(theirs))).id}/cash`);
  await api.ok.post(`/v1/bookings/${paid.id}/refund`, { amount: 500 });
  const payment = `/v1/payments/${paid.cartId}-P1`;
  await api.ok.post(`${payment}/refunds/${paid.cartId}-P1-R1/record`, { reference: 'till 4' });

  // Twelve hours off from now in one direction or the other, so that midnight cannot split the test.
  const timeZone = new Date(paid.placedAt).getUTCHours() % 23 ? 'UTC' : 'Etc/GMT-12';
  const date = new Date(paid.placedAt).toLocaleDateString('sv', { timeZone });
  const today = async (caller) =>
    (await caller.ok.get(`/v1/overview?from=${date}&to=${date}&timeZone=${timeZone}`)).days[0];
  expect(await today(await service.as('owner', 'first'))).toEqual({
    date,
    holdsPlaced: 2,
    holdsConverted: 1,
    occupancy: 0,
    revenue: [euros(3_500)],
  });
  expect(await today(api)).toMatchObject({ holdsPlaced: 3, holdsConverted: 2, revenue: [euros(4_400)] });
});

test('occupancy is the share of open time that is taken, and leaves out stock and closed days', async () => {
  const openingHours = [{ days: ['mon'], opens: '08:00', closes: '12:00' }];
  const court = await sell(api, {}, { capacity: 2, ownerId: 'club', openingHours });
  const shirts = await sell(api, { timing: { type: 'stock' } }, { ownerId: 'club' });
  await api.ok.post('/v1/holds', holdOf(court, between('09:00', '11:00')));
  await api.ok.post('/v1/holds', { offeringId: shirts, customerId: 'shopper' });

  const { days } = await (
    await service.as('owner', 'club')
  ).ok.get('/v1/overview?from=2080-06-03&to=2080-06-04');
  expect(days.map(({ occupancy }) => occupancy)).toEqual([0.25, null]);
  expect((await api.get('/v1/overview?from=2080-01-01&to=2080-06-04')).body.detail).toMatch(
    /^to: .* 92 days/,
  );
});

test('occupancy is the mean over every resource, however many there are', async () => {
  const court = { name: 'Court', capacity: 1, ownerId: 'chain' };
  for (let first = 0; first < 1_000; first += 250)
    await Promise.all(
      Array.from({ length: 250 }, (_, index) => api.ok.put(`/v1/resources/chain-${first + index}`, court)),
    );
  await api.ok.post('/v1/holds', holdOf(await sell(api, {}, court), between('06:00', '18:00')));
  const { days } = await (
    await service.as('owner', 'chain')
  ).ok.get('/v1/overview?from=2080-06-03&to=2080-06-03');
  expect(days[0].occupancy).toBe(0.5 / 1_001);
});

describe('customer search', () => {
  beforeAll(async () => {
    await api.ok.put('/v1/customers/a', { name: 'Zoë Example', phone: '+49 30 555-0100' });
    await api.ok.put('/v1/customers/b', { name: 'Test Zoellner', email: 'tz@example.org' });
    await api.ok.put('/v1/customers/c', { name: 'Zoe Erased' });
    await api.ok.delete('/v1/customers/c');
  });
  const idsOf = async (query, caller = api) =>
    (await caller.all(`/v1/customers?${query}`)).map(({ id }) => id);

  test.each([
    ['q=ZOE', ['a', 'b']],
    ['q=example zoë', ['a', 'b']],
    ['q=zoellner test', ['b']],
    ['q=(30) 5550100', ['a']],
    ['q=TZ@example', ['b']],
    ['q=oelln', ['b']],
    ['q=tz', ['b']],
    ['q=z', ['a', 'b']],
    ['q=erased', []],
    ['ids=b,c,nobody', ['b']],
  ])('%s finds %j', async (query, ids) => expect(await idsOf(query)).toEqual(ids));

  test('pages go on where the last one ended', async () => {
    const first = await api.ok.get('/v1/customers?q=zoe&limit=1');
    const second = await api.ok.get(`/v1/customers?q=zoe&limit=1&after=${first.next}`);
    expect([first.items[0].id, second.items[0].id, second.next]).toEqual(['a', 'b', null]);
  });

  test('a new name is found at once, and the old one no longer', async () => {
    await api.ok.put('/v1/customers/d', { name: 'Test Before' });
    await api.ok.put('/v1/customers/d', { name: '王小明' });
    expect([await idsOf('q=before'), await idsOf('q=小明')]).toEqual([[], ['d']]);
  });

  test('keys that were restored without their index are searched all the same, and indexed', async () => {
    await service.sql(`update holdfast.person_keys set fragments = default, indexed = default`);
    expect(await idsOf('q=zoellner')).toEqual(['b']);
    await service.advance();
    expect(await service.sql('select from holdfast.person_keys where not indexed')).toEqual([]);
    expect(await idsOf('q=zoellner')).toEqual(['b']);
  });

  test('an owner finds only those who have booked with them', async () => {
    await api.ok.post('/v1/holds', holdOf(await sell(api, {}, { ownerId: 'host' }), { customerId: 'b' }));
    const host = await service.as('owner', 'host');
    expect([await idsOf('q=zoe', host), await idsOf('', host)]).toEqual([['b'], ['b']]);
  });
});

test('the status shows read models that are stuck, and their recovery', async () => {
  await service.advance();
  await service.sql('alter table holdfast_read.resources add constraint stuck check (false) not valid');
  await api.ok.put('/v1/resources/unseen', { name: 'Unseen', capacity: 1 });
  await eventually(async () => expect((await api.ok.get('/v1/status')).failing).toContain('projections'));
  const stuck = await api.ok.get('/v1/status');
  expect(stuck.projections.position).not.toBe(stuck.logPosition);

  await service.sql('alter table holdfast_read.resources drop constraint stuck');
  await eventually(async () =>
    expect((await api.ok.get('/v1/status')).projections).toEqual({ position: stuck.logPosition, lagMs: 0 }),
  );
});
