import { ADMIN, codeOf, Desk, hour, hours, SHOP } from '../../../test/holds/desk.js';
import { eur, Till } from '../../../test/support/till.js';
import { HOUR, MINUTE } from '../time.js';
import { moveBooking } from './move.js';
import { cancelBooking } from './actions.js';

it('moves a booking onto part of its own old time', () => {
  const desk = new Desk();
  desk.act('move', desk.book(16, 17), hours(16.5, 17.5));
  expect(desk.free(16, 18)).toEqual([
    [16, 16.5, 1],
    [16.5, 17.5, 0],
    [17.5, 18, 1],
  ]);
});

it('keeps the id, the status, the participants and the deadline', () => {
  const desk = new Desk();
  const before = desk.act('join', desk.hold(10, 11, { fillTarget: 4 }), { customerId: 'bob' });
  const { id, status, participants, expiresAt } = before;
  desk.now += MINUTE;
  expect(desk.act('move', before, hours(12, 13))).toMatchObject({ id, status, participants, expiresAt });

  desk.now = expiresAt;
  expect(desk.free(9, 14)).toEqual([[9, 14, 1]]);
});

it('keeps the duration when given a start alone', () => {
  const desk = new Desk();
  expect(desk.act('move', desk.book(10, 12), { startsAt: hour(14) }).time).toEqual(hours(14, 16));
});

it('records the original start on the first move only', () => {
  const desk = new Desk();
  const booking = desk.book(10, 11);
  expect(booking.originalStartsAt).toBeUndefined();
  desk.act('move', booking, hours(12, 13));
  expect(desk.act('move', booking, hours(14, 15)).originalStartsAt).toBe(hour(10));
});

it('takes its buffers along', () => {
  const desk = new Desk(1, { bufferBeforeMinutes: 30, bufferAfterMinutes: 60 });
  desk.act('move', desk.book(10, 11), hours(14, 15));
  expect(desk.free(9, 17)).toEqual([
    [9, 13.5, 1],
    [13.5, 16, 0],
    [16, 17, 1],
  ]);
});

it('changes nothing when the target is taken', () => {
  const desk = new Desk();
  const booking = desk.book(10, 11);
  desk.hold(11, 12);
  expect(codeOf(() => desk.act('move', booking, hours(10.5, 11.5)))).toBe('slot_taken');
  expect([desk.read(booking), desk.free(10, 12)]).toEqual([booking, [[10, 12, 0]]]);
});

it('writes nothing for a move to where the booking already is', () => {
  const desk = new Desk();
  const booking = desk.book(10, 11);
  expect(desk.recordedBy(() => desk.act('move', booking, hours(10, 11)))).toEqual([]);
});

it('refuses a move into the past', () => {
  const desk = new Desk();
  const booking = desk.book(10, 11);
  desk.now = hour(5);
  expect(codeOf(() => desk.act('move', booking, hours(4, 6)))).toBe('not_offered');
});

it('lets only staff move a booking that has begun', () => {
  const desk = new Desk();
  const booking = desk.book(10, 11);
  desk.now = hour(10);
  expect(codeOf(() => desk.act('move', booking, hours(12, 13), SHOP))).toBe('already_started');
  expect(codeOf(() => desk.act('move', booking, hours(12, 13)))).toBe('ok');
});

it('gives back of a shortened booking what cancelling that part would, and cancelling the rest is no cheaper', () => {
  const till = new Till();
  const price = { ...eur(5000), per: 'hour' };
  /** The total and what has come back after halving it, and what has come back after cancelling too. */
  function halved(terms, caller = SHOP) {
    const half = { startsAt: till.startsAt, endsAt: till.startsAt + HOUR };
    const booking = till.ask(moveBooking, till.paid({ price, ...terms }), half, caller);
    const cancelled = till.ask(cancelBooking, booking, {}, SHOP);
    return [booking.cost.total, booking.account.refunding, cancelled.account.refunding];
  }
  const tier = (refundPercent) => ({ cancellation: [{ hoursBefore: 0, refundPercent }] });
  const kept = (deposit) => ({ deposit: { ...deposit, refundable: false } });

  expect(halved({})).toEqual([5000, 5000, 10_000]);
  expect(halved(tier(50))).toEqual([7500, 2500, 5000]);
  expect(halved(tier(0))).toEqual([10_000, 0, 0]);
  expect(halved(kept({ percent: 30 }))).toEqual([6500, 0, 0]);
  expect(halved(kept({ amount: 3000 }))).toEqual([5000, 0, 0]);
  expect(halved(tier(0), ADMIN)).toEqual([5000, 5000, 5000]);
});
