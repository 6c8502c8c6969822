import { readFileSync } from 'node:fs';
import { ticketDigest } from '#libs/client/ticket-code.js';
import { report, scratch } from '../audit/support.js';
import { startReceiver } from '../integrations/receiver.js';
import { book, dumpOf, hold, newCustomer, startMailServer, tokensIn } from '../mail/support.js';
import { client, outcome, tally } from '../support/api.js';
import { HOUR, MINUTE, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { codeInPng, codesInPdf } from './read-qr.js';

const NAME = { id: 'name', label: 'Name', type: 'text', per: 'ticket', nameOnTicket: true };
const file = scratch();
let smtp, receiver, service, other, api, door, now;

beforeAll(async () => {
  [smtp, receiver] = [await startMailServer(), await startReceiver()];
  const env = { ...smtp.env, LOG_LEVEL: 'debug', WEBHOOKS_ALLOW_PRIVATE: 'true' };
  service = await startService({ env });
  other = await startService({ databaseUrl: service.databaseUrl, env });
  api = service.api;
  door = client(service.origin, (await api.ok.post('/v1/api-keys', { name: 'Main door', role: 'door' })).key);
  now = await service.now();
});
afterAll(async () => {
  await Promise.all([service.stop(), other.stop()]);
  await Promise.all([smtp.stop(), receiver.close()]);
});

const iso = (instant) => new Date(instant).toISOString();
const inMinutes = (minutes) => ({
  startsAt: iso(now + minutes * MINUTE),
  endsAt: iso(now + minutes * MINUTE + 2 * HOUR),
});
const show = (fields = {}) =>
  sell(api, { issuesTickets: true, questions: [NAME], ...fields }, { capacity: 500 });
const ticketsOf = ({ id }, as = api) => as.all(`/v1/bookings/${id}/tickets`);
const scan = (code, more = {}, as = door) => as.post('/v1/check-ins', { code, ...more });

/** A confirmed booking whose doors are open. */
async function sold(fields = {}, offeringId = undefined) {
  const customer = await newCustomer(api);
  const booking = await book(api, offeringId ?? (await show()), customer, { ...inMinutes(40), ...fields });
  const tickets = await ticketsOf(booking);
  return { ...booking, customer, tickets, codes: tickets.map(({ code }) => code) };
}

async function download(path, headers = {}) {
  const response = await fetch(service.origin + path, { headers });
  expect([response.status, response.headers.get('cache-control')]).toEqual([200, 'no-store']);
  return Buffer.from(await response.arrayBuffer());
}

test('100 parallel scans of one ticket, on two nodes, admit once', async () => {
  const { id, codes } = await sold();
  const doors = [door, client(other.origin, door.key)];
  const answers = await Promise.all(
    Array.from({ length: 100 }, (_, index) => scan(codes[0], { scanId: `scan-${index}` }, doors[index % 2])),
  );

  expect(tally(answers)).toEqual({ 201: 1, already_checked_in: 99 });
  const winner = answers.findIndex(({ status }) => status === 201);
  const { checkedInAt } = answers[winner].body;
  for (const { body } of answers.toSpliced(winner, 1))
    expect(body).toMatchObject({ checkedInAt, checkedInBy: 'Main door', bookingId: id });
  const retry = await scan(codes[0], { scanId: `scan-${winner}` }, doors[1]);
  expect([retry.status, retry.body]).toEqual([201, answers[winner].body]);
});

test('each ticket of an order of several scans on its own, and a scan can be undone', async () => {
  const offeringId = await show({ price: { amount: 1_000, currency: 'EUR' } });
  const { codes, tickets, reference } = await sold(
    { quantity: 3, answers: { name: ['Ann', 'Bo', 'Cy'] } },
    offeringId,
  );
  const counts = async () => (await door.ok.get(`/v1/check-ins/counts?offeringId=${offeringId}`)).items;

  expect((await scan(codes[1])).body).toMatchObject({ attendee: 'Bo', reference, due: { amount: 3_000 } });
  expect(await counts()).toMatchObject([{ offeringId, ...inMinutes(40), tickets: 3, checkedIn: 1 }]);
  expect((await door.ok.post('/v1/check-ins', { ticketId: tickets[0].id })).attendee).toBe('Ann');
  expect([await scan(codes[2]), await scan(codes[1])].map(outcome)).toEqual([
    [201],
    [409, 'already_checked_in'],
  ]);
  expect((await door.ok.delete(`/v1/check-ins/${tickets[1].id}`)).checkedInAt).toBeNull();
  expect(await counts()).toMatchObject([{ tickets: 3, checkedIn: 2 }]);
  expect(outcome(await scan(codes[1]))).toEqual([201]);
});

test('a scan says what is wrong with a ticket', async () => {
  const [early, cancelled] = [await sold(inMinutes(180)), await sold()];
  await api.ok.post(`/v1/bookings/${cancelled.id}/cancel`);
  const held = await hold(api, early.offeringId, early.customer, inMinutes(40));
  const forged = early.codes[0].replace(/.$/, (last) => (last === 'C' ? 'B' : 'C'));

  expect((await scan(early.codes[0])).body).toMatchObject({
    code: 'not_started',
    doorsOpenAt: iso(now + 2 * HOUR),
  });
  expect((await scan(cancelled.codes[0])).body).toMatchObject({
    code: 'ticket_void',
    voidReason: 'cancelled',
  });
  expect(await ticketsOf(held)).toEqual([]);
  for (const body of [
    { ticketId: `${held.id}-T1` },
    { code: forged },
    { code: early.tickets[0].id },
    { code: 'é\0' },
  ])
    expect(outcome(await door.post('/v1/check-ins', body))).toEqual([404, 'not_found']);
  expect((await door.post('/v1/check-ins', {})).status).toBe(400);
});

test('the confirmation has each code as a picture and in a PDF, and so has the guest link', async () => {
  const { id, customer, codes } = await sold(
    { quantity: 2, answers: { name: ['Łucja Żółć', '<b>Ελένη</b>'] } },
    await show({ name: 'A NAME THAT WOULD FILL A PAGE AND MORE '.repeat(5).trim() }),
  );
  await service.advance();
  const [mail] = smtp.to(customer);
  const files = (type) => mail.attachments.filter(({ contentType }) => contentType === type);

  expect(files('image/png').map(({ content }) => codeInPng(content))).toEqual(codes);
  expect(codesInPdf(files('application/pdf')[0].content)).toEqual(codes);
  expect(mail.text).toContain(`Ticket 1 of 2 · Łucja Żółć: ${codes[0]}`);
  expect(mail.html).toMatch(/;b&[#\w]+;Ελένη/);

  const link = `/v1/guest/${tokensIn(mail)[0]}`;
  expect(codesInPdf(await download(`${link}/tickets.pdf`))).toEqual(codes);
  await api.ok.post(`/v1/bookings/${id}/reduce`, { returnTickets: [`${id}-T1`] });
  expect((await api.ok.get(`${link}/tickets`)).items).toMatchObject([
    { code: codes[1], attendee: '<b>Ελένη</b>' },
  ]);
  const staffs = await download(`/v1/bookings/${id}/tickets.pdf`, { authorization: `Bearer ${api.key}` });
  expect(codesInPdf(staffs)).toEqual([codes[1]]);
  await api.ok.post(`/v1/bookings/${id}/cancel`);
  expect((await api.ok.get(`${link}/tickets`)).items).toMatchObject([
    { code: null, voidReason: 'cancelled' },
  ]);
  expect(outcome(await api.get(`${link}/tickets.pdf`))).toEqual([404, 'not_found']);
});

test("the door's list knows a code and a name, and scans made from it report a ticket that got in twice", async () => {
  const { id, offeringId, codes } = await sold({ answers: { name: ['Ann'] } });
  await sold(inMinutes(25 * 60), offeringId);
  const list = () => door.all(`/v1/door-list?offeringId=${offeringId}`);
  const digests = [await ticketDigest(` ${codes[0].toLowerCase()}\n`)];
  expect(await list()).toMatchObject([
    { id, customerName: 'Test Guest', tickets: [{ attendee: 'Ann', digests }] },
  ]);

  const [first, second] = [iso(now - 10 * MINUTE), iso(now - 5 * MINUTE)];
  expect((await scan(codes[0], { scanId: 'north', scannedAt: first })).body.checkedInAt).toBe(first);
  for (const key of ['lost', 'lost', 'retried']) {
    const late = { code: codes[0], scanId: 'south', scannedAt: second };
    const { body } = await door.post('/v1/check-ins', late, { 'idempotency-key': key });
    expect(body).toMatchObject({ code: 'already_checked_in', checkedInAt: first, checkedInBy: 'Main door' });
  }
  const wrongEntries = [{ at: second, by: 'Main door', reason: 'already_checked_in' }];
  expect((await list())[0].tickets).toMatchObject([{ checkedInAt: first, wrongEntries }]);
  expect(JSON.stringify(await api.all(`/v1/bookings/${id}/history`))).toContain(
    'though another scan has used it',
  );
});

test("a page of the door's list ends at a thousand tickets, and none is left out", async () => {
  const offeringId = await show();
  for (const minutes of [200, 400, 600])
    await book(api, offeringId, { id: unique('school') }, { ...inMinutes(minutes), quantity: 400 });
  const path = `/v1/door-list?offeringId=${offeringId}`;

  expect((await door.ok.get(path)).items).toHaveLength(2);
  expect(new Set((await door.all(path)).flatMap(({ tickets }) => tickets.map(({ id }) => id))).size).toBe(
    1_200,
  );
});

test('replacing tickets ends their codes and the links that show them, and mails new ones', async () => {
  const booking = await sold({ quantity: 2, answers: { name: ['Ann', 'Bo'] } });
  await scan(booking.codes[1]);
  await service.advance();
  await api.ok.post(`/v1/bookings/${booking.id}/tickets/replace`);
  await service.advance();
  const [first, second] = smtp.to(booking.customer);
  const [ann, bo] = await ticketsOf(booking);

  expect(second.text).toContain(`Ann: ${ann.code}`);
  const links = [first, second].map((mail) => api.get(`/v1/guest/${tokensIn(mail)[0]}/tickets`));
  expect((await Promise.all(links)).map(({ status }) => status)).toEqual([404, 200]);
  expect([await scan(booking.codes[0]), await scan(ann.code), await scan(bo.code)].map(outcome)).toEqual([
    [409, 'ticket_void'],
    [201],
    [409, 'already_checked_in'],
  ]);
});

test('erasing the customer takes the name off a ticket, which still admits, and off mail that was waiting', async () => {
  smtp.answers = { RCPT: 451 };
  const { id, customer, codes } = await sold({ answers: { name: ['Erasmus'] } });
  await service.advance();
  await api.ok.delete(`/v1/customers/${customer.id}`);
  smtp.answers = {};
  await service.advance(30);
  expect(smtp.to(customer)).toEqual([]);
  expect(await scan(codes[0])).toMatchObject({ status: 201, body: { attendee: null } });

  await api.ok.put(`/v1/customers/${customer.id}`, { email: customer.email });
  const [waiting] = (await api.all(`/v1/messages?bookingId=${id}`)).filter(
    ({ kind }) => kind === 'confirmed',
  );
  await api.ok.post(`/v1/messages/${waiting.id}/resend`);
  await service.advance();
  expect(smtp.to(customer).map(({ text }) => /Ticket 1 of 1.*/.exec(text)[0])).toEqual([
    `Ticket 1 of 1: ${codes[0]}`,
  ]);
});

test('nothing that is stored, logged, exported, sent to a webhook or shown to an auditor has a code', async () => {
  await api.ok.post('/v1/webhook-endpoints', { url: receiver.url, eventTypes: ['ticket.checked_in'] });
  const booking = await sold({ quantity: 2, answers: { name: ['Philippa Unusual', 'Bo'] } });
  await door.ok.post('/v1/check-ins', { code: booking.codes[0] }, { 'idempotency-key': 'once' });
  await scan(booking.codes[0]);
  await service.advance();
  const auditor = await service.as('auditor');
  const paths = [
    'audit/events?limit=1000',
    'messages',
    'exports/bookings.csv',
    `customers/${booking.customer.id}/export`,
  ];
  await report(service.databaseUrl, 'export', file('log'));

  const stored = [
    await dumpOf(service),
    readFileSync(file('log'), 'utf8'),
    service.run.stdout,
    service.run.stderr,
  ];
  const shown = [
    ...(await Promise.all(paths.map((path) => auditor.ok.get(`/v1/${path}`)))),
    await ticketsOf(booking, auditor),
    await door.all('/v1/door-list'),
    receiver.payloads(),
  ];
  const everything = JSON.stringify([stored, shown]).toUpperCase();
  expect(booking.codes.filter((code) => everything.includes(code.slice(-24)))).toEqual([]);
  expect(stored.join()).not.toContain('Philippa');
  expect(JSON.stringify(receiver.payloads())).toContain(booking.tickets[0].id);
  expect((await auditor.get(`/v1/bookings/${booking.id}/tickets.pdf`)).status).toBe(403);
  expect(await report(service.databaseUrl, 'audit', 'verify')).toMatchObject({ ok: true });
});

test('codes need the exported keys, and work again once those are imported, beside any made meanwhile', async () => {
  const before = await sold({ quantity: 2 });
  await report(service.databaseUrl, 'keys', 'export', file('keys'));
  await service.sql('delete from holdfast.person_keys');
  const meanwhile = await sold();
  expect(outcome(await scan(before.codes[0]))).toEqual([404, 'not_found']);

  await report(service.databaseUrl, 'keys', 'import', file('keys'));
  expect([await scan(before.codes[0]), await scan(meanwhile.codes[0])].map(outcome)).toEqual([[201], [201]]);
  expect((await ticketsOf(before)).map(({ code }) => code)).toEqual(before.codes);
  const [{ tickets }] = await door.all(`/v1/door-list?offeringId=${meanwhile.offeringId}`);
  expect(tickets[0].digests).toContain(await ticketDigest(meanwhile.codes[0]));
});
