/** What the tests of the front desk's pages share. */
import { between, holdOf, HOUR, sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { button, dialog, expectText } from './support.js';

export const DATE = '2080-06-03';

export const HOURLY = { amount: 3_000, currency: 'EUR', per: 'hour' };

export const sale = (offering?, resource?) => sell(dashboard.service.api, offering, resource);

export const read = ({ id }) => dashboard.api.get(`/v1/bookings/${id}`);

export const act = ({ id }, action, body?) => dashboard.api.post(`/v1/bookings/${id}/${action}`, body);

export const bookingsOf = async (offeringId) =>
  (await dashboard.api.get(`/v1/bookings?offeringId=${offeringId}`)).items;

export const booked = async (offeringId, fields?) =>
  act(await dashboard.api.post('/v1/holds', holdOf(offeringId, fields)), 'confirm', { payLater: true });

const BALLS = [{ id: 'balls', name: 'Balls', amount: 250, maxQuantity: 9, editableAfterStart: true }];

/** Two hours for 60 euros that began a moment ago, of which 40 euros are paid in cash. */
export async function running() {
  const now = await dashboard.service.now();
  const time = { startsAt: new Date(now).toISOString(), endsAt: new Date(now + 2 * HOUR).toISOString() };
  const price = { amount: 6_000, currency: 'EUR' };
  return act(await booked(await sale({ price, addOns: BALLS }), { ...time, walkIn: true }), 'cash', {
    amount: 4_000,
  });
}

/** From 10:00 to 12:00 on a day to come, at the same price and with as much paid. */
export const upcoming = async (offering?) =>
  act(await booked(await sale({ price: HOURLY, ...offering }), between('10:00', '12:00')), 'cash', {
    amount: 4_000,
  });

export const amount = (amount) => ({ amount });

export const calendarOf = (id) => `/admin/calendar?date=${DATE}&resourceId=${id}`;

export const openBooking = ({ id }, refusals = []) => dashboard.open(`/admin/bookings/${id}`, { refusals });

export const expectPreview = (page, text) => expectText(page.getByRole('status', { name: 'Preview' }), text);

/** Waits for the message that follows a write, and gives all of it. */
export async function expectOutcome(page, text) {
  const message = page.locator('.mantine-Notification-root', { hasText: text }).last();
  const words = await message.innerText();
  // On a busy machine it may have gone by itself.
  await button(message, 'Dismiss').evaluateAll((all) => all.forEach((each) => each.click()));
  await dialog(page).waitFor({ state: 'detached' });
  return words;
}

export const expectComplaint = (page, text) => expectText(dialog(page).getByRole('alert').last(), text);

/** Clicks a resource's row of the calendar, a little after the hour. */
export async function clickTime(page, row, time) {
  const hour = await page.getByText(time, { exact: true }).first().boundingBox();
  const { y } = await page.getByRole('group', { name: row, exact: true }).boundingBox();
  await page.mouse.click(hour.x + 8, y + 2);
}
