import { eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { takeCash } from '../collecting/receive.js';
import { cartIdOf } from '../ids.js';
import { concernsOf } from '../payment/payment.js';
import { cancelBooking, endEarly, markNoShow } from '../selling/actions.js';
import { moveBooking } from '../selling/move.js';
import { changeSettings, Settings } from '../settings/settings.js';
import { DAY, HOUR } from '../time.js';
import { noteDispute } from './dispute-facts.js';
import { noteRefund } from './refund-facts.js';
import { refundByStaff, resolveRefund, reviewPayment } from './refunds.js';

let till;
beforeEach(() => (till = new Till()));

const cancellation = [
  { hoursBefore: 24, refundPercent: 50 },
  { hoursBefore: 72, refundPercent: 100 },
];
const keptDeposit = { percent: 30, refundable: false };

const firstPayment = (booking) => till.payments(booking)[0];
const concerns = (booking) => concernsOf(firstPayment(booking));
const resolve = (booking, reference) => {
  const { id, refunds } = firstPayment(booking);
  return till.decide((context) => resolveRefund(context, id, refunds[0].id, reference));
};
const hear = (booking, report, ownId?) =>
  till.decide((context) =>
    noteRefund(context, firstPayment(booking).id, { id: 're_1', status: 'succeeded', ...report }, ownId),
  );
const refundByHand = () =>
  till.decide((context) => changeSettings(context, Settings.parse({ manualRefunds: true })));

describe('cancelling', () => {
  test.each([
    ['no policy', {}, 1, 10_000],
    ['tiers', { cancellation }, 72 * HOUR, 10_000],
    ['tiers', { cancellation }, 72 * HOUR - 1, 5000],
    ['tiers', { cancellation }, 24 * HOUR - 1, 0],
    ['a deposit that is kept', { deposit: keptDeposit }, HOUR, 7000],
    ['both, which do not add up', { cancellation, deposit: keptDeposit }, 24 * HOUR, 5000],
  ])('by a customer follows the policy: %s, case %#', (_, offering, noticeMs, refund) => {
    const booking = till.paid(offering);
    till.report(till.askForBalance(booking) ?? firstPayment(booking), 'succeeded');
    till.now = till.startsAt - noticeMs;

    expect(till.ask(cancelBooking, booking, {}, CUSTOMER).account.refunding).toBe(refund);
  });

  test('by a customer is allowed until the start, and by staff refunds everything, once', () => {
    const booking = till.paid({ cancellation, deposit: keptDeposit });
    till.now = till.startsAt;

    expect(till.refusal(cancelBooking, booking, {}, CUSTOMER)).toBe('already_started');
    till.ask(cancelBooking, booking);
    till.ask(cancelBooking, booking);
    expect(till.refunds(booking)).toEqual([[3000, 'requested']]);
  });

  test('after a move to a later time counts the notice from the original start', () => {
    const booking = till.paid({ cancellation, changeCutoffHours: 0 });
    till.now = till.startsAt - 30 * HOUR;
    till.ask(moveBooking, booking, { startsAt: till.startsAt + 9 * DAY }, CUSTOMER);

    expect(till.ask(cancelBooking, booking, {}, CUSTOMER).account.refunding).toBe(5000);
  });

  test("one line of a cart refunds that line's share alone", () => {
    const first = till.hold();
    const second = till.hold(till.sell({ price: eur(700) }), { cartId: cartIdOf(first.id) });
    till.report(till.checkOut(first), 'succeeded');
    till.ask(cancelBooking, second);

    expect([till.refunds(first), till.booking(first).account.refunding]).toEqual([[[700, 'requested']], 0]);
  });

  test('sends each payment back the way that it came', () => {
    const booking = till.ask(takeCash, till.paid({ deposit: { percent: 30 } }));
    till.ask(cancelBooking, booking);

    expect(till.refunds(booking)).toEqual([
      [3000, 'requested'],
      [7000, 'refund_due'],
    ]);
  });
});

test('a no-show keeps what was paid', () => {
  const booking = till.paid();
  till.now = till.startsAt;

  expect(till.ask(markNoShow, booking).account).toMatchObject({ paid: 10_000, refunding: 0 });
});

test('a stay can be ended early with money owed, which frees the rest and may refund part', () => {
  const booking = till.paid({ deposit: { percent: 30 } });
  till.now = till.startsAt + HOUR;

  expect(till.refusal(endEarly, booking, { refundAmount: 3001 })).toBe('refund_too_large');
  expect(till.ask(endEarly, booking, { refundAmount: 500 }).status).toBe('completed');
  expect(till.refunds(booking)).toEqual([[500, 'requested']]);
  expect(till.hold(booking.offeringId, { startsAt: till.now + 1 }).status).toBe('held');
});

test('refunds never exceed what was paid, counting those still on their way', () => {
  const booking = till.ask(refundByStaff, till.paid(), { amount: 6000 });

  expect(till.refusal(refundByStaff, booking, { amount: 4001 })).toBe('refund_too_large');
  expect(till.ask(refundByStaff, booking).account.refunding).toBe(10_000);
  expect(till.refusal(refundByStaff, booking)).toBe('refund_too_large');
});

test('staff are told at once of an amount that Stripe could not refund', () => {
  const booking = till.paid({ price: { amount: 5000, currency: 'KWD' } });

  expect(() => till.ask(refundByStaff, booking, { amount: 1005 })).toThrow('only in multiples of 10');
  expect(till.refunds(booking)).toEqual([]);
});

describe('a refund by hand', () => {
  test('stays due, reviewed or not, until staff record it with a reference', () => {
    const booking = till.ask(cancelBooking, till.ask(takeCash, till.hold()));
    till.decide((context) => reviewPayment(context, firstPayment(booking).id));

    expect(concerns(booking)).toEqual(['refund_due']);
    expect(() => resolve(booking)).toThrow('Cash can only be refunded by hand');
    resolve(booking, 'slip 7');
    resolve(booking, 'slip 7');
    expect([till.refunds(booking), concerns(booking)]).toEqual([[[10_000, 'succeeded']], []]);
  });

  test("is asked for every payment by a setting, and one made in Stripe's dashboard settles it", () => {
    refundByHand();
    const booking = till.ask(cancelBooking, till.paid());

    expect(concerns(booking)).toEqual(['refund_due']);
    hear(booking, { amount: 10_000 });
    expect([till.booking(booking).account.refunded, concerns(booking)]).toEqual([10_000, []]);
  });

  test("whose reference is Stripe's id is not counted again when Stripe reports it", () => {
    refundByHand();
    const booking = till.ask(cancelBooking, till.paid());
    resolve(booking, 're_1');
    hear(booking, { amount: 10_000 });

    expect(till.refunds(booking)).toEqual([[10_000, 'succeeded']]);
  });

  test("whose reference is a larger refund of Stripe's has the rest recorded once, and fails with it", () => {
    refundByHand();
    const booking = till.ask(refundByStaff, till.paid(), { amount: 4000 });
    resolve(booking, 're_1');
    hear(booking, { amount: 10_000 });
    hear(booking, { amount: 10_000 });

    expect(till.refunds(booking).flat()).toEqual([4000, 'succeeded', 6000, 'succeeded']);
    hear(booking, { amount: 10_000, status: 'failed' });
    expect(till.refunds(booking).flat()).toEqual([4000, 'failed', 6000, 'failed']);
  });

  test("cannot cite a refund of Stripe's that is already recorded, which would count it twice", () => {
    refundByHand();
    const booking = till.ask(refundByStaff, till.paid(), { amount: 4000 });
    hear(booking, { amount: 3000 });

    expect(() => resolve(booking, 're_1')).toThrow('already recorded');
    expect(till.refunds(booking).flat()).toEqual([4000, 'refund_due', 3000, 'succeeded']);
  });

  test('that is made at Stripe as well alerts staff, and leaves nothing to refund', () => {
    refundByHand();
    const booking = till.ask(refundByStaff, till.paid());
    resolve(booking, 'transfer 7');
    hear(booking, { amount: 10_000 });
    till.ask(cancelBooking, booking);

    expect(concerns(booking)).toEqual(['refunded_in_stripe']);
    expect(till.refunds(booking)).toEqual(Array(2).fill([10_000, 'succeeded']));
  });
});

describe("Stripe's reports", () => {
  test.each([
    ['pending', 'succeeded', 'failed', 'failed'],
    ['failed', 'succeeded', 'pending', 'failed'],
  ])('of %s, %s, %s and %s leave one refund, failed and still owed', (...statuses) => {
    const booking = till.ask(cancelBooking, till.paid());
    for (const status of statuses)
      hear(booking, { amount: 10_000, status }, firstPayment(booking).refunds[0].id);

    expect([till.refunds(booking), concerns(booking)]).toEqual([[[10_000, 'failed']], ['refund_failed']]);
    expect(till.booking(booking).account).toMatchObject({ refunded: 0, refunding: 10_000 });
  });

  test('of a dashboard refund shrink the retry of one that had failed', () => {
    const booking = till.ask(cancelBooking, till.paid());
    hear(booking, { amount: 10_000, status: 'failed' }, firstPayment(booking).refunds[0].id);
    hear(booking, { id: 're_2', amount: 4000 });

    expect(resolve(booking).refunds.at(-1)).toMatchObject({ amount: 6000, status: 'requested' });
  });

  test('of a released authorisation as a refund count for nothing', () => {
    const hold = till.hold(till.sell({ approval: {} }));
    till.report(till.checkOut(hold), 'canceled');
    hear(hold, { amount: 10_000 });

    expect(till.refunds(hold)).toEqual([]);
  });

  test('of a dispute are recorded once for each change, even after it is lost', () => {
    const { id } = firstPayment(till.paid());
    for (const status of ['needs_response', 'needs_response', 'lost', 'lost', 'won'])
      till.decide((context) =>
        noteDispute(context, id, { id: 'du_1', amount: 10_000, status, reason: 'general' }),
      );
    const recorded = till.events.filter(({ type }) => type === 'DisputeRecorded');

    expect(recorded.map(({ data }) => data.status)).toEqual(['needs_response', 'lost', 'won']);
  });
});
