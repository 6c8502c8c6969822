import { hold, inboxOf, newCustomer, offered, tokensIn } from '../mail/support.js';
import { Shop } from '../money/shop.js';
import { at, DAY, holdOf, HOUR, sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { euros, inspect, mailed, openPhone, press, sees } from './guest-support.js';
import { button, clickTwice, link, loseAnswers } from './support.js';

const price = euros(15_000);
const cancellation = [
  { hoursBefore: 48, refundPercent: 100 },
  { hoursBefore: 0, refundPercent: 50 },
];
const NIGHTLY = { name: 'Garden room', timing: { type: 'nights' }, price: { ...euros(9_000), per: 'night' } };
const nights = (checkIn, checkOut) => ({ startsAt: undefined, endsAt: undefined, checkIn, checkOut });

async function inHours(hours) {
  const startsAt = (await dashboard.service.now()) + hours * HOUR;
  return { startsAt: new Date(startsAt).toISOString(), endsAt: new Date(startsAt + HOUR).toISOString() };
}

async function payWith(page, card, amount) {
  await page.getByLabel(card).check();
  await button(page, `Pay ${amount}`).click();
}

beforeAll(() =>
  dashboard.api.patch('/v1/settings', {
    business: {
      name: 'Harbour House',
      colour: '#0f5c63',
      email: 'desk@example.com',
      phone: '+44 20 7946 0000',
      address: '1 Quay Street\nExample Town',
    },
  }),
);

test('a balance is paid after a declined card, and Back and reload then pay nothing again', async () => {
  const addOns = [
    { id: 'fee', name: 'Cleaning of the room, the linen and the towels', amount: 900, required: true },
  ];
  const { url, read } = await mailed({ name: 'Loft', price, addOns, cancellation }, { owes: true });
  const page = await openPhone(url);
  await sees(page, '€159.00 still to pay');
  await link(page, 'desk@example.com').waitFor();
  // A long line of the price leaves room for its amount.
  const amount = page.getByText('€9.00', { exact: true });
  expect(await amount.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await inspect(page, 'balance');

  await press(button(page, 'Pay it now'));
  await payWith(page, 'A test card that is declined', '€159.00');
  await sees(page, 'nothing was charged');
  await inspect(page, 'pay');
  await payWith(page, 'A test card that pays', '€159.00');
  await sees(page, 'Your payment has arrived');

  const writes = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  for (const step of ['reload', 'goBack', 'goForward']) {
    await page[step]();
    await sees(page, 'Paid\n€159.00');
  }
  expect([writes, (await read()).paid]).toEqual([[], euros(15_900)]);
});

test('by keyboard alone, a guest moves to a dearer time, changes their mind, and then pays the difference', async () => {
  const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
  const rates = { ...euros(2_000), rules: [{ amount: 3_000, from: '11:00', to: '14:00' }] };
  const openingHours = [{ days: ['mon', 'tue', 'wed'], opens: '10:00', closes: '14:00' }];
  const { url, read } = await mailed(
    { name: 'Padel court', timing, price: rates },
    { resource: { name: 'Court 1', openingHours } },
  );
  const page = await openPhone(url);
  async function chooseEleven() {
    await press(link(page, 'Change the time'));
    await press(page.getByRole('radio', { name: /10:00/ }), 'ArrowDown');
    await sees(page, 'You pay €10.00 now');
  }
  await chooseEleven();
  await inspect(page, 'move');
  await press(button(page, 'Continue and pay €10.00'));
  await button(page, 'Pay €10.00').waitFor();
  await page.goBack();
  await sees(page, 'Your change is not paid for yet');
  await inspect(page, 'move-unpaid');
  await press(button(page, 'Keep my booking as it is'));
  await sees(page, 'stays as it was');
  expect((await read()).heldMove).toBeUndefined();

  await chooseEleven();
  await press(button(page, 'Continue and pay €10.00'));
  await page.waitForURL('**/guest/pay');
  await press(button(page, 'Pay €10.00'));
  await sees(page, 'Your payment has arrived');
  await sees(page, '11:00');
  expect(await read()).toMatchObject({ startsAt: at('11:00'), paid: euros(3_000) });
});

test("a guest shortens a stay and corrects an answer, in their own language and not their browser's", async () => {
  const questions = [
    { id: 'arrival', label: 'Arrival', type: 'choice', choices: ['Car', 'Train'], required: true },
  ];
  const translations = {
    de: { name: 'Gartenzimmer', questions: { arrival: 'Anreise mit' }, choices: { Train: 'Zug' } },
  };
  const { url, read } = await mailed(
    { ...NIGHTLY, questions, translations },
    {
      hold: { ...nights('2080-06-03', '2080-06-06'), answers: { arrival: 'Car' } },
      person: { locale: 'de' },
      resource: { name: 'Garden room' },
    },
  );
  const page = await openPhone(url);
  await sees(page, 'Gartenzimmer');
  await link(page, 'Reisedaten ändern').click();
  for (const day of ['2080-06-04', '2080-06-06'])
    await page.locator(`[data-day="${day}"][aria-disabled=false]`).click();
  await sees(page, 'Sie erhalten 90,00\u00a0€ zurück');
  await inspect(page, 'stay');
  await clickTwice(button(page, 'Änderung bestätigen'));
  await sees(page, 'Ihre Buchung wurde verschoben');

  await link(page, 'Angaben ändern').click();
  await page.getByLabel('Anreise mit').selectOption({ label: 'Zug' });
  await inspect(page, 'answers');
  await button(page, 'Angaben speichern').click();
  await sees(page, 'Ihre Angaben sind gespeichert');
  const { checkIn, answers, netPaid } = await read();
  expect([checkIn, answers, netPaid]).toEqual(['2080-06-04', { arrival: 'Train' }, euros(18_000)]);
});

test('a guest returns the ticket that they choose, once, though the answer is lost', async () => {
  const questions = [{ id: 'name', label: 'Name', type: 'text', per: 'ticket', nameOnTicket: true }];
  const { id, url, read } = await mailed(
    { name: '</title><img src=x>', price: euros(2_500), issuesTickets: true, questions },
    {
      hold: { quantity: 3, answers: { name: ['Ann', '<b>Ben</b>', 'Cy'] } },
      resource: { name: 'Main hall', capacity: 9 },
    },
  );
  const [ann, , cy] = (await dashboard.api.get(`/v1/bookings/${id}/tickets`)).items;
  const page = await openPhone(url, [500]);
  await sees(page, '</title><img src=x>');
  await page.getByAltText('QR code of ticket 3').waitFor();
  await inspect(page, 'tickets');
  for (const name of ['Download as PDF', 'Add to calendar'])
    expect((await page.request.get(await link(page, name).getAttribute('href'))).status()).toBe(200);

  await press(link(page, 'Return tickets'));
  await press(page.getByLabel('<b>Ben</b>'), 'Space');
  await sees(page, 'You get €25.00 back');
  await inspect(page, 'return');
  const restore = await loseAnswers(page, '**/reduce');
  await press(button(page, 'Return 1 ticket'));
  await page.getByRole('alert').waitFor();
  await restore();
  await press(button(page, 'Return 1 ticket'));
  await sees(page, 'This is what you keep');
  const { items } = await dashboard.api.get(`/v1/bookings/${id}/tickets`);
  expect([items.map(({ code }) => code), (await read()).netPaid]).toEqual([
    [ann.code, cy.code],
    euros(5_000),
  ]);
});

test('a refund tier that passes while the page is open cancels nothing, and the new amount is shown', async () => {
  const { url, read } = await mailed({ name: 'Studio', price, cancellation }, { hold: await inHours(49) });
  const page = await openPhone(url, [409]);
  await press(link(page, /Cancel this booking/));
  await sees(page, 'You get €150.00 back');
  await dashboard.service.advance(2 * 3_600);
  await press(button(page, 'Yes, cancel it'));
  await sees(page, 'The amount has changed');
  await sees(page, 'You get €75.00 back');
  await inspect(page, 'cancel');
  expect((await read()).status).toBe('confirmed');

  await clickTwice(button(page, 'Yes, cancel it'));
  await sees(page, 'It is cancelled');
  await inspect(page, 'cancelled');
  await page.goto(`${url}?step=cancel`);
  await sees(page, 'That cannot be done here now');
  expect(await read()).toMatchObject({ status: 'cancelled', netPaid: euros(7_500) });
});

test('a guest accepts a waitlist offer with its terms and questions, pays, and withdraws the request', async () => {
  const questions = [{ id: 'boat', label: 'Name of the boat', type: 'text', required: true }];
  const approval = { terms: 'No <b>fires</b> on board.' };
  const deposit = { percent: 30, refundable: false, chargeBalanceDaysBefore: 7 };
  const offer = await offered(dashboard.service, { name: 'Berth B1', price, deposit, approval, questions });
  const page = await openPhone(offer.page);
  // What paying commits them to is in the form, above its button.
  for (const words of [/7 days before/, /deposit is not refunded/])
    await page.locator('form').getByText(words).waitFor();
  await press(button(page, 'Accept and pay €45.00'));
  await sees(page, 'Please tick this');
  await sees(page, 'No <b>fires</b> on board.');
  await inspect(page, 'offer');
  await page.getByLabel('Name of the boat').pressSequentially('Tern');
  await press(page.getByLabel('I accept these terms'), 'Space');
  await press(button(page, 'Accept and pay €45.00'));
  await button(page, 'Pay €45.00').click();
  await sees(page, 'Waiting for the owner');
  await inspect(page, 'request');

  await link(page, 'Withdraw this request').click();
  await button(page, 'Yes, withdraw it').click();
  await sees(page, 'It is cancelled');
  expect(await dashboard.api.get(`/v1/bookings/${offer.id}`)).toMatchObject({
    status: 'cancelled',
    answers: { boat: 'Tern' },
  });
});

test('one guest leaves the waitlist, another declines an offer, and a link that has ended says so', async () => {
  const { service, api } = dashboard;
  const offeringId = await sell(service.api, {
    name: 'Pottery class',
    waitlist: { depth: 2 },
    channels: ['site'],
  });
  const first = await hold(service.api, offeringId, { id: 'first' });
  async function join() {
    const customer = await newCustomer(service.api);
    await api.post('/v1/waitlist', holdOf(offeringId, { customerId: customer.id }));
    return /\/guest\/\S+/.exec((await inboxOf(service, customer))[0].text)[0];
  }
  const [leaver, decliner] = [await join(), await join()];
  const page = await openPhone(leaver, [404]);
  await press(button(page, 'Leave the waitlist'));
  await inspect(page, 'entry');
  await press(button(page, 'Yes, give up my place'));
  await sees(page, 'You have left the waitlist');

  await api.post(`/v1/bookings/${first.id}/cancel`);
  await service.advance();
  await page.goto(decliner);
  await link(page, 'Decline this offer').click();
  await button(page, 'Yes, decline it').click();
  await sees(page, 'It is cancelled');
  const { items } = await api.get(`/v1/waitlist?offeringId=${offeringId}`);
  expect(items.map(({ voidReason }) => voidReason)).toEqual(['withdrawn', 'declined']);

  await page.goto('/guest/cut-short');
  await sees(page, 'This link does not work');
  await inspect(page, 'dead');
});

test("an invitation's link renews a stay, which ends the entry behind it", async () => {
  const { service, api } = dashboard;
  const now = await service.now();
  const day = (days) => new Date(now + days * DAY).toISOString().slice(0, 10);
  const stay = await mailed(
    { ...NIGHTLY, name: 'Berth A1', cancellation, waitlist: { depth: 1 } },
    { hold: nights(day(1), day(5)), resource: { name: 'North pontoon' } },
  );
  await service.advance(2 * 86_400);
  const entry = await api.post(
    '/v1/waitlist',
    holdOf(stay.offeringId, { ...nights(day(5), day(9)), behindOccupant: true }),
  );
  const invitation = (await inboxOf(service, stay.customer)).at(-1);
  expect(invitation.kind).toBe('renewal_invitation');

  const page = await openPhone(`/guest/${tokensIn(invitation)[0]}`);
  await sees(page, 'Someone is next in line');
  await inspect(page, 'invited');
  await press(link(page, 'Renew your stay'));
  await press(button(page, 'Nights: one fewer'));
  await sees(page, 'You pay €270.00 now');
  await inspect(page, 'renew');
  await press(button(page, 'Continue and pay €270.00'));
  await button(page, 'Pay €270.00').click();
  await sees(page, 'Your stay is renewed');
  await inspect(page, 'renewed');
  expect((await api.get(`/v1/waitlist/${entry.id}`)).voidReason).toBe('renewed');
  expect((await api.get(`/v1/bookings?customerId=${stay.customer.id}`)).items).toMatchObject([
    { id: stay.id },
    { checkIn: day(5), checkOut: day(8), status: 'confirmed' },
  ]);
});

describe("with Stripe's form", () => {
  const shop = new Shop({ env: { STRIPE_PUBLISHABLE_KEY: 'pk_test_guest' } });
  beforeAll(() => shop.open());
  afterAll(() => shop.close());

  /** Stands in for Stripe.js, and hands the test what Stripe would learn. Every payment goes by way of a bank. */
  const STUB = `window.Stripe = () => ({
    elements: ({ clientSecret }) => ({
      clientSecret,
      create: () => ({ on: (event, listener) => event === 'ready' && setTimeout(listener), mount() {}, destroy() {} }),
    }),
    async confirmPayment({ elements, confirmParams: { return_url } }) {
      const seen = [return_url, location.href, document.referrer, performance.getEntriesByType('navigation')[0].name];
      const error = await confirmAtStripe(elements.clientSecret.split('_secret')[0], seen);
      return error ? { error } : new Promise(() => location.assign(return_url + '?redirect_status=succeeded'));
    },
  });`;

  const owing = () => mailed({ price }, { owes: true, service: shop.service });

  async function atCardForm({ url }, confirmAtStripe, refusals = []) {
    const page = await openPhone(url, refusals);
    await page.route('https://js.stripe.com/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: STUB }),
    );
    await page.exposeFunction('confirmAtStripe', confirmAtStripe);
    await button(page, 'Pay it now').click();
    await button(page, 'Pay €150.00').waitFor();
    return page;
  }

  test("Stripe learns no guest link, and a bank's redirect is believed only when Stripe agrees", async () => {
    const [booking, learnt, methods] = [await owing(), new Set(), ['pm_card_chargeDeclined', 'pm_card_visa']];
    const page = await atCardForm(booking, (intentId, seen) => {
      for (const address of seen) learnt.add(address.replace(shop.service.origin, '').split('?')[0]);
      shop.stripe.pay(intentId, methods.shift());
    });
    await link(page, 'Back to your booking').click();
    await button(page, 'Pay it now').click();
    await button(page, 'Pay €150.00').click();
    await sees(page, 'nothing was charged');
    await button(page, 'Pay €150.00').click();
    await sees(page, 'Paid\n€150.00');
    expect([page.url(), await page.evaluate('typeof Stripe')]).toEqual([booking.url, 'undefined']);
    expect(learnt).toEqual(new Set(['/guest/return', '/guest/pay', '']));

    await sees(await openPhone(`${shop.service.origin}/guest/return`), 'You are back from paying');
  });

  test('a form that was left open while staff took cash leads to the new amount, and an outage to a plain word', async () => {
    const booking = await owing();
    const page = await atCardForm(booking, () => ({ code: 'payment_intent_unexpected_state' }), [503]);
    await shop.api.ok.post(`/v1/bookings/${booking.id}/cash`, { amount: 4_000 });
    await button(page, 'Pay €150.00').click();
    await sees(page, 'That payment is no longer open');
    await sees(page, '€110.00 still to pay');

    shop.stripe.setFaults({ down: true });
    await button(page, 'Pay it now').click();
    await sees(page, 'Our payment provider cannot be reached');
  });
});
