import { outcome } from '../support/api.js';
import { holdOf } from '../support/catalogue.js';
import { eur } from '../support/till.js';
import { useShop } from './shop.js';

const shop = useShop();

const PAST_EVERY_HOLD = 3 * 3600;

describe('touching a locked cart', () => {
  const touch = async ({ offeringId, cartId, customerId }) =>
    outcome(await shop.store.post('/v1/holds', holdOf(offeringId, { cartId, customerId })));
  const KEPT = [409, 'cart_locked'];
  const CLEARED = [201];

  /** Its hold has lapsed. From here on, Stripe sends no webhook. */
  async function stale() {
    const booking = await shop.checkedOut();
    await shop.settle(PAST_EVERY_HOLD);
    shop.stripe.holdWebhooks();
    return booking;
  }

  test('never clears the lock while a hold in it is live', async () => {
    const booking = await shop.checkedOut();

    expect([await touch(booking), shop.intent(booking).status]).toEqual([KEPT, 'requires_payment_method']);
  });

  test('by a confirm finds a payment whose webhook has not come', async () => {
    const booking = await shop.checkedOut();
    const confirm = async () => outcome(await shop.store.post(`/v1/bookings/${booking.id}/confirm`));
    expect(await confirm()).toEqual([409, 'payment_required']);

    shop.stripe.holdWebhooks();
    await shop.pay(booking);
    expect([await confirm(), await shop.status(booking)]).toEqual([[200], 'confirmed']);
  });

  test('keeps a stale lock while Stripe is unreachable', async () => {
    const booking = await stale();
    shop.stripe.setFaults({ down: true });

    expect(await touch(booking)).toEqual(KEPT);
  });

  test('keeps a stale lock whose intent is processing', async () => {
    const booking = await stale();
    await shop.pay(booking, 'pm_usBankAccount_processing');

    expect([await touch(booking), shop.intent(booking).status]).toEqual([KEPT, 'processing']);
  });

  test('finds no lock once the payment is recorded', async () => {
    const booking = await stale();
    shop.stripe.releaseWebhooks();
    await shop.pay(booking);
    shop.stripe.setFaults({ down: true });

    expect([await shop.isLocked(booking), await touch(booking)]).toEqual([false, [409, 'slot_taken']]);
  });

  test('records a payment that has succeeded before anything else can change the cart', async () => {
    const booking = await stale();
    await shop.pay(booking);

    expect(await touch(booking)).toEqual([409, 'slot_taken']);
    expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', paid: eur(4000) });
  });

  test.each([
    ['requires_payment_method', () => {}],
    ['requires_action', (id) => shop.stripe.pay(id, 'pm_card_authenticationRequired')],
    ['canceled', (id) => shop.stripe.cancel(id)],
  ])('clears a stale lock whose intent is %s, once that is cancelled', async (_, bringAbout) => {
    const booking = await stale();
    bringAbout(booking.intentId);

    expect([await touch(booking), shop.intent(booking).status]).toEqual([CLEARED, 'canceled']);
  });

  test('keeps a stale lock whose intent cannot be cancelled after all', async () => {
    const booking = await stale();
    shop.stripe.makeUncancellable(booking.intentId);

    expect(await touch(booking)).toEqual(KEPT);
  });
});

test('late money is refunded once if another customer has bought the time, and confirms if not', async () => {
  const [beaten, lucky] = [await shop.checkedOut(), await shop.checkedOut()];
  await shop.settle(PAST_EVERY_HOLD);
  const rival = await shop.store.ok.post('/v1/holds', holdOf(beaten.offeringId));
  await shop.pay({ intentId: (await shop.checkOut(rival)).body.paymentIntentId });
  shop.stripe.setFaults({ repeatWebhooks: 1 });
  await Promise.all([shop.pay(beaten), shop.pay(lucky)]);
  await shop.settle();

  expect(await Promise.all([beaten, rival, lucky].map(shop.status))).toEqual([
    'expired',
    'confirmed',
    'confirmed',
  ]);
  expect(shop.refundsAtStripe(beaten)).toMatchObject([{ amount: 4000, status: 'succeeded' }]);
  expect(await shop.attention(beaten)).toEqual(['too_late']);
});

test('a slow bank keeps the seat beyond the payment window', async () => {
  const booking = await shop.paid({}, 'pm_usBankAccount_processing');
  await shop.settle(110 * 60);

  expect(outcome(await shop.store.post('/v1/holds', holdOf(booking.offeringId)))).toEqual([
    409,
    'slot_taken',
  ]);
  shop.stripe.settle(booking.intentId, 'succeeded');
  await shop.stripe.webhooksSettled();
  expect(await shop.status(booking)).toBe('confirmed');
});

test('a checkout that never reached Stripe unlocks its cart after ten minutes, and keeps its hold', async () => {
  const hold = await shop.hold();
  shop.stripe.setFaults({ down: true });
  await shop.checkOut(hold);
  await shop.settle(20 * 60);

  expect([await shop.isLocked(hold), await shop.status(hold)]).toEqual([false, 'held']);
});

test('a crash between charge and confirmation ends in a booking, or in a refund', async () => {
  const [booked, cancelled] = [await shop.checkedOut(), await shop.checkedOut()];
  shop.stripe.setFaults({ dropWebhooks: 1 });
  shop.stripe.makeUncancellable(cancelled.intentId);
  await shop.store.ok.post(`/v1/bookings/${cancelled.id}/cancel`);
  await shop.crash();
  await Promise.all([shop.pay(booked), shop.pay(cancelled)]);
  await shop.start();
  await shop.settle();

  expect(await shop.status(booked)).toBe('confirmed');
  expect(await shop.booking(cancelled)).toMatchObject({ status: 'cancelled', refunded: eur(4000) });
});
