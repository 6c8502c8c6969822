import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import ical from 'node-ical';
import { SMTPServer } from 'smtp-server';
import { holdOf, sell, unique } from '../support/catalogue.js';

/** A real mail server on loopback. `answers` makes it refuse one step, as in `{ RCPT: 550 }` or `{ RCPT: [550, 'Why'] }`. */
export async function startMailServer(tls = {}) {
  const refusal = (step, usualWords) => {
    const [responseCode, words = usualWords] = [smtp.answers[step]].flat();
    return responseCode && Object.assign(new Error(words), { responseCode });
  };
  const options = {
    authOptional: true,
    onAuth({ username }, { secure }, done) {
      smtp.logins.push({ username, secure });
      done(null, { user: username });
    },
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    ...tls,
    onRcptTo: ({ address }, _, done) => done(refusal('RCPT', `No mailbox for ${address}`)),
    async onData(stream, { envelope, secure }, done) {
      const mail = await simpleParser(stream);
      await smtp.pause;
      smtp.received.push({ ...mail, secure, recipients: envelope.rcptTo.map(({ address }) => address) });
      done(refusal('DATA', `Not taken: ${mail.text}`));
    },
  };
  let server;
  const smtp = {
    port: 0,
    answers: {},
    /** A promise that it waits for before it takes a message. */
    pause: undefined,
    logins: [],
    received: [],
    to: ({ email }) => smtp.received.filter(({ recipients }) => recipients.includes(email)),
    async start() {
      server = new SMTPServer(options).on('error', () => {});
      await once(server.listen(smtp.port, '127.0.0.1'), 'listening');
      smtp.port = server.server.address().port;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
    get env() {
      return {
        SMTP_URL: `smtp://127.0.0.1:${smtp.port}`,
        MAIL_FROM: 'Example Club <club@example.com>',
        PUBLIC_URL: 'https://book.example.com/',
      };
    },
  };
  await smtp.start();
  return smtp;
}

export async function newCustomer(api, fields = {}) {
  const id = unique('guest');
  const details = { name: 'Test Guest', email: `mailbox-${id}@example.com`, ...fields };
  await api.ok.put(`/v1/customers/${id}`, details);
  return { id, ...details };
}

export const hold = (api, offeringId, customer, fields = {}) =>
  api.ok.post('/v1/holds', holdOf(offeringId, { customerId: customer.id, ...fields }));

export async function book(api, offeringId, customer, fields = {}) {
  const { id } = await hold(api, offeringId, customer, fields);
  return api.ok.post(`/v1/bookings/${id}/confirm`, { payLater: true });
}

export const payIntent = (api, { paymentIntentId }, body = {}) =>
  api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`, body);

export async function buy(api, offeringId, customer, fields = {}) {
  const booking = await hold(api, offeringId, customer, fields);
  await payIntent(api, await api.ok.post(`/v1/carts/${booking.cartId}/checkout`));
  return booking;
}

/** What a sandbox has sent to someone, oldest first, once all work is done. */
export async function inboxOf(service, { email }) {
  await service.advance();
  return (await service.api.all('/v1/sandbox/inbox')).filter(({ to }) => to === email).reverse();
}

export const tokensIn = ({ text }) => [...text.matchAll(/\/guest\/(\w+)/g)].map(([, token]) => token);

export const eventsIn = ({ attachments }) =>
  Object.values(ical.parseICS(attachments[0].content.toString())).filter(({ type }) => type === 'VEVENT');

/** All that the database holds, as text. */
export async function dumpOf({ databaseUrl, sql }) {
  try {
    return execFileSync('pg_dump', [databaseUrl], { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  } catch {
    // The bundled PostgreSQL comes without pg_dump.
    const rows = await sql(
      `select schema_to_xml(nspname, true, false, '') from pg_namespace where nspname like 'holdfast%'`,
    );
    return JSON.stringify(rows);
  }
}

/** A self-signed certificate and its key. */
export function newCertificate(subjectAltName = 'IP:127.0.0.1') {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=mail -keyout -';
  const pem = execFileSync(
    'openssl',
    [...request.split(' '), '-addext', `subjectAltName=${subjectAltName}`],
    {
      encoding: 'utf8',
      stdio: 'pipe',
    },
  );
  return { key: pem, cert: pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')) };
}

/** A customer who is offered a seat from the waitlist. */
export async function offered(service, offering = {}, resource = {}) {
  const { api } = service;
  const customer = await newCustomer(api);
  const offeringId = await sell(api, { waitlist: { depth: 2 }, ...offering }, resource);
  const first = await hold(api, offeringId, { id: unique('anonymous') });
  const entry = await api.ok.post('/v1/waitlist', holdOf(offeringId, { customerId: customer.id }));
  await api.ok.post(`/v1/bookings/${first.id}/cancel`);
  const [token] = (await inboxOf(service, customer)).flatMap(tokensIn);
  const { bookingId: id } = await api.ok.get(`/v1/waitlist/${entry.id}`);
  return {
    id,
    entryId: entry.id,
    offeringId,
    customer,
    token,
    link: `/v1/guest/${token}`,
    page: `/guest/${token}`,
  };
}
