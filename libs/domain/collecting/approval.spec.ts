import { ADMIN, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { changeListing } from '../editing/manage-resource.js';
import { cartIdOf } from '../ids.js';
import {
  approveBooking,
  cancelBooking,
  confirmBooking,
  declineBooking,
  submitBooking,
} from '../selling/actions.js';
import { moveBooking } from '../selling/move.js';
import { joinBooking } from '../selling/participants.js';
import { DAY, HOUR } from '../time.js';
import { takeCash } from './receive.js';

let till, hold, payment;
const status = () => till.booking(hold).status;
const taken = expect.objectContaining({ code: 'slot_taken' });

beforeEach(() => {
  till = new Till();
  hold = till.hold(till.sell({ approval: { terms: 'v3' } }));
});

describe('before the request', () => {
  test('the terms must be accepted', () => {
    expect(() => till.checkOut(hold)).toThrow(expect.objectContaining({ code: 'terms_not_accepted' }));
  });

  test('neither confirming, pay-later, cash nor submitting unpaid gets round the owner', () => {
    expect(till.refusal(confirmBooking, hold, {}, CUSTOMER)).toBe('approval_required');
    expect(till.refusal(confirmBooking, hold, { payLater: true })).toBe('approval_required');
    expect(till.refusal(takeCash, hold)).toBe('approval_required');
    expect(till.refusal(submitBooking, hold, { acceptTerms: true })).toBe('payment_required');
    expect(till.refusal(approveBooking, hold)).toBe('invalid_transition');
  });

  test('nor does a free checkout or a last join', () => {
    hold = till.hold(till.sell({ approval: {}, price: undefined }), { fillTarget: 1 });

    expect(till.ask(joinBooking, hold, { customerId: 'bo' }).status).toBe('held');
    till.checkOut(hold);
    expect(status()).toBe('pending_approval');
    expect(till.refusal(approveBooking, hold, {}, CUSTOMER)).toBe('forbidden');
    expect(till.ask(approveBooking, hold).status).toBe('confirmed');
  });

  test('the booking is alone in its cart', () => {
    const beside = (line, offering) => () => till.hold(till.sell(offering), { cartId: cartIdOf(line.id) });

    expect(beside(hold, {})).toThrow('must be alone');
    expect(beside(till.hold(), { approval: {} })).toThrow('must be alone');
  });

  test.each([
    ['of the wrong amount', 0, { amountCapturable: 1 }],
    ['after the hold has lapsed', HOUR, {}],
  ])('an authorisation %s submits nothing, and is released', (_, delay, changes) => {
    payment = till.checkOut(hold, { acceptTerms: true });
    till.now += delay;
    till.report(payment, 'requires_capture', changes);

    expect([status(), till.step(payment)]).toEqual(['held', 'withdraw']);
  });
});

describe('a request', () => {
  beforeEach(() => {
    payment = till.checkOut(hold, { acceptTerms: true });
    till.report(payment, 'requires_capture');
  });

  test('lasts 24 hours, with the card authorised and the terms recorded', () => {
    const request = { status: 'pending_approval', expiresAt: till.now + DAY, acceptedTerms: 'v3' };

    expect(till.booking(hold)).toMatchObject(request);
    expect(till.step(payment)).toBe('watch');
  });

  test('and a second for the same time can never both be approved', () => {
    expect(() => till.hold(hold.offeringId)).toThrow(taken);
    till.now += DAY;
    const second = till.hold(hold.offeringId);
    till.report(till.checkOut(second, { acceptTerms: true }), 'requires_capture');

    expect(till.refusal(approveBooking, second)).toBeUndefined();
    expect(till.refusal(approveBooking, hold)).toBe('hold_expired');
  });

  test('that is approved keeps its claim until the capture resolves, and only the capture confirms it', () => {
    till.ask(approveBooking, hold);
    till.sweep(hold, till.now + 3 * DAY);

    expect([status(), till.step(payment)]).toEqual(['pending_approval', 'capture']);
    expect(() => till.hold(hold.offeringId)).toThrow(taken);
    expect(till.refusal(declineBooking, hold)).toBe('invalid_transition');
    till.report(payment, 'succeeded');
    expect(status()).toBe('confirmed');
  });

  test('that is approved cannot be moved by its customer', () => {
    till.ask(approveBooking, hold);
    till.report(payment, 'succeeded');

    expect(till.refusal(moveBooking, hold, { startsAt: till.startsAt + DAY }, CUSTOMER)).toBe(
      'approval_required',
    );
  });

  test('that is cancelled while its capture is under way gets the money back', () => {
    till.ask(approveBooking, hold);
    till.ask(cancelBooking, hold, {}, CUSTOMER);
    till.report(payment, 'succeeded');

    expect([status(), till.refunds(hold)]).toEqual(['cancelled', [[10_000, 'requested']]]);
  });

  test("that is captured in Stripe's dashboard is refunded, and cannot then be approved unpaid", () => {
    till.report(payment, 'succeeded');

    expect([status(), till.refunds(hold)]).toEqual(['cancelled', [[10_000, 'requested']]]);
    expect(till.refusal(approveBooking, hold)).toBe('invalid_transition');
  });

  test.each([
    ['unlisted', 'pending_approval', 'watch'],
    ['paused', 'cancelled', 'withdraw'],
    ['deleted', 'cancelled', 'withdraw'],
  ])('on a resource that is %s is %s', (listing, ...expected) => {
    till.decide((context) => changeListing(context, ADMIN, hold.offeringId, listing));

    expect([status(), till.step(payment)]).toEqual(expected);
  });
});
