import { setUp } from '#apps/api/demo/businesses/api.js';
import { clinic } from '#apps/api/demo/businesses/clinic.js';
import { convention } from '#apps/api/demo/businesses/convention.js';
import { marina } from '#apps/api/demo/businesses/marina.js';
import { padel } from '#apps/api/demo/businesses/padel.js';
import { studio } from '#apps/api/demo/businesses/studio.js';
import { outcome } from '../support/api.js';
import { DAY, HOUR, MINUTE, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';

let service, shop;

// The clock is moved to Monday 3 June 2080, 08:00 in Kigali.
beforeAll(async () => {
  service = await startService();
  await service.advance((Date.parse('2080-06-03T08:00+02:00') - (await service.now())) / 1_000);
  for (const business of [convention(Date.parse('2080-06-15') / DAY), studio, marina, padel, clinic]) {
    await setUp(service.api.ok, business);
  }
  shop = await service.as('storefront');
});
afterAll(() => service.stop());

const request = (offeringId, fields) => ({ offeringId, customerId: unique('customer'), ...fields });
const hold = (offeringId, fields = {}) => shop.ok.post('/v1/holds', request(offeringId, fields));
const tryHold = async (offeringId, fields) =>
  outcome(await shop.post('/v1/holds', request(offeringId, fields)));
const utc = (instant) => new Date(instant).toISOString();

async function slots(offeringId, from, to) {
  const { slots } = await shop.ok.get(`/v1/offerings/${offeringId}/slots?from=${utc(from)}&to=${utc(to)}`);
  return Object.fromEntries(slots.map(({ startsAt, available }) => [startsAt, available]));
}

async function pay(cartId) {
  const { paymentIntentId, due } = await shop.ok.post(`/v1/carts/${cartId}/checkout`);
  await shop.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  return due;
}

describe('a comic convention', () => {
  const saturday = (time) => utc(`2080-06-15T${time}-05:00`);
  const sunday = (time) => utc(`2080-06-16T${time}-05:00`);

  test("two packages share the artist's 20 an hour, and the break is not on sale", async () => {
    await hold('con-signature', { startsAt: sunday('11:00'), quantity: 14 });
    expect(await slots('con-sketch', sunday('10:30'), sunday('13:30'))).toEqual({
      [sunday('10:30')]: 8,
      [sunday('11:00')]: 6,
      [sunday('11:30')]: 6,
      [sunday('13:00')]: 8,
    });
    await hold('con-sketch', { startsAt: sunday('11:30'), quantity: 6 });
    const { body } = await shop.post('/v1/holds', request('con-bundle', { startsAt: sunday('11:00') }));
    expect(body).toMatchObject({ code: 'slot_taken', resourceId: 'con-artist' });
    expect(await tryHold('con-signature', { startsAt: sunday('12:00') })).toEqual([409, 'not_offered']);
  });

  test('a booth, tickets, a signing, stock and a bundle go in one cart, and one payment confirms them all', async () => {
    const { cartId, customerId } = await hold('con-booth', { startsAt: saturday('08:00') });
    const add = (offeringId, fields = {}) => hold(offeringId, { cartId, customerId, ...fields });
    await add('con-ticket', { startsAt: saturday('09:00'), quantity: 2 });
    await add('con-signature', { startsAt: saturday('10:00') });
    const covers = await add('con-cover');
    await add('con-grading');
    await add('con-bundle', { startsAt: saturday('14:30') });
    const sketch = await add('con-sketch', { startsAt: saturday('15:00') });

    await shop.ok.patch(`/v1/carts/${cartId}/lines/${covers.id}`, { quantity: 3 });
    const cart = await shop.ok.delete(`/v1/carts/${cartId}/lines/${sketch.id}`);
    const [booth, tickets] = cart.bookings;
    expect(Date.parse(booth.expiresAt) - Date.parse(booth.placedAt)).toBe(HOUR);
    expect(Date.parse(tickets.expiresAt) - Date.parse(sketch.placedAt)).toBe(15 * MINUTE);

    const total = { amount: 40_000 + 2 * 3_500 + 2_000 + 3 * 1_500 + 4_500 + 7_000, currency: 'USD' };
    expect([cart.total, await pay(cartId)]).toEqual([total, total]);
    const { bookings } = await shop.ok.get(`/v1/carts/${cartId}`);
    expect(bookings.map(({ status }) => status)).toEqual([...Array(6).fill('confirmed'), 'cancelled']);
    expect(await slots('con-cover', saturday('00:00'), sunday('00:00'))).toEqual({ null: 146 });
    expect(await slots('con-grading', saturday('00:00'), sunday('00:00'))).toEqual({ null: 38 });
  });
});

describe('a photo studio in Kigali', () => {
  const monday = (time) => utc(`2080-06-03T${time}+02:00`);

  test('a session needs two hours of notice, keeps its buffers free, and is priced with its add-ons', async () => {
    expect(await tryHold('studio-portrait', { startsAt: monday('09:30') })).toEqual([409, 'not_offered']);
    const addOns = [{ id: 'make-up' }, { id: 'print', quantity: 2 }];
    const session = await hold('studio-portrait', { startsAt: monday('13:00'), addOns });
    expect(session.total).toEqual({ amount: 83_000, currency: 'RWF' });
    expect(await pay(session.cartId)).toEqual({ amount: 41_500, currency: 'RWF' });

    const day = Object.entries(await slots('studio-portrait', monday('00:00'), monday('23:00')));
    expect([day[0][0], day.at(-1)[0]]).toEqual([monday('10:30'), monday('17:00')]);
    expect(day.filter(([, available]) => !available).map(([start]) => start)).toEqual(
      ['12:00', '12:30', '13:00', '13:30', '14:00'].map(monday),
    );
  });
});

describe('a marina', () => {
  const week = { checkIn: '2080-07-01', checkOut: '2080-07-08' };

  test('a renter has one live checkout, even when asking for every berth at once', async () => {
    const august = { customerId: 'skipper', checkIn: '2080-08-01', checkOut: '2080-08-03' };
    const answers = await Promise.all(
      Object.keys(marina.offerings).map((id) => shop.post('/v1/holds', request(id, august))),
    );
    expect(answers.map(outcome).sort()).toEqual([[201], ...Array(3).fill([409, 'checkout_in_progress'])]);
    const { id, offeringId } = answers.find(({ status }) => status === 201).body;
    expect((await hold(offeringId, august)).id).toBe(id);
  });

  test('a berth is let by the night, and its owner alone sees the stay and cannot withdraw the berth', async () => {
    const stay = await hold('marina-a1', week);
    expect(stay).toMatchObject({ ...week, startsAt: utc('2080-07-01T14:00+01:00') });
    expect(await pay(stay.cartId)).toEqual({ amount: 7 * 4_200, currency: 'EUR' });
    expect(await tryHold('marina-a1', { checkIn: '2080-07-07', checkOut: '2080-07-09' })).toEqual([
      409,
      'slot_taken',
    ]);
    expect(await tryHold('marina-a1', { checkIn: '2080-07-08', checkOut: '2080-07-09' })).toEqual([201]);

    const [north, south] = [
      await service.as('owner', 'north-pontoon'),
      await service.as('owner', 'south-pontoon'),
    ];
    expect((await north.ok.get(`/v1/bookings/${stay.id}`)).status).toBe('confirmed');
    expect(outcome(await south.get(`/v1/bookings/${stay.id}`))).toEqual([404, 'not_found']);
    expect(outcome(await north.post('/v1/resources/marina-a1/unlist'))).toEqual([409, 'resource_committed']);
  });
});

describe('a padel club', () => {
  const evening = { startsAt: utc('2080-06-04T18:30+02:00') };

  test('four players join one booking of any free court, and the fourth confirms it', async () => {
    const hired = await hold('padel-court', evening);
    const match = await hold('padel-match', { ...evening, fillTarget: 4 });
    expect([hired.resourceIds, match.resourceIds]).toEqual([['padel-1'], ['padel-2']]);

    const join = (customerId) => shop.post(`/v1/bookings/${match.id}/join`, { customerId });
    const answers = await Promise.all(['a', 'b', 'c', 'd', 'e', 'f'].map(join));
    expect(answers.map(({ status, body }) => (status === 200 ? body.status : body.code)).sort()).toEqual([
      'booking_full',
      'booking_full',
      'confirmed',
      'held',
      'held',
      'held',
    ]);
    expect((await hold('padel-court', evening)).resourceIds).toEqual(['padel-3']);
    expect(await tryHold('padel-court', evening)).toEqual([409, 'slot_taken']);
  });

  test('ten rackets are shared by all who play at one time, and are back for the next', async () => {
    const rackets = (quantity, time = evening) => tryHold('padel-racket', { ...time, quantity });
    expect([await rackets(4), await rackets(4), await rackets(3), await rackets(2)]).toEqual([
      [201],
      [201],
      [409, 'slot_taken'],
      [201],
    ]);
    expect(await rackets(10, { startsAt: utc('2080-06-04T20:00+02:00') })).toEqual([201]);
  });
});

describe('a clinic', () => {
  const on = (day, time) => ({ startsAt: utc(`2080-06-0${day}T${time}+02:00`) });

  test('appointments are spread evenly over three therapists, even when all are asked for at once', async () => {
    const times = ['09:00', '10:00', '11:00', '12:00', '15:00', '16:00'];
    const made = await Promise.all(times.map((time) => hold('clinic-physio', on(4, time))));
    expect(made.flatMap(({ resourceIds }) => resourceIds).sort()).toEqual(
      Object.keys(clinic.resources).flatMap((id) => [id, id]),
    );
  });

  test('a patient chooses a therapist, once a day, and staff fit an urgent case into the lunch break', async () => {
    const patient = { customerId: 'patient', resourceId: 'clinic-3' };
    const { cartId, resourceIds } = await hold('clinic-physio', { ...patient, ...on(5, '09:00') });
    expect(resourceIds).toEqual(['clinic-3']);
    await pay(cartId);
    expect(await tryHold('clinic-physio', { ...patient, ...on(5, '16:00') })).toEqual([
      409,
      'customer_limit_reached',
    ]);
    await pay((await hold('clinic-physio', { ...patient, ...on(6, '16:00') })).cartId);

    const urgent = request('clinic-physio', { ...patient, ...on(5, '13:30'), override: true });
    expect((await service.api.ok.post('/v1/holds', urgent)).overridden).toEqual([
      'hours',
      'customer_limit',
      'grid',
    ]);
  });
});
