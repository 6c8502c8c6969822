import { outcome } from '../support/api.js';
import { DAY, HOUR } from '../support/catalogue.js';
import { eur } from '../support/till.js';
import { useShop } from './shop.js';

const shop = useShop();

const ask = (action, { id }, body?) => shop.api.post(`/v1/bookings/${id}/${action}`, body);
const deposit = { percent: 25 };

describe('a balance', () => {
  const requested = async (booking) => ({
    intentId: (await ask('pay-balance', booking)).body.paymentIntentId,
  });

  test('is paid online, through one intent however often it is asked for', async () => {
    const booking = await shop.paid({ deposit });
    const request = await requested(booking);

    expect([await requested(booking), shop.intent(request).amount]).toEqual([request, 3000]);
    await shop.pay(request);
    expect(await shop.booking(booking)).toMatchObject({ paid: eur(4000), balance: eur(0) });
  });

  test('paid in cash first voids the online request', async () => {
    const booking = await shop.paid({ deposit });
    const request = await requested(booking);

    expect((await ask('cash', booking)).body.balance).toEqual(eur(0));
    expect(shop.intent(request).status).toBe('canceled');
  });

  test('is refused in cash while the online request may succeed, or has', async () => {
    const booking = await shop.paid({ deposit });
    const request = await requested(booking);
    shop.stripe.holdWebhooks();
    await shop.pay(request, 'pm_usBankAccount_processing');

    expect(outcome(await ask('cash', booking))).toEqual([409, 'payment_in_flight']);
    shop.stripe.setFaults({ down: true });
    expect(outcome(await ask('cash', booking))).toEqual([503, 'stripe_unavailable']);
    shop.stripe.clearFaults();
    shop.stripe.settle(request.intentId, 'succeeded');
    expect(outcome(await ask('cash', booking))).toEqual([409, 'nothing_due']);
  });

  test('is charged to the saved card once on its due date, or tried for 48 hours', async () => {
    const start = (await shop.service.now()) + 8 * DAY;
    const time = { startsAt: new Date(start), endsAt: new Date(start + HOUR) };
    const offering = { deposit: { ...deposit, chargeBalanceDaysBefore: 7 } };
    const good = await shop.paid(offering, 'pm_card_visa', time);
    const bad = await shop.paid(offering, 'pm_card_chargeCustomerFail', time);
    shop.stripe.failNext('confirmIntent', 'errorAfter');
    shop.stripe.failNext('confirmIntent', 'dropAfter');
    await shop.settle(24 * 3600);
    await shop.settle(47 * 3600);

    expect(shop.intentsOf(good).map((it) => it.amount_received)).toEqual([1000, 3000]);
    expect([(await shop.booking(good)).balance, await shop.status(bad)]).toEqual([eur(0), 'confirmed']);
    await shop.settle(2 * 3600);
    expect(await shop.booking(bad)).toMatchObject({ status: 'cancelled', refunded: eur(1000) });
  });
});

describe('a refund', () => {
  const resolve = async (how, booking, body?) => {
    const [{ id, refunds }] = await shop.payments(booking);
    await shop.api.ok.post(`/v1/payments/${id}/refunds/${refunds.at(-1).id}/${how}`, body);
    await shop.settle();
  };

  test.each(['rateLimit', 'errorBefore', 'errorAfter', 'dropAfter'])(
    'is made once through the fault "%s", even if Stripe then forgets the key',
    async (fault) => {
      const booking = await shop.paid();
      shop.stripe.holdWebhooks();
      shop.stripe.failNext('createRefund', fault);
      await ask('refund', booking, { amount: 1500 });
      await shop.settle();
      shop.stripe.forgetIdempotencyKeys();
      await shop.settle(60);

      expect(shop.refundsAtStripe(booking)).toMatchObject([{ amount: 1500 }]);
      expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', refunded: eur(1500) });
    },
  );

  test('that the bank takes time over counts as owed until it has gone', async () => {
    const booking = await shop.paid({}, 'pm_card_pendingRefund');
    await ask('cancel', booking);
    await shop.settle();

    expect(await shop.booking(booking)).toMatchObject({ refunding: eur(4000), refunded: eur(0) });
    shop.stripe.settleRefund(shop.refundsAtStripe(booking)[0].id, 'succeeded');
    await shop.settle();
    expect(await shop.booking(booking)).toMatchObject({ refunding: eur(0), refunded: eur(4000) });
  });

  test('that fails later is found without its webhook, shown to staff, and can be sent again', async () => {
    const booking = await shop.paid();
    await ask('cancel', booking);
    await shop.settle();
    shop.stripe.setFaults({ dropWebhooks: 1 });
    shop.stripe.settleRefund(shop.refundsAtStripe(booking)[0].id, 'failed');
    await shop.settle();

    expect(await shop.attention(booking)).toEqual(['refund_failed']);
    await resolve('retry', booking);
    expect(shop.refundsAtStripe(booking).map(({ status }) => status)).toEqual(['failed', 'succeeded']);
    expect([(await shop.booking(booking)).refunded, await shop.attention(booking)]).toEqual([eur(4000), []]);
  });

  test("made in Stripe's dashboard is recorded once, even ahead of its payment, and shown until reviewed", async () => {
    shop.stripe.holdWebhooks();
    const booking = await shop.paid();
    shop.stripe.refundFromDashboard(booking.intentId, 700);
    shop.stripe.setFaults({ repeatWebhooks: 1 });
    shop.stripe.releaseWebhooks({ reversed: true });
    await shop.stripe.webhooksSettled();
    const [{ id, refunds }] = await shop.payments(booking);

    expect(refunds).toMatchObject([{ cause: 'in_stripe', status: 'succeeded', amount: eur(700) }]);
    expect(await shop.attention(booking)).toEqual(['refunded_in_stripe']);
    await shop.api.ok.post(`/v1/payments/${id}/review`);
    await shop.settle();
    expect(await shop.attention(booking)).toEqual([]);
  });

  test('of a disputed payment waits for the outcome, and staff cannot pay it by hand meanwhile', async () => {
    const booking = await shop.paid({}, 'pm_card_createDispute');
    await ask('cancel', booking);
    await shop.settle();
    const [{ id, attention, refunds }] = await shop.payments(booking);
    const byHand = await shop.api.post(`/v1/payments/${id}/refunds/${refunds[0].id}/record`, {
      reference: 'transfer',
    });

    expect([attention, refunds[0].status, byHand.body.code]).toEqual([
      ['dispute'],
      'awaiting_dispute',
      'payment_disputed',
    ]);
  });

  test('and a payment count on the day that they happen, in the zone asked for', async () => {
    const now = await shop.service.now();
    const eve = now - (now % DAY) + DAY + 23 * HOUR;
    const [first, second] = [eve, eve + DAY].map((at) => new Date(at).toISOString().slice(0, 10));
    const totals = async (zone) =>
      (await shop.api.ok.get(`/v1/payments/totals?from=${first}&to=${second}&timeZone=${zone}`)).days
        .filter(({ currency }) => currency === 'CHF')
        .map((day) => [day.date, day.received, day.receivedInCash, day.refunded, day.net]);
    await shop.settle((eve - now) / 1000);
    const booking = await shop.paid({ price: { amount: 4000, currency: 'CHF' }, deposit });
    await ask('cash', booking);
    await shop.settle(2 * 3600);
    await ask('cancel', booking);
    await shop.settle();

    expect(await totals('UTC')).toEqual([
      [first, 4000, 3000, 0, 4000],
      [second, 0, 0, 1000, -1000],
    ]);
    expect(await totals('Asia/Kathmandu')).toEqual([[second, 4000, 3000, 1000, 3000]]);
    expect(await shop.attention(booking)).toEqual(['refund_due']);
  });
});

describe('a request to the owner', () => {
  const request = () => shop.paid({ approval: {} });
  const state = async (booking) => [await shop.status(booking), shop.intent(booking).status];

  test('authorises the card, and approval captures it', async () => {
    const booking = await request();

    expect(await state(booking)).toEqual(['pending_approval', 'requires_capture']);
    expect(outcome(await shop.store.post(`/v1/bookings/${booking.id}/approve`))).toEqual([403, 'forbidden']);
    expect(
      (await (await shop.service.as('owner', 'other')).post(`/v1/bookings/${booking.id}/approve`)).status,
    ).toBe(404);
    expect((await ask('approve', booking)).body).toMatchObject({ status: 'confirmed', paid: eur(4000) });
    expect(outcome(await ask('approve', booking))).toEqual([200]);
  });

  test('that is declined, cancelled or left for a day releases the authorisation', async () => {
    const all = await Promise.all([1, 2, 3].map(request));
    await ask('decline', all[0]);
    await shop.store.ok.post(`/v1/bookings/${all[1].id}/cancel`);
    await shop.settle(24 * 3600);

    expect(await Promise.all(all.map(state))).toEqual([
      ['cancelled', 'canceled'],
      ['cancelled', 'canceled'],
      ['expired', 'canceled'],
    ]);
  });

  test('whose capture fails is cancelled', async () => {
    const booking = await request();
    shop.stripe.failNextCapture();
    const { body } = await ask('approve', booking);

    expect(body).toMatchObject({
      status: 'cancelled',
      cancellation: { cause: 'payment_failed' },
      paid: eur(0),
    });
  });

  test('approved while Stripe is away outlasts its deadline, and is captured later', async () => {
    const booking = await request();
    shop.stripe.setFaults({ down: true });

    expect((await ask('approve', booking)).body.status).toBe('pending_approval');
    await shop.settle(30 * 3600);
    shop.stripe.clearFaults();
    shop.stripe.failNext('captureIntent', 'errorBefore');
    await shop.settle(3600);
    expect(await state(booking)).toEqual(['confirmed', 'succeeded']);
  });
});

test('a new refund takes one call to Stripe, and does not wait for the list of earlier ones', async () => {
  const booking = await shop.paid();
  for (let call = 0; call < 20; call++) shop.stripe.failNext('listRefunds', 'down');
  await ask('cancel', booking);
  await shop.settle();

  expect(shop.refundsAtStripe(booking)).toMatchObject([{ amount: 4000 }]);
});
