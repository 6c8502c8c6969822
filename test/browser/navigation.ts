/** The links, tabs and menus that lead from one view to another. */
import { readFile } from 'node:fs/promises';
import { STAGES } from '#libs/domain/booking/stage.js';
import { dashboard } from './dashboard.js';
import { act, booked, DATE, HOURLY, openBooking, sale } from './desk.js';
import { button, expectText, link, panel, settled, visit } from './support.js';

const main = (page) => page.getByRole('main');

test('each entry of the menu leads to the page of its name', async () => {
  await sale();
  const page = await dashboard.open('/admin/status');
  // The door has a page of its own, outside the dashboard.
  expect(await page.locator('nav a[href="/admin/door"]').count()).toBe(1);
  for (const entry of await page.locator('nav a[href^="/admin"]:not([href="/admin/door"])').all()) {
    await entry.click();
    await expectText(page.locator('h1'), await entry.innerText());
  }
  expect((await page.request.get(await link(page, 'API reference').getAttribute('href'))).status()).toBe(200);
});

test('a booking leads to its past, its resource’s day and its customer’s list, whose tabs and export agree', async () => {
  const id = await sale({ price: HOURLY });
  const booking = await act(await booked(id), 'cash');
  const page = await openBooking(booking);
  await panel(page, 'History').getByRole('link').first().click();
  await expectText(main(page), 'as it stood on');
  await link(page, id).click();
  await page.waitForURL(new RegExp(`calendar\\?resourceId=${id}&date=${DATE}`));
  await button(page, 'Previous day').click();
  await expectText(main(page), 'Sunday 2 June 2080');

  await visit(page, `/admin/bookings/${booking.id}`);
  await link(page, booking.customerId).click();
  await link(page, 'Filter them').click();
  await page.getByRole('tab', { name: 'All 1' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(booking.reference);
  const rowsByStage = {};
  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click();
    await tab.and(page.locator('[aria-selected=true]')).waitFor();
    await settled(page);
    rowsByStage[new URL(page.url()).searchParams.get('stage')] = await page.locator('tbody tr').count();
  }
  expect(rowsByStage).toEqual(Object.fromEntries(STAGES.map((stage) => [stage, +(stage === 'confirmed')])));
});

test('Today leads to the calendar, to a refund that is due and to what is not set up', async () => {
  const booking = await act(await act(await booked(await sale({ price: HOURLY })), 'cash'), 'cancel');
  const page = await dashboard.open('/admin');
  for (const [name, text] of [
    ['Calendar', 'Click free time'],
    [/^Refunds to make/, booking.reference],
    ['Open Settings', 'Staff address'],
  ]) {
    await link(main(page), name).click();
    await expectText(main(page), text);
    await page.goBack();
  }
});

test('the audit log narrows to the subject that is clicked', async () => {
  const id = await sale();
  const page = await dashboard.open('/admin/audit?tab=past&resourceId=' + id);
  await page.getByRole('tab', { name: 'Log' }).click();
  await button(page, id).first().click();
  await page.waitForURL(new RegExp(`stream=offering-${id}`));
  await page.locator('tbody tr:only-child').waitFor();
});
