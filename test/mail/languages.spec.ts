import { samplePng } from '../site/sample-picture.js';
import { outcome } from '../support/api.js';
import { HOUR, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { book, eventsIn, hold, newCustomer, startMailServer, tokensIn } from './support.js';

const BUSINESS = {
  name: 'Café "Süd" <b>: Bühne',
  colour: '#1c3f94',
  email: 'hello@example.com',
  phone: '+41 00 000 00 00',
  address: 'Example Street 1\n8000 Example',
  termsUrl: 'https://example.com/terms?a=1&b=2',
  privacyUrl: 'https://example.com/privacy',
  language: 'fr',
};
const WORKSHOP = {
  name: 'Atelier',
  price: { amount: 123_450, currency: 'CHF' },
  translations: { de: { name: 'Werkstatt' }, en: { name: 'Workshop' } },
};
let smtp, service, api;

beforeAll(async () => {
  smtp = await startMailServer();
  service = await startService({ env: smtp.env });
  api = service.api;
  await api.ok.patch('/v1/settings', { business: BUSINESS });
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

const plain = (text) => text.replace(/[^\S\n]/g, ' ');

async function confirmationIn(locale, offering = {}) {
  const customer = await newCustomer(api, { locale });
  await book(api, await sell(api, { ...WORKSHOP, ...offering }), customer);
  return (await mailTo(customer))[0];
}

describe('mail', () => {
  it("is in the customer's language, with their way of writing dates and money, or else in the business's", async () => {
    const [swiss, american, japanese] = await Promise.all(
      ['de_ch', 'en-US', 'ja'].map((each) => confirmationIn(each)),
    );
    expect(swiss.subject).toBe('Buchung bestätigt: Werkstatt');
    expect(plain(swiss.text)).toMatch(
      /Wann: Mo\., 3\. Juni 2080, 10:00–11:00 \(UTC\)[^]*Gesamt: CHF 1.234\.50/,
    );
    expect(eventsIn(swiss)).toMatchObject([
      { summary: 'Werkstatt', description: expect.stringMatching(/^Buchung /) },
    ]);
    expect(plain(american.text)).toContain('When: Mon, June 3, 2080, 10:00 AM–11:00 AM (UTC)');
    expect(plain(japanese.subject)).toBe('Réservation confirmée : Atelier');
    expect(plain(japanese.text)).toContain('Il reste 1 234,50 CHF à payer.');
  });

  it("is under the business's name, which stays text, and answers go to its address", async () => {
    const mail = await confirmationIn('en');
    const { from, replyTo, text, html } = mail;
    // RFC 6868 writes a quote as ^'.
    expect(eventsIn(mail)[0].organizer.params.CN).toBe("Café ^'Süd^' <b>: Bühne");
    expect(from.value).toEqual([{ name: BUSINESS.name, address: 'club@example.com' }]);
    expect(replyTo.text).toBe(BUSINESS.email);
    expect(text).toContain(
      `${BUSINESS.name}\n${BUSINESS.address}\n${BUSINESS.phone}\n${BUSINESS.email}\nTerms: ${BUSINESS.termsUrl}`,
    );
    expect(html).toContain('background:#1c3f94');
    expect(html).not.toMatch(/<b>:|src=|url\(/);
  });

  it('has tickets in that language, and loads only the logo, from this service', async () => {
    const { id: logo } = await api.ok.post('/v1/pictures', samplePng(), { 'content-type': 'image/png' });
    await api.ok.patch('/v1/settings', { business: { logo } });
    const { text, html, attachments } = await confirmationIn('de', {
      issuesTickets: true,
      ticketTypes: [{ id: 'child', name: 'Enfant', amount: 100 }],
      translations: { de: { ticketTypes: { child: 'Kind' } } },
    });
    await api.ok.patch('/v1/settings', { business: { logo: null } });
    expect(text).toContain('Ticket 1 von 1 · Kind');
    expect(html.match(/src="http[^"]*"/g)).toEqual([`src="https://book.example.com/v1/pictures/${logo}"`]);
    const pdf = attachments.find(({ filename }) => filename === 'tickets.pdf').content.toString('latin1');
    expect([pdf.includes('/Lang (de)'), pdf.includes('/Subtype /Image')]).toEqual([true, true]);
  });

  it('takes no locale that is not one', async () => {
    expect(outcome(await api.put('/v1/customers/odd', { locale: 'German' }))).toEqual([
      400,
      'invalid_request',
    ]);
  });

  it('tells someone who joins the waitlist of an offering on the site, with a link to the entry', async () => {
    const offeringId = await sell(api, { ...WORKSHOP, channels: ['site'], waitlist: { depth: 1 } });
    const { startsAt, endsAt } = await book(api, offeringId, await newCustomer(api));
    const customer = await newCustomer(api, { locale: 'de' });
    await api.ok.post('/v1/waitlist', { offeringId, customerId: customer.id, startsAt, endsAt });
    const [mail] = await mailTo(customer);
    expect([mail.subject, tokensIn(mail).length]).toEqual(['Sie stehen auf der Warteliste: Werkstatt', 1]);
  });
});

describe('a rewording', () => {
  const path = '/v1/mail-wordings/confirmed/es';
  const wording = {
    subject: '¡Hasta pronto, {name}! {reference}',
    closing: "Ven a {business}, l'entrada <i>norte</i>.",
  };

  it('is previewed, then sent in its language alone, until it is taken back', async () => {
    const preview = await api.ok.post(`${path}/preview`, wording);
    expect(preview.subject).toMatch(/^¡Hasta pronto, Álex Ejemplo! /);
    expect(await api.ok.get(path)).not.toHaveProperty('subject');

    const saved = await api.ok.put(path, wording);
    expect(saved).toMatchObject({ ...wording, defaults: { subject: 'Reserva confirmada: {offering}' } });
    expect(await api.ok.put(path, saved)).toEqual(saved);
    expect((await api.ok.get('/v1/mail-wordings')).items[0]).toEqual({
      kind: 'confirmed',
      rewordedIn: ['es'],
    });
    const [spanish, german] = await Promise.all([confirmationIn('es-MX'), confirmationIn('de')]);
    expect(spanish.subject).toMatch(/^¡Hasta pronto, Test Guest! \w+-/);
    expect(spanish.text).toContain(`Ven a ${BUSINESS.name}, l'entrada <i>norte</i>.`);
    expect([spanish.html.includes('<i>'), tokensIn(spanish).length]).toEqual([false, 1]);
    expect(german.subject).toBe('Buchung bestätigt: Werkstatt');

    await api.ok.delete(path);
    expect((await confirmationIn('es')).subject).toBe('Reserva confirmada: Atelier');
  });

  it('is refused with the field and the cause, or if a colleague saved first', async () => {
    const { body } = await api.put(path, { opening: 'Hola {nombre}' });
    expect(body.errors).toEqual([
      { field: 'opening', message: expect.stringContaining('no placeholder {nombre}') },
    ]);
    expect((await api.put(path, wording, { 'if-match': '"old"' })).status).toBe(412);
    expect((await api.put('/v1/mail-wordings/payment_alert/es', wording)).status).toBe(400);
  });
});

describe('a reminder', () => {
  const reminders = [{ hoursBefore: 24 }, { hoursBefore: 2 }];
  const remindersTo = async (customer, hours = 0) =>
    (await mailTo(customer, hours * 3_600)).filter(({ subject }) => subject.startsWith('Reminder'));

  async function startingIn(hours) {
    const startsAt = (await service.now()) + hours * HOUR;
    return { startsAt: new Date(startsAt).toISOString(), endsAt: new Date(startsAt + HOUR).toISOString() };
  }

  async function booked(hours, offering = { reminders }) {
    const customer = await newCustomer(api, { locale: 'en' });
    const offeringId = await sell(api, offering, { capacity: 5 });
    return {
      customer,
      offeringId,
      ...(await book(api, offeringId, customer, { quantity: 3, ...(await startingIn(hours)) })),
    };
  }

  it('goes once at each time, with two nodes, for the booking as it then stands', async () => {
    const other = await startService({ databaseUrl: service.databaseUrl, env: smtp.env });
    try {
      const { id, customer } = await booked(30);
      expect(await remindersTo(customer, 5)).toEqual([]);
      await Promise.all([service.advance(2 * 3_600), other.advance()]);
      await other.advance();
      expect(await remindersTo(customer, 1)).toHaveLength(1);
      await api.ok.post(`/v1/bookings/${id}/reduce`, { quantity: 2 });
      const sent = await remindersTo(customer, 21);
      expect(sent.map(({ text }) => /Quantity: (\d)/.exec(text)[1])).toEqual(['3', '2']);
      await api.ok.get(`/v1/guest/${tokensIn(sent[1])[0]}`);
      expect(await remindersTo(customer, 5)).toHaveLength(2);
    } finally {
      await other.stop();
    }
  });

  it('reaches a booking made before the offering had it, with one message for a cart', async () => {
    const customer = await newCustomer(api, { locale: 'en' });
    const [offeringId, time] = [await sell(api, {}, { capacity: 2 }), await startingIn(30)];
    const { cartId } = await hold(api, offeringId, customer, time);
    await hold(api, offeringId, customer, { ...time, cartId });
    await api.ok.post(`/v1/carts/${cartId}/checkout`);
    await api.ok.patch(`/v1/offerings/${offeringId}`, { reminders });
    expect((await remindersTo(customer, 7)).map(({ subject }) => subject)).toEqual([
      `Reminder: ${offeringId} and 1 more`,
    ]);
  });

  it('that the mail server held up is dropped if the booking has since been cancelled or has begun', async () => {
    const [cancelled, begun, erased, standing] = [
      await booked(26),
      await booked(5),
      await booked(26),
      await booked(26),
    ];
    await service.advance();
    smtp.answers = { RCPT: 451 };
    await service.advance(4 * 3_600);
    await api.ok.post(`/v1/bookings/${cancelled.id}/cancel`);
    await api.ok.delete(`/v1/customers/${erased.customer.id}`);
    await service.advance(2 * 3_600);
    smtp.answers = {};
    await service.advance(3_600);

    const fates = [];
    for (const { id, customer } of [cancelled, begun, erased, standing]) {
      const message = (await api.all(`/v1/messages?bookingId=${id}`)).find(({ kind }) => kind === 'reminder');
      const count = (await remindersTo(customer)).length;
      fates.push([message.status, count, (await api.post(`/v1/messages/${message.id}/resend`)).status]);
    }
    expect(fates).toEqual([
      ['outdated', 0, 409],
      ['outdated', 0, 409],
      ['no_address', 0, 409],
      ['sent', 1, 202],
    ]);
  });

  it('goes for each date of a series on its own, and for none that is cancelled', async () => {
    const customer = await newCustomer(api, { locale: 'en' });
    const series = await api.ok.post('/v1/series', {
      offeringId: await sell(api, { reminders: [{ hoursBefore: 2 }] }),
      customerId: customer.id,
      ...(await startingIn(3)),
      repeat: 'FREQ=DAILY;COUNT=3',
    });
    await api.ok.post(`/v1/series/${series.id}/confirm`, { payLater: true });
    const [first, second, third] = series.bookings;
    await api.ok.post(`/v1/bookings/${second.id}/cancel`);
    for (const hours of [2, 24]) await remindersTo(customer, hours);
    const referencesIn = ({ text }) => text.match(/(?<=Reference: )\S+/g);
    expect((await remindersTo(customer, 24)).map(referencesIn)).toEqual([
      [first.reference],
      [third.reference],
    ]);
  });

  it('lets other mail go first when a full house is reminded', async () => {
    const offeringId = await sell(api, { reminders }, { capacity: 30 });
    const [fan, buyer, time] = [await newCustomer(api), await newCustomer(api), await startingIn(25)];
    await Promise.all(Array.from({ length: 24 }, () => book(api, offeringId, fan, time)));
    await service.advance();
    smtp.received.length = 0;
    const queued = (count) =>
      eventually(async () => {
        const jobs = await service.sql(`select id from holdfast_jobs.jobs where task_identifier = 'mail'`);
        expect(jobs.length).toBeGreaterThanOrEqual(count);
      });

    let resume;
    smtp.pause = new Promise((resolve) => (resume = resolve));
    const reminding = service.advance(2 * 3_600);
    await queued(24);
    await book(api, offeringId, buyer, time);
    await queued(25).finally(resume);
    await reminding;
    expect(smtp.to(fan)).toHaveLength(24);
    expect(smtp.received.slice(0, 16)).toContain(smtp.to(buyer)[0]);
  });

  it('cannot be set for stock', async () => {
    const id = await sell(api);
    const { body } = await api.patch(`/v1/offerings/${id}`, { timing: { type: 'stock' }, reminders });
    expect(body.errors).toEqual([{ field: 'reminders', message: 'Stock has no start' }]);
  });
});
