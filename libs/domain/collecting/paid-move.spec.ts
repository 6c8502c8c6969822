import { HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { changeListing } from '../editing/manage-resource.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking } from '../selling/actions.js';
import { moveBooking } from '../selling/move.js';
import { PAYMENT_WINDOW_MS } from './checkout.js';
import { payForMove } from './paid-move.js';

let till, booking;
beforeEach(() => {
  till = new Till();
  booking = till.paid({ price: { ...eur(1_000), per: 'hour' } });
});

const hours = (from, to) => ({ startsAt: till.startsAt + from * HOUR, endsAt: till.startsAt + to * HOUR });
const ask = (time, more?) =>
  till.open(till.ask(payForMove, booking, { ...time, ...more, check() {} }, CUSTOMER).payment);
const take = (time) => till.hold(booking.offeringId, { customerId: 'bob', ...time });
const isFree = (time) => !orRefusal(() => take(time)).code;

test('both times are kept until the money lands, and then only the new one', () => {
  const payment = ask(hours(1, 4));

  expect([payment.amount, till.booking(booking).time]).toEqual([1_000, hours(0, 2)]);
  expect([isFree(hours(0, 1)), isFree(hours(3, 4))]).toEqual([false, false]);
  expect(ask(hours(1, 4)).id).toBe(payment.id);
  till.report(payment, 'succeeded');
  expect(till.booking(booking)).toMatchObject({ time: hours(1, 4), account: { credited: 3_000 } });
  expect([isFree(hours(0, 1)), isFree(hours(3, 4))]).toEqual([true, false]);
});

test('a move that costs no more is made at once, and another amount than was shown is refused', () => {
  expect(() => ask(hours(4, 7), { expectedAmount: 500 })).toThrow('now costs');
  expect([ask(hours(4, 6)), till.booking(booking).time]).toEqual([undefined, hours(4, 6)]);
});

test.each([
  ['its deadline passes', 'too_late', () => (till.now += PAYMENT_WINDOW_MS)],
  ['it is swept', 'too_late', () => till.sweep(booking, till.now + PAYMENT_WINDOW_MS)],
  ['someone takes its lapsed time', 'too_late', () => ((till.now += PAYMENT_WINDOW_MS), take(hours(4, 5)))],
  ['staff move the booking there', 'booking_changed', () => till.ask(moveBooking, booking, hours(4, 6))],
])('money that comes after %s goes back, and changes nothing', (_, unapplied, happen) => {
  const payment = ask(hours(4, 7));
  happen();
  const { status, time, cost } = till.booking(booking);
  till.report(payment, 'succeeded');

  expect(till.booking(booking)).toMatchObject({ status, time, cost, heldMove: undefined });
  expect([status, till.payment(payment).unapplied]).toEqual(['confirmed', unapplied]);
  expect([till.refunds(booking), isFree(hours(6, 7))]).toEqual([[[1_000, 'requested']], true]);
});

test('cancelling frees both times, and withdraws the payment', () => {
  const payment = ask(hours(4, 7));
  till.ask(cancelBooking, booking, {}, CUSTOMER);

  expect([till.step(payment), isFree(hours(0, 7))]).toEqual(['withdraw', true]);
});

test('asking again and again keeps time from others for two hours at most', () => {
  const start = till.now;
  for (let payment; !(payment = orRefusal(() => ask(hours(4, 7)))).code; till.report(payment, 'canceled'))
    till.now = till.booking(booking).heldMove.expiresAt;

  expect([till.now - start, isFree(hours(4, 7))]).toEqual([2 * HOUR, true]);
});

test('a resource is not withdrawn under a held move, and its withdrawal never cancels the booking', () => {
  const offeringId = till.sell({ price: eur(5_000) });
  const pause = () => till.decide((context) => changeListing(context, ADMIN, offeringId, 'paused'));
  ask({ offeringId });

  expect(orRefusal(pause).code).toBe('resource_committed');
  till.now += PAYMENT_WINDOW_MS;
  pause();
  expect(till.booking(booking)).toMatchObject({ status: 'confirmed', heldMove: undefined });
});
