import Stripe from 'stripe';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import {
  book,
  dumpOf,
  eventsIn,
  hold,
  newCustomer,
  payIntent,
  startMailServer,
  tokensIn,
} from './support.js';

const WEBHOOK_SECRET = 'whsec_for_mail_tests';
let smtp, service, api;

async function start(databaseUrl?) {
  const env = { ...smtp.env, LOG_LEVEL: 'debug', STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET };
  service = await startService({ databaseUrl, env });
  api = service.api;
}

beforeAll(async () => {
  smtp = await startMailServer();
  await start();
});
afterEach(() => (smtp.answers = {}));
afterAll(async () => {
  await service.stop();
  await smtp.stop();
});

async function mailTo(customer, advanceSeconds = 0) {
  await service.advance(advanceSeconds);
  return smtp.to(customer);
}

async function logOf({ id }) {
  await service.advance();
  return (await api.all(`/v1/messages?bookingId=${id}`)).reverse();
}

describe('a message', () => {
  test("has text and HTML, in the booking's zone and its currency's digits", async () => {
    const customer = await newCustomer(api);
    const price = { amount: 4_500, currency: 'JPY' };
    const offering = await sell(api, { name: 'Tea ceremony', price }, { timeZone: 'Asia/Tokyo' });
    const booking = await book(api, offering, customer);

    const [mail, ...others] = await mailTo(customer);
    expect(others).toEqual([]);
    expect(mail.subject).toBe('Booking confirmed: Tea ceremony');
    expect(mail.from.value).toEqual([{ name: 'Example Club', address: 'club@example.com' }]);
    for (const body of [mail.text, mail.html]) {
      expect(body).toContain('Mon 3 June 2080, 19:00–20:00 (Asia/Tokyo)');
      expect(body).toContain('¥4,500');
      expect(body).toContain(booking.reference);
      expect(body).toContain(`https://book.example.com/guest/${tokensIn(mail)[0]}`);
    }
  });

  test('is not sent for a refused command, nor for a hold that is moved, dropped or left', async () => {
    const customer = await newCustomer(api);
    const offering = await sell(api, { price: { amount: 1_000, currency: 'EUR' } });
    const { id, cartId } = await hold(api, offering, customer);
    await hold(api, offering, customer, { cartId, ...between('14:00', '15:00') });
    expect(outcome(await api.post(`/v1/bookings/${id}/confirm`))).toEqual([409, 'payment_required']);
    expect((await api.post('/v1/holds', holdOf(offering, { customerId: customer.id }))).status).toBe(409);
    await api.ok.post(`/v1/bookings/${id}/move`, { startsAt: at('12:00') });
    await api.ok.post(`/v1/bookings/${id}/cancel`);

    expect(await mailTo(customer, 3_600)).toEqual([]);
    expect(await logOf({ id })).toEqual([]);
  });

  test('goes once for a whole cart, after a browser return and two copies of the webhook', async () => {
    const customer = await newCustomer(api);
    const offering = await sell(api, { price: { amount: 1_000, currency: 'EUR' } });
    const first = await hold(api, offering, customer);
    const second = await hold(api, offering, customer, {
      cartId: first.cartId,
      ...between('12:00', '13:00'),
    });
    const checkOut = () => api.ok.post(`/v1/carts/${first.cartId}/checkout`);
    const ask = await checkOut();
    await payIntent(api, ask);
    const [{ object }] = await service.sql('select object from holdfast.sandbox_stripe where id = $1', [
      ask.paymentIntentId,
    ]);
    const payload = JSON.stringify({
      id: 'evt_copy',
      object: 'event',
      type: 'payment_intent.succeeded',
      data: { object },
    });
    const signed = {
      'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET }),
    };
    const copy = () => api.ok.post('/v1/webhooks/stripe', payload, signed);
    await Promise.all([checkOut(), copy(), copy()]);

    const mails = await mailTo(customer);
    expect(mails).toHaveLength(1);
    expect(eventsIn(mails[0]).map(({ uid }) => uid)).toEqual([
      `${first.id}@holdfast`,
      `${second.id}@holdfast`,
    ]);
    expect(new Set(tokensIn(mails[0])).size).toBe(2);
    expect((await api.ok.get(`/v1/bookings/${first.id}`)).paid.amount).toBe(1_000);
  });

  test('keeps its calendar UID, with a higher sequence, when a booking is moved or cancelled', async () => {
    const customer = await newCustomer(api);
    const { id } = await book(api, await sell(api), customer);
    await api.ok.post(`/v1/bookings/${id}/move`, { startsAt: at('16:00') });
    await api.ok.post(`/v1/bookings/${id}/cancel`);

    const events = (await mailTo(customer)).flatMap(eventsIn);
    expect(
      events.map(({ uid, sequence, status, start }) => [uid, Number(sequence), status, start.toISOString()]),
    ).toEqual([
      [`${id}@holdfast`, 0, 'CONFIRMED', at('10:00')],
      [`${id}@holdfast`, 1, 'CONFIRMED', at('16:00')],
      [`${id}@holdfast`, 2, 'CANCELLED', at('16:00')],
    ]);
  });

  test('keeps markup and line breaks as text in its body, its headers and its calendar', async () => {
    const name = '<b>A</b>, "B"\r\nBcc: other@example.com\rEND:VEVENT';
    const shown = '<b>A</b>, "B" Bcc: other@example.com END:VEVENT';
    const customer = await newCustomer(api, { name });
    const { id } = await book(api, await sell(api, { name }), customer);
    await api.ok.post(`/v1/bookings/${id}/cancel`, { reason: name });

    const [, mail] = await mailTo(customer);
    expect(mail.recipients).toEqual([customer.email]);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.to.value).toEqual([{ name: shown, address: customer.email }]);
    expect(mail.subject).toBe(`Booking cancelled: ${shown}`);
    expect(mail.text).toContain('> <b>A</b>, "B"\n> Bcc: other@example.com\n> END:VEVENT');
    expect(mail.html).not.toContain('<b>');
    expect(mail.html).toContain('&#60;b&#62;A');
    expect(eventsIn(mail).map(({ summary }) => summary)).toEqual([shown]);
  });

  test('publishes a booking from its organizer with every resource, and cancels it by METHOD:CANCEL', async () => {
    const [customer, therapist, room] = [await newCustomer(api), unique('therapist'), unique('room')];
    await api.ok.put(`/v1/resources/${therapist}`, { name: 'Therapist A', capacity: 1 });
    await api.ok.put(`/v1/resources/${room}`, { name: 'Room 2', capacity: 1 });
    const draws = [{ resourceId: therapist }, { resourceId: room }];
    await api.ok.put(`/v1/offerings/${room}`, { name: 'Massage', draws });
    const { id } = await book(api, room, customer);
    await api.ok.post(`/v1/bookings/${id}/cancel`);

    const mails = await mailTo(customer);
    expect(mails[0].text).toContain('Where: Therapist A, Room 2');
    for (const [index, method] of ['PUBLISH', 'CANCEL'].entries()) {
      const [{ content, headers }] = mails[index].attachments;
      expect(headers.get('content-type').params.method).toBe(method);
      expect(content.toString()).toContain(`\r\nMETHOD:${method}\r\n`);
      expect(eventsIn(mails[index])).toMatchObject([
        { organizer: 'mailto:club@example.com', location: 'Therapist A, Room 2' },
      ]);
    }
  });
});

describe('when the mail server fails', () => {
  test('a retry has the same Message-ID, and revokes no link', async () => {
    const customer = await newCustomer(api);
    smtp.answers = { DATA: 451 };
    const booking = await book(api, await sell(api), customer);
    expect(await logOf(booking)).toMatchObject([
      { status: 'retrying', error: expect.stringContaining('451') },
    ]);

    smtp.answers = {};
    const copies = await mailTo(customer, 600);
    expect(copies.length).toBeGreaterThan(1);
    expect(new Set(copies.map(({ messageId }) => messageId)).size).toBe(1);
    for (const token of copies.flatMap(tokensIn))
      expect((await api.get(`/v1/guest/${token}`)).status).toBe(200);
    expect(await logOf(booking)).toMatchObject([{ status: 'sent', error: null }]);
  });

  test('a refused message shows as failed, and staff can send it again', async () => {
    const customer = await newCustomer(api);
    smtp.answers = { RCPT: 550 };
    const booking = await book(api, await sell(api), customer);
    const [message, alert] = await logOf(booking);
    expect(alert).toMatchObject({ kind: 'undeliverable', recipient: 'staff' });
    expect(message).toMatchObject({
      status: 'failed',
      attempts: 1,
      error: "The mail server answered 550 (EENVELOPE). The recipient's address takes no mail.",
    });

    smtp.answers = {};
    const resend = () => api.post(`/v1/messages/${message.id}/resend`, {}, { 'idempotency-key': message.id });
    expect((await Promise.all([resend(), resend()])).map(outcome)).toEqual([[202], [202]]);
    expect(await mailTo(customer)).toHaveLength(1);
  });

  test("a fault that is not the recipient's is retried, shows in the status and the log, and loses nothing", async () => {
    const customer = await newCustomer(api);
    smtp.answers = { RCPT: [554, `5.7.1 <${customer.email}>: Relay access denied`] };
    const booking = await book(api, await sell(api), customer);
    expect(await logOf(booking)).toMatchObject([
      { status: 'retrying', error: expect.stringContaining('relay') },
    ]);
    const { jobs } = await api.ok.get('/v1/status');
    expect(jobs).toContainEqual(expect.objectContaining({ reaction: 'mail', retrying: 1 }));
    expect(service.run.stderr).toContain('Mail is not going out. The mail server answered 554 5.7.1');

    smtp.answers = {};
    expect(await mailTo(customer, 600)).toHaveLength(1);
  });

  test('mail outlasts an outage and a restart, in order, but not the erasure of its customer', async () => {
    const [customer, erased] = [await newCustomer(api), await newCustomer(api)];
    await smtp.stop();
    const booking = await book(api, await sell(api), customer);
    const forgotten = await book(api, await sell(api), erased);
    await service.advance(60);
    await api.ok.post(`/v1/bookings/${booking.id}/cancel`);
    expect((await logOf(booking)).map(({ status }) => status)).toEqual(['retrying', 'retrying']);
    await api.ok.delete(`/v1/customers/${erased.id}`);
    await expectNoSecretKept();

    await service.stop();
    await smtp.start();
    await start(service.databaseUrl);
    const mails = await mailTo(customer, 3_600);
    expect(mails.map(({ subject }) => subject.split(':')[0])).toEqual([
      'Booking confirmed',
      'Booking cancelled',
    ]);
    expect(smtp.to(erased)).toEqual([]);
    expect(await logOf(forgotten)).toMatchObject([{ status: 'no_address' }]);
  });
});

async function expectNoSecretKept() {
  const tokens = smtp.received.flatMap(tokensIn);
  await api.ok.post(`/v1/guest/${tokens[0]}/cancel`, {}, { 'idempotency-key': 'once' });
  await api.ok.get(`/guest/${tokens[0]}`);
  await service.advance();
  const dump = await dumpOf(service);
  expect(dump).toContain('GuestLinkIssued');
  expect(service.run.stderr).toContain('/guest/:token');
  for (const secret of [...tokens, 'mailbox-', 'Test Guest']) {
    expect([dump, service.run.stdout, service.run.stderr].map((text) => text.includes(secret))).toEqual([
      false,
      false,
      false,
    ]);
  }
}

test('neither a dump nor the logs hold a token, a name or an address', async () => {
  await book(api, await sell(api), await newCustomer(api));
  await service.advance();
  await expectNoSecretKept();
});

test('a rebuild sends nothing again, and leaves links working', async () => {
  const customer = await newCustomer(api);
  const booking = await book(api, await sell(api), customer);
  const [mail] = await mailTo(customer);
  const sent = smtp.received.length;

  await service.stop();
  await service.sql('drop schema holdfast_read cascade');
  await start(service.databaseUrl);
  await service.advance(60);
  expect((await api.all(`/v1/bookings?customerId=${customer.id}`)).map(({ id }) => id)).toEqual([booking.id]);
  expect(smtp.received).toHaveLength(sent);
  expect((await api.get(`/v1/guest/${tokensIn(mail)[0]}`)).status).toBe(200);
});
