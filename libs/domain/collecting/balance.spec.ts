import { eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { balanceOf } from '../booking/booking.js';
import { dueAt } from '../deadlines/due.js';
import { concernsOf } from '../payment/payment.js';
import { refundByStaff } from '../refunding/refunds.js';
import { orRefusal } from '../refusal.js';
import { completeBooking, startBooking } from '../selling/actions.js';
import { editAddOns } from '../selling/add-ons.js';
import { moveBooking } from '../selling/move.js';
import { DAY, HOUR } from '../time.js';
import { askForBalance } from './checkout.js';
import { takeCash } from './receive.js';
import { voidUnopened } from './stripe-facts.js';

let till;
beforeEach(() => (till = new Till()));

const deposit = { percent: 30 };

describe('a deposit', () => {
  test.each([
    [{ percent: 30 }, 7000],
    [{ amount: 2500 }, 7500],
    [{ amount: 99_000 }, 0],
  ])('of %j confirms the booking, and leaves %d to pay', (deposit, balance) => {
    const booking = till.paid({ deposit });

    expect([booking.status, balanceOf(booking)]).toEqual(['confirmed', balance]);
  });

  test('leaves a balance that must be paid before the booking is completed', () => {
    const booking = till.paid({ deposit });
    till.now = till.startsAt;

    expect(till.refusal(completeBooking, booking)).toBe('balance_due');
    till.report(till.askForBalance(booking), 'succeeded');
    expect(till.booking(booking).status).toBe('confirmed');
    expect(till.ask(completeBooking, booking).status).toBe('completed');
  });

  test('and then the balance complete a booking that has begun, where the offering asks for that', () => {
    const [early, late] = [1, 2].map(() => till.paid({ deposit, completeWhenPaid: true }));

    expect(till.ask(takeCash, early).status).toBe('confirmed');
    till.now = till.startsAt;
    expect(till.ask(takeCash, late, { amount: 6999 }).status).toBe('confirmed');
    till.report(till.askForBalance(late), 'succeeded');
    expect(till.booking(late).status).toBe('completed');
  });

  test('alone does not let the clock complete a booking', () => {
    const booking = till.paid({ deposit, startByClock: true, completeByClock: true });

    expect(till.sweep(booking, till.startsAt + DAY).status).toBe('in_service');
    till.ask(takeCash, booking);
    expect(till.sweep(booking).status).toBe('completed');
  });
});

test.each([
  ['at checkout', (hold) => till.report(till.checkOut(hold), 'succeeded')],
  ['in cash', (hold) => till.ask(takeCash, hold)],
])('stock that is paid %s is completed, where the offering asks for that', (_, pay) => {
  const shirts = till.sell({ timing: { type: 'stock' }, completeWhenPaid: true });
  const hold = till.hold(shirts, { startsAt: undefined, endsAt: undefined });
  pay(hold);

  expect(till.booking(hold).status).toBe('completed');
});

test('a customer is not asked for another balance than the one that they were shown', () => {
  const booking = till.paid({ deposit });
  till.ask(takeCash, booking, { amount: 4000 });
  const ask = (expectedAmount) =>
    orRefusal(() => till.ask(askForBalance, booking, { expectedAmount, check() {} }));

  expect(ask(7000)).toMatchObject({ code: 'amount_changed', details: { due: eur(3000) } });
  expect(ask(3000).payment.amount).toBe(3000);
});

describe('cash', () => {
  test('for a hold must cover what is due up front, and confirms it', () => {
    const hold = till.hold(till.sell({ deposit }));

    expect(orRefusal(() => till.ask(takeCash, hold, { amount: 2999 }))).toMatchObject({
      code: 'payment_required',
      message: expect.stringContaining('30.00 EUR'),
      details: { due: eur(3000) },
    });
    expect(till.ask(takeCash, hold, { amount: 3000 }).status).toBe('confirmed');
  });

  test('is refused beyond the balance, in another currency, and for a lapsed hold', () => {
    const [booking, hold] = [till.paid({ deposit }), till.hold()];
    till.now = hold.expiresAt;

    expect(() => till.ask(takeCash, booking, { amount: 7001 })).toThrow('Only 70.00 EUR is owed');
    expect(() => till.ask(takeCash, booking, { currency: 'USD' })).toThrow('The booking is in EUR');
    expect(till.refusal(takeCash, hold)).toBe('hold_expired');
    expect(till.refusal(takeCash, till.paid())).toBe('nothing_due');
  });
});

describe('a scheduled charge', () => {
  const scheduled = (chargeBalanceDaysBefore = 7) =>
    till.paid({ deposit: { ...deposit, chargeBalanceDaysBefore } });
  const nextCharge = (booking) => {
    till.sweep(booking, dueAt(till.booking(booking)));
    return till.payments(booking).at(-1);
  };
  const decline = (charge) => {
    till.report(charge, 'requires_payment_method', { declineCode: 'generic_decline', declined: true });
    till.report(charge, 'canceled');
  };
  const failAll = (booking) => {
    const times = [];
    while (dueAt(till.booking(booking))) {
      decline(till.open(nextCharge(booking)));
      times.push(till.now);
    }
    return times.map((time) => (time - times[0]) / HOUR);
  };

  test('takes the balance from the saved method on the due date, once', () => {
    const booking = scheduled();
    const charge = nextCharge(booking);
    till.sweep(booking);
    till.report(till.open(charge), 'succeeded');

    expect(till.now).toBe(till.startsAt - 7 * DAY);
    expect(charge).toMatchObject({ amount: 7000, chargeTo: { paymentMethodId: 'pm_1' } });
    expect([till.payments(booking).length, dueAt(till.booking(booking))]).toEqual([2, null]);
  });

  test('is tried every 12 hours, and cancels the booking after 48', () => {
    const booking = scheduled();

    expect(failAll(booking)).toEqual([0, 12, 24, 36, 48]);
    expect(till.booking(booking).cancellation).toMatchObject({ by: 'system', cause: 'payment_failed' });
    expect(till.refunds(booking)).toEqual([[3000, 'requested']]);
  });

  test('that fails does not cancel and refund a booking that has begun', () => {
    const booking = scheduled(1);
    failAll(booking);

    expect([till.booking(booking).status, till.refunds(booking)]).toEqual(['confirmed', []]);
  });

  test('that gives way to cash before it reached Stripe is no failure', () => {
    const booking = scheduled();
    const { id } = nextCharge(booking);
    till.decide((context) => voidUnopened(context, id));

    expect(till.ask(takeCash, booking).chargeFailures).toBeUndefined();
  });

  test.each(['before', 'after'])('that is declined %s a move falls due afresh, by the new start', (when) => {
    const booking = scheduled();
    const charge = till.open(nextCharge(booking));
    const startsAt = till.startsAt + 200 * DAY;
    if (when === 'before') decline(charge);
    till.ask(moveBooking, booking, { startsAt });
    if (when === 'after') decline(charge);

    expect(dueAt(till.booking(booking))).toBe(startsAt - 7 * DAY);
    expect(failAll(booking)).toEqual([0, 12, 24, 36, 48]);
  });

  test('that is declined is not put off by the moves of its customer', () => {
    const booking = scheduled();
    decline(till.open(nextCharge(booking)));
    for (const days of [200, 0])
      till.ask(moveBooking, booking, { startsAt: till.startsAt + days * DAY + 60_000 }, CUSTOMER);

    expect(dueAt(till.booking(booking))).toBe(till.now + 12 * HOUR);
    expect(failAll(booking)).toHaveLength(4);
    expect(till.booking(booking).status).toBe('cancelled');
  });

  test('by a debit that bounces days later counts as declined', () => {
    const booking = scheduled();
    const charge = till.open(nextCharge(booking));
    for (const status of ['processing', 'requires_payment_method', 'canceled']) till.report(charge, status);

    expect(dueAt(till.booking(booking))).toBe(till.now + 12 * HOUR);
  });

  test.each([
    ["fails by Stripe's own error", 'requires_payment_method', { declineCode: 'api_error' }],
    ['is cancelled at Stripe while it clears', 'processing', {}],
  ])('that %s cancels nothing, and is left to staff', (_, status, report) => {
    const booking = scheduled();
    const charge = till.open(nextCharge(booking));
    till.report(charge, status, report);
    till.report(charge, 'canceled');

    expect(till.sweep(booking, till.now + 3 * DAY).status).toBe('confirmed');
    expect(till.payments(booking).map(concernsOf)).toEqual([[], ['charge_refused']]);
  });
});

describe('a move that changes the duration', () => {
  const price = { ...eur(5000), per: 'hour' };
  const last = (booking, hours) =>
    till.ask(moveBooking, booking, { startsAt: till.startsAt, endsAt: till.startsAt + hours * HOUR });

  test('opens a balance or refunds the difference', () => {
    const booking = till.paid({ price });

    expect(balanceOf(last(booking, 3))).toBe(5000);
    expect(balanceOf(last(booking, 1))).toBe(0);
    expect(till.refunds(booking)).toEqual([[5000, 'requested']]);
    expect(balanceOf(last(booking, 2))).toBe(5000);
  });

  test('withdraws a request for more than is now owed, and sends its money back if it still lands', () => {
    const booking = till.paid({ price, deposit });
    const payment = till.askForBalance(booking);
    last(booking, 1);

    expect(till.step(payment)).toBe('withdraw');
    till.report(payment, 'succeeded');
    expect([till.refunds(booking), balanceOf(till.booking(booking))]).toEqual([[[7000, 'requested']], 2000]);
  });
});

test('a goodwill refund opens no balance', () => {
  expect(balanceOf(till.ask(refundByStaff, till.paid(), { amount: 1000 }))).toBe(0);
});

describe('add-ons', () => {
  const addOns = [
    { id: 'prints', name: 'Prints', amount: 500, maxQuantity: 9, editableAfterStart: true },
    { id: 'makeup', name: 'Make-up', amount: 2000 },
  ];
  const choose = (id, quantity) => ({ addOns: [{ id, quantity }] });

  test('marked for it can be edited from the start until completion', () => {
    const booking = till.paid({ addOns }, choose('makeup', 1));

    expect(till.refusal(editAddOns, booking, choose('prints', 2))).toBe('not_started');
    till.ask(startBooking, booking);
    expect(till.ask(editAddOns, booking, choose('prints', 2)).cost.total).toBe(13_000);
    till.ask(takeCash, booking);
    till.ask(completeBooking, booking);
    expect(till.refusal(editAddOns, booking, choose('prints', 3))).toBe('invalid_transition');
  });

  test('that are not marked cannot be added after the start', () => {
    const booking = till.ask(startBooking, till.paid({ addOns }));

    expect(() => till.ask(editAddOns, booking, choose('makeup', 1))).toThrow(
      'cannot be changed after the start',
    );
  });

  test('never take the total below what has been collected', () => {
    const booking = till.ask(startBooking, till.paid({ addOns }, choose('prints', 2)));

    expect(till.refusal(editAddOns, booking, choose('prints', 1))).toBe('total_below_collected');
  });
});
