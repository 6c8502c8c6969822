import { between, holdOf, sell } from '../support/catalogue.js';
import { eventually } from '../support/service.js';
import { dashboard } from './dashboard.js';
import { calendarOf, clickTime, expectPreview } from './desk.js';
import { button, dialog, expectText, field, link, settled, type, visit } from './support.js';

const price = { amount: 4_500, currency: 'JPY' };

test('a request is approved from Today, by keyboard', async () => {
  const { api, service } = dashboard;
  const { id } = await api.post(
    '/v1/holds',
    holdOf(await sell(service.api, { approval: {} }), { customerId: 'asker' }),
  );
  await api.post(`/v1/bookings/${id}/submit`);

  const page = await dashboard.open('/admin');
  await link(page, /^Requests to approve.* 1$/).press('Enter');
  await link(page, 'asker').press('Enter');
  await button(page, 'Approve').press('Enter');
  await button(page, 'Approve request').press('Enter');
  await page.getByText('Confirmed', { exact: true }).waitFor();
  expect((await api.get(`/v1/bookings/${id}`)).status).toBe('confirmed');
});

test('a click on free time books a walk-in, who pays and is refunded in cash', async () => {
  const { api, service } = dashboard;
  const id = await sell(service.api, { price });
  const page = await dashboard.open(calendarOf(id));
  await clickTime(page, id, '14:00');
  await expectPreview(page, '¥4,500');
  await type(field(dialog(page), 'Customer'), 'Walk In');
  await button(page, 'Book').click();
  await link(page, /^Walk In/).click();

  await button(page, 'Take cash').click();
  await button(page, 'Record payment').click();
  await button(page, 'Refund').click();
  await type(field(dialog(page), 'Amount'), '500');
  await button(page, 'Make refund').click();
  await button(page, 'Record refund').click();
  await type(field(dialog(page), 'Receipt or transfer number'), 'R-1');
  await button(dialog(page), 'Record refund').click();
  await page.getByText('Refunded', { exact: true }).waitFor();
  expect((await api.get(`/v1/bookings?resourceId=${id}`)).items).toMatchObject([
    { ...between('14:00', '15:00'), status: 'confirmed', paid: price, refunded: { amount: 500 } },
  ]);
});

test('a hold made elsewhere appears at once, counts down, and goes when the clock passes its deadline', async () => {
  const id = await sell(dashboard.service.api, { holdSeconds: 240 });
  const page = await dashboard.openApart('about:blank');
  // With the periodic refresh out of the way, only the stream can bring the hold.
  await page.addInitScript(
    '{ const every = setInterval; setInterval = (run, ms) => (ms < 2000 ? every(run, ms) : 0); }',
  );
  await Promise.all([page.waitForResponse(/availability\/live/), page.goto(calendarOf(id))]);
  await settled(page);

  await dashboard.api.post('/v1/holds', holdOf(id, { customerId: 'dawdler' }));
  const bar = link(page, /^dawdler \d:\d\d left/);
  const first = await bar.innerText();
  await eventually(async () => expect(await bar.innerText()).not.toBe(first));

  await button(page, /^Sandbox clock/).click();
  await page.getByRole('menuitem', { name: '5 minutes', exact: true }).click();
  await link(page, /^dawdler/).waitFor({ state: 'detached' });
});

test('a customer is found by name, and erased', async () => {
  const { api, service } = dashboard;
  await api.put('/v1/customers/leaver', { name: 'Soon Gone', email: 'gone@example.com' });
  const { id } = await api.post(
    '/v1/holds',
    holdOf(await sell(service.api), { customerId: 'leaver', note: 'A private note' }),
  );

  const page = await dashboard.open('/admin/bookings');
  await type(field(page, 'Customer'), 'soon');
  await page.getByRole('option', { name: /Soon Gone/ }).click();
  await link(page, 'Soon Gone').click();
  await expectText(page.getByRole('main'), 'A private note');

  await link(page, 'Customers').click();
  await button(page.getByRole('row', { name: /Soon Gone/ }), 'Erase').click();
  await button(page, 'Erase for good').click();
  await page.getByText('gone@example.com').waitFor({ state: 'detached' });
  await visit(page, `/admin/bookings/${id}`);
  await link(page, 'leaver').waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/Soon Gone|private note/);
});

test('a booking is taken from hold to delivery with the actions that it lists', async () => {
  const { api, service } = dashboard;
  await api.put('/v1/customers/sitter', { name: 'Sitter', email: 'sitter@example.com' });
  const free = await sell(service.api, { price: { ...price, amount: 0 } });
  const { id } = await api.post('/v1/holds', holdOf(free, { customerId: 'sitter' }));
  // A completed booking has no delivery link at first.
  const page = await dashboard.open(`/admin/bookings/${id}`);
  const steps = [
    ['Extend hold', 'Extend'],
    ['Set places', 'Save', { 'Places to fill': '4' }],
    ['Add participant', 'Add', { Customer: 'Second Player', 'Their share': '1,200' }],
    ['Confirm', 'Confirm booking'],
    ['Start', 'Start service'],
    ['Complete', 'Complete booking'],
    ['Add link', 'Save', { Address: 'https://example.com/photos' }],
    ['Change link', 'Save', { 'Works until': '2081-01-31' }],
  ];
  for (const [action, submit, values = {}] of steps) {
    await button(page, action).click();
    for (const [label, value] of Object.entries(values)) await type(field(dialog(page), label), value);
    await button(dialog(page), submit).click();
    await dialog(page).waitFor({ state: 'detached' });
  }
  await button(page, 'Send link').press('Enter');
  await page.getByText('Closed', { exact: true }).waitFor();
  await page.getByRole('cell', { name: 'Second Player' }).waitFor();
  expect(await api.get(`/v1/bookings/${id}`)).toMatchObject({
    stage: 'closed',
    fillTarget: 4,
    participants: expect.arrayContaining([expect.objectContaining({ share: 1_200 })]),
  });
  expect((await api.get(`/v1/bookings/${id}/delivery`)).expiresOn).toBe('2081-01-31');
});
