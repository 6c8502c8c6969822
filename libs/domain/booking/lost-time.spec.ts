import { HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { takeCash } from '../collecting/receive.js';
import { defineResource } from '../editing/manage-resource.js';
import { orRefusal } from '../refusal.js';
import { Resource } from '../resource/resource.js';
import { approveBooking, confirmBooking, endEarly, submitBooking } from '../selling/actions.js';

let till;
beforeEach(() => (till = new Till()));

function close({ claims: [{ id }], time: { startsAt, endsAt } }) {
  till.decide((context) => {
    const { definition } = context.read(Resource, id);
    defineResource(context, ADMIN, id, { ...definition, closures: [{ startsAt, endsAt }] });
  });
}

describe('a hold whose time has since been closed', () => {
  test('cannot be checked out, confirmed or paid in cash', () => {
    const hold = till.hold();
    close(hold);
    expect([
      orRefusal(() => till.checkOut(hold)).code,
      till.refusal(confirmBooking, hold, { payLater: true }),
      till.refusal(takeCash, hold),
    ]).toEqual(['not_offered', 'not_offered', 'not_offered']);
  });

  test('is not confirmed by money that was already on its way, which goes back', () => {
    const hold = till.hold();
    const payment = till.checkOut(hold);
    close(hold);
    till.report(payment, 'succeeded');
    expect([till.booking(hold).status, till.refunds(hold)]).toEqual(['held', [[10_000, 'requested']]]);
  });
});

describe('a request', () => {
  function request(terms = {}) {
    const hold = till.hold(till.sell({ approval: {}, ...terms }));
    till.report(till.checkOut(hold), 'requires_capture');
    return till.booking(hold);
  }

  test('for an hour ahead lapses at its start, so it cannot be approved 20 hours later', () => {
    till.startsAt = till.now + HOUR;
    const asked = request();
    till.now += 20 * HOUR;
    expect([asked.expiresAt, till.refusal(approveBooking, asked)]).toEqual([till.startsAt, 'hold_expired']);
  });

  test('lapses when the notice that the offering needs runs out', () => {
    till.startsAt = till.now + 5 * HOUR;
    expect(request({ noticeMinutes: 120 }).expiresAt).toBe(till.startsAt - 2 * HOUR);
  });

  test('cannot be approved once its time is closed', () => {
    const asked = request();
    close(asked);
    expect(till.refusal(approveBooking, asked)).toBe('not_offered');
  });

  test('with a price can be made by staff with nothing paid, and is confirmed with its balance owed', () => {
    const hold = till.hold(till.sell({ approval: {} }));
    expect(
      [{}, { payLater: true }].map((input) => till.refusal(submitBooking, hold, input, CUSTOMER)),
    ).toEqual(['payment_required', 'forbidden']);
    till.ask(submitBooking, hold, { payLater: true });
    expect(till.ask(approveBooking, hold).status).toBe('confirmed');
    expect(till.events.findLast(({ type }) => type === 'BookingConfirmed').data.basis).toBe('pay_later');
  });
});

describe('ending early', () => {
  test('sets the end, and its repeat refunds nothing more', () => {
    const booking = till.paid();
    till.now = till.startsAt + HOUR / 3;
    till.ask(endEarly, booking, { refundAmount: 3_000 });

    expect(till.ask(endEarly, booking, { refundAmount: 3_000 }).time.endsAt).toBe(till.now);
    expect(till.refusal(endEarly, booking, { refundAmount: 5_000 })).toBe('invalid_transition');
    expect(till.refunds(booking)).toEqual([[3_000, 'requested']]);
  });

  test('is refused once the clock has completed the booking, rather than dropping its refund', () => {
    const booking = till.sweep(till.paid({ completeByClock: true }), till.startsAt + 2 * HOUR);
    expect(till.refusal(endEarly, booking, { refundAmount: 3_000 })).toBe('invalid_transition');
  });
});
