import fc from 'fast-check';
import { eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { balanceOf } from '../booking/booking.js';
import { refundableOf } from '../payment/account.js';
import { lostOf, refundStatusOf } from '../payment/disputes.js';
import { concernsOf } from '../payment/payment.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking } from '../selling/actions.js';
import { changeSettings, Settings } from '../settings/settings.js';
import { DAY } from '../time.js';
import { noteDispute } from './dispute-facts.js';
import { failRefund } from './refund-facts.js';
import { refundByStaff, resolveRefund } from './refunds.js';

let till;
beforeEach(() => (till = new Till()));

const paymentOf = (booking) => till.payments(booking)[0];
const dispute = (booking, status, amount = 10_000) =>
  till.decide((context) =>
    noteDispute(context, paymentOf(booking).id, { id: 'du_1', amount, status, reason: 'fraudulent' }),
  );
const refundByHand = () =>
  till.decide((context) => changeSettings(context, Settings.parse({ manualRefunds: true })));

function refunds(booking) {
  const payment = paymentOf(booking);
  const all = payment.refunds.map((refund) => [refund.amount, refundStatusOf(payment, refund)]);
  return all.filter(([, status]) => status !== 'replaced');
}

test('staff cannot refund disputed money, and are told how much is disputed', () => {
  const booking = till.paid();
  dispute(booking, 'needs_response', 3000);

  expect(orRefusal(() => till.ask(refundByStaff, booking, { amount: 100 }))).toMatchObject({
    code: 'payment_disputed',
    details: { disputed: eur(3000), refundable: eur(0) },
  });
});

test('an inquiry holds up no refund, because a refund is how one is settled', () => {
  const booking = till.paid();
  dispute(booking, 'warning_needs_response');
  till.ask(refundByStaff, booking);

  expect(refunds(booking)).toEqual([[10_000, 'requested']]);
});

test.each([
  ['won', 10_000, [[10_000, 'requested']]],
  ['lost', 10_000, [[10_000, 'charged_back']]],
  [
    'lost',
    3000,
    [
      [3000, 'charged_back'],
      [7000, 'requested'],
    ],
  ],
])("a cancellation's refund waits for a dispute, which is then %s over %d", (outcome, amount, expected) => {
  const booking = till.paid();
  dispute(booking, 'needs_response', amount);
  expect(till.ask(cancelBooking, booking).account).toMatchObject({ disputes: { refundWaiting: 10_000 } });
  expect(refunds(booking)).toEqual([[10_000, 'awaiting_dispute']]);

  dispute(booking, outcome, amount);
  expect(refunds(booking)).toEqual(expected);
});

test.each(['before', 'after'])(
  'with manual refunds, staff who cancel %s a loss are not told to pay again',
  (when) => {
    refundByHand();
    const booking = till.paid();
    if (when === 'before') till.ask(cancelBooking, booking);
    dispute(booking, 'lost');
    till.ask(cancelBooking, booking);
    const { id, refunds } = paymentOf(booking);

    expect(concernsOf(paymentOf(booking))).toEqual(['dispute']);
    expect(till.booking(booking).account).toMatchObject({ refunding: 0, disputes: { lost: 10_000 } });
    expect(() => till.decide((context) => resolveRefund(context, id, refunds[0].id, 'transfer'))).toThrow(
      'already has',
    );
  },
);

test('a loss opens no balance, and staff can refund only what it left', () => {
  refundByHand();
  const booking = till.paid();
  dispute(booking, 'lost', 3000);
  expect([balanceOf(till.booking(booking)), refundableOf(till.booking(booking).account)]).toEqual([0, 7000]);

  till.ask(refundByStaff, booking);
  expect(refunds(booking)).toEqual([[7000, 'refund_due']]);
});

test('a refund that Stripe refused for a dispute that we had not heard of is sent once that is won', () => {
  const booking = till.paid();
  till.ask(cancelBooking, booking);
  const {
    id,
    refunds: [refund],
  } = paymentOf(booking);
  till.decide((context) => failRefund(context, id, refund.id, 'charge_disputed', 'requested'));
  dispute(booking, 'needs_response');
  expect(refunds(booking)).toEqual([[10_000, 'awaiting_dispute']]);

  dispute(booking, 'won');
  expect(refunds(booking)).toEqual([[10_000, 'requested']]);
});

test("a loss that staff recorded as a refund, under the dispute's id, counts once", () => {
  refundByHand();
  const booking = till.paid();
  till.ask(cancelBooking, booking);
  const {
    id,
    refunds: [refund],
  } = paymentOf(booking);
  till.decide((context) => resolveRefund(context, id, refund.id, 'du_1'));
  dispute(booking, 'lost');

  expect([lostOf(paymentOf(booking)), till.booking(booking).account.refunded]).toEqual([0, 10_000]);
});

test('the card of a disputed deposit is not charged the balance', () => {
  const booking = till.paid({ deposit: { percent: 30, chargeBalanceDaysBefore: 7 } });
  dispute(booking, 'needs_response', 3000);
  till.sweep(booking, till.startsAt - 7 * DAY);

  expect(till.payments(booking)).toHaveLength(1);
});

test('a balance that fell due just before its deposit was disputed is not charged either', () => {
  const booking = till.paid({ deposit: { percent: 30, chargeBalanceDaysBefore: 7 } });
  till.sweep(booking, till.startsAt - 7 * DAY);
  const charge = till.payments(booking).at(-1);
  expect(till.step(charge)).toBe('charge');
  dispute(booking, 'needs_response', 3000);

  expect(till.step(charge)).toBe('withdraw');
});

test('whenever they cancel, a customer ends with the larger of their refund and what they won, and never both', () => {
  const histories = fc.constantFrom(
    ['won'],
    ['lost'],
    ['lost', 'won'],
    ['lost', 'appeal_needs_response', 'lost'],
    ['lost', 'appeal_needs_response', 'won'],
  );
  const cases = [
    histories,
    fc.integer({ min: 1, max: 10_000 }),
    fc.integer({ min: 0, max: 100 }),
    fc.nat(3),
    fc.boolean(),
  ];
  fc.assert(
    fc.property(...cases, (history, amount, refundPercent, cancelAfter, byHand) => {
      till = new Till();
      if (byHand) refundByHand();
      const booking = till.paid({ cancellation: [{ hoursBefore: 1, refundPercent }] });
      ['needs_response', ...history].forEach((status, step) => {
        dispute(booking, status, amount);
        if (step === Math.min(cancelAfter, history.length)) till.ask(cancelBooking, booking, {}, CUSTOMER);
      });
      const { refunding, disputes } = till.booking(booking).account;
      const won = history.at(-1) === 'lost' ? amount : 0;
      const onItsWay = refunds(booking).filter(
        ([, status]) => status === (byHand ? 'refund_due' : 'requested'),
      );

      expect([disputes.lost, refunding + won]).toEqual([won, Math.max(won, refundPercent * 100)]);
      expect(onItsWay.reduce((sum, [part]) => sum + part, 0)).toBe(refunding);
    }),
    { seed: 1, numRuns: 150 },
  );
});
