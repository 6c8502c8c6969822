import { DAY, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { balanceOf } from '../booking/booking.js';
import { takeCash } from '../collecting/receive.js';
import { dueAt } from '../deadlines/due.js';
import { OfferingDefinition } from '../offering/definition.js';
import { netPaid } from '../payment/account.js';
import { orRefusal } from '../refusal.js';
import { completeBooking, confirmBooking, endEarly, markNoShow, startBooking } from './actions.js';
import { editBooking, reduceBooking, waiveBalance } from './amend.js';
import { actionsOn, circumstancesOf } from './available-actions.js';
import { undoStep } from './undo.js';

let till;
beforeEach(() => void (till = new Till()));

function buy(offeringId, fields = {}) {
  const booking = till.hold(offeringId, fields);
  till.report(till.checkOut(booking), 'succeeded');
  return till.booking(booking);
}
const tryHold = (offeringId, fields?) =>
  orRefusal(() => till.hold(offeringId, { customerId: 'bob', ...fields })).code ?? 'ok';
const later = (hours) => ({ startsAt: till.startsAt + hours * HOUR, endsAt: till.startsAt + 2 * HOUR });

describe('reducing', () => {
  const cancellation = [
    { hoursBefore: 48, refundPercent: 100 },
    { hoursBefore: 0, refundPercent: 50 },
  ];

  test.each([
    ['the customer, early', CUSTOMER, {}, 72, 10_000],
    ['the customer, late', CUSTOMER, {}, 24, 5_000],
    ['staff, late', ADMIN, {}, 24, 10_000],
    ['staff for the customer, late', ADMIN, { asCustomer: true }, 24, 5_000],
  ])('by %s frees the part, and refunds it as a cancellation would', (_, caller, more, hours, refund) => {
    const id = till.sell({ cancellation }, 3);
    const booking = buy(id, { quantity: 3 });
    till.now = till.startsAt - hours * HOUR;

    expect(balanceOf(till.ask(reduceBooking, booking, { quantity: 2, ...more }, caller))).toBe(0);
    expect(till.refunds(booking)).toEqual([[refund, 'requested']]);
    expect([tryHold(id, { quantity: 2 }), tryHold(id)]).toEqual(['slot_taken', 'ok']);
  });

  test('by ticket type refunds that ticket, and never adds or exchanges one', () => {
    const ticketTypes = [
      { id: 'adult', name: 'Adult', amount: 3_000 },
      { id: 'child', name: 'Child', amount: 1_000 },
    ];
    const tickets = (adult, child) => ({
      tickets: [
        { type: 'adult', quantity: adult },
        { type: 'child', quantity: child },
      ],
    });
    const booking = buy(till.sell({ ticketTypes }, 5), { quantity: undefined, ...tickets(2, 2) });

    expect(() => till.ask(reduceBooking, booking, tickets(0, 3))).toThrow('has only 2');
    expect(() => till.ask(reduceBooking, booking, { quantity: 3 })).toThrow('several ticket types');
    till.ask(reduceBooking, booking, tickets(2, 1), CUSTOMER);
    expect(till.refunds(booking)).toEqual([[1_000, 'requested']]);
  });

  test('is for staff alone once the booking has begun', () => {
    const booking = buy(till.sell({}, 2), { quantity: 2 });
    till.now = till.startsAt;

    expect(till.refusal(reduceBooking, booking, { quantity: 1 }, CUSTOMER)).toBe('already_started');
    expect(till.ask(reduceBooking, booking, { quantity: 1 }).quantity).toBe(1);
  });
});

describe('editing', () => {
  const addOns = [{ id: 'tea', name: 'Tea', amount: 300, maxQuantity: 5 }];

  test.each([-24, 1])('at %d hours raises the quantity and changes add-ons, within capacity', (hours) => {
    const booking = buy(till.sell({ addOns }, 2));
    till.now = till.startsAt + hours * HOUR;

    expect(till.refusal(editBooking, booking, { quantity: 3 })).toBe('slot_taken');
    const edit = { quantity: 2, addOns: [{ id: 'tea', quantity: 2 }] };
    expect(balanceOf(till.ask(editBooking, booking, edit))).toBe(10_600);
    const { length } = till.events;
    till.ask(editBooking, booking, edit);
    expect(till.events).toHaveLength(length);
  });

  test("the customer takes the booking out of one's limit and into the other's", () => {
    const id = till.sell({ perCustomerLimit: 1 }, 5);
    const booking = buy(id, { note: 'Of Ann' });
    buy(id, { customerId: 'cat' });

    expect(till.refusal(editBooking, booking, { customerId: 'cat' })).toBe('customer_limit_reached');
    expect(till.ask(editBooking, booking, { customerId: 'bob' })).toMatchObject({
      customerId: 'bob',
      note: undefined,
      guestLinkGeneration: 1,
    });
    expect([tryHold(id), tryHold(id, { customerId: 'ann' })]).toEqual(['customer_limit_reached', 'ok']);
  });

  test("the customer never charges the former one's card", () => {
    const booking = till.paid({ deposit: { percent: 25, chargeBalanceDaysBefore: 7 } });

    expect(dueAt(booking)).toBe(till.startsAt - 7 * DAY);
    expect(dueAt(till.ask(editBooking, booking, { customerId: 'bob' }))).toBeNull();
  });

  test('the customer of a cart with more in it needs wholeCart', () => {
    const id = till.sell({}, 2);
    const first = till.hold(id);
    const second = buy(id, { cartId: first.id.split('-')[0] });

    expect(till.refusal(editBooking, first, { customerId: 'bob' })).toBe('cart_mismatch');
    till.ask(editBooking, first, { customerId: 'bob', wholeCart: true });
    expect(till.booking(second).customerId).toBe('bob');
  });
});

describe('undoing', () => {
  test('goes back one step at a time, and takes freed time again', () => {
    const id = till.sell();
    const booking = buy(id);
    till.now = till.startsAt + HOUR / 2;
    till.ask(endEarly, booking);

    expect(till.ask(undoStep, booking)).toMatchObject({ status: 'in_service', time: booking.time });
    expect(tryHold(id, later(1))).toBe('slot_taken');
    expect(till.ask(undoStep, booking).status).toBe('confirmed');
    expect(till.refusal(undoStep, booking)).toBe('invalid_transition');
  });

  test('is refused, and not listed, while someone else has the freed time', () => {
    const id = till.sell({ freeWhenFinished: true });
    const booking = buy(id);
    till.now = till.startsAt;
    const missed = till.ask(markNoShow, booking);
    const other = till.hold(id, { customerId: 'bob', ...later(1) });
    const { blocked } = till.decide((it) =>
      actionsOn(missed, ADMIN, it.now, circumstancesOf(it, missed, ADMIN)),
    );

    expect(blocked).toContainEqual({ action: 'undo', code: 'slot_taken' });
    expect(till.refusal(undoStep, booking)).toBe('slot_taken');
    till.now = other.expiresAt;
    expect(till.ask(undoStep, booking).claims).toEqual(booking.claims);
    expect(till.booking(other).status).toBe('expired');
  });

  test('is not redone by the clock, unless the clock had yet to do it', () => {
    const booking = till.paid({ startByClock: true, completeByClock: true });
    till.ask(startBooking, booking);
    till.ask(undoStep, booking);

    expect(till.sweep(booking, booking.time.endsAt).status).toBe('completed');
    for (const status of ['in_service', 'confirmed']) {
      till.ask(undoStep, booking);
      expect(till.sweep(booking, till.now + 1).status).toBe(status);
    }
  });
});

test('waiving lowers the total by what is owed, or by a part, and refunds nothing', () => {
  const booking = till.ask(confirmBooking, till.hold(), { payLater: true });
  till.ask(takeCash, booking, { amount: 4_000 });

  expect(() => till.ask(waiveBalance, booking, { amount: 6_001 })).toThrow('is owed');
  expect(balanceOf(till.ask(waiveBalance, booking, { amount: 1_000 }))).toBe(5_000);
  const { cost, account, agreedReason } = till.ask(waiveBalance, booking, { reason: 'Sealed' });
  expect([cost.total, netPaid(account), agreedReason]).toEqual([4_000, 4_000, 'Sealed']);
  till.now = till.startsAt;
  expect(till.ask(completeBooking, booking).status).toBe('completed');
});

test('a waiver is whole again once a mistyped quantity is put right, and a new one takes its place', () => {
  const booking = buy(till.sell({ deposit: { percent: 40 } }, 20), { quantity: 5 });
  const totalFor = (quantity) => till.ask(editBooking, booking, { quantity }).cost.total;
  till.ask(waiveBalance, booking);

  expect([15, 5, 1, 5].map(totalFor)).toEqual([120_000, 20_000, 4_000, 20_000]);
  till.ask(waiveBalance, booking, { amount: 5_000 });
  expect([6, 5].map(totalFor)).toEqual([25_000, 15_000]);
});

test('stock that is completed when paid cannot also have days for returns', () => {
  const shirt = { name: 'Shirt', draws: [{ resourceId: 'a' }], timing: { type: 'stock' }, price: eur(100) };
  const { error } = OfferingDefinition.safeParse({ ...shirt, returnDays: 14, completeWhenPaid: true });

  expect(error.issues).toMatchObject([{ path: ['returnDays'] }]);
});
