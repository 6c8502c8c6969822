import { get } from 'node:http';
import { once } from 'node:events';
import { client, outcome, tally } from '../support/api.js';
import { at, DAY, holdOf, sell } from '../support/catalogue.js';
import { ADMIN_KEY, eventually, startService } from '../support/service.js';
import { Estate } from './estate.js';
import { newVisitor, operationsOf } from './support.js';

let service, api, anyone, id;

beforeAll(async () => {
  service = await startService();
  [api, anyone] = [service.api, client(service.origin)];
  id = await sell(api, {}, { capacity: 1_000 });
});
afterAll(() => service.stop());

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const daysOn = (days, extraMs = 0) => new Date(Date.parse(at('00:00')) + days * DAY + extraMs).toISOString();
const range = (days, extraMs) => `from=${daysOn(0)}&to=${daysOn(days, extraMs)}`;
const dates = (days) => `from=2080-06-03&to=${daysOn(days - 1).slice(0, 10)}`;

/** The limit, a request at it (0) or just past it (1), and the refusal. */
it.each([
  [
    'a body of 1 MiB',
    (over) => api.post('/v1/holds', JSON.stringify(holdOf(id)).padEnd(2 ** 20 + over)),
    413,
    '1 MiB',
  ],
  [
    'nesting five deep',
    (over) => {
      const overrides = [
        { date: '2080-06-03', hours: [{ opens: over ? ['09:00'] : '09:00', closes: '17:00' }] },
      ];
      const body = JSON.stringify({ name: '\\"[[[[[[', capacity: 1, overrides });
      return api.put('/v1/resources/deep', body.padEnd(5_000));
    },
    400,
    'more than 5 deep',
  ],
  [
    'a body of 16 KiB with no key',
    (over) => anyone.post('/v1/session', JSON.stringify({ key: ADMIN_KEY }).padEnd(2 ** 14 + over)),
    413,
    '16 KiB',
  ],
  ['a page of 1,000', (over) => api.get(`/v1/bookings?limit=${1_000 + over}`), 400, 'limit'],
  [
    'a range of 400 days',
    (over) => api.get(`/v1/resources/${id}/availability?${range(400, over)}`),
    400,
    '400 days',
  ],
  ['an overview of 92 days', (over) => api.get(`/v1/overview?${dates(92 + over)}`), 400, '92'],
  [
    'a booking of 1,100 days',
    (over) =>
      api.post('/v1/holds', holdOf(id, { startsAt: daysOn(0), endsAt: daysOn(1_100, over * 60_000) })),
    400,
    'days',
  ],
  [
    'a note of 2,000 characters',
    (over) => api.post('/v1/holds', holdOf(id, { note: 'x'.repeat(2_000 + over) })),
    400,
    'note',
  ],
  [
    'an idempotency key of 255 characters',
    (over) => api.post('/v1/holds', holdOf(id), { 'idempotency-key': 'k'.repeat(255 + over) }),
    400,
    '255',
  ],
])('takes %s, and no more', async (_, send, status, cause) => {
  expect((await send(0)).status).toBeLessThan(300);
  expect((await send(1)).body).toMatchObject({ status, detail: expect.stringContaining(cause) });
});

it('takes 100 lines in a cart, and no more, even at once', async () => {
  const { cartId, customerId } = await api.ok.post('/v1/holds', holdOf(id));
  const answers = await times(100, () => api.post('/v1/holds', holdOf(id, { cartId, customerId })));
  expect(tally(answers)).toEqual({ 201: 99, cart_full: 1 });
});

it('bounds the nesting, lists and pages of every request', async () => {
  const document = await api.ok.get('/openapi.json');
  function looseIn(schema, path, depth) {
    if (schema.$ref) return looseIn(document.components.schemas[schema.$ref.split('/').at(-1)], path, depth);
    // It is sent back as it was read, and nothing looks inside it.
    if (schema.readOnly) return [];
    const choices = schema.oneOf ?? schema.anyOf;
    if (choices) return choices.flatMap((choice) => looseIn(choice, path, depth));
    const isLoose =
      depth > 5 ||
      !schema.type ||
      (schema.type === 'array' && !schema.maxItems) ||
      (schema.type === 'object' && schema.additionalProperties !== false && !schema.maxProperties) ||
      (path.endsWith(' limit') && !(schema.maximum <= 1_000));
    const each = schema.items ?? schema.additionalProperties;
    const parts = Object.entries(each ? { 0: each } : (schema.properties ?? {}));
    return isLoose ? [path] : parts.flatMap(([name, part]) => looseIn(part, `${path}.${name}`, depth + 1));
  }
  const loose = operationsOf(document).flatMap(({ path, parameters = [], requestBody }) =>
    [...parameters, ...Object.values(requestBody?.content ?? {})].flatMap(({ name = 'body', schema }) =>
      looseIn(schema, `${path} ${name}`, 0),
    ),
  );
  expect(loose).toEqual([]);
});

it("lets a stream watch 50 resources, and an owner's streams 250, which leaves room for others", async () => {
  const owner = await service.as('owner', 'olga');
  const ids = await times(51, (index) => `berth-${index}`);
  await Promise.all(ids.map((each) => owner.ok.put(`/v1/resources/${each}`, { name: each, capacity: 1 })));
  const pathFor = (count) => `/v1/availability/live?${range(1)}&resourceIds=${ids.slice(0, count)}`;
  const opened = [];
  async function watch({ key }, count) {
    const request = get(service.origin + pathFor(count), { headers: { authorization: `Bearer ${key}` } });
    opened.push(request.on('error', () => {}));
    return (await once(request, 'response'))[0].statusCode;
  }

  try {
    expect(await watch(owner, 51)).toBe(400);
    expect(await times(5, () => watch(owner, 50))).toEqual([200, 200, 200, 200, 200]);
    const refused = await owner.get(pathFor(1));
    expect([...outcome(refused), refused.headers.get('retry-after')]).toEqual([
      429,
      'too_many_requests',
      '5',
    ]);
    expect(await watch(api, 1)).toBe(200);
    opened[1].destroy();
    await eventually(async () => expect(await watch(owner, 1)).toBe(200));
  } finally {
    for (const request of opened) request.destroy();
  }
});

describe('wrong secrets', () => {
  const signIn = (key, from) => anyone.post('/v1/session', { key }, from);
  const bear = (key, from) => client(service.origin, key).get('/v1/settings', undefined, from);
  const open = (path, from) => anyone.get(path, undefined, from);
  const forwarded = (addresses) => ({ 'x-forwarded-for': addresses });
  const useUp = (fromOf) => times(30, (index) => signIn('wrong', fromOf(index)));
  let right;

  beforeAll(async () => {
    const estate = await new Estate(service, 'otto').open();
    const [token] = await estate.tokensFor(await estate.unpaid());
    right = { link: `/guest/${token}`, feed: await estate.feed() };
  });

  it.each([
    ['sign-ins', signIn, 401, () => ADMIN_KEY, () => 'wrong'],
    ['bearer keys', bear, 401, () => ADMIN_KEY, (n) => `hf_key${n}_wrong`],
    ['guest links', open, 404, () => right.link, (n) => `${n % 2 ? '/v1' : ''}/guest/wrong`],
    ['calendar addresses', open, 404, () => right.feed, (n) => `/v1/calendars/${id}/${n}/bookings.ics`],
  ])('are limited to 30 %s a minute for each visitor', async (_, send, miss, getRight, wrong) => {
    const [visitor, burster, last] = [newVisitor(), newVisitor(), newVisitor()];
    const statuses = (answers) =>
      answers.map(({ status }) => status).sort((a, b) => (b === miss) - (a === miss));
    expect(statuses(await times(29, (n) => send(wrong(n), visitor)))).toEqual(Array(29).fill(miss));
    await times(29, (n) => send(wrong(n), last));
    expect((await send(await getRight(), last)).status).toBe(200);
    expect((await send(wrong(0), visitor)).status).toBe(miss);

    // Now a right one looks like a wrong one, or guessing could go on.
    const secret = await getRight();
    for (const { status, headers } of [await send(wrong(0), visitor), await send(secret, visitor)]) {
      expect(status).toBe(429);
      expect(headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);
    }
    expect((await send(secret, newVisitor())).status).toBe(200);
    expect(statuses(await times(32, (n) => send(wrong(n), burster)))).toEqual([
      ...Array(30).fill(miss),
      429,
      429,
    ]);
  });

  it('shut out no key that Holdfast made, no admin beside a script with a stale key, and no guest', async () => {
    const [visitor, shop] = [newVisitor(), await service.as('storefront')];
    const [cookie] = (await signIn(ADMIN_KEY, visitor)).headers.get('set-cookie').split(';');
    await useUp(() => visitor);
    await eventually(async () => expect((await bear(shop.key, visitor)).status).toBe(200));
    const answers = await Promise.all([
      bear('wrong', visitor),
      bear(shop.key, { ...visitor, 'min-log-position': '0' }),
      open('/v1/settings', { ...visitor, cookie }),
      open(right.link, visitor),
      bear(ADMIN_KEY, visitor),
      signIn(ADMIN_KEY, visitor),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([429, 200, 200, 200, 200, 200]);
  });

  it('are limited at an address from which the configured key has come, too', async () => {
    const visitor = newVisitor();
    const [cookie] = (await signIn(ADMIN_KEY, visitor)).headers.get('set-cookie').split(';');
    await times(30, (n) => bear(`guess-${n}`, visitor));
    const answers = await Promise.all([
      bear(ADMIN_KEY, visitor),
      signIn(ADMIN_KEY, visitor),
      open('/v1/settings', { ...visitor, cookie }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([429, 429, 200]);
  });

  it.each([
    ['an address that the visitor made up', (n) => `198.51.100.${n}, 192.0.2.1`, '192.0.2.2'],
    ['a second proxy', (n) => `192.0.2.3, 10.0.0.${n}`, '192.0.2.4, 10.0.0.1'],
    ['a port', (n) => `192.0.2.5:${5_000 + n}`, '192.0.2.6:5000'],
    ['the rest of an IPv6 /64', (n) => `2001:db8:0:1::${n}`, '2001:db8:0:2::1'],
  ])('are counted for one visitor despite %s', async (_, guesser, neighbour) => {
    await useUp((n) => forwarded(guesser(n)));
    const answers = [
      await signIn(ADMIN_KEY, forwarded(guesser(99))),
      await signIn(ADMIN_KEY, forwarded(neighbour)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([429, 200]);
  });
});
