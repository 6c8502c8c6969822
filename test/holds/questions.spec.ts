import { dumpOf } from '../mail/support.js';
import { outcome } from '../support/api.js';
import { between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';

let service, api, shop;
beforeAll(async () => {
  service = await startService();
  [api, shop] = [service.api, await service.as('storefront')];
});
afterAll(() => service.stop());

const questions = [
  { id: 'pain', label: 'What hurts?', type: 'text', required: true },
  { id: 'born', label: 'Date of birth', type: 'date' },
  { id: 'meal', label: 'Meal', type: 'choice', choices: ['Fish', 'Aubergine'], per: 'ticket' },
  { id: 'agree', label: 'I agree', type: 'consent', required: true },
];
const REQUIRED = { pain: 'Knee', agree: true };
const pathOf = ({ id }, rest = '') => `/v1/bookings/${id}${rest}`;
const idsOf = async (client, query) => (await client.all(`/v1/bookings?${query}`)).map(({ id }) => id);

describe('questions', () => {
  it('that are required stop a checkout until they are answered', async () => {
    const offering = await sell(api, { questions, price: { amount: 4000, currency: 'EUR' } });
    const hold = await shop.ok.post('/v1/holds', holdOf(offering, { answers: { pain: 'Knee' } }));
    const checkOut = () => shop.post(`/v1/carts/${hold.cartId}/checkout`);
    expect((await checkOut()).body).toMatchObject({
      code: 'answers_required',
      bookingId: hold.id,
      unanswered: ['agree'],
    });
    const answered = await shop.ok.patch(pathOf(hold, '/answers'), { answers: { agree: true } });
    expect(answered).toMatchObject({ answers: { ...REQUIRED, born: null, meal: [null] }, unanswered: [] });
    expect(outcome(await checkOut())).toEqual([200]);
  });

  it('are asked on the page of a waitlist offer', async () => {
    const offering = await sell(api, { questions, waitlist: { depth: 1 } });
    const first = await shop.ok.post('/v1/holds', holdOf(offering));
    const customerId = unique('person');
    await api.ok.put(`/v1/customers/${customerId}`, { email: `${customerId}@example.com` });
    const entry = await shop.ok.post('/v1/waitlist', holdOf(offering, { customerId }));
    await shop.ok.post(pathOf(first, '/cancel'));
    await service.advance();
    expect(outcome(await shop.post(`/v1/waitlist/${entry.id}/accept`))).toEqual([409, 'answers_required']);

    const mails = (await api.all('/v1/sandbox/inbox')).map((mail) => JSON.stringify(mail));
    const [page] = /\/guest\/[\w.~-]+/.exec(
      mails.findLast((mail) => mail.includes(customerId) && mail.includes('/guest/')),
    );
    const { checkout } = await api.ok.get(`/v1${page}`);
    expect(checkout.questions.map(({ id }) => id)).toEqual(['pain', 'agree']);
    const accept = async (answers) => outcome(await api.post(`/v1${page}/checkout`, { answers }));
    expect(await accept({ pain: 'Knee' })).toEqual([409, 'answers_required']);
    expect(await accept({ pain: 'Knee', agree: true })).toEqual([200]);
    const { bookingId } = await api.ok.get(`/v1/waitlist/${entry.id}`);
    expect(await api.ok.get(pathOf({ id: bookingId }))).toMatchObject({
      status: 'confirmed',
      answers: REQUIRED,
    });
  });

  it('have answers that show in the CSV and the export, and nowhere once the person is erased', async () => {
    const [customerId, mark] = [unique('person'), unique('lumbago')];
    const offering = await sell(api, { questions }, { capacity: 2 });
    const answers = { pain: `Old ${mark}`, born: '1971-02-03', meal: ['Fish', 'Aubergine'], agree: true };
    const once = () => ({ 'idempotency-key': unique('key') });
    await api.ok.put(`/v1/customers/${customerId}`, { metadata: { card: mark } });
    const hold = await shop.ok.post(
      '/v1/holds',
      holdOf(offering, { customerId, quantity: 2, answers }),
      once(),
    );
    await shop.ok.post(pathOf(hold, '/confirm'));
    await api.ok.patch(pathOf(hold, '/answers'), { answers: { pain: `New ${mark}` } }, once());
    await service.advance();

    const csv = () => api.ok.get(`/v1/exports/bookings.csv?customerId=${customerId}`);
    const exported = () => api.ok.get(`/v1/customers/${customerId}/export`);
    expect(await csv()).toContain(
      `What hurts?: New ${mark}\nDate of birth: 1971-02-03\nMeal (ticket 1): Fish\nMeal (ticket 2): Aubergine\nI agree: Yes`,
    );
    const { bookings, events } = await exported();
    expect(bookings[0].answers).toEqual({ ...answers, pain: `New ${mark}` });
    expect(JSON.stringify(events)).toContain(`Old ${mark}`);
    const personal = new RegExp(`${mark}|1971-02-03`);
    expect((await dumpOf(service)) + service.run.stderr).not.toMatch(personal);

    await api.ok.delete(`/v1/customers/${customerId}`);
    const erased = await api.ok.get(pathOf(hold));
    expect(erased.answers).toEqual({ pain: null, born: null, meal: [null, null], agree: null });
    const history = await api.all(pathOf(hold, '/history'));
    expect(JSON.stringify([await csv(), await exported(), history])).not.toMatch(personal);
    // The length of what is left does not tell which was chosen.
    const meals = history
      .flatMap(({ data }) => data.answers ?? [])
      .filter(({ questionId }) => questionId === 'meal');
    expect(meals.map(({ value }) => value.length)).toEqual([meals[0].value.length, meals[0].value.length]);
  });
});

describe('metadata', () => {
  it('is merged key by key on a resource, an offering, a customer and a booking', async () => {
    const metadata = { type: 'a', kept: 'b', gone: 'c' };
    const id = await sell(api, { metadata }, { metadata });
    await api.ok.put(`/v1/customers/${id}`, { name: 'Ada Example', metadata });
    const hold = await shop.ok.post('/v1/holds', holdOf(id, { metadata }));
    for (const [path, rest] of [
      [`/v1/resources/${id}`, ''],
      [`/v1/offerings/${id}`, ''],
      [`/v1/customers/${id}`, ''],
      [pathOf(hold), '/metadata'],
    ]) {
      await api.ok.patch(path + rest, { metadata: { type: 'z', gone: null } });
      const many = Object.fromEntries(Array.from({ length: 19 }, (_, n) => [`key${n}`, 'x']));
      for (const bad of [many, { 'a:b': 'x' }, { long: 'x'.repeat(501) }, { number: 1 }])
        expect(outcome(await api.patch(path + rest, { metadata: bad }))).toEqual([400, 'invalid_request']);
      expect((await api.ok.get(path)).metadata).toEqual({ type: 'z', kept: 'b' });
    }
  });
});

describe('lists', () => {
  it('find bookings by status, cart and metadata, and newest first, within the caller’s reach', async () => {
    const [ownerId, order] = [unique('owner'), `${unique('order')}:1,"2"`];
    const [offering, other] = [await sell(api, {}, { ownerId }), await sell(api)];
    const made = [];
    for (const hour of [15, 11, 14, 12, 13]) {
      const time = between(`${hour}:00`, `${hour}:30`);
      made.push(
        await shop.ok.post(
          '/v1/holds',
          holdOf(offering, { ...time, metadata: hour === 14 ? { order } : undefined }),
        ),
      );
      await service.advance(1);
    }
    const foreign = await shop.ok.post('/v1/holds', holdOf(other, { metadata: { order } }));
    const ids = made.map(({ id }) => id);
    for (const index of [0, 2, 4]) await shop.ok.post(pathOf(made[index], '/confirm'));
    await shop.ok.post(pathOf(made[3], '/cancel'));
    const owner = await service.as('owner', ownerId);

    expect(await idsOf(owner, 'status=held,cancelled')).toEqual([ids[1], ids[3]]);
    expect(await idsOf(owner, 'status=confirmed&order=newest')).toEqual([ids[4], ids[2], ids[0]]);
    expect(await idsOf(owner, 'status=expired')).toEqual([]);
    const byOrder = `metadata=${encodeURIComponent(`order:${order}`)}`;
    expect([await idsOf(api, byOrder), await idsOf(owner, byOrder)]).toEqual([
      [foreign.id, ids[2]],
      [ids[2]],
    ]);
    expect(outcome(await shop.get(`/v1/bookings?${byOrder}`))).toEqual([403, 'forbidden']);
    const byCart = `cartId=${foreign.cartId}`;
    expect([await idsOf(shop, byCart), await idsOf(owner, byCart)]).toEqual([[foreign.id], []]);

    for (const [client, first] of [
      [owner, []],
      [api, [foreign.id]],
    ]) {
      const seen = [];
      for (let after = ''; seen.length < 5;) {
        const { items, next } = await client.ok.get(`/v1/bookings?order=newest&limit=2${after}`);
        seen.push(...items.map(({ id }) => id));
        after = `&after=${next}`;
      }
      expect(seen).toEqual([...first, ...ids.toReversed()]);
    }
  });

  it('show a shop the open matches and those that a player is in, without the host’s words', async () => {
    const [offering, player] = [await sell(api, { questions }, { capacity: 5 }), unique('player')];
    const host = (fillTarget?) =>
      shop.ok.post('/v1/holds', holdOf(offering, { fillTarget, note: 'Private', answers: REQUIRED }));
    const [open, full, left, cancelled] = [
      await host(2),
      await host(1),
      await host(2),
      await host(2),
      await host(),
    ];
    for (const match of [open, full, left])
      await shop.ok.post(pathOf(match, '/join'), { customerId: player });
    await shop.ok.post(pathOf(left, '/leave'), { customerId: player });
    await shop.ok.post(pathOf(cancelled, '/cancel'));

    const listed = await shop.all('/v1/bookings?open=true');
    expect(listed.map(({ id }) => id).sort()).toEqual([open.id, left.id].sort());
    expect(listed.map(({ note, answers }) => [note, answers])).toEqual([
      [null, undefined],
      [null, undefined],
    ]);
    expect((await idsOf(shop, `participantId=${player}`)).sort()).toEqual([open.id, full.id].sort());
    expect(await idsOf(await service.as('owner', 'olga'), 'open=true')).toEqual([]);
    await service.advance(3_600);
    expect(await idsOf(shop, 'open=true')).toEqual([]);
  });

  it('let a shop find a customer by a whole address, and in no other way', async () => {
    const id = unique('person');
    await shop.ok.put(`/v1/customers/${id}`, { email: `${id}@example.com` });
    expect(await shop.all(`/v1/customers?email=${id.toUpperCase()}@example.com`)).toMatchObject([{ id }]);
    expect(await shop.all('/v1/customers?email=example.com')).toEqual([]);
    for (const query of ['', 'q=example', `ids=${id}`])
      expect(outcome(await shop.get(`/v1/customers?${query}`))).toEqual([403, 'forbidden']);
  });
});

test('a refusal says how the booking stands, and what can be done instead', async () => {
  const hold = await shop.ok.post('/v1/holds', holdOf(await sell(api)));
  const { body } = await api.post(pathOf(hold, '/start'));
  expect(body).toMatchObject({ code: 'invalid_transition', bookingId: hold.id, bookingStatus: 'held' });
  expect(body.actions).toEqual((await api.ok.get(pathOf(hold))).actions);
  expect(body.detail).toMatch(/which is held\. What can be done now: .*confirm/);
});
