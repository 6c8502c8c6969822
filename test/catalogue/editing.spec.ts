import pg from 'pg';
import { outcome, tally } from '../support/api.js';
import { between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { daily } from '../support/shop.js';

let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
});
afterAll(() => service.stop());

const ifCurrent = async (path) => ({ 'if-match': (await api.get(path)).headers.get('etag') });

async function customer() {
  const path = `/v1/customers/${unique('person')}`;
  await api.ok.put(path, { name: 'Ann' });
  return path;
}

it('takes the business zone from the settings, or else from the resources', async () => {
  const zone = async () => (await api.ok.get('/v1/settings')).effectiveTimeZone;
  expect(await zone()).toBe('UTC');
  for (const timeZone of ['UTC', 'UTC', 'UTC', 'Asia/Tokyo', 'Europe/Madrid', 'Europe/Madrid'])
    await sell(api, {}, { timeZone });
  expect(await zone()).toBe('Europe/Madrid');
  await api.ok.patch('/v1/settings', { timeZone: 'America/Chicago' });
  expect(await zone()).toBe('America/Chicago');
  expect(outcome(await api.patch('/v1/settings', { timeZone: 'Mars' }))).toEqual([400, 'invalid_request']);
  await api.ok.patch('/v1/settings', { timeZone: null });
  expect(await zone()).toBe('Europe/Madrid');
});

describe.each([
  {
    what: 'a resource',
    make: async () => `/v1/resources/${await sell(api, {}, { closures: [between('01:00', '02:00')] })}`,
    changes: [{ name: 'Other' }, { capacity: 7 }, { kind: 'court' }],
  },
  {
    what: 'an offering',
    make: async () =>
      `/v1/offerings/${await sell(api, { timing: { type: 'slots', slots: [between('10:00', '11:00')] } })}`,
    changes: [{ name: 'Other' }, { holdSeconds: 60 }, { active: false }],
  },
  {
    what: 'a customer',
    make: customer,
    changes: [{ name: 'Other' }, { phone: '555 0100' }, { email: 'ann@example.com' }],
  },
  {
    what: 'the settings',
    make: () => api.ok.put('/v1/settings', {}).then(() => '/v1/settings'),
    changes: [{ manualRefunds: true }, { abandonedCartMail: true }, { timeZone: 'Asia/Tokyo' }],
  },
])('editing $what', ({ make, changes }) => {
  let path, read, asRead;

  beforeEach(async () => {
    path = await make();
    [read, asRead] = [await api.ok.get(path), await ifCurrent(path)];
  });

  it('takes back what GET gave, and then what PUT gave, and answers with the ETag that GET will', async () => {
    const saved = await api.put(path, await api.ok.put(path, read, asRead));
    expect([saved.status, await api.ok.get(path)]).toEqual([200, read]);
    expect({ 'if-match': saved.headers.get('etag') }).toEqual(await ifCurrent(path));
  });

  it('lets exactly one of several saves from the same read through', async () => {
    const saves = changes.flatMap((change) => [
      api.put(path, { ...read, ...change }, asRead),
      api.patch(path, change, asRead),
    ]);
    expect(tally(await Promise.all(saves))).toEqual({ 200: 1, precondition_failed: 5 });
  });

  it('keeps every one of several patches to different fields that are sent at once', async () => {
    const mergePatch = { 'content-type': 'application/merge-patch+json' };
    await Promise.all(changes.map((change) => api.ok.patch(path, change, mergePatch)));
    expect(await api.ok.get(path)).toMatchObject(Object.assign({}, ...changes));
  });

  it('answers a repeat as it did the first time, though its If-Match has gone stale', async () => {
    const headers = { ...asRead, 'idempotency-key': unique('key') };
    const first = await api.ok.patch(path, changes[0], headers);
    await api.ok.patch(path, changes[1]);
    expect(await api.ok.patch(path, changes[0], headers)).toEqual(first);
    expect(await api.ok.get(path)).toMatchObject(changes[1]);
  });

  it('never overwrites with If-None-Match: *', async () => {
    const answer = await api.put(path, { ...read, ...changes[0] }, { 'if-none-match': '*' });
    expect([outcome(answer), await api.ok.get(path)]).toEqual([[412, 'already_exists'], read]);
  });
});

it('merges objects, replaces arrays, removes with null, and checks the result as a whole', async () => {
  const id = await sell(api, { price: { amount: 5, currency: 'EUR', per: 'hour' }, horizonDays: 9 });
  const [path, other] = [`/v1/offerings/${id}`, await sell(api)];
  const patch = { price: { amount: 7 }, horizonDays: null, draws: [{ anyOf: [other] }] };
  const { price, horizonDays, draws } = await api.ok.patch(path, patch);
  expect({ price, horizonDays, draws }).toEqual({
    price: { amount: 7, currency: 'EUR', per: 'hour' },
    draws: [{ anyOf: [other], units: 1 }],
  });
  const refusalOf = async (body) => (await api.patch(path, body)).body.detail;
  expect(await refusalOf({ name: null })).toBe('name: Required');
  expect(await refusalOf({ timing: { type: 'stock' } })).toBe('price.per: Stock has no hours');
  expect(await refusalOf('{"price":{"__proto__":{"amount":1}}}')).toBe('price.__proto__: Unknown field');
});

it('refuses a change to a field that an edit cannot change, and an ETag without its quotation marks', async () => {
  const path = `/v1/resources/${await sell(api)}`;
  const answers = [
    await api.patch(path, { status: 'paused' }),
    await api.put(path, { id: 'other', name: 'Court', capacity: 1 }),
    await api.patch(path, {}, { 'if-match': 'abc' }),
  ];
  expect(answers.map(({ body }) => body.errors[0].field)).toEqual(['status', 'id', 'If-Match']);
});

it('keeps every ETag while bookings are made', async () => {
  await api.ok.put('/v1/settings', { oneCheckoutPerCustomer: true });
  const [id, person] = [await sell(api), await customer()];
  const etags = () => Promise.all([`/v1/resources/${id}`, `/v1/offerings/${id}`, person].map(ifCurrent));
  const before = await etags();
  await api.ok.post('/v1/holds', holdOf(id, { customerId: person.split('/').at(-1) }));
  expect(await etags()).toEqual(before);
});

it('lets no stale save undo a deletion or an erasure', async () => {
  const person = await customer();
  for (const path of [`/v1/resources/${await sell(api)}`, person]) {
    const [read, asRead] = [await api.ok.get(path), await ifCurrent(path)];
    await api.ok.delete(path);
    const answers = [
      await api.put(path, read, asRead),
      await api.put(path, read, { 'if-match': '*' }),
      await api.patch(path, { name: 'Ann' }),
      await api.get(path),
    ];
    expect(answers.map(({ status }) => status)).toEqual([412, 412, 404, 404]);
  }
  const keys = 'select from holdfast.person_keys where customer_id = $1';
  expect(await service.sql(keys, [person.split('/').at(-1)])).toEqual([]);
});

it('while the read models are stalled, saves an edit, but no limit that could not count older bookings', async () => {
  const id = await sell(api);
  await api.ok.post('/v1/holds', holdOf(id));
  const stall = new pg.Client(service.databaseUrl);
  await stall.connect();
  await stall.query('begin; lock table holdfast_read.resources, holdfast_read.offerings');
  const answers = await Promise.all([
    api.patch(`/v1/resources/${id}`, { openingHours: daily('12:00', '13:00') }),
    api.patch(`/v1/offerings/${id}`, { perCustomerLimit: 1 }),
  ]).finally(() => stall.end());
  expect(answers).toMatchObject([{ status: 200, body: { affectedCount: null } }, { status: 503 }]);
  expect((await api.ok.get(`/v1/offerings/${id}`)).perCustomerLimit).toBe(0);
  expect(await api.ok.patch(`/v1/resources/${id}`, {})).toMatchObject({ affectedCount: 1 });
});

it.each([
  [{ capacity: 1.5 }, 'capacity: Must be a whole number'],
  [{ capacity: '2' }, 'capacity: Must be a number'],
  [{ capacity: -1, name: '' }, 'name: Must not be empty; capacity: Must be at least 0'],
  [{ name: ' \t\u00a0' }, 'name: Must not be only spaces'],
  [{ kind: 'x'.repeat(65) }, 'kind: Must have at most 64 characters'],
  [{ closures: [{ endsAt: '2080-01-01T00:00:00Z' }] }, 'closures.0.startsAt: Required'],
])('says in plain words what is wrong with %j', async (fields, detail) => {
  const { body } = await api.put('/v1/resources/new', { name: 'New', capacity: 1, ...fields });
  expect(body.detail).toBe(detail);
});

it('complains of the field that is wrong, and not of one that it is compared with', async () => {
  for (const query of ['from=soon', 'from=soon&to=2080-01-01T00:00:00Z']) {
    const { body } = await api.get(`/v1/bookings?${query}`);
    expect(body.errors.map(({ field }) => field)).toEqual(['from']);
  }
});

it('changes the type of a timing by PATCH, and asks what the price of a stay is for', async () => {
  const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
  const path = `/v1/offerings/${await sell(api, { timing, price: { amount: 5_000, currency: 'EUR' } })}`;
  expect((await api.ok.patch(path, { timing: { stepMinutes: 30 } })).timing).toEqual({
    ...timing,
    stepMinutes: 30,
  });
  expect((await api.ok.patch(path, { timing: { type: 'range' } })).timing).toEqual({ type: 'range' });
  const nights = { timing: { type: 'nights' } };
  expect((await api.patch(path, nights)).body.errors).toMatchObject([{ field: 'price.per' }]);
  await api.ok.patch(path, { ...nights, price: { per: 'night' } });
  expect((await api.ok.patch(path, nights)).price).toEqual({ amount: 5_000, currency: 'EUR', per: 'night' });
});

it('refuses a PATCH that sets only what is worked out, as it would change nothing', async () => {
  const { body } = await api.patch(`/v1/offerings/${await sell(api)}`, { onSale: false });
  expect(body.errors).toMatchObject([{ field: 'onSale' }]);
});

it("words a time that is not offered in the resource's zone, and names the resource that is closed", async () => {
  const timing = { type: 'slots', slots: [between('10:00', '11:00')] };
  const id = await sell(api, { timing }, { capacity: 2, timeZone: 'Europe/Madrid' });
  const refusal = async (time) => (await api.post('/v1/holds', holdOf(id, time))).body;
  expect(await refusal(between('12:00', '13:00'))).toMatchObject({
    detail: 'No bookable slot starts at 2080-06-03 14:00 (Europe/Madrid).',
    offeringId: id,
  });
  expect((await refusal(between('10:00', '12:00'))).detail).toContain('ends at 2080-06-03 13:00');

  const held = await api.ok.post('/v1/holds', holdOf(id));
  await api.ok.patch(`/v1/resources/${id}`, { closures: [between('10:00', '11:00')] });
  const closed = { code: 'not_offered', offeringId: id, resourceId: id };
  expect((await api.post(`/v1/bookings/${held.id}/confirm`)).body).toMatchObject(closed);
  expect(await refusal({})).toMatchObject(closed);
});
