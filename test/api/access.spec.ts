import { hash } from 'node:crypto';
import { appendForeign } from '../faults/append.js';
import { client, outcome, tally } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { Estate } from './estate.js';
import { LISTS, REQUESTS, SHARED, STAFF_REQUESTS, USUALLY_EMPTY } from './owner-requests.js';
import { callRoute, routesOf } from './support.js';
import { WHO_MAY_CALL } from './who-may-call.js';

let service, api, routes, document;

beforeAll(async () => {
  service = await startService({ env: { LOG_LEVEL: 'debug' } });
  api = service.api;
  [routes, document] = [await routesOf(service), await api.ok.get('/openapi.json')];
});
afterAll(() => service.stop());

const call = (...request) => callRoute(service, ...request);

const asGet = (route) => route.replace(/^HEAD/, 'GET');

const queryFieldsOf = (route) =>
  (document.paths[route.split(' ')[1].replace(/:(\w+)/g, '{$1}')].get?.parameters ?? [])
    .filter((parameter) => route.startsWith('GET') && parameter.in === 'query')
    .map(({ name }) => name);

async function expectLetInAs(caller, key, refusal, among = routes) {
  const [found, expected] = [{}, {}];
  // HEAD is made from GET and shares its rules, so one caller shows that it is guarded.
  for (const route of among.filter((each) => !key || !each.startsWith('HEAD'))) {
    // No route that needs a key takes this field, so nothing is written.
    const { status } = await call(key, route, { query: 'probe=1' });
    found[route] = [401, 403, 429].includes(status) || status >= 500 ? status : 'let in';
    expected[route] = WHO_MAY_CALL.get(asGet(route))?.includes(caller) ? 'let in' : refusal;
  }
  expect(found).toEqual(expected);
}

describe('every route', () => {
  it('is in the table of who may call what', () => {
    expect(new Set(routes.map(asGet))).toEqual(new Set(WHO_MAY_CALL.keys()));
  });

  it.each([
    ['no key', 'nobody', 401, () => ({})],
    ['a wrong key', 'nobody', 401, () => ({ key: `hf_first_${'x'.repeat(43)}` })],
    ['an admin', 'admin', 403, () => service.as('admin')],
    ['an owner', 'owner', 403, () => service.as('owner', 'olga')],
    ['a desk', 'desk', 403, () => service.as('desk')],
    ['a limited desk', 'desk', 403, async () => service.limitedAs('desk', [await sell(api)])],
    ['a door', 'door', 403, () => service.as('door')],
    ['a limited door', 'door', 403, async () => service.limitedAs('door', [await sell(api)])],
    ['a storefront', 'storefront', 403, () => service.as('storefront')],
    ['an auditor', 'auditor', 403, () => service.as('auditor')],
    ['a metrics key', 'metrics', 403, () => service.as('metrics')],
  ])('lets in %s just where that table says so', async (_, caller, refusal, getKey) => {
    await expectLetInAs(caller, (await getKey()).key, refusal);
  });
});

it('has a request for every route that a desk or a door may call and an owner may not', () => {
  const isTheirsAlone = (who) => (who.includes('desk') || who.includes('door')) && !who.includes('owner');
  expect([...WHO_MAY_CALL].flatMap(([route, who]) => (isTheirsAlone(who) ? route : []))).toEqual(
    Object.keys(STAFF_REQUESTS),
  );
});

describe('a key', () => {
  it('is shown once, and is in neither the database nor the logs', async () => {
    const grant = [{ name: 'Shop', role: 'storefront' }, { 'idempotency-key': unique('key') }];
    const { key, ...issued } = await api.ok.post('/v1/api-keys', ...grant);
    expect(await api.ok.post('/v1/api-keys', ...grant)).toEqual({ key, ...issued });
    await client(service.origin, key).ok.get('/v1/resources');
    expect(await api.all('/v1/api-keys')).toContainEqual(issued);

    const stored = await service.sql(`select database_to_xml(true, false, '')::text as everything`);
    const kept = stored[0].everything + service.run.stderr;
    expect(kept).toContain(issued.id);
    for (const secret of [key.slice(-43), api.key, grant[1]['idempotency-key'] + '"'])
      expect(kept).not.toContain(secret);
  });

  it("does not work with another key's secret", async () => {
    const [admin, shop] = [await service.as('admin'), await service.as('storefront')];
    const mixed = client(service.origin, admin.key.slice(0, -43) + shop.key.slice(-43));
    const { status, headers } = await mixed.get('/v1/resources');
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  });

  it('stops working the moment that it is revoked', async () => {
    const { id, key } = await api.ok.post('/v1/api-keys', { name: 'Old', role: 'admin' });
    const old = client(service.origin, key);
    await old.ok.get('/v1/resources');
    const revoked = await api.ok.delete(`/v1/api-keys/${id}`);

    expect(outcome(await old.get('/v1/resources'))).toEqual([401, 'unauthorized']);
    expect(await api.ok.delete(`/v1/api-keys/${id}`)).toEqual(revoked);
    expect(await api.all('/v1/api-keys')).toContainEqual({ ...revoked, revokedAt: expect.any(String) });
  });

  it('for metrics cannot sign in', async () => {
    const { key } = await service.as('metrics');
    expect(outcome(await client(service.origin).post('/v1/session', { key }))).toEqual([403, 'forbidden']);
  });

  it('is refused for a mistyped owner, and lets a new owner make their first resource', async () => {
    await sell(api, {}, { ownerId: 'harbour-club' });
    const issue = (fields) => api.post('/v1/api-keys', { name: 'Key', role: 'owner', ...fields });
    expect((await issue({ ownerId: 'harbor-club' })).body).toMatchObject({
      status: 400,
      ownerIds: ['harbour-club'],
    });
    expect((await issue({ ownerId: 'harbour-club', newOwner: false })).status).toBe(201);

    const { key } = (await issue({ ownerId: 'harbor-club', newOwner: true })).body;
    const warned = async () =>
      (await api.ok.get('/v1/status')).warnings.some(({ ownerId }) => ownerId === 'harbor-club');
    expect(await warned()).toBe(true);
    await sell(client(service.origin, key));
    expect(await warned()).toBe(false);
  });

  it("has an owner id if it is an owner's, and only then", async () => {
    const grants = [{ role: 'owner' }, { role: 'admin', ownerId: 'olga' }];
    const answers = grants.map((grant) => api.post('/v1/api-keys', { name: 'Key', ...grant }));
    expect(tally(await Promise.all(answers))).toEqual({ invalid_request: 2 });
  });
});

describe('an owner', () => {
  let anna, boris, owner, rival, listsBefore;

  const list = async ({ key }, route, filter = '') => {
    const { status, text } = await call(key, route, { query: `${LISTS[route]}&${filter}` });
    expect(status).toBe(200);
    return text.replace(/"now":"[^"]+"/, '');
  };
  const fill = async (estate) =>
    [
      await estate.paid(),
      await estate.waiting(),
      await estate.message(),
      await estate.announced(),
      await estate.ticketed(),
    ][0];

  beforeAll(async () => {
    [owner, rival] = [await service.as('owner', 'anna'), await service.as('owner', 'boris')];
    await fill((boris = await new Estate(service, 'boris').open()));
    // Or a message that is still queued would change its status in between.
    await service.advance();
    listsBefore = {};
    for (const route in LISTS) listsBefore[route] = [await list(owner, route), await list(rival, route)];
    anna = await new Estate(service, 'anna').open();
    anna.booking = await fill(anna);
  });

  it('is tried here on every route that owners may call', () => {
    const theirs = [...WHO_MAY_CALL].filter(([, who]) => who.includes('owner') && !who.includes('nobody'));
    expect(new Set([...Object.keys({ ...REQUESTS, ...LISTS }), ...USUALLY_EMPTY, ...SHARED])).toEqual(
      new Set(new Map(theirs).keys()),
    );
  });

  it.each(Object.keys(LISTS))(
    "sees in %s what is theirs, and by no filter what is another's",
    async (route) => {
      const [ownersBefore, rivalsBefore] = listsBefore[route];
      expect(await list(owner, route)).not.toEqual(ownersBefore);
      expect(await list(rival, route)).toEqual(rivalsBefore);

      const { room, customerId, booking } = anna;
      const filters = {
        ...{
          resourceId: room,
          offeringId: room,
          ownerId: 'anna',
          customerId,
          ids: customerId,
          q: customerId,
        },
        ...{ bookingId: booking.id, reference: booking.reference },
      };
      for (const field of queryFieldsOf(route).filter((name) => name in filters)) {
        const [real, madeUp] = [`${field}=${filters[field]}`, `${field}=nothing`];
        expect([field, await list(rival, route, real)]).toEqual([field, await list(rival, route, madeUp)]);
      }
    },
  );

  it.each(Object.keys(REQUESTS))('can %s, and another owner cannot', async (route) => {
    const request = await REQUESTS[route](anna);
    const past =
      queryFieldsOf(route).includes('asOf') && `asOf=${new Date(await service.now()).toISOString()}`;
    for (const query of past ? [request.query, `${request.query ?? ''}&${past}`] : [request.query]) {
      // An id is the caller's to choose, so one that is taken cannot be passed off as unknown.
      const refusal = /^PUT .*:id$/.test(route) ? 403 : 404;
      expect(await call(rival.key, route, { ...request, query })).toMatchObject({ status: refusal });
      const { status, text } = await call(owner.key, route, { ...request, query });
      expect(status < 300 || text).toBe(true);
    }
  });

  it("cannot reach another's things through their own", async () => {
    const [theirs, own] = [await anna.held(), await boris.held()];
    const answers = await Promise.all([
      rival.post('/v1/holds', boris.holdOf({ cartId: theirs.cartId, customerId: theirs.customerId })),
      rival.patch(`/v1/carts/${own.cartId}/lines/${theirs.id}`, { quantity: 2 }),
      rival.delete(`/v1/carts/${own.cartId}/lines/${theirs.id}`),
      rival.put(`/v1/resources/${boris.room}`, { name: 'Yours', capacity: 999, ownerId: 'anna' }),
      rival.put(`/v1/offerings/${anna.room}`, { name: 'Mine', draws: [{ resourceId: boris.room }] }),
      rival.put('/v1/offerings/borrowed', { name: 'Borrowed', draws: [{ anyOf: [boris.room, anna.room] }] }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 403, 403, 400]);
  });

  it("sees but cannot change a booking that also draws on another's resource", async () => {
    const draws = [{ resourceId: anna.room }, { resourceId: boris.room }];
    await api.ok.put('/v1/offerings/shared', { name: 'Shared', draws });
    const path = `/v1/bookings/${(await api.ok.post('/v1/holds', holdOf('shared'))).id}`;
    expect([await rival.get(path), await rival.post(`${path}/cancel`)].map(outcome)).toEqual([
      [200],
      [403, 'forbidden'],
    ]);
  });

  it('has written nothing by any request that was refused', async () => {
    const writes = ({ key }) => api.all(`/v1/audit/events?actor=owner:${key.split('_')[1]}`);
    expect([(await writes(owner)).length > 0, await writes(rival)]).toEqual([true, []]);
  });

  it("has a calendar address that opens no other resource's calendar", async () => {
    const [own, theirs] = [await boris.feed(), await anna.feed()];
    const paths = [own, theirs, own.replace(boris.room, anna.room)];
    const answers = await Promise.all(paths.map((path) => client(service.origin).get(path)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 404]);
  });
});

describe('a guest', () => {
  const later = { body: between('12:00', '13:00') };
  const unknownPayment = { paymentIntentId: 'pi_other' };
  /** The booking's state, the request, and what the route says if it refuses that for a reason of its own. */
  const STATES = {
    'GET /guest/:token': ['unpaid'],
    'GET /v1/guest/:token': ['unpaid'],
    'GET /v1/guest/:token/delivery': ['delivered'],
    'GET /v1/guest/:token/booking.ics': ['unpaid'],
    'GET /v1/guest/:token/tickets': ['unpaid'],
    'GET /v1/guest/:token/tickets.pdf': ['unpaid', {}, 'no tickets'],
    'GET /v1/guest/:token/answers': ['unpaid'],
    'PATCH /v1/guest/:token/answers': ['unpaid', { body: { answers: {} } }],
    'GET /v1/guest/:token/slots': ['unpaid', { query: `from=${at('00:00')}&to=${at('23:00')}` }],
    'GET /v1/guest/:token/nights': [
      'unpaid',
      { query: 'from=2080-06-01&to=2080-06-02' },
      'not sold by the night',
    ],
    'GET /v1/guest/:token/waitlist-entry': ['unpaid', {}, 'not a waitlist entry'],
    'DELETE /v1/guest/:token/waitlist-entry': ['unpaid', {}, 'not a waitlist entry'],
    'POST /v1/guest/:token/checkout': ['unpaid'],
    'POST /v1/guest/:token/pay-balance': ['unpaid'],
    'POST /v1/guest/:token/move/preview': ['unpaid', later],
    'POST /v1/guest/:token/move': ['unpaid', later, 'amount_changed'],
    'POST /v1/guest/:token/reduce/preview': ['unpaid', { body: { quantity: 1 } }],
    'POST /v1/guest/:token/reduce': ['unpaid', { body: { quantity: 1 } }],
    'POST /v1/guest/:token/renew/preview': ['unpaid', {}, 'cannot be renewed'],
    'POST /v1/guest/:token/renew': ['unpaid', {}, 'cannot be renewed'],
    'POST /v1/guest/:token/payment/check': ['unpaid', { body: unknownPayment }, 'no payment'],
    'POST /v1/guest/:token/payment/abandon': ['unpaid', { body: unknownPayment }, 'no payment'],
    'POST /v1/guest/:token/payment/test-card': [
      'unpaid',
      { body: { ...unknownPayment, card: 'good' } },
      'no payment',
    ],
    'POST /v1/guest/:token/cancel': ['unpaid'],
  };
  let estate;
  beforeAll(async () => (estate = await new Estate(service, 'gerda').open()));

  it('is tried here on every route that takes a guest link', () => {
    expect(new Set(routes.filter((route) => route.includes('/guest/:token')).map(asGet))).toEqual(
      new Set(Object.keys(STATES)),
    );
  });

  it.each(['unpaid', 'delivered'])(
    'reaches by every route their own %s booking, and no other',
    async (state) => {
      // The nearest other booking: the same customer's, in the same cart.
      const other = await estate.held();
      const own = await estate[state]({ cartId: other.cartId });
      await estate.act(other, 'confirm', { payLater: true });
      const [token, othersToken] = await estate.tokensFor(own, other);
      const before = await api.ok.get(`/v1/bookings/${other.id}/history`);
      const known = [
        other.id,
        other.reference,
        hash('sha256', othersToken),
        token.slice(0, 24) + othersToken.slice(24),
      ];
      expect((await call(token, 'GET /v1/bookings/:id', { id: other.id })).status).toBe(401);

      for (const [route, [needed, request, refusal]] of Object.entries(STATES)) {
        if (needed !== state) continue;
        for (const guess of known) {
          const { status, text } = await call(null, route, { ...request, token: guess });
          expect([route, status]).toEqual([route, 404]);
          if (route.includes('/v1/')) expect(text).toContain('This link is incomplete');
        }
        const named = await call(null, route, { ...request, token, query: `bookingId=${other.id}` });
        const { status, text } = await call(null, route, { ...request, token });
        expect([route, refusal ? text : status]).toEqual([
          route,
          refusal ? expect.stringContaining(refusal) : 200,
        ]);
        expect(text + named.text).not.toContain(other.reference);
      }
      expect(await api.ok.get(`/v1/bookings/${other.id}/history`)).toEqual(before);
    },
  );
});

it("lets a storefront list one customer's bookings, and learn nothing of others from a refusal", async () => {
  const [shop, id] = [await service.as('storefront'), await sell(api)];
  const booking = await shop.ok.post('/v1/holds', holdOf(id));
  expect(await shop.all(`/v1/bookings?customerId=${booking.customerId}`)).toEqual([booking]);
  const across = [`/v1/bookings?resourceId=${id}`, '/v1/bookings/counts'].map((path) => shop.get(path));
  expect(tally(await Promise.all(across))).toEqual({ forbidden: 2 });

  expect((await shop.post('/v1/holds', holdOf(id))).body).toEqual({
    type: 'about:blank',
    title: 'Conflict',
    status: 409,
    code: 'slot_taken',
    detail: `Not enough of "${id}" is free. Choose another time.`,
    offeringId: id,
    offeringName: id,
    resourceId: id,
    resourceName: id,
    requested: 1,
    startsAt: booking.startsAt,
    endsAt: booking.endsAt,
    timeZone: 'UTC',
    retryAt: booking.expiresAt,
  });
});

// Last, because the read models stop at an event that only a newer release could have written.
it('refuses a new role with no permissions on every route that needs a key', async () => {
  const key = `hf_newcomer_${'n'.repeat(43)}`;
  const issued = { name: 'New', role: 'newcomer', hash: hash('sha256', key, 'base64url') };
  await appendForeign(service.databaseUrl, 'key-newcomer', 'ApiKeyIssued', issued);
  const closed = routes.filter((route) => !WHO_MAY_CALL.get(asGet(route))?.includes('nobody'));
  await expectLetInAs('newcomer', key, 403, closed);
});
