import { readFile } from 'node:fs/promises';
import { between } from '../support/catalogue.js';
import { daily, grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import { bookingsOf, calendarOf, clickTime, expectOutcome, expectPreview, HOURLY, sale } from './desk.js';
import {
  button,
  dialog,
  expectAccessible,
  expectText,
  field,
  link,
  toggle,
  type,
  typeAll,
  visit,
} from './support.js';
import { arrive, giveDetails, heading, pageOf } from './visitor.js';

test('a code is created, used at the desk, traced to its booking and switched off', async () => {
  const id = await sale({ price: HOURLY });
  const page = await dashboard.open('/admin/promo-codes?q=spring', { refusals: [409] });
  await button(page, 'New code').click();
  await typeAll(dialog(page), { Code: 'spring', 'Or a sum': '7.50', Currency: 'EUR', 'Uses in all': '10' });
  await expectAccessible(page);
  await button(page, 'Create').click();
  await expectOutcome(page, 'SPRING was created');

  await visit(page, calendarOf(id));
  await clickTime(page, id, '14:00');
  await typeAll(dialog(page), { 'Promo code': 'a-long-mistake' });
  await page.keyboard.press('Enter');
  await expectPreview(page, 'There is no such code.');
  await typeAll(dialog(page), { 'Promo code': 'Spring' });
  await type(field(page, 'Customer'), 'Thrifty Customer');
  await page.keyboard.press('Tab');
  await expectPreview(page, 'The total is €22.50.');
  await button(page, 'Book').click();
  await expectOutcome(page, '€22.50');

  await visit(page, '/admin/promo-codes?q=spring');
  await button(page, 'Edit').click();
  await toggle(page, 'Switched on');
  await button(page, 'Save').click();
  await expectOutcome(page, 'SPRING was saved');
  await expectText(page.getByRole('table'), 'Switched off');
  await link(page, '1 of 10').click();
  await expectText(page.getByRole('tab', { name: /^All/ }), 'All 1');
  await expectText(page.getByRole('table'), 'Thrifty Customer');
});

test('single-use codes are made and downloaded, and one goes on a cart on the site', async () => {
  const id = await sale(
    { name: 'Coded court', channels: ['site'], price: HOURLY, timing: grid(60) },
    { openingHours: daily('10:00', '11:00') },
  );
  const page = await dashboard.open('/admin/promo-codes');
  await button(page, 'Make single-use codes').click();
  await typeAll(dialog(page), { 'How many': '30', Prefix: 'news', Percentage: '50' });
  await button(page, 'Make codes').click();
  await expectOutcome(page, '30 codes made');
  await button(page, 'Remove filter: Made together').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export CSV').click()]);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\r\n').slice(1);
  const [code] = rows[0].split(',');
  expect([rows.length, code]).toEqual([30, expect.stringMatching(/^NEWS-/)]);

  const site = await arrive(pageOf(id, between('10:00', '11:00')));
  await button(site, 'Reserve').click();
  await giveDetails(site);
  await button(site, 'Add a promo code').click();
  await type(field(site, 'Promo code'), code);
  await button(site, 'Apply').click();
  await button(site, 'Remove the code').waitFor();
  await button(site, 'Continue to payment').click();
  await button(site, 'Pay €15.00').click();
  await heading(site, 'Your booking is confirmed');
  expect(await bookingsOf(id)).toMatchObject([{ promoCode: code, paid: { amount: 1_500 } }]);

  await visit(page, `/admin/promo-codes?q=${code}`);
  await link(page, 'Its batch').click();
  await button(page, 'Switch all off').click();
  await button(dialog(page), 'Switch all off').click();
  await expectOutcome(page, 'The codes were switched off');
  expect((await dashboard.api.get('/v1/promo-codes?q=news-&active=true')).items).toEqual([]);
});

test('a customer is put in a group, even if its name is not followed by Enter', async () => {
  await dashboard.api.put('/v1/customers/joiner', { name: 'Joiner' });
  const page = await dashboard.open('/admin/customers?q=joiner');
  await button(page, 'Edit').click();
  await type(field(page, 'Groups'), 'Members');
  await button(page, 'Save').click();
  await expectOutcome(page, 'The details were saved');
  await expectText(page.getByRole('table'), 'members');
});
