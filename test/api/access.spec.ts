import { client, outcome, tally } from '../support/api.js';
import { at, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { operationsOf } from './support.js';

let service, api, operations;

beforeAll(async () => {
  service = await startService({ env: { LOG_LEVEL: 'debug' } });
  api = service.api;
  operations = operationsOf(await api.ok.get('/openapi.json'));
});
afterAll(() => service.stop());

const nameOf = ({ method, path }) => `${method} ${path}`;

/** The routes that answer `caller` with `status`. The body is one that no route takes, so nothing is written. */
async function answering(status, caller, routes) {
  const answers = await Promise.all(
    routes.map(({ method, path }) =>
      caller[method](`${path.replace(/{\w+}/g, 'x')}?probe=1`, method === 'get' ? undefined : { probe: 1 }),
    ),
  );
  return routes.filter((_, index) => answers[index].status === status).map(nameOf);
}

const allowed = (role) => operations.filter((route) => route['x-roles'].includes(role));
const closed = () => operations.filter((route) => route['x-roles'] !== 'anyone');

describe('every route', () => {
  it('needs a key, but for health checks and those that bring a signature or a token of their own', () => {
    const open = operations.filter((route) => route['x-roles'] === 'anyone');
    const expected = /^\/(health\/|v1\/webhooks\/stripe$|v1\/(guest|session)\b)|{token}/;
    expect(open.filter(({ path }) => !expected.test(path)).map(nameOf)).toEqual([]);
  });

  it.each([undefined, 'wrong', `hf_first_${'x'.repeat(43)}`])(
    'that is closed refuses the key %s',
    async (key) => {
      expect(await answering(401, client(service.origin, key), closed())).toEqual(closed().map(nameOf));
    },
  );

  it.each([['admin'], ['owner', 'olga'], ['storefront'], ['auditor']])(
    'is forbidden to the role %s unless it is declared for it',
    async (...[role, ownerId]) => {
      const others = closed().filter((route) => !allowed(role).includes(route));
      expect(await answering(403, await service.as(role, ownerId), closed())).toEqual(others.map(nameOf));
    },
  );

  it('is open to an admin, and to an auditor just if it reads', () => {
    expect(allowed('admin').map(nameOf)).toEqual(closed().map(nameOf));
    // The sandbox's inbox holds guest links, with which its reader could make changes.
    const reads = closed().filter(({ method, path }) => method === 'get' && path !== '/v1/sandbox/inbox');
    expect(allowed('auditor').map(nameOf)).toEqual(reads.map(nameOf));
  });

  it('that manages the business is closed to a storefront, and keys and the log to an owner too', () => {
    const names = (role, pattern) =>
      allowed(role)
        .map(nameOf)
        .filter((name) => pattern.test(name));
    expect(names('storefront', /^(?!get).* \/v1\/(resources|offerings|settings)|api-keys|audit/)).toEqual([]);
    expect(names('owner', /^put \/v1\/settings|api-keys|audit\/events/)).toEqual([]);
  });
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

  it("has an owner id if it is an owner's, and only then", async () => {
    const grants = [{ role: 'owner' }, { role: 'admin', ownerId: 'olga' }];
    const answers = grants.map((grant) => api.post('/v1/api-keys', { name: 'Key', ...grant }));
    expect(tally(await Promise.all(answers))).toEqual({ invalid_request: 2 });
  });
});

describe('an owner', () => {
  let owner, own, other, mine, theirs;

  beforeAll(async () => {
    owner = await service.as('owner', 'otto');
    [own, other] = [
      await sell(owner, {}, { capacity: 9 }),
      await sell(api, {}, { capacity: 9, ownerId: 'olga' }),
    ];
    [mine, theirs] = [
      await api.ok.post('/v1/holds', holdOf(own)),
      await api.ok.post('/v1/holds', holdOf(other)),
    ];
  });

  it('lists, counts and manages only what is on their own resources', async () => {
    const ids = async (path) => (await owner.all(path)).map(({ id }) => id);
    const lists = ['resources', 'offerings', 'bookings', `bookings?resourceId=${other}`];
    expect(await Promise.all(lists.map((list) => ids(`/v1/${list}`)))).toEqual([[own], [own], [mine.id], []]);
    expect((await owner.ok.get('/v1/bookings/counts')).counts.awaiting_payment).toBe(1);
    expect((await owner.ok.post(`/v1/bookings/${mine.id}/cancel`)).cancellation.by).toBe('owner');
  });

  it("finds nothing of another's", async () => {
    const answers = await Promise.all([
      owner.get(`/v1/resources/${other}`),
      owner.get(`/v1/resources/${other}/availability?from=${at('10:00')}&to=${at('11:00')}`),
      owner.delete(`/v1/resources/${other}`),
      owner.get(`/v1/offerings/${other}`),
      owner.get(`/v1/bookings/${theirs.id}`),
      owner.post(`/v1/bookings/${theirs.id}/cancel`, { reason: 'Mine now' }),
      owner.post('/v1/holds', holdOf(other)),
      owner.post('/v1/holds', holdOf(own, { cartId: theirs.cartId, customerId: theirs.customerId })),
    ]);
    expect(answers.map(outcome)).toEqual(answers.map(() => [404, 'not_found']));
  });

  it("cannot take over, give away or draw on what is another's", async () => {
    const answers = await Promise.all([
      owner.put(`/v1/resources/${other}`, { name: 'Mine', capacity: 9 }),
      owner.put(`/v1/resources/${own}`, { name: 'Yours', capacity: 9, ownerId: 'olga' }),
      owner.put(`/v1/offerings/${other}`, { name: 'Mine', draws: [{ resourceId: own }] }),
      owner.put('/v1/offerings/borrowed', { name: 'Borrowed', draws: [{ resourceId: other }] }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 400]);
  });

  it("sees but cannot change a booking that also draws on another's resource", async () => {
    const draws = [{ resourceId: own }, { resourceId: other }];
    await api.ok.put('/v1/offerings/shared', { name: 'Shared', draws });
    const path = `/v1/bookings/${(await api.ok.post('/v1/holds', holdOf('shared'))).id}`;
    expect([await owner.get(path), await owner.post(`${path}/cancel`)].map(outcome)).toEqual([
      [200],
      [403, 'forbidden'],
    ]);
  });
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
    detail: `Not enough of "${id}" is free.`,
    resourceId: id,
    retryAt: booking.expiresAt,
  });
});
