import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { changeListing } from '../editing/manage-resource.js';
import { cartIdOf } from '../ids.js';
import { cancelBooking, confirmBooking } from '../selling/actions.js';
import { changeQuantity, removeLine } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';
import { HOUR, MINUTE } from '../time.js';

let till;
beforeEach(() => (till = new Till()));

const addTo = (line, offering = {}) => till.hold(till.sell(offering), { cartId: cartIdOf(line.id) });

describe('checkout', () => {
  test('prices the cart from its live holds only', () => {
    const lapsed = till.hold(till.sell({ holdSeconds: 60 }));
    till.now += MINUTE;
    const [kept, removed] = [addTo(lapsed, { price: eur(700) }), addTo(lapsed)];
    till.ask(removeLine, removed);

    expect(till.checkOut(kept)).toMatchObject({ amount: 700, shares: [{ bookingId: kept.id, amount: 700 }] });
  });

  test('locks the cart against every change', () => {
    const line = till.hold(till.sell({}, 5));
    till.checkOut(line);

    expect(() => addTo(line)).toThrow('A payment for the cart is under way');
    expect(till.refusal(removeLine, line)).toBe('cart_locked');
    expect(till.refusal(changeQuantity, line, { quantity: 2 })).toBe('cart_locked');
    expect(till.refusal(moveBooking, line, { startsAt: till.startsAt + HOUR })).toBe('cart_locked');
    expect(till.refusal(confirmBooking, line, { payLater: true })).toBe('cart_locked');
    expect(till.refusal(confirmBooking, line)).toBe('payment_required');
  });

  test('extends its holds to 45 minutes, the first time only', () => {
    const hold = till.hold();
    const deadline = till.now + 45 * MINUTE;
    till.report(till.checkOut(hold), 'canceled');
    till.now += 40 * MINUTE;
    till.checkOut(hold);

    expect(till.booking(hold).expiresAt).toBe(deadline);
  });

  test('confirms a free cart with no payment', () => {
    const hold = till.hold(till.sell({ price: undefined }));

    expect(till.checkOut(hold)).toBeUndefined();
    expect(till.booking(hold).status).toBe('confirmed');
  });

  test('asks nothing of a cart that is paid, though its last line was removed', () => {
    const line = till.hold();
    till.ask(removeLine, addTo(line));
    till.report(till.checkOut(line), 'succeeded');

    expect(till.checkOut(line)).toBeUndefined();
  });

  test('is refused once the holds have lapsed', () => {
    const hold = till.hold();
    till.now = hold.expiresAt;

    expect(() => till.checkOut(hold)).toThrow('The hold has expired');
  });

  test.each([
    [2, 'requires_action'],
    [14 * 24, 'processing'],
  ])('keeps the seat for %d hours while the intent is %s', (hours, status) => {
    till.startsAt = till.now + 30 * 24 * HOUR;
    const hold = till.hold();
    const payment = till.checkOut(hold);
    const deadline = till.now + hours * HOUR;
    till.report(payment, status);
    till.now = deadline - 1;
    till.report(payment, status);

    expect(till.booking(hold).expiresAt).toBe(deadline);
    expect(() => till.hold(hold.offeringId)).toThrow(expect.objectContaining({ code: 'slot_taken' }));
  });

  test('is withdrawn when a line is cancelled, and two days after nobody paid', () => {
    const [cancelled, left] = [till.hold(), till.hold()];
    const payments = [till.checkOut(cancelled), till.checkOut(left)];
    till.ask(cancelBooking, cancelled);

    till.now += 48 * HOUR - 1;
    expect(payments.map(till.step)).toEqual(['withdraw', 'watch']);
    till.now += 1;
    expect(payments.map(till.step)).toEqual(['withdraw', 'withdraw']);
  });

  test.each(['unlisted', 'paused', 'deleted'])('keeps its resource from being %s', (status) => {
    const hold = till.hold();
    const payment = till.checkOut(hold);
    const change = () => till.decide((context) => changeListing(context, ADMIN, hold.offeringId, status));

    expect(change).toThrow('a payment under way');
    till.report(payment, 'canceled');
    expect(change().status).toBe(status);
  });
});

test('an unpaid hold is confirmed only by staff, as pay-later', () => {
  const hold = till.hold();

  expect(till.refusal(confirmBooking, hold, {}, CUSTOMER)).toBe('payment_required');
  expect(till.refusal(confirmBooking, hold, { payLater: true }, CUSTOMER)).toBe('forbidden');
  expect(till.refusal(confirmBooking, hold)).toBe('payment_required');
  expect(till.ask(confirmBooking, hold, { payLater: true }).status).toBe('confirmed');
});

describe('money that arrives', () => {
  let first, second, payment;
  const statuses = () => [first, second].map((line) => till.booking(line).status);
  const expectSentBack = (unapplied, amount = 20_000) => {
    expect(till.payments(payment).at(-1)).toMatchObject({
      status: 'received',
      unapplied,
      notices: [unapplied],
    });
    expect(till.refunds(payment)).toEqual([[amount, 'requested']]);
  };

  beforeEach(() => {
    first = till.hold();
    second = addTo(first);
    payment = till.checkOut(first);
  });

  test('confirms the whole cart, and no later report changes that', () => {
    till.report(payment, 'succeeded');
    const written = till.events.length;
    for (const status of ['succeeded', 'processing', 'requires_capture', 'canceled'])
      till.report(payment, status);

    expect(statuses()).toEqual(['confirmed', 'confirmed']);
    expect(till.events).toHaveLength(written);
  });

  test.each([
    ['too little', { amountReceived: 200 }, 200],
    ['too much', { amountReceived: 20_001 }, 20_001],
    ['another currency', { currency: 'USD' }, 20_000],
  ])('goes back if it is %s', (_, changes, amount) => {
    till.report(payment, 'succeeded', changes);

    expect(statuses()).toEqual(['held', 'held']);
    expectSentBack('wrong_amount', amount);
    expect(till.checkOut(first).amount).toBe(20_000);
  });

  test.each([true, false])('after expiry confirms the cart if it still fits (swept: %s)', (swept) => {
    till.now += HOUR;
    if (swept) till.sweep(first);
    till.report(payment, 'succeeded');

    expect(statuses()).toEqual(['confirmed', 'confirmed']);
    expect(() => till.hold(first.offeringId)).toThrow(expect.objectContaining({ code: 'slot_taken' }));
  });

  test('after expiry confirms no line if one has been taken, even once that is free again', () => {
    till.now += HOUR;
    till.sweep(first);
    const rival = till.hold(second.offeringId);
    till.report(payment, 'succeeded');
    till.ask(cancelBooking, rival);
    till.report(payment, 'succeeded');

    expect(statuses()).toEqual(['expired', 'expired']);
    expectSentBack('too_late');
  });

  test('after expiry must pass every check of a new hold, and not only that of capacity', () => {
    till.now += HOUR;
    till.decide((context) => changeListing(context, ADMIN, first.offeringId, 'paused'));
    till.report(payment, 'succeeded');

    expectSentBack('too_late');
  });

  test('goes back if a line was cancelled meanwhile', () => {
    till.ask(cancelBooking, second);
    till.report(payment, 'succeeded');

    expect(statuses()).toEqual(['held', 'cancelled']);
    expectSentBack('booking_changed');
  });

  test('is recorded, sent back and shown to staff even if applying it throws', () => {
    till.now += HOUR;
    till.states.delete(`offering-${second.offeringId}`);

    expect(till.report(payment, 'succeeded').name).toBe('TypeError');
    expect(statuses()).not.toContain('confirmed');
    expectSentBack('internal_error');
  });
});
