import { parse } from 'csv-parse/sync';
import { openPool, typedQueries } from '#libs/database/pool.js';
import { allBookings } from '#projections/bookings/queries.js';
import { READ_SCHEMA } from '#projections/projector/projector.js';
import { outcome } from '../support/api.js';
import { between, holdOf, sell } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { buy } from './support.js';

const NOTE = 'Two lines,\nand a "quote"; 🎾';
let service, api, hall, booking;

beforeAll(async () => {
  service = await startService();
  api = service.api;
  hall = await sell(
    api,
    { name: 'Hall "B", east', price: { amount: 123_450, currency: 'EUR' } },
    { ownerId: 'olga' },
  );
  await api.ok.put('/v1/customers/007', { name: '=1+1', phone: '+49 30 1234' });
  booking = await buy(service, holdOf(hall, { customerId: '007', note: NOTE }));
  await api.ok.post(`/v1/bookings/${booking.id}/refund`, { amount: 5 });
  await api.ok.post('/v1/holds', holdOf(hall, between('12:00', '13:00')));
  await service.advance();
});
afterAll(() => service.stop());

/** The parser refuses a row that is not as wide as the header. */
const rowsOf = async (path, delimiter = ',', caller = api) =>
  parse(await caller.ok.get(`/v1/exports/${path}`), { columns: true, delimiter });

test('text comes back as it was, and what a spreadsheet would reinterpret is marked as text', async () => {
  const rows = await rowsOf(`bookings.csv?offeringId=${hall}`);
  expect(rows.map(({ stage }) => stage)).toEqual(['confirmed', 'awaiting_payment']);
  expect(rows[0]).toMatchObject({
    reference: booking.reference,
    offeringName: 'Hall "B", east',
    note: NOTE,
    customerId: "'007",
    name: "'=1+1",
    phone: "'+49 30 1234",
    email: '',
    startsAt: '2080-06-03 10:00:00',
    currency: 'EUR',
    total: '1234.50',
    refunded: '0.05',
  });
});

test('it is a UTF-8 download that Excel recognises', async () => {
  const response = await fetch(`${service.origin}/v1/exports/payments.csv`, {
    headers: { authorization: `Bearer ${api.key}` },
  });
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="payments.csv"');
  expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(/^\ufeffid,status,.*\r\n.*\r\n$/);
});

test('semicolons come with decimal commas, times follow a zone, and a program can have text verbatim', async () => {
  const [row] = await rowsOf(
    'bookings.csv?customerId=007&delimiter=semicolon&timeZone=Europe/Berlin&verbatim=true',
    ';',
  );
  expect(row).toMatchObject({ total: '1234,50', startsAt: '2080-06-03 12:00:00', name: '=1+1', note: NOTE });
});

test('a payment has its amounts and its bookings', async () => {
  expect(await rowsOf('payments.csv?status=received')).toMatchObject([
    { method: 'stripe', currency: 'EUR', received: '1234.50', refunded: '0.05', bookingIds: booking.id },
  ]);
  expect(await rowsOf('payments.csv?status=voided')).toEqual([]);
});

test('a file holds every row, however many pages that takes', async () => {
  const arena = await sell(api, {}, { capacity: 2_000 });
  for (let round = 0; round < 21; round++) {
    await Promise.all(Array.from({ length: 50 }, () => api.ok.post('/v1/holds', holdOf(arena))));
  }
  const rows = await rowsOf(`bookings.csv?resourceId=${arena}`);
  expect([rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([1_050, 1_050]);
});

test('a booking that moves during a download is neither missed nor repeated', async () => {
  const pool = openPool(service.databaseUrl);
  const arena = await api.all('/v1/bookings?stage=awaiting_payment&to=2080-06-03T11:00:00Z');
  const [early, late] = [arena[0], arena.at(-1)];
  const ids = [];
  const db = typedQueries(pool).withSchema(READ_SCHEMA);
  for await (const page of await allBookings(db, { offeringId: early.offeringId }, await service.now())) {
    if (!ids.length) {
      await api.ok.post(`/v1/bookings/${early.id}/move`, between('20:00', '21:00'));
      await api.ok.post(`/v1/bookings/${late.id}/move`, between('01:00', '02:00'));
      await service.advance();
    }
    ids.push(...page.map(({ id }) => id));
  }
  await pool.end();
  expect(ids).toEqual(arena.map(({ id }) => id));
});

test('an owner gets their own bookings, and a storefront none', async () => {
  const owner = await service.as('owner', 'olga');
  expect(await rowsOf('bookings.csv', ',', owner)).toHaveLength(2);
  expect(outcome(await owner.get('/v1/exports/payments.csv'))).toEqual([403, 'forbidden']);
  expect(outcome(await (await service.as('storefront')).get('/v1/exports/bookings.csv'))).toEqual([
    403,
    'forbidden',
  ]);
  expect(outcome(await api.get('/v1/exports/bookings.csv?limit=5'))).toEqual([400, 'invalid_request']);
});

test("an owner cannot read a customer's details by making a hold in their name", async () => {
  const owner = await service.as('owner', 'nosy');
  const room = await sell(api, {}, { capacity: 2, ownerId: 'nosy' });
  const seen = async () => [
    (await owner.get('/v1/customers/007')).status,
    (await owner.all('/v1/customers')).length,
    (await rowsOf('bookings.csv', ',', owner)).filter(({ phone }) => phone).length,
  ];

  await owner.ok.post('/v1/holds', holdOf(room, { customerId: '007' }));
  expect(await seen()).toEqual([404, 0, 0]);
  await api.ok.post('/v1/holds', holdOf(room, { customerId: '007' }));
  expect(await seen()).toEqual([200, 1, 2]);
});
