import { at } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop, verdict } from '../../../test/support/shop.js';
import { CUSTOMER } from '../access/principal.js';
import { mismatchesOf } from '../editing/out-of-step.js';
import { When } from '../offering/timing.js';
import { resourceIdsOf, usageOf } from '../resource/claim.js';
import { DAY, iso } from '../time.js';
import { confirmBooking, endEarly, startBooking } from './actions.js';
import { moveBooking } from './move.js';

const COURTS = ['a', 'b', 'c'];
const from = (start, end?) => ({ startsAt: at(start), endsAt: end && at(end) });
const courtOf = ({ claims }) => resourceIdsOf(claims).join();
const hours = { openingHours: daily('08:00', '22:00') };

function club(offering = {}, draw = {}) {
  const shop = new Shop();
  for (const id of COURTS) shop.resource(id, hours);
  shop.offering('tennis', { draws: [{ anyOf: COURTS, ...draw }], ...offering });
  const move = (booking, { startsAt, endsAt, checkIn, checkOut, ...fields }, caller = ADMIN) =>
    shop.act(
      moveBooking,
      booking,
      { ...When.parse({ startsAt, endsAt, checkIn, checkOut }), ...fields },
      caller,
    );
  return Object.assign(shop, {
    move,
    book: (fields, caller = ADMIN) =>
      shop.act(confirmBooking, shop.hold('tennis', fields, caller), { payLater: true }, ADMIN),
    setClock: (time) => (shop.now = Date.parse(at(time))),
    problems: (booking) =>
      shop.decide((context) => mismatchesOf(context, shop.read(booking))).map(({ code }) => code),
    taken: (id) =>
      shop
        .decide((context) => usageOf(context, { on: 'resource', id }).used)
        .steps({ startsAt: Date.parse(at('00:00')), endsAt: Date.parse(at('23:59')) })
        .filter(({ level }) => level)
        .map(({ startsAt, endsAt }) => `${iso(startsAt).slice(11, 16)}-${iso(endsAt).slice(11, 16)}`),
  });
}

describe('choosing a resource of a group', () => {
  it('gives that one or none, in a hold and in a search', () => {
    const shop = club({ timing: grid(60) });
    expect(courtOf(shop.hold('tennis', { ...from('10:00'), resourceId: 'b' }))).toBe('b');
    expect(shop.tryHold('tennis', { ...from('10:00'), resourceId: 'b' })).toBe('slot_taken');
    expect(shop.tryHold('tennis', { ...from('11:00'), resourceId: 'b', quantity: 2 })).toBe('slot_taken');
    expect(shop.tryHold('tennis', { ...from('10:00'), resourceId: 'z' })).toBe('invalid_request');
    const free = (search) => Object.values(shop.slots('tennis', at('10:00'), at('12:00'), search));
    expect([free({}), free({ resourceId: 'b' })]).toEqual([
      [2, 3],
      [0, 1],
    ]);
  });

  it('moves a booking to it at the same time and price, once', () => {
    const shop = club({ price: { amount: 1000, currency: 'EUR', per: 'hour' } });
    const booking = shop.book(from('10:00', '11:00'));
    shop.offering('tennis', {
      draws: [{ anyOf: COURTS }],
      price: { amount: 9000, currency: 'EUR', per: 'hour' },
    });
    const moved = shop.move(booking, { resourceId: 'c' }, CUSTOMER);
    expect([courtOf(moved), moved.time, moved.cost.total]).toEqual(['c', booking.time, 1000]);
    expect(COURTS.map(shop.taken)).toEqual([[], [], ['10:00-11:00']]);
    const count = shop.events.length;
    shop.move(booking, { resourceId: 'c' });
    expect(shop.events).toHaveLength(count);
  });

  it('spreads appointments over the least used, within a day and from day to day', () => {
    const shop = club({ timing: grid(60) }, { choose: 'least_used' });
    const inOneDay = ['09:00', '10:00', '11:00', '12:00', '13:00', '14:00'].map((time) =>
      shop.book(from(time)),
    );
    const later = [1, 2, 3].map((days) => shop.book({ startsAt: iso(Date.parse(at('09:00')) + days * DAY) }));
    expect([...inOneDay, ...later].map(courtOf).join('')).toBe('abcabcabc');
    expect(courtOf(shop.move(inOneDay[2], from('16:00')))).toBe('c');
  });
});

describe('override', () => {
  const tomorrow = iso(Date.parse(at('10:00')) + 2 * DAY);
  it.each([
    ['notice', { noticeMinutes: 1000 }, from('10:00', '11:00')],
    ['horizon', { horizonDays: 1, timing: grid(60) }, { startsAt: tomorrow }],
    ['grid', { timing: grid(60) }, from('10:20')],
    ['hours', {}, from('21:00', '23:00')],
    ['sales_window', { salesWindow: { opensAt: tomorrow } }, from('10:00', '11:00')],
    ['length', { timing: { type: 'range', maxMinutes: 60 } }, from('10:00', '13:00')],
    ['length', { timing: grid(60) }, from('10:00', '11:30')],
    ['customer_limit', { perCustomerLimit: 1 }, { ...from('10:00', '11:00'), quantity: 2 }],
  ])('lets staff alone pass over %s, and records just that', (rule, offering, request) => {
    const shop = club(offering);
    expect(shop.tryHold('tennis', request, ADMIN)).toMatch(/not_offered|customer_limit_reached/);
    expect(shop.tryHold('tennis', { ...request, override: true })).toBe('forbidden');
    const booking = shop.book({ ...request, override: true });
    expect([booking.status, booking.overridden.rules, shop.problems(booking)]).toEqual([
      'confirmed',
      [rule],
      [],
    ]);
  });

  it('never passes over capacity, and records nothing where no rule was in the way', () => {
    const shop = club();
    const request = { ...from('10:00', '11:00'), resourceId: 'a', override: true };
    expect(shop.book(request).overridden).toBeUndefined();
    expect(shop.tryHold('tennis', request, ADMIN)).toBe('slot_taken');
  });

  it('takes an open court before a closed one, and does not excuse time that is closed afterwards', () => {
    const shop = club();
    const closed = { ...hours, closures: [from('09:00', '22:00')] };
    shop.resource('a', closed);
    expect(courtOf(shop.book({ ...from('10:00', '11:00'), override: true }))).toBe('b');
    const late = shop.book({ ...from('21:00', '23:00'), resourceId: 'c', override: true });
    shop.resource('c', closed);
    expect(shop.problems(late)).toEqual(['closed']);
  });

  it('is not asked for again when only the court changes, and is not carried to another time', () => {
    const shop = club({ timing: grid(60) });
    const booking = shop.book({ ...from('10:20'), override: true });
    expect(shop.move(booking, { resourceId: 'b' }).overridden.rules).toEqual(['grid']);
    expect(verdict(() => shop.move(booking, from('12:20')))).toBe('not_offered');
    expect(shop.move(booking, from('12:00')).overridden).toBeUndefined();
  });
});

describe('a booking that is running', () => {
  function running() {
    const shop = club({ price: { amount: 1000, currency: 'EUR', per: 'hour' } });
    const booking = shop.book(from('10:00', '12:00'));
    shop.book({ ...from('09:00', '10:30'), resourceId: 'b' });
    shop.setClock('10:45');
    return [shop, shop.act(startBooking, booking, {}, ADMIN)];
  }

  it('can have its end put later or earlier by staff, and is repriced', () => {
    const [shop, booking] = running();
    expect(verdict(() => shop.move(booking, { endsAt: at('13:00') }, CUSTOMER))).toBe('already_started');
    expect(shop.move(booking, { endsAt: at('13:00') })).toMatchObject({
      status: 'in_service',
      cost: { total: 3000 },
    });
    expect(shop.taken('a')).toEqual(['10:00-13:00']);
    expect(shop.move(booking, { endsAt: at('11:00') }).cost.total).toBe(1000);
    expect(shop.taken('a')).toEqual(['10:00-11:00']);
    expect(verdict(() => shop.move(booking, { endsAt: at('10:30') }))).toBe('not_offered');
  });

  it('takes another court from now on, and keeps what it used of the old one', () => {
    const [shop, booking] = running();
    expect(courtOf(shop.move(booking, { resourceId: 'b' }))).toBe('b');
    shop.setClock('11:00');
    shop.move(booking, { endsAt: at('13:00') });
    shop.setClock('11:30');
    shop.act(endEarly, booking, {}, ADMIN);
    expect(COURTS.map(shop.taken)).toEqual([['10:00-10:45'], ['09:00-10:30', '10:45-11:30'], []]);
  });

  it('gains a night in the same room, even just after the hour of check-out', () => {
    const shop = club();
    const day = (days) => iso(Date.parse(at('00:00')) + days * DAY).slice(0, 10);
    shop.sell('room', { timing: { type: 'nights' }, price: { amount: 8000, currency: 'EUR', per: 'night' } });
    const stay = shop.hold('room', { checkIn: day(0), checkOut: day(3) });
    shop.act(confirmBooking, stay, { payLater: true }, ADMIN);
    shop.now = stay.time.endsAt + 60_000;
    shop.act(startBooking, stay, {}, ADMIN);
    const { claims, time, cost } = shop.move(stay, { checkOut: day(4) });
    expect([time.nights, cost.total]).toEqual([4, 32_000]);
    expect(claims).toMatchObject([{ startsAt: stay.time.startsAt, endsAt: stay.time.endsAt + DAY }]);
  });
});

it('lends equipment over a weekend where only both ends need be open', () => {
  const weekdays = {
    openingHours: [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '09:00', closes: '17:00' }],
  };
  const shop = new Shop('2030-06-06T00:00:00Z')
    .sell('camera', { onlyEndsOpen: true }, weekdays)
    .sell('studio', {}, weekdays);
  const loan = (start, end) => ({ startsAt: `2030-06-${start}:00:00Z`, endsAt: `2030-06-${end}:00:00Z` });
  expect(shop.tryHold('studio', loan('07T15', '10T10'))).toBe('not_offered');
  expect(shop.tryHold('camera', loan('07T15', '09T10'))).toBe('not_offered');
  expect(shop.tryHold('camera', loan('07T17', '10T10'))).toBe('not_offered');
  const booking = shop.act(confirmBooking, shop.hold('camera', loan('07T15', '10T10')));
  expect(shop.decide((context) => mismatchesOf(context, booking))).toEqual([]);
});
