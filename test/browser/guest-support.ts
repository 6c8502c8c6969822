import { book, buy, inboxOf, newCustomer, tokensIn } from '../mail/support.js';
import { sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { expectAccessible, expectText, overflowOf, PHONE, settled } from './support.js';

export const euros = (amount) => ({ amount, currency: 'EUR' });

export const sees = (page, text) => expectText(page.getByRole('main'), text);

export const openPhone = (address, refusals = []) =>
  dashboard.openApart(address, { key: null, refusals, ...PHONE });

/** A confirmed booking of a new offering, and its mailed link. With `owes`, nothing of it is paid. */
export async function mailed(
  offering,
  { hold = {}, resource = {}, person = {}, owes = false, service = dashboard.service } = {},
) {
  const { api } = service;
  const [customer, offeringId] = await Promise.all([newCustomer(api, person), sell(api, offering, resource)]);
  const { id } = await (owes || !offering.price ? book : buy)(api, offeringId, customer, hold);
  const [token] = (await inboxOf(service, customer)).flatMap(tokensIn);
  const read = () => api.ok.get(`/v1/bookings/${id}`);
  return { id, offeringId, customer, token, read, url: `${service.origin}/guest/${token}` };
}

/** The screen fits a phone, and passes axe in both themes. `SCREENSHOTS=<folder>` also saves it, at both widths. */
export async function inspect(page, name) {
  await settled(page);
  expect(await overflowOf(page)).toBe(0);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    if (!process.env.SCREENSHOTS) continue;
    for (const viewport of [{ width: 1280, height: 800 }, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      const path = `${process.env.SCREENSHOTS}/guest-${name}-${colorScheme}-${viewport.width}.png`;
      await page.screenshot({ path, fullPage: true });
    }
  }
}

/** Reaches a control with the Tab key alone, and presses a key on it. */
export async function press(target, key = 'Enter') {
  await target.waitFor();
  const { keyboard } = target.page();
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element.evaluate((each) => each === document.activeElement)); tabs++) {
    if (tabs > 60) throw new Error(`The Tab key does not reach ${target}`);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}
