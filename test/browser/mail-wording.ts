import { book, inboxOf, newCustomer } from '../mail/support.js';
import { sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import {
  button,
  choose,
  expectAccessible,
  expectNotice,
  expectText,
  link,
  panel,
  save,
  type,
  typeAll,
  visit,
} from './support.js';

test('a message is reworded beside its preview, sent so, and put back', async () => {
  const { api, service } = dashboard;
  const page = await dashboard.open('/admin/messages', { refusals: [400] });
  await link(page, 'Wording').click();
  await choose(page, 'Language', 'German');
  const mail = page.frameLocator('iframe').locator('body');
  await expectText(mail, 'Guten Tag Alex Beispiel!');

  await type(page.getByLabel('Closing'), 'Bis bald, {nmae}');
  await expectText(panel(page, 'Preview'), 'There is no placeholder {nmae}');
  await type(page.getByLabel('Closing'), 'Bis bald, {name}');
  await expectText(mail, 'Bis bald, Alex Beispiel');
  await button(page, 'Save wording').click();
  await expectNotice(page, 'The wording was saved');
  // The checker is a script, and the preview's frame runs none.
  await expectAccessible(page, { except: 'iframe' });
  const customer = await newCustomer(service.api, { locale: 'de' });
  await book(service.api, await sell(service.api), customer);
  expect((await inboxOf(service, customer))[0].text).toContain('Bis bald, Test Guest');

  await button(page, 'Use the default wording').click();
  await button(page, 'Save wording').click();
  await expectNotice(page, 'The wording was saved');
  expect((await api.get('/v1/mail-wordings')).items[0].rewordedIn).toEqual([]);
});

test('an offering gets a reminder, and a customer a language', async () => {
  const { api, service } = dashboard;
  const [id, customer] = [await sell(service.api), await newCustomer(service.api)];
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  await button(page, 'Add reminder').click();
  await typeAll(panel(page, 'Reminders'), { 'Hours before the start': '1.5' });
  await save(page, 'offering');
  expect((await api.get(`/v1/offerings/${id}`)).reminders).toEqual([{ hoursBefore: 1.5 }]);

  await visit(page, `/admin/customers/${customer.id}`);
  await button(page, /^Edit/).click();
  await choose(page, 'Language', 'German (Switzerland)');
  await button(page, 'Save').click();
  await expectText(panel(page, 'Details'), 'German (Switzerland)');
  expect((await api.get(`/v1/customers/${customer.id}`)).locale).toBe('de-CH');
});
