import { client, outcome, tally } from '../support/api.js';
import { at, between, DAY, holdOf, HOUR, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { book, buy, dumpOf, hold, inboxOf, newCustomer, offered, payIntent, tokensIn } from './support.js';

const euros = (amount) => ({ amount, currency: 'EUR' });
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

const tryCard = (link, { paymentIntentId }, card = 'good') =>
  guest.ok.post(`${link}/payment/test-card`, { paymentIntentId, card });

const check = (link, { paymentIntentId }) => guest.post(`${link}/payment/check`, { paymentIntentId });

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
    for (const path of [
      link,
      page,
      `${link}0`,
      `${page}0`,
      `${link}/booking.ics`,
      '/guest/pay',
      '/guest/return',
    ]) {
      const { body, headers } = await guest.get(path);
      expect(Object.fromEntries(headers)).toMatchObject({
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-frame-options': 'DENY',
        'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      });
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
    const { link } = await booked({ price: euros(10_000), deposit: { percent: 30 } });
    expect(await guest.ok.get(link)).toMatchObject({ balance: euros(7_000), canPayBalance: true });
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

  test('cancels, moves and searches nothing once the booking has begun', async () => {
    const { link } = await booked({}, await inHours(1));
    await service.advance(3_700);
    const answers = await Promise.all([
      guest.post(`${link}/cancel`),
      guest.post(`${link}/move`, between('12:00', '13:00')),
      guest.get(`${link}/slots?from=${at('00:00')}&to=${at('23:00')}`),
    ]);
    expect(tally(answers)).toEqual({ already_started: 3 });
    const view = await guest.ok.get(link);
    expect([view.canCancel, view.canMove, view.timing]).toEqual([false, false, undefined]);
  });

  test('does not cancel for a smaller refund than it showed', async () => {
    const { link } = await booked(tiered, await inHours(49));
    expect((await guest.ok.get(link)).refundIfCancelled).toEqual(euros(10_000));
    await service.advance(2 * 3_600);

    const cancel = async (body) => outcome(await guest.post(`${link}/cancel`, body));
    expect(await cancel({ expectedRefund: 10_000 })).toEqual([409, 'invalid_transition']);
    expect(await cancel({ expected: { refund: 10_000 } })).toEqual([409, 'amount_changed']);
    expect(await guest.ok.get(link)).toMatchObject({ stage: 'confirmed', refundIfCancelled: euros(2_500) });
    expect(await cancel({ expected: { refund: 2_500, fee: 7_500 } })).toEqual([200]);
  });

  test('takes a balance after a declined card too, and only once', async () => {
    const { link } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    const ask = await guest.ok.post(`${link}/pay-balance`, { expectedAmount: 7_500 });
    expect(await tryCard(link, ask, 'declined')).toMatchObject({ state: 'open', declined: true });
    expect((await guest.ok.get(link)).balance).toEqual(euros(7_500));

    for (let times = 0; times < 2; times++)
      expect(await tryCard(link, ask)).toMatchObject({ state: 'paid', clientSecret: null });
    expect(
      (await guest.ok.post(`${link}/pay-balance`, { expectedAmount: 7_500 })).paymentIntentId,
    ).toBeNull();
    expect(await guest.ok.get(link)).toMatchObject({ paid: euros(10_000), balance: euros(0) });
  });

  test('lets nine cards fail in a day, three on each payment, even one that a shop opened', async () => {
    const { id, link } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    await api.ok.post(`/v1/bookings/${id}/pay-balance`);
    for (let payments = 0; payments < 3; payments++) {
      const [ask, states] = [await guest.ok.post(`${link}/pay-balance`), []];
      for (let tries = 0; tries < 3; tries++) states.push((await tryCard(link, ask, 'declined')).state);
      expect(states).toEqual(['open', 'open', 'withdrawn']);
    }
    expect(outcome(await guest.post(`${link}/pay-balance`))).toEqual([409, 'visitor_limit_reached']);
    await api.ok.post(`/v1/bookings/${id}/pay-balance`);
    expect(outcome(await guest.post(`${link}/pay-balance`))).toEqual([409, 'visitor_limit_reached']);
  });

  test('lists paying a balance, but takes no second payment while a bank works on the first', async () => {
    const { id, link } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    expect((await api.ok.get(`/v1/bookings/${id}`)).actions).toContain('pay-balance');
    const ask = await guest.ok.post(`${link}/pay-balance`);
    await payIntent(api, ask, { paymentMethod: 'pm_sepaDebit_processing' });
    await service.advance();

    expect((await check(link, ask)).body).toMatchObject({ state: 'processing', clientSecret: null });
    const answers = await Promise.all([
      guest.post(`${link}/pay-balance`),
      guest.post(`${link}/payment/abandon`, { paymentIntentId: ask.paymentIntentId }),
      api.post(`/v1/bookings/${id}/pay-balance`),
    ]);
    expect(tally(answers)).toEqual({ payment_in_flight: 3 });
    expect((await api.ok.get(`/v1/bookings/${id}`)).blocked).toContainEqual({
      action: 'pay-balance',
      code: 'payment_in_flight',
    });
  });

  test('takes no other amount than it showed', async () => {
    const { id, link } = await booked({ price: euros(20_000), deposit: { percent: 25 } });
    const ask = await guest.ok.post(`${link}/pay-balance`, { expectedAmount: 15_000 });
    await api.ok.post(`/v1/bookings/${id}/cash`, { amount: 4_000 });

    expect((await tryCard(link, ask)).state).toBe('withdrawn');
    expect((await guest.post(`${link}/pay-balance`, { expectedAmount: 15_000 })).body).toMatchObject({
      code: 'amount_changed',
      due: euros(11_000),
    });
    expect((await guest.ok.get(link)).paid).toEqual(euros(9_000));
  });

  test('changes nothing when its addresses are only opened', async () => {
    const { id, link, page } = await booked({ price: euros(10_000), deposit: { percent: 25 } });
    const before = await api.ok.get(`/v1/bookings/${id}/history`);
    for (const path of [`${page}?pay=7500`, `${page}?step=cancel`, link, `${link}/answers`])
      await guest.ok.get(path);
    expect(await api.ok.get(`/v1/bookings/${id}/history`)).toEqual(before);
  });

  test('moves within an offering that is not published, and learns nothing of how full it is', async () => {
    const price = { ...euros(1_000), per: 'hour' };
    const { id, link } = await booked({ price }, {}, { name: 'Back room', capacity: 7 });
    const { offeringId } = await api.ok.get(`/v1/bookings/${id}`);
    await hold(api, offeringId, { id: 'crowd' }, { ...between('11:00', '12:00'), quantity: 7 });
    const { slots } = await guest.ok.get(`${link}/slots?from=${at('10:00')}&to=${at('13:00')}`);
    expect(slots.map(({ fits, available }) => available ?? fits)).toEqual([true, false, true]);
    const taken = await guest.post(`${link}/move/preview`, between('11:00', '12:00'));
    expect([taken.body.code, JSON.stringify(taken.body).includes('Back room')]).toEqual([
      'slot_taken',
      false,
    ]);

    const longer = between('12:00', '14:00');
    for (const field of [{ override: true }, { offeringId }, { agreedTotal: { amount: 1, reason: 'Mine' } }])
      expect((await guest.post(`${link}/move`, { ...longer, ...field })).status).toBe(400);
    expect(await guest.ok.post(`${link}/move/preview`, longer)).toMatchObject({
      total: euros(2_000),
      due: euros(1_000),
    });
    const move = () => guest.ok.post(`${link}/move`, { ...longer, expected: { total: 2_000, due: 1_000 } });
    const { paymentIntentId } = await move();
    expect(await guest.ok.get(link)).toMatchObject({
      startsAt: at('10:00'),
      heldMove: { ...longer, paymentIntentId },
    });
    expect((await guest.ok.post(`${link}/payment/abandon`, { paymentIntentId })).heldMove).toBeUndefined();

    const [ask, twin] = await Promise.all([move(), move()]);
    expect(twin).toEqual(ask);
    await tryCard(link, ask);
    expect((await move()).paymentIntentId).toBeNull();
    expect(await guest.ok.get(link)).toMatchObject({ ...longer, paid: euros(2_000) });
    expect(await guest.ok.get(`${link}/booking.ics`)).toMatch(/SEQUENCE:1[^]*DTSTART:20800603T120000Z/);
  });

  test('can move a booking 30 times an hour, and then still cancel it', async () => {
    const { link } = await booked();
    const answers = await Promise.all(
      Array.from({ length: 31 }, () => guest.post(`${link}/move`, between('12:00', '13:00'))),
    );
    expect(tally(answers)).toEqual({ 200: 30, too_many_requests: 1 });
    await guest.ok.post(`${link}/cancel`);
  });

  test("opens no other booking's payment, and none that is shared with another", async () => {
    const [mine, theirs] = [await booked(), await booked({ price: euros(10_000), deposit: { percent: 25 } })];
    expect((await check(mine.link, await guest.ok.post(`${theirs.link}/pay-balance`))).status).toBe(404);

    const offer = await offered(service, { price: euros(4_000) });
    const { cartId } = await api.ok.get(`/v1/bookings/${offer.id}`);
    await hold(api, await sell(api, { price: euros(500) }), offer.customer, { cartId });
    expect((await check(offer.link, await api.ok.post(`/v1/carts/${cartId}/checkout`))).status).toBe(404);
  });

  test("shows answers only while it can correct them, in the customer's language", async () => {
    const questions = [{ id: 'meal', label: 'Meal', type: 'choice', choices: ['Fish', 'Beans'] }];
    const translations = {
      de: { name: 'Essen', questions: { meal: 'Gericht' }, choices: { Fish: 'Fisch' } },
    };
    const { customer, link } = await booked({ questions, translations }, { answers: { meal: 'Beans' } });
    await api.ok.patch(`/v1/customers/${customer.id}`, { locale: 'de' });
    const view = await guest.ok.patch(`${link}/answers`, { answers: { meal: 'Fish' } });
    expect([view.name, view.locale, JSON.stringify(view).includes('Fish')]).toEqual(['Essen', 'de', false]);
    expect(await guest.ok.get(`${link}/answers`)).toMatchObject({
      questions: [{ label: 'Gericht', choiceLabels: ['Fisch', 'Beans'] }],
      answers: { meal: 'Fish' },
    });
    await guest.ok.post(`${link}/cancel`);
    expect(await guest.ok.get(`${link}/answers`)).toEqual({ questions: [], answers: {} });
  });

  test('charges the saved card on its day, though the guest has left a payment form unfinished', async () => {
    const deposit = { percent: 25, chargeBalanceDaysBefore: 1 };
    const { link } = await booked({ price: euros(10_000), deposit }, await inHours(25));
    await guest.ok.post(`${link}/pay-balance`);
    await service.advance(3_700);
    expect((await guest.ok.get(link)).paid).toEqual(euros(10_000));
  });
});

describe("a waitlist offer's link", () => {
  const statusOf = async ({ entryId }) => (await api.ok.get(`/v1/waitlist/${entryId}`)).status;

  const accept = ({ link }, body) => guest.post(`${link}/checkout`, body);

  test('shows the deadline, and accepts what is free', async () => {
    const offer = await offered(service);
    expect(await guest.ok.get(offer.link)).toMatchObject({
      isOffer: true,
      expiresAt: expect.any(String),
      canMove: false,
    });
    for (let times = 0; times < 2; times++)
      expect(outcome(await accept(offer, { expectedAmount: 0 }))).toEqual([200]);
    expect([(await guest.ok.get(offer.link)).stage, await statusOf(offer)]).toEqual([
      'confirmed',
      'promoted',
    ]);
  });

  test('accepts and pays what has a price, and never for less', async () => {
    const offer = await offered(service, { price: euros(4_000) });
    expect((await accept(offer, { expectedAmount: 0 })).body).toMatchObject({
      code: 'amount_changed',
      due: euros(4_000),
    });
    await tryCard(offer.link, (await accept(offer, { expectedAmount: 4_000 })).body);
    expect(await guest.ok.get(offer.link)).toMatchObject({
      stage: 'confirmed',
      paid: euros(4_000),
      checkout: null,
    });
  });

  test("needs the owner's terms to be accepted, and does not get around the owner", async () => {
    const offer = await offered(service, { approval: { terms: 'No fires on board.' } });
    expect(outcome(await accept(offer))).toEqual([409, 'terms_not_accepted']);
    await accept(offer, { acceptTerms: true });
    expect((await guest.ok.get(offer.link)).stage).toBe('awaiting_approval');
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
    expect((await guest.ok.get(offer.link)).feeIfCancelled).toEqual(euros(0));
    await tryCard(offer.link, (await accept(offer)).body);

    for (const oldTab of [{ expectedFee: 0 }, { expected: {} }])
      expect((await guest.post(`${offer.link}/cancel`, oldTab)).status).toBe(409);
    expect(await guest.ok.get(offer.link)).toMatchObject({
      stage: 'confirmed',
      feeIfCancelled: euros(4_000),
    });
    expect((await guest.ok.post(`${offer.link}/cancel`, { expected: { fee: 4_000 } })).stage).toBe(
      'cancelled',
    );
  });

  test('is the link that came on joining, which until then opens only the entry', async () => {
    const [customer, offeringId] = [
      await newCustomer(api),
      await sell(api, { waitlist: { depth: 1 }, channels: ['site'] }),
    ];
    const first = await hold(api, offeringId, { id: 'first' });
    await api.ok.post('/v1/waitlist', holdOf(offeringId, { customerId: customer.id }));
    const link = `/v1/guest/${await latestToken(customer)}`;
    expect(await guest.ok.get(`${link}/waitlist-entry`)).toMatchObject({ status: 'waiting', canLeave: true });
    expect((await guest.get(link)).status).toBe(404);

    await api.ok.post(`/v1/bookings/${first.id}/cancel`);
    await service.advance();
    expect(outcome(await guest.delete(`${link}/waitlist-entry`))).toEqual([409, 'invalid_transition']);
    expect((await guest.ok.get(link)).isOffer).toBe(true);
    await api.ok.delete(`/v1/customers/${customer.id}`);
    expect((await guest.get(`${link}/waitlist-entry`)).status).toBe(404);
  });

  test('declines, and accepts nothing afterwards', async () => {
    const offer = await offered(service);
    await guest.ok.post(`${offer.link}/cancel`, { expected: {} });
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
    const { customer, link, path, expiresOn } = await completed();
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
    expect((await guest.ok.get(link)).delivery.url).toBe(url);
    expect(await api.ok.get(path)).toMatchObject({ url, sentAt: expect.any(String) });
    expect(await isExported(shop)).toBe(true);
    expect((await dumpOf(service)).includes('private-album')).toBe(false);

    await api.ok.delete(`/v1/customers/${customer.id}`);
    expect((await api.ok.get(path)).url).toBeNull();
  });

  test("works to the end of its expiry day in the resource's zone", async () => {
    const { link, path, expiresOn } = await completed();
    const { expiresAt } = await api.ok.put(path, { url, expiresOn });
    await api.ok.post(`${path}/send`);
    expect(expiresAt).toBe(`${expiresOn}T22:00:00.000Z`);

    await service.advance((Date.parse(expiresAt) - (await service.now())) / 1_000 - 300);
    expect((await guest.get(`${link}/delivery`)).status).toBe(200);
    await service.advance(300);
    expect((await guest.get(`${link}/delivery`)).status).toBe(404);
    expect((await guest.ok.get(link)).delivery.url).toBeNull();
  });
});
