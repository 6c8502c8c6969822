import { outcome } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { daily, grid } from '../support/shop.js';

let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
  await api.ok.put('/v1/resources/room', { name: 'Room', capacity: 1 });
  await api.ok.put('/v1/offerings/room', { name: 'Room', draws: [{ resourceId: 'room' }], timing: grid(1) });
});
afterAll(() => service.stop());

const fieldNamedBy = ({ status, body }) => [status, body.code, body.errors?.[0].field];

describe('a 400 names the field', () => {
  const hours = (opens, closes, days = ['mon']) => ({ days, opens, closes });
  const closedOn = (date) => ({ date, hours: [] });

  test.each([
    ['timeZone', { timeZone: 'Mars/Olympus' }],
    ['timeZone', { timeZone: '+02:00' }],
    ['timeZone', { timeZone: 'T12:00+02:00' }],
    ['timeZone', { timeZone: 'T1200+02' }],
    ['openingHours.0.opens', { openingHours: [hours('25:00', '10:00')] }],
    ['openingHours.0.closes', { openingHours: [hours('10:00', '10:00')] }],
    ['openingHours.0.days.0', { openingHours: [hours('09:00', '10:00', ['monday'])] }],
    ['openingHours', { openingHours: [] }],
    ['openingHours', { openingHours: [hours('22:00', '03:00', ['sun']), hours('02:00', '09:00')] }],
    ['overrides.0.date', { overrides: [closedOn('2080-02-30')] }],
    ['overrides', { overrides: [closedOn('2080-02-03'), closedOn('2080-02-03')] }],
    ['closures.0.endsAt', { closures: [between('11:00', '10:00')] }],
  ])('%s of a resource with %j', async (field, fields) => {
    const answer = await api.put('/v1/resources/bad', { name: 'Bad', capacity: 1, ...fields });
    expect(fieldNamedBy(answer)).toEqual([400, 'invalid_request', field]);
    expect((await api.get('/v1/resources/bad')).status).toBe(404);
  });

  const repeat = (repeat) => ({
    timing: { type: 'slots', slots: [{ ...between('10:00', '11:00'), repeat }] },
  });

  test.each([
    ['price.currency', { price: { amount: 1, currency: 'EUD' } }],
    ['price.per', { price: { amount: 1, currency: 'EUR', per: 'night' } }],
    ['draws.1.resourceId', { draws: [{ resourceId: 'room' }, { resourceId: 'nowhere' }] }],
    ['draws.0.anyOf', { draws: [{ anyOf: ['room', 'nowhere'] }] }],
    ['draws', { draws: [{ resourceId: 'room' }, { resourceId: 'room' }] }],
    ['timing.stepMinutes', { timing: grid(60, 0) }],
    ['timing.slots.0.repeat', repeat('FREQ=DAILY')],
    ['timing.slots.0.repeat', repeat('FREQ=MINUTELY;COUNT=99999999999')],
    ['salesWindow.closesAt', { salesWindow: { opensAt: at('10:00'), closesAt: at('09:00') } }],
  ])('%s of an offering with %j', async (field, fields) => {
    const answer = await api.put('/v1/offerings/bad', {
      name: 'Bad',
      draws: [{ resourceId: 'room' }],
      ...fields,
    });
    expect(fieldNamedBy(answer)).toEqual([400, 'invalid_request', field]);
    expect((await api.get('/v1/offerings/bad')).status).toBe(404);
  });

  test.each([
    ['to', `/v1/offerings/room/slots?from=${at('00:00')}&to=${at('00:00', '2999-01-01')}`],
    ['to', `/v1/offerings/room/slots?from=${at('00:00')}&to=${at('00:00', '2081-01-01')}`],
    ['to', '/v1/calendar?offeringIds=room&from=2080-01-01&to=2082-01-01'],
    ['offeringIds', '/v1/calendar?from=2080-01-01&to=2080-01-01'],
    ['to', '/v1/calendar?offeringIds=room&from=2080-01-01&to=2080-04-01'],
  ])('%s of %s', async (field, path) => {
    expect(fieldNamedBy(await api.get(path))).toEqual([400, 'invalid_request', field]);
  });

  test.each([
    ['startsAt', {}],
    ['checkIn', { startsAt: at('10:00'), checkIn: '2080-06-03' }],
    ['addOns.0.id', { startsAt: at('10:00'), addOns: [{ id: 'tea' }] }],
  ])('%s of a hold with %j', async (field, fields) => {
    const answer = await api.post('/v1/holds', { offeringId: 'room', customerId: 'ann', ...fields });
    expect(fieldNamedBy(answer)).toEqual([400, 'invalid_request', field]);
  });
});

test('changing hours or closing a day keeps every booking, and lists those affected', async () => {
  const id = await sell(api, {}, { capacity: 2 });
  const hold = async (...time) => (await api.ok.post('/v1/holds', holdOf(id, between(...time)))).id;
  const [early, late, cancelled] = [
    await hold('08:00', '10:00'),
    await hold('16:00', '17:00'),
    await hold('08:00', '09:00'),
  ];
  const nextDay = await hold('10:00', '11:00', '2080-06-04');
  await api.ok.post(`/v1/bookings/${early}/confirm`);
  await api.ok.post(`/v1/bookings/${cancelled}/cancel`);

  async function affectedBy(schedule) {
    const answer = await api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 2, ...schedule });
    expect(answer.affectedCount).toBe(answer.affectedBookings.length);
    return answer.affectedBookings.map((booking) => booking.id);
  }
  const openingHours = daily('09:00', '17:00');
  expect(await affectedBy({ openingHours })).toEqual([early]);
  expect(await affectedBy({ openingHours })).toEqual([early]);
  expect(await affectedBy({ openingHours, timeZone: 'Africa/Kigali' })).toEqual([late]);
  expect(await affectedBy({ overrides: [{ date: '2080-06-03', hours: [] }] })).toEqual([early, late]);
  expect(await affectedBy({ closures: [between('10:59', '12:00', '2080-06-04')] })).toEqual([nextDay]);
  expect(await affectedBy({})).toEqual([]);
  const standing = await api.all(`/v1/bookings?resourceId=${id}&stage=confirmed,awaiting_payment`);
  expect(standing.map((booking) => booking.id)).toEqual([early, late, nextDay]);
});

test("the calendar counts what is free on each day of each offering's own zone", async () => {
  const court = await sell(
    api,
    { timing: grid(60) },
    {
      capacity: 2,
      timeZone: 'Pacific/Kiritimati',
      openingHours: [{ days: ['mon'], opens: '09:00', closes: '12:00' }],
    },
  );
  const berth = await sell(api, { timing: { type: 'nights' } }, { timeZone: 'Pacific/Honolulu' });
  const shirt = await sell(api, { timing: { type: 'stock' } }, { capacity: 7 });
  const hold = (offeringId, fields) => api.ok.post('/v1/holds', { offeringId, customerId: 'ann', ...fields });
  await hold(court, { startsAt: '2080-06-03T09:00:00+14:00', quantity: 2 });
  await hold(berth, { checkIn: '2080-06-04', checkOut: '2080-06-05' });
  await hold(shirt, { quantity: 2 });

  const { offerings } = await api.ok.get(
    `/v1/calendar?offeringIds=${court},${berth},${shirt}&from=2080-06-03&to=2080-06-04`,
  );
  const days = (...counts) =>
    counts.map(([slots, freeSlots, available], index) => ({
      date: `2080-06-0${3 + index}`,
      slots,
      freeSlots,
      available,
    }));
  expect(offerings).toEqual([
    { offeringId: court, days: days([3, 2, 2], [0, 0, 0]) },
    { offeringId: berth, days: days([1, 1, 1], [1, 0, 0]) },
    { offeringId: shirt, days: days([1, 1, 5], [1, 1, 5]) },
  ]);
});

test('an owner defines, lists and withdraws their own things, and reaches no others', async () => {
  const [north, south] = [await service.as('owner', 'north'), await service.as('owner', 'south')];
  const [own, theirs] = [await sell(north), await sell(south)];
  const drawing = (resourceId) => ({ name: 'Mine', draws: [{ resourceId }] });
  expect((await north.all('/v1/resources')).map(({ id, ownerId }) => [id, ownerId])).toEqual([
    [own, 'north'],
  ]);
  expect((await north.all('/v1/offerings')).map(({ id }) => id)).toEqual([own]);

  const attempts = await Promise.all([
    north.put(`/v1/resources/${theirs}`, { name: 'Mine', capacity: 1 }),
    north.put(`/v1/resources/${own}`, { name: 'Yours', capacity: 1, ownerId: 'south' }),
    north.put(`/v1/offerings/${theirs}`, drawing(own)),
    north.put(`/v1/offerings/${unique('new')}`, drawing(theirs)),
    north.post(`/v1/resources/${theirs}/pause`),
    north.post('/v1/holds', holdOf(theirs)),
    north.get(`/v1/calendar?offeringIds=${theirs}&from=2080-06-03&to=2080-06-03`),
    north.post(`/v1/resources/${own}/pause`),
  ]);
  expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403, 400, 404, 404, 404, 200]);
});

test("changing a customer's name needs no spare capacity", async () => {
  const id = await sell(api, {}, { capacity: 3 });
  await api.ok.put('/v1/customers/renamed', { name: 'Teal Otter' });
  await api.ok.post('/v1/holds', holdOf(id, { customerId: 'renamed', quantity: 3 }));
  expect(outcome(await api.put('/v1/customers/renamed', { name: 'Teal Heron' }))).toEqual([200]);
  expect((await api.ok.get('/v1/customers/renamed')).name).toBe('Teal Heron');
});

test('no name, address, phone number or note is stored in plain text, in any table', async () => {
  const details = { name: 'Secretive Narwhal', email: 'secretive@example.com', phone: 'secretive 555' };
  const once = () => ({ 'idempotency-key': unique('key') });
  const id = await sell(api, { name: 'Public knowledge' });
  await api.ok.put('/v1/customers/private', details, once());
  const booking = await api.ok.post(
    '/v1/holds',
    holdOf(id, { customerId: 'private', note: 'A secretive note' }),
    once(),
  );
  await api.ok.post(`/v1/bookings/${booking.id}/confirm`, {}, once());
  await api.ok.post(`/v1/bookings/${booking.id}/cancel`, { reason: 'A secretive reason' }, once());
  await service.advance();
  expect(await api.ok.get('/v1/customers/private')).toEqual({ id: 'private', groups: [], ...details });
  expect((await api.ok.get(`/v1/bookings/${booking.id}`)).note).toBe('A secretive note');

  const tables = await service.sql(`
    select query_to_xml(format('select t::text from %I.%I t', schemaname, tablename), false, true, '')::text as rows
    from pg_tables where schemaname not in ('pg_catalog', 'information_schema')`);
  const dump = tables.map(({ rows }) => rows).join('\n');
  expect(dump).toContain('Public knowledge');
  const inHex = Buffer.from('ecretive').toString('hex');
  expect(dump.match(new RegExp(`.{0,80}(ecretive|${inHex}).{0,80}`, 'g'))).toBeNull();
});

test('a range keeps to its least and greatest length, and a search prices the shortest', async () => {
  const timing = { type: 'range', minMinutes: 90, maxMinutes: 180 };
  const id = await sell(api, { timing, price: { amount: 2_000, currency: 'EUR', per: 'hour' } });
  const until = async (end) => outcome(await api.post('/v1/quotes', holdOf(id, between('10:00', end))));
  expect(await Promise.all(['11:29', '11:30', '13:00', '13:01'].map(until))).toEqual([
    [409, 'not_offered'],
    [200],
    [200],
    [409, 'not_offered'],
  ]);
  const { slots } = await api.ok.get(`/v1/offerings/${id}/slots?from=${at('00:00')}&to=${at('01:00')}`);
  expect(slots).toMatchObject([{ endsAt: at('01:30'), price: { amount: 3_000 } }]);
});

test('a cart of five lines at 99.00 including 22% has the tax of one line of five', async () => {
  const offering = { price: { amount: 9_900, currency: 'EUR' }, tax: { percent: 22, included: true } };
  const id = await sell(api, offering, { capacity: 10 });
  const { cartId, customerId } = await api.ok.post('/v1/holds', holdOf(id));
  for (let line = 1; line < 5; line++) await api.ok.post('/v1/holds', holdOf(id, { cartId, customerId }));
  const five = await api.ok.post('/v1/holds', holdOf(id, { quantity: 5 }));
  const cart = await api.ok.get(`/v1/carts/${cartId}`);
  expect([cart.tax.amount, five.tax.amount]).toEqual([8_926, 8_926]);
});
