import { between, holdOf, sell } from '../support/catalogue.js';
import { sized } from '../support/size.js';
import { dashboard } from './dashboard.js';
import {
  button,
  dialog,
  expectAccessible,
  expectNotice,
  expectText,
  hiddenControlsOf,
  link,
  overflowOf,
  PHONE,
  settled,
  visit,
} from './support.js';

const HOSTILE = '<script>alert(1)</script><img src=x onerror=alert(2)>';
const WRITES =
  /^(New|Book|Save|Edit|Erase|Cancel|Move|Confirm|Start|Take|Refund|Revoke|Remove|Send|Resend|Make|Pause|Unlist|Delete)\b/;

const LONG = `${HOSTILE} ${'Donaudampfschifffahrtsgesellschaft'.repeat(2)} of the upper and the lower river`;
const LONG_ID = 'a'.repeat(64);

let pages, room, pool, booking;

beforeAll(async () => {
  const { api, service } = dashboard;
  room = await sell(
    service.api,
    {
      name: LONG,
      price: { amount: 900, currency: 'EUR' },
      waitlist: { depth: 1 },
      questions: [{ id: 'why', label: LONG, type: 'text' }],
    },
    { name: LONG, ownerId: LONG_ID, kind: LONG_ID },
  );
  pool = await sell(service.api, {}, { name: 'Seats', capacity: 500, ownerId: 'south' });
  await api.put('/v1/customers/hostile', {
    name: LONG,
    email: `${'a'.repeat(50)}hostile@example.com`,
    phone: '+44 20 7946 0958',
  });
  await api.put(`/v1/promo-codes/${LONG_ID}`, { name: LONG, percentOff: 5 });
  await api.post('/v1/staff', { name: LONG.slice(0, 100), email: `${LONG_ID}@example.com`, role: 'desk' });
  await api.post('/v1/api-keys', { name: LONG.slice(0, 100), role: 'owner', ownerId: LONG_ID });
  booking = await api.post(
    '/v1/holds',
    holdOf(room, { customerId: 'hostile', note: HOSTILE, answers: { why: LONG }, metadata: { order: LONG } }),
  );
  await api.post(`/v1/bookings/${booking.id}/confirm`, { payLater: true });
  await api.post(`/v1/bookings/${booking.id}/cash`, { amount: 400 });
  await api.post('/v1/waitlist', holdOf(room, { message: HOSTILE }));
  await api.post('/v1/holds', holdOf(pool));
  const notice = await api.post('/v1/bulk-actions/message', {
    resourceIds: [room],
    ...between('22:00', '23:00'),
    subject: LONG.slice(0, 150),
    text: LONG,
  });
  await service.advance();
  await api.post('/v1/webhook-endpoints', {
    url: `${service.origin}/${LONG_ID}/${LONG_ID}`,
    eventTypes: ['waitlist.renewal_invited', 'waitlist.promoted'],
  });
  pages = [
    ...[
      '',
      'calendar?date=2080-06-03',
      'bookings?stage=all',
      `bookings/${booking.id}`,
      'bulk-actions',
      `bulk-actions/${notice.id}`,
      'day?date=2080-06-03',
      'waitlist',
      'payments',
    ],
    ...[
      'customers',
      'promo-codes',
      'site',
      'customers/hostile',
      'messages',
      'offerings',
      `offerings/edit/${room}`,
      'resources',
      `resources/edit/${room}`,
    ],
    ...[
      'audit',
      'audit?tab=past&view=week&date=2080-06-03',
      'staff',
      'api-keys',
      'webhooks',
      'settings',
      'status',
    ],
  ].map((path) => `/admin/${path}`);
});

const fileFor = (page, path) =>
  `${process.env.SCREENSHOTS}/${path.replace(/\W+/g, '-').slice(1)}-${page.viewportSize().width}.png`;

async function visitAll(page, paths, check) {
  for (const path of paths) {
    await visit(page, path);
    await check(path);
  }
}

test.each([
  ['light and wide', { colorScheme: 'light' }, 1],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }, sized(3, 1)],
])('every page is accessible, fits the screen and shows markup as text: %s', async (_, options, axeEvery) => {
  const page = await dashboard.open('/admin/status', options);
  await expectAccessible(page);
  const paths = [...pages, '/admin/inbox', '/admin/offerings/edit'];
  const faults = [];
  await visitAll(page, paths, async (path) => {
    if (paths.indexOf(path) % axeEvery === 0) await expectAccessible(page, { except: 'nav, header' });
    const injected = await page.locator('#root script, img[src=x]').count();
    const [overflow, hidden] = [await overflowOf(page), await hiddenControlsOf(page)];
    if (process.env.SCREENSHOTS) await page.screenshot({ path: fileFor(page, path), fullPage: true });
    if (injected || overflow || hidden.length) faults.push({ path, injected, overflow, hidden });
  });
  expect(faults).toEqual([]);
  await visit(page, `/admin/bookings/${booking.id}`);
  await expectText(page.locator('section', { hasText: 'hostile@example.com' }), HOSTILE);
});

test('dialogs fit a phone, with long names', async () => {
  const page = await dashboard.open('/admin/status', { ...PHONE, refusals: [409] });
  const dialogs = [
    ['customers', 'Edit'],
    ['customers', 'Erase'],
    ['api-keys', 'Revoke'],
    ['webhooks', 'New endpoint'],
    [`resources/edit/${room}`, 'Delete'],
  ];
  for (const [path, name] of dialogs) {
    await visit(page, `/admin/${path}`);
    await button(page, name).first().click();
    await dialog(page).waitFor();
    await settled(page);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: fileFor(page, `/dialog/${name}`) });
    expect([name, await overflowOf(page), await hiddenControlsOf(page)]).toEqual([name, 0, []]);
  }
});

test('the menu, the theme and the sandbox’s clock work on a phone', async () => {
  const page = await dashboard.openApart('/admin/status', PHONE);
  await button(page, 'Menu').click();
  await link(page.locator('nav'), 'Webhooks').click();
  await page.getByRole('heading', { name: 'Webhooks' }).waitFor();
  await button(page, 'Use the dark theme').click();
  await page.locator('html[data-mantine-color-scheme=dark]').waitFor();
  await button(page, /^Sandbox clock/).click();
  await page.getByRole('menuitem', { name: '5 minutes', exact: true }).click();
  await expectNotice(page, 'The clock moved forward');
  expect((await dashboard.api.get('/v1/sandbox/clock')).offsetSeconds).toBe(300);
});

test('an auditor can open every page, and finds no control that changes anything', async () => {
  const { key } = await dashboard.service.as('auditor');
  const page = await dashboard.open('/admin/status', { key });
  await visitAll(page, pages, async (path) => {
    const controls = page.getByRole('button', { name: WRITES, disabled: false }).or(link(page, /^New /));
    expect({ path, controls: await controls.allInnerTexts() }).toEqual({ path, controls: [] });
  });
});

test('an owner sees their own resources, and no page that is closed to them', async () => {
  const { key } = await dashboard.service.as('owner', 'south');
  const page = await dashboard.open('/admin', { key });
  const offered = await page
    .locator('nav a[href^="/admin"]:not([href$=door])')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  expect(offered.map((path) => path.split('/')[2] ?? '')).toEqual([
    '',
    'calendar',
    'bookings',
    'bulk-actions',
    'waitlist',
    'messages',
    'offerings',
    'resources',
  ]);
  await visitAll(page, offered, async () =>
    expect(await page.getByRole('main').innerText()).not.toContain(HOSTILE),
  );
  await expectText(page.getByRole('main'), 'Seats');
  await page.goto('/admin/payments');
  await page.getByText('This page is not open to your key').waitFor();
});

test('a list fetches one page, and a pool is drawn from counts', async () => {
  await Promise.all(Array.from({ length: 59 }, () => dashboard.api.post('/v1/holds', holdOf(pool))));
  const page = await dashboard.open('/admin/status');
  const fetched = [];
  const note = (response) => response.url().includes('/v1/bookings?') && fetched.push(response.json());
  page.on('response', note);
  const sizes = async () => new Set((await Promise.all(fetched.splice(0))).map(({ items }) => items.length));

  await visit(page, `/admin/calendar?date=2080-06-03&resourceId=${pool}`);
  await page.getByText('440 free').waitFor();
  expect(await sizes()).toEqual(new Set());

  await visit(page, `/admin/bookings?stage=awaiting_payment&resourceId=${pool}`);
  await page.getByRole('tab', { name: 'Awaiting payment 60' }).waitFor();
  await settled(page);
  expect(await page.locator('tbody tr').count()).toBe(25);
  expect(await sizes()).toEqual(new Set([25]));
  page.off('response', note);

  await button(page, 'Next').click();
  await page.getByText('Page 2').waitFor();
  await button(page, 'Next').click();
  await page.locator('tbody tr:nth-child(10):last-child').waitFor();

  const csv = await page.request.get(await link(page, 'Export CSV').getAttribute('href'));
  expect((await csv.text()).trim().split('\n')).toHaveLength(61);
});

test('a page that cannot load says why, and can try again', async () => {
  const page = await dashboard.open('/admin/status', { refusals: [500] });
  await page.route('**/v1/waitlist?*', (route) =>
    route.fulfill({ status: 500, json: { detail: 'The disk is full.' } }),
  );
  await link(page, 'Waitlist').click();
  await expectText(page.getByRole('alert'), 'The disk is full.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expectText(page.getByRole('table'), HOSTILE);
});
