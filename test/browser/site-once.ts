import { Shop } from '../money/shop.js';
import { eventually } from '../support/service.js';
import { dashboard } from './dashboard.js';
import { button, clickTwice, expectText, field, link, loseAnswers, settled } from './support.js';
import {
  arrive,
  bookingsOf,
  eur,
  giveDetails,
  goToPayment,
  heading,
  main,
  pageOf,
  publish,
  TEN,
} from './visitor.js';

const CONFIRMED = 'Your booking is confirmed';
const note = { id: 'note', label: 'Anything else?', type: 'text' };

const expectBoughtOnce = async (id, amount = 4_000, api?) =>
  expect(await bookingsOf(id, api)).toMatchObject([{ status: 'confirmed', paid: eur(amount) }]);

describe('nothing is lost, and nothing is bought twice', () => {
  test('by a reload or a double click at any step', async () => {
    const id = await publish({ questions: [note] }, { capacity: 9 });
    const page = await arrive(pageOf(id));
    await button(page, 'Quantity: one more').click();
    await page.reload();
    await expectText(main(page), '€80.00');
    await clickTwice(button(page, 'Reserve'), 20);

    const email = await giveDetails(page);
    await field(page, 'Anything else').fill('By the window');
    await page.reload();
    expect(await field(page, 'Email address').inputValue()).toBe(email);
    await clickTwice(button(page, 'Continue to payment'));
    await heading(page, 'Payment');
    await page.reload();
    await clickTwice(button(page, 'Pay €80.00'), 20);
    await heading(page, CONFIRMED);
    await page.reload();
    await heading(page, CONFIRMED);
    await page.goBack();
    await heading(page, CONFIRMED);

    await expectBoughtOnce(id, 8_000);
    const [{ id: bookingId }] = await bookingsOf(id);
    expect((await dashboard.api.get(`/v1/bookings/${bookingId}`)).answers).toEqual({ note: 'By the window' });
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('By the window');
  });

  test('by a promo code that is typed and not applied', async () => {
    const id = await publish();
    await dashboard.api.put('/v1/promo-codes/UNAPPLIED', { percentOff: 25 });
    const page = await arrive(pageOf(id), { refusals: [409] });
    await button(page, 'Reserve').click();
    await giveDetails(page);
    await button(page, 'Add a promo code').click();
    await page.keyboard.type('unaplied');
    await button(page, 'Continue to payment').click();
    await expectText(page.getByRole('alert'), 'code');
    await field(page, 'Promo code').fill('unapplied');
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay €30.00').click();
    await heading(page, CONFIRMED);
    await expectBoughtOnce(id, 3_000);
  });

  test('by going Back from the payment, to change the address and then the order', async () => {
    const id = await publish({ addOns: [{ id: 'towel', name: 'Towel', amount: 500 }] });
    const page = await arrive(pageOf(id), { refusals: [409] });
    await goToPayment(page);
    await page.goBack();
    await field(page, 'Email address').fill('corrected@example.com');
    await button(page, 'Continue to payment').click();
    await heading(page, 'Payment');
    await page.goBack();
    await page.goBack();

    // The visitor has the only place, which must not look taken to them.
    await expectText(main(page), 'This is in your cart');
    await field(page, 'Towel').check();
    await button(page, 'Update the cart').click();
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay €45.00').click();
    await heading(page, CONFIRMED);
    await expectBoughtOnce(id, 4_500);
    const [{ customerId }] = await bookingsOf(id);
    expect((await dashboard.api.get(`/v1/customers/${customerId}`)).email).toBe('corrected@example.com');
  });

  test('by changing the dates of a stay in the only room, or by Back from the confirmation', async () => {
    const price = { ...eur(5_000), per: 'night' };
    const id = await publish({ timing: { type: 'nights' }, price, questions: [note] });
    const page = await arrive(pageOf(id, { checkIn: '2040-06-04', checkOut: '2040-06-06' }), {
      refusals: [409],
    });
    await button(page, 'Reserve').click();
    await giveDetails(page);
    await field(page, 'Anything else').fill('A cot');
    await button(page, 'Continue to payment').click();
    await heading(page, 'Payment');
    await page.goBack();
    await link(page, 'Change').click();
    for (const day of ['05', '08'])
      await page.locator(`[data-day="2040-06-${day}"][aria-disabled=false]`).click();
    await expectText(main(page), 'Total\n€150.00');
    await button(page, 'Keep both').click();
    await button(page, 'Take this instead').click();
    await expectText(main(page), 'Total\n€150.00');
    await button(page, 'Update the cart').click();
    expect(await field(page, 'Anything else').inputValue()).toBe('A cot');
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay €150.00').click();
    await heading(page, CONFIRMED);
    expect(await bookingsOf(id)).toMatchObject([
      { status: 'cancelled' },
      { status: 'confirmed', checkIn: '2040-06-05', checkOut: '2040-06-08' },
    ]);

    await page.goBack();
    await page.goBack();
    await expectText(main(page), 'You have already booked this');
    await settled(page);
    expect(await main(page).innerText()).not.toContain('taken');
  });

  test('by a second tab', async () => {
    const id = await publish({}, { capacity: 9 });
    const first = await arrive(pageOf(id));
    const second = await first.context().newPage();
    await second.goto(first.url());
    const buttons = await Promise.all([first, second].map((page) => button(page, 'Reserve').elementHandle()));
    await Promise.all(buttons.map((each) => each.evaluate((element) => element.click())));
    await giveDetails(first);
    for (const page of [first, second]) {
      await button(page, 'Continue to payment').click();
      await heading(page, 'Payment');
    }
    await button(first, 'Pay €40.00').click();
    await heading(second, CONFIRMED);
    await expectBoughtOnce(id);
  });

  test('by an answer that is lost, to the hold, the checkout or the payment', async () => {
    const id = await publish();
    const page = await arrive(pageOf(id), { refusals: [500, 409] });
    let restore = await loseAnswers(page, '**/v1/public/holds*');
    await button(page, 'Reserve').click();
    await expectText(main(page), 'Nothing will be booked or paid twice');
    await restore();
    await page.reload();
    await button(main(page), 'Go to checkout').click();

    await giveDetails(page);
    restore = await loseAnswers(page, '**/v1/public/cart/checkout*');
    await button(page, 'Continue to payment').click();
    await expectText(main(page), 'Nothing will be booked or paid twice');
    await restore();
    await button(page, 'Continue to payment').click();

    await loseAnswers(page, '**/v1/public/cart/test-payment*');
    await button(page, 'Pay €40.00').click();
    await heading(page, CONFIRMED);
    await expectBoughtOnce(id);
  });

  test('by a connection that drops, or by things that cannot share a cart', async () => {
    const [euros, pounds] = [await publish(), await publish({ price: { amount: 900, currency: 'GBP' } })];
    const page = await arrive(pageOf(euros), { refusals: [409] });
    await button(page, 'Reserve').click();
    await giveDetails(page);
    await page.context().setOffline(true);
    await expectText(main(page), 'You are offline');
    await page.context().setOffline(false);

    await page.goto(pageOf(pounds));
    await button(page, 'Reserve').click();
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay £9.00').click();
    await heading(page, CONFIRMED);
    await link(page, 'Go to checkout').click();
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay €40.00').click();
    await heading(page, CONFIRMED);
    await expectBoughtOnce(euros);
  });

  test('by a declined card, or by time that runs out', async () => {
    const anyOf = [await publish({ channels: [] }), await publish({ channels: [] }, { name: 'Attic' })];
    const id = await publish({ holdSeconds: 300, questions: [note], draws: [{ anyOf }] });
    const page = await arrive(pageOf(id, { ...TEN, resourceId: anyOf[1] }));
    await button(page, 'Reserve').click();
    await expectText(page.getByRole('timer'), 'Held for 4:');
    await giveDetails(page);
    await field(page, 'Anything else').fill('By the door');

    // The browser's clock stays where it was.
    await dashboard.service.advance(200);
    await page.reload();
    await expectText(page.getByRole('timer'), 'Held for 1:');
    await dashboard.service.advance(200);
    await page.reload();
    await heading(page, 'Your time ran out');
    const lapsedCart = page.url();
    await button(page, 'Reserve again').click();
    expect(await field(page, 'Anything else').inputValue()).toBe('By the door');
    await expectText(main(page), 'Attic');

    await button(page, 'Continue to payment').click();
    await field(page, 'A test card that is declined').check();
    await button(page, 'Pay €40.00').click();
    await expectText(page.getByRole('alert'), 'nothing was charged');
    await field(page, 'A test card that pays').check();
    await button(page, 'Pay €40.00').click();
    await heading(page, CONFIRMED);
    expect((await bookingsOf(id)).map(({ status }) => status).sort()).toEqual(['confirmed', 'expired']);
    await page.goto(lapsedCart);
    await heading(page, CONFIRMED);
  });
});

describe("with Stripe's Payment Element", () => {
  const shop = new Shop({ env: { STRIPE_PUBLISHABLE_KEY: 'pk_test_site' } });
  beforeAll(() => shop.open());
  afterAll(() => shop.close());

  /** Stands in for Stripe.js. The test says what the bank does. */
  const STUB = `window.Stripe = () => ({
    elements: ({ clientSecret }) => ({
      clientSecret,
      create: () => ({ on: (event, then) => event === 'ready' && setTimeout(then), mount() {}, destroy() {} }),
    }),
    async confirmPayment({ elements: { clientSecret }, confirmParams: { return_url } }) {
      const { redirect, error } = await atBank(clientSecret.split('_secret')[0], return_url + ' ' + location.href);
      if (!redirect) return { error };
      location.assign(return_url + '&payment_intent_client_secret=' + clientSecret + '&redirect_status=' + redirect);
      return new Promise(() => {});
    },
  });`;

  async function atCardForm(atBank) {
    const id = await publish({}, {}, shop.api);
    const page = await arrive(shop.service.origin + pageOf(id));
    const elsewhere = [];
    page.on(
      'request',
      (request) => request.url().startsWith(shop.service.origin) || elsewhere.push(request.url()),
    );
    await page.route('https://js.stripe.com/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: STUB }),
    );
    await page.exposeFunction('atBank', atBank);
    await button(page, 'Reserve').click();
    await giveDetails(page);
    expect(elsewhere).toEqual([]);
    await button(page, 'Continue to payment').click();
    await eventually(() => expect(elsewhere).toEqual([expect.stringMatching('^https://js.stripe.com/')]));
    return { id, page };
  }

  test("a bank's redirect leads back to the form after a failure, and then to the booking, with no webhook", async () => {
    shop.stripe.holdWebhooks();
    const told = [];
    const { id, page } = await atCardForm((intentId, addresses) => {
      const isFirst = told.push(addresses) === 1;
      shop.stripe.pay(intentId, isFirst ? 'pm_card_chargeDeclined' : 'pm_card_visa');
      return { redirect: isFirst ? 'failed' : 'succeeded' };
    });
    await button(page, 'Pay €40.00').click();
    await expectText(page.getByRole('alert'), 'nothing was charged');
    await button(page, 'Pay €40.00').click();
    await heading(page, CONFIRMED);
    await expectBoughtOnce(id, 4_000, shop.api);

    const [{ token }] = JSON.parse(await page.evaluate(() => localStorage['holdfast.carts']));
    expect(told.join()).not.toContain(token);
    expect(page.url()).not.toContain('secret');
    const otherBrowser = await arrive(page.url());
    await heading(otherBrowser, 'This booking was begun in another browser');
  });

  test("a slow bank's payment is not asked for again, and its cart takes nothing more", async () => {
    const { id, page } = await atCardForm(
      (intentId) => (shop.stripe.pay(intentId, 'pm_sepaDebit_processing'), {}),
    );
    await button(page, 'Pay €40.00').click();
    await heading(page, 'Your payment is on its way');
    await link(page, 'Book something else').click();
    await heading(page, 'What would you like to book?');
    expect(await link(page, /Cart/).count()).toBe(0);
    expect(await bookingsOf(id, shop.api)).toMatchObject([{ status: 'held', paymentProcessing: true }]);
  });
});
