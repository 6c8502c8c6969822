import fc from 'fast-check';
import { DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { verdict } from '../../../test/support/shop.js';
import { sized } from '../../../test/support/size.js';
import { eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { netPaid } from '../payment/account.js';
import { joinWaitlist } from '../queueing/join.js';
import { serveQueue } from '../queueing/serve.js';
import { orRefusal, Refusal } from '../refusal.js';
import { cancelBooking } from '../selling/actions.js';
import { Entry } from '../waitlist/entry.js';
import {
  cancelAsGuest,
  leaveWhileWaiting,
  moveAsGuest,
  previewMove,
  previewReduction,
  reduceAsGuest,
} from './guest-changes.js';
import { refundToGuest } from './guest-payment.js';
import { ownPayment } from './own-payments.js';
import { previewRenewal, renewAsGuest } from './renewal.js';

const check = () => undefined;
const HOURLY = { price: { ...eur(1_000), per: 'hour' } };
const TIERS = [
  { hoursBefore: 48, refundPercent: 100 },
  { hoursBefore: 0, refundPercent: 50 },
];
const shown = ({ money: { total, due, refund } }) => ({ total, due, refund });

/** A paid booking of two hours, and what its guest can do. */
function guestOf(offering = {}, fields = {}, capacity = 5) {
  const till = new Till();
  const booking = till.hold(till.sell({ ...HOURLY, ...offering }, capacity), fields);
  const { id } = booking;
  till.report(till.checkOut(booking), 'succeeded');
  const lasting = (hours, later = 0) => {
    const startsAt = till.startsAt + later * HOUR;
    return { startsAt, endsAt: startsAt + hours * HOUR, check };
  };
  const look = (preview, ...input) => shown(till.decide((it) => preview(it, id, ...input)));
  return {
    till,
    booking,
    lasting,
    look,
    now: () => till.booking(booking),
    move: (when, expected = look(previewMove, when)) =>
      till.open(till.decide((it) => moveAsGuest(it, id, { ...when, expected })).payment),
    reduce: (quantity, expected = look(previewReduction, { quantity })) =>
      till.ask(reduceAsGuest, booking, { quantity, expected }, CUSTOMER),
  };
}

describe('a guest who moves', () => {
  test('sees what it costs, and keeps their time until that is paid', () => {
    const { till, lasting, look, move, now } = guestOf();
    const written = till.events.length;
    expect(look(previewMove, lasting(3))).toEqual({ total: 3_000, due: 1_000, refund: 0 });
    expect(till.events).toHaveLength(written);

    const payment = move(lasting(3));
    expect([payment.amount, now().cost.total]).toEqual([1_000, 2_000]);
    expect(move(lasting(3)).id).toBe(payment.id);
    till.report(payment, 'succeeded');
    expect([now().time.endsAt, now().account.paid]).toEqual([lasting(3).endsAt, 3_000]);
  });

  test('is refunded what they saw, once, however often they ask', () => {
    const { till, booking, lasting, look, move } = guestOf({ cancellation: TIERS });
    // From there it is too late to move again.
    const soon = lasting(1, -9 * 24);
    const expected = look(previewMove, soon);
    for (let times = 0; times < 2; times++) move(soon, expected);
    expect([expected.refund, till.refunds(booking)]).toEqual([1_000, [[1_000, 'requested']]]);
  });

  test('is not moved for less than they saw, when a refund tier has passed', () => {
    const { till, lasting, look, move, now } = guestOf({ cancellation: TIERS, changeCutoffHours: 0 });
    const expected = look(previewMove, lasting(1));
    till.now = till.startsAt - DAY;
    expect(verdict(() => move(lasting(1), expected))).toBe('amount_changed');
    expect([now().revision, look(previewMove, lasting(1)).refund]).toEqual([undefined, 500]);
  });

  test.each([
    ['a deposit that stays the same', { deposit: { amount: 500 } }],
    ['a price for any length', { price: eur(1_000) }],
  ])('gets no longer a time than the site would sell, for %s', (_, offering) => {
    const { lasting, move } = guestOf(offering);
    expect([49, 48].map((hours) => verdict(() => move(lasting(hours))))).toEqual([
      'visitor_limit_reached',
      'ok',
    ]);
  });

  test('keeps a greater length that they were sold', () => {
    const { lasting, move } = guestOf({}, { endsAt: new Till().startsAt + 72 * HOUR });
    const verdicts = [73, 72].map((hours) => verdict(() => move(lasting(hours, 5))));
    expect(verdicts).toEqual(['visitor_limit_reached', 'ok']);
  });

  test('is neither moved nor asked for money without having seen the amounts', () => {
    const { lasting, move } = guestOf();
    const nothing = { total: 0, due: 0, refund: 0 };
    for (const when of [lasting(1), lasting(2, 1), lasting(3)])
      expect(verdict(() => move(when, nothing))).toBe('amount_changed');
  });
});

test('a guest returns a part once, for the refund that they saw and no other', () => {
  const { till, booking, look, reduce, now } = guestOf({ cancellation: TIERS }, { quantity: 4 });
  const early = look(previewReduction, { quantity: 3 });
  till.now = till.startsAt - DAY;
  expect([early.refund, verdict(() => reduce(3, early))]).toEqual([2_000, 'amount_changed']);

  const late = look(previewReduction, { quantity: 3 });
  for (let times = 0; times < 2; times++) reduce(3, late);
  expect([now().quantity, till.refunds(booking)]).toEqual([3, [[1_000, 'requested']]]);
});

test('a guest cancels for no other refund than they saw, be it more', () => {
  const { till, booking } = guestOf();
  const cancel = (refund) => till.refusal(cancelAsGuest, booking, { expected: { refund, fee: 0 } }, CUSTOMER);
  expect([cancel(0), cancel(2_001), cancel(2_000), cancel(2_000)]).toEqual([
    'amount_changed',
    'amount_changed',
    undefined,
    undefined,
  ]);
  expect(till.refunds(booking)).toEqual([[2_000, 'requested']]);
});

test('whatever a guest does, money moves as it was shown, and cancelling never gets cheaper', () => {
  const step = fc.oneof(
    fc.record({
      hours: fc.integer({ min: 1, max: 4 }),
      later: fc.constantFrom(0, 1, 200),
      pays: fc.boolean(),
    }),
    fc.record({ quantity: fc.integer({ min: 1, max: 3 }) }),
  );
  const property = fc.property(fc.array(step, { maxLength: 6 }), fc.boolean(), (steps, isLate) => {
    const guest = guestOf({ cancellation: TIERS, changeCutoffHours: 0 }, { quantity: 4 });
    const { till, now, look } = guest;
    if (isLate) till.now = till.startsAt - DAY;
    for (const { hours, later, pays, quantity } of steps) {
      const before = netPaid(now().account);
      const when = guest.lasting(hours, later);
      const seen = orRefusal(() =>
        quantity ? look(previewReduction, { quantity }) : look(previewMove, when),
      );
      if (seen instanceof Refusal) continue;
      const payment = quantity ? void guest.reduce(quantity, seen) : guest.move(when, seen);
      if (payment) till.report(payment, pays ? 'succeeded' : 'canceled');
      if (payment && !pays) expect(netPaid(now().account)).toBe(before);
      else
        expect([netPaid(now().account), now().cost.total]).toEqual([
          before + seen.due - seen.refund,
          seen.total,
        ]);
      expect(netPaid(now().account)).toBeGreaterThanOrEqual(
        ((now().time.endsAt - now().time.startsAt) / HOUR) * 1_000 * now().quantity,
      );
    }
    const kept = netPaid(now().account) - till.decide((it) => refundToGuest(it, now()));
    expect(kept).toBeGreaterThanOrEqual(isLate ? 4_000 : 0);
  });
  fc.assert(property, { seed: 20, numRuns: sized(60, 3_000) });
});

describe('a renewal', () => {
  /** A running stay, with someone in line behind it unless `isWanted` is false. */
  function staying({ isWanted = true, capacity = 1, ...offering } = {}) {
    const guest = guestOf({ waitlist: { depth: 1 }, ...offering }, {}, capacity);
    const { till, booking, lasting } = guest;
    const { offeringId } = booking;
    till.now = till.startsAt + MINUTE;
    const wish = { offeringId, customerId: 'ben', ...lasting(2, 3), possibleStays: [booking.id] };
    const entry = isWanted && till.decide((it) => joinWaitlist(it, CUSTOMER, wish, till.newId));
    const serve = () => till.decide((it) => serveQueue(it, [offeringId], till.newId));
    serve();
    const until = (hours) => ({ endsAt: lasting(2 + hours).endsAt });
    const preview = (hours) => guest.look(previewRenewal, until(hours), till.newId);
    const renew = (hours, expected = preview(hours)) =>
      till.decide((it) => renewAsGuest(it, booking.id, { ...until(hours), expected, check }, till.newId))
        .payment;
    return {
      ...guest,
      entry,
      serve,
      preview,
      renew,
      entryNow: () => till.decide((it) => it.read(Entry, entry.id)),
    };
  }

  test('follows the stay, is paid for once, and ends the entry behind it', () => {
    const { till, booking, now, preview, renew, entryNow } = staying({ bufferAfterMinutes: 30 });
    const expected = preview(3);
    expect(expected).toEqual({ total: 2_500, due: 2_500, refund: 0 });
    const payment = till.open(renew(3, expected));
    expect(renew(3, expected).id).toBe(payment.id);
    expect(till.decide((it) => ownPayment(it, booking.id, payment.intentId)).id).toBe(payment.id);

    till.report(payment, 'succeeded');
    expect([renew(3, expected), now().renewalIds.length, entryNow().voidReason]).toEqual([
      undefined,
      1,
      'renewed',
    ]);
    expect(verdict(() => renew(4))).toBe('invalid_transition');
  });

  test('holds nothing for another price than was shown', () => {
    const { till, renew } = staying();
    const written = till.events.length;
    expect(verdict(() => renew(3, { total: 2_000, due: 2_000, refund: 0 }))).toBe('amount_changed');
    expect(till.events).toHaveLength(written);
  });

  test('is not sold to a guest who was not invited, or whose stay is over', () => {
    expect(verdict(() => staying({ isWanted: false }).preview(3))).toBe('invalid_transition');
    const { till, preview } = staying();
    till.now += 2 * HOUR;
    expect(verdict(() => preview(3))).toBe('invalid_transition');
  });

  test('is no longer than the site would sell', () => {
    const { preview } = staying();
    expect([49, 48].map((hours) => verdict(() => preview(hours)))).toEqual(['visitor_limit_reached', 'ok']);
  });

  test('is never paid for twice, even where there is room for two and the first hold has lapsed', () => {
    const { till, renew } = staying({ capacity: 3 });
    const first = till.open(renew(3));
    expect(verdict(() => renew(4))).toBe('payment_in_flight');
    till.now += HOUR;
    expect(verdict(() => renew(3))).toBe('payment_in_flight');
    till.report(first, 'canceled');
    expect(renew(4).amount).toBe(4_000);
  });

  test('cannot keep time from others for ever', () => {
    const { till, renew } = staying();
    for (let hours = 1; hours <= 5; hours++) till.report(till.open(renew(hours)), 'canceled');
    expect(verdict(() => renew(6))).toBe('extension_limit_reached');
  });

  test('leaves whoever waits the offer that came while their page was open', () => {
    const { till, booking, entry, serve, entryNow } = staying();
    till.ask(cancelBooking, booking);
    serve();
    expect(till.refusal(leaveWhileWaiting, entry, {}, CUSTOMER)).toBe('invalid_transition');
    expect(entryNow().status).toBe('offered');
  });
});
