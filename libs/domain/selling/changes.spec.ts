import { at, between, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, daily, Shop, verdict } from '../../../test/support/shop.js';
import { confirmBooking } from './actions.js';
import { editAddOns } from './add-ons.js';
import { moveBooking } from './move.js';

const to = (time) => ({ startsAt: Date.parse(at(time)) });

test('16:00 to 17:00 moves to 16:30 to 17:30 on an otherwise empty court', () => {
  const shop = new Shop().sell('court');
  shop.act(moveBooking, shop.hold('court', between('16:00', '17:00')), to('16:30'));
  expect(shop.tryHold('court', between('17:29', '18:00'))).toBe('slot_taken');
  expect(shop.tryHold('court', between('16:00', '16:30'))).toBe('ok');
});

test('a move must be to a time that is on offer', () => {
  const shop = new Shop().sell('court', {}, { openingHours: daily('09:00', '17:00') });
  const booking = shop.hold('court', between('10:00', '11:00'));
  expect(verdict(() => shop.act(moveBooking, booking, to('16:30'), ADMIN))).toBe('not_offered');
});

test('a stay that moves keeps its number of nights, and is repriced when that changes', () => {
  const price = { amount: 100, currency: 'EUR', per: 'night' };
  const shop = new Shop().sell('berth', { timing: { type: 'nights' }, price });
  const stay = shop.hold('berth', { checkIn: '2080-07-01', checkOut: '2080-07-03' });
  const day = (date) => Date.parse(date) / (24 * HOUR);
  expect(shop.act(moveBooking, stay, { checkIn: day('2080-07-02') }).cost.total).toBe(200);
  expect(shop.act(moveBooking, stay, { checkOut: day('2080-07-07') }).cost.total).toBe(500);
});

test('chosen add-ons keep the price at which they were chosen', () => {
  const withPrintsAt = (amount) => ({
    price: { amount: 1_000, currency: 'EUR' },
    addOns: [{ id: 'print', name: 'Print', amount, maxQuantity: 5, editableAfterStart: true }],
  });
  const prints = (quantity) => ({ addOns: [{ id: 'print', quantity }] });
  const shop = new Shop().sell('studio', withPrintsAt(100));
  const booking = shop.hold('studio', { ...between('10:00', '11:00'), ...prints(1) });
  shop.act(confirmBooking, booking, { payLater: true }, ADMIN);
  shop.offering('studio', withPrintsAt(900));
  shop.now += 10 * HOUR;
  expect(shop.act(editAddOns, booking, prints(3), ADMIN).cost.total).toBe(1_300);
});
