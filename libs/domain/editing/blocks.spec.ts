import { at, between, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, grid, Shop, verdict } from '../../../test/support/shop.js';
import { confirmBooking } from '../selling/actions.js';
import { removeBlock, setBlock } from './blocks.js';
import { changeListing } from './manage-resource.js';

const TEN = between('10:00', '11:00');

function block(shop, from, to, { id = 'repair', quantity } = {}) {
  const request = { startsAt: Date.parse(at(from)), endsAt: Date.parse(at(to)), quantity };
  return verdict(() => shop.decide((context) => setBlock(context, ADMIN, 'court', id, request)));
}

test('a block takes what it names from holds and searches, until it is removed', () => {
  const shop = new Shop().sell('court', { timing: grid(60) }, { capacity: 3 });
  expect(block(shop, '10:00', '11:00', { quantity: 2 })).toBe('ok');
  expect(Object.values(shop.slots('court', at('09:00'), at('12:00')))).toEqual([3, 1, 3]);
  expect(shop.tryHold('court', { ...TEN, quantity: 2 })).toBe('slot_taken');
  shop.decide((context) => removeBlock(context, ADMIN, 'court', 'repair'));
  expect(shop.tryHold('court', { ...TEN, quantity: 3 })).toBe('ok');
});

test('a live hold is in its way, and a lapsed one is expired', () => {
  const shop = new Shop().sell('court');
  const hold = shop.hold('court', TEN);
  expect(block(shop, '10:30', '12:00')).toBe('slot_taken');
  shop.now += HOUR;
  expect(block(shop, '10:30', '12:00')).toBe('ok');
  expect(shop.read(hold).status).toBe('expired');
});

test('it takes nothing before now', () => {
  const shop = new Shop().sell('court');
  shop.act(confirmBooking, shop.hold('court', TEN));
  shop.now += 11 * HOUR;
  expect(block(shop, '08:00', '11:00')).toBe('invalid_request');
  expect(block(shop, '08:00', '18:00')).toBe('ok');
});

test('it moves over its own time, stays where it is if it cannot, and asking again writes nothing', () => {
  const shop = new Shop().sell('court');
  shop.act(confirmBooking, shop.hold('court', TEN));
  block(shop, '12:00', '15:00');
  expect(block(shop, '11:00', '14:00')).toBe('ok');
  expect(block(shop, '10:00', '13:00')).toBe('slot_taken');
  const written = shop.events.length;
  shop.now += 12 * HOUR;
  expect([block(shop, '11:00', '14:00'), shop.events.length]).toEqual(['ok', written]);
  expect(shop.tryHold('court', between('13:00', '14:00'))).toBe('slot_taken');
  expect(shop.tryHold('court', between('14:00', '15:00'))).toBe('ok');
});

test('a block of the whole resource follows its capacity, and one of a part holds the capacity up', () => {
  const shop = new Shop().sell('court', {}, { capacity: 3 });
  block(shop, '10:00', '11:00');
  for (const capacity of [0, 2, 5]) shop.resource('court', { capacity });
  expect(shop.tryHold('court', TEN)).toBe('slot_taken');
  block(shop, '12:00', '13:00', { id: 'lesson', quantity: 4 });
  expect(verdict(() => shop.resource('court', { capacity: 3 }))).toBe('capacity_in_use');
});

test("it does not keep a resource from being deleted, or pass to a new one with that one's id", () => {
  const shop = new Shop().sell('court');
  block(shop, '10:00', '11:00');
  shop.decide((context) => changeListing(context, ADMIN, 'court', 'deleted'));
  expect(shop.sell('court').tryHold('court', TEN)).toBe('ok');
});
