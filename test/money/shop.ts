import Stripe from 'stripe';
import { startStripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import { secretKey, webhookSecret } from '../stripe/support.js';
import { client } from '../support/api.js';
import { holdOf, sell } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { eur } from '../support/till.js';

/** The service, and a stand-in for Stripe that the test controls. */
export class Shop {
  stripe;
  service;
  /** As the admin, and as a storefront. */
  api;
  store;

  constructor(private readonly options = {}) {}

  async open(prepareStripe?) {
    this.stripe = await startStripeStandIn({ secretKey, webhookSecret });
    prepareStripe?.(this.stripe);
    await this.start();
    return this;
  }

  /** After the first time, on the same database. */
  async start() {
    const { env, ...options } = this.options;
    this.service = await startService({
      databaseUrl: this.service?.databaseUrl,
      env: {
        STRIPE_API_URL: this.stripe.url,
        STRIPE_SECRET_KEY: secretKey,
        STRIPE_WEBHOOK_SECRET: webhookSecret,
        ...env,
      },
      ...options,
    });
    const { api, origin } = this.service;
    this.api = api;
    this.store = this.store ? client(origin, this.store.key) : await this.service.as('storefront');
    this.stripe.deliverTo(`${origin}/v1/webhooks/stripe`);
  }

  async close() {
    await this.stripe.close();
    await this.service.stop();
  }

  /** `kill -9`. The dead workers are made to look long gone, which spares the wait for their jobs. */
  async crash() {
    await this.service.kill();
    await this.service.sql("update holdfast.job_workers set seen_at = seen_at - interval '1 hour'");
  }

  /** Moves the clock, and waits for all that follows, at Stripe too. */
  async settle(seconds = 0) {
    await this.stripe.webhooksSettled();
    await this.service.advance(seconds);
    await this.stripe.webhooksSettled();
  }

  /** A hold on a new offering, at 40 euros unless it says otherwise. */
  async hold(offering = {}, fields = {}) {
    const id = await sell(this.api, { price: eur(4000), ...offering });
    return this.store.ok.post('/v1/holds', holdOf(id, fields));
  }

  checkOut = ({ cartId }, headers?) => this.store.post(`/v1/carts/${cartId}/checkout`, {}, headers);

  /** A hold, with the `intentId` of its checkout. */
  async checkedOut(...hold) {
    const booking = await this.hold(...hold);
    const { paymentIntentId } = await this.store.ok.post(`/v1/carts/${booking.cartId}/checkout`);
    return { ...booking, intentId: paymentIntentId };
  }

  async pay({ intentId }, method?) {
    this.stripe.pay(intentId, method);
    await this.stripe.webhooksSettled();
  }

  async paid(offering?, method?, fields?) {
    const booking = await this.checkedOut(offering, fields);
    await this.pay(booking, method);
    return booking;
  }

  booking = ({ id }) => this.api.ok.get(`/v1/bookings/${id}`);

  status = async (booking) => (await this.booking(booking)).status;

  isLocked = async ({ cartId }) => (await this.api.ok.get(`/v1/carts/${cartId}`)).locked;

  /** Oldest first. */
  payments = async ({ cartId }) => (await this.api.all(`/v1/payments?cartId=${cartId}`)).reverse();

  /** What the attention list says about a cart. */
  attention = async ({ cartId }) =>
    (await this.api.all(`/v1/payments?needsAttention=true&cartId=${cartId}`)).flatMap((it) => it.attention);

  eventTypes = async ({ cartId }) =>
    (await this.api.all(`/v1/audit/events?stream=cart-${cartId}`)).map(({ type }) => type);

  intent = ({ intentId }) => this.stripe.books().intents.find(({ id }) => id === intentId);

  intentsOf = ({ cartId }) =>
    this.stripe.books().intents.filter((it) => it.metadata.holdfast_cart === cartId);

  refundsAtStripe = ({ intentId }) =>
    this.stripe.books().refunds.filter((it) => it.payment_intent === intentId);

  /** Posts an event as Stripe would, unless `signing` says otherwise. */
  sendWebhook(type, object, signing = {}) {
    const payload = JSON.stringify({ id: 'evt_1', type, data: { object } });
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: webhookSecret,
      ...signing,
    });
    return client(this.service.origin).post('/v1/webhooks/stripe', payload, {
      'stripe-signature': signature,
    });
  }
}

/** Call at the top of a file. Its tests share the shop, and each begins with Stripe in good health. */
export function useShop(options?) {
  const shop = new Shop(options);
  beforeAll(() => shop.open());
  afterEach(() => {
    shop.stripe.clearFaults();
    shop.stripe.releaseWebhooks();
    return shop.stripe.webhooksSettled();
  });
  afterAll(() => shop.close());
  return shop;
}
