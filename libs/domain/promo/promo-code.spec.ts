import { Verifier } from '#libs/audit/verify/verifier.js';
import { DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { balanceOf } from '../booking/booking.js';
import { readBooking } from '../cart/cart.js';
import { payForMove } from '../collecting/paid-move.js';
import { cancelAsGuest } from '../guest/guest-changes.js';
import { refundToGuest } from '../guest/guest-payment.js';
import { cartIdOf } from '../ids.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking, confirmBooking, extendBooking } from '../selling/actions.js';
import { editBooking, reduceBooking } from '../selling/amend.js';
import { changeQuantity, removeLine } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';
import { setCartCode } from '../selling/promo-codes.js';
import { cancelSeries } from '../selling/series-changes.js';
import { placeSeries } from '../selling/series.js';
import { cancel } from '../selling/transitions.js';
import { definePromoCode, PromoDefinition } from './promo-code.js';
import { usesOf } from './uses.js';

let till, a, b;
beforeEach(() => {
  till = new Till();
  [a, b] = [1, 2].map(() => till.sell({ price: eur(5_000) }, 100));
});

afterEach(() => verify(till.events));

function verify(events) {
  const verifier = new Verifier();
  const versions = new Map();
  for (const [position, event] of events.entries()) {
    const version = (versions.get(event.stream) ?? 0) + 1;
    versions.set(event.stream, version);
    verifier.add({ ...event, position, version, actor: 'test' });
  }
  verifier.finish();
  verifier.close();
}

const define = (fields, code = 'SAVE') =>
  till.decide((it) => definePromoCode(it, code, PromoDefinition.parse(fields)));
const uses = () => till.decide((context) => usesOf(context, 'SAVE'));
const hold = (offering, fields = {}) => till.hold(offering, { promoCode: ' save ', ...fields });
const add = (offering, { id }, fields = {}) => till.hold(offering, { cartId: cartIdOf(id), ...fields });
const reason = (attempt) => orRefusal(attempt).details?.reason ?? 'ok';
const totals = (...bookings) => bookings.map((each) => till.booking(each).cost.total);
const pay = (booking) => till.report(till.checkOut(booking), 'succeeded');

test('10% off one offering takes 5.00 off a cart of two at 50.00, whichever line brings the code', () => {
  define({ percentOff: 10, offeringIds: [a] });
  const first = hold(a);
  const later = till.hold(a);

  expect(totals(first, add(b, first))).toEqual([4_500, 5_000]);
  expect(totals(later, add(b, later, { promoCode: 'SAVE' }))).toEqual([4_500, 5_000]);
  expect(reason(() => hold(b))).toBe('not_for_this');
});

test('an amount comes off a cart once, is shared to the cent, and makes nothing negative', () => {
  define({ amountOff: eur(7_001) });
  const first = hold(a);
  expect(totals(first)).toEqual([0]);

  const second = add(b, first);
  expect([totals(first, second), uses()]).toEqual([[1_499, 1_500], 1]);
  till.ask(removeLine, first, {}, CUSTOMER);
  expect([totals(second), uses()]).toEqual([[0], 1]);
});

test('a discount is shared over the tax rates, before tax is added', () => {
  define({ amountOff: eur(600) });
  const addOns = [{ id: 'map', name: 'Map', amount: 1_000, tax: null }];
  const tour = till.sell({ price: eur(5_000), tax: { percent: 20, included: false }, addOns });
  const { cost } = hold(tour, { addOns: [{ id: 'map', quantity: 1 }] });
  expect(cost).toMatchObject({ total: 4_500 + 900 + 900, tax: 900 });
});

test('a tourist tax is not lowered by a code, and does not count towards its least total', () => {
  const addOns = [{ id: 'city', name: 'Tourist tax', amount: 1_000, required: true, tax: null }];
  const room = till.sell({ price: eur(5_000), addOns }, 9);
  define({ percentOff: 100 });
  expect(totals(hold(room))).toEqual([1_000]);
  define({ percentOff: 100, minTotal: eur(6_000) });
  expect(reason(() => hold(room))).toBe('below_minimum');
});

test('a code for one free ticket takes the cheapest off an order of three', () => {
  define({ percentOff: 100, maxQuantity: 1 });
  const ticketTypes = [
    { id: 'adult', name: 'Adult', amount: 3_000 },
    { id: 'child', name: 'Child', amount: 1_000 },
  ];
  const show = till.sell({ price: eur(3_000), ticketTypes }, 9);
  const booking = hold(show, { quantity: 3 });
  const tickets = [
    { type: 'adult', quantity: 2 },
    { type: 'child', quantity: 1 },
  ];

  expect(totals(booking)).toEqual([6_000]);
  expect(till.ask(changeQuantity, booking, { tickets }, CUSTOMER).cost.total).toBe(6_000);
});

test('the free ticket is still the cheapest after the customer shortens another that they have paid for', () => {
  define({ percentOff: 100, maxQuantity: 1 });
  const room = till.sell({ price: { ...eur(1_000), per: 'hour' } }, 9);
  const lasting = (hours) => ({ startsAt: till.startsAt, endsAt: till.startsAt + hours * HOUR });
  const long = hold(room, lasting(10));
  const free = add(room, long, lasting(9));
  pay(long);
  expect(totals(long, free)).toEqual([10_000, 0]);

  till.ask(moveBooking, long, lasting(1), CUSTOMER);
  expect(totals(long, free)).toEqual([1_000, 8_000]);
});

test('a use comes back when its hold lapses, swept or not, and when its booking is cancelled', () => {
  define({ percentOff: 10, maxUses: 1 });
  const lapsing = hold(a);
  expect(reason(() => hold(a))).toBe('used_up');

  till.now += 15 * MINUTE;
  const paid = hold(a);
  pay(paid);
  expect([till.booking(lapsing).status, reason(() => hold(a))]).toEqual(['expired', 'used_up']);
  till.ask(cancelBooking, paid, {}, CUSTOMER);
  expect(reason(() => hold(a))).toBe('ok');
});

test('a cart keeps its use while any of its bookings has the discount', () => {
  define({ percentOff: 10, maxUses: 1 });
  const first = hold(a);
  const second = add(b, first);
  till.ask(extendBooking, second, {}, CUSTOMER);
  till.sweep(first, till.now + 20 * MINUTE);
  expect(reason(() => hold(a))).toBe('used_up');

  pay(second);
  expect(totals(add(a, first))).toEqual([5_000]);
  expect(reason(() => add(a, first, { promoCode: 'SAVE' }))).toBe('cart_is_sold');
});

test('money that comes late goes back if the use has gone to someone else', () => {
  define({ percentOff: 10, maxUses: 1 });
  const late = hold(a);
  const payment = till.checkOut(late);
  till.now += 60 * MINUTE;
  hold(a, { customerId: 'bob' });
  till.report(payment, 'succeeded');

  expect([till.booking(late).status, till.refunds(late), uses()]).toEqual([
    'expired',
    [[4_500, 'requested']],
    1,
  ]);
});

test('has its limit for each customer, its dates and its currency', () => {
  const at = (minutes) => new Date(till.now + minutes * MINUTE).toISOString();
  const tried = (fields, customerId = 'ann') => (define(fields), reason(() => hold(a, { customerId })));
  const once = { percentOff: 10, maxUsesPerCustomer: 1 };

  expect([tried(once), tried(once), tried(once, 'bob')]).toEqual(['ok', 'used_by_customer', 'ok']);
  expect(
    [{ validFrom: at(1) }, { validUntil: at(0) }, { active: false }, { startsBefore: at(60) }].map((fields) =>
      tried({ percentOff: 10, ...fields }),
    ),
  ).toEqual(['not_yet_valid', 'ended', 'ended', 'not_for_this']);
  expect(tried({ amountOff: { amount: 5, currency: 'JPY' } })).toBe('not_for_this');
  expect(reason(() => hold(a, { promoCode: 'no such: code' }))).toBe('unknown');
  expect(orRefusal(() => define({ percentOff: 10, maxUses: 1 })).code).toBe('capacity_in_use');
});

describe('a least total', () => {
  function metByTwo() {
    define({ percentOff: 10, minTotal: eur(10_000) });
    const first = till.hold(a);
    return [first, add(b, first, { promoCode: 'SAVE' })];
  }

  test('is met by the cart as a whole', () => {
    expect(totals(...metByTwo())).toEqual([4_500, 4_500]);
    expect(reason(() => hold(a))).toBe('below_minimum');
  });

  test('is not met by a line that is then removed, or left to lapse', () => {
    const [kept, removed] = metByTwo();
    till.ask(removeLine, removed, {}, CUSTOMER);
    expect(totals(kept)).toEqual([5_000]);

    const [extended] = metByTwo();
    till.ask(extendBooking, extended, {}, CUSTOMER);
    till.now += 20 * MINUTE;
    expect(till.checkOut(extended).amount).toBe(5_000);
  });

  test('is not met by a hold that is left unpaid once the free ticket is confirmed', () => {
    define({ percentOff: 100, maxQuantity: 1, minTotal: eur(10_000) });
    const free = till.hold(a);
    const other = add(b, free, { promoCode: 'SAVE' });

    expect(totals(free, other)).toEqual([0, 5_000]);
    expect(reason(() => till.ask(confirmBooking, free, {}, CUSTOMER))).toBe('below_minimum');
    pay(free);
    expect(till.booking(free)).toMatchObject({ status: 'confirmed', cost: { total: 0 } });
  });

  test.each(['shortens', 'cancels'])(
    'is not met by a hold while the customer %s what they have bought',
    (how) => {
      define({ amountOff: eur(3_000), minTotal: eur(10_000) });
      const room = till.sell({ price: { ...eur(2_500), per: 'hour' }, deposit: { amount: 0 } }, 9);
      const lasting = (hours) => ({ endsAt: till.startsAt + hours * HOUR });
      const kept = hold(room, lasting(4));
      const [bought, prop] = [add(room, kept, lasting(4)), add(room, kept, lasting(4))];
      for (const each of [kept, bought]) till.ask(confirmBooking, each, {}, CUSTOMER);

      const cancelOther = () => till.ask(cancelBooking, bought, {}, CUSTOMER);
      if (how === 'shortens') cancelOther();
      till.ask(moveBooking, kept, { startsAt: till.startsAt, ...lasting(2) }, CUSTOMER);
      if (how === 'cancels') cancelOther();
      till.sweep(prop, till.now + 20 * MINUTE);
      expect(totals(kept)).toEqual([5_000]);
    },
  );

  test('is not met by a line that is cancelled because it was never paid for', () => {
    const [kept, unpaid] = metByTwo();
    pay(kept);
    till.decide((it) => cancel(it, readBooking(it, unpaid.id), { by: 'system', cause: 'payment_failed' }));
    expect(totals(kept)).toEqual([5_000]);
  });

  test('is owed again even if the cart is locked for a later line while a paid one is cancelled', () => {
    const [kept, cancelled] = metByTwo();
    pay(kept);
    till.checkOut(add(a, kept));
    till.ask(cancelBooking, cancelled, {}, CUSTOMER);
    expect(totals(kept)).toEqual([5_000]);
  });

  test.each([
    ['the customer', CUSTOMER, 5_000],
    ['staff', ADMIN, 4_500],
  ])('is owed again only if the customer cancels a paid line: when %s do', (_, caller, total) => {
    const [kept, cancelled] = metByTwo();
    pay(kept);
    till.ask(cancelBooking, cancelled, {}, caller);
    expect(totals(kept)).toEqual([total]);
  });
});

describe('a discount that is lost by giving up a part', () => {
  const refunded = (inCart) => till.refunds(inCart).map(([amount]) => amount);
  const owed = (booking) => balanceOf(till.booking(booking));
  function bought(quantity, offering = b) {
    const kept = till.hold(a);
    const other = add(offering, kept, { quantity, promoCode: 'SAVE' });
    pay(kept);
    return [kept, other];
  }
  beforeEach(() => define({ percentOff: 20, minTotal: eur(15_000), maxUsesPerCustomer: 1 }));

  test('is withheld from the refund, as the guest was told, and comes back with the last booking', () => {
    const [kept, other] = bought(2);
    expect(till.decide((it) => refundToGuest(it, readBooking(it, other.id)))).toBe(7_000);
    expect(till.refusal(cancelAsGuest, other, { expectedRefund: 8_000 }, CUSTOMER)).toBe(
      'invalid_transition',
    );
    till.ask(cancelAsGuest, other, { expectedRefund: 7_000 }, CUSTOMER);
    expect([refunded(kept), owed(kept)]).toEqual([[7_000], 0]);
    till.ask(cancelBooking, kept, {}, CUSTOMER);
    expect(refunded(kept)).toEqual([7_000, 5_000]);
  });

  test('is withheld when tickets are returned', () => {
    const [kept, other] = bought(2);
    till.ask(reduceBooking, other, { quantity: 1 }, CUSTOMER);
    expect([refunded(kept), owed(kept), owed(other)]).toEqual([[2_000], 0, 0]);
    expect(till.booking(other).account).toMatchObject({ paid: 7_000, passedOn: 1_000 });
  });

  test('is owed as far as the refund does not cover it', () => {
    const cancellation = [{ hoursBefore: 0, refundPercent: 10 }];
    const [kept, other] = bought(2, till.sell({ price: eur(5_000), cancellation }, 9));
    till.ask(cancelBooking, other, {}, CUSTOMER);
    expect([refunded(kept), owed(kept)]).toEqual([[], 200]);
  });

  test.each([
    [0, 12_000],
    [1, 7_000],
    [2, 2_000],
  ])('is withheld only for the %d dates of a series that stay', (staying, refund) => {
    const { startsAt } = till;
    const request = {
      offeringId: a,
      customerId: 'ann',
      startsAt,
      endsAt: startsAt + HOUR,
      promoCode: 'SAVE',
    };
    const series = till.decide((it) =>
      placeSeries(it, CUSTOMER, { ...request, repeat: 'FREQ=DAILY;COUNT=3' }, till.newId),
    );
    pay(series.bookings[0]);
    till.ask(cancelSeries, series, { fromBookingId: series.bookings[staying].id }, CUSTOMER);
    expect([refunded(series), series.bookings.slice(0, staying).filter(owed)]).toEqual([[refund], []]);
  });

  test('is not won back by a paid move that counted on a booking which was then cancelled', () => {
    const room = till.sell({ price: { ...eur(2_500), per: 'hour' } }, 9);
    const moved = till.hold(room);
    const [first, second] = [add(a, moved), add(a, moved, { promoCode: 'SAVE' })];
    pay(moved);
    till.ask(cancelBooking, first, {}, CUSTOMER);
    const longer = { startsAt: till.startsAt, endsAt: till.startsAt + 4 * HOUR, check() {} };
    const payment = till.open(till.ask(payForMove, moved, longer, CUSTOMER).payment);
    till.ask(cancelBooking, second, {}, CUSTOMER);
    till.report(payment, 'succeeded');
    expect([totals(moved), till.payment(payment).unapplied]).toEqual([[5_000], 'booking_changed']);
  });

  test('is not lost when staff give the cart to another customer, who takes over its use', () => {
    const [kept, other] = bought(2);
    till.ask(editBooking, kept, { customerId: 'bob', wholeCart: true });
    const again = (customerId) => reason(() => hold(a, { customerId, quantity: 3 }));
    expect([totals(kept, other), again('bob'), again('ann')]).toEqual([
      [4_000, 8_000],
      'used_by_customer',
      'ok',
    ]);
  });
});

describe("a move past the code's dates", () => {
  const move = (booking, days, caller = CUSTOMER) => {
    const startsAt = till.startsAt + days * DAY;
    till.ask(moveBooking, booking, { startsAt, endsAt: startsAt + 2 * HOUR }, caller);
  };
  function twoLines(fields = {}) {
    define({ percentOff: 10, startsBefore: new Date(till.startsAt + DAY).toISOString(), ...fields });
    const room = till.sell({ price: eur(5_000), deposit: { amount: 1_000 } }, 9);
    const first = till.hold(room);
    return [first, add(room, first, { promoCode: 'SAVE' })];
  }

  test('loses the discount, even if another line of the cart is already past them', () => {
    const [first, second] = twoLines();
    move(second, 2);
    pay(first);
    move(first, 2);
    expect(totals(first, second)).toEqual([5_000, 5_000]);
  });

  test('no longer counts towards the least total', () => {
    const [first, second] = twoLines({ minTotal: eur(10_000) });
    pay(first);
    move(second, 2);
    expect(totals(first, second)).toEqual([5_000, 5_000]);
  });

  test("keeps the discount if staff make it, and at the customer's next move too", () => {
    const [first, second] = twoLines({ minTotal: eur(10_000) });
    pay(first);
    move(second, 2, ADMIN);
    move(second, 3);
    move(first, -1);
    expect(totals(first, second)).toEqual([4_500, 4_500]);
  });
});

test('a booking keeps its discount once the code has ended, but the customer cannot enlarge it', () => {
  define({ percentOff: 100 });
  const booking = hold(till.sell({ price: { ...eur(1_000), per: 'hour' }, deposit: { amount: 0 } }));
  till.checkOut(booking);
  const totalFor = (hours) =>
    till.ask(
      moveBooking,
      booking,
      { startsAt: till.startsAt, endsAt: till.startsAt + hours * HOUR },
      CUSTOMER,
    ).cost.total;

  expect(totalFor(3)).toBe(0);
  define({ percentOff: 100, active: false });
  expect([totalFor(8), totalFor(3)]).toEqual([5_000, 0]);
});

test('a code that is put on a full cart costs one event for each line, and two for its use', () => {
  define({ amountOff: eur(100_000) });
  const first = till.hold(a);
  for (let line = 1; line < 100; line++) add(a, first);
  const before = till.events.length;
  till.decide((it) => setCartCode(it, CUSTOMER, cartIdOf(first.id), 'SAVE'));
  expect([till.events.length - before, totals(first)]).toEqual([102, [4_000]]);
});

test("a cart's code can be replaced and taken off until its checkout", () => {
  define({ percentOff: 10 });
  define({ percentOff: 20 }, 'MORE');
  const booking = hold(a);
  const set = (code?) => (
    till.decide((it) => setCartCode(it, CUSTOMER, cartIdOf(booking.id), code)),
    totals(booking)[0]
  );

  expect([set('more'), uses(), set(), set('save'), uses()]).toEqual([4_000, 0, 5_000, 4_500, 1]);
  till.checkOut(booking);
  expect([set('SAVE'), orRefusal(() => set()).code]).toEqual([4_500, 'cart_locked']);
});

describe('the verifier', () => {
  const planted = (type, change) => () =>
    verify(
      till.events.map((event) =>
        event.type === type ? { ...event, data: { ...event.data, ...change(event.data) } } : event,
      ),
    );
  beforeEach(() => {
    define({ percentOff: 10, maxUses: 2 });
    for (const customerId of ['ann', 'bob']) pay(hold(a, { customerId }));
  });

  test('finds a code with more uses than its limit', () => {
    expect(planted('PromoCodeDefined', () => ({ maxUses: 1 }))).toThrow(
      'SAVE has 2 uses here, but the limit is 1',
    );
  });

  test('finds lines that do not come to the total', () => {
    const withoutDiscount = ({ cost }) => ({ cost: { ...cost, lines: cost.lines.slice(0, 1) } });
    expect(planted('BookingRepriced', withoutDiscount)).toThrow('come to 5000, not 4500');
  });

  test('finds a discount that took no use', () => {
    expect(() => verify(till.events.filter(({ stream }) => !stream.startsWith('uses-')))).toThrow(
      'but no use of it',
    );
  });
});
