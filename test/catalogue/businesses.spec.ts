import { parse } from 'csv-parse/sync';
import { setUp } from '#apps/api/demo/businesses/api.js';
import { clinic } from '#apps/api/demo/businesses/clinic.js';
import { convention } from '#apps/api/demo/businesses/convention.js';
import { guesthouse } from '#apps/api/demo/businesses/guesthouse.js';
import { marina } from '#apps/api/demo/businesses/marina.js';
import { padel } from '#apps/api/demo/businesses/padel.js';
import { studio } from '#apps/api/demo/businesses/studio.js';
import { theatre } from '#apps/api/demo/businesses/theatre.js';
import { inboxOf, newCustomer, tokensIn } from '../mail/support.js';
import { outcome } from '../support/api.js';
import { DAY, HOUR, MINUTE, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';

let service, shop;

// The clock is moved to Monday 3 June 2080, 08:00 in Kigali.
beforeAll(async () => {
  service = await startService();
  await service.advance((Date.parse('2080-06-03T08:00+02:00') - (await service.now())) / 1_000);
  const saturday = Date.parse('2080-06-15') / DAY;
  for (const business of [
    convention(saturday),
    studio,
    marina,
    padel,
    clinic,
    guesthouse,
    theatre(saturday),
  ]) {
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

async function prices(offeringId, from, to, more = '') {
  const path = `/v1/offerings/${offeringId}/slots?from=${utc(from)}&to=${utc(to)}${more}`;
  return (await shop.ok.get(path)).slots.map(({ price }) => price.amount);
}

const linesOf = ({ lines }) => lines.map(({ description, amount }) => [description, amount]);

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

  test('a court costs less by day, more in the evening and less for members, as listed, quoted and charged', async () => {
    const customerId = unique('member');
    await service.api.ok.put(`/v1/customers/${customerId}`, { groups: ['members'] });
    // The starts are at 14:00, 15:30, 17:00 and 18:30.
    const wednesday = ['2080-06-05T14:00+02:00', '2080-06-05T20:00+02:00'];
    expect(await prices('padel-court', ...wednesday)).toEqual([2_700, 900 + 2_400, 2_400 + 1_600, 4_800]);
    expect(await prices('padel-court', ...wednesday, `&customerId=${customerId}`)).toEqual([
      2_100,
      2_100,
      1_400 + 1_300,
      3_900,
    ]);

    const atFive = { offeringId: 'padel-court', startsAt: utc('2080-06-05T17:00+02:00') };
    expect(linesOf(await shop.ok.post('/v1/quotes', atFive))).toEqual([
      ['Court hire, 1 h', 2_400],
      ['Court hire (Peak), 30 min', 1_600],
    ]);
    const quote = await shop.ok.post('/v1/quotes', { ...atFive, customerId });
    const court = await hold('padel-court', { ...atFive, customerId });
    expect(court.lines).toEqual(quote.lines);
    expect(await pay(court.cartId)).toEqual({ amount: 2_700, currency: 'EUR' });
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

  const answers = { complaint: 'A sore knee', consent: true };

  test('a patient’s time is kept while they answer the intake questions, and they pay only afterwards', async () => {
    const { id, cartId } = await hold('clinic-physio', on(7, '09:00'));
    const { body } = await shop.post(`/v1/carts/${cartId}/checkout`);
    expect(body).toMatchObject({ code: 'answers_required', unanswered: ['complaint', 'consent'] });
    await shop.ok.patch(`/v1/bookings/${id}/answers`, { answers });
    await pay(cartId);
    expect(await service.api.ok.get(`/v1/bookings/${id}`)).toMatchObject({ status: 'confirmed', answers });
  });

  test('appointments are spread evenly over three therapists, even when all are asked for at once', async () => {
    const times = ['09:00', '10:00', '11:00', '12:00', '15:00', '16:00'];
    const made = await Promise.all(times.map((time) => hold('clinic-physio', on(4, time))));
    expect(made.flatMap(({ resourceIds }) => resourceIds).sort()).toEqual(
      Object.keys(clinic.resources).flatMap((id) => [id, id]),
    );
  });

  test('a patient chooses a therapist, once a day, and staff fit an urgent case into the lunch break', async () => {
    const patient = { customerId: 'patient', resourceId: 'clinic-3', answers };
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

describe('a guesthouse', () => {
  const ROOM = 'guesthouse-double';
  const stay = (checkIn, checkOut) => ({ checkIn: `2080-${checkIn}`, checkOut: `2080-${checkOut}` });
  const quote = (fields) => shop.post('/v1/quotes', { offeringId: ROOM, ...fields });

  test.each([
    ['spring into summer', stay('06-13', '06-17'), [9_000, 10_500, 14_000, 12_000]],
    ['autumn into winter', stay('10-31', '11-04'), [9_000, 2 * 8_500, 7_000]],
    ['the new year', { checkIn: '2080-12-30', checkOut: '2081-01-02' }, [3 * 7_000]],
  ])('each night has the rate of its own season and weekday: %s', async (_, dates, amounts) => {
    const { lines } = (await quote(dates)).body;
    expect(lines.filter(({ kind }) => kind === 'rate').map(({ amount }) => amount)).toEqual(amounts);
  });

  test('a stay lasts from 2 to 21 nights', async () => {
    const answers = await Promise.all(
      ['07-02', '07-03', '07-22', '07-23'].map((checkOut) => quote(stay('07-01', checkOut))),
    );
    expect(answers.map(({ body }) => body.detail)).toEqual([
      'A booking must last at least 2 nights.',
      undefined,
      undefined,
      'A booking can last at most 21 nights.',
    ]);
    expect(await tryHold(ROOM, stay('07-01', '07-02'))).toEqual([409, 'not_offered']);
  });

  test('a search for a stay counts the rooms that are free for all of it, and prices all of it', async () => {
    await hold(ROOM, { ...stay('10-05', '10-08'), resourceId: 'guesthouse-1' });
    await hold(ROOM, { ...stay('10-09', '10-11'), resourceId: 'guesthouse-2' });
    const mondayFor = async (nights) => {
      const range = `from=${utc('2080-10-07')}&to=${utc('2080-10-08')}&nights=${nights}`;
      const { slots } = await shop.ok.get(`/v1/offerings/${ROOM}/slots?${range}`);
      return slots.map(({ available, price }) => [available, price.amount]);
    };
    // Two rooms are free on each night, but only one on all three.
    expect([await mondayFor(2), await mondayFor(3)]).toEqual([[[2, 2 * 9_250]], [[1, 3 * 9_250]]]);
  });

  test('the tourist tax bears no VAT, and the deposit, mail, guest page, files and refund follow the lines', async () => {
    const guest = await newCustomer(service.api);
    const wanted = { ...stay('07-04', '07-06'), guests: 2, addOns: [{ id: 'parking' }] };
    const booking = await hold(ROOM, { ...wanted, customerId: guest.id });
    expect(linesOf(booking)).toEqual([
      ['Double room (Summer), 1 night', 12_000],
      ['Double room (Summer weekend), 1 night', 14_000],
      ['Parking, 2 nights', 1_200],
      ['2 × Tourist tax, 2 nights', 1_000],
    ]);
    expect(booking.taxes).toEqual([
      { percent: 10, net: 23_636, tax: 2_364 },
      { percent: 20, net: 1_000, tax: 200 },
      { percent: 0, net: 1_000, tax: 0 },
    ]);
    expect((await pay(booking.cartId)).amount).toBe(0.3 * 28_200);
    await service.advance();
    await service.api.ok.post(`/v1/bookings/${booking.id}/cash`);
    await service.advance();
    const moved = await shop.ok.post(`/v1/bookings/${booking.id}/move`, stay('07-08', '07-10'));
    expect(moved.total.amount).toBe(26_200);

    const [confirmation, receipt, move] = await inboxOf(service, guest);
    for (const { text } of [confirmation, receipt]) {
      expect(text).toMatch(/Double room \(Summer weekend\), 1 night:\s+€140.00/);
      expect(text).toMatch(/Of which tax at 10%:\s+€23.64\s+Of which tax at 20%:\s+€2.00/);
    }
    expect(move.text).toMatch(/Double room \(Summer\), 2 nights:\s+€240.00/);
    const { lines } = await shop.ok.get(`/v1/guest/${tokensIn(confirmation)[0]}`);
    expect(lines).toContainEqual(
      expect.objectContaining({ description: '2 × Tourist tax, 2 nights', amount: 1_000 }),
    );

    const { bookings } = await service.api.ok.get(`/v1/customers/${guest.id}/export`);
    expect(bookings).toMatchObject([{ lines: moved.lines }]);
    expect(bookings[0].refunded.amount + bookings[0].refunding.amount).toBe(2_000);
    const rowsOf = async (file) =>
      parse(await service.api.ok.get(`/v1/exports/${file}?customerId=${guest.id}`), { columns: true });
    expect(await rowsOf('bookings.csv')).toMatchObject([{ total: '262.00', tax: '23.82', guests: '2' }]);
    expect(await rowsOf('booking-lines.csv')).toMatchObject([
      { reference: booking.reference, kind: 'rate', rate: 'Summer', amount: '240.00', taxPercent: '10' },
      { itemId: 'parking', amount: '12.00', taxPercent: '20' },
      {
        itemId: 'tourist-tax',
        quantity: '2',
        nights: '2',
        unitAmount: '2.50',
        amount: '10.00',
        taxPercent: '',
      },
    ]);
  });

  test.each([
    [
      { days: ['sat'], season: { from: '07-01', to: '07-31' } },
      'price.rules.5',
      'because of "Summer weekend"',
    ],
    [{ from: '18:00' }, 'price.rules.5.from', 'Not used by an offering with nights timing'],
    [{ minNights: 22 }, 'price.rules.5.minNights', 'No booking is longer than 21'],
  ])('a rule that could never apply is refused by name: %j', async (rule, field, words) => {
    const rules = [...guesthouse.offerings[ROOM].price.rules, { amount: 100, ...rule }];
    const { status, body } = await service.api.patch(`/v1/offerings/${ROOM}`, { price: { rules } });
    expect([status, body.detail]).toEqual([400, expect.stringMatching(`${field}: .*${words}`)]);
  });
});

describe('a theatre', () => {
  const evening = (date) => ({ startsAt: utc(`2080-${date}T19:30+01:00`) });
  const tickets = [
    { type: 'adult', quantity: 2 },
    { type: 'child', quantity: 1 },
  ];

  test('adults who book three weeks ahead pay less, and children share their seats', async () => {
    expect(await prices('theatre-play', '2080-06-15', '2080-07-01')).toEqual([2_800, 2_800, 2_200]);
    expect(linesOf(await hold('theatre-play', { ...evening('06-29'), tickets }))).toEqual([
      ['2 × Adult (Early bird)', 4_400],
      ['Child', 1_400],
    ]);
    expect(Object.values(await slots('theatre-play', '2080-06-29', '2080-06-30'))).toEqual([117]);
  });

  test('a code takes a tenth off, and a quote takes neither a seat nor a use of it', async () => {
    const wanted = { ...evening('06-15'), tickets, promoCode: ' friends ' };
    const quote = await shop.ok.post('/v1/quotes', { offeringId: 'theatre-play', ...wanted });
    expect(linesOf(quote)).toEqual([
      ['2 × Adult', 5_600],
      ['Child', 1_400],
      ['Code FRIENDS', -700],
    ]);
    expect(quote.tax.amount).toBe(1_050);
    expect(await pay((await hold('theatre-play', wanted)).cartId)).toEqual({
      amount: 6_300,
      currency: 'GBP',
    });
    expect(Object.values(await slots('theatre-play', '2080-06-15', '2080-06-16'))).toEqual([117]);
    expect((await service.api.ok.get('/v1/promo-codes/FRIENDS')).uses).toEqual({ confirmed: 1, held: 0 });
  });

  test('only staff agree another total, and can go on to change that booking by its ETag', async () => {
    const wanted = {
      ...evening('06-22'),
      tickets,
      agreedTotal: { amount: 6_000, reason: 'Restricted view' },
    };
    expect(await tryHold('theatre-play', wanted)).toEqual([403, 'forbidden']);
    const { id } = await service.api.ok.post('/v1/holds', request('theatre-play', wanted));
    const { body, headers } = await service.api.get(`/v1/bookings/${id}`);
    expect(body).toMatchObject({
      total: { amount: 6_000 },
      tax: { amount: 1_000 },
      agreedReason: 'Restricted view',
    });
    expect(JSON.stringify(await shop.ok.get(`/v1/bookings/${id}`))).not.toContain('Restricted');
    const ifMatch = { 'if-match': headers.get('etag') };
    expect(outcome(await service.api.post(`/v1/bookings/${id}/cash`, {}, ifMatch))).toEqual([200]);
  });
});
