import { at, between, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { eur } from '../../../test/support/till.js';
import { cartOf } from '../cart/cart.js';
import { takeCash, takeCashInFull } from '../collecting/receive.js';
import { doWhatIsDue } from '../deadlines/due.js';
import { cartIdOf } from '../ids.js';
import { cartNotices } from '../mail/notices.js';
import { Offering } from '../offering/offering.js';
import { cancelBooking, confirmBooking, startBooking, submitBooking } from '../selling/actions.js';
import { iso } from '../time.js';
import { requestBulkAction } from './request.js';
import { listBookings, takeStep } from './steps.js';

const ms = (time, date?) => Date.parse(at(time, date));
const closing = (kind, from, to) => ({ kind, resourceIds: ['court'], startsAt: ms(from), endsAt: ms(to) });
const later = (from, to, date?) => ({
  kind: 'reschedule',
  offeringId: 'show',
  startsAt: ms(from, date),
  newStartsAt: ms(to, date),
});

const request = (shop, intention) =>
  shop.decide((context) =>
    requestBulkAction(context, { actor: 'admin', caller: ADMIN }, intention, shop.newId),
  );

function finish(shop, { id }, bookings) {
  let action = shop.decide((context) => listBookings(context, id, bookings));
  while (!action.finishedAt) ({ action } = shop.decide((context) => takeStep(context, id)));
  return action;
}

const run = (shop, intention, ...bookings) => finish(shop, request(shop, intention), bookings);
const paid = (shop, ...hold) => shop.act(takeCash, shop.hold(...hold), {}, ADMIN);
const club = (offering = {}) => new Shop().sell('court', { price: eur(4_000), ...offering });

describe('closing a time', () => {
  test.each([
    ['is running', '11:35', 'in_service'],
    ['is running, and was never checked in', '11:35', 'confirmed'],
    ['is over by the time that staff get to it', '12:30', 'confirmed'],
  ])('gives back the lost quarter of a booking that %s', (_, now, status) => {
    const shop = club();
    const booking = paid(shop, 'court', between('10:00', '12:00'));
    shop.now = ms('10:00');
    if (status === 'in_service') shop.act(startBooking, booking, {}, ADMIN);
    shop.now = ms(now);
    expect(run(shop, closing('cancel', '11:30', '18:00'), booking)).toMatchObject({
      failed: [],
      refunds: [eur(1_000)],
    });
    expect(shop.read(booking).status).toBe('completed');
  });

  test('lowers what is owed for a running booking that is not yet paid, and says so in one message', () => {
    const shop = club();
    const booking = shop.act(
      confirmBooking,
      shop.hold('court', between('10:00', '12:00')),
      { payLater: true },
      ADMIN,
    );
    shop.now = ms('11:00');
    const cart = () => shop.decide((context) => cartOf(context, booking.id));
    const [before, written] = [cart(), shop.events.length];
    expect(run(shop, closing('cancel', '11:00', '18:00'), booking)).toMatchObject({
      changed: 1,
      refunds: [],
    });
    expect(shop.read(booking).cost.total).toBe(2_000);
    const events = shop.events.slice(written).filter(({ type }) => type.startsWith('Booking'));
    expect(cartNotices(before, cart(), events)).toMatchObject([{ kind: 'ended_early' }]);
  });

  test.each([
    ['09:00', false, 4_000],
    ['09:00', true, 4_000],
    ['11:30', true, 1_000],
  ])('from %s refunds once what the clock has completed (startByClock: %s)', (from, startByClock, lost) => {
    const shop = club({ startByClock, completeByClock: true });
    const booking = paid(shop, 'court', between('10:00', '12:00'));
    shop.now = ms('12:30');
    shop.decide((context) => doWhatIsDue(context, booking.id));
    expect(shop.read(booking).status).toBe('completed');
    const rain = () => run(shop, closing('cancel', from, '18:00'), booking);
    expect([rain(), rain()]).toMatchObject([
      { changed: 1, refunds: [eur(lost)] },
      { skipped: 1, refunds: [] },
    ]);
  });

  test.each([
    ['has yet to begin', '11:00', '18:00'],
    ['is already over', '09:00', '10:15'],
  ])('does not end a running booking for a closed time that %s', (_, from, to) => {
    const shop = club();
    const booking = paid(shop, 'court', between('10:00', '12:00'));
    shop.now = ms('10:00') + 30 * MINUTE;
    expect(run(shop, closing('cancel', from, to), booking).failed).toMatchObject([
      { problem: { code: 'already_started' } },
    ]);
  });

  test('gives one refund for the bookings of a cart that were paid together', () => {
    const shop = club();
    const first = shop.hold('court', between('10:00', '11:00'));
    const inCart = { cartId: cartIdOf(first.id), customerId: first.customerId };
    const bookings = [first, shop.hold('court', { ...between('11:00', '12:00'), ...inCart })];
    shop.decide((context) => takeCashInFull(context, bookings, {}));
    expect(run(shop, closing('cancel', '10:00', '18:00'), ...bookings).refunds).toEqual([eur(8_000)]);
    expect(shop.events.filter(({ type }) => type === 'RefundRequested')).toMatchObject([
      { data: { amount: 8_000 } },
    ]);
  });

  test('skips a booking that was cancelled before its turn', () => {
    const shop = club();
    const booking = paid(shop, 'court', between('10:00', '12:00'));
    const action = request(shop, closing('cancel', '10:00', '18:00'));
    shop.act(cancelBooking, booking, {}, ADMIN);
    expect(finish(shop, action, [booking])).toMatchObject({ skipped: 1, refunds: [] });
  });

  test('does not call a booking moved that may run through closed time', () => {
    const shop = new Shop().resource('court').resource('spare');
    shop.offering('hire', { draws: [{ anyOf: ['court', 'spare'] }], onlyEndsOpen: true });
    const booking = shop.hold('hire', between('09:00', '20:00'));
    expect(run(shop, closing('relocate', '11:00', '12:00'), booking)).toMatchObject({
      changed: 0,
      failed: [{}],
    });
  });
});

describe('moving a slot', () => {
  const EVENING = between('19:00', '21:00');
  const theatre = (offering = {}, slot = {}) =>
    new Shop().sell(
      'show',
      { timing: { type: 'slots', slots: [{ ...EVENING, ...slot }] }, ...offering },
      { capacity: 3, timeZone: 'Europe/Madrid' },
    );

  test('sells nothing in it until its bookings, holds and requests have followed', () => {
    const shop = theatre({ approval: {} });
    const bookings = [shop.hold('show', EVENING), shop.act(submitBooking, shop.hold('show', EVENING))];
    const action = request(shop, later('19:00', '20:00'));
    expect([shop.tryHold('show', between('20:00', '22:00')), shop.starts('show')]).toEqual([
      'not_offered',
      [],
    ]);
    expect(verdict(() => request(shop, later('20:00', '21:00')))).toBe('not_offered');
    expect(finish(shop, action, bookings).changed).toBe(2);
    expect(shop.slots('show')).toEqual({ [at('20:00')]: 1 });
  });

  test('takes its bookings along even once it should have begun', () => {
    const shop = theatre({ price: eur(900) });
    const booking = paid(shop, 'show', EVENING);
    shop.now = ms('19:10');
    expect(run(shop, later('19:00', '20:00'), booking).failed).toEqual([]);
    expect(shop.read(booking).time.startsAt).toBe(ms('20:00'));
  });

  test('can be done again, but not to a time that is over', () => {
    const shop = theatre({ price: eur(900) });
    const booking = paid(shop, 'show', EVENING);
    run(shop, later('19:00', '20:00'), booking);
    run(shop, later('20:00', '20:30'), booking);
    expect(shop.read(booking).time.startsAt).toBe(ms('20:30'));
    shop.now = ms('12:00');
    expect(verdict(() => request(shop, later('20:30', '08:30')))).toBe('not_offered');
  });

  test('leaves the other dates of its rule alone, across a clock change', () => {
    const shop = theatre({}, { repeat: 'FREQ=WEEKLY;COUNT=30' });
    const starts = () => [...shop.decide((context) => context.read(Offering, 'show')).slots.keys()].map(iso);
    const before = starts();
    run(shop, later('19:00', '20:00', '2080-06-17'));
    expect(starts()).toEqual(before.with(2, iso(Date.parse(before[2]) + HOUR)));
  });

  test('is refused where another slot starts, or the hall is closed', () => {
    const shop = theatre({}, { repeat: 'FREQ=DAILY;COUNT=2' });
    shop.resource('show', { capacity: 3, timeZone: 'Europe/Madrid', closures: [between('21:00', '23:00')] });
    const tomorrow = { ...later('19:00', '20:00'), newStartsAt: ms('19:00', '2080-06-04') };
    expect([tomorrow, later('19:00', '20:00')].map((each) => verdict(() => request(shop, each)))).toEqual([
      'invalid_request',
      'not_offered',
    ]);
  });
});
