import { DAY, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking, confirmBooking } from './actions.js';
import { moveBooking } from './move.js';

const UNTIL_48_HOURS = { cancellation: [{ hoursBefore: 48, refundPercent: 100 }] };

let till, opening;
beforeEach(() => {
  till = new Till();
  opening = till.now;
});

const day = (days) => ({ startsAt: opening + days * DAY });
const paidFor = (when, terms = UNTIL_48_HOURS) => ((till.startsAt = when.startsAt), till.paid(terms));
const refundOnCancelling = (booking) => till.ask(cancelBooking, booking, {}, CUSTOMER).account.refunding;
const refusalOfMove = (booking, to) => orRefusal(() => till.ask(moveBooking, booking, to, CUSTOMER));

describe("a customer's move that costs more than has been paid", () => {
  test('is refused with the amount, even from half a second that cost a cent', () => {
    const offering = till.sell({ price: { ...eur(2_000), per: 'hour' } });
    const booking = till.hold(offering, { endsAt: till.startsAt + 500 });
    till.report(till.checkOut(booking), 'succeeded');

    expect(
      refusalOfMove(booking, { startsAt: till.startsAt, endsAt: till.startsAt + 30 * DAY }),
    ).toMatchObject({
      code: 'payment_required',
      details: { due: eur(1_439_999) },
    });
  });

  test('is refused for 92 nights after paying for one, though staff may leave that balance', () => {
    const checkIn = opening / DAY + 10;
    const nights = { timing: { type: 'nights' }, price: { ...eur(5_000), per: 'night' } };
    const booking = till.paid(nights, {
      startsAt: undefined,
      endsAt: undefined,
      checkIn,
      checkOut: checkIn + 1,
    });

    expect(refusalOfMove(booking, { checkOut: checkIn + 92 }).details).toEqual({ due: eur(455_000) });
    expect(till.ask(moveBooking, booking, { checkOut: checkIn + 92 }).cost.total).toBe(460_000);
  });

  describe('where a deposit covers it, and the rest is to be charged to a saved card,', () => {
    const paidDeposit = (amount) =>
      till.paid({ price: { ...eur(2_500), per: 'hour' }, deposit: { amount, chargeBalanceDaysBefore: 7 } });
    const lengthen = (booking) =>
      refusalOfMove(booking, { startsAt: till.startsAt, endsAt: till.startsAt + 10 * HOUR });

    test('is made while that card is still to be charged', () => {
      expect(lengthen(paidDeposit(2_000)).cost.total).toBe(25_000);
    });

    test('is refused if no card was saved, because the deposit was the whole price', () => {
      expect(lengthen(paidDeposit(5_000)).details).toEqual({ due: eur(20_000) });
    });

    test('is refused once the card has had its one charge', () => {
      const booking = paidDeposit(2_000);
      till.sweep(booking, till.startsAt - 7 * DAY);
      till.report(till.open(till.payments(booking).at(-1)), 'succeeded');
      expect(lengthen(booking).details).toEqual({ due: eur(20_000) });
    });
  });

  test('is not one that keeps the price of a booking which staff let be paid later', () => {
    const booking = till.ask(confirmBooking, till.hold(), { payLater: true });
    expect(refusalOfMove(booking, day(20)).time.startsAt).toBe(day(20).startsAt);
  });
});

describe('a customer can move a confirmed booking', () => {
  test.each([
    ['while the best refund applies', UNTIL_48_HOURS, 48 * HOUR],
    ['until it starts, with no policy', {}, 1],
    ["until the offering's own cut-off", { ...UNTIL_48_HOURS, changeCutoffHours: 2 }, 2 * HOUR],
  ])('%s', (_, terms, leastNoticeMs) => {
    const [first, second] = [paidFor(day(10), terms), paidFor(day(10), terms)];
    till.now = till.startsAt - leastNoticeMs;
    expect(refusalOfMove(first, day(17)).code).toBeUndefined();
    till.now += 1;
    expect(refusalOfMove(second, day(17)).code).toBe(
      terms.cancellation ? 'too_late_to_change' : 'already_started',
    );
  });

  test('to two hours from now, but not back again', () => {
    const booking = paidFor(day(30));
    till.ask(moveBooking, booking, { startsAt: opening + 2 * HOUR }, CUSTOMER);

    expect([refusalOfMove(booking, day(30)).code, refundOnCancelling(booking)]).toEqual([
      'too_late_to_change',
      0,
    ]);
  });
});

describe('the refund', () => {
  test.each([
    ['postpone one that starts in five hours', 5 / 24, 30],
    ['bring day 40 forward to tomorrow', 40, 1],
  ])('is whole after staff %s', (_, from, to) => {
    const booking = paidFor(day(from));
    till.ask(moveBooking, booking, day(to));
    expect(refundOnCancelling(booking)).toBe(10_000);
  });

  test('is whole after an unpaid hold for tomorrow is moved to day 90, and then paid', () => {
    till.startsAt = day(1).startsAt;
    const hold = till.ask(moveBooking, till.hold(till.sell(UNTIL_48_HOURS)), day(90), CUSTOMER);
    till.report(till.checkOut(hold), 'succeeded');
    expect(refundOnCancelling(hold)).toBe(10_000);
  });

  test('counts to the new start after a move that the customer made in time', () => {
    const booking = paidFor(day(3));
    till.ask(moveBooking, booking, day(30), CUSTOMER);
    till.now += 10 * DAY;
    expect(refundOnCancelling(booking)).toBe(10_000);
  });

  test.each([
    ['the customer', {}, CUSTOMER],
    ['staff for the customer', { asCustomer: true }, ADMIN],
  ])('does not rise with a late move by %s', (_, fields, caller) => {
    const cancellation = [...UNTIL_48_HOURS.cancellation, { hoursBefore: 0, refundPercent: 40 }];
    const booking = paidFor(day(1), { cancellation, changeCutoffHours: 0 });
    till.ask(moveBooking, booking, { ...day(30), ...fields }, caller);
    expect(refundOnCancelling(booking)).toBe(4_000);
  });

  test('counts to the start that the customer chose last, and no longer to one that staff took away', () => {
    const booking = paidFor(day(40));
    till.ask(moveBooking, booking, day(5));
    till.ask(moveBooking, booking, day(1), CUSTOMER);
    expect(refundOnCancelling(booking)).toBe(0);
  });
});

describe('paid stock', () => {
  const buy = (terms = {}) =>
    till.paid({ timing: { type: 'stock' }, ...terms }, { startsAt: undefined, endsAt: undefined });

  test('can be cancelled by staff, and not by its customer', () => {
    const shirt = buy();
    expect(till.refusal(cancelBooking, shirt, {}, CUSTOMER)).toBe('not_returnable');
    expect(till.ask(cancelBooking, shirt).account.refunding).toBe(10_000);
  });

  test('can be cancelled by its customer within its days for returns', () => {
    const [first, second] = [buy({ returnDays: 14 }), buy({ returnDays: 14 })];
    till.now += 14 * DAY - 1;
    expect(refundOnCancelling(first)).toBe(10_000);
    till.now += 1;
    expect(till.refusal(cancelBooking, second, {}, CUSTOMER)).toBe('not_returnable');
  });
});
