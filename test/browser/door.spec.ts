/** The door page, with a video file as its camera, and a line to the service that the test can cut. */
import { newCustomer, startMailServer } from '../mail/support.js';
import { DAY, HOUR, MINUTE, sell } from '../support/catalogue.js';
import { startProxy } from '../support/proxy.js';
import { eventually, startService } from '../support/service.js';
import { hire } from '../support/staff.js';
import { fileCamera } from './camera.js';
import { launchChromium } from './chromium.js';
import { button, expectAccessible, expectText, field, link, overflowOf, PHONE } from './support.js';

/** A name for the same server on loopback. Unlike its address, a browser does not trust it as it does HTTPS. */
const PLAIN_HOST = 'door.test';

const camera = fileCamera();
let smtp, service, api, line, browser, show, faults;

beforeAll(async () => {
  smtp = await startMailServer();
  const args = [...camera.args, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];
  [service, browser] = await Promise.all([startService({ env: smtp.env }), launchChromium(args)]);
  api = service.api.ok;
  line = await startProxy(service.origin);
});
afterAll(async () => {
  await browser.close();
  await Promise.all([line.close(), service.stop(), smtp.stop()]);
  camera.remove();
});
beforeEach(async () => {
  faults = [];
  show = await sell(service.api, { name: 'The Tempest', issuesTickets: true }, { capacity: 2_000 });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  line.mend();
  expect(faults).toEqual([]);
});

/** A confirmed booking for a show that starts soon, with its tickets. */
async function sold(name, { inMs = 10 * MINUTE, ...fields } = {}) {
  const customer = await newCustomer(service.api, { name });
  const start = Math.floor((await service.now()) / MINUTE) * MINUTE + inMs;
  const [startsAt, endsAt] = [start, start + 2 * HOUR].map((time) => new Date(time).toISOString());
  const { id } = await api.post('/v1/holds', {
    offeringId: show,
    customerId: customer.id,
    startsAt,
    endsAt,
    ...fields,
  });
  await api.post(`/v1/bookings/${id}/confirm`, { payLater: true });
  const tickets = async () => (await api.get(`/v1/bookings/${id}/tickets`)).items;
  return { id, customer, tickets, codes: (await tickets()).map(({ code }) => code) };
}

const doorKey = async (resourceIds = [show]) =>
  (await api.post('/v1/api-keys', { name: 'North gate', role: 'door', resourceIds })).key;

async function signIn(page, { key, person }) {
  if (person) await field(page, 'Email').fill(person.email);
  await field(page, person ? 'Password' : 'API key').fill(person?.password ?? key);
  await page.keyboard.press('Enter');
  await page.getByText('Online').waitFor();
}

async function openDoor({
  origin = line.url,
  key = undefined,
  person = undefined,
  colorScheme = 'light',
} = {}) {
  const context = await browser.newContext({ ...PHONE, colorScheme, reducedMotion: 'reduce' });
  context.on(
    'request',
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()),
  );
  await context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (at) {
      window.pitches.push(this.frequency.value);
      start.call(this, at);
    };
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  // Refused tickets and a cut line are logged too, and a plain address cannot have every header.
  const isExpected = (text) => /Failed to load resource|Cross-Origin-Opener-Policy/.test(text);
  page.on(
    'console',
    (message) => message.type() === 'error' && !isExpected(message.text()) && faults.push(message.text()),
  );
  await page.goto(`${origin}/admin`);
  await signIn(page, person ? { person } : { key: key ?? (await doorKey()) });
  return page;
}

const answer = (page) => page.getByRole('status');
const count = (page) => page.getByRole('heading', { level: 1 });
const heard = (page) => page.evaluate(() => window.pitches.splice(0));

async function expectAnswer(page, ...texts) {
  for (const text of texts) await expectText(answer(page), text);
  const name = texts.join('-').replace(/\W+/g, '-');
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/door-${name}.png` });
}

/** As a hand scanner does, wherever the focus is. */
async function typeCode(page, code, end = 'Enter') {
  await page.keyboard.type(code);
  await page.keyboard.press(end);
}

const findName = (page, name) => page.getByRole('searchbox').fill(name);

async function goOffline(page) {
  await page.evaluate(() => navigator.serviceWorker.ready);
  line.cut();
}

async function goOnline(page) {
  line.mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByText('Online').waitFor();
}

test('a ticket from a real mail is scanned, refused the second time, and scanned with no network', async () => {
  const { customer, tickets } = await sold('Zoë Example', { quantity: 2 });
  const pictures = await eventually(() =>
    smtp.to(customer)[0].attachments.filter(({ contentType }) => contentType === 'image/png'),
  );
  const page = await openDoor();
  async function holdUp({ content }, ...expected) {
    camera.show(content);
    await button(page, 'Scan with camera').click();
    await expectAnswer(page, ...expected);
    await button(page, 'Stop camera').click();
  }
  await expectText(count(page), '0 of 2 in');

  await holdUp(pictures[0], 'Come in', 'Zoë Example');
  expect(await heard(page)).toEqual([880, 1320]);
  await expectText(count(page), '1 of 2 in');
  await holdUp(pictures[0], 'Already in', 'by North gate');
  expect(await heard(page)).toEqual([520, 520, 520]);

  await goOffline(page);
  await page.reload();
  await page.getByText('No network').waitFor();
  await holdUp(pictures[1], 'Come in');
  await holdUp(pictures[1], 'Already in', 'by this phone');
  await page.reload();
  await page.getByText('1 to send').waitFor();
  await expectText(count(page), '2 of 2 in');
  expect((await tickets()).map(({ checkedInBy }) => checkedInBy)).toEqual(['North gate', null]);

  await goOnline(page);
  expect((await tickets()).map(({ checkedInBy }) => checkedInBy)).toEqual(['North gate', 'North gate']);
  await expectText(count(page), '2 of 2 in');
});

test('a hand scanner and a name let people in, every refusal says why, and a check-in can be undone', async () => {
  const price = { amount: 1_200, currency: 'EUR' };
  const matinee = await sell(service.api, { name: 'Matinee', issuesTickets: true, price }, { capacity: 9 });
  const [ann, cancelled, early] = [
    await sold('Ann <b>Ödön</b>'),
    await sold('Bob'),
    await sold('Cy', { inMs: 3 * DAY }),
  ];
  const owing = await sold('Di', { offeringId: matinee });
  await api.post(`/v1/bookings/${cancelled.id}/cancel`);
  const page = await openDoor({ key: await doorKey([show, matinee]), colorScheme: 'dark' });

  await typeCode(page, ann.codes[0].toLowerCase(), 'Tab');
  await expectAnswer(page, 'Come in', 'Ann <b>Ödön</b>');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expectAnswer(page, 'Undone');
  await eventually(async () => expect((await ann.tickets())[0].checkedInAt).toBeNull());

  await heard(page);
  for (const [code, words] of [
    [cancelled.codes[0], 'Cancelled'],
    [early.codes[0], 'Wrong day'],
    ['4006381333931', 'Not a ticket'],
  ]) {
    await typeCode(page, code);
    await expectAnswer(page, words);
    expect(await heard(page)).toEqual([220]);
  }

  await page.getByRole('combobox').selectOption('The Tempest');
  await typeCode(page, owing.codes[0]);
  await expectAnswer(page, 'Wrong event', 'Matinee');
  await page.getByRole('combobox').selectOption('Every event');
  await typeCode(page, owing.codes[0]);
  await expectAnswer(page, 'Come in, €12.00 to pay');

  await findName(page, 'odon');
  await button(page, 'Let in').waitFor();
  await expectAccessible(page);
  expect(await overflowOf(page)).toBe(0);
  await expectAnswer(page, 'Di');
  await button(page, 'Let in').click();
  await expectAnswer(page, 'Ann');
  await expectText(count(page), '2 of 2 in');
});

test('a ticket that got in at two doors is reported, and scans outlast the session', async () => {
  const [twice, once, mistake] = [await sold('Twice Example'), await sold('Once'), await sold('Mistake')];
  const key = await doorKey();
  const page = await openDoor({ key });
  await goOffline(page);
  await api.post('/v1/check-ins', { code: twice.codes[0] });
  for (const { codes, customer } of [twice, once, mistake]) {
    await typeCode(page, codes[0]);
    await expectAnswer(page, customer.name, 'Come in');
  }
  await button(page, 'Undo').click();
  await typeCode(page, (await sold('Late buyer')).codes[0]);
  await expectAnswer(page, 'Not on the list');

  await page.context().clearCookies();
  line.mend();
  await page.reload();
  await link(page, 'Sign in').waitFor();
  await eventually(async () => expect(await page.evaluate(() => caches.has('door-list'))).toBe(false));
  await link(page, 'Sign in').click();
  await signIn(page, { key });

  await expectText(page.getByRole('alert'), 'Twice Example got in twice');
  await page.getByText('1 ticket let in by mistake').click();
  await expectAnswer(page, 'Ready');
  const states = await Promise.all([twice, once, mistake].map(async ({ tickets }) => (await tickets())[0]));
  expect(states.map(({ checkedInAt, wrongEntries }) => [!!checkedInAt, wrongEntries.length])).toEqual([
    [true, 1],
    [true, 0],
    [false, 0],
  ]);
});

test('a scan whose answer is lost is decided by a list of several pages, and is not taken for a second one', async () => {
  for (const name of ['School', 'Choir', 'Club']) await sold(name, { quantity: 500 });
  const { codes, tickets } = await sold('Lost answer');
  const page = await openDoor();
  await page.route('**/v1/check-ins', async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await typeCode(page, codes[0]);
  await expectAnswer(page, 'Come in');
  await goOnline(page);
  await page.getByText('to send').waitFor({ state: 'hidden' });
  expect([(await tickets())[0].wrongEntries, await page.getByRole('alert').count()]).toEqual([[], 0]);
  await expectText(count(page), '1 of 1,501 in');

  // Keeps the next ticket off the phone's list, even if that is read again meanwhile.
  const json = { items: [], next: null, now: new Date(await service.now()).toISOString() };
  await page.route('**/v1/door-list*', (route) => route.fulfill({ json }));
  const late = await sold('Late buyer');
  await page.route('**/v1/check-ins', async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await typeCode(page, late.codes[0]);
  await expectAnswer(page, 'Not on the list');
  await goOnline(page);
  for (const words of ['Come in', 'Already in']) {
    await typeCode(page, late.codes[0]);
    await expectAnswer(page, words);
  }
});

test('over plain HTTP it says that the camera needs HTTPS, and a hand scanner still works', async () => {
  const { codes } = await sold('Plain');
  const page = await openDoor({ origin: line.url.replace('127.0.0.1', PLAIN_HOST) });
  await page.getByText('The camera needs HTTPS').waitFor();
  await typeCode(page, codes[0]);
  await expectAnswer(page, 'Come in', 'Plain');
  await button(page, 'Sign out').click();
  await link(page, 'Sign in').waitFor();
});

// Last, because once someone has an account, signing in no longer opens on the key.
test('a person with the role lands on the door page, is named on their scans, and can reach their account', async () => {
  const { codes, tickets } = await sold('Guest');
  const person = await hire(service, { name: 'Dana Example', role: 'door', resourceIds: [show] });
  const page = await openDoor({ person });
  await expectText(count(page), '0 of 1 in');
  await typeCode(page, codes[0]);
  await expectAnswer(page, 'Come in');
  expect((await tickets())[0].checkedInBy).toBe('Dana Example');

  await link(page, 'My account').click();
  await link(page, 'Door').click();
  await expectText(count(page), '1 of 1 in');
});
