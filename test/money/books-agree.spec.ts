// SEED=7 npm test -- books-agree plays another crowd. A seed fixes the crowd and the order of faults, but not the races.
import pMap from 'p-map';
import { sum } from '#libs/domain/values.js';
import { DAY, HOUR } from '../support/catalogue.js';
import { sized } from '../support/size.js';
import { Customer, KINDS, plansFor } from './customers.js';
import { useShop } from './shop.js';

const seed = Number(process.env.SEED ?? 1);
const WAVE = sized(80, 500);
const JUMP_HOURS = [3, 26];
const FAULTS = {
  rateLimit: 0.04,
  errorBefore: 0.03,
  errorAfter: 0.03,
  dropAfter: 0.03,
  dropWebhooks: 0.3,
  repeatWebhooks: 0.1,
  reorderWebhooks: 0.5,
  delayWebhooksMs: 20,
};

const shop = useShop();
let customers, stripe, payments, bookings;

beforeAll(async () => {
  for (const [id, { fee, ...offering }] of Object.entries(KINDS)) {
    await shop.api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 1 });
    await shop.api.ok.put(`/v1/offerings/${id}`, { name: id, draws: [{ resourceId: id }], ...offering });
  }
  const firstStart = Date.now() + 30 * DAY;
  customers = plansFor(WAVE * JUMP_HOURS.length, seed).map(
    (plan, index) => new Customer(shop, plan, firstStart + 2 * index * HOUR),
  );

  shop.stripe.setFaults({ seed, ...FAULTS });
  for (const [wave, hours] of JUMP_HOURS.entries()) {
    const crowd = customers.slice(wave * WAVE, (wave + 1) * WAVE);
    const visit = async (customer, index) => {
      if (index === WAVE / 2) await shop.crash().then(() => shop.start());
      await customer.visit();
    };
    await pMap(crowd, visit, { concurrency: 32 });
    await shop.service.advance(hours * 3600);
    if (hours > 24) shop.stripe.forgetIdempotencyKeys();
    await pMap(crowd, (customer) => customer.later(), { concurrency: 32 });
  }
  await shop.crash();
  await shop.start();

  shop.stripe.clearFaults();
  for (const hours of [49, 49, 0]) {
    await shop.settle(hours * 3600);
    answerAsBanks();
  }
  await shop.settle();

  stripe = shop.stripe.books();
  [payments, bookings] = await Promise.all(['/v1/payments', '/v1/bookings'].map(shop.api.all));
}, 400_000);

/** One slow refund in four fails. */
function answerAsBanks() {
  const { intents, refunds } = shop.stripe.books();
  for (const { id, status } of intents) if (status === 'processing') shop.stripe.settle(id, 'succeeded');
  refunds.forEach(({ id, status }, index) => {
    if (status === 'pending') shop.stripe.settleRefund(id, index % 4 ? 'succeeded' : 'failed');
  });
}

const captured = () => stripe.intents.filter(({ status }) => status === 'succeeded');
const total = (parts) => sum(parts.map(({ amount }) => amount.amount ?? amount));
const refundedOn = (intent) =>
  total(stripe.refunds.filter((it) => it.payment_intent === intent.id && it.status === 'succeeded'));

test('checkouts under faults, crashes and clock jumps reach every kind of ending', () => {
  const endings = new Set([
    ...bookings.flatMap(({ status, cancellation }) => [status, cancellation?.cause]),
    ...payments.flatMap(({ purpose, attention }) => [purpose, ...attention]),
  ]);
  const expected = `confirmed expired declined payment_failed balance scheduled
    too_late duplicate wrong_amount refund_failed refunded_in_stripe dispute`.split(/\s+/);

  expect(new Set(customers.map(({ intentId }) => intentId)).size).toBe(WAVE * JUMP_HOURS.length);
  expect(expected.filter((ending) => !endings.has(ending))).toEqual([]);
});

test('then nothing is left in flight, on either side', () => {
  const ours = new Set(payments.map(({ paymentIntentId }) => paymentIntentId));
  const unfinished = stripe.intents.filter(({ status }) => status !== 'succeeded' && status !== 'canceled');
  const refunds = payments.flatMap((payment) => payment.refunds);

  // An intent whose creation went unanswered stays, but nobody ever had its secret.
  expect(unfinished.filter(({ id, status }) => ours.has(id) || status !== 'requires_payment_method')).toEqual(
    [],
  );
  expect(payments.filter(({ status }) => status !== 'received' && status !== 'voided')).toEqual([]);
  expect(refunds.filter(({ status }) => status === 'requested' || status === 'pending')).toEqual([]);
});

test("then Stripe's books and ours agree to the cent, payment by payment", () => {
  const disputesOn = ({ id }) => stripe.disputes.filter((it) => it.payment_intent === id).length;
  const theirs = captured().map((it) => [
    it.id,
    [it.amount_received, it.currency.toUpperCase(), refundedOn(it), disputesOn(it)],
  ]);
  const ours = payments
    .filter(({ method, status }) => method === 'stripe' && status === 'received')
    .map((it) => [
      it.paymentIntentId,
      [it.amount.amount, it.amount.currency, it.refunded.amount, it.disputes.length],
    ]);

  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
  expect(ours).toHaveLength(theirs.length);
});

test.each(['EUR', 'JPY', 'USD'])(
  "then the totals by day add up to Stripe's balance in %s",
  async (currency) => {
    const [from, to] = [-1, 20].map((days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10));
    const { days } = await shop.api.ok.get(`/v1/payments/totals?from=${from}&to=${to}`);
    const ours = days.filter((day) => day.currency === currency).map((day) => day.net - day.receivedInCash);
    const theirs = captured().filter((intent) => intent.currency.toUpperCase() === currency);

    expect(sum(ours)).toBe(total(theirs) - sum(theirs.map(refundedOn)));
  },
);

test('then every captured amount is a confirmed booking, a fee kept by policy, or a refund made or shown as owed', async () => {
  const confirmations = await shop.api.all('/v1/audit/events?type=BookingConfirmed');
  const confirmed = new Set(confirmations.map(({ data }) => data.bookingId));
  const intents = captured();

  const accounts = customers.map(({ cartId, kind, habit, sequel, card, cash, goodwill }) => {
    const { price, fee } = KINDS[kind];
    const earnedOn = ({ id, status, balance, cancellation }) => {
      // The card of a disputed deposit is not charged its scheduled balance.
      const mayOwe = kind === 'deposit' || (kind === 'scheduled' && card === 'createDispute');
      if (status === 'confirmed') return price.amount - (mayOwe && balance.amount ? 7500 : 0);
      return confirmed.has(id) && cancellation.by === 'customer' ? fee : 0;
    };
    const lines = bookings.filter((it) => it.cartId === cartId);
    // Goodwill on a booking that is later cancelled is part of its full refund.
    const earned = Math.max(0, sum(lines.map(earnedOn)) - goodwill);

    const taken = intents.filter(({ metadata }) => metadata.holdfast_cart === cartId);
    const shownAsOwed = payments
      .filter((it) => it.cartId === cartId)
      .flatMap(({ refunds, attention }) => {
        const isListed = attention.some((why) => /^refund_/.test(why));
        const isForStaff = ({ status }) => isListed && (status === 'failed' || status === 'refund_due');
        return refunds.filter((refund) => isForStaff(refund) || refund.status === 'awaiting_dispute');
      });
    const kept = total(taken) + cash - sum(taken.map(refundedOn)) - total(shownAsOwed);
    return { cartId, kind, habit, sequel, card, kept, earned };
  });

  expect(accounts.filter(({ kept, earned }) => kept !== earned)).toEqual([]);
  expect(confirmations).toHaveLength(confirmed.size);
});
