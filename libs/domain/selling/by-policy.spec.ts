import { DAY, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { setGroups } from '../customer/customer.js';
import { netPaid } from '../payment/account.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking, completeBooking, confirmBooking, endEarly } from './actions.js';
import { editBooking, reduceBooking, waiveBalance } from './amend.js';
import { moveBooking } from './move.js';
import { undoStep } from './undo.js';

const DESK = { role: 'desk' };
const HALF_BACK = {
  cancellation: [
    { hoursBefore: 480, refundPercent: 100 },
    { hoursBefore: 0, refundPercent: 50 },
  ],
};

let till;
beforeEach(() => (till = new Till()));

const kept = ({ account }) => netPaid(account);
const later = (days) => ({
  startsAt: till.startsAt + days * DAY,
  endsAt: till.startsAt + days * DAY + 2 * HOUR,
});
const unpaid = (offering?, fields?) =>
  till.ask(confirmBooking, till.hold(till.sell(offering), fields), { payLater: true });

function paidForTwo(offering) {
  const booking = till.hold(till.sell(offering, 2), { quantity: 2 });
  till.report(till.checkOut(booking), 'succeeded');
  return booking;
}

test('a desk cancels by the policy, where an admin gives all back', () => {
  const cancel = (caller) => kept(till.ask(cancelBooking, till.paid(HALF_BACK), {}, caller));
  expect([cancel(DESK), cancel(ADMIN)]).toEqual([5_000, 0]);
});

test('a desk cancels in the name of the business only where the policy gives all back anyway', () => {
  const request = { asCustomer: false };
  expect([
    till.refusal(cancelBooking, till.paid(HALF_BACK), request, DESK),
    till.refusal(reduceBooking, paidForTwo(HALF_BACK), { ...request, quantity: 1 }, DESK),
  ]).toEqual(['forbidden', 'forbidden']);
  for (const booking of [unpaid(HALF_BACK), till.paid({})]) {
    const cancelled = till.ask(cancelBooking, booking, request, DESK);
    expect([cancelled.cancellation.by, kept(cancelled)]).toEqual(['admin', 0]);
  }
  expect(kept(till.ask(reduceBooking, paidForTwo({}), { ...request, quantity: 1 }, DESK))).toBe(10_000);
});

describe('a move by a desk in the name of the business', () => {
  const move = (booking, days) => till.ask(moveBooking, booking, { ...later(days), asCustomer: false }, DESK);

  test('leaves cancelling no cheaper and no dearer', () => {
    const keptAfter = (policy, days) =>
      kept(till.ask(cancelBooking, move(till.paid(policy), days), {}, DESK));
    expect(keptAfter(HALF_BACK, 60)).toBe(5_000);

    // Until 12 hours before the first start all goes back. The new start is sooner than that.
    const policy = { cancellation: [{ hoursBefore: 12, refundPercent: 100 }] };
    const booking = till.paid(policy);
    till.now = till.startsAt - DAY;
    expect(kept(till.ask(cancelBooking, move(booking, -0.75), {}, DESK))).toBe(0);
  });

  test('is refused if it is to a dearer time, or changes the price', () => {
    const day = new Date(till.startsAt + DAY).toISOString().slice(0, 10);
    const rules = [{ dates: { from: day, to: day }, amount: 3_000 }];
    const booking = unpaid({ price: { ...eur(1_000), per: 'hour', rules } });
    const shorter = { ...later(2), endsAt: later(2).startsAt + HOUR };
    const refusals = [later(1), shorter, later(2), later(2)].map((when) =>
      till.refusal(moveBooking, booking, { ...when, asCustomer: false }, DESK),
    );
    expect(refusals).toEqual(['forbidden', 'forbidden', undefined, undefined]);
  });
});

test.each([
  ['cancelling', reduceBooking],
  ['editing away', editBooking],
])('%s a part at a desk refunds it by the policy', (_, decision) => {
  const reduce = (caller) => kept(till.ask(decision, paidForTwo(HALF_BACK), { quantity: 1 }, caller));
  expect([reduce(DESK), reduce(ADMIN)]).toEqual([15_000, 10_000]);
});

test('a desk cannot win a better refund by moving a booking far ahead first', () => {
  const booking = till.ask(moveBooking, till.paid(HALF_BACK), later(60), DESK);
  expect(kept(till.ask(cancelBooking, booking, {}, DESK))).toBe(5_000);
});

test("a desk's move costs today's price, unless the business is the cause", () => {
  const price = { ...eur(10_000), rules: [{ group: 'members', amount: 2_000 }] };
  const setAnns = (groups) => till.decide((context) => setGroups(context, ADMIN, 'ann', groups));
  setAnns(['members']);
  const [first, second, third] = [1, 2, 3].map(() => unpaid({ price }));
  expect(till.refusal(editBooking, first, { customerId: 'bob' }, DESK)).toBe('forbidden');
  setAnns([]);
  const move = (booking, caller) => till.ask(moveBooking, booking, later(1), caller).cost.total;
  expect([move(first, DESK), move(second, ADMIN)]).toEqual([10_000, 2_000]);
  expect(till.ask(moveBooking, third, { ...later(1), asCustomer: false }, DESK).cost.total).toBe(2_000);
});

test('once a paid booking has begun, a desk gives none of it back by any detour', () => {
  const booking = paidForTwo({});
  till.now = till.startsAt + HOUR;
  till.ask(completeBooking, booking, {}, DESK);
  till.ask(undoStep, booking, {}, DESK);
  expect([
    till.refusal(cancelBooking, booking, {}, DESK),
    till.refusal(reduceBooking, booking, { quantity: 1 }, DESK),
    till.refusal(editBooking, booking, { quantity: 1 }, DESK),
    till.refusal(endEarly, booking, { refundAmount: 100 }, DESK),
  ]).toEqual(['already_started', 'already_started', 'already_started', 'forbidden']);

  till.ask(moveBooking, booking, later(5), DESK);
  expect(kept(till.ask(cancelBooking, booking, {}, DESK))).toBe(20_000);
});

test('a desk takes paid stock back only within its days for returns', () => {
  const buy = () =>
    till.paid({ timing: { type: 'stock' }, returnDays: 1 }, { startsAt: undefined, endsAt: undefined });
  const [first, second] = [buy(), buy()];
  expect(kept(till.ask(cancelBooking, first, {}, DESK))).toBe(0);
  till.now += 2 * DAY;
  expect(till.refusal(cancelBooking, second, {}, DESK)).toBe('not_returnable');
});

test('a desk agrees no total, waives nothing, and puts nobody in a group', () => {
  const [booking, agreedTotal] = [unpaid(), { amount: 1, reason: 'A friend' }];
  expect([
    till.refusal(editBooking, booking, { agreedTotal }, DESK),
    till.refusal(moveBooking, booking, { ...later(1), agreedTotal }, DESK),
    till.refusal(waiveBalance, booking, {}, DESK),
    orRefusal(() => till.decide((context) => setGroups(context, DESK, 'ann', ['members']))).code,
  ]).toEqual(Array(4).fill('forbidden'));
});

test('a desk overrides the length only where the price goes by it', () => {
  const longer = { endsAt: till.startsAt + 4 * HOUR, startsAt: till.startsAt, override: true };
  const timing = { type: 'range', maxMinutes: 120 };
  expect(till.refusal(moveBooking, unpaid({ timing }), longer, DESK)).toBe('forbidden');
  const hourly = unpaid({ timing, price: { ...eur(1_000), per: 'hour' } });
  expect(till.ask(moveBooking, hourly, longer, DESK).cost.total).toBe(4_000);
});
