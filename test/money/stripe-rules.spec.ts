// Where Stripe's documents say something that is easy to get wrong, with the whole service and the real SDK.
import { outcome, tally } from '../support/api.js';
import { DAY, holdOf, HOUR, sell, unique } from '../support/catalogue.js';
import { eur } from '../support/till.js';
import { useShop } from './shop.js';

const shop = useShop();

const skip = (ms) => shop.settle(ms / 1000);
const rival = async ({ offeringId, startsAt, endsAt }) =>
  outcome(await shop.store.post('/v1/holds', holdOf(offeringId, { startsAt, endsAt })));

async function startingIn(ms) {
  const startsAt = Date.parse((await shop.api.ok.get('/v1/sandbox/clock')).now) + ms;
  return { startsAt: new Date(startsAt).toISOString(), endsAt: new Date(startsAt + HOUR).toISOString() };
}

async function bankSays(intentId, answer) {
  shop.stripe.settle(intentId, answer);
  await shop.settle();
}

describe('a scheduled balance', () => {
  const deposit = (fields) => ({ deposit: { refundable: false, chargeBalanceDaysBefore: 7, ...fields } });

  test.each(['pm_ideal', 'pm_bancontact'])(
    'after a deposit by %s is charged to the debit that it generated',
    async (method) => {
      const booking = await shop.paid(deposit({ percent: 25 }), method, await startingIn(8 * DAY));
      await bankSays(booking.intentId, 'succeeded');
      await skip(DAY + HOUR);
      const [, charge] = shop.intentsOf(booking);
      expect(charge.status).toBe('processing');

      await skip(5 * DAY);
      await bankSays(charge.id, 'succeeded');
      expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', balance: eur(0) });
    },
  );

  test("that Stripe refuses, with no bank declining it, cancels nothing and goes to staff with Stripe's reason", async () => {
    const booking = await shop.paid(deposit({ amount: 3990 }), undefined, await startingIn(8 * DAY));
    for (let days = 0; days < 4; days++) await skip(DAY + HOUR);

    expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', balance: eur(10) });
    expect(await shop.payments(booking)).toMatchObject([
      { status: 'received' },
      { status: 'voided', attention: ['charge_refused'], refusal: { code: 'amount_too_small' } },
    ]);
  });
});

describe('a bank debit', () => {
  const debited = async () => shop.paid({}, 'pm_sepaDebit_processing', await startingIn(30 * DAY));

  test('keeps its seat for the days that it takes', async () => {
    const booking = await debited();
    await skip(6 * DAY);
    expect(await rival(booking)).toEqual([409, 'slot_taken']);

    await bankSays(booking.intentId, 'succeeded');
    expect(await shop.status(booking)).toBe('confirmed');
  });

  test('that bounces frees its seat', async () => {
    const booking = await debited();
    await skip(4 * DAY);
    expect(await shop.status(booking)).toBe('held');
    await bankSays(booking.intentId, 'failed');

    expect(await rival(booking)).toEqual([201]);
  });

  test("keeps its seat when news of an earlier card's decline comes late", async () => {
    const booking = await shop.checkedOut({}, await startingIn(30 * DAY));
    shop.stripe.holdWebhooks();
    shop.stripe.pay(booking.intentId, 'pm_card_chargeDeclined');
    shop.stripe.pay(booking.intentId, 'pm_sepaDebit_processing');
    shop.stripe.releaseWebhooks({ reversed: true });
    await shop.stripe.webhooksSettled();
    const { expiresAt, placedAt } = await shop.booking(booking);

    expect(Date.parse(expiresAt) - Date.parse(placedAt)).toBeGreaterThanOrEqual(14 * DAY);
  });

  test('is not offered for a booking that starts before it could clear, and a voucher never is', async () => {
    const soon = await shop.checkedOut({}, await startingIn(3 * DAY));
    const far = await shop.checkedOut({}, await startingIn(30 * DAY));

    expect(() => shop.stripe.pay(soon.intentId, 'pm_sepaDebit_processing')).toThrow('does not allow');
    expect(() => shop.stripe.pay(far.intentId, 'pm_multibanco')).toThrow('does not allow');
  });
});

describe('a dispute', () => {
  async function move({ id }, ...statuses) {
    for (const status of statuses) shop.stripe.moveDispute(id, status);
    await shop.stripe.webhooksSettled();
  }
  const statusOf = async (booking) => (await shop.payments(booking))[0].disputes[0].status;

  test('holds back the refund of a cancellation, meets it when lost, and releases it when won on appeal', async () => {
    const booking = await shop.paid();
    const dispute = shop.stripe.dispute(booking.intentId);
    await shop.stripe.webhooksSettled();
    expect((await shop.api.post(`/v1/bookings/${booking.id}/refund`)).body).toMatchObject({
      code: 'payment_disputed',
      disputed: eur(4000),
    });
    expect(await shop.api.ok.post(`/v1/bookings/${booking.id}/cancel`)).toMatchObject({
      status: 'cancelled',
      refunding: eur(4000),
      refundWaiting: eur(4000),
    });

    await move(dispute, 'lost');
    expect(await shop.booking(booking)).toMatchObject({ lost: eur(4000), refunding: eur(0) });
    await move(dispute, 'appeal_needs_response', 'appeal_under_review', 'won');
    await shop.settle();
    expect(await shop.booking(booking)).toMatchObject({ lost: eur(0), refunded: eur(4000) });
  });

  test('that began as an inquiry returns to the attention list, with its deadline', async () => {
    const booking = await shop.paid();
    const inquiry = shop.stripe.dispute(booking.intentId, { inquiry: true });
    await shop.stripe.webhooksSettled();
    await shop.api.ok.post(`/v1/payments/${booking.cartId}-P1/review`);
    await move(inquiry, 'needs_response');

    expect(await shop.payments(booking)).toMatchObject([
      { attention: ['dispute'], disputes: [{ status: 'needs_response', respondBy: expect.any(String) }] },
    ]);
  });

  test.each([
    ['lost again on appeal', ['lost', 'appeal_needs_response', 'lost'], 0],
    ['won late, under a key that may not read disputes', ['lost', 'won'], 2],
  ])('that is %s ends so, though its news comes in reverse', async (_, statuses, refusals) => {
    const booking = await shop.paid();
    for (let left = refusals; left; left--) shop.stripe.failNext('retrieveDispute', 'forbidden');
    shop.stripe.holdWebhooks();
    const { id } = shop.stripe.dispute(booking.intentId);
    for (const status of statuses) shop.stripe.moveDispute(id, status);
    shop.stripe.releaseWebhooks({ reversed: true });
    await shop.stripe.webhooksSettled();

    expect(await statusOf(booking)).toBe(statuses.at(-1));
  });
});

test.each([
  [1_000_000, 'UGX'],
  [1_000_000, 'ISK'],
  [100_000_000, 'ARS'],
  [4500, 'XCG'],
])('%d minor units of %s can be paid', async (amount, currency) => {
  const booking = await shop.paid({ price: { amount, currency } });

  expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', paid: { amount, currency } });
});

test("buyers who confirm before the webhook, beyond Stripe's rate limit, are confirmed or told to try again", async () => {
  const offeringId = await sell(shop.api, { price: eur(4000) }, { capacity: 12 });
  const buy = async () => {
    const hold = await shop.store.ok.post('/v1/holds', holdOf(offeringId));
    shop.stripe.pay((await shop.checkOut(hold)).body.paymentIntentId);
    return hold;
  };
  const confirmAll = (holds) =>
    Promise.all(holds.map(({ id }) => shop.store.post(`/v1/bookings/${id}/confirm`)));
  shop.stripe.holdWebhooks();
  const holds = await Promise.all(Array.from({ length: 12 }, buy));
  shop.stripe.setFaults({ callsPerSecond: 2 });
  const answers = await confirmAll(holds);
  shop.stripe.clearFaults();

  expect(tally(answers.filter(({ status }) => status !== 200))).toEqual({
    stripe_unavailable: expect.any(Number),
  });
  expect((await confirmAll(holds)).map(({ body }) => body.status)).toEqual(holds.map(() => 'confirmed'));
});

test('a confirm that comes after the hold has lapsed finds the payment whose webhook has not come', async () => {
  const booking = await shop.checkedOut();
  await skip(HOUR);
  shop.stripe.holdWebhooks();
  await shop.pay(booking);

  expect((await shop.store.post(`/v1/bookings/${booking.id}/confirm`)).body.status).toBe('confirmed');
});

describe('a paid intent that is not in the log', () => {
  async function paidFor(cartId, metadata = {}) {
    const { intentId } = await shop.checkedOut();
    const lost = { holdfast_payment: `${cartId}-P1`, holdfast_cart: cartId, ...metadata };
    const { id } = shop.stripe.payAgain(intentId, { metadata: lost });
    await shop.settle();
    return { cartId, intentId: id };
  }

  test('goes on the attention list once, and staff can refund it', async () => {
    const stray = await paidFor('0000RESTORED');
    await shop.sendWebhook('payment_intent.succeeded', shop.intent(stray));
    const [payment, ...others] = await shop.payments(stray);
    expect([payment.attention, others, shop.refundsAtStripe(stray)]).toEqual([
      ['refund_due', 'unknown_payment'],
      [],
      [],
    ]);

    await shop.api.ok.post(`/v1/payments/${payment.id}/refunds/${payment.refunds[0].id}/retry`);
    await shop.settle();
    expect(shop.refundsAtStripe(stray)).toMatchObject([{ amount: 4000, status: 'succeeded' }]);
    expect((await shop.api.ok.get('/health/ready')).failing ?? []).toEqual([]);
  });

  test('is ignored if it belongs to another installation on the same Stripe account', async () => {
    const stray = await paidFor('000E1SEWHERE', { holdfast_installation: unique('other') });

    expect(await shop.payments(stray)).toEqual([]);
  });
});
