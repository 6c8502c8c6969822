import { at, between, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, grid, Shop, verdict } from '../../../test/support/shop.js';
import { joinWaitlist } from '../queueing/join.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking, confirmBooking } from '../selling/actions.js';
import { changeQuantity } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';

const TEN = { startsAt: at('10:00') };
const startingAt = (time) => ({ startsAt: Date.parse(at(time)) });

/** An offering `play` over a group of resources `r1`, `r2`, … with these capacities. */
function club(capacities, draw = {}, offering = {}) {
  const shop = new Shop();
  const anyOf = capacities.map((capacity, index) => {
    shop.resource(`r${index + 1}`, { name: `Court ${index + 1}`, capacity });
    return `r${index + 1}`;
  });
  return shop.offering('play', { draws: [{ anyOf, ...draw }], timing: grid(60), ...offering });
}

const available = (shop, time = '10:00') => shop.slots('play')[at(time)];
const taken = ({ claims }) => Object.fromEntries(claims.map(({ id, units }) => [id, units]));

test('six free courts are six available, and a quantity of two takes two of them', () => {
  const shop = club([1, 1, 1, 1, 1, 1]);
  expect(available(shop)).toBe(6);
  const booking = shop.hold('play', { ...TEN, quantity: 2 });
  expect([taken(booking), available(shop)]).toEqual([{ r1: 1, r2: 1 }, 4]);
  expect(shop.tryHold('play', { ...TEN, quantity: 5 })).toBe('slot_taken');
  shop.act(cancelBooking, booking);
  expect(available(shop)).toBe(6);
});

test('a resource holds one when it has room for the units of one', () => {
  const shop = club([4, 5], { units: 4 });
  expect(taken(shop.hold('play', { ...TEN, quantity: 2 }))).toEqual({ r1: 4, r2: 4 });
});

test('a party stays together where a resource holds several', () => {
  const shop = club([2, 4]);
  expect([available(shop), shop.tryHold('play', { ...TEN, quantity: 5 })]).toEqual([4, 'slot_taken']);
  expect(taken(shop.hold('play', { ...TEN, quantity: 3 }))).toEqual({ r2: 3 });
});

test('a draw that allows splitting splits a party only when no one resource has room', () => {
  const shop = club([2, 4, 3], { split: true });
  expect(available(shop)).toBe(9);
  expect(taken(shop.hold('play', { ...TEN, quantity: 3 }))).toEqual({ r2: 3 });
  const party = shop.hold('play', { ...TEN, quantity: 5 });
  expect([taken(party), available(shop)]).toEqual([{ r1: 2, r2: 1, r3: 2 }, 1]);
  expect(taken(shop.act(changeQuantity, party, { quantity: 4 }))).toEqual({ r1: 2, r2: 1, r3: 1 });
});

test('a booking over two groups grows and shrinks in each, and keeps the resources that it has', () => {
  const shop = club([1, 1, 1, 1])
    .resource('a')
    .resource('b')
    .resource('c')
    .resource('balls', { capacity: 99 });
  const draws = [
    { anyOf: ['r1', 'r2', 'r3', 'r4'] },
    { resourceId: 'balls', units: 3 },
    { anyOf: ['a', 'b', 'c'] },
  ];
  shop.offering('lesson', { draws, timing: grid(60) });
  const first = shop.hold('play', TEN);
  const lesson = shop.hold('lesson', { ...TEN, quantity: 2 });
  shop.act(cancelBooking, first);
  const resized = (quantity) => taken(shop.act(changeQuantity, lesson, { quantity }));
  expect(resized(3)).toEqual({ r2: 1, r3: 1, r1: 1, balls: 9, a: 1, b: 1, c: 1 });
  expect(resized(2)).toEqual({ r2: 1, r3: 1, balls: 6, a: 1, b: 1 });
  expect([resized(1), available(shop)]).toEqual([{ r2: 1, balls: 3, a: 1 }, 3]);
});

test('a move takes as many courts at the new time, or changes nothing', () => {
  const shop = club([1, 1, 1]);
  const booking = shop.hold('play', { ...TEN, quantity: 2 });
  shop.hold('play', { startsAt: at('11:00') });
  shop.hold('play', { startsAt: at('12:00'), quantity: 2 });
  expect(verdict(() => shop.act(moveBooking, booking, startingAt('12:00')))).toBe('slot_taken');
  expect(taken(shop.act(moveBooking, booking, startingAt('11:00')))).toEqual({ r2: 1, r3: 1 });
  expect([available(shop), available(shop, '11:00')]).toEqual([3, 0]);
});

test('a move to the same time leaves a closed court for a free one, or is refused', () => {
  const shop = club([1, 1, 1]);
  const booking = shop.act(confirmBooking, shop.hold('play', { ...TEN, quantity: 2 }));
  const close = (id) => shop.resource(id, { closures: [between('09:00', '12:00')] });
  const move = () => shop.act(moveBooking, booking, startingAt('10:00'), ADMIN);
  close('r1');
  expect(taken(move())).toEqual({ r2: 1, r3: 1 });
  close('r2');
  expect(verdict(move)).toBe('slot_taken');
});

test('a refusal names what is short, and says when enough holds will have lapsed', () => {
  const shop = club([1, 1, 1]);
  shop.act(confirmBooking, shop.hold('play', TEN));
  shop.hold('play', TEN);
  const refusal = (quantity) => orRefusal(() => shop.hold('play', { ...TEN, quantity }));
  expect(refusal(2).message).toBe(
    'Not enough of "Court 2" and the rest of its group is free. Choose another time, or fewer.',
  );
  expect(refusal(2).details).toEqual({
    offeringId: 'play',
    offeringName: 'play',
    resourceId: 'r2',
    resourceName: 'Court 2',
    requested: 2,
    ...between('10:00', '11:00'),
    timeZone: 'UTC',
    retryAt: at('00:15'),
  });
  expect(refusal(3).details.retryAt).toBeUndefined();
  shop.now += 15 * MINUTE;
  expect(taken(shop.hold('play', { ...TEN, quantity: 2 }))).toEqual({ r2: 1, r3: 1 });
});

test('a customer can wait for two courts, which are then kept from newcomers', () => {
  const shop = club([1, 1], {}, { waitlist: { depth: 1 } });
  const booking = shop.hold('play', { ...TEN, quantity: 2 });
  const entry = { offeringId: 'play', customerId: 'ann', quantity: 2, ...startingAt('10:00') };
  shop.decide((context) => joinWaitlist(context, ADMIN, entry, shop.newId));
  shop.act(cancelBooking, booking);
  expect([available(shop), shop.tryHold('play', TEN)]).toEqual([0, 'slot_taken']);
});
