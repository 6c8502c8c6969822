import { Shop } from '../money/shop.js';
import { client } from '../support/api.js';
import { DAY, holdOf, sell } from '../support/catalogue.js';
import { inboxOf, newCustomer, tokensIn } from './support.js';

const STAFF = { email: 'mailbox-staff@example.com' };
const shop = new Shop({ env: { STRIPE_PUBLISHABLE_KEY: 'pk_test_mail' } });
let customer, guest;

beforeAll(async () => {
  await shop.open();
  guest = client(shop.service.origin);
  await shop.api.ok.put('/v1/contacts/staff', STAFF);
});
beforeEach(async () => (customer = await newCustomer(shop.api)));
afterEach(() => shop.stripe.clearFaults());
afterAll(() => shop.close());

async function mailTo(person) {
  await shop.settle();
  return inboxOf(shop.service, person);
}
const kindsIn = (mails) => mails.map(({ kind }) => kind);
const theirs = () => ({ customerId: customer.id });

test('a standing booking of 20 weeks across a clock change takes one call, and each change to it gives one mail', async () => {
  const timing = { type: 'grid', durationMinutes: 90, stepMinutes: 30 };
  const price = { amount: 3_600, currency: 'EUR' };
  const offeringId = await sell(shop.api, { timing, price }, { timeZone: 'Europe/Madrid' });
  const weekly = {
    offeringId,
    ...theirs(),
    startsAt: '2080-01-09T19:00:00+01:00',
    repeat: 'FREQ=WEEKLY;COUNT=20',
  };
  const quote = await shop.store.ok.post('/v1/series/quote', weekly);
  const { id, cartId, bookings, skipped, total } = await shop.store.ok.post('/v1/series', weekly);
  const clockTimes = (dates) =>
    dates.map(({ startsAt }) =>
      new Date(startsAt).toLocaleTimeString('en-GB', { timeZone: 'Europe/Madrid' }),
    );
  expect(clockTimes(bookings)).toEqual(Array(20).fill('19:00:00'));
  expect([bookings[0].startsAt, bookings[19].startsAt]).toEqual([
    '2080-01-09T18:00:00.000Z',
    '2080-05-21T17:00:00.000Z',
  ]);
  expect([skipped, total.amount, quote.total.amount, quote.dates.length]).toEqual([[], 72_000, 72_000, 20]);

  const { paymentIntentId: intentId } = await shop.store.ok.post(`/v1/carts/${cartId}/checkout`);
  await shop.pay({ intentId });
  const [confirmation] = await mailTo(customer);
  expect(confirmation.text).toContain('20 dates');
  expect(tokensIn(confirmation)).toHaveLength(20);

  const later = { fromBookingId: bookings[5].id, startsAt: '2080-02-13T20:00:00+01:00' };
  const moved = await shop.store.ok.post(`/v1/series/${id}/move`, later);
  expect(clockTimes(moved.bookings)).toEqual([...Array(5).fill('19:00:00'), ...Array(15).fill('20:00:00')]);
  await shop.store.ok.post(`/v1/series/${id}/cancel?dryRun=true`);
  await shop.store.ok.post(`/v1/series/${id}/cancel`, { fromBookingId: bookings[10].id, reason: 'Knee' });
  expect(kindsIn(await mailTo(customer))).toEqual(['confirmed', 'moved', 'cancelled', 'refund']);
  expect(shop.refundsAtStripe({ intentId }).map(({ amount }) => amount)).toEqual([36_000]);
  const listed = await shop.api.all(`/v1/bookings?seriesId=${id}`);
  expect(listed.map(({ status }) => status)).toEqual([
    ...Array(10).fill('confirmed'),
    ...Array(10).fill('cancelled'),
  ]);
  expect(listed[19].cancellation.reason).toBe('Knee');
});

test('a refund that fails after seeming to succeed is told to the customer, and so is its next try', async () => {
  const booking = await shop.paid({}, undefined, theirs());
  await shop.api.ok.post(`/v1/bookings/${booking.id}/cancel`);
  await shop.settle();
  shop.stripe.settleRefund(shop.refundsAtStripe(booking)[0].id, 'failed');
  const mails = await mailTo(customer);
  expect(kindsIn(mails)).toEqual(['confirmed', 'cancelled', 'refund', 'refund_failed']);
  expect(mails[1].text).toContain('We owe you a refund of €40.00');
  expect(mails[3].text).toMatch(/€40.00 did not reach you, though we told you[^]*still owe it/);

  const [{ id, refunds }] = await shop.payments(booking);
  await shop.api.ok.post(`/v1/payments/${id}/refunds/${refunds[0].id}/record`, { reference: 'Transfer 1' });
  expect((await mailTo(customer)).at(-1).text).toContain('We have refunded €40.00');
});

test.each([
  [false, ['payment_returned', 'refund']],
  [true, ['payment_returned']],
])('a payment that is too late is told with its reason (manualRefunds: %s)', async (manualRefunds, kinds) => {
  await shop.api.ok.patch('/v1/settings', { manualRefunds });
  const booking = await shop.checkedOut({}, theirs());
  shop.stripe.makeUncancellable(booking.intentId);
  await shop.settle(3 * 3_600);
  await shop.store.ok.post('/v1/holds', holdOf(booking.offeringId));
  await shop.pay(booking);
  const mails = await mailTo(customer);
  await shop.api.ok.patch('/v1/settings', { manualRefunds: false });

  expect(kindsIn(mails)).toEqual(kinds);
  for (const { text } of mails) expect(text).toMatch(/€40.00[^]*arrived too late[^]*You have no booking/);
  expect(mails[0].text).toContain('We will refund all of it');
});

test('a bank debit is told when it begins and when it bounces, and its link offers no second payment', async () => {
  const booking = await shop.paid({ deposit: { percent: 25 } }, undefined, theirs());
  const link = `/v1/guest/${tokensIn((await mailTo(customer))[0])[0]}`;
  const { paymentIntentId: intentId } = await shop.store.ok.post(`/v1/bookings/${booking.id}/pay-balance`);
  await shop.pay({ intentId }, 'pm_usBankAccount_processing');
  await shop.settle();
  expect(await guest.ok.get(link)).toMatchObject({ paymentProcessing: true, canPayBalance: false });

  shop.stripe.settle(intentId, 'failed');
  const mails = await mailTo(customer);
  expect(kindsIn(mails)).toEqual(['confirmed', 'payment_processing', 'payment_failed']);
  expect(mails[2].text).toMatch(/did not make your payment of €30.00[^]*pay another way, by the link below/);
  expect((await guest.ok.get(link)).canPayBalance).toBe(true);
});

test('a hold that ends while its bank debit is under way is told', async () => {
  const debit = () => shop.paid({}, 'pm_usBankAccount_processing', theirs());
  await shop.api.ok.post(`/v1/bookings/${(await debit()).id}/cancel`);
  expect((await mailTo(customer)).at(-1).text).toMatch(/had to cancel it[^]*If it reaches us, we refund it/);
  await debit();
  await shop.settle(15 * 86_400);
  expect(kindsIn(await mailTo(customer)).slice(2)).toEqual(['payment_processing', 'payment_overdue']);
});

test('a charge that Stripe refuses gives staff its reason, and asks the customer to pay with no threat', async () => {
  const now = await shop.service.now();
  const [startsAt, endsAt] = [10, 11].map((days) => new Date(now + days * DAY).toISOString());
  const deposit = { amount: 3_990, chargeBalanceDaysBefore: 9 };
  const booking = await shop.paid({ deposit }, undefined, { ...theirs(), startsAt, endsAt });
  await shop.settle(25 * 3_600);
  const mails = await mailTo(customer);
  expect(kindsIn(mails)).toEqual(['confirmed', 'balance_due']);
  expect(mails[1].text).toContain('Your booking stands');
  const [, { refusal }] = await shop.payments(booking);
  expect((await mailTo(STAFF)).at(-1).text).toContain(`Stripe's reason: ${refusal.message}`);
});

test('a payment of which there is no record is told to staff, with its name at Stripe', async () => {
  const metadata = { holdfast_payment: '0000RESTORED-P1', holdfast_cart: '0000RESTORED' };
  const { id } = shop.stripe.payAgain((await shop.checkedOut()).intentId, { metadata });
  expect((await mailTo(STAFF)).at(-1)).toMatchObject({
    kind: 'payment_alert',
    text: expect.stringContaining(id),
  });
});

test('a cancellation during a dispute says that the refund waits for it', async () => {
  const booking = await shop.paid({}, undefined, theirs());
  shop.stripe.dispute(booking.intentId);
  await shop.settle();
  await shop.api.ok.post(`/v1/bookings/${booking.id}/cancel`);
  const mails = await mailTo(customer);
  expect(kindsIn(mails)).toEqual(['confirmed', 'cancelled']);
  expect(mails[1].text).toContain('€40.00 of it waits for your bank to decide your dispute');
  expect((await mailTo(STAFF)).at(-1).text).toMatch(/needs response". Answer it by/);
});

test('with Stripe down, a guest link shows the booking and says to try again', async () => {
  await shop.paid({ deposit: { percent: 25 } }, undefined, theirs());
  const link = `/v1/guest/${tokensIn((await mailTo(customer))[0])[0]}`;
  shop.stripe.setFaults({ down: true });
  expect((await guest.post(`${link}/pay-balance`)).body.code).toBe('stripe_unavailable');
  expect(await guest.ok.get(link)).toMatchObject({ stage: 'confirmed', canPayBalance: true });
});
