import { hash } from 'node:crypto';
import { client, outcome } from '../support/api.js';
import { ADMIN_KEY, startService } from '../support/service.js';

let service, anyone;
beforeAll(async () => {
  service = await startService({ env: { TRUSTED_PROXIES: '192.0.2.0/24' } });
  anyone = client(service.origin);
});
afterAll(() => service.stop());

async function signIn(key, headers = {}) {
  const answer = await anyone.post('/v1/session', { key }, headers);
  const setCookie = answer.headers.get('set-cookie');
  const cookie = { cookie: setCookie.split(';')[0] };
  return {
    ...answer.body,
    setCookie,
    cookie,
    withToken: { ...cookie, 'x-csrf-token': answer.body.csrfToken },
  };
}

const court = { name: 'Court', capacity: 1 };

test('signing in gives a cookie that scripts and other sites cannot use, and that is not the key', async () => {
  const { setCookie, role, sandbox, cookie } = await signIn(` ${ADMIN_KEY}\n`);
  expect({ role, sandbox }).toEqual({ role: 'admin', sandbox: true });
  expect(setCookie.split('; ').slice(1)).toEqual(['Max-Age=43200', 'Path=/', 'HttpOnly', 'SameSite=Strict']);
  expect(outcome(await anyone.get('/v1/resources', undefined, cookie))).toEqual([200]);

  const [stored] = await service.sql('select * from holdfast.sessions');
  const token = cookie.cookie.split('=')[1];
  for (const secret of [token, ADMIN_KEY, hash('sha256', ADMIN_KEY, 'base64url')])
    expect(JSON.stringify(stored)).not.toContain(secret);
});

test('the cookie is Secure when the page came over https', async () => {
  expect((await signIn(ADMIN_KEY, { origin: 'https://bookings.example' })).setCookie).toContain('; Secure');
});

test("a write by cookie needs that session's CSRF token", async () => {
  const [one, other] = [await signIn(ADMIN_KEY), await signIn(ADMIN_KEY)];
  const put = async (headers) => outcome(await anyone.put('/v1/resources/csrf', court, headers));
  expect(await put(one.cookie)).toEqual([403, 'forbidden']);
  expect(await put({ ...other.withToken, ...one.cookie })).toEqual([403, 'forbidden']);
  expect(await put(one.withToken)).toEqual([201]);
});

test('a session has the role of its key, and a wrong or storefront key opens none', async () => {
  const { withToken, permissions } = await signIn((await service.as('auditor')).key);
  const { items: roles } = await service.api.ok.get('/v1/roles');
  expect(roles.find(({ id }) => id === 'auditor')).toMatchObject({ permissions, needsOwnerId: false });
  expect(outcome(await anyone.put('/v1/resources/audited', court, withToken))).toEqual([403, 'forbidden']);
  expect(outcome(await anyone.post('/v1/session', { key: 'wrong' }))).toEqual([401, 'unauthorized']);
  const { key } = await service.as('storefront');
  expect(outcome(await anyone.post('/v1/session', { key }))).toEqual([403, 'forbidden']);
});

test('no cache may keep an answer to a cookie', async () => {
  const { headers } = await anyone.get('/v1/settings', undefined, (await signIn(ADMIN_KEY)).cookie);
  expect(headers.get('cache-control')).toBe('no-store');
});

test.each([
  ['signing in again', ({ cookie }) => signIn(ADMIN_KEY, cookie)],
  ['signing out', ({ cookie }) => anyone.ok.delete('/v1/session', undefined, cookie)],
  ['revoking its key', ({ id }) => service.api.ok.delete(`/v1/api-keys/${id}`)],
  [
    'twelve hours',
    () => service.sql(`update holdfast.sessions set expires_at = expires_at - interval '12 hours'`),
  ],
])('%s ends a session, even for someone who kept the cookie', async (_, end) => {
  const { id, key } = await service.api.ok.post('/v1/api-keys', { name: 'desk', role: 'admin' });
  const { cookie } = await signIn(key);
  expect(await anyone.ok.get('/v1/session', undefined, cookie)).toMatchObject({ role: 'admin' });
  await end({ id, cookie });
  expect(await anyone.ok.get('/v1/session', undefined, cookie)).toBeNull();
  expect(outcome(await anyone.get('/v1/settings', undefined, cookie))).toEqual([401, 'unauthorized']);
});

test('a repeat after signing in again is known, unless its answer was a secret that only the first session can have', async () => {
  const sessions = [await signIn(ADMIN_KEY), await signIn(ADMIN_KEY)];
  const post = (path, body, { withToken }) =>
    anyone.ok.post(path, body, { ...withToken, 'idempotency-key': path });
  const add = (session) => post('/v1/customers', { name: 'Ada' }, session);
  expect(await add(sessions[1])).toEqual(await add(sessions[0]));

  const issue = async (session) =>
    (await post('/v1/api-keys', { name: 'Shop', role: 'storefront' }, session)).key;
  const keys = [await issue(sessions[0]), await issue(sessions[0]), await issue(sessions[1])];
  expect(keys[1]).toBe(keys[0]);
  for (const key of keys)
    expect(outcome(await client(service.origin, key).get('/v1/settings'))).toEqual([200]);
});

test('a session of ADMIN_API_KEY ends when that is changed', async () => {
  const { cookie } = await signIn(ADMIN_KEY);
  const later = await startService({
    databaseUrl: service.databaseUrl,
    env: { ADMIN_API_KEY: `${ADMIN_KEY}-2` },
  });
  const answer = await client(later.origin).get('/v1/settings', undefined, cookie).finally(later.stop);
  expect(outcome(answer)).toEqual([401, 'unauthorized']);
});

// Last, because it uses up this address's tries.
test('a peer that is no trusted proxy cannot pass for other visitors', async () => {
  const from = (visitor, key) =>
    anyone.post('/v1/session', { key }, { 'x-forwarded-for': `198.51.100.${visitor}` });
  await Promise.all(Array.from({ length: 30 }, (_, visitor) => from(visitor, 'wrong')));
  expect(outcome(await from(99, 'wrong'))).toEqual([429, 'too_many_requests']);
});

test('the dashboard may load nothing from elsewhere, and no other site may frame it', async () => {
  const { headers } = await fetch(`${service.origin}/admin`);
  expect(headers.get('content-security-policy').split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"]),
  );
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.has('strict-transport-security')).toBe(false);
});

test("the dashboard's scripts go compressed to a browser that accepts it, and plain to any other", async () => {
  const page = await (await fetch(`${service.origin}/admin`)).text();
  const script = service.origin + /\/admin\/assets\/[\w-]+\.js/.exec(page)[0];
  const [gzipped, plain] = await Promise.all(
    ['gzip', 'identity'].map((encoding) => fetch(script, { headers: { 'accept-encoding': encoding } })),
  );
  expect([gzipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
  expect(gzipped.headers.get('content-type')).toContain('javascript');
  expect(gzipped.headers.get('vary')).toMatch(/accept-encoding/i);
  expect(await gzipped.text()).toBe(await plain.text());
});
