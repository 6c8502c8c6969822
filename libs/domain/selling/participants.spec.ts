import { at, between, MINUTE } from '../../../test/support/catalogue.js';
import { Shop, verdict } from '../../../test/support/shop.js';
import { cancelBooking } from './actions.js';
import { joinBooking, leaveBooking, setFillTarget } from './participants.js';

function openMatch(fillTarget, offering = {}) {
  const shop = new Shop().sell('court', offering, { capacity: 2 });
  const match = shop.hold('court', { ...between('10:00', '11:00'), fillTarget });
  return {
    shop,
    match,
    open: (fillTarget) => shop.act(setFillTarget, match, { fillTarget }),
    join: (customerId, share?) => shop.act(joinBooking, match, { customerId, share }),
    leave: (customerId) => shop.act(leaveBooking, match, { customerId }),
  };
}

test('four players hold one court once, and the last to join confirms a hold with nothing due', () => {
  const { shop, join } = openMatch(4);
  expect(['a', 'b', 'c', 'd'].map((id) => join(id).status)).toEqual(['held', 'held', 'held', 'confirmed']);
  expect(shop.slots('court')[at('10:00')]).toBe(1);
});

test.each([
  ['money is due', { price: { amount: 100, currency: 'EUR' } }],
  ['the owner must approve', { approval: {} }],
])('the last join confirms nothing while %s', (_, offering) => {
  expect(openMatch(1, offering).join('a').status).toBe('held');
});

test('nobody joins twice, and nobody joins a full booking', () => {
  const { join } = openMatch(2);
  expect(['a', 'a', 'b', 'c'].map((id) => verdict(() => join(id)))).toEqual([
    'ok',
    'already_joined',
    'ok',
    'booking_full',
  ]);
});

test('the fill target can be set or cleared, but never goes below the head count', () => {
  const { open, join } = openMatch(undefined);
  for (const id of ['a', 'b']) join(id);
  expect(verdict(() => open(1))).toBe('below_head_count');
  expect(open(2)).toMatchObject({ fillTarget: 2, status: 'held' });
  expect(open(null).fillTarget).toBeUndefined();
  expect(join('c').status).toBe('held');
});

test('leaving stamps a time, frees a place and undoes no confirmation', () => {
  const { shop, join, leave } = openMatch(1);
  const joinedAt = shop.now;
  join('a', 600);
  const leftAt = (shop.now += MINUTE);
  expect(leave('a').status).toBe('confirmed');
  shop.now += MINUTE;
  leave('a');
  expect(join('a').participants).toEqual([
    { customerId: 'a', share: 600, joinedAt, leftAt },
    { customerId: 'a', joinedAt: shop.now },
  ]);
  expect(verdict(() => leave('stranger'))).toBe('not_found');
});

test('participants and their shares outlast a cancellation', () => {
  const { shop, match, join } = openMatch(4);
  join('a', 600);
  expect(shop.act(cancelBooking, match).participants).toMatchObject([{ customerId: 'a', share: 600 }]);
  expect(verdict(() => join('b'))).toBe('invalid_transition');
});

test('a lapsed hold cannot be joined or opened', () => {
  const { shop, match, open, join } = openMatch(1);
  shop.now = match.expiresAt;
  expect([verdict(() => join('a')), verdict(() => open(2))]).toEqual(['hold_expired', 'hold_expired']);
});
