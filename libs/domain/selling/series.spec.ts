import { faultIn, renumbered } from '../../../test/audit/journal.js';
import { DAY, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { Cart } from '../cart/cart.js';
import { takeCash } from '../collecting/receive.js';
import { accountOf } from '../payment/account.js';
import { definePromoCode, PromoDefinition } from '../promo/promo-code.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking } from './actions.js';
import { takeCashForSeries } from '../collecting/series-cash.js';
import { cancelSeries, confirmSeries, moveSeries } from './series-changes.js';
import { placeSeries, seriesFor } from './series.js';

const WEEK = 7 * DAY;
let till, court;
beforeEach(() => {
  till = new Till();
  court = till.sell({ price: eur(1_000) });
});
const logOf = (events) =>
  renumbered(events.map((event, position) => ({ ...event, position, actor: 'test' })));
afterEach(() => expect(faultIn(logOf(till.events))).toBe('none'));

const from = (startsAt, hours = 2) => ({ startsAt, endsAt: startsAt + hours * HOUR });
function weekly(count, fields = {}) {
  const request = {
    offeringId: court,
    customerId: 'ann',
    ...from(till.startsAt),
    repeat: `FREQ=WEEKLY;COUNT=${count}`,
  };
  return till.decide((context) => placeSeries(context, CUSTOMER, { ...request, ...fields }, till.newId));
}
function paid(count, fields = {}) {
  const series = weekly(count, fields);
  till.report(till.checkOut(series), 'succeeded');
  return series;
}
const datesOf = ({ id }) => till.decide((context) => seriesFor(context, ADMIN, id)).bookings;
const statuses = (series) => datesOf(series).map(({ status }) => status);
const days = (series) => datesOf(series).map(({ time }) => (time.startsAt - till.startsAt) / DAY);
const take = (startsAt) => till.hold(court, { customerId: 'bob', ...from(startsAt) });
function eventsOf(act) {
  const written = till.events.length;
  act();
  return till.events.length - written;
}

test('if the third date is taken, nothing is held, and the refusal names it', () => {
  take(till.startsAt + 2 * WEEK);
  let refusal;
  expect(eventsOf(() => (refusal = orRefusal(() => weekly(4))))).toBe(0);
  expect(refusal.code).toBe('slot_taken');
  expect(refusal.details.unavailable.map(({ startsAt }) => startsAt)).toEqual(['2030-01-25T00:00:00.000Z']);
});

test('taken dates can be skipped, even the first, but not all of them', () => {
  [0, 2].forEach((week) => take(till.startsAt + week * WEEK));
  const series = weekly(4, { skipTaken: true });
  expect(days(series)).toEqual([7, 21]);
  expect(series.skipped.map(({ startsAt, code }) => [startsAt.slice(0, 10), code])).toEqual([
    ['2030-01-11', 'slot_taken'],
    ['2030-01-25', 'slot_taken'],
  ]);
  expect(orRefusal(() => weekly(4, { skipTaken: true })).code).toBe('slot_taken');
});

test("a customer's limit is no reason to skip a date", () => {
  const offeringId = till.sell({ perCustomerLimit: 2 });
  expect(orRefusal(() => weekly(3, { offeringId, skipTaken: true })).code).toBe('customer_limit_reached');
});

test.each([
  [{ repeat: 'FREQ=DAILY;COUNT=201' }, {}, 'at most 200 dates'],
  [{ repeat: 'FREQ=DAILY;UNTIL=20310101' }, {}, 'at most 200 dates'],
  [{ repeat: 'FREQ=HOURLY;COUNT=2' }, {}, 'must end before the next'],
  [{}, { approval: {} }, 'needs approval'],
  [{ startsAt: undefined, endsAt: undefined }, { timing: { type: 'stock' } }, 'cannot repeat'],
])('%j of %j is refused with its cause', (fields, offering, cause) => {
  expect(orRefusal(() => weekly(2, { offeringId: till.sell(offering), ...fields })).message).toContain(cause);
});

test('stays repeat and move by their dates', () => {
  const offeringId = till.sell({ timing: { type: 'nights' }, price: { ...eur(100), per: 'night' } });
  const checkIn = till.startsAt / DAY;
  const series = weekly(3, {
    offeringId,
    startsAt: undefined,
    endsAt: undefined,
    checkIn,
    checkOut: checkIn + 2,
  });
  till.ask(moveSeries, series, { checkIn: checkIn + 7 });
  expect(days(series).map(Math.floor)).toEqual([7, 14, 21]);
  expect(datesOf(series).map(({ time }) => time.nights)).toEqual([2, 2, 2]);
});

test('a cart can have two series and other lines, and each series is changed alone', () => {
  const racket = till.hold(till.sell());
  const cartId = racket.id.split('-')[0];
  const [first, second] = [0, DAY].map((later) => weekly(2, { cartId, ...from(till.startsAt + later) }));
  till.ask(cancelSeries, second);
  expect([till.booking(racket).status, ...statuses(first), ...statuses(second)].join()).toBe(
    'held,held,held,cancelled,cancelled',
  );
});

test('cancelling one date leaves the others, and refunds that date', () => {
  const series = paid(3);
  till.ask(cancelBooking, series.bookings[1], {}, CUSTOMER);
  expect(statuses(series)).toEqual(['confirmed', 'cancelled', 'confirmed']);
  expect(till.refunds(series)).toEqual([[1_000, 'requested']]);
});

test('cancelling from a date on gives one refund, by the policy for each date, however often it is asked', () => {
  const cancellation = [
    { hoursBefore: 24 * 20, refundPercent: 100 },
    { hoursBefore: 0, refundPercent: 50 },
  ];
  const series = paid(4, { offeringId: till.sell({ cancellation }) });
  const cancel = () => till.ask(cancelSeries, series, { fromBookingId: series.bookings[1].id }, CUSTOMER);
  cancel();
  expect(eventsOf(cancel)).toBe(0);
  expect(statuses(series)).toEqual(['confirmed', 'cancelled', 'cancelled', 'cancelled']);
  expect(till.refunds(series)).toEqual([[25_000, 'requested']]);
  expect(datesOf(series).map(({ account }) => account.refunding)).toEqual([0, 5_000, 10_000, 10_000]);
});

test('with no date named, those that have begun are left alone', () => {
  const series = paid(3);
  till.now = till.startsAt + HOUR;
  till.ask(cancelSeries, series, {}, CUSTOMER);
  expect(statuses(series)).toEqual(['confirmed', 'cancelled', 'cancelled']);
});

test('a series can move a week later or earlier, over its own dates', () => {
  const series = paid(3);
  till.ask(moveSeries, series, { startsAt: till.startsAt + WEEK });
  expect(days(series)).toEqual([7, 14, 21]);
  expect(eventsOf(() => till.ask(moveSeries, series, { startsAt: till.startsAt + WEEK }))).toBe(0);
  till.ask(moveSeries, series, { startsAt: till.startsAt });
  expect(days(series)).toEqual([0, 7, 14]);
});

test('if one date cannot move, none does, and the refusal names it', () => {
  const series = paid(3);
  take(till.startsAt + WEEK + DAY);
  const { code, details } = orRefusal(() => till.ask(moveSeries, series, { startsAt: till.startsAt + DAY }));
  expect([code, details.bookingId]).toEqual(['slot_taken', series.bookings[1].id]);
  expect(days(series)).toEqual([0, 7, 14]);
});

test('shortening every date gives one refund', () => {
  const series = paid(3, { offeringId: till.sell({ price: { ...eur(1_000), per: 'hour' } }) });
  till.ask(moveSeries, series, from(till.startsAt, 1), CUSTOMER);
  expect(till.refunds(series)).toEqual([[3_000, 'requested']]);
});

test('staff can let it be paid date by date, and take what is left as one payment', () => {
  const series = weekly(3);
  expect(till.refusal(confirmSeries, series, {}, CUSTOMER)).toBe('payment_required');
  till.ask(confirmSeries, series, { payLater: true });
  till.ask(takeCash, series.bookings[0]);
  expect(till.refusal(takeCashForSeries, series, { amount: 3_000 })).toBe('amount_changed');
  till.ask(takeCashForSeries, series, { amount: 2_000 });
  expect(till.payments(series).map(({ amount }) => amount)).toEqual([1_000, 2_000]);
  expect(till.refusal(takeCashForSeries, series)).toBe('nothing_due');
});

test('a series that has lapsed can be neither confirmed nor paid for', () => {
  const series = weekly(2);
  till.now += HOUR;
  const refusals = () => [
    till.refusal(confirmSeries, series, { payLater: true }),
    till.refusal(takeCashForSeries, series),
  ];
  expect(refusals()).toEqual(['hold_expired', 'hold_expired']);
  series.bookings.forEach((date) => till.sweep(date));
  expect(refusals()).toEqual(['hold_expired', 'hold_expired']);
});

test.each([20, 200])('%i dates cost a fixed number of events each, to hold, pay for and cancel', (count) => {
  let series;
  expect(eventsOf(() => (series = weekly(count)))).toBe(2 * count);
  expect(eventsOf(() => till.report(till.checkOut(series), 'succeeded'))).toBe(4 * count + 3);
  expect(eventsOf(() => till.ask(cancelSeries, series))).toBe(2 * count + 1);
});

test('a code is shared over the dates once, when they are held and when some are cancelled', () => {
  till.decide((it) => definePromoCode(it, 'SAVE', PromoDefinition.parse({ amountOff: eur(4_000) })));
  const series = weekly(40, { promoCode: 'save' });
  expect(till.events.length).toBeLessThan(5 * 40);
  expect(eventsOf(() => till.ask(cancelSeries, series, { fromBookingId: series.bookings[20].id }))).toBe(
    3 * 20,
  );
  expect(
    datesOf(series)
      .slice(0, 20)
      .map(({ cost }) => cost.total),
  ).toEqual(Array(20).fill(800));
});

test("after a refund of some dates, every date's account is what its payments give", () => {
  const series = paid(5);
  till.ask(cancelBooking, series.bookings[0]);
  till.ask(cancelSeries, series, { fromBookingId: series.bookings[3].id });
  const { bookings, payments } = till.decide((context) => context.read(Cart, series.id));
  expect(bookings.map(({ account }) => account)).toEqual(bookings.map(({ id }) => accountOf(id, payments)));
});

test('the verifier notices a date that was slipped into a series', () => {
  const { id: seriesId } = weekly(2);
  till.hold(court, { cartId: seriesId, ...from(till.startsAt + 5 * WEEK) });
  const forged = till.events.map((event) =>
    event.type === 'BookingHeld' ? { ...event, data: { ...event.data, seriesId } } : event,
  );
  expect(faultIn(logOf(forged))).toMatch(/was not made with the rest of series/);
});
