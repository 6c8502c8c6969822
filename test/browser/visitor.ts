/** What a visitor does on the booking site. */
import { AxeBuilder } from '@axe-core/playwright';
import { latestCodeFor } from '../public/support.js';
import { sell, unique } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { button, field, overflowOf, PHONE, settled } from './support.js';

export const eur = (amount) => ({ amount, currency: 'EUR' });
export const main = (page) => page.getByRole('main');
export const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();
export const newEmail = () => `${unique('visitor')}@example.com`;

export async function arrive(path, options = {}) {
  const page = await dashboard.openApart(path, { key: null, ...PHONE, ...options });
  await settled(page);
  return page;
}

export const HOURLY = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };

/** An hour in Madrid for 40 euros, on the site. */
export const publish = (offering = {}, resource = {}, api = dashboard.service.api) =>
  sell(
    api,
    { channels: ['site'], timing: HOURLY, price: eur(4_000), ...offering },
    { timeZone: 'Europe/Madrid', ...resource },
  );

/** From 10:00 to 11:00 in Madrid, on a day that no test's clock reaches. */
export const TEN = { startsAt: '2040-06-04T08:00:00.000Z', endsAt: '2040-06-04T09:00:00.000Z' };

export const pageOf = (id, choice = TEN) => `/book/${id}?${new URLSearchParams(choice)}`;

export const bookingsOf = (id, api = dashboard.service.api) => api.all(`/v1/bookings?offeringId=${id}`);

/** Presses Tab until a control has the focus. */
export async function tabTo(control) {
  const target = await control.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`The Tab key never reaches ${control}.`);
}

export async function pressOn(control, key = 'Enter') {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function typeInto(control, text) {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

export async function giveDetails(page, email = newEmail()) {
  await typeInto(field(page, 'Full name'), 'Test Visitor');
  await typeInto(field(page, 'Email address'), email);
  return email;
}

/** From an offering's page with a time chosen, up to the form for the card. */
export async function goToPayment(page) {
  await button(page, 'Reserve').click();
  await giveDetails(page);
  await button(page, 'Continue to payment').click();
  await heading(page, 'Payment');
}

export async function enterMailedCode(page, email) {
  await field(page, 'Code').waitFor();
  await typeInto(field(page, 'Code'), await latestCodeFor(dashboard.service, email));
  await page.keyboard.press('Enter');
}

/** Nothing sticks out at the side, and axe finds nothing at all, however minor. */
export async function expectFlawless(page, themes = ['light']) {
  await settled(page);
  expect(await overflowOf(page)).toBe(0);
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    const axeSource = (await page.evaluate('!!window.axe')) ? ';' : undefined;
    const { violations } = await new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], preload: false })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${colorScheme} ${id} ${html}`),
    );
    expect(found).toEqual([]);
  }
}
