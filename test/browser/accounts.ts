/** The whole life of an account, with a real mail server. */
import { join } from 'node:path';
import decode from 'jsqr';
import { startMailServer } from '../mail/support.js';
import { client } from '../support/api.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { codeOf, enrol, PASSWORD } from '../support/staff.js';
import { dashboard } from './dashboard.js';
import {
  button,
  dialog,
  expectAccessible,
  expectNotice,
  expectText,
  field,
  link,
  overflowOf,
  PHONE,
  settled,
  toggle,
  typeAll,
} from './support.js';

const RITA = { name: 'Rita Example', email: 'rita@example.com' };
let smtp, service;

beforeAll(async () => {
  smtp = await startMailServer();
  service = await startService({ env: { SMTP_URL: smtp.env.SMTP_URL, ADMIN_API_KEY: '' } });
  await eventually(() => expect(service.run.stdout).toContain('export KEY='));
});
afterAll(() => service.stop().then(() => smtp.stop()));

const linkIn = (text) => /http\S+set-password#\S+/.exec(text)[0];
const mailedLink = (index) => eventually(() => linkIn(smtp.to(RITA)[index].text));

async function look(page, name) {
  await expectAccessible(page);
  expect(await overflowOf(page)).toBe(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

async function send(page, values) {
  await typeAll(page, values);
  await page.keyboard.press('Enter');
}

async function manage(page, name, action) {
  await button(page.getByRole('row', { name }), 'Manage').click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function addAuthenticator(page) {
  await button(page, 'Add an authenticator').click();
  await send(page, { 'Your password': PASSWORD });
  const recoveryCodes = (await dialog(page).locator('pre').innerText()).split('\n');
  await look(page, 'recovery-codes');
  await button(page, 'I have saved them').click();
  const uri = await readQrCode(page.getByRole('img', { name: /QR code/ }));
  await look(page, 'authenticator');
  await send(page, { 'Code that the app shows': codeOf(uri) });
  await page.getByText('Recovery codes left: 10.').waitFor();
  return { uri, recoveryCodes };
}

async function readQrCode(image) {
  const { pixels, size } = await image.evaluate(async (element) => {
    await element.decode();
    const size = 220;
    const canvas = new OffscreenCanvas(size, size).getContext('2d');
    canvas.drawImage(element, 0, 0, size, size);
    return { pixels: canvas.getImageData(0, 0, size, size).data.join(), size };
  });
  return decode(Uint8ClampedArray.from(pixels.split(',')), size, size).data;
}

test('someone is invited, works, adds an authenticator, resets their password, and is removed and erased', async () => {
  const admin = await dashboard.openApart(linkIn(service.run.stdout), { key: null, refusals: [409] });
  await typeAll(admin, { 'Your name': 'Ada Example', Email: 'ada@example.com' });
  await look(admin, 'first-admin');
  await send(admin, { 'New password': PASSWORD });
  await link(admin, 'Staff').click();
  await button(admin, 'Invite someone').click();
  await typeAll(dialog(admin), { Name: RITA.name, Email: RITA.email, Role: 'Desk' });
  await look(admin, 'invite');
  await button(dialog(admin), 'Invite').click();
  await expectNotice(admin, `A link is on its way to ${RITA.email}`);

  const rita = await dashboard.openApart(await mailedLink(0), {
    key: null,
    refusals: [400, 401, 404],
    ...PHONE,
  });
  await rita.emulateMedia({ colorScheme: 'dark' });
  await send(rita, { 'New password': 'too short' });
  await rita.getByText('Use at least 10 characters').waitFor();
  await look(rita, 'welcome');
  await send(rita, { 'New password': PASSWORD });
  await rita.locator('#content').waitFor();

  const api = client(service.origin, /export KEY=(\S+)/.exec(service.run.stdout)[1]);
  const { csrfToken } = await (await rita.request.get(`${service.origin}/v1/session`)).json();
  const held = await rita.request.post(`${service.origin}/v1/holds`, {
    data: holdOf(await sell(api)),
    headers: { 'x-csrf-token': csrfToken },
  });
  const history = `${service.origin}/admin/bookings/${(await held.json()).id}`;

  await button(rita, 'Menu').click();
  await link(rita, 'My account').click();
  const { uri, recoveryCodes } = await addAuthenticator(rita);
  expect(uri).toContain('Holdfast:rita%40example.com');
  await expectNotice(rita, 'Signing in now needs a code');
  await look(rita, 'account');

  await button(rita, 'Menu').click();
  await button(rita, 'Sign out').click();
  await send(rita, { Email: RITA.email, Password: 'not her password' });
  await rita.getByText('The address or the password is wrong.').waitFor();
  await send(rita, { Password: PASSWORD });
  await field(rita, 'Code').waitFor();
  await look(rita, 'sign-in');
  await send(rita, { Code: codeOf(uri, 1) });
  await button(rita, 'Menu').click();
  await button(rita, 'Sign out').click();

  await button(rita, 'Forgot your password?').click();
  await send(rita, { Email: RITA.email });
  await rita.getByText('a link is on its way').waitFor();
  await rita.goto(await mailedLink(0));
  await rita.getByText('This link does not work').waitFor();
  await rita.goto(await mailedLink(1));
  await send(rita, { 'New password': 'her second password' });
  await send(rita, { Password: 'her second password' });
  await send(rita, { Code: recoveryCodes[0] });
  await rita.locator('#content').waitFor();
  await settled(rita);

  await admin.goto(history);
  await expectText(admin.getByRole('main'), `Desk (${RITA.name})`);
  await link(admin, 'Staff').click();
  await manage(admin, 'Ada Example', 'Remove from the staff');
  await button(dialog(admin), 'Remove').click();
  await expectText(dialog(admin), 'This is the last admin');
  await button(dialog(admin), 'Back').click();
  await look(admin, 'staff');
  await manage(admin, RITA.name, 'Remove from the staff');
  await button(dialog(admin), 'Remove').click();
  await expectNotice(admin, 'The account was removed');
  await rita.reload();
  await field(rita, 'Password').waitFor();

  await manage(admin, RITA.name, 'Erase their details');
  await button(dialog(admin), 'Erase').click();
  await expectNotice(admin, 'The details were erased');
  await admin.goto(history);
  await expectText(admin.getByRole('main'), 'Desk (name erased)');
});

test('an admin who requires an authenticator must add one before going on', async () => {
  const person = await enrol(dashboard.service, { role: 'admin' });
  const page = await dashboard.openApart('/admin/staff', { key: null, refusals: [401, 403] });
  await send(page, { Email: person.email, Password: PASSWORD });
  await toggle(page, 'Everyone must use an authenticator');
  await button(page, 'Save rule').click();
  await page.getByText('All staff here must use an authenticator.').waitFor();
  await look(page, 'required');
  await button(page, 'Add an authenticator').click();
  await send(page, { 'Your password': PASSWORD });
  await button(page, 'I have saved them').click();
  const uri = await readQrCode(page.getByRole('img', { name: /QR code/ }));
  await send(page, { 'Code that the app shows': codeOf(uri) });
  await expectText(page.getByRole('row', { name: person.email }), 'Yes');
});
