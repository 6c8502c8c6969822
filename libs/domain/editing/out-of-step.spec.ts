import { at, between, DAY, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop, verdict } from '../../../test/support/shop.js';
import { readBooking } from '../cart/cart.js';
import { cancelBooking } from '../selling/actions.js';
import { moveBooking } from '../selling/move.js';
import { keepAsItIs, mismatchesOf } from './out-of-step.js';

const TEN = between('10:00', '11:00');
const BERLIN = { timeZone: 'Europe/Berlin' };
const NIGHTS = { timing: { type: 'nights' } };
const STAY = { checkIn: '2080-06-03', checkOut: '2080-06-05' };

const reasonsOf = (shop, { id }) => shop.decide((context) => mismatchesOf(context, readBooking(context, id)));
const codesOf = (shop, booking) => reasonsOf(shop, booking).map(({ code }) => code);
const drawing = (...ids) => ({ draws: ids.map((resourceId) => ({ resourceId })) });

test.each([
  ['closed', {}, TEN, (shop) => shop.resource('room', { closures: [between('10:30', '12:00')] })],
  [
    'closed',
    { timing: grid(60) },
    TEN,
    (shop) => shop.resource('room', { openingHours: daily('12:00', '18:00') }),
  ],
  [
    'off_grid',
    { timing: grid(60) },
    TEN,
    (shop) => shop.resource('room', { openingHours: daily('09:30', '18:00') }),
  ],
  ['off_grid', { timing: grid(60) }, TEN, (shop) => shop.offering('room', { timing: grid(90) })],
  [
    'not_a_slot',
    {},
    TEN,
    (shop) => shop.offering('room', { timing: { type: 'slots', slots: [between('12:00', '13:00')] } }),
  ],
  ['timing_changed', {}, TEN, (shop) => shop.offering('room', NIGHTS)],
  [
    'stay_times_changed',
    NIGHTS,
    STAY,
    (shop) => shop.offering('room', { timing: { type: 'nights', checkOut: '10:00' } }),
  ],
  ['zone_changed', {}, TEN, (shop) => shop.resource('room', BERLIN)],
  ['resource_not_drawn', {}, TEN, (shop) => shop.resource('hall').offering('room', drawing('hall'))],
  [
    'resource_not_claimed',
    {},
    TEN,
    (shop) => shop.resource('hall').offering('room', drawing('room', 'hall')),
  ],
])(
  'a booking that an edit leaves out of step is named as %s, and keeps its time',
  (code, offering, when, edit) => {
    const shop = new Shop().sell('room', offering);
    const booking = shop.hold('room', when);
    expect(codesOf(shop, booking)).toEqual([]);
    edit(shop);
    expect(codesOf(shop, booking)).toEqual([code]);
    expect(shop.read(booking).time).toEqual(booking.time);
  },
);

test('another price, length or name for the same clock leaves a booking in step', () => {
  const shop = new Shop().sell('room', { timing: grid(60) }, BERLIN);
  const booking = shop.hold('room', TEN);
  shop.sell(
    'room',
    { timing: grid(90, 30), price: { amount: 5, currency: 'EUR' } },
    { timeZone: 'Europe/Paris' },
  );
  expect(codesOf(shop, booking)).toEqual([]);
});

test('a booking that is cancelled, lapsed or over is not listed, nor one whose closed time is past', () => {
  const shop = new Shop(at('09:55')).sell('room', { holdSeconds: 3_600 }, { capacity: 2 });
  const [cancelled, running] = [shop.hold('room', TEN), shop.hold('room', TEN)];
  shop.act(cancelBooking, cancelled);
  shop.resource('room', { capacity: 2, closures: [between('10:00', '10:15')] });
  expect([cancelled, running].map((each) => codesOf(shop, each))).toEqual([[], ['closed']]);
  shop.now = Date.parse(at('10:15'));
  expect(codesOf(shop, running)).toEqual([]);
  shop.resource('room', { capacity: 2, closures: [TEN] }).now = running.expiresAt;
  expect(codesOf(shop, running)).toEqual([]);
});

describe('zone rules that have changed', () => {
  const zone = 'America/Vancouver';
  const [startsAt, endsAt] = ['2031-11-18T18:00:00Z', '2031-11-18T19:00:00Z'];
  function bookedWith(offsets) {
    const shop = new Shop('2031-01-01T00:00Z').sell('room', {}, { timeZone: zone });
    const booking = shop.hold('room', { startsAt, endsAt });
    return shop.decide((context) =>
      mismatchesOf(context, { ...booking, time: { ...booking.time, offsets } }),
    );
  }

  test('are named with the time that was booked and the time that the clocks will show', () => {
    expect(bookedWith([-480, -480])).toEqual([
      {
        code: 'zone_rules_changed',
        message: expect.stringContaining(
          'booked for 10:00–11:00, and the clocks there will show 11:00–12:00',
        ),
      },
    ]);
    expect(bookedWith([-420, -420])).toEqual([]);
  });

  test('are presumed to be the former ones, for a booking that recorded none', () => {
    expect(bookedWith(undefined)).toMatchObject([
      { code: 'zone_rules_changed', message: expect.stringContaining('probably booked for 10:00–11:00') },
    ]);
  });
});

test('a booking that staff keep leaves the list, until it is out of step in another way', () => {
  const shop = new Shop().sell('room');
  const booking = shop.hold('room', TEN);
  const keep = (caller = ADMIN) => shop.act(keepAsItIs, booking, {}, caller);
  shop.resource('room', { closures: [between('10:45', '11:00')] });
  expect(verdict(() => keep({ role: 'owner', ownerId: 'stranger' }))).toBe('not_found');
  keep();
  keep();
  expect(shop.events.filter(({ type }) => type === 'BookingKept')).toHaveLength(1);
  expect(codesOf(shop, booking)).toEqual([]);
  shop.resource('room', { closures: [TEN] });
  expect(reasonsOf(shop, booking)).toMatchObject([{ message: 'room is closed for all of this booking.' }]);
});

test('a move puts a booking back in step, in the zone that its resource has by then', () => {
  const shop = new Shop().sell('room');
  const booking = shop.hold('room', TEN);
  shop.resource('room', BERLIN);
  shop.act(moveBooking, booking, { startsAt: booking.time.startsAt + DAY - 2 * HOUR }, ADMIN);
  expect(codesOf(shop, booking)).toEqual([]);
});
