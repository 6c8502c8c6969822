import { between } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { act, booked, DATE, expectPreview, HOURLY, read, sale } from './desk.js';
import { button, dialog, expectAccessible, expectText, link, panel, typeAll, visit } from './support.js';

const AFTERNOON = { From: `${DATE}T14:00`, Until: `${DATE}T18:00` };

test('a court is closed: staff see whom it touches, then what was left undone, and cancel that', async () => {
  const [wet, dry] = [await sale({}, { name: 'Wet court' }), await sale({}, { name: 'Dry court' })];
  const tennis = await sale({ draws: [{ anyOf: [wet, dry] }], price: HOURLY });
  await dashboard.api.put('/v1/customers/rained-on', { name: 'Rae Example', phone: '+44 20 7946 0001' });
  const moves = await booked(tennis, { ...between('14:00', '15:00'), customerId: 'rained-on' });
  const stuck = await act(await booked(tennis, between('16:00', '17:00')), 'cash');
  await booked(dry, between('16:00', '17:00'));

  const page = await dashboard.open('/admin/bulk-actions');
  await button(page, 'Close and move').click();
  await typeAll(dialog(page), { Resources: 'Wet court', ...AFTERNOON });
  await expectPreview(page, '1 booking of 1 customer will be moved. 1 booking cannot be moved.');
  await expectPreview(page, 'Rae Example');
  await expectAccessible(page);
  await button(dialog(page), 'Close and move').click();
  await expectText(panel(page, '1 booking left undone'), stuck.reference);
  expect((await read(moves)).resourceIds).toEqual([dry]);

  await link(page.getByRole('main'), 'Bulk actions').click();
  await button(page, 'Close and cancel').click();
  await typeAll(dialog(page), { Resources: 'Wet court', ...AFTERNOON });
  await expectPreview(page, '€30.00 goes back');
  await button(dialog(page), 'Close and cancel').click();
  await expectText(panel(page, '1 of 1 cancelled'), '€30.00');
  expect((await read(stuck)).status).toBe('cancelled');

  await visit(page, `/admin/day?date=${DATE}&resourceId=${dry}`);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expectText(page.getByRole('row', { name: /Rae Example/ }), '+44 20 7946 0001');
  expect([await page.locator('tbody tr').count(), await page.locator('nav').isVisible()]).toEqual([2, false]);
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('light');
  await page.emulateMedia({ media: null });
});
