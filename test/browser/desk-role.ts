import { between, holdOf } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { button, dialog, expectNotice, expectText, settled, toggle, typeAll, visit } from './support.js';

const NOT_FOR_A_DESK =
  /^(New (offering|resource)|Save|Erase|Export$|Refund|Waive|Pause|Unlist|Delete|Archive|Make|Revoke|Record refund)/;

let booking;

beforeAll(async () => {
  const { api } = dashboard;
  for (const [id, name] of Object.entries({ surgery: 'Surgery', eva: 'Therapist Eva', max: 'Therapist Max' }))
    await api.put(`/v1/resources/${id}`, { name, capacity: id === 'surgery' ? 2 : 1 });
  await api.put('/v1/offerings/therapy', {
    name: 'Therapy',
    draws: [{ resourceId: 'surgery' }, { anyOf: ['max', 'eva'] }],
    timing: { type: 'grid', durationMinutes: 60, stepMinutes: 60 },
    price: { amount: 6_000, currency: 'EUR' },
    cancellation: [{ hoursBefore: 0, refundPercent: 50 }],
  });
  for (const resourceId of ['max', 'eva']) {
    const customerId = `patient-of-${resourceId}`;
    await api.put(`/v1/customers/${customerId}`, { name: `Patient of ${resourceId}` });
    booking = await api.post(
      '/v1/holds',
      holdOf('therapy', { customerId, resourceId, ...between('10:00', '11:00') }),
    );
    await api.post(`/v1/bookings/${booking.id}/cash`);
  }
});

test.each([
  ['a desk', undefined],
  ['a limited desk', ['eva']],
])('%s opens each of its pages and a move, and nothing is refused', async (_, resourceIds) => {
  const { key } = await dashboard.service.limitedAs('desk', resourceIds);
  const page = await dashboard.open('/admin/waitlist', { key });
  const menu = await page
    .locator('nav a[href^="/admin"]')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  const below = [
    'calendar?date=2080-06-03',
    'day?date=2080-06-03',
    'bookings?stage=all',
    'customers/patient-of-eva',
    'offerings/edit/therapy',
    'resources/edit/eva',
    `bookings/${booking.id}`,
  ];
  for (const path of [
    ...menu.filter((each) => each !== '/admin/door'),
    ...below.map((each) => `/admin/${each}`),
  ]) {
    await visit(page, path);
    const controls = page
      .getByRole('button', { name: NOT_FOR_A_DESK, disabled: false })
      .or(page.getByRole('link', { name: NOT_FOR_A_DESK }));
    expect([path, await controls.allInnerTexts()]).toEqual([path, []]);
    if (resourceIds) expect(await page.getByRole('main').innerText()).not.toContain('of max');
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/desk${path.replace(/\W+/g, '-')}.png` });
  }
  await button(page, 'Move').click();
  await expectText(dialog(page), 'may need an admin');
  await settled(page);
  expect(await dialog(page).getByRole('switch').count()).toBe(1);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/desk-move.png` });
  await button(dialog(page), 'Close').first().click();
  await dialog(page).waitFor({ state: 'hidden' });
});

test('a limited desk edits her patient, and cancels by the policy once she says that the patient asked', async () => {
  const { key } = await dashboard.service.limitedAs('desk', ['eva']);
  const page = await dashboard.open('/admin/customers', { key, refusals: [403] });
  await button(page, 'Edit').click();
  await typeAll(dialog(page), { Phone: '+44 20 7946 0958' });
  await button(dialog(page), 'Save').click();
  await expectNotice(page, 'The details were saved');

  await visit(page, `/admin/bookings/${booking.id}`);
  await button(page, 'Cancel').click();
  await expectText(dialog(page), 'ask an admin, so that they lose nothing');
  await toggle(dialog(page), 'The customer asked to cancel');
  await expectText(dialog(page), '€30.00');
  await button(dialog(page), 'Cancel booking').click();
  await expectNotice(page, '€30.00');
});

test('an admin makes a key that is limited to one resource', async () => {
  const page = await dashboard.open('/admin/api-keys');
  await button(page, 'New key').click();
  await typeAll(dialog(page), { Name: 'For Eva', Role: 'Desk', 'Only these resources': 'Therapist Eva' });
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/desk-key.png` });
  await button(dialog(page), 'Make key').click();
  await page.getByText('Your new key').waitFor();
  const { items } = await dashboard.api.get('/v1/api-keys');
  expect(items.at(-1)).toMatchObject({ name: 'For Eva', role: 'desk', resourceIds: ['eva'] });
});
