import ical from 'node-ical';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { startService } from '../support/service.js';

let service, api;
beforeAll(async () => ({ api } = service = await startService({ env: { LOG_LEVEL: 'debug' } })));
afterAll(() => service.stop());

const feedPath = (id) => `/v1/resources/${id}/calendar-feed`;
const issue = async (id, headers?) => (await api.ok.post(feedPath(id), {}, headers)).url;
const statusAt = async (url) => (await fetch(url)).status;
const eventsAt = async (url) =>
  Object.values(ical.sync.parseICS(await (await fetch(url)).text())).filter(({ type }) => type === 'VEVENT');

async function book(id, fields?) {
  const held = await api.ok.post('/v1/holds', holdOf(id, fields));
  return api.ok.post(`/v1/bookings/${held.id}/confirm`);
}

test('a moved or cancelled booking keeps its UID, with a higher sequence', async () => {
  const id = await sell(api);
  const url = await issue(id);
  const booking = await book(id);
  const seen = await eventsAt(url);
  await api.ok.post(`/v1/bookings/${booking.id}/move`, { startsAt: at('14:00') });
  seen.push(...(await eventsAt(url)));
  await api.ok.post(`/v1/bookings/${booking.id}/cancel`);
  seen.push(...(await eventsAt(url)));

  expect(
    seen.map(({ uid, sequence, start, status }) => [uid, Number(sequence), start.toISOString(), status]),
  ).toEqual([
    [seen[0].uid, 0, at('10:00'), 'CONFIRMED'],
    [seen[0].uid, 1, at('14:00'), 'CONFIRMED'],
    [seen[0].uid, 2, at('14:00'), 'CANCELLED'],
  ]);
});

test("it shows that resource's bookings, with no mere holds and nothing about a customer", async () => {
  const [id, other] = [await sell(api), await sell(api)];
  await api.ok.put('/v1/customers/private-id', { name: 'Private Name' });
  const { reference } = await book(id, { customerId: 'private-id', note: 'Private note' });
  await book(other);
  await api.ok.post('/v1/holds', holdOf(id, between('12:00', '13:00')));
  const url = await issue(id);
  expect((await eventsAt(url)).map(({ summary }) => summary)).toEqual([`${id} (${reference})`]);
  const answer = await fetch(url);
  expect(answer.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(await answer.text()).not.toMatch(/private/i);
});

test('it holds every booking, however many there are', async () => {
  const id = await sell(api);
  const booking = await book(id);
  const url = await issue(id);
  await service.advance();
  // Copies of one row stand in for bookings that would take seconds to make.
  await service.sql(
    `insert into holdfast_read.bookings
     select (json_populate_record(b, json_build_object('id', 'COPY-' || n, 'state', state::jsonb || jsonb_build_object('id', 'COPY-' || n)))).*
     from holdfast_read.bookings b, generate_series(1, 2100) n where id = $1`,
    [booking.id],
  );
  expect(await eventsAt(url)).toHaveLength(2_101);
});

test('a name with markup or line breaks stays text', async () => {
  const id = await sell(api, { name: '<b>Hall</b>; "B", east\r\nEND:VEVENT\nBEGIN:VEVENT' });
  const { reference } = await book(id);
  expect((await eventsAt(await issue(id))).map(({ summary }) => summary)).toEqual([
    `<b>Hall</b>; "B", east END:VEVENT BEGIN:VEVENT (${reference})`,
  ]);
});

test('a long name is folded into lines of at most 75 bytes, and comes back whole', async () => {
  const name = `${'x'.repeat(140)} ${'é😀\\'.repeat(12)}`;
  const id = await sell(api, { name });
  const { reference } = await book(id);
  const url = await issue(id);
  const lines = (await (await fetch(url)).text()).split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBe(75);
  expect((await eventsAt(url))[0].summary).toBe(`${name} (${reference})`);
});

test('an address works for its own resource alone, until it is replaced or revoked', async () => {
  const [id, other] = [await sell(api), await sell(api)];
  await issue(other);
  const [old, url] = [await issue(id), await issue(id)];
  expect(await Promise.all([url, old, url.replace(id, other)].map(statusAt))).toEqual([200, 404, 404]);
  expect(await api.ok.get(feedPath(id))).toEqual({ active: true, issuedAt: expect.any(String) });
  await api.ok.delete(feedPath(id));
  expect(await statusAt(url)).toBe(404);
  expect(await api.ok.get(feedPath(id))).toEqual({ active: false, issuedAt: null });
});

test('only its owner can make an address, which stops when the resource changes hands or is deleted', async () => {
  const owner = await service.as('owner', 'first');
  const [id, other] = [await sell(owner), await sell(owner)];
  const urls = [(await owner.ok.post(feedPath(id))).url, (await owner.ok.post(feedPath(other))).url];
  await api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 1, ownerId: 'second' });
  await api.ok.delete(`/v1/resources/${other}`);
  expect(await Promise.all(urls.map(statusAt))).toEqual([404, 404]);
  expect(outcome(await owner.post(feedPath(id)))).toEqual([404, 'not_found']);
});

test('a repeated request gets the same address, whose token is in neither the database nor the logs', async () => {
  const id = await sell(api);
  const url = await issue(id, { 'idempotency-key': 'once' });
  expect(await issue(id, { 'idempotency-key': 'once' })).toBe(url);
  expect(await statusAt(url)).toBe(200);
  const stored = await service.sql(`select schema_to_xml('holdfast', true, false, '')::text`);
  const kept = JSON.stringify([stored, service.run.stderr]);
  expect(kept).toContain('CalendarFeedIssued');
  expect(kept).not.toContain(url.split('/').at(-2));
});

test('a block takes its time everywhere, is no booking, and names what is in its way', async () => {
  const id = await sell(api, { waitlist: { depth: 5 } });
  const [url, blocks] = [await issue(id), `/v1/resources/${id}/blocks`];
  const range = `from=${at('12:00')}&to=${at('14:00')}`;
  const booking = await book(id);
  const block = await api.ok.post(blocks, { ...between('12:00', '14:00'), reason: 'Private repair' });
  expect((await api.post(blocks, between('10:30', '13:00'))).body).toMatchObject({
    code: 'slot_taken',
    bookingIds: [booking.id],
    blockIds: [block.id],
  });
  expect((await api.ok.get(blocks)).items).toEqual([block]);
  expect((await api.ok.get(`/v1/bookings?resourceId=${id}`)).items).toHaveLength(1);
  expect((await eventsAt(url)).at(-1)).toMatchObject({ summary: 'Blocked', status: 'CONFIRMED' });
  const entry = await api.ok.post('/v1/waitlist', holdOf(id, between('12:00', '13:00')));
  const asOf = new Date(await service.now()).toISOString();
  const free = async (query = '') =>
    (await api.ok.get(`/v1/resources/${id}/availability?${range}${query}`)).segments;
  expect(await free()).toMatchObject([{ available: 0 }]);

  await service.advance(1);
  await api.ok.delete(`${blocks}/${block.id}`);
  await service.advance();
  expect(await api.ok.get(`/v1/waitlist/${entry.id}`)).toMatchObject({ status: 'offered' });
  expect((await api.ok.get(blocks)).items).toEqual([]);
  expect((await eventsAt(url)).at(-1)).toMatchObject({ summary: 'Blocked', status: 'CANCELLED' });
  expect(await free(`&asOf=${asOf}`)).toMatchObject([{ available: 0 }]);
  expect((await api.ok.get(`/v1/resources/${id}/claims?${range}&asOf=${asOf}`)).items).toMatchObject([
    { state: 'blocked', bookingId: null, block: { id: block.id, reason: 'Private repair' } },
  ]);
});
