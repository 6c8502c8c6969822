import { at, between, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop, verdict } from '../../../test/support/shop.js';
import { CUSTOMER } from '../access/principal.js';
import { cancelBooking, completeBooking, confirmBooking } from '../selling/actions.js';
import { changeQuantity } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';

const TEN = between('10:00', '11:00');
const STOCK = { timing: { type: 'stock' } };

describe('timings', () => {
  test('a grid booking lasts its duration, and takes no other end', () => {
    const shop = new Shop().sell('room', { timing: grid(60, 30) });
    expect(shop.tryHold('room', between('10:00', '10:30'))).toBe('not_offered');
    expect(shop.hold('room', { startsAt: at('10:00') }).time.endsAt).toBe(Date.parse(at('11:00')));
  });

  test('a stay runs from check-in to check-out in local time, and the next may arrive on the day it ends', () => {
    const price = { amount: 5_000, currency: 'EUR', per: 'night' };
    const shop = new Shop('2030-03-01T00:00:00Z');
    shop.sell('berth', { timing: { type: 'nights' }, price }, { timeZone: 'Europe/Berlin' });
    const { time, cost } = shop.hold('berth', { checkIn: '2030-03-29', checkOut: '2030-04-01' });
    expect(time).toMatchObject({
      startsAt: Date.parse('2030-03-29T15:00+01:00'),
      endsAt: Date.parse('2030-04-01T11:00+02:00'),
      nights: 3,
    });
    expect(cost.total).toBe(15_000);
    expect(shop.tryHold('berth', { checkIn: '2030-03-31', checkOut: '2030-04-02' })).toBe('slot_taken');
    expect(shop.tryHold('berth', { checkIn: '2030-04-01', checkOut: '2030-04-02' })).toBe('ok');
  });

  test('stock has no time, and stays sold however long ago it was', () => {
    const shop = new Shop().sell('shirt', STOCK, { capacity: 3 });
    const sold = shop.act(confirmBooking, shop.hold('shirt', { quantity: 2 }));
    shop.act(completeBooking, sold, {}, ADMIN);
    shop.now += 9_000 * HOUR;
    expect(Object.values(shop.slots('shirt'))).toEqual([1]);
    expect([2, 1, 1].map((quantity) => shop.tryHold('shirt', { quantity }))).toEqual([
      'slot_taken',
      'ok',
      'slot_taken',
    ]);
  });

  test('a stock line cannot grow once its offering is sold by time', () => {
    const shop = new Shop().sell('kayak', STOCK, { capacity: 3 });
    const line = shop.hold('kayak');
    shop.offering('kayak');
    expect(verdict(() => shop.act(changeQuantity, line, { quantity: 2 }))).toBe('not_offered');
  });
});

describe('when a start is on offer', () => {
  test('12:00 to 13:00 with 30 minutes each side occupies exactly 11:30 to 13:30, even outside opening hours', () => {
    const buffers = { bufferBeforeMinutes: 30, bufferAfterMinutes: 30 };
    const shop = new Shop().sell('room', buffers, { openingHours: daily('12:00', '18:00') });
    expect(shop.hold('room', between('12:00', '13:00')).claims).toMatchObject([
      { startsAt: Date.parse(at('11:30')), endsAt: Date.parse(at('13:30')) },
    ]);
    expect(shop.tryHold('room', between('13:59', '15:00'))).toBe('slot_taken');
    expect(shop.tryHold('room', between('14:00', '15:00'))).toBe('ok');
  });

  test('a start lies between the notice and the horizon, both included', () => {
    const shop = new Shop().sell('room', { timing: grid(60), noticeMinutes: 120, horizonDays: 1 });
    const starts = shop.starts('room', at('00:00'), at('12:00', '2080-06-05'));
    expect([starts[0], starts.at(-1)]).toEqual([at('02:00'), at('00:00', '2080-06-04')]);
    expect(shop.tryHold('room', { startsAt: at('01:00') })).toBe('not_offered');
    expect(shop.tryHold('room', { startsAt: at('01:00', '2080-06-04') })).toBe('not_offered');
  });

  test('sales run from the instant that the window opens until the instant that it closes', () => {
    const salesWindow = { opensAt: at('01:00'), closesAt: at('02:00') };
    const shop = new Shop().sell('room', { salesWindow }, { capacity: 9 });
    const verdicts = [HOUR - 1, HOUR, 2 * HOUR - 1, 2 * HOUR].map((offset) => {
      shop.now = Date.parse(at('00:00')) + offset;
      return shop.tryHold('room', TEN);
    });
    expect(verdicts).toEqual(['not_offered', 'ok', 'ok', 'not_offered']);
  });

  test('only a walk-in by staff may join what is running, and nobody what is over', () => {
    const shop = new Shop(at('10:30')).sell('room', { noticeMinutes: 60 });
    expect(shop.tryHold('room', TEN, ADMIN)).toBe('not_offered');
    expect(shop.tryHold('room', { ...TEN, walkIn: true })).toBe('forbidden');
    expect(shop.tryHold('room', { ...between('09:00', '10:30'), walkIn: true }, ADMIN)).toBe('not_offered');
    expect(shop.tryHold('room', { ...TEN, walkIn: true }, ADMIN)).toBe('ok');
    expect(shop.tryHold('room', { ...TEN, walkIn: true }, ADMIN)).toBe('slot_taken');
  });

  test('with late entry a customer may join until the end', () => {
    const shop = new Shop(at('10:59')).sell('hall', { lateEntry: true }, { capacity: 9 });
    expect(shop.tryHold('hall', TEN)).toBe('ok');
    shop.now += MINUTE;
    expect(shop.tryHold('hall', TEN)).toBe('not_offered');
  });

  test.each([
    ['nobody books an inactive offering', { active: false }, 'not_offered'],
    ['only staff book a walk-in-only offering', { walkInOnly: true }, 'ok'],
  ])('%s', (_, offering, forStaff) => {
    const shop = new Shop().sell('room', offering);
    expect(shop.starts('room')).toEqual([]);
    expect([CUSTOMER, ADMIN].map((caller) => shop.tryHold('room', TEN, caller))).toEqual([
      'not_offered',
      forStaff,
    ]);
  });
});

describe('draws', () => {
  test('a bundle takes all of its resources or none', () => {
    const shop = new Shop().sell('court').sell('coach');
    shop.offering('lesson', { draws: [{ resourceId: 'court' }, { resourceId: 'coach' }] });
    shop.hold('coach', TEN);
    expect(() => shop.hold('lesson', TEN)).toThrow('Not enough of "coach" is free.');
    expect(shop.tryHold('court', TEN)).toBe('ok');
  });

  test('a draw takes its units times the quantity', () => {
    const shop = new Shop().resource('seats', { capacity: 7 });
    shop.offering('pair', { draws: [{ resourceId: 'seats', units: 2 }] });
    expect(shop.slots('pair')[at('10:00')]).toBe(3);
    expect([4, 3].map((quantity) => shop.tryHold('pair', { ...TEN, quantity }))).toEqual([
      'slot_taken',
      'ok',
    ]);
  });

  // Kathmandu is 5:45 ahead, so its hours begin at a quarter past those of UTC, and its days at 18:15.
  test.each([
    ['hour', '10:15', '11:15'],
    ['day', '00:00', '18:15'],
  ])("a draw per %s takes the whole of it, by the resource's clock", (per, first, next) => {
    const shop = new Shop().resource('artist', { timeZone: 'Asia/Kathmandu' });
    shop.offering('signing', { draws: [{ resourceId: 'artist', per }], timing: grid(15) });
    shop.hold('signing', { startsAt: at('10:45') });
    const full = Object.entries(shop.slots('signing')).filter(([, available]) => !available);
    expect([full[0][0], Date.parse(full.at(-1)[0]) + 15 * MINUTE]).toEqual([at(first), Date.parse(at(next))]);
  });

  test('a draw on a group takes any one that is open and free, and a move stays on it if it can', () => {
    const shop = new Shop()
      .resource('a', { closures: [TEN] })
      .resource('b')
      .resource('c');
    shop.offering('court', { draws: [{ anyOf: ['a', 'b', 'c'] }] });
    const [first, second] = [shop.hold('court', TEN), shop.hold('court', TEN)];
    expect([first, second].map(({ claims }) => claims[0].id)).toEqual(['b', 'c']);
    expect(shop.tryHold('court', TEN)).toBe('slot_taken');
    expect(shop.act(moveBooking, second, { startsAt: Date.parse(at('15:00')) }).claims[0].id).toBe('c');
  });
});

describe('a customer limit', () => {
  const ann = (fields = {}) => ({ ...TEN, customerId: 'ann', ...fields });

  test('counts the quantity of every booking, whatever its time, and is for each customer', () => {
    const shop = new Shop().sell('room', { perCustomerLimit: 3 }, { capacity: 9 });
    const booking = shop.act(confirmBooking, shop.hold('room', ann({ quantity: 2 })));
    shop.now += 240 * HOUR;
    shop.act(completeBooking, booking, {}, ADMIN);
    const later = between('10:00', '11:00', '2081-01-01');
    expect(shop.tryHold('room', ann({ ...later, quantity: 2 }))).toBe('customer_limit_reached');
    expect(shop.tryHold('room', ann(later))).toBe('ok');
    expect(shop.tryHold('room', { ...later, quantity: 3 })).toBe('ok');
  });

  test('counts neither cancelled bookings nor lapsed holds', () => {
    const shop = new Shop().sell('room', { perCustomerLimit: 1 }, { capacity: 9 });
    shop.act(cancelBooking, shop.hold('room', ann()));
    shop.now = shop.hold('room', ann()).expiresAt;
    expect([shop.tryHold('room', ann()), shop.tryHold('room', ann())]).toEqual([
      'ok',
      'customer_limit_reached',
    ]);
  });

  test.each([0, -1])('of %d means unlimited', (perCustomerLimit) => {
    const shop = new Shop().sell('room', { perCustomerLimit }, { capacity: 500 });
    expect(shop.tryHold('room', ann({ quantity: 500 }))).toBe('ok');
  });

  test('that is lowered does not stop a booking from moving', () => {
    const shop = new Shop().sell('room', { perCustomerLimit: 3 }, { capacity: 9 });
    const booking = shop.hold('room', ann({ quantity: 3 }));
    shop.offering('room', { perCustomerLimit: 1 });
    expect(verdict(() => shop.act(moveBooking, booking, { startsAt: Date.parse(at('15:00')) }))).toBe('ok');
  });
});

test('a booking keeps the deposit, duration and policy with which it was made, though new time costs what it does now', () => {
  const terms = (amount) => ({
    price: { amount, currency: 'EUR', per: 'hour' },
    deposit: { amount: amount / 2, refundable: true },
    cancellation: [{ hoursBefore: amount, refundPercent: 50 }],
  });
  const shop = new Shop().sell('room', { timing: grid(60), ...terms(100) }, { capacity: 2 });
  const booking = shop.hold('room', { startsAt: at('10:00') });
  shop.offering('room', { timing: grid(120, 60), ...terms(900) });
  shop.act(changeQuantity, booking, { quantity: 2 });
  const moved = shop.act(moveBooking, booking, { startsAt: Date.parse(at('15:00')) });
  expect(moved.terms).toEqual(terms(100));
  expect([moved.cost.total, moved.time.endsAt]).toEqual([1_800, Date.parse(at('16:00'))]);
});
