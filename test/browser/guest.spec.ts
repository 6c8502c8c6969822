import { book, inboxOf, newCustomer, offered, tokensIn } from '../mail/support.js';
import { Shop } from '../money/shop.js';
import { sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { button, expectAccessible, expectText, link, overflowOf, PHONE } from './support.js';

const price = { amount: 15_000, currency: 'EUR' };
const main = (page) => page.getByRole('main');

async function owing(service) {
  const customer = await newCustomer(service.api);
  const { id } = await book(service.api, await sell(service.api, { price }), customer);
  const [token] = (await inboxOf(service, customer)).flatMap(tokensIn);
  return { id, token, url: `${service.origin}/guest/${token}` };
}

test('Back and reload after paying show the booking, and send no form again', async () => {
  const page = await dashboard.openApart((await owing(dashboard.service)).url, { key: null, ...PHONE });
  for (const name of ['Pay it now', 'Be declined', 'Pay with a test card']) await button(page, name).click();
  await expectText(main(page), 'Paid\n€150.00');

  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  for (const step of ['reload', 'goBack', 'goBack', 'goBack']) {
    await page[step]();
    await expectText(main(page), 'Paid\n€150.00');
  }
  expect(posts).toEqual([]);
});

test('a long line of the price leaves room for the amounts on a phone', async () => {
  const { service } = dashboard;
  const customer = await newCustomer(service.api);
  const addOns = [
    { id: 'fee', name: 'Cleaning of the room, the linen and the towels', amount: 900, required: true },
  ];
  await book(service.api, await sell(service.api, { price, addOns }), customer);
  const [token] = (await inboxOf(service, customer)).flatMap(tokensIn);
  const page = await dashboard.openApart(`/guest/${token}`, { key: null, ...PHONE });
  expect((await page.getByText('€9.00', { exact: true }).boundingBox()).width).toBeGreaterThan(120);
});

test('a guest accepts the terms of a waitlist offer and pays for it', async () => {
  const offer = await offered(dashboard.service, { price, approval: { terms: 'No fires on board.' } });
  const page = await dashboard.openApart(offer.page, { key: null, ...PHONE });
  await expectText(main(page), 'Accept by');
  expect(await overflowOf(page)).toBe(0);
  await expectAccessible(page);
  await page.getByLabel('I accept these terms').check();
  await button(page, 'Accept and pay €150.00').click();
  await button(page, 'Pay with a test card').click();
  await expectText(main(page), 'Waiting for the owner');
});

test('a guest cancels a booking, and another declines an offer', async () => {
  const { service, api } = dashboard;
  const booking = await owing(service);
  const page = await dashboard.openApart(booking.url, { key: null, ...PHONE });
  await page.getByText('Cancel this booking').click();
  await button(page, 'Yes, cancel it').click();
  await expectText(main(page), 'ancelled');
  expect((await api.get(`/v1/bookings/${booking.id}`)).status).toBe('cancelled');

  await page.goto((await offered(service, { price })).page);
  await page.getByText('Decline this offer').click();
  await button(page, 'Yes, decline it').click();
  await expectText(main(page), 'ancelled');
  expect((await api.get('/v1/waitlist?status=voided')).items).toMatchObject([{ voidReason: 'declined' }]);
});

describe("with Stripe's form", () => {
  const shop = new Shop({ env: { STRIPE_PUBLISHABLE_KEY: 'pk_test_guest' } });
  beforeAll(() => shop.open());
  afterAll(() => shop.close());

  /** Stands in for Stripe.js, and hands the test what Stripe would learn. */
  const STUB = `window.Stripe = () => ({
    elements: () => ({ create: () => ({ mount() {} }) }),
    async confirmPayment({ confirmParams: { return_url } }) {
      const error = await confirmAtStripe({ return_url, page: location.href });
      return error ? { error } : (location.assign(return_url + '?redirect_status=succeeded'), {});
    },
  });`;

  async function atCardForm({ url }, confirmAtStripe) {
    const page = await dashboard.openApart(url, { key: null });
    await page.route('https://js.stripe.com/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: STUB }),
    );
    await page.exposeFunction('confirmAtStripe', confirmAtStripe);
    await button(page, 'Pay it now').click();
    await button(page, 'Pay €150.00').waitFor();
    return page;
  }

  test('Stripe learns only an address that can do nothing, and the guest still comes back to the booking', async () => {
    const [booking, learnt] = [await owing(shop.service), []];
    const page = await atCardForm(booking, (addresses) => void learnt.push(addresses));
    await link(page, 'Back to your booking').click();
    await button(page, 'Pay it now').click();
    await button(page, 'Pay €150.00').click();
    await expectText(main(page), 'once the bank has confirmed');
    await link(page, 'Look again').click();
    await expectText(main(page), '€150.00 still to pay');

    const address = `${shop.service.origin}/guest/return`;
    expect(learnt).toEqual([{ return_url: address, page: address }]);
    const stranger = await dashboard.openApart(address, { key: null });
    await expectText(main(stranger), 'You are back from paying');
  });

  test('a form that was left open while staff took cash leads to the new amount', async () => {
    const booking = await owing(shop.service);
    const page = await atCardForm(booking, () => ({ code: 'payment_intent_unexpected_state' }));
    await shop.api.ok.post(`/v1/bookings/${booking.id}/cash`, { amount: 4_000 });
    await button(page, 'Pay €150.00').click();
    await expectText(main(page), 'amount to pay has changed');
    await expectText(main(page), '€110.00 still to pay');
  });
});
