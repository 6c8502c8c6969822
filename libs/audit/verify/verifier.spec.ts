import { requestBulkAction } from '#libs/domain/bulk/request.js';
import { listBookings, takeStep } from '#libs/domain/bulk/steps.js';
import { payForMove } from '#libs/domain/collecting/paid-move.js';
import { receive, takeCash } from '#libs/domain/collecting/receive.js';
import { openPayment } from '#libs/domain/collecting/stripe-facts.js';
import { cancelBooking, confirmBooking, markNoShow } from '#libs/domain/selling/actions.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { undoStep } from '#libs/domain/selling/undo.js';
import { changeRole, inviteMember, removeMember } from '#libs/domain/staff/manage.js';
import { recordAbout } from '#libs/domain/staff/staff.js';
import { HOUR, iso, MINUTE } from '#libs/domain/time.js';
import { faultIn, Journal, renumbered, START, verify } from '../../../test/audit/journal.js';

const edited = (log, type, change) => {
  const index = log.findLastIndex((event) => event.type === type);
  return log.with(index, { ...log[index], ...change, data: { ...log[index].data, ...change.data } });
};
const without = (log, ...types) => renumbered(log.filter(({ type }) => !types.includes(type)));
const hour = (n, length = 1) => ({ startsAt: START + n * HOUR, endsAt: START + (n + length) * HOUR });

function shop(offering = {}, capacity = 1) {
  const journal = new Journal();
  journal.resource('court', capacity);
  journal.offering('game', { draws: [{ resourceId: 'court' }], ...offering });
  return Object.assign(journal, {
    book: (fields = hour(10)) => journal.hold({ offeringId: 'game', ...fields }),
  });
}

function paidAndCancelled() {
  const journal = shop({ price: { amount: 4000, currency: 'EUR' } });
  const { id } = journal.book();
  journal.act(takeCash, id);
  journal.act(cancelBooking, id);
  return journal.log;
}

describe('capacity', () => {
  test('the peak counts, not the sum of all that overlaps', () => {
    const journal = shop({}, 8);
    journal.book({ ...hour(9), quantity: 5 });
    journal.book({ ...hour(10), quantity: 5 });
    journal.book({ ...hour(9, 2), quantity: 3 });
    expect(faultIn(journal.log)).toBe('none');
    expect(faultIn(edited(journal.log, 'ResourceDefined', { data: { capacity: 7 } }))).toBe(
      'capacity: HoldPlaced: 8 are claimed at 2030-01-01T09:00:00.000Z, but the capacity is 7.',
    );
  });

  test('stock, a slot and a customer limit can each be oversold', () => {
    const twice = (offering, when) => {
      const journal = shop(offering, 2);
      [1, 2].forEach(() => journal.book(when));
      return journal.log;
    };
    const slot = { startsAt: iso(hour(10).startsAt), endsAt: iso(hour(10).endsAt), capacity: 2 };
    const forged = [
      edited(twice({ timing: { type: 'stock' } }, {}), 'ResourceDefined', { data: { capacity: 1 } }),
      edited(twice({ timing: { type: 'slots', slots: [slot] } }), 'OfferingDefined', {
        data: { slots: [{ ...hour(10), capacity: 1 }] },
      }),
      edited(twice({ perCustomerLimit: 2 }), 'OfferingDefined', {
        data: { definition: { perCustomerLimit: 1 } },
      }),
    ];
    for (const log of forged)
      expect(faultIn(log)).toMatch(/^capacity: HoldPlaced: 2 are claimed .* capacity is 1/);
  });

  test.each(['start', 'day', 'upcoming'])(
    'a limit with the scope %s can be exceeded',
    (perCustomerLimitScope) => {
      const journal = shop({ perCustomerLimit: 2, perCustomerLimitScope }, 2);
      [1, 2].forEach(() => journal.book(hour(10)));
      expect(faultIn(journal.log)).toBe('none');
      const definition = { perCustomerLimit: 1, perCustomerLimitScope };
      expect(faultIn(edited(journal.log, 'OfferingDefined', { data: { definition } }))).toMatch(
        /2 are claimed/,
      );
    },
  );

  test('only an override that the log records excuses a booking beyond a limit', () => {
    const journal = shop({ perCustomerLimit: 1 }, 2);
    journal.book({ ...hour(10), quantity: 2, override: true });
    expect(faultIn(journal.log)).toBe('none');
    expect(faultIn(edited(journal.log, 'BookingHeld', { data: { overridden: undefined } }))).toMatch(
      /2 are claimed/,
    );
  });

  test('a running booking can be lengthened after the capacity that it shared earlier was lowered', () => {
    const journal = shop({}, 2);
    const [long] = [hour(1, 3), hour(1)].map((time) => journal.act(confirmBooking, journal.book(time).id));
    journal.now = START + 3 * HOUR;
    journal.resource('court', 1);
    journal.book(hour(5));
    journal.act(moveBooking, long.id, hour(1, 4));
    expect(faultIn(journal.log)).toBe('none');
    const to = { ...hour(1, 5), units: 1 };
    expect(faultIn(edited(journal.log, 'HoldMoved', { data: { to } }))).toMatch(/2 are claimed/);
  });

  test('a capacity cannot be lowered below what is claimed', () => {
    const journal = shop({}, 3);
    journal.book({ ...hour(10), quantity: 2 });
    journal.resource('court', 2);
    expect(faultIn(edited(journal.log, 'ResourceDefined', { data: { capacity: 1 } }))).toMatch(
      /^capacity: ResourceDefined: 2 are/,
    );
  });

  test('a booking that takes no capacity is a fault', () => {
    const journal = shop();
    journal.book();
    expect(faultIn(without(journal.log, 'HoldPlaced'))).toMatch(
      /^capacity: BookingHeld: .*resource-court has nothing/,
    );
  });
});

test('an answer is to a question that was asked, and is encrypted', () => {
  const journal = shop({ questions: [{ id: 'pain', label: 'What hurts?', type: 'text' }] });
  journal.book({ ...hour(10), answers: { pain: 'Knee' }, encrypt: () => 'key.nonce.text.tag' });
  const faultWith = (answer) => faultIn(edited(journal.log, 'BookingHeld', { data: { answers: [answer] } }));
  expect(faultIn(journal.log)).toBe('none');
  expect(faultWith({ questionId: 'age', value: 'key.nonce.text.tag' })).toMatch(/was never asked "age"/);
  expect(faultWith({ questionId: 'pain', value: 'Knee' })).toMatch(/is not encrypted/);
});

describe('lifecycle', () => {
  const journal = shop();
  journal.act(confirmBooking, journal.book().id);

  test.each([
    ['a hold is completed', { type: 'BookingCompleted' }, /is held, not confirmed or in_service/],
    [
      'a hold is confirmed at its deadline',
      { recordedAt: START + 15 * MINUTE },
      /lapsed at 2030-01-01T00:15/,
    ],
    ['a hold expires early', { type: 'BookingExpired' }, /was held until 2030-01-01T00:15/],
    ['a live hold is revived', { data: { basis: 'late_payment' } }, /is held, not expired/],
  ])('it is a fault if %s', (_, change, message) => {
    expect(faultIn(edited(journal.log, 'BookingConfirmed', change))).toMatch(message);
  });

  test('it is a fault if the owner is passed over', () => {
    expect(faultIn(edited(journal.log, 'BookingHeld', { data: { terms: { approval: {} } } }))).toMatch(
      /never approved/,
    );
  });
});

describe('money', () => {
  const log = paidAndCancelled();
  const amounting = (amount, share = amount) => ({
    data: { amount, shares: [{ bookingId: '000000000001-1', amount: share }] },
  });

  test.each([
    ['RefundRequested', amounting(4001), 'brought in 4000 EUR, and 4001 is refunded'],
    ['RefundRequested', amounting(4000, 3999), 'shares add up to 3999, not 4000'],
    ['PaymentReceived', amounting(4001), 'costs 4000, and is charged 4001'],
    ['PaymentReceived', amounting(3999), 'confirmed with 3999 of 4000 paid'],
    ['PaymentReceived', { data: { currency: 'JPY' } }, 'not priced in JPY'],
  ])('a wrong %s is named: %j', (type, change, message) => {
    expect(faultIn(edited(log, type, change))).toMatch(new RegExp(`^money: .*${message}`));
  });

  test('money is not counted twice, nor refunded twice', () => {
    const again = (type, data = {}) => {
      const event = log.find((each) => each.type === type);
      return renumbered([...log, { ...event, data: { ...event.data, ...data } }]);
    };
    expect(faultIn(again('PaymentReceived'))).toMatch(/counted twice/);
    expect(faultIn(again('RefundRequested', { refundId: 'another' }))).toMatch(/and 8000 is refunded/);
  });

  test("late news of a refund in Stripe's dashboard is no fault, though the money has gone back by hand", () => {
    const request = log.find(({ type }) => type === 'RefundRequested');
    const refunded = (refundId, data = {}) => [
      { ...request, data: { ...request.data, refundId, ...data } },
      { ...request, type: 'RefundSucceeded', data: { paymentId: request.data.paymentId, refundId } },
    ];
    const withNewsOf = (amount) =>
      renumbered([
        ...without(log, 'RefundRequested'),
        ...refunded('by hand'),
        ...refunded('news', { cause: 'in_stripe', ...amounting(amount).data }),
      ]);
    expect(faultIn(withNewsOf(300))).toBe('none');
    expect(faultIn(withNewsOf(4001))).toMatch(/brought in 4000 EUR, and 4001 is refunded/);
  });

  test('money that paid for nothing must go back', () => {
    const kept = edited(log, 'PaymentReceived', { data: { unapplied: 'too_late' } }).slice(0, 5);
    expect(faultIn(kept)).toMatch(/paid for nothing, and is not refunded in full/);
  });
});

describe('lines', () => {
  const journal = shop({
    price: { amount: 1000, currency: 'EUR', per: 'hour' },
    tax: { percent: 20, included: false },
    addOns: [{ id: 'levy', name: 'Levy', amount: 300, required: true, tax: null }],
  });
  const { id } = journal.book(hour(10, 3));
  journal.act(takeCash, id);
  journal.act(moveBooking, id, hour(10, 2));
  const { log } = journal;

  /** The amounts are those of the rate, the levy and the added tax. */
  const costing = (type, amounts, total, tax = amounts[2]) => {
    const { lines } = log.find((event) => event.type === type).data.cost;
    const cost = { total, tax, lines: lines.map((line, index) => ({ ...line, amount: amounts[index] })) };
    cost.lines[1].unitAmount = amounts[1];
    return faultIn(edited(log, type, { data: { cost } }));
  };

  test('as they were written, they pass', () => {
    expect(costing('BookingHeld', [3000, 300, 600], 3900)).toBe('none');
    expect(costing('BookingMoved', [2000, 300, 400], 2700)).toBe('none');
  });

  test.each([
    ['BookingHeld', [3000, 301, 600], 3900, 'come to 3901, not 3900'],
    ['BookingHeld', [3000, 300, 600], 3899, 'come to 3900, not 3899'],
    ['BookingHeld', [3500, -300, 700], 3900, 'has a line of -300'],
    ['BookingHeld', [3000, 400, 500], 3900, 'is 500, not 583'],
    ['BookingHeld', [2999, 301, 600], 3900, 'is charged 2999 for .*, which comes to 3000'],
    ['BookingHeld', [3000, 299, 600], 3899, 'costs 3899, and is charged 3900'],
    ['BookingHeld', [3000, 301, 600], 3901, 'confirmed with 3900 of 3901 paid'],
    ['BookingMoved', [2000, 301, 400], 2700, 'come to 2701, not 2700'],
    ['BookingMoved', [2000, 299, 400], 2699, 'now costs 2699, and 2700 is kept'],
  ])('%s with lines of %j and a total of %d is a fault', (type, amounts, total, message) => {
    expect(costing(type, amounts, total)).toMatch(new RegExp(`^money: .*${message}`));
  });

  test('what was paid beyond a lower total must go back', () => {
    expect(faultIn(without(log, 'RefundRequested'))).toMatch('now costs 2700, and 3900 is kept');
  });
});

describe('seals', () => {
  const log = paidAndCancelled();
  const { seal } = verify(log);
  const early = verify(log.slice(0, 2)).seal;

  test('an earlier seal holds as the log grows, whatever the positions or the order of keys', () => {
    const moved = log.map((event) => ({
      ...event,
      position: '7',
      data: Object.fromEntries(Object.entries(event.data).reverse()),
    }));
    expect(faultIn(moved, { seals: [seal, early, verify([]).seal] })).toBe('none');
  });

  test('a change that breaks no rule still breaks the seal, and seals narrow down where', () => {
    const forged = edited(log, 'BookingCancelled', { data: { by: 'customer' } });
    expect(faultIn(forged)).toBe('none');
    expect(faultIn(forged, { seals: [early, seal] })).toMatch(`one of events 3 to ${log.length} was changed`);
  });

  test('reordering breaks it, and so does cutting the end off', () => {
    expect(faultIn([log[1], log[0], ...log.slice(2)], { seals: [seal] })).toMatch(/^seal: .*does not match/);
    expect(faultIn(log.slice(0, 4), { seals: [seal] })).toMatch(
      `covers ${log.length} events, and the log has 4`,
    );
  });
});

test('a missing version, time that runs backwards and a malformed event are faults of the log', () => {
  const log = paidAndCancelled();
  expect(faultIn(log.slice(1))).toMatch(/^log: HoldPlaced: Expected version 1/);
  expect(faultIn(edited(log, 'BookingCancelled', { recordedAt: START - 1 }))).toMatch(/^log: .*dated before/);
  expect(faultIn(edited(log, 'PaymentReceived', { data: { shares: null } }))).toMatch(/^log: .*malformed/);
});

test('a bulk action must deal with each booking that it listed, and have done what it says', () => {
  const journal = shop({}, 4);
  const bookings = [1, 2, 3, 4].map(() => journal.book());
  journal.decide((context) => {
    const by = { actor: 'admin:test', caller: { role: 'admin' } };
    const { id } = requestBulkAction(
      context,
      by,
      { kind: 'cancel', resourceIds: ['court'], ...hour(10) },
      journal.newId,
    );
    listBookings(context, id, bookings);
    takeStep(context, id);
  });
  const { log } = journal;
  expect(faultIn(log, { streamsInMemory: 1 })).toBe('none');
  expect(faultIn(without(log, 'BulkActionAdvanced'))).toMatch(/finishes before it has dealt with all/);
  expect(faultIn(without(log, 'BookingCancelled', 'HoldReleased'))).toMatch(/is held, not cancelled/);
});

test('a held move must be paid for in time, and give back what it held', () => {
  const journal = shop({ price: { amount: 4000, currency: 'EUR', per: 'hour' } });
  const { id } = journal.book();
  journal.act(takeCash, id);
  const { payment } = journal.act(payForMove, id, { ...hour(12, 2), check() {} });
  const opened = journal.decide((context) => openPayment(context, payment.id, 'pi_1'));
  journal.decide((context) => receive(context, opened, opened));
  const { log } = journal;

  expect(faultIn(log)).toBe('none');
  expect(faultIn(renumbered(log.slice(0, -1)))).toMatch('has not paid for that');
  expect(faultIn(edited(log, 'BookingMoved', { recordedAt: START + HOUR }))).toMatch(
    'no move that is still held',
  );
  expect(faultIn(edited(log, 'MoveHeld', { data: { holds: [] } }))).toMatch('disagree on what it holds');
  expect(faultIn(without(log, 'HoldReleased'))).toMatch('2 are claimed');
});

test('an undone no-show goes back to where it was, and needs room for the time that it takes again', () => {
  const journal = shop({ freeWhenFinished: true }, 2);
  const { id } = journal.book(hour(10, 2));
  journal.act(confirmBooking, id);
  journal.now = hour(10).startsAt;
  journal.act(markNoShow, id);
  journal.book(hour(11));
  journal.act(undoStep, id);
  const { log } = journal;

  expect(faultIn(log)).toBe('none');
  expect(faultIn(edited(log, 'ResourceDefined', { data: { capacity: 1 } }))).toMatch('HoldReopened: 2 are');
  expect(faultIn(edited(log, 'BookingStepUndone', { data: { status: 'in_service' } }))).toMatch(
    'cannot go back',
  );
});

describe('access', () => {
  function withStaff() {
    const journal = shop();
    for (const staffId of ['ada', 'rita'])
      journal.decide((context) => {
        inviteMember(context, staffId, { role: 'admin' });
        recordAbout(context, { type: 'StaffPasswordSet', data: { staffId, byLink: true } });
      });
    return journal;
  }
  const lastRequestBy = (log, actor) =>
    log.map((event) => (event.requestId === log.at(-1).requestId ? { ...event, actor } : event));

  test('a person acts only in the role that they have, and not once they are removed', () => {
    const journal = withStaff();
    journal.decide((context) => changeRole(context, 'rita', { role: 'desk' }));
    journal.book();
    expect(faultIn(lastRequestBy(journal.log, 'desk:rita'))).toBe('none');
    expect(faultIn(lastRequestBy(journal.log, 'admin:rita'))).toMatch(/^access: .* having the role desk/);

    journal.decide((context) => removeMember(context, 'rita'));
    expect(faultIn(lastRequestBy(journal.log, 'desk:rita'))).toBe('none');
    journal.book(hour(11));
    expect(faultIn(lastRequestBy(journal.log, 'desk:rita'))).toMatch(/^access: .* after being removed/);
    const intention = { kind: 'cancel', resourceIds: ['court'], ...hour(11) };
    const by = { actor: 'admin:rita', caller: { role: 'admin' } };
    journal.decide((context) => requestBulkAction(context, by, intention, journal.newId));
    expect(faultIn(lastRequestBy(journal.log, 'admin:rita'))).toBe('none');
  });

  test.each([
    [['Removed', 'ada'], ['Removed', 'rita'], 'No admin is left.'],
    [['Removed', 'ada'], ['PasswordSet', 'ada'], 'The account ada has been removed.'],
    [['SignedOut', 'ada'], ['Erased', 'ada'], 'The account ada is erased while in use.'],
    [['SignedOut', 'ada'], ['Invited', 'ada'], 'The account ada is made twice.'],
  ])('%j cannot be followed by %j', (first, second, message) => {
    const journal = withStaff();
    for (const [step, staffId] of [first, second])
      journal.decide((context) => recordAbout(context, { type: `Staff${step}`, data: { staffId } }));
    expect(faultIn(journal.log)).toBe(`access: Staff${second[0]}: ${message}`);
  });
});
