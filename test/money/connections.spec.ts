import { outcome, tally } from '../support/api.js';
import { holdOf, MINUTE, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { eur } from '../support/till.js';
import { Shop } from './shop.js';

const price = eur(4000);

let close;
afterEach(() => close());

test('without Stripe settings, free and cash bookings work, and checkout says what to set', async () => {
  const { api, stop } = await startService({ sandbox: false });
  close = stop;
  const hold = async (offering) => api.ok.post('/v1/holds', holdOf(await sell(api, offering)));
  const [free, priced] = [await hold({}), await hold({ price })];
  await api.ok.post(`/v1/carts/${free.cartId}/checkout`);

  expect((await api.ok.get(`/v1/bookings/${free.id}`)).status).toBe('confirmed');
  expect((await api.post(`/v1/carts/${priced.cartId}/checkout`)).body).toMatchObject({
    code: 'online_payment_off',
    detail: expect.stringContaining('STRIPE_SECRET_KEY'),
  });
  expect(await api.ok.post(`/v1/bookings/${priced.id}/cash`)).toMatchObject({
    status: 'confirmed',
    paid: price,
  });

  const owing = await api.ok.post(`/v1/bookings/${(await hold({ price })).id}/confirm`, { payLater: true });
  expect(owing.blocked).toContainEqual({ action: 'pay-balance', code: 'online_payment_off' });
  expect((await api.post(`/v1/bookings/${owing.id}/pay-balance`)).body.code).toBe('online_payment_off');
});

test("the sandbox's own stand-in keeps its intents and payments across a crash", async () => {
  let service = await startService();
  close = () => service.stop();
  const post = (...request) => service.api.ok.post(...request);
  const checkedOut = async () => {
    const hold = await post('/v1/holds', holdOf(await sell(service.api, { price })));
    const { paymentIntentId } = await post(`/v1/carts/${hold.cartId}/checkout`);
    return { path: `/v1/bookings/${hold.id}`, intent: `/v1/sandbox/payment-intents/${paymentIntentId}` };
  };
  const paid = await checkedOut();
  await post(`${paid.intent}/pay`);
  const open = await checkedOut();
  await service.kill();
  service = await startService({ databaseUrl: service.databaseUrl });

  await post(`${open.intent}/pay`, { paymentMethod: 'pm_card_authenticationRequired' });
  await post(`${open.intent}/settle`, { outcome: 'succeeded' });
  await post(`${paid.path}/cancel`);
  expect((await service.api.ok.get(open.path)).status).toBe('confirmed');
  await eventually(async () => expect((await service.api.ok.get(paid.path)).refunded).toEqual(price));
  await post(`${open.intent}/dispute`);
  await post(`${open.intent}/dispute`, { status: 'lost' });
  expect((await service.api.ok.get(open.path)).lost).toEqual(price);
  expect(outcome(await service.api.post(`${paid.intent}/pay`))).toEqual([409, 'invalid_transition']);
});

test('in a flash sale that Stripe cannot serve, holds go on, and every checkout keeps its seat and can be repeated', async () => {
  const shop = await new Shop({ sandbox: false }).open();
  close = () => shop.close();
  const offeringId = await sell(shop.api, { price }, { capacity: 500 });
  const holdMany = (length) =>
    Promise.all(Array.from({ length }, () => shop.store.ok.post('/v1/holds', holdOf(offeringId))));
  const holds = await holdMany(120);
  shop.stripe.setFaults({ rateLimit: 1 });
  const checkouts = Promise.all(holds.map((hold) => shop.checkOut(hold)));
  await holdMany(50);
  const answers = await checkouts;
  const bookings = await Promise.all(holds.map(shop.booking));

  expect(tally(answers)).toEqual({ stripe_unavailable: 120 });
  expect(bookings.filter((it) => Date.parse(it.expiresAt) - Date.parse(it.placedAt) < 45 * MINUTE)).toEqual(
    [],
  );
  shop.stripe.clearFaults();
  await shop.pay({ intentId: (await shop.checkOut(holds.at(-1))).body.paymentIntentId });
  expect(await shop.status(holds.at(-1))).toBe('confirmed');
});

test('a Stripe that does not list events disturbs nothing but that chore', async () => {
  const shop = new Shop();
  await shop.open((stripe) => {
    for (let calls = 0; calls < 100; calls++) stripe.failNext('listEvents', 'down');
  });
  close = () => shop.close();
  const booking = await shop.paid();
  await shop.api.ok.post(`/v1/bookings/${booking.id}/cancel`);
  await shop.settle(60);

  expect((await shop.booking(booking)).refunded).toEqual(price);
  expect(await shop.api.ok.get('/health/ready')).toMatchObject({ failing: ['Stripe events'] });
});
