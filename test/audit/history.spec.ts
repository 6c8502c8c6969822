import { searchLog } from '#libs/audit/search.js';
import { openPool } from '#libs/database/pool.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, MINUTE, sell } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { buy, EUR_40 } from './support.js';

let service, api, pool;
beforeAll(async () => {
  service = await startService();
  api = service.api;
  pool = openPool(service.databaseUrl);
});
afterAll(() => Promise.all([pool.end(), service.stop()]));

const DAY = `from=${at('08:00')}&to=${at('18:00')}`;
const iso = (instant) => new Date(instant).toISOString();
const typesOf = (events) => events.map(({ type }) => type);

/** An instant after all that has happened, and before all that will. */
async function moment() {
  const { now } = await service.advance(1);
  await service.advance(1);
  return now;
}

describe("a booking's history", () => {
  test('tells all that touched it, with who, when and why', async () => {
    const court = await sell(api, { price: EUR_40 }, { timeZone: 'Europe/Berlin' });
    const shop = await service.as('storefront');
    const { id } = await buy({ api: shop }, holdOf(court, { customerId: 'ada' }));
    await api.ok.post(`/v1/bookings/${id}/move`, between('12:00', '13:00'));
    const cancelled = await api.post(`/v1/bookings/${id}/cancel`, { reason: 'Flooded' });
    await service.advance();

    const history = await api.all(`/v1/bookings/${id}/history`);
    expect(history.map(({ actor, type }) => `${actor.split(':')[0]} ${type}`)).toEqual([
      ...['BookingHeld', 'HoldPlaced', 'BookingExtended', 'HoldExtended', 'PaymentRequested'].map(
        (type) => `storefront ${type}`,
      ),
      ...['PaymentOpened', 'PaymentReceived', 'BookingConfirmed', 'HoldConfirmed'].map(
        (type) => `system ${type}`,
      ),
      ...['BookingMoved', 'HoldMoved', 'BookingCancelled', 'HoldReleased', 'RefundRequested'].map(
        (type) => `admin ${type}`,
      ),
      'system RefundStarted',
      'system RefundSucceeded',
    ]);
    const told = Object.fromEntries(history.map(({ type, summary }) => [type, summary]));
    expect(told).toMatchObject({
      HoldPlaced: `It took 1 of ${court} for Mon 3 June 2080, 12:00–13:00 (Europe/Berlin).`,
      PaymentReceived: '€40.00 arrived through Stripe.',
      BookingCancelled: 'It was cancelled by the admin. The reason given: Flooded',
      RefundRequested: '€40.00 is to be refunded, because the booking was cancelled.',
      RefundSucceeded: 'The refund of €40.00 was made.',
    });
    expect(history[11].requestId).toBe(cancelled.headers.get('request-id'));

    const paged = [];
    for (let after = '0'; after;) {
      const page = await api.ok.get(`/v1/bookings/${id}/history?limit=3&after=${after}`);
      paged.push(...page.items);
      after = page.next;
    }
    expect(paged).toEqual(history);
  });

  test("leaves out its cart's other bookings, and those that shared its append", async () => {
    const hall = await sell(api, { price: EUR_40 }, { capacity: 50 });
    const holds = await Promise.all(Array.from({ length: 20 }, () => api.ok.post('/v1/holds', holdOf(hall))));
    const { id, cartId, customerId } = holds[7];
    const second = await buy(service, holdOf(hall, { cartId, customerId }));
    await api.ok.post(`/v1/bookings/${second.id}/cancel`);
    await service.advance();

    const history = await api.all(`/v1/bookings/${id}/history`);
    expect(history.filter(({ data }) => (data.bookingId ?? id) !== id)).toEqual([]);
    expect(typesOf(history).filter((type) => /Placed|Received|Refund|HoldConfirmed/.test(type))).toEqual([
      'HoldPlaced',
      'PaymentReceived',
      'HoldConfirmed',
    ]);
  });

  test('is for staff and auditors, and an owner sees only their own, without payments', async () => {
    const { id } = await buy(service, holdOf(await sell(api, { price: EUR_40 }, { ownerId: 'olga' })));
    const read = async (...who) => (await service.as(...who)).get(`/v1/bookings/${id}/history`);
    expect(outcome(await read('storefront'))).toEqual([403, 'forbidden']);
    expect(outcome(await read('owner', 'other'))).toEqual([404, 'not_found']);
    expect(typesOf((await read('auditor')).body.items)).toContain('PaymentReceived');
    const owned = typesOf((await read('owner', 'olga')).body.items);
    expect([owned.includes('BookingConfirmed'), owned.includes('PaymentReceived')]).toEqual([true, false]);
    expect(outcome(await api.get('/v1/bookings/NOSUCH-1/history'))).toEqual([404, 'not_found']);
  });
});

describe('the log', () => {
  test('every event says who caused it, when and in which request, and can be found by each', async () => {
    const court = await sell(api);
    const shop = await service.as('storefront');
    const before = await moment();
    const { headers } = await shop.post('/v1/holds', holdOf(court));
    const after = await moment();
    await service.advance(900);

    const find = async (filter) => typesOf(await api.all(`/v1/audit/events?${filter}`));
    const stream = `stream=resource-${court}`;
    expect(await find(stream)).toEqual(['ResourceDefined', 'HoldPlaced', 'HoldExpired']);
    expect(await find(`${stream}&type=HoldExpired,ResourceDefined`)).toEqual([
      'ResourceDefined',
      'HoldExpired',
    ]);
    expect(await find(`${stream}&actor=system:sweeper`)).toEqual(['HoldExpired']);
    expect(await find(`${stream}&from=${before}&to=${after}`)).toEqual(['HoldPlaced']);
    expect(await find(`actor=storefront&from=${before}`)).toEqual(['BookingHeld', 'HoldPlaced']);
    expect(await find(`requestId=${headers.get('request-id')}`)).toEqual(['BookingHeld', 'HoldPlaced']);
    expect((await api.get('/v1/audit/events?type=HoldPlaces')).body.detail).toMatch('Unknown type of event');
  });

  test('newest first is the same log backwards, at any size of page', async () => {
    const [{ stream }] = await api.all('/v1/audit/events?type=ResourceDefined');
    for (const filter of ['', 'type=HoldPlaced', `stream=${stream}`, 'stream=none']) {
      const forwards = await api.all(`/v1/audit/events?${filter}`);
      for (const limit of [filter ? 3 : 40, 1000]) {
        const backwards = [];
        for (let after = ''; after !== null;) {
          const page = await api.ok.get(
            `/v1/audit/events?order=desc&limit=${limit}${after && `&after=${after}`}&${filter}`,
          );
          backwards.push(...page.items);
          after = page.next;
        }
        expect(backwards.reverse()).toEqual(forwards);
      }
    }
  });

  test('a search does bounded work, and its short pages add up to every match', async () => {
    const all = await api.all('/v1/audit/events');
    const [found, sizes] = [[], []];
    for (let after = '0'; after;) {
      const page = await searchLog(
        new PostgresEventStore(pool),
        { type: ['HoldPlaced'] },
        { after, limit: 2 },
        5,
      );
      found.push(...page.items.map(({ position }) => position));
      sizes.push(page.items.length);
      after = page.next;
    }
    expect(found).toEqual(all.filter(({ type }) => type === 'HoldPlaced').map(({ position }) => position));
    expect(new Set(sizes)).toEqual(new Set([0, 1, 2]));
  });
});

describe('what people know', () => {
  let court, booking;
  beforeAll(async () => {
    court = await sell(
      api,
      { name: 'Court hire', price: EUR_40 },
      { name: 'Centre Court', capacity: 9, timeZone: 'Europe/Berlin' },
    );
    await api.ok.put('/v1/customers/known-1', { name: 'Known Example' });
    booking = await buy({ api: await service.as('storefront') }, holdOf(court, { customerId: 'known-1' }));
  });
  const events = (stream) => api.all(`/v1/audit/events?stream=${encodeURIComponent(stream)}`);

  test('a history speaks of names, local times and money, and of no ids', async () => {
    const history = await api.all(`/v1/bookings/${booking.id}/history`);
    expect(history[0]).toMatchObject({
      subject: `Booking ${booking.reference}`,
      actorName: 'storefront',
      summary: expect.stringMatching(
        /^Known Example held 1 × Court hire for Mon 3 June 2080, 12:00–13:00 .* €40\.00\.$/,
      ),
    });
    expect(history[1].summary).toMatch('1 of Centre Court');
    expect(history.map(({ summary }) => summary).join()).not.toMatch(/thing-|known-1|pi_|\d{4}-\d\d-\d\d/);
  });

  test('the log is in words too, and opens no personal data', async () => {
    expect((await events(`resource-${court}`)).slice(0, 2).map(({ summary }) => summary)).toEqual([
      'Centre Court was saved, with a capacity of 9.',
      'It took 1 of Centre Court for Mon 3 June 2080, 12:00–13:00 (Europe/Berlin).',
    ]);
    expect(JSON.stringify(await api.all('/v1/audit/events'))).not.toMatch(/Known Example|Flooded/);
  });

  test('a stream is found by a reference, an id or a name', async () => {
    const known = {
      [booking.reference.toLowerCase()]: `cart-${booking.cartId}`,
      [booking.reference.slice(0, -2)]: `cart-${booking.cartId}`,
      [court]: `resource-${court}`,
      'centre court': `resource-${court}`,
      'Court hire': `offering-${court}`,
      'known-1': 'customer-known-1',
      'nothing at all': undefined,
    };
    for (const [typed, stream] of Object.entries(known))
      expect([typed, (await events(typed))[0]?.stream]).toEqual([typed, stream]);
    const twins = [await sell(api, {}, { name: 'Twin' }), await sell(api, {}, { name: 'twin' })];
    expect((await api.get('/v1/audit/events?stream=Twin')).body.detail).toMatch(twins.sort().join(', '));
  });

  test("a reference without its last number, in any case, finds the cart's bookings", async () => {
    const first = await api.ok.post('/v1/holds', holdOf(court));
    const second = await api.ok.post(
      '/v1/holds',
      holdOf(court, { cartId: first.cartId, customerId: first.customerId }),
    );
    const find = async (reference) =>
      (await api.all(`/v1/bookings?reference=${reference}`)).map(({ id }) => id);
    expect(await find(first.reference.slice(0, -2).toLowerCase())).toEqual([first.id, second.id]);
    expect([await find(second.reference), await find('-'), await find(first.reference.slice(0, 4))]).toEqual([
      [second.id],
      [],
      [],
    ]);
  });

  test("what a guest did is found by the actor's kind", async () => {
    await api.ok.put('/v1/customers/guest-1', { email: 'guest@example.com' });
    const { id } = await buy(service, holdOf(court, { customerId: 'guest-1' }));
    await service.advance();
    const [, token] = /\/guest\/([\w-]+)/.exec(JSON.stringify(await api.all('/v1/sandbox/inbox')));
    await api.ok.post(`/v1/guest/${token}/cancel`);
    expect((await api.all('/v1/audit/events?actor=guest'))[0]).toMatchObject({
      type: 'BookingCancelled',
      data: { bookingId: id },
    });
  });

  test('an auditor can export a customer', async () => {
    const auditor = await service.as('auditor');
    expect((await auditor.ok.get('/v1/customers/known-1/export')).customer.name).toBe('Known Example');
  });

  test('who held a large resource can be paged while it sells, and asked for once it is deleted', async () => {
    const hall = await sell(api, { name: 'Standing' }, { name: 'Old Hall', capacity: 50 });
    const ids = [];
    while (ids.length < 6) ids.push((await api.ok.post('/v1/holds', holdOf(hall))).id);
    const full = await moment();
    const path = `/v1/resources/${hall}/claims?${DAY}`;
    const first = await api.ok.get(`${path}&limit=3`);
    await service.advance(1);
    await api.ok.post(`/v1/bookings/${ids[0]}/cancel`);
    const second = await api.ok.get(`${path}&limit=3&after=${first.next}`);
    expect([...first.items, ...second.items].map(({ bookingId }) => bookingId)).toEqual(ids);

    await api.ok.delete(`/v1/resources/${hall}`);
    await api.ok.patch(`/v1/offerings/${hall}`, { archived: true });
    expect((await api.all(`${path}&asOf=${full}`)).map(({ bookingId }) => bookingId)).toEqual(ids);
    expect((await api.ok.get(path)).status).toBe('deleted');
    expect(await api.ok.get(`/v1/names?resourceIds=${hall},nothing&offeringIds=${hall}`)).toEqual({
      resources: [{ id: hall, name: 'Old Hall' }],
      offerings: [{ id: hall, name: 'Standing' }],
    });
  });
});

describe('asOf', () => {
  test('a booking and an availability read as they stood at each earlier instant', async () => {
    const court = await sell(api, { bufferAfterMinutes: 15, waitlist: { depth: 1 } }, { capacity: 2 });
    const { id } = await api.ok.post('/v1/holds', holdOf(court));
    const paths = [`/v1/bookings/${id}?`, `/v1/resources/${court}/availability?${DAY}&`];
    const steps = [
      () => api.ok.post(`/v1/bookings/${id}/confirm`),
      () => api.ok.post('/v1/holds', holdOf(court, between('10:30', '12:00'))),
      () => api.ok.post('/v1/waitlist', holdOf(court, { quantity: 2 })),
      () => service.advance(900),
      () =>
        api.ok.put(`/v1/resources/${court}`, {
          name: 'Shorter',
          capacity: 3,
          closures: [between('16:00', '17:00')],
        }),
      () => api.ok.post(`/v1/bookings/${id}/move`, between('14:00', '15:00')),
      () => api.ok.post(`/v1/bookings/${id}/cancel`, { reason: 'Ill' }),
      () => api.ok.delete(`/v1/resources/${court}`),
    ];
    const seen = [];
    for (const step of steps) {
      const asOf = await moment();
      seen.push({ asOf, answers: await Promise.all(paths.map((path) => api.ok.get(path))) });
      await step();
    }
    // Waiting changes neither answer, and the lapse brings back an earlier pair.
    expect(new Set(seen.map(({ answers }) => JSON.stringify(answers))).size).toBe(steps.length - 2);
    for (const { asOf, answers } of seen) {
      expect(await Promise.all(paths.map((path) => api.ok.get(`${path}asOf=${asOf}`)))).toEqual(answers);
    }
  });

  test('why it was full is answered with the claims that filled it, until the instant that a hold lapsed', async () => {
    const court = await sell(api, {}, { capacity: 2 });
    const firm = await api.ok.post('/v1/holds', holdOf(court));
    const confirmed = await api.ok.post(`/v1/bookings/${firm.id}/confirm`);
    await api.ok.post('/v1/holds', holdOf(court, between('11:00', '12:00')));
    const held = await api.ok.post('/v1/holds', holdOf(court));
    await service.advance(3600);

    const claims = (asOf) =>
      api.ok.get(`/v1/resources/${court}/claims?from=${at('10:00')}&to=${at('11:00')}&asOf=${iso(asOf)}`);
    const deadline = Date.parse(held.expiresAt);
    const claim = ({ id, placedAt }) => ({
      bookingId: id,
      block: null,
      ...between('10:00', '11:00'),
      units: 1,
      takenAt: placedAt,
      takenBy: 'admin:configured',
    });
    expect(await claims(deadline - 1)).toEqual({
      asOf: iso(deadline - 1),
      capacity: 2,
      status: 'active',
      items: [
        { ...claim(firm), state: 'confirmed', expiresAt: null, booking: confirmed },
        { ...claim(held), state: 'held', expiresAt: held.expiresAt, booking: held },
      ],
      next: null,
    });
    expect((await claims(deadline)).items).toHaveLength(1);
    expect(await api.ok.get(`/v1/bookings/${held.id}?asOf=${held.expiresAt}`)).toMatchObject({
      status: 'held',
      stage: 'expired',
    });
  });

  test('what a freed time sets aside for the waitlist is among its claims', async () => {
    const court = await sell(api, { waitlist: { depth: 1 } });
    const { expiresAt } = await api.ok.post('/v1/holds', holdOf(court));
    await api.ok.post('/v1/waitlist', holdOf(court));
    await service.advance(3600);
    const { items } = await api.ok.get(`/v1/resources/${court}/claims?${DAY}&asOf=${expiresAt}`);
    expect(items).toMatchObject([{ bookingId: null, state: 'set_aside', units: 1 }]);
  });

  test("what did not exist yet, the future, and another owner's past are refused", async () => {
    const before = await moment();
    const court = await sell(api, {}, { ownerId: 'olga' });
    const { id } = await api.ok.post('/v1/holds', holdOf(court));
    const now = await moment();
    const stranger = await service.as('owner', 'other');
    for (const path of [
      `/v1/bookings/${id}?`,
      `/v1/resources/${court}/availability?${DAY}&`,
      `/v1/resources/${court}/claims?${DAY}&`,
    ]) {
      expect(outcome(await api.get(`${path}asOf=${before}`))).toEqual([404, 'not_found']);
      expect(outcome(await stranger.get(`${path}asOf=${now}`))).toEqual([404, 'not_found']);
      expect((await api.get(`${path}asOf=${iso(Date.parse(now) + 60 * MINUTE)}`)).body.detail).toBe(
        'asOf: Must not be in the future',
      );
    }
  });
});
