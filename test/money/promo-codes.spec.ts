import { outcome, tally } from '../support/api.js';
import { holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { eur } from '../support/till.js';

let service, api, room;
beforeAll(async () => {
  service = await startService();
  api = service.api;
  const price = { ...eur(5_000), rules: [{ group: 'members', amount: 4_000 }] };
  room = await sell(api, { price }, { capacity: 1_000 });
  await api.ok.put('/v1/promo-codes/SAVE', { percentOff: 10 });
});
afterAll(() => service.stop());

const hold = (fields?, by = api) => by.post('/v1/holds', holdOf(room, fields));
const codes = async (query) => (await api.all(`/v1/promo-codes?${query}`)).map(({ code }) => code);

describe('a code', () => {
  it('can be read, put back and patched, and its uses leave its ETag alone', async () => {
    const path = '/v1/promo-codes/früh';
    const terms = { name: 'Early bird', amountOff: eur(500), validUntil: '2090-01-01T00:00:00.000Z' };
    const made = await api.put(path, terms);
    const seen = { 'if-match': made.headers.get('etag') };
    const { body: sold } = await hold({ promoCode: ' Früh ' });
    await api.ok.post(`/v1/bookings/${sold.id}/cash`);
    await hold({ promoCode: 'FRÜH' });

    const read = await api.ok.get(path);
    expect([made.status, read]).toEqual([
      201,
      { code: 'FRÜH', ...terms, active: true, uses: { confirmed: 1, held: 1 } },
    ]);
    expect(outcome(await api.put(path, read, seen))).toEqual([200]);
    expect(await api.ok.patch(path, { active: false }, seen)).toEqual({ ...read, active: false });
    expect(outcome(await api.patch(path, { active: true }, seen))).toEqual([412, 'precondition_failed']);
    expect((await hold({ promoCode: 'früh' })).body).toMatchObject({
      code: 'promo_code_refused',
      reason: 'ended',
    });
    expect([await codes('q=early'), await codes('active=false')]).toEqual([['FRÜH'], ['FRÜH']]);
    expect(await api.all('/v1/bookings?promoCode=früh&stage=confirmed')).toMatchObject([{ id: sold.id }]);
  });

  it('goes on a cart and comes off, as its history tells', async () => {
    const shop = await service.as('storefront');
    const { body: booking } = await hold({ promoCode: '' }, shop);
    const path = `/v1/carts/${booking.cartId}/promo-code`;

    expect(await shop.ok.put(path, { code: 'save' })).toMatchObject({ promoCode: 'SAVE', total: eur(4_500) });
    expect(await shop.ok.delete(path)).toMatchObject({ promoCode: null, total: eur(5_000) });
    const history = await api.all(`/v1/bookings/${booking.id}/history`);
    expect(history.filter(({ type }) => type === 'BookingRepriced').map(({ summary }) => summary)).toEqual([
      expect.stringMatching(/^The promo code SAVE was applied\..*45\.00/),
      expect.stringMatching(/^Its promo code was taken off\..*50\.00/),
    ]);
  });
});

it('makes 1,000 single-use codes at once, and only once for one idempotency key', async () => {
  const request = [
    '/v1/promo-codes',
    { count: 1_000, prefix: 'news', percentOff: 50 },
    { 'idempotency-key': 'news' },
  ];
  const batch = await api.ok.post(...request);
  const [code] = batch.codes;

  expect(await api.ok.post(...request)).toEqual(batch);
  expect([new Set(batch.codes).size, code]).toEqual([1_000, expect.stringMatching(/^NEWS-\w{12}$/)]);
  expect(await codes('q=news')).toEqual(batch.codes);
  expect(tally([await hold({ promoCode: code }), await hold({ promoCode: code })])).toEqual({
    201: 1,
    promo_code_refused: 1,
  });
  await api.ok.patch(`/v1/promo-codes/${code}`, { name: 'Still in its batch' });
  const rows = (await api.ok.get(`/v1/exports/promo-codes.csv?batchId=${batch.batchId}`))
    .trim()
    .split('\r\n');
  expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual(batch.codes);

  expect(await api.ok.patch(`/v1/promo-codes/batches/${batch.batchId}`, { active: false })).toEqual(batch);
  expect((await hold({ promoCode: batch.codes.at(-1) })).body.reason).toBe('ended');
  expect(await codes('q=news&active=true')).toEqual([]);
  expect(outcome(await api.patch('/v1/promo-codes/batches/none', { active: false }))).toEqual([
    404,
    'not_found',
  ]);

  const refused = await api.post('/v1/promo-codes', {
    count: 2,
    prefix: 'none',
    percentOff: 5,
    offeringIds: ['gone'],
  });
  expect([refused.status, await codes('q=none')]).toEqual([400, []]);
});

describe('guesses', () => {
  const many = (count, send) => Promise.all(Array.from({ length: count }, () => send(unique('guess'))));

  it("stop after 10 for a customer, in parallel and by any way, and leave others' codes working", async () => {
    const shop = await service.as('storefront');
    const {
      body: { cartId, customerId },
    } = await hold({}, shop);
    const answers = await Promise.all([
      many(40, (promoCode) => hold({ customerId, promoCode }, shop)),
      many(40, (promoCode) =>
        shop.post('/v1/quotes', holdOf(room, { customerId: undefined, cartId, promoCode })),
      ),
      many(40, (code) => shop.put(`/v1/carts/${cartId}/promo-code`, { code })),
    ]);
    expect(tally(answers.flat())).toEqual({ promo_code_refused: 10, too_many_requests: 110 });

    const right = await hold({ customerId, promoCode: 'SAVE' }, shop);
    expect([right.status, Number(right.headers.get('retry-after')) > 0]).toEqual([429, true]);
    expect(tally([await hold({ customerId }, shop), await hold({ promoCode: 'SAVE' }, shop)])).toEqual({
      201: 2,
    });
  });

  it('stop after 30 for quotes that name nobody, and after 100 for a key, except for codes too long to guess', async () => {
    const shop = await service.as('storefront');
    const quote = (promoCode) => shop.post('/v1/quotes', holdOf(room, { customerId: undefined, promoCode }));
    const { codes } = await api.ok.post('/v1/promo-codes', { count: 1, percentOff: 5 });

    expect(tally(await many(35, quote))).toEqual({ promo_code_refused: 30, too_many_requests: 5 });
    expect(tally(await many(105, (promoCode) => hold({ promoCode }, shop)))).toEqual({
      promo_code_refused: 100,
      too_many_requests: 5,
    });
    expect((await hold({ promoCode: 'SAVE' }, shop)).status).toBe(429);
    expect(tally([await hold({ promoCode: codes[0] }, shop), await hold({ promoCode: 'SAVE' })])).toEqual({
      201: 2,
    });
  });
});

describe("a customer's groups", () => {
  const priceFor = async (customerId) =>
    (await api.ok.post('/v1/quotes', holdOf(room, { customerId }))).total;

  it('can be sent back by a storefront, but not changed', async () => {
    const shop = await service.as('storefront');
    const path = '/v1/customers/cy';
    const read = await api.ok.put(path, { name: 'Cy', groups: ['guests'] });

    expect(outcome(await shop.put(path, { name: 'Cyd', groups: ['members'] }))).toEqual([403, 'forbidden']);
    expect(await shop.ok.get(path)).toEqual(read);
    expect(await shop.ok.put(path, { ...read, name: 'Cyd' })).toMatchObject({ groups: ['guests'] });
    expect(await shop.ok.patch(path, { name: 'Cy' })).toEqual(read);
    await api.ok.delete(path);
  });

  it('cannot be found out by an owner, who can edit only the rates of groups that an admin named', async () => {
    const owner = await service.as('owner', 'coach');
    const id = await sell(api, {}, { ownerId: 'coach' });
    const price = (group, amount) => ({ price: { ...eur(5_000), rules: [{ name: 'Less', group, amount }] } });
    const path = `/v1/offerings/${id}`;
    expect(outcome(await owner.patch(path, price('members', 1)))).toEqual([403, 'forbidden']);
    await api.ok.patch(path, price('members', 4_000));
    await owner.ok.patch(path, price('members', 3_000));
    expect((await owner.patch(path, price('juniors', 1))).body.detail).toContain('"juniors"');
  });

  it('set their price, outlast a PUT that leaves them out, and go with erasure', async () => {
    const path = '/v1/customers/ann';
    await api.ok.put('/v1/customers/bob', { name: 'Bob', groups: ['juniors'] });
    await api.ok.put(path, { name: 'Ann', groups: ['Members', 'juniors', 'members'] });
    const groups = ['juniors', 'members'];

    expect(await api.ok.put(path, { name: 'Anne' })).toMatchObject({ name: 'Anne', groups });
    expect((await api.ok.get(`${path}/export`)).customer.groups).toEqual(groups);
    expect(await priceFor('ann')).toEqual(eur(4_000));
    expect(await api.all('/v1/customers?group=members')).toMatchObject([{ id: 'ann', groups }]);
    expect(await api.all('/v1/customer-groups')).toEqual([
      { id: 'juniors', customers: 2 },
      { id: 'members', customers: 1 },
    ]);

    await api.ok.delete(path);
    expect((await api.ok.patch('/v1/customers/bob', { groups: null })).groups).toEqual([]);
    expect([await priceFor('ann'), await api.all('/v1/customer-groups')]).toEqual([eur(5_000), []]);
  });
});
