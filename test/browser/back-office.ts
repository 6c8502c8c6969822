/** Every control of Customers, Messages, API keys, Webhooks, Settings and Status. */
import { readFile } from 'node:fs/promises';
import { answering, startReceiver } from '../integrations/receiver.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eventually } from '../support/service.js';
import { dashboard } from './dashboard.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  expectNotice,
  expectText,
  field,
  link,
  loseAnswers,
  panel,
  settled,
  toggle,
  type,
  typeAll,
  visit,
} from './support.js';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

test('a customer is found, edited beside a colleague, and erased', async () => {
  const { api, service } = dashboard;
  await api.put('/v1/customers/edited', {
    name: 'Findable Person',
    email: 'old@example.com',
    phone: '1234567',
  });
  await api.put('/v1/customers/bystander', { name: 'Bystander' });
  const page = await dashboard.open('/admin/customers', { refusals: [412] });
  await typeAll(page, { 'Name, email': 'findable' });
  await row(page, 'Bystander').waitFor({ state: 'detached' });
  await button(page, 'Edit').click();
  await typeAll(dialog(page), { Name: 'Findable Two', Phone: '' });
  await api.patch('/v1/customers/edited', { email: 'new@example.com' });
  await button(page, 'Save').click();
  await expectText(dialog(page), 'Email: from old@example.com to new@example.com');
  await button(page, 'Save').click();
  await expectNotice(page, 'The details were saved');
  expect(await api.get('/v1/customers/edited')).toMatchObject({
    name: 'Findable Two',
    email: 'new@example.com',
    phone: null,
  });

  await button(page, 'Erase').click();
  await button(page, 'Erase for good').click();
  await page.getByText('Nobody matches').waitFor();
  await page.locator('main:focus, main :focus').waitFor();
  expect(JSON.stringify((await service.api.get('/v1/customers/edited')).body)).not.toContain('Findable');
});

test('the customer box says when there are more, and Enter takes only what was found for the text', async () => {
  const numbers = Array.from({ length: 21 }, (_, index) => index + 10);
  await Promise.all(
    numbers.map((n) => dashboard.api.put(`/v1/customers/many-${n}`, { name: `Namesake N${n}` })),
  );
  const page = await dashboard.open('/admin/bookings');
  const box = field(page, 'Customer');
  await type(box, 'Namesake');
  await page.getByText('There are more').waitFor();
  await box.pressSequentially(' N30');
  await page.getByRole('option', { name: 'Namesake N30' }).waitFor();
  await box.press('Enter');
  await page.waitForURL(/customerId=many-30/);
});

test('an auditor exports a customer, with every one of their bookings', async () => {
  const { api, service } = dashboard;
  const pool = await sell(service.api, {}, { capacity: 200 });
  await api.put('/v1/customers/regular', { name: 'Regular' });
  await Promise.all(
    Array.from({ length: 120 }, () => api.post('/v1/holds', holdOf(pool, { customerId: 'regular' }))),
  );
  const page = await dashboard.open('/admin/customers?q=regular', await service.as('auditor'));
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).bookings).toHaveLength(120);
  await link(page, 'Regular').click();
  await page.waitForURL(/customers\/regular/);
});

test('a message is sent again once for a double click, and not to someone who is erased', async () => {
  const { api, service } = dashboard;
  await api.put('/v1/customers/mailed', { name: 'Mailed Twice', email: 'twice@example.com' });
  const { id } = await api.post('/v1/holds', holdOf(await sell(service.api), { customerId: 'mailed' }));
  await api.post(`/v1/bookings/${id}/confirm`);
  await service.advance();
  const page = await dashboard.open('/admin/messages', { refusals: [409] });
  await choose(page, 'Status', 'Sent');
  await page.waitForURL(/status=sent/);
  await button(page, 'Clear').click();
  await page.waitForURL(/messages$/);
  await button(row(page, 'Mailed Twice'), 'Send again').dblclick();
  await expectNotice(page, 'The message');
  await service.advance();
  const { items } = await api.get('/v1/sandbox/inbox?limit=100');
  expect(items.filter(({ to }) => JSON.stringify(to).includes('twice@example.com'))).toHaveLength(2);

  await visit(page, '/admin/messages');
  const again = await button(row(page, 'Mailed Twice').first(), 'Send again').elementHandle();
  await api.delete('/v1/customers/mailed');
  await again.click();
  await expectNotice(page, 'That did not work');
});

test('a key is made once though its answer is lost, is shown until Done, and signs its holder out when revoked', async () => {
  const page = await dashboard.open('/admin/api-keys', { refusals: [500] });
  await button(page, 'New key').click();
  await typeAll(page, { Name: 'Second admin', Role: 'Admin' });
  const restore = await loseAnswers(page, '**/v1/api-keys');
  await button(page, 'Make key').click();
  await page.getByText('It may have gone through').waitFor();
  await restore();
  await button(page, 'Make key').click();
  const key = await dialog(page).locator('code').innerText();
  await page.keyboard.press('Escape');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy').click();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(key);
  await button(page, 'Done').click();
  const { items } = await dashboard.api.get('/v1/api-keys');
  expect(items.filter(({ name }) => name === 'Second admin')).toHaveLength(1);

  const theirs = await dashboard.openApart('/admin/status', { key, refusals: [401] });
  await settled(theirs);
  await button(row(page, 'Second admin'), 'Revoke').click();
  await expectText(dialog(page), 'This is the last admin key');
  await button(page, 'Revoke key').click();
  await expectText(row(page, 'Second admin'), 'Revoked');
  await field(theirs, 'API key').waitFor();
});

test('an owner’s key is for an owner who exists, unless it is said to be for a new one', async () => {
  await sell(dashboard.service.api, {}, { ownerId: 'harbour' });
  const page = await dashboard.open('/admin/api-keys');
  async function make(values, prepare?) {
    await button(page, 'New key').click();
    await typeAll(page, values);
    await prepare?.();
    await button(page, 'Make key').click();
    await button(page, 'Done').click();
    await dialog(page).waitFor({ state: 'detached' });
    return (await dashboard.api.get('/v1/api-keys')).items.find(({ name }) => name === values.Name);
  }
  const known = await make({ Name: 'Known', Role: 'Owner', 'Owner id': 'harbor' }, async () => {
    await page.getByText('No such owner').waitFor();
    await typeAll(page, { 'Owner id': 'harb' });
  });
  const fresh = await make({ Name: 'Fresh', Role: 'Owner' }, async () => {
    await toggle(page, 'A new owner');
    await typeAll(page, { 'Owner id': 'hill' });
  });
  expect([known, fresh, await make({ Name: 'Scraper', Role: 'Metrics' })]).toMatchObject([
    { ownerId: 'harbour' },
    { ownerId: 'hill' },
    { role: 'metrics' },
  ]);
});

test('a webhook that fails shows on Status, and is resumed, sent again and removed', async () => {
  const { api, service } = dashboard;
  const receiver = await startReceiver(answering(410));
  try {
    for (const { id } of (await api.get('/v1/webhook-endpoints')).items)
      await api.delete(`/v1/webhook-endpoints/${id}`);
    const page = await dashboard.open('/admin/webhooks', { refusals: [404] });
    await button(page, 'New endpoint').click();
    await typeAll(page, { Address: receiver.url, Events: 'booking.held' });
    await clickTwice(button(page, 'Add endpoint'));
    await expectText(dialog(page), 'whsec_');
    await button(page, 'Done').click();
    expect((await api.get('/v1/webhook-endpoints')).items).toMatchObject([{ eventTypes: ['booking.held'] }]);

    await api.post('/v1/holds', holdOf(await sell(service.api)));
    await service.advance();
    await link(page, 'Status').click();
    await link(page, 'Open Webhooks').first().click();
    receiver.answer = answering(204);
    await button(page, 'Resume').click();
    await eventually(() => expect(receiver.requests).toHaveLength(2));
    await service.advance();
    await button(page, 'Deliveries').click();
    await choose(page, 'Status', 'Delivered');
    await button(row(page, '2 attempts'), 'Send again').click();
    await eventually(() => expect(receiver.requests).toHaveLength(3));

    await button(page, 'Remove').click();
    await button(page, 'Remove endpoint').click();
    await page.getByText('No endpoints yet').waitFor();
    expect((await api.get('/v1/webhook-endpoints')).items).toEqual([]);
  } finally {
    receiver.close();
  }
});

test('settings keep a colleague’s change, and their zone is the one that pages tell time in', async () => {
  const { api } = dashboard;
  const page = await dashboard.open('/admin/settings', { refusals: [412] });
  await typeAll(page, { 'Time zone': 'Honolulu' });
  for (const name of ['One checkout', 'One waitlist', 'Write about']) await toggle(page, name);
  await api.patch('/v1/settings', { manualRefunds: true });
  await button(page, 'Save settings').click();
  await page.getByText('Manual refunds: from off to on').waitFor();
  await button(page, 'Save settings').click();
  await expectNotice(page, 'The settings were saved');
  expect(await api.get('/v1/settings')).toMatchObject({
    timeZone: 'Pacific/Honolulu',
    oneCheckoutPerCustomer: true,
    oneWaitlistEntryPerResource: true,
    abandonedCartMail: true,
    manualRefunds: true,
  });
  const hour = new Date((await dashboard.service.now()) - 10 * 3_600_000).toISOString().slice(11, 14);
  await expectText(page.locator('header'), hour);

  await button(panel(page, 'Selling'), 'Clear').click();
  await toggle(page, 'Make every refund');
  await button(page, 'Save settings').click();
  await expectNotice(page, 'The settings were saved');
  const { timeZone, manualRefunds } = await api.get('/v1/settings');
  expect([timeZone, manualRefunds]).toEqual([undefined, false]);
  await api.put('/v1/settings', {});
});

test('Status says that the staff address is missing, and addresses are set and cleared', async () => {
  const { api, service } = dashboard;
  await sell(service.api, {}, { ownerId: 'quay' });
  const page = await dashboard.open('/admin/settings');
  const [staff, owners] = [panel(page, 'Staff address'), panel(page, 'Owners’ addresses')];
  await typeAll(owners, { Owner: 'quay' });
  for (const [form, id] of [
    [staff, 'staff'],
    [owners, 'owner:quay'],
  ]) {
    await typeAll(form, { Name: 'Desk', Email: 'desk@example.com' });
    await button(form, 'Save address').click();
    await expectNotice(page, 'Mail goes to desk@example.com');
    expect(await api.get(`/v1/contacts/${id}`)).toMatchObject({ name: 'Desk', email: 'desk@example.com' });
  }
  await typeAll(staff, { Email: '' });
  await button(staff, 'Save address').click();
  await expectNotice(page, 'goes to nobody');
  expect((await api.get('/v1/contacts/staff')).email).toBeNull();
  await link(page, 'Status').click();
  await link(page, 'Open Settings').waitFor();
});
