import { client, outcome } from '../support/api.js';
import { at, DAY, HOUR, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { book, buy, dumpOf, hold, inboxOf, newCustomer, offered, payIntent, tokensIn } from './support.js';

const euros = (amount) => ({ amount, currency: 'EUR' });
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
let service, api, guest;

beforeAll(async () => {
  service = await startService();
  api = service.api;
  guest = client(service.origin);
});
afterAll(() => service.stop());

const latestToken = async (customer) => (await inboxOf(service, customer)).flatMap(tokensIn).at(-1);

async function inHours(hours) {
  const startsAt = (await service.now()) + hours * HOUR;
  return { startsAt: new Date(startsAt).toISOString(), endsAt: new Date(startsAt + HOUR).toISOString() };
}

async function booked(offering = {}, fields = {}, resource = {}) {
  const customer = await newCustomer(api);
  const { id } = await (offering.price ? buy : book)(
    api,
    await sell(api, offering, resource),
    customer,
    fields,
  );
  const token = await latestToken(customer);
  return { id, customer, token, link: `/v1/guest/${token}`, page: `/guest/${token}` };
}

/** Sends a form of the page as a browser does, and gives the page that it ends on. */
async function submit(page, form) {
  let answer = await guest.post(page, form, FORM);
  expect(answer.status).toBe(303);
  while (answer.status === 303) answer = await guest.get(`/guest/${answer.headers.get('location')}`);
  expect(answer.status).toBe(200);
  return answer.body;
}

const cancelFormOf = (html) =>
  [...html.matchAll(/name="(fee|cancelWithRefund)" value="(\d+)"/g)]
    .map(([, name, value]) => `${name}=${value}`)
    .join('&');

describe('a guest link', () => {
  const tiered = {
    price: euros(10_000),
    cancellation: [
      { hoursBefore: 48, refundPercent: 100 },
      { hoursBefore: 0, refundPercent: 25 },
    ],
  };

  test('shows its booking with no key, nothing of any person, and is never cached or passed on', async () => {
    const { customer, link, page } = await booked({ name: 'Court' }, { note: 'A private note' });
    expect(await guest.ok.get(link)).toMatchObject({
      name: 'Court',
      stage: 'confirmed',
      startsAt: at('10:00'),
    });
    for (const path of [link, page, `${link}0`, `${page}0`]) {
      const { body, headers } = await guest.get(path);
      expect([headers.get('cache-control'), headers.get('referrer-policy')]).toEqual([
        'no-store',
        'no-referrer',
      ]);
      expect(JSON.stringify(body)).not.toMatch(
        new RegExp(`${customer.id}|Test Guest|private note|${link.slice(-48)}`),
      );
    }
  });

  test('survives a move, and gives 404 once a new one is sent', async () => {
    const { id, customer, link, page } = await booked();
    await api.ok.post(`/v1/bookings/${id}/move`, { startsAt: at('12:00') });
    const afterMove = `/v1/guest/${await latestToken(customer)}`;
    expect((await guest.ok.get(link)).startsAt).toBe(at('12:00'));

    await api.ok.post(`/v1/bookings/${id}/guest-link/resend`);
    const answers = [guest.get(link), guest.get(page), guest.get(afterMove), guest.post(`${link}/cancel`)];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    expect((await guest.ok.get(`/v1/guest/${await latestToken(customer)}`)).stage).toBe('confirmed');
  });

  test('is not sent for a hold', async () => {
    const { id } = await hold(api, await sell(api), await newCustomer(api));
    expect(outcome(await api.post(`/v1/bookings/${id}/guest-link/resend`))).toEqual([
      409,
      'invalid_transition',
    ]);
  });

  test('pays the balance', async () => {
    const { link, page } = await booked({ price: euros(10_000), deposit: { percent: 30 } });
    expect(await guest.ok.get(link)).toMatchObject({ balance: euros(7_000), canPayBalance: true });
    expect(await guest.ok.get(page)).toContain('€70.00 still to pay');
    const ask = await guest.ok.post(`${link}/pay-balance`);
    expect(ask.due).toEqual(euros(7_000));
    await payIntent(api, ask);
    expect(await guest.ok.get(link)).toMatchObject({ paid: euros(10_000), canPayBalance: false });
  });

  test('cancels by policy, for the refund that it showed, in the name of the customer', async () => {
    const { id, link } = await booked(tiered, await inHours(24));
    expect((await guest.ok.get(link)).refundIfCancelled).toEqual(euros(2_500));
    for (let times = 0; times < 2; times++) await guest.ok.post(`${link}/cancel`, { expectedRefund: 2_500 });
    await service.advance();
    expect(await guest.ok.get(link)).toMatchObject({
      stage: 'cancelled',
      refunded: euros(2_500),
      canCancel: false,
    });
    expect((await api.ok.get(`/v1/bookings/${id}`)).cancellation.by).toBe('customer');
  });

  test('cancels nothing once the booking has begun', async () => {
    const { link, page } = await booked({}, await inHours(1));
    await service.advance(3_700);
    expect(outcome(await guest.post(`${link}/cancel`))).toEqual([409, 'already_started']);
    expect(await guest.ok.get(page)).not.toContain('<form');
  });

  test("cancels from its page's form, but not for a smaller refund than the page showed", async () => {
    const { link, page } = await booked(tiered, await inHours(49));
    const shown = await guest.ok.get(page);
    expect(shown).toContain('you get €100.00 back');
    await service.advance(2 * 3_600);

    const refused = await submit(page, cancelFormOf(shown));
    expect(refused).toMatch(/Nothing was cancelled[^]*you get €25.00 back/);
    expect((await guest.post(page, '', FORM)).status).toBe(400);
    expect((await guest.ok.get(link)).stage).toBe('confirmed');
    expect(await submit(page, cancelFormOf(refused))).toContain('Cancelled');
  });

  test('has a page on which markup stays text and no script may run', async () => {
    const { page } = await booked({ name: '</title><script>1</script>' }, {}, { name: '<img src=x>' });
    const { body, headers } = await guest.get(page);
    expect(body).not.toMatch(/<script|<img/);
    expect(body).toContain('&#60;img src=x&#62;');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';.*;style-src 'sha256-/);
  });

  test('takes a balance on its page, after a declined card too, and only once', async () => {
    const { link, page } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    expect(await guest.ok.get(page)).toContain('Pay it now');
    expect(await submit(page, 'pay=7500')).toContain('Pay €75.00');
    expect(await submit(page, 'pay=7500&testCard=declined')).toMatch(/was declined[^]*Pay €75.00/);
    expect(await guest.ok.get(`${page}?redirect_status=processing`)).toContain('once the bank has confirmed');
    expect((await guest.ok.get(link)).balance).toEqual(euros(7_500));

    expect(await submit(page, 'pay=7500&testCard=good')).not.toContain('Pay it now');
    expect(await submit(page, 'pay=7500&testCard=good')).toContain('paid already');
    expect(await guest.ok.get(link)).toMatchObject({ paid: euros(10_000), balance: euros(0) });
  });

  test('lists paying a balance, but takes no second payment while a bank works on the first', async () => {
    const { id, link, page } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    expect((await api.ok.get(`/v1/bookings/${id}`)).actions).toContain('pay-balance');
    const { paymentIntentId } = await guest.ok.post(`${link}/pay-balance`);
    await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`, {
      paymentMethod: 'pm_sepaDebit_processing',
    });
    await service.advance();

    expect(await submit(page, 'pay=7500&testCard=good')).toContain('Another payment for this booking');
    expect(outcome(await api.post(`/v1/bookings/${id}/pay-balance`))).toEqual([409, 'payment_in_flight']);
    expect((await api.ok.get(`/v1/bookings/${id}`)).blocked).toContainEqual({
      action: 'pay-balance',
      code: 'payment_in_flight',
    });
  });

  test('takes no other amount than its page showed', async () => {
    const { id, link, page } = await booked({ price: euros(20_000), deposit: { percent: 25 } });
    expect(await submit(page, 'pay=15000')).toContain('Pay €150.00');
    await api.ok.post(`/v1/bookings/${id}/cash`, { amount: 4_000 });

    for (const form of ['pay=15000&testCard=good', 'pay=15000'])
      expect(await submit(page, form)).toMatch(/amount to pay has changed[^]*€110.00 still to pay/);
    expect((await guest.post(`${link}/pay-balance`, { expectedAmount: 15_000 })).body).toMatchObject({
      code: 'amount_changed',
      due: euros(11_000),
    });
    expect((await guest.ok.get(link)).paid).toEqual(euros(9_000));
  });

  test('starts no payment when its address is only opened', async () => {
    const { id, token, page } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    const before = await api.ok.get(`/v1/bookings/${id}/history`);
    expect((await guest.get(`${page}?pay=7500`)).headers.get('location')).toBe(token);
    expect(await api.ok.get(`/v1/bookings/${id}/history`)).toEqual(before);
  });

  test('charges the saved card on its day, though the guest has left a payment form unfinished', async () => {
    const deposit = { percent: 25, chargeBalanceDaysBefore: 1 };
    const { link, page } = await booked({ price: euros(10_000), deposit }, await inHours(25));
    await submit(page, 'pay=7500');
    await service.advance(3_700);
    expect((await guest.ok.get(link)).paid).toEqual(euros(10_000));
  });
});

describe("a waitlist offer's link", () => {
  const statusOf = async ({ entryId }) => (await api.ok.get(`/v1/waitlist/${entryId}`)).status;

  test('shows the deadline, and accepts what is free', async () => {
    const offer = await offered(service);
    expect(await guest.ok.get(offer.page)).toMatch(
      /Offered to you[^]*Accept by[^]*>\s*Accept\s*<[^]*Decline this offer/,
    );
    expect(await submit(offer.page, 'pay=0')).toContain('Confirmed');
    expect(await submit(offer.page, 'pay=0')).toContain('Confirmed');
    expect(await statusOf(offer)).toBe('promoted');
  });

  test('accepts and pays what has a price, and never for less', async () => {
    const offer = await offered(service, { price: euros(4_000) });
    expect(await submit(offer.page, 'pay=0')).toMatch(/amount to pay has changed[^]*Accept and pay €40.00/);
    expect(await submit(offer.page, 'pay=4000')).toContain('Pay €40.00');
    await submit(offer.page, 'pay=4000&testCard=good');
    expect(await guest.ok.get(offer.link)).toMatchObject({
      stage: 'confirmed',
      paid: euros(4_000),
      checkout: null,
    });
  });

  test("needs the owner's terms to be accepted, and does not get around the owner", async () => {
    const offer = await offered(service, { approval: { terms: 'No <b>fires</b> on board.' } });
    expect(await submit(offer.page, 'pay=0')).toMatch(/accept the terms first[^]*No &#60;b&#62;fires/);
    expect(await submit(offer.page, 'pay=0&acceptTerms=on')).toContain('Waiting for the owner');
  });

  test.each([
    ['lapses', () => service.advance(25 * 3_600), 'not finished in time'],
    ['is cancelled', ({ id }) => api.ok.post(`/v1/bookings/${id}/cancel`), 'no longer kept for you'],
  ])('is told when an offer that they accepted, and have not paid, %s', async (_, end, words) => {
    const offer = await offered(service, { price: euros(4_000) });
    await api.ok.post(`/v1/waitlist/${offer.entryId}/accept`);
    await service.advance();
    await end(offer);
    expect((await inboxOf(service, offer.customer)).at(-1).text).toContain(words);
  });

  test('loses no money by declining in an old tab what they have paid for in another', async () => {
    const cancellation = [{ hoursBefore: 0, refundPercent: 0 }];
    const offer = await offered(service, { price: euros(4_000), cancellation });
    const oldTab = await guest.ok.get(offer.page);
    expect(oldTab).toContain('costs you nothing');
    await submit(offer.page, 'pay=4000&testCard=good');

    const refused = await submit(offer.page, cancelFormOf(oldTab));
    expect(refused).toMatch(/Nothing was cancelled[^]*you get nothing back/);
    expect(await guest.ok.get(offer.link)).toMatchObject({
      stage: 'confirmed',
      feeIfCancelled: euros(4_000),
    });
    expect(await submit(offer.page, cancelFormOf(refused))).toContain('Cancelled');
  });

  test('declines, and accepts nothing afterwards', async () => {
    const offer = await offered(service);
    await submit(offer.page, 'cancelWithRefund=0');
    expect(await statusOf(offer)).toBe('voided');
    expect(outcome(await guest.post(`${offer.link}/checkout`))).toEqual([409, 'invalid_transition']);
  });

  test('finishes no other hold of its cart', async () => {
    const offer = await offered(service);
    const { cartId } = await api.ok.get(`/v1/bookings/${offer.id}`);
    const other = await hold(api, await sell(api), offer.customer, { cartId });
    expect(outcome(await guest.post(`${offer.link}/checkout`))).toEqual([409, 'invalid_transition']);
    expect((await api.ok.get(`/v1/bookings/${other.id}`)).status).toBe('held');
  });
});

describe('an address', () => {
  const save = (id, email) => api.ok.put(`/v1/customers/${id}`, { name: 'Test Guest', email });
  const newAddress = () => ({ email: `${unique('mailbox')}@example.com` });
  const kindsTo = async (person) => (await inboxOf(service, person)).map(({ kind }) => kind);
  const messagesOn = async (id) => (await api.all(`/v1/messages?bookingId=${id}`)).reverse();

  test('is refused unless mail could go to it', async () => {
    const bad = [
      'a@example,com',
      'a@example',
      'a@@example.com',
      'a,b@example.com',
      'a..b@example.com',
      'a@-x.com',
    ];
    const good = ["o'brien+x@mail.example.co.uk", 'jörg@müller.example'];
    const statuses = (path) =>
      Promise.all(
        [...bad, 'a\u00a0b@example.com', ...good].map(
          async (email) => (await api.put(path, { email })).status < 300,
        ),
      );
    for (const path of ['/v1/customers/typist', '/v1/contacts/owner:typist'])
      expect(await statuses(path)).toEqual([...Array(bad.length + 1).fill(false), true, true]);
  });

  test('that is saved just after confirming gets the confirmation, once', async () => {
    for (const earlier of [undefined, { name: 'No address yet' }]) {
      const [id, late] = [unique('late'), newAddress()];
      if (earlier) await api.ok.put(`/v1/customers/${id}`, earlier);
      await book(api, await sell(api), { id });
      await service.advance();
      await save(id, late.email);
      await save(id, late.email);
      expect(await kindsTo(late)).toEqual(['confirmed']);
    }
  });

  test('that is corrected ends the old links, and gets the latest word on each open booking', async () => {
    const { id, customer, link } = await booked();
    await api.ok.post(`/v1/bookings/${id}/move`, { startsAt: at('12:00') });
    await book(api, await sell(api), customer, await inHours(1));
    await service.advance(2 * 86_400);
    await api.ok.patch(`/v1/customers/${customer.id}`, {
      name: 'New Name',
      email: customer.email.toUpperCase(),
    });
    expect((await guest.get(link)).status).toBe(200);

    const corrected = newAddress();
    await save(customer.id, corrected.email);
    expect((await guest.post(`${link}/cancel`)).status).toBe(404);
    expect(await kindsTo(corrected)).toEqual(['moved']);
    expect((await guest.ok.get(`/v1/guest/${await latestToken(corrected)}`)).startsAt).toBe(at('12:00'));
  });

  test('can be sent a message again under a new Message-ID, unless later news has replaced it', async () => {
    const { id, customer } = await booked();
    const [confirmation] = await messagesOn(id);
    const resend = () => api.post(`/v1/messages/${confirmation.id}/resend`);
    const { body: copy } = await resend();
    expect((await inboxOf(service, customer)).map((mail) => mail.id)).toEqual([confirmation.id, copy.id]);
    expect((await resend()).status).toBe(202);

    await api.ok.post(`/v1/bookings/${id}/cancel`);
    await service.advance();
    expect(outcome(await resend())).toEqual([409, 'invalid_transition']);
  });

  test('that is erased ends its links, is sent nothing, and leaves nothing for whoever returns', async () => {
    const { id, customer, link, page } = await booked({ price: euros(4_000) });
    const [message] = await messagesOn(id);
    await api.ok.delete(`/v1/customers/${customer.id}`);
    expect([(await guest.post(`${link}/cancel`)).status, (await guest.get(page)).status]).toEqual([404, 404]);
    for (const path of [`messages/${message.id}/resend`, `bookings/${id}/guest-link/resend`])
      expect(outcome(await api.post(`/v1/${path}`))).toEqual([409, 'no_address']);

    const next = newAddress();
    await save(customer.id, next.email);
    expect(await kindsTo(next)).toEqual([]);
    expect((await guest.get(link)).status).toBe(404);
  });
});

describe('a delivery link', () => {
  const url = 'https://photos.example.com/private-album?a=1&b=2';

  async function completed() {
    const booking = await booked({}, await inHours(1), { timeZone: 'Africa/Kigali' });
    await api.ok.post(`/v1/bookings/${booking.id}/start`);
    await service.advance(2 * 3_600);
    await api.ok.post(`/v1/bookings/${booking.id}/complete`);
    const expiresOn = new Date((await service.now()) + 3 * DAY).toISOString().slice(0, 10);
    return { ...booking, expiresOn, path: `/v1/bookings/${booking.id}/delivery` };
  }

  test('needs a completed booking, https, a day to come, and staff', async () => {
    const early = `/v1/bookings/${(await booked()).id}/delivery`;
    const { path, expiresOn } = await completed();
    const answers = await Promise.all([
      api.put(early, { url, expiresOn }),
      api.post(`${path}/send`),
      api.put(path, { url: 'http://photos.example.com', expiresOn }),
      api.put(path, { url: 'javascript:void(0)', expiresOn }),
      api.put(path, { url, expiresOn: '2020-01-01' }),
      (await service.as('storefront')).put(path, { url, expiresOn }),
      (await service.as('owner', 'other')).put(path, { url, expiresOn }),
      api.get(path),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([409, 409, 400, 400, 400, 403, 404, 404]);
  });

  test('is hidden until it is sent, which mails it once and closes the booking', async () => {
    const { customer, link, page, path, expiresOn } = await completed();
    await api.ok.put(path, { url, expiresOn });
    expect((await guest.get(`${link}/delivery`)).status).toBe(404);
    const shop = await service.as('storefront');
    const isExported = async (by) =>
      JSON.stringify(await by.ok.get(`/v1/customers/${customer.id}/export`)).includes(url);
    expect([await isExported(shop), await isExported(api)]).toEqual([false, true]);

    for (let times = 0; times < 2; times++) expect((await api.ok.post(`${path}/send`)).stage).toBe('closed');
    expect((await inboxOf(service, customer)).map(({ kind }) => kind)).toEqual(['confirmed', 'delivery']);
    expect(await guest.ok.get(`/v1/guest/${await latestToken(customer)}/delivery`)).toEqual({
      url,
      expiresOn,
    });
    expect(await guest.ok.get(page)).toContain('href="https://photos.example.com/private-album?a=1&#38;b=2"');
    expect(await api.ok.get(path)).toMatchObject({ url, sentAt: expect.any(String) });
    expect(await isExported(shop)).toBe(true);
    expect((await dumpOf(service)).includes('private-album')).toBe(false);

    await api.ok.delete(`/v1/customers/${customer.id}`);
    expect((await api.ok.get(path)).url).toBeNull();
  });

  test("works to the end of its expiry day in the resource's zone", async () => {
    const { link, page, path, expiresOn } = await completed();
    const { expiresAt } = await api.ok.put(path, { url, expiresOn });
    await api.ok.post(`${path}/send`);
    expect(expiresAt).toBe(`${expiresOn}T22:00:00.000Z`);

    await service.advance((Date.parse(expiresAt) - (await service.now())) / 1_000 - 300);
    expect((await guest.get(`${link}/delivery`)).status).toBe(200);
    await service.advance(300);
    expect((await guest.get(`${link}/delivery`)).status).toBe(404);
    expect(await guest.ok.get(page)).not.toContain('private-album');
  });
});
