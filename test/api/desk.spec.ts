/** A desk or a door that is limited to some resources. access.spec.ts has which routes each role may call at all. */
import { outcome } from '../support/api.js';
import { at, between, holdOf } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { Estate } from './estate.js';
import { LISTS, REQUESTS, STAFF_REQUESTS } from './owner-requests.js';
import { callRoute } from './support.js';
import { WHO_MAY_CALL } from './who-may-call.js';

let service, api;

beforeAll(async () => ({ api } = service = await startService()));
afterAll(() => service.stop());

const openTo = (role, routes) =>
  Object.keys(routes).filter((route) => WHO_MAY_CALL.get(route).includes(role));

describe('limited to some resources', () => {
  const requests = { ...REQUESTS, ...STAFF_REQUESTS };
  let estate, colleagues;

  beforeAll(async () => {
    const other = await new Estate(service, 'other').open();
    colleagues = { desk: await other.staff('desk'), door: await other.staff('door') };
    estate = await new Estate(service, 'clinic').open();
  });

  const cases = ['desk', 'door'].flatMap((role) => openTo(role, requests).map((route) => [role, route]));

  it.each(cases)('a %s can %s on its own, and not on others', async (role, route) => {
    const request = await requests[route](estate);
    expect(await callRoute(service, colleagues[role].key, route, request)).toMatchObject({ status: 404 });
    // Bulk actions are only ever someone else's.
    if (route.includes('bulk-actions')) return;
    const { status, text } = await callRoute(service, (await estate.staff(role)).key, route, request);
    expect(status < 300 || text).toBe(true);
  });

  it('no list changes with what happens on other resources', async () => {
    const read = async ({ key }, role) => {
      const lists = {};
      for (const route of openTo(role, LISTS)) {
        const { status, text } = await callRoute(service, key, route, { query: LISTS[route] });
        lists[route] = [status, text.replace(/"now":"[^"]*"/, '')];
      }
      return lists;
    };
    const stranger = await new Estate(service, 'stranger').open();
    for (const role of ['desk', 'door']) {
      const seen = await read(colleagues[role], role);
      for (const [route, [status, text]] of Object.entries(seen)) {
        expect([route, status]).toEqual([route, 200]);
        for (const secret of [`"${estate.room}"`, estate.customerId, 'Guest of clinic'])
          expect(text).not.toContain(secret);
      }
      const idle = await read(await stranger.staff(role), role);
      await Promise.all([estate.ticketed(), estate.waiting(), estate.message()]);
      expect(await read(await stranger.staff(role), role)).toEqual(idle);
    }
  });
});

test('only a desk or a door can be limited, and only to resources that exist', async () => {
  const issue = (role) => api.post('/v1/api-keys', { name: 'Key', role, resourceIds: ['nowhere'] });
  expect([(await issue('admin')).body.detail, (await issue('desk')).body.detail]).toEqual([
    expect.stringContaining('Only for the roles'),
    expect.stringContaining('There is no resource "nowhere"'),
  ]);
});

describe('a therapist, whose appointments also take a shared room', () => {
  const DAY = `from=${at('00:00')}&to=${at('23:00')}`;
  let eva, max, patient, theirs;

  const book = async (desk, fields) =>
    desk.ok.post(`/v1/bookings/${(await desk.ok.post('/v1/holds', holdOf('therapy', fields))).id}/confirm`);

  beforeAll(async () => {
    for (const id of ['room-1', 'room-2', 'max', 'eva'])
      await api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 1 });
    await api.ok.put('/v1/offerings/therapy', {
      name: 'Therapy',
      draws: [{ anyOf: ['room-1', 'room-2'] }, { anyOf: ['max', 'eva'] }],
      timing: { type: 'grid', durationMinutes: 60, stepMinutes: 60 },
    });
    [eva, max] = [await service.limitedAs('desk', ['eva']), await service.limitedAs('desk', ['max'])];
    patient = await max.ok.post('/v1/customers', { name: 'Pat Private', email: 'pat@example.com' });
    theirs = await book(max, { customerId: patient.id, note: 'Bad knee' });
  });

  it('books herself and a room of her choice, and never a colleague', async () => {
    const own = await book(eva, { ...between('12:00', '13:00'), resourceId: 'room-2' });
    expect(own.resourceIds).toEqual(['room-2', 'eva']);
    const move = (fields) =>
      eva.post(`/v1/bookings/${own.id}/move`, { ...between('12:00', '13:00'), ...fields });
    expect((await move({ resourceId: 'room-1' })).body.resourceIds).toEqual(['room-1', 'eva']);
    expect(
      [
        await move({ resourceId: 'max' }),
        await eva.post('/v1/holds', holdOf('therapy', { ...between('14:00', '15:00'), resourceId: 'max' })),
        await eva.post('/v1/holds', holdOf('therapy', between('12:00', '13:00'))),
      ].map(outcome),
    ).toEqual([
      [404, 'not_found'],
      [404, 'not_found'],
      [409, 'slot_taken'],
    ]);

    const freeAtNoon = async (caller) =>
      (await caller.ok.get(`/v1/offerings/therapy/slots?${DAY}`)).slots.find(
        ({ startsAt }) => startsAt === at('12:00'),
      ).available;
    expect([await freeAtNoon(eva), await freeAtNoon(max)]).toEqual([0, 1]);
  });

  it("learns nothing of a colleague's patient, even by booking under their id", async () => {
    const own = await book(eva, { customerId: patient.id, ...between('16:00', '17:00') });
    await service.advance();
    const paths = [
      ...openTo('desk', LISTS).map((route) => `${route.slice(4)}?${LISTS[route]}`),
      `/v1/bookings?customerId=${patient.id}`,
      `/v1/bookings/${own.id}/history`,
      '/v1/customers?q=pat',
      `/v1/resources/eva/claims?${DAY}`,
    ];
    const learnt = async (desk) =>
      JSON.stringify(await Promise.all(paths.map(async (path) => (await desk.get(path)).body)));
    const [hers, his] = [await learnt(eva), await learnt(max)];
    for (const secret of ['Pat Private', 'pat@example.com', 'Bad knee', theirs.id])
      expect([secret, hers.includes(secret), his.includes(secret)]).toEqual([secret, false, true]);

    expect((await max.get('/v1/exports/bookings.csv')).body).toContain('Pat Private');

    const details = { name: 'Mine', email: 'eva@example.com' };
    const tries = [
      await eva.get(`/v1/resources/room-1/claims?${DAY}`),
      await eva.patch(`/v1/customers/${patient.id}`, details),
      await eva.put(`/v1/customers/${patient.id}`, details),
    ];
    expect(tries.map(({ status }) => status)).toEqual([404, 404, 404]);
    await max.ok.patch(`/v1/customers/${patient.id}`, { phone: '+44 20 7946 0958' });
  });

  it("cannot redirect the mail of a patient whom she shares, which links to a colleague's bookings", async () => {
    await book(api, { customerId: patient.id, resourceId: 'eva', ...between('08:00', '09:00') });
    const change = async (desk, details) => (await desk.patch(`/v1/customers/${patient.id}`, details)).status;
    expect([
      await change(eva, { name: 'Pat Married' }),
      await change(eva, { email: 'eva@example.com' }),
      await change(max, { email: 'pat.married@example.com' }),
    ]).toEqual([200, 403, 200]);
  });

  it("is not handed a colleague's hold as a repeat of her own", async () => {
    await api.ok.patch('/v1/settings', { oneCheckoutPerCustomer: true });
    const wanted = holdOf('therapy', between('18:00', '19:00'));
    const { cartId } = await max.ok.post('/v1/holds', wanted);
    const { body } = await eva.post('/v1/holds', wanted);
    expect([body.code, JSON.stringify(body).includes(cartId)]).toEqual(['checkout_in_progress', false]);
  });
});
