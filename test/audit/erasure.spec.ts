import { readFileSync } from 'node:fs';
import { dumpOf } from '../mail/support.js';
import { outcome } from '../support/api.js';
import { between, holdOf, sell, unique } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { query, startService } from '../support/service.js';
import { buy, EUR_40, report, scratch } from './support.js';

const file = scratch();
let service, api, url;
beforeAll(async () => {
  service = await startService();
  ({ api, databaseUrl: url } = service);
});
afterAll(() => service.stop());

/** Someone with personal text in every place that takes it. Each piece holds `mark`. */
async function person() {
  const [id, mark] = [unique('person'), unique('quillfeather')];
  const court = await sell(api, { price: EUR_40, waitlist: { depth: 1 } });
  const once = () => ({ 'idempotency-key': unique('key') });
  await api.ok.put(`/v1/customers/${id}`, { name: `Former ${mark}` });
  await api.ok.put(`/v1/customers/${id}`, { name: `Test ${mark}`, email: `${mark}@example.com` }, once());
  const agreedTotal = { amount: EUR_40.amount, reason: `Agreed ${mark}` };
  const booking = await buy(service, holdOf(court, { customerId: id, note: `Note ${mark}`, agreedTotal }));
  await api.ok.post(`/v1/bookings/${booking.id}/move`, { ...between('09:00', '10:00'), agreedTotal }, once());
  await api.ok.post(`/v1/bookings/${booking.id}/cancel`, { reason: `Reason ${mark}` }, once());
  const other = await api.ok.post('/v1/holds', holdOf(court, { note: 'Not theirs' }));
  await api.ok.post(`/v1/bookings/${other.id}/join`, { customerId: id, share: 1000 });
  await api.ok.post('/v1/waitlist', holdOf(court, { customerId: id, message: `Message ${mark}` }), once());
  await service.advance();
  return { id, mark, court, booking, other };
}

test("a person's export has all that is held on them, readable, and nothing of anyone else", async () => {
  const { id, mark, court, booking, other } = await person();
  const later = await api.ok.post(
    '/v1/holds',
    holdOf(court, { customerId: id, ...between('12:00', '13:00') }),
  );
  const first = await api.ok.get(`/v1/customers/${id}/export?limit=1`);
  expect(first).toMatchObject({
    customer: { id, name: `Test ${mark}`, email: `${mark}@example.com` },
    bookings: [
      {
        id: booking.id,
        note: `Note ${mark}`,
        agreedReason: `Agreed ${mark}`,
        cancellation: { reason: `Reason ${mark}` },
      },
    ],
    payments: [{ amount: EUR_40, refunded: EUR_40 }],
    waitlist: [{ message: `Message ${mark}` }],
    participations: [{ bookingId: other.id, share: 1000 }],
  });
  expect(first.messages.length).toBeGreaterThan(1);
  expect(JSON.stringify(first.events)).toContain(`Former ${mark}`);
  expect(JSON.stringify(first)).not.toMatch(new RegExp(`Not theirs|"${other.customerId}"`));
  expect(await api.ok.get(`/v1/customers/${id}/export?limit=1&after=${first.next}`)).toMatchObject({
    bookings: [{ id: later.id }],
    waitlist: [],
    next: null,
  });
  expect(outcome(await api.get('/v1/customers/nobody/export'))).toEqual([404, 'not_found']);
  expect(outcome(await (await service.as('owner', 'olga')).get(`/v1/customers/${id}/export`))).toEqual([
    403,
    'forbidden',
  ]);
});

test('erasure makes a person unreadable everywhere, even after a rebuild; counts, money and seals stay right', async () => {
  const { id, mark, booking } = await person();
  const asOf = new Date(await service.now()).toISOString();
  const paths = [
    ...[
      `customers/${id}`,
      `customers/${id}/export`,
      'customers',
      'bookings',
      'waitlist',
      'exports/bookings.csv',
      'sandbox/inbox',
    ],
    ...[`bookings/${booking.id}?asOf=${asOf}`, `bookings/${booking.id}/history`],
  ];
  const showing = async () => {
    const answers = await Promise.all(paths.map((path) => api.get(`/v1/${path}`)));
    return paths.filter((_, index) => JSON.stringify(answers[index].body).includes(mark));
  };
  expect(await showing()).toEqual(paths);
  const before = await Promise.all(['/v1/payments', '/v1/bookings/counts'].map((path) => api.ok.get(path)));
  const { seal } = await report(url, 'audit', 'seal');
  const [{ key }] = await service.sql(
    `select encode(key, 'hex') as key from holdfast.person_keys where customer_id = $1`,
    [id],
  );

  expect(outcome(await api.delete(`/v1/customers/${id}`))).toEqual([204]);
  await report(url, 'projections', 'rebuild');

  expect(await showing()).toEqual([]);
  const everything =
    (await dumpOf(service)) + JSON.stringify(await api.all('/v1/audit/events')) + service.run.stderr;
  expect([mark, key, booking.id].map((text) => everything.includes(text))).toEqual([false, false, true]);
  expect(await Promise.all(['/v1/payments', '/v1/bookings/counts'].map((path) => api.ok.get(path)))).toEqual(
    before,
  );
  expect(await report(url, 'audit', 'verify', '--seal', seal)).toMatchObject({ ok: true });
});

test('someone who comes back gets a new key, even if a crash had left the old one', async () => {
  const path = `/v1/customers/${unique('person')}`;
  await api.ok.put(path, { name: 'Before' });
  const [old] = await service.sql(
    'select id, customer_id, key from holdfast.person_keys where customer_id = $1',
    [path.split('/').at(-1)],
  );
  await api.ok.delete(path);
  await service.advance();
  await service.sql('insert into holdfast.person_keys values ($1, $2, $3)', Object.values(old));

  expect(outcome(await api.put(path, { name: 'After' }))).toEqual([201]);
  expect((await api.ok.get(path)).name).toBe('After');
  expect(await service.sql('select from holdfast.person_keys where id = $1', [old.id])).toEqual([]);
});

test('no restore need bring an erased person back', async () => {
  const [erased, kept] = [unique('person'), unique('person')];
  for (const id of [erased, kept]) await api.ok.put(`/v1/customers/${id}`, { name: id });
  await api.ok.put('/v1/contacts/staff', { email: 'desk@example.com' });
  await Promise.all([
    report(url, 'export', file('old-log')),
    report(url, 'keys', 'export', file('old-keys')),
  ]);
  await api.ok.delete(`/v1/customers/${erased}`);
  await api.ok.delete('/v1/contacts/staff');
  await Promise.all([
    report(url, 'export', file('new-log')),
    report(url, 'keys', 'export', '--erasures-only', file('erasures')),
  ]);
  expect(readFileSync(file('erasures'), 'utf8')).not.toMatch(/"key":"/);
  const holders = async (where) =>
    (
      await query(where, 'select customer_id from holdfast.person_keys where customer_id = any($1)', [
        [erased, kept, '@staff'],
      ])
    ).map((row) => row.customer_id);

  // A log that is newer than the keys knows of the erasure.
  const newer = await createDatabase();
  expect((await report(newer, 'import', file('new-log'), '--keys', file('old-keys'))).keys.erased).toBe(2);
  expect(await holders(newer)).toEqual([kept]);

  // An older one is told by the list, and then remembers.
  const older = await createDatabase();
  await report(older, 'import', file('old-log'), '--keys', file('old-keys'));
  expect(await holders(older)).toHaveLength(3);
  expect((await report(older, 'keys', 'import', file('erasures'))).laterErasures).toBe(2);
  expect((await report(older, 'keys', 'import', file('old-keys'))).erased).toBe(2);
  expect(await holders(older)).toEqual([kept]);
});
