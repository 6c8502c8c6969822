/** How every form keeps its work, and saves it once. */
import { at, between, sell, unique } from '../support/catalogue.js';
import { ADMIN_KEY } from '../support/service.js';
import { dashboard } from './dashboard.js';
import { edit, price } from './editor.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  doubleClickAround,
  expectAccessible,
  expectNotice,
  expectText,
  field,
  link,
  loseAnswers,
  panel,
  save,
  toggle,
  type,
  typeAll,
  visit,
} from './support.js';

test('saving a form changes what was edited, and nothing else', async () => {
  const { api, service } = dashboard;
  const id = await sell(
    service.api,
    {
      timing: {
        type: 'slots',
        slots: [{ startsAt: '2080-06-03T10:00:30Z', endsAt: at('11:00'), repeat: 'FREQ=DAILY;COUNT=3' }],
      },
      holdSeconds: 100,
      price: { amount: 12_345, currency: 'KWD' },
      tax: { percent: 8.875, included: false },
      deposit: { amount: 1, refundable: false },
      addOns: [{ id: 'towel', name: 'Towel', amount: 5 }],
      cancellation: [{ hoursBefore: 1.5, refundPercent: 50 }],
      salesWindow: { closesAt: at('09:00') },
      waitlist: { depth: 2, offerHours: 3 },
      approval: { terms: 'v2' },
    },
    {
      timeZone: 'Asia/Kolkata',
      openingHours: [{ days: ['sun', 'mon'], opens: '00:00', closes: '24:00' }],
      overrides: [{ date: '2080-12-25', hours: [] }],
      closures: [between('01:00', '02:00')],
    },
  );
  const page = await dashboard.open('/admin/status');
  for (const kind of ['offering', 'resource']) {
    const before = await api.get(`/v1/${kind}s/${id}`);
    await visit(page, `/admin/${kind}s/edit/${id}`);
    await type(field(page, 'Name'), 'Renamed');
    await save(page, kind);
    expect(await api.get(`/v1/${kind}s/${id}`)).toEqual({ ...before, name: 'Renamed' });
  }
});

test('switching a section off and on keeps its work, and what is off is not saved', async () => {
  const timing = { type: 'slots', slots: [between('10:00', '11:00')] };
  const { page, saved } = await edit('offering', { price, timing, tax: { percent: 5, included: true } });
  await typeAll(page, { Amount: '25', Kind: 'session', Capacity: '1' });
  await toggle(page, 'Charge for it');
  await choose(page, 'Booked as', 'By the night');
  await choose(page, 'Booked as', 'Listed slots');
  await save(page, 'offering');
  expect((await saved()).price).toBeUndefined();
  await toggle(page, 'Charge for it');
  await save(page, 'offering');
  expect(await saved()).toMatchObject({
    price: { amount: 2_500, currency: 'EUR' },
    tax: { percent: 5 },
    timing: { slots: [{ ...timing.slots[0], capacity: 1 }] },
  });
});

test('leaving asks first, and an ended session loses nothing', async () => {
  const { page, saved } = await edit('resource', {}, { refusals: [401] });
  await typeAll(page, { Capacity: '2,000' });
  await link(page, 'Bookings').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Sign out').click();
  await button(page, 'Keep editing').click();

  await page.context().clearCookies();
  await button(page, 'Save resource').click();
  await page.getByText('Your session has ended').waitFor();
  expect(await field(page, 'Capacity').isVisible()).toBe(false);
  await type(field(page, 'API key'), ADMIN_KEY);
  await page.keyboard.press('Enter');
  await save(page, 'resource');
  expect((await saved()).capacity).toBe(2_000);

  await typeAll(page, { Capacity: '3' });
  await link(page, 'Bookings').click();
  await button(page, 'Discard').click();
  await page.getByRole('heading', { name: 'Bookings' }).waitFor();
  expect((await saved()).capacity).toBe(2_000);
});

test('a dialog asks before Escape loses its work, outlasts the session, and gives the focus back', async () => {
  const page = await dashboard.open('/admin/api-keys', { refusals: [401] });
  const opener = button(page, 'New key');
  await clickTwice(opener);
  await typeAll(page, { Name: 'Half done', Role: 'Auditor' });
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();

  await page.context().clearCookies();
  await button(page, 'Make key').click();
  await type(field(page, 'API key'), ADMIN_KEY);
  await page.keyboard.press('Enter');
  await button(page, 'Make key').waitFor();
  expect(await field(page, 'Name').inputValue()).toBe('Half done');

  await button(page, 'Close').click();
  await button(page, 'Discard').click();
  await opener.and(page.locator(':focus')).waitFor();
});

test('the browser’s Back closes a dialog and keeps its page, but loses neither typed text nor a secret', async () => {
  const page = await dashboard.openApart('/admin/status');
  await button(page, 'Skip to content').press('Enter');
  await page.locator('main:focus').waitFor();
  await link(page, 'API keys').click();
  const back = () => page.evaluate('history.back()');
  const closed = () => dialog(page).waitFor({ state: 'detached' });

  await button(page, 'New key').click();
  await back();
  await closed();
  await button(page, 'New key').click();
  await typeAll(page, { Name: 'Kept', Role: 'Auditor' });
  for (const backOut of [back, () => button(page, 'Back').click()]) {
    await backOut();
    await button(page, 'Keep editing').click();
  }
  await button(page, 'Make key').click();
  const key = await dialog(page).locator('code').innerText();
  await back();
  const asksBeforeReload = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`;
  expect(await page.evaluate(asksBeforeReload)).toBe(true);
  await expectText(dialog(page), key);
  await button(page, 'Done').click();
  await page.getByRole('cell', { name: /^Kept/ }).waitFor();

  await button(page, 'New key').click();
  await typeAll(page, { Name: 'Dropped' });
  await back();
  await button(page, 'Discard').click();
  await closed();
  expect(page.url()).toMatch(/api-keys$/);
  await back();
  await page.getByRole('heading', { name: 'Status' }).waitFor();
});

test('the second click of a double click does not press what has come under the pointer', async () => {
  const closures = ['01', '03', '05'].map((hour) => between(`${hour}:00`, `${hour}:30`));
  const { page, saved } = await edit('resource', { closures });
  await doubleClickAround(button(page, 'Remove closure 1'), async () => {
    await button(page, 'Remove closure 3').waitFor({ state: 'detached' });
    await button(page, 'Remove closure 1').hover();
  });
  await save(page, 'resource');
  expect((await saved()).closures).toEqual(closures.slice(1));
});

test('whoever signs in with another role after a session ended finds nothing of the last person’s', async () => {
  const { key } = await dashboard.service.as('auditor');
  const page = await dashboard.openApart('/admin/settings', { refusals: [401] });
  await typeAll(panel(page, 'Staff address'), { Name: 'Private' });
  await page.context().clearCookies();
  await button(page, 'Save address').click();
  await typeAll(page, { 'API key': key });
  await page.keyboard.press('Enter');
  await expectText(page.locator('nav'), 'Auditor');
  expect(await field(page, 'Name').inputValue()).toBe('');
});

test('a colleague’s edit is shown, and both people’s work is saved', async () => {
  const { page, path, saved } = await edit('resource', { capacity: 2 }, { refusals: [412] });
  const theirs = { ...between('08:00', '09:00'), reason: 'Painting' };
  await button(page, 'Add closure').click();
  await typeAll(page, { From: '2080-06-04T10:00', Until: '2080-06-04T11:00', Capacity: '3', Kind: 'court' });
  await dashboard.api.patch(path, { capacity: 5, closures: [theirs] });
  await clickTwice(button(page, 'Save resource'), 400);
  const notice = page.getByRole('alert').filter({ hasText: 'Not saved yet' });
  await expectText(notice, 'Capacity: from 2 to 5');
  await expectText(notice, 'Painting');
  await expectAccessible(page, { except: 'nav, header' });
  expect((await saved()).kind).toBeUndefined();

  await page.getByRole('radio', { name: 'Keep yours: 3' }).check();
  await page.getByRole('radio', { name: 'Use theirs: 5' }).check();
  await save(page, 'resource');
  expect(await saved()).toMatchObject({
    capacity: 5,
    kind: 'court',
    closures: [between('10:00', '11:00', '2080-06-04'), theirs],
  });
});

test('a colleague’s price survives an edit of something else, and a colleague’s deletion is not undone', async () => {
  const { id, page, path, saved } = await edit('offering', { price }, { refusals: [404, 412] });
  await typeAll(page, { Name: 'Mine' });
  await dashboard.api.patch(path, { price: { amount: 120_000 } });
  await button(page, 'Save offering').click();
  await page.getByText('from €19.99 to €1,200.00').waitFor();
  await save(page, 'offering');
  expect(await saved()).toMatchObject({ name: 'Mine', price: { amount: 120_000 } });

  await visit(page, `/admin/resources/edit/${id}`);
  await typeAll(page, { Capacity: '9' });
  await dashboard.api.delete(`/v1/resources/${id}`);
  await button(page, 'Save resource').click();
  await page.getByText('Not found').waitFor();
  expect((await dashboard.service.api.get(`/v1/resources/${id}`)).status).toBe(404);
});

test.each([
  ['resource', {}, 'Capacity', (value) => ({ capacity: value })],
  ['offering', { price }, 'Amount', (value) => ({ price: { amount: value * 100 } })],
])(
  'an edit that is clicked twice, or whose answer is lost, is saved once: %s',
  async (kind, fields, label, holding) => {
    const { id, page, saved } = await edit(kind, fields, { refusals: [500] });
    const edits = async () =>
      (await dashboard.api.get(`/v1/audit/events?stream=${kind}-${id}`)).items.length - 1;
    await typeAll(page, { [label]: '4' });
    await clickTwice(button(page, `Save ${kind}`));
    await expectNotice(page, 'was saved');

    await typeAll(page, { [label]: '6' });
    const restore = await loseAnswers(page, `**/v1/${kind}s/*`);
    await button(page, `Save ${kind}`).click();
    await page.getByText('It may have gone through').waitFor();
    await restore();
    await save(page, kind);
    expect(await saved()).toMatchObject(holding(6));
    expect(await edits()).toBe(2);
  },
);

test('a form that is changed after a lost answer makes nothing twice, and says what was made', async () => {
  const name = unique('lost');
  const page = await dashboard.open('/admin/resources/edit', { refusals: [422, 500] });
  await typeAll(page, { Name: name });
  const restore = await loseAnswers(page, '**/v1/resources/*');
  await button(page, 'Save resource').click();
  await page.getByText('It may have gone through').waitFor();
  await restore();
  await typeAll(page, { Name: `${name}-again` });
  await button(page, 'Save resource').click();
  await expectNotice(page, 'Your earlier attempt had gone through');
  await expectNotice(page, `${name} was added`);
  expect((await dashboard.service.api.get(`/v1/resources/${name}-again`)).status).toBe(404);
});

test('something new never replaces what has its id, and can be corrected after the refusal', async () => {
  const id = await sell(dashboard.service.api, {}, { capacity: 7 });
  const page = await dashboard.open('/admin/resources/edit', { refusals: [412] });
  await typeAll(page, { Name: '   ' });
  await page.keyboard.press('Enter');
  await page.getByText('Type more than spaces').waitFor();
  await typeAll(page, { Name: id });
  await page.keyboard.press('Enter');
  await page.getByText('Already taken').waitFor();
  await typeAll(page, { 'Id in the API': `${id}-b` });
  await clickTwice(button(page, 'Save resource'));
  await expectNotice(page, 'was added');
  expect((await dashboard.api.get(`/v1/resources/${id}`)).capacity).toBe(7);
  expect((await dashboard.api.get(`/v1/resources/${id}-b`)).capacity).toBe(1);
});
