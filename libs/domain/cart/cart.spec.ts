import { between, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { Shop, verdict } from '../../../test/support/shop.js';
import { cartIdOf } from '../ids.js';
import { confirmBooking, extendBooking } from '../selling/actions.js';
import { changeQuantity, removeLine } from '../selling/cart-lines.js';
import { changeSettings, Settings } from '../settings/settings.js';

const TEN = between('10:00', '11:00');
const STOCK = { timing: { type: 'stock' } };
const inCartOf = ({ id, customerId }, fields = {}) => ({ cartId: cartIdOf(id), customerId, ...fields });
const shopWithShirts = (capacity = 1_000) => new Shop().sell('shirt', STOCK, { capacity });

test("a cart's own lines count: with a capacity of 4, the fifth line of 1 is refused", () => {
  const shop = shopWithShirts(4);
  const first = shop.hold('shirt');
  expect([2, 3, 4, 5].map(() => shop.tryHold('shirt', inCartOf(first)))).toEqual([
    'ok',
    'ok',
    'ok',
    'slot_taken',
  ]);
});

test('adding a line refreshes every live hold, shortens none and revives none', () => {
  const shop = shopWithShirts().sell('booth', { ...STOCK, holdSeconds: 3_600 });
  const began = shop.now;
  const booth = shop.hold('booth');
  const lapsed = shop.hold('shirt', inCartOf(booth));
  shop.now += 15 * MINUTE;
  const live = shop.hold('shirt', inCartOf(booth));
  shop.now += 10 * MINUTE;
  const last = shop.hold('shirt', inCartOf(booth));
  const minutes = [booth, lapsed, live, last].map((line) => (shop.read(line).expiresAt - began) / MINUTE);
  expect(minutes).toEqual([60, 15, 40, 40]);
});

test('the events of building a cart grow in proportion to its lines, which share one deadline', () => {
  const eventsFor = (lines) => {
    const shop = shopWithShirts();
    const written = shop.events.length;
    const holds = [shop.hold('shirt')];
    while (holds.length < lines) {
      shop.now += 1_000;
      holds.push(shop.hold('shirt', inCartOf(holds[0])));
    }
    expect(new Set(holds.map((each) => shop.read(each).expiresAt)).size).toBe(1);
    return shop.events.length - written;
  };
  expect([20, 100].map(eventsFor)).toEqual([130, 290]);
});

test('a long cart is refreshed once a new line would have less than four fifths of its time', () => {
  const shop = shopWithShirts();
  const first = shop.hold('shirt');
  for (let line = 2; line <= 10; line++) shop.hold('shirt', inCartOf(first));
  const minutesLeft = [1, 1, 1].map((minutes) => {
    shop.now += minutes * MINUTE;
    expect(shop.hold('shirt', inCartOf(first)).expiresAt).toBe(shop.read(first).expiresAt);
    return (shop.read(first).expiresAt - shop.now) / MINUTE;
  });
  expect(minutesLeft).toEqual([14, 13, 15]);
});

test('a refused line refreshes nothing', () => {
  const shop = shopWithShirts(1);
  const first = shop.hold('shirt');
  shop.now += MINUTE;
  expect(shop.tryHold('shirt', inCartOf(first))).toBe('slot_taken');
  expect(shop.read(first).expiresAt).toBe(first.expiresAt);
});

test.each([
  ['refreshing', (shop, line) => shop.hold('shirt', inCartOf(line))],
  ['extending', (shop, line) => verdict(() => shop.act(extendBooking, line))],
])("a customer's %s stops two hours after the hold was placed", (_, prolong) => {
  const shop = shopWithShirts();
  const first = shop.hold('shirt');
  for (; shop.now < first.placedAt + 2 * HOUR; shop.now += 10 * MINUTE) prolong(shop, first);
  expect(shop.read(first).expiresAt).toBe(first.placedAt + 2 * HOUR);
});

test("a line's quantity can change within what is free, which reprices it and keeps its deadline", () => {
  const shop = new Shop().sell(
    'shirt',
    { ...STOCK, price: { amount: 1_500, currency: 'EUR' } },
    { capacity: 5 },
  );
  const line = shop.hold('shirt', { quantity: 3 });
  shop.now += MINUTE;
  expect(verdict(() => shop.act(changeQuantity, line, { quantity: 6 }))).toBe('slot_taken');
  for (const quantity of [5, 2]) {
    const { cost, expiresAt } = shop.act(changeQuantity, line, { quantity });
    expect([cost.total, expiresAt]).toEqual([quantity * 1_500, line.expiresAt]);
    expect(Object.values(shop.slots('shirt'))).toEqual([5 - quantity]);
  }
});

test('removing a line frees it once, however often it is asked', () => {
  const shop = shopWithShirts(6);
  const line = shop.hold('shirt', { quantity: 2 });
  shop.act(removeLine, line);
  shop.act(removeLine, line);
  expect(Object.values(shop.slots('shirt'))).toEqual([6]);
});

test('only a live hold can be changed as a line', () => {
  const shop = shopWithShirts();
  const [confirmed, lapsed] = [shop.act(confirmBooking, shop.hold('shirt')), shop.hold('shirt')];
  shop.now = lapsed.expiresAt;
  expect(verdict(() => shop.act(removeLine, confirmed))).toBe('invalid_transition');
  expect(verdict(() => shop.act(changeQuantity, lapsed, { quantity: 2 }))).toBe('hold_expired');
});

test('a cart has one customer and one currency, and free lines go with any', () => {
  const priced = (currency) => ({ ...STOCK, price: { amount: 100, currency } });
  const shop = shopWithShirts().sell('euro', priced('EUR')).sell('yen', priced('JPY'));
  const first = shop.hold('shirt');
  expect(shop.tryHold('shirt', inCartOf(first, { customerId: 'someone-else' }))).toBe('cart_mismatch');
  expect(['euro', 'yen', 'shirt'].map((id) => shop.tryHold(id, inCartOf(first)))).toEqual([
    'ok',
    'cart_mismatch',
    'ok',
  ]);
});

test('a cart has at most 100 lines', () => {
  const shop = shopWithShirts();
  const first = shop.hold('shirt');
  for (let line = 2; line <= 100; line++) shop.hold('shirt', inCartOf(first));
  expect(shop.tryHold('shirt', inCartOf(first))).toBe('cart_full');
});

describe('with one live checkout for each customer', () => {
  function annsCheckout() {
    const shop = shopWithShirts().sell('room', {}, { capacity: 9 });
    shop.decide((context) => changeSettings(context, Settings.parse({ oneCheckoutPerCustomer: true })));
    return { shop, first: shop.hold('room', { ...TEN, customerId: 'ann' }) };
  }

  test('asking again for the same offering and time returns the same hold, and writes nothing', () => {
    const { shop, first } = annsCheckout();
    const written = shop.events.length;
    expect(shop.hold('room', { ...TEN, customerId: 'ann' })).toEqual(first);
    expect(shop.events).toHaveLength(written);
  });

  test.each([{ quantity: 4 }, { fillTarget: 4 }, { note: 'encrypted' }])(
    'asking for that time with %j is never answered with the first hold',
    (fields) => {
      const { shop } = annsCheckout();
      expect(shop.tryHold('room', { ...TEN, customerId: 'ann', ...fields })).toBe('checkout_in_progress');
    },
  );

  test('anything else must go in the same cart', () => {
    const { shop, first } = annsCheckout();
    expect(shop.tryHold('shirt', { customerId: 'ann' })).toBe('checkout_in_progress');
    expect(shop.tryHold('shirt', inCartOf(first))).toBe('ok');
  });

  test('a new checkout may begin once the last has lapsed, and then shuts the old cart', () => {
    const { shop, first } = annsCheckout();
    shop.now = first.expiresAt;
    expect(shop.tryHold('shirt', { customerId: 'ann' })).toBe('ok');
    expect(shop.tryHold('room', inCartOf(first, TEN))).toBe('checkout_in_progress');
  });
});
