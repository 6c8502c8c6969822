import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { HOUR } from '../support/catalogue.js';
import { eventually } from '../support/service.js';
import { eur } from '../support/till.js';

/** `fee` is what the business keeps when a confirmed booking is cancelled by policy. */
export const KINDS = {
  plain: { fee: 0, price: eur(4001) },
  yen: { fee: 0, price: { amount: 4500, currency: 'JPY' } },
  tiered: { fee: 1800, price: eur(3000), cancellation: [{ hoursBefore: 0, refundPercent: 40 }] },
  deposit: { fee: 2500, price: eur(10_000), deposit: { percent: 25, refundable: false } },
  scheduled: { fee: 0, price: eur(10_000), deposit: { percent: 25, chargeBalanceDaysBefore: 366 } },
  approval: { fee: 0, price: eur(7000), approval: {} },
};

const CARDS = ['visa', 'visa', 'visa', 'chargeCustomerFail', 'refundFail', 'pendingRefund', 'createDispute'];

/** Each answers whether the customer has paid by the end of it. */
const HABITS = {
  pays: (it) => it.pay(),
  isDeclinedFirst: (it) => it.pay('pm_card_chargeDeclined') && it.pay(),
  authenticates: (it) =>
    it.pay('pm_card_authenticationRequired') && it.stripe.settle(it.intentId, 'succeeded'),
  paysTwice: (it) => it.pay() && it.stripe.payAgain(it.intentId),
  paysWrongly: (it) => void it.stripe.payAgain(it.intentId, { amount: 77, currency: 'USD' }),
  leaves: () => {},
  abandons: async (it) => void (await it.post(`/v1/carts/${it.cartId}/abandon`)),
  paysLate: (it) => void (it.later = () => it.pay()),
  paysTooLate(it) {
    it.later = async () => {
      await it.hold('rival');
      it.pay();
    };
  },
  hasSlowBank(it) {
    it.pay(it.kind === 'approval' ? 'pm_card_authenticationRequired' : 'pm_usBankAccount_processing');
    it.later = () => it.stripe.settle(it.intentId, it.returns ? 'succeeded' : 'failed');
  },
};

const SEQUELS = {
  nothing: () => {},
  cancels: (it) => it.ask('cancel', { asCustomer: true }),
  isCancelled: (it) => it.ask('cancel'),
  async getsGoodwill(it) {
    // Only a partial refund can be made twice, and chance alone too seldom hides the answer to one.
    it.stripe.failNext('createRefund', 'errorAfter');
    if ((await it.ask('refund', { amount: 333 })).status === 200) it.goodwill = 333;
  },
  getsDashboardRefund(it) {
    if (it.kind === 'approval' || it.card === 'createDispute') return;
    it.goodwill = it.stripe.refundFromDashboard(it.intentId, 444).amount;
  },
  async paysCash(it) {
    if (KINDS[it.kind].deposit && (await it.ask('cash', { amount: 7500 })).status === 200) it.cash = 7500;
  },
  async paysBalance(it) {
    const { paymentIntentId } = (await it.ask('pay-balance')).body;
    if (paymentIntentId) it.stripe.pay(paymentIntentId);
  },
};

const oneOf = (names) => fc.constantFrom(...names);

export const plansFor = (numRuns, seed) =>
  fc.sample(
    fc.record({
      kind: oneOf(Object.keys(KINDS)),
      card: oneOf(CARDS),
      habit: oneOf([...Array(6).fill('pays'), ...Object.keys(HABITS)]),
      sequel: oneOf(Object.keys(SEQUELS)),
      verdict: oneOf(['approve', 'approve', 'approve', 'decline', null]),
      lines: oneOf([1, 1, 1, 2]),
      /** Whether the browser comes back, which makes the service look at the intent. */
      returns: fc.boolean(),
    }),
    { numRuns, seed, unbiased: true },
  );

/** One person's way through the shop. They remember what changed hands, as evidence that is not the service's. */
export class Customer {
  goodwill = 0;
  cash = 0;
  later = () => {};

  constructor(
    private readonly shop,
    plan,
    private readonly startsAt,
  ) {
    Object.assign(this, plan, { stripe: shop.stripe });
  }

  async visit() {
    ({ id: this.bookingId, cartId: this.cartId } = await this.hold('buyer'));
    if (this.lines > 1 && this.kind !== 'approval') await this.hold('buyer', this.cartId, HOUR);
    const checkOut = () => this.post(`/v1/carts/${this.cartId}/checkout`);
    this.intentId = (await checkOut()).body.paymentIntentId;
    if (!(await HABITS[this.habit](this))) return;

    if (this.returns) await checkOut();
    if (this.kind === 'approval' && this.verdict) await this.ask(this.verdict);
    await SEQUELS[this.sequel](this);
  }

  async hold(customerId, cartId?, offset = 0) {
    const [startsAt, endsAt] = [0, HOUR].map((ms) => new Date(this.startsAt + offset + ms));
    return (await this.post('/v1/holds', { offeringId: this.kind, customerId, cartId, startsAt, endsAt }))
      .body;
  }

  pay = (method = `pm_card_${this.card}`) => this.stripe.pay(this.intentId, method);

  ask = (action, body?) => this.post(`/v1/bookings/${this.bookingId}/${action}`, body);

  /** Repeats through outages and restarts under one idempotency key, as a careful client does. */
  async post(path, body?) {
    const headers = { 'idempotency-key': randomUUID() };
    const answer = await eventually(
      async () => {
        const answer = await this.shop.api.post(path, body, headers);
        if (answer.status === 503) throw new Error(`${path}: ${answer.body.detail}`);
        return answer;
      },
      { patienceMs: 120_000 },
    );
    expect([200, 201, 409]).toContain(answer.status);
    return answer;
  }
}
