import { outcome } from '../support/api.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eur } from '../support/till.js';
import { webhookSecret } from '../stripe/support.js';
import { useShop } from './shop.js';

const shop = useShop({ env: { STRIPE_WEBHOOK_SECRET: `whsec_next,${webhookSecret}` } });

const count = async (booking, type) =>
  (await shop.eventTypes(booking)).filter((each) => each === type).length;

describe('checkout', () => {
  test('left and submitted again, even all at once, has one intent and confirms nothing', async () => {
    const hold = await shop.hold();
    const answers = await Promise.all([1, 2, 3, 4].map(() => shop.checkOut(hold)));
    answers.push(await shop.checkOut(hold));
    const [intent, ...others] = shop.intentsOf(hold);
    const ask = { paymentIntentId: intent.id, clientSecret: intent.client_secret, due: eur(4000) };

    expect([answers.map(({ body }) => body), others]).toEqual([Array(5).fill(ask), []]);
    expect(await shop.booking(hold)).toMatchObject({ status: 'held', dueUpFront: eur(4000) });
  });

  test('repeated under an idempotency key gets the first answer, and its secret is stored nowhere', async () => {
    const hold = await shop.hold();
    const first = await shop.checkOut(hold, { 'idempotency-key': 'once' });
    await shop.pay({ intentId: first.body.paymentIntentId });
    const repeat = await shop.checkOut(hold, { 'idempotency-key': 'once' });
    const stored = JSON.stringify(await shop.api.all('/v1/audit/events'));
    const { stdout, stderr } = shop.service.run;

    expect(repeat.body).toEqual(first.body);
    expect(stored).toContain(first.body.paymentIntentId);
    expect(stored + stdout + stderr).not.toContain(first.body.clientSecret);
  });

  test('takes a good card after a declined one: one charge, one booking', async () => {
    const booking = await shop.paid({}, 'pm_card_chargeDeclined');
    expect([await shop.status(booking), await shop.isLocked(booking)]).toEqual(['held', true]);
    await shop.pay(booking);

    expect(await shop.booking(booking)).toMatchObject({ status: 'confirmed', paid: eur(4000) });
    expect(shop.intentsOf(booking)).toHaveLength(1);
  });

  test('can be made again once its intent is cancelled at Stripe', async () => {
    const booking = await shop.checkedOut();
    shop.stripe.cancel(booking.intentId);
    await shop.stripe.webhooksSettled();

    expect(await shop.isLocked(booking)).toBe(false);
    await shop.pay({ intentId: (await shop.checkOut(booking)).body.paymentIntentId });
    expect(await shop.status(booking)).toBe('confirmed');
  });

  test('never gives out a cancelled intent, though the webhook has not come', async () => {
    const booking = await shop.checkedOut();
    shop.stripe.holdWebhooks();
    shop.stripe.cancel(booking.intentId);
    const { paymentIntentId: intentId } = (await shop.checkOut(booking)).body;

    expect(shop.intent({ intentId }).status).toBe('requires_payment_method');
  });

  test('can be abandoned, unless money is on its way', async () => {
    const [idle, slow] = [await shop.checkedOut(), await shop.paid({}, 'pm_usBankAccount_processing')];
    const abandon = ({ cartId }) => shop.store.post(`/v1/carts/${cartId}/abandon`);

    expect([(await abandon(idle)).body.locked, shop.intent(idle).status]).toEqual([false, 'canceled']);
    expect(outcome(await abandon(slow))).toEqual([409, 'payment_in_flight']);
  });

  test('charges 4,500 yen as 4500, and a payment of 45 confirms nothing', async () => {
    const booking = await shop.checkedOut({ price: { amount: 4500, currency: 'JPY' } });
    const short = shop.stripe.payAgain(booking.intentId, { amount: 50 });
    await shop.settle();

    expect(shop.intent(booking)).toMatchObject({ amount: 4500, currency: 'jpy' });
    expect(shop.refundsAtStripe({ intentId: short.id })).toMatchObject([{ amount: 50 }]);
    const object = { ...shop.intent(booking), status: 'succeeded', amount_received: 45 };
    await shop.sendWebhook('payment_intent.succeeded', object);
    expect(await shop.status(booking)).toBe('held');
    expect((await shop.payments(booking)).map((it) => it.unapplied)).toEqual([
      'wrong_amount',
      'wrong_amount',
    ]);
  });

  test('asks for a deposit in dinars that Stripe can take', async () => {
    const booking = await shop.checkedOut({
      price: { amount: 10_010, currency: 'KWD' },
      deposit: { percent: 33 },
    });

    expect(shop.intent(booking).amount).toBe(3300);
  });

  test("says why an amount below Stripe's minimum cannot be paid online, and locks nothing", async () => {
    const hold = await shop.hold({ price: eur(49) });

    expect((await shop.checkOut(hold)).body).toMatchObject({
      code: 'not_chargeable',
      detail: expect.stringContaining('below the minimum'),
      due: eur(49),
    });
    expect(await shop.isLocked(hold)).toBe(false);
  });

  test.each(['down', 'rateLimit', 'inFlight', 'errorBefore', 'errorAfter'])(
    'that meets the fault "%s" says to try again, and then works',
    async (fault) => {
      const hold = await shop.hold();
      shop.stripe.failNext('createIntent', fault);
      const failed = await shop.checkOut(hold);

      expect([...outcome(failed), failed.headers.has('retry-after')]).toEqual([
        503,
        'stripe_unavailable',
        true,
      ]);
      await shop.pay({ intentId: (await shop.checkOut(hold)).body.paymentIntentId });
      expect(await shop.status(hold)).toBe('confirmed');
    },
  );
});

describe("Stripe's word", () => {
  test('by a browser return and two copies of the webhook gives one payment and one confirmation', async () => {
    const booking = await shop.checkedOut();
    shop.stripe.setFaults({ repeatWebhooks: 1 });
    const [, back] = await Promise.all([shop.pay(booking), shop.checkOut(booking)]);

    expect(back.body).toEqual({ paymentIntentId: null, clientSecret: null, due: eur(0) });
    expect([await count(booking, 'PaymentReceived'), await count(booking, 'BookingConfirmed')]).toEqual([
      1, 1,
    ]);
  });

  test('is fetched by the reconciler when no webhook comes', async () => {
    shop.stripe.setFaults({ dropWebhooks: 1 });
    const booking = await shop.paid();
    shop.stripe.failNext('listEvents', 'down');
    await shop.settle();

    expect(await shop.status(booking)).toBe('confirmed');
  });

  test('of a second payment refunds that one, and leaves the booking paid and confirmed', async () => {
    const booking = await shop.paid();
    const { id: intentId } = shop.stripe.payAgain(booking.intentId);
    await shop.settle();

    expect(await shop.booking(booking)).toMatchObject({
      status: 'confirmed',
      refunded: eur(4000),
      balance: eur(0),
    });
    expect([booking, { intentId }].map((it) => shop.refundsAtStripe(it).length)).toEqual([0, 1]);
    expect(await shop.attention(booking)).toEqual(['duplicate']);
  });

  test('with a wrong, stale or missing signature gets 400 and writes nothing; either secret will do', async () => {
    const booking = await shop.checkedOut();
    const before = await shop.eventTypes(booking);
    const paid = { ...shop.intent(booking), status: 'succeeded', amount_received: 4000 };
    const send = (signing) => shop.sendWebhook('payment_intent.succeeded', paid, signing);
    const answers = [
      await send({ secret: 'whsec_wrong' }),
      await send({ timestamp: Math.floor(Date.now() / 1000) - 301 }),
      await shop.store.post('/v1/webhooks/stripe', {
        type: 'payment_intent.succeeded',
        data: { object: paid },
      }),
    ];

    expect(answers.map(outcome)).toEqual(Array(3).fill([400, 'bad_signature']));
    expect(await shop.eventTypes(booking)).toEqual(before);
    await send({ secret: 'whsec_next' });
    expect(await shop.status(booking)).toBe('confirmed');
  });

  const foreign = { id: 'pi_x', status: 'succeeded', amount: 900, currency: 'eur' };
  test.each([
    ['customer.created', { id: 'cus_x' }],
    ['payment_intent.succeeded', foreign],
    ['payment_intent.succeeded', { id: 'pi_x' }],
    ['payment_intent.succeeded', { ...foreign, metadata: { holdfast_payment: 'no id\0' } }],
    ['refund.created', { ...foreign, id: 're_x', payment_intent: 'pi_x' }],
    ['charge.dispute.created', { ...foreign, id: 'du_x', payment_intent: null }],
  ])('about something that is not ours gets 200 and makes no payment: %s, case %#', async (type, object) => {
    const before = await shop.api.all('/v1/payments?status=received');

    expect((await shop.sendWebhook(type, object)).status).toBe(200);
    expect(await shop.api.all('/v1/payments?status=received')).toHaveLength(before.length);
  });

  test('about our payment, in a shape that cannot be read, is refused so that Stripe sends it again', async () => {
    const { intentId } = await shop.checkedOut();

    expect((await shop.sendWebhook('payment_intent.succeeded', { id: intentId })).status).toBe(500);
  });
});

test('a storefront key cannot confirm an unpaid booking, set a price, take cash, refund or read payments', async () => {
  const { store } = shop;
  const [hold, paid] = [await shop.hold(), await shop.paid()];
  const [payment] = await shop.payments(paid);
  const offering = { name: 'Cheap', draws: [{ resourceId: hold.offeringId }], price: eur(50) };
  const forbidden = await Promise.all([
    store.post(`/v1/bookings/${hold.id}/confirm`, { payLater: true }),
    store.post(`/v1/bookings/${hold.id}/cash`),
    store.put(`/v1/offerings/${hold.offeringId}`, offering),
    store.post(`/v1/bookings/${paid.id}/refund`),
    store.post(`/v1/bookings/${paid.id}/end-early`, { refundAmount: 1 }),
    store.post(`/v1/payments/${payment.id}/refunds/${payment.id}-R1/retry`),
    store.get('/v1/payments'),
  ]);
  const priced = await Promise.all([
    store.post('/v1/holds', holdOf(await sell(shop.api), { price: eur(50) })),
    store.post(`/v1/carts/${hold.cartId}/checkout`, { amount: 50 }),
  ]);

  expect(forbidden.map(outcome)).toEqual(Array(7).fill([403, 'forbidden']));
  expect(priced.map(outcome)).toEqual(Array(2).fill([400, 'invalid_request']));
  expect(outcome(await store.post(`/v1/bookings/${hold.id}/confirm`))).toEqual([409, 'payment_required']);
});
