import { HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, Till } from '../../../test/support/till.js';
import { cartIdOf } from '../ids.js';
import { cancelBooking } from '../selling/actions.js';
import { moveBooking } from '../selling/move.js';
import { transferBooking } from '../selling/transfer.js';
import { remindCart, stillToRemindOf } from './reminders.js';

const reminders = [{ hoursBefore: 48 }, { hoursBefore: 2 }];
let till;
beforeEach(() => void (till = new Till()));

const before = (hours) => till.startsAt - hours * HOUR;
const shift = (hours) => ({ startsAt: before(-hours), endsAt: before(-hours - 2) });

/** Looks at each of these times before the first start, and answers with those at which it reminded. */
const remindedAt = ({ id }, hours) =>
  hours.filter((each) => {
    const count = till.events.length;
    till.now = before(each);
    till.decide((context) => remindCart(context, cartIdOf(id)));
    return till.events.length > count;
  });

test('a reminder goes at each time that the offering sets, once', () => {
  expect(remindedAt(till.paid({ reminders }), [49, 48, 48, 3, 2, 1])).toEqual([48, 2]);
});

test('one whose time had passed when it was booked is not sent', () => {
  till.now = before(47);
  expect(remindedAt(till.paid({ reminders }), [47, 3, 2])).toEqual([2]);
});

test('after an outage one reminder stands for all that were missed, and none goes once the booking has begun', () => {
  const [soon, begun] = [till.paid({ reminders }), till.paid({ reminders })];
  expect(remindedAt(soon, [1, 0.5])).toEqual([1]);
  expect(remindedAt(begun, [0, -1])).toEqual([]);
});

test('a hold and a cancelled booking get none', () => {
  const held = till.hold(till.sell({ reminders, holdSeconds: 7 * 86_400 }), shift(-100));
  const cancelled = till.paid({ reminders });
  till.ask(cancelBooking, cancelled);
  expect([remindedAt(held, [147]), remindedAt(cancelled, [48, 2])]).toEqual([[], []]);
});

test('a move counts the times from the new start, and skips those that have passed', () => {
  const booking = till.paid({ reminders });
  expect(remindedAt(booking, [48])).toEqual([48]);
  till.ask(moveBooking, booking, shift(24));
  expect(remindedAt(booking, [25, 24, 20])).toEqual([24]);
  till.ask(moveBooking, booking, shift(-10));
  expect(remindedAt(booking, [19, 12, 2])).toEqual([12]);
});

test('a reminder that is held up is no longer true once its booking is moved or handed over', () => {
  const [moved, given, kept] = [1, 2, 3].map(() => till.paid({ reminders }));
  const message = { booking_ids: [moved.id, given.id, kept.id], customer_id: 'ann', created_at: before(48) };
  till.now = before(47);
  till.ask(moveBooking, moved, shift(24));
  till.decide((context) => transferBooking(context, ADMIN, given, { customerId: 'bob' }));
  expect(till.decide((context) => stillToRemindOf(context, message)).map(({ id }) => id)).toEqual([kept.id]);
});
