import { between, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { CUSTOMER } from '../access/principal.js';
import { completeBooking, confirmBooking, startBooking, submitBooking } from '../selling/actions.js';
import { changeListing } from './manage-resource.js';

const TEN = between('10:00', '11:00');
const change = (shop, status) =>
  verdict(() => shop.decide((context) => changeListing(context, ADMIN, 'berth', status)));

describe.each(['unlisted', 'paused', 'deleted'])('a resource cannot be %s', (status) => {
  test('until its confirmed bookings are over', () => {
    const shop = new Shop().sell('berth');
    shop.act(confirmBooking, shop.hold('berth', TEN));
    shop.now += 11 * HOUR - 1;
    expect(change(shop, status)).toBe('resource_committed');
    shop.now += 1;
    expect(change(shop, status)).toBe('ok');
  });

  test('while a booking is in service', () => {
    const shop = new Shop().sell('berth');
    const booking = shop.act(confirmBooking, shop.hold('berth', TEN));
    shop.act(startBooking, booking, {}, ADMIN);
    expect(change(shop, status)).toBe('resource_committed');
    shop.act(completeBooking, booking, {}, ADMIN);
    expect(change(shop, status)).toBe('ok');
  });
});

test.each([
  ['survives when its resource is', 'unlisted', { status: 'pending_approval' }],
  [
    'is cancelled when its resource is',
    'paused',
    { cancellation: { by: 'system', cause: 'resource_withdrawn' } },
  ],
  [
    'is cancelled when its resource is',
    'deleted',
    { cancellation: { by: 'system', cause: 'resource_withdrawn' } },
  ],
])('a request for approval %s %s', (_, status, expected) => {
  const shop = new Shop().sell('berth', { approval: {} });
  const request = shop.act(submitBooking, shop.hold('berth', TEN));
  expect(change(shop, status)).toBe('ok');
  expect(shop.read(request)).toMatchObject(expected);
});

test("pausing cancels a bundle's hold whole, and frees its other resources", () => {
  const shop = new Shop().resource('berth').sell('crane');
  shop.offering('lift', { draws: [{ resourceId: 'berth' }, { resourceId: 'crane' }] }).hold('lift', TEN);
  change(shop, 'paused');
  expect(shop.tryHold('crane', TEN)).toBe('ok');
});

test.each([
  ['only staff book an unlisted resource', 'unlisted', 'ok'],
  ['nobody books a paused resource', 'paused', 'not_offered'],
])('%s, until it is activated', (_, status, forStaff) => {
  const shop = new Shop().sell('berth', {}, { capacity: 2 });
  change(shop, status);
  shop.resource('berth', { capacity: 3 });
  expect([CUSTOMER, ADMIN].map((caller) => shop.tryHold('berth', TEN, caller))).toEqual([
    'not_offered',
    forStaff,
  ]);
  change(shop, 'active');
  expect(shop.tryHold('berth', TEN)).toBe('ok');
});

test('a deleted resource cannot be activated or drawn on, but can be defined anew', () => {
  const shop = new Shop().sell('berth');
  change(shop, 'deleted');
  expect(change(shop, 'active')).toBe('not_found');
  expect(() => shop.offering('new', { draws: [{ resourceId: 'berth' }] })).toThrow(
    'There is no resource "berth"',
  );
  expect(shop.sell('berth').tryHold('berth', TEN)).toBe('ok');
});
