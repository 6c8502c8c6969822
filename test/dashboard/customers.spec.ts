import pg from 'pg';
import { INDEX_EVERYONE_AGAIN } from '#libs/privacy/search-index.js';
import { matcherFor } from '#libs/privacy/search-terms.js';
import { outcome, tally } from '../support/api.js';
import { holdOf, sell, unique } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';

let service, api;
beforeAll(async () => {
  service = await startService();
  api = service.api;
});
afterAll(() => service.stop());

const found = async (query, by = api) =>
  (await by.all(`/v1/customers?${new URLSearchParams(query)}`)).map(({ id }) => id);

describe('search', () => {
  const TYPED = [
    [{ name: 'Łukasz Weiß' }, ['lukasz', 'weiss', 'WEIẞ Łukasz', 'Weiss, Lukasz']],
    [{ name: 'Seán O’Brien' }, ['obrien', "o'brien", 'O Brien', 'sean']],
    [{ name: 'Ann Smith Jones' }, ['Smith-Jones', 'smithjones', 'Smith – Jones']],
    [{ name: 'Jörg Müller' }, ['mueller', 'muller', 'Mu\u0308ller', 'joerg']],
    [{ name: 'Soeren Schroeder' }, ['Søren', 'Schröder']],
    [{ name: 'Иван Петров' }, ['ivan', 'петров']],
    [{ name: '李明' }, ['李', 'ming']],
    [{ phone: '(202) 555-0143' }, ['2025550143', '+1 202 555 0143', '202.555.0143', '555 0143', '0143']],
    [{ phone: '+44 (0)20 7946 0018' }, ['020 7946 0018', '00442079460018', '+44 20 7946 0018']],
    [{ phone: '030 23125 042' }, ['+49 30 23125042']],
  ];
  const missed = async () => {
    const searches = TYPED.flatMap(([, queries], index) =>
      queries.map(async (q) => ((await found({ q })).join() === `typed-${index}` ? [] : [q])),
    );
    return (await Promise.all(searches)).flat();
  };

  test('finds each person, and nobody else, however their name or number is typed', async () => {
    await Promise.all(TYPED.map(([details], index) => api.ok.put(`/v1/customers/typed-${index}`, details)));
    expect(await missed()).toEqual([]);
  });

  test('finds those whom an earlier release indexed, before and after they are indexed again', async () => {
    await service.sql(`update holdfast.person_keys set fragments = '{1}'`);
    await service.sql(INDEX_EVERYONE_AGAIN);
    expect(await missed()).toEqual([]);
    await service.advance();
    expect(await service.sql('select from holdfast.person_keys where not indexed')).toEqual([]);
    expect(await missed()).toEqual([]);
  });

  test.each([
    ['(302) 555-0143', '(202) 555-0143'],
    ['+1 302 555 0143', '(202) 555-0143'],
    ['丽', '李明 Alice'],
    ['%', 'Ann'],
    ['annlee', 'Ann | lee@example.com'],
  ])('%s does not find %s', (query, text) => {
    expect(matcherFor(query)(text)).toBe(false);
  });
});

describe('adding a customer', () => {
  const person = () => ({ name: 'Test Guest', email: `${unique('mailbox')}@example.com` });

  test('finds the one with that name and email, but not a relative who shares the address', async () => {
    const details = person();
    const first = await api.post('/v1/customers', details);
    const again = { name: ' test  GUEST', email: details.email.toUpperCase(), phone: '555 0100' };
    const second = await api.post('/v1/customers', again);
    expect([first.status, second.status]).toEqual([201, 200]);
    expect(second.body).toEqual({ ...first.body, phone: '555 0100' });

    const relative = await api.ok.post('/v1/customers', { ...details, name: 'Other Guest' });
    await api.ok.post('/v1/customers', { ...details, email: `x${details.email}` });
    expect((await found({ email: details.email })).sort()).toEqual([first.body.id, relative.id].sort());
  });

  test('makes one customer of many requests at once', async () => {
    const details = person();
    const answers = await Promise.all(Array.from({ length: 12 }, () => api.post('/v1/customers', details)));
    expect(tally(answers)).toEqual({ 201: 1, 200: 11 });
    expect(await found({ email: details.email })).toEqual([answers[0].body.id]);
  });

  test('makes one customer of a repeated request, even with no email', async () => {
    const add = () => api.ok.post('/v1/customers', { name: 'Walk Inn' }, { 'idempotency-key': 'walk-in' });
    const [first, second] = await Promise.all([add(), add()]);
    expect([second, await add()]).toEqual([first, first]);
    expect(await found({ q: 'Walk Inn' })).toEqual([first.id]);
  });

  test("lets an owner read whom they entered, and tells them nothing of anyone else's", async () => {
    const [owner, rival, details] = [
      await service.as('owner', 'one'),
      await service.as('owner', 'other'),
      person(),
    ];
    const shops = await api.ok.post('/v1/customers', { ...details, phone: '555 0101' });
    const own = await owner.ok.post('/v1/customers', details);
    expect(own).toMatchObject({ id: expect.not.stringContaining(shops.id), phone: null });
    expect(await owner.ok.post('/v1/customers', details)).toEqual(own);
    expect(await owner.ok.get(`/v1/customers/${own.id}`)).toEqual(own);
    expect([await found({}, owner), await found({}, rival)]).toEqual([[own.id], []]);
    expect(outcome(await rival.get(`/v1/customers/${own.id}`))).toEqual([404, 'not_found']);
  });
});

test('an edit that an erasure overtakes leaves nothing of the person to search by', async () => {
  const id = unique('leaver');
  await api.ok.put(`/v1/customers/${id}`, { name: 'Test Leaver' });
  const row = `from holdfast.person_keys where customer_id = '${id}'`;
  const expectWaiting = (query) =>
    eventually(async () => {
      const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      expect(await service.sql(`${waiting} and query like $1`, [query])).not.toEqual([]);
    });

  // The edit has read the details, and waits for the key. The erasure's deletion then gets in first.
  const blocker = new pg.Client(service.databaseUrl);
  await blocker.connect();
  await blocker.query(`begin; select ${row} for update`);
  const edit = api.patch(`/v1/customers/${id}`, { phone: '555 0199' });
  await expectWaiting('%fragments%');
  const erasure = api.delete(`/v1/customers/${id}`);
  await expectWaiting('delete%');
  await blocker.query(`delete ${row}; commit`).finally(() => blocker.end());

  expect([(await edit).status, (await erasure).status]).toEqual([404, 204]);
  expect(await service.sql(`select ${row}`)).toEqual([]);
});

test('an export is whole, however many bookings there are', async () => {
  const [customerId, offering] = [unique('regular'), await sell(api, {}, { capacity: 120 })];
  await Promise.all(
    Array.from({ length: 120 }, () => api.ok.post('/v1/holds', holdOf(offering, { customerId }))),
  );
  const { bookings, next } = await api.ok.get(`/v1/customers/${customerId}/export`);
  expect([bookings.length, next]).toEqual([120, null]);
});
