import { outcome } from '../support/api.js';
import { between, DAY, holdOf, HOUR, sell, unique } from '../support/catalogue.js';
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

  test("is asked anew of a new customer, and what the former paid and wrote stays the former's", async () => {
    const [former, next] = [unique('former'), unique('next')];
    for (const id of [former, next])
      await shop.api.ok.put(`/v1/customers/${id}`, { name: 'Someone', email: `${id}@example.com` });
    const booking = await shop.paid({ deposit }, undefined, { customerId: former, note: 'Of the former' });
    const request = await requested(booking);
    await ask('edit', booking, { customerId: next });
    await shop.settle();

    expect(shop.intent(request).status).toBe('canceled');
    expect(shop.intent(await requested(booking)).status).toBe('requires_payment_method');
    await ask('cancel', booking);
    await shop.settle(60);
    const mails = await shop.api.all('/v1/sandbox/inbox');
    const lastTo = (id) => mails.find(({ to }) => to.includes(`${id}@`)).text;
    expect(lastTo(next)).toContain('A refund of €10.00 goes back to whoever paid it.');
    expect(lastTo(former)).toContain('We have refunded €10.00.');
    expect(lastTo(former)).not.toMatch(/When:|\/guest\//);

    const [old, present] = await Promise.all(
      [former, next].map((id) => shop.store.ok.get(`/v1/customers/${id}/export`)),
    );
    expect([old.payments.length, present.payments.length]).toEqual([2, 1]);
    expect(JSON.stringify(old)).toContain('Of the former');
    expect([JSON.stringify(old).includes(next), JSON.stringify(present).includes(former)]).toEqual([
      false,
      false,
    ]);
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

describe('changing a paid booking', () => {
  const path = ({ id }, action) => `/v1/bookings/${id}/${action}`;
  const history = async (booking) =>
    (await shop.api.all(path(booking, 'history'))).map(({ summary }) => summary).join('\n');

  test('one ticket of five is returned: one seat is freed and refunded, even with a party of two waiting', async () => {
    const offeringId = await sell(shop.api, { price: eur(2000), waitlist: { depth: 5 } }, { capacity: 5 });
    const booking = await shop.store.ok.post('/v1/holds', holdOf(offeringId, { quantity: 5 }));
    const { paymentIntentId: intentId } = (await shop.checkOut(booking)).body;
    await shop.pay({ intentId });
    const pair = await shop.store.ok.post(
      '/v1/waitlist',
      holdOf(offeringId, { customerId: 'pair', quantity: 2 }),
    );
    const reduced = { quantity: 4, total: eur(8000), refunding: eur(2000), balance: eur(0) };

    expect(await shop.store.ok.post(path(booking, 'reduce?dryRun=true'), { quantity: 4 })).toMatchObject(
      reduced,
    );
    expect((await shop.booking(booking)).quantity).toBe(5);
    expect(await shop.store.ok.post(path(booking, 'reduce'), { quantity: 4 })).toMatchObject(reduced);
    await shop.store.ok.post(path(booking, 'reduce'), { quantity: 4 });
    await shop.settle();
    expect(shop.refundsAtStripe({ intentId })).toMatchObject([{ amount: 2000, status: 'succeeded' }]);
    expect((await shop.api.ok.get(`/v1/waitlist/${pair.id}`)).status).toBe('waiting');
    const single = () => shop.store.post('/v1/holds', holdOf(offeringId, { customerId: unique('single') }));
    expect([(await single()).status, (await single()).body.code]).toEqual([201, 'slot_taken']);
  });

  describe("a customer's dearer move", () => {
    const [old, wanted] = [between('10:00', '11:00'), between('10:30', '12:30')];
    async function asked() {
      const booking = await shop.paid({ price: { ...eur(4000), per: 'hour' } }, undefined, old);
      const { paymentIntentId: intentId } = await shop.store.ok.post(path(booking, 'pay-move'), wanted);
      return { booking, intent: { intentId } };
    }
    const free = async ({ offeringId }, ...times) =>
      (await shop.store.post('/v1/quotes', holdOf(offeringId, between(...times)))).status === 200;

    test('is previewed with its amount, which moves, holds and withdraws nothing', async () => {
      const { booking, intent } = await asked();
      const before = await shop.eventTypes(booking);
      const preview = (...times) =>
        shop.store.ok.post(path(booking, 'pay-move?dryRun=true'), between(...times));

      expect(await preview('14:00', '17:00')).toEqual({
        paymentIntentId: null,
        clientSecret: null,
        due: eur(8000),
      });
      expect((await preview('14:00', '15:00')).due).toEqual(eur(0));
      expect([await shop.eventTypes(booking), shop.intent(intent).status]).toEqual([
        before,
        'requires_payment_method',
      ]);
    });

    test('is refused with its amount, is held beside the old time, and swaps when it is paid', async () => {
      const { booking, intent } = await asked();
      const refusal = (await shop.store.post(path(booking, 'move'), wanted)).body;

      expect(refusal).toMatchObject({ code: 'payment_required', due: eur(4000) });
      expect(await shop.booking(booking)).toMatchObject({ ...old, total: eur(4000), heldMove: wanted });
      expect([await free(booking, '10:00', '10:30'), await free(booking, '12:00', '12:30')]).toEqual([
        false,
        false,
      ]);
      await shop.pay(intent);
      expect(await shop.booking(booking)).toMatchObject({ ...wanted, paid: eur(8000), balance: eur(0) });
      expect(await free(booking, '10:00', '10:30')).toBe(true);
      const events = await shop.api.all(`/v1/audit/events?stream=cart-${booking.cartId}`);
      const [moved, received] = events.slice(-2);
      expect([moved.type, received.type, moved.requestId]).toEqual([
        'BookingMoved',
        'PaymentReceived',
        received.requestId,
      ]);
    });

    test('leaves the booking untouched if it is not paid, or paid too late, and the money goes back', async () => {
      const [unpaid, late] = [await asked(), await asked()];
      shop.stripe.holdWebhooks();
      await shop.pay(late.intent);
      shop.stripe.setFaults({ down: true });
      await shop.settle(46 * 60);
      shop.stripe.clearFaults();
      shop.stripe.releaseWebhooks();
      for (const seconds of [120, 0]) await shop.settle(seconds);

      for (const { booking } of [unpaid, late]) {
        expect(await shop.booking(booking)).toMatchObject({
          ...old,
          status: 'confirmed',
          netPaid: eur(4000),
        });
        expect(await free(booking, '11:00', '12:30')).toBe(true);
      }
      expect(shop.intent(unpaid.intent).status).toBe('canceled');
      expect(shop.refundsAtStripe(late.intent)).toMatchObject([{ amount: 4000, status: 'succeeded' }]);
      expect(await shop.attention(late.booking)).toEqual(['too_late']);
    });
  });

  test('reasons and notes are encrypted, told in the history, and erased with the customer', async () => {
    const customerId = unique('person');
    const booking = await shop.paid({ deposit: { percent: 25 } }, undefined, { customerId });
    const { headers } = await shop.api.post(path(booking, 'waive'), { reason: 'Secret hardship' });
    await shop.api.ok.post(
      path(booking, 'refund'),
      { amount: 100, reason: 'Secret leak' },
      { 'if-match': headers.get('etag') },
    );
    const agreedTotal = { amount: 2000, reason: 'Secret deal' };
    await shop.api.ok.post(path(booking, 'edit'), { note: '', agreedTotal });

    expect((await shop.api.ok.post(path(booking, 'edit'), { note: 'Secret note' })).note).toBe('Secret note');
    expect(await history(booking)).toMatch(/Secret hardship[^]*Secret leak[^]*Secret deal/);
    expect(JSON.stringify(await shop.api.all(`/v1/audit/events?stream=cart-${booking.cartId}`))).not.toMatch(
      'Secret',
    );
    expect(outcome(await shop.store.post(path(booking, 'waive'), { reason: 'Mine' }))).toEqual([
      403,
      'forbidden',
    ]);
    await shop.api.ok.delete(`/v1/customers/${customerId}`);
    expect(await history(booking)).not.toMatch('Secret');
    expect((await shop.booking(booking)).note).toBeNull();
  });
});
