/** One story, in order: from an empty install to a sale, a move and a refund. */
import { ADMIN_KEY, eventually } from '../support/service.js';
import { dashboard } from './dashboard.js';
import { DATE, expectPreview } from './desk.js';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  expectNotice,
  expectText,
  field,
  link,
  overflowOf,
  panel,
  PHONE,
  save,
  settled,
  toggle,
  type,
} from './support.js';
import { arrive, heading, pageOf } from './visitor.js';

// Kigali is two hours ahead of UTC all year.
const inKigali = (time) => new Date(`${DATE}T${time}+02:00`).toISOString();

const bought = async () => (await dashboard.api.get('/v1/bookings?stage=confirmed,cancelled')).items[0];

test('signing in works by keyboard, and keeps the key from scripts', async () => {
  const page = await dashboard.openApart('/admin/bookings', { key: null, refusals: [401] });
  await type(field(page, 'API key'), 'not-a-key');
  await page.keyboard.press('Enter');
  await page.getByText('That is not a valid API key.').waitFor();
  await expectAccessible(page);
  await button(page, 'Toggle password visibility').click();
  expect(await field(page, 'API key').getAttribute('type')).toBe('text');

  await type(field(page, 'API key'), ADMIN_KEY);
  await page.keyboard.press('Enter');
  await page.getByText('No bookings here').waitFor();
  expect(
    await page.evaluate('document.cookie + JSON.stringify([localStorage, sessionStorage])'),
  ).not.toContain(ADMIN_KEY);

  await button(page, 'Sign out').click();
  await field(page, 'API key').waitFor();
  expect((await page.request.get('/v1/bookings')).status()).toBe(401);
});

test('an empty install guides its user to a first offering', async () => {
  const page = await dashboard.open('/admin', { refusals: [400] });
  await link(page, 'Add a resource').click();
  await type(field(page, 'Name'), 'Café Court');
  await type(field(page, 'Time zone'), 'Kigali');
  await page.getByRole('option', { name: 'Africa/Kigali' }).click();
  await button(page, 'Add hours').click();
  await type(field(page, 'Closes'), '25:00');
  await button(page, 'Save resource').click();
  await eventually(async () => expect(await field(page, 'Closes').getAttribute('aria-invalid')).toBe('true'));
  await type(field(page, 'Closes'), '13:00');
  await button(page, 'Save resource').click();

  await link(page, 'Create an offering').click();
  await type(field(page, 'Name'), 'Court hire');
  await choose(page, 'Resource', 'Café Court');
  await page.getByRole('switch', { name: 'Charge for it' }).check();
  await choose(page, 'Currency', /^EUR/);
  await choose(page, 'Per', 'Booking');
  await type(field(page, 'Amount'), '19.05');
  await button(page, 'Save offering').click();
  await type(field(page, 'Date'), DATE);
  await expectText(page.getByRole('main'), '12:00');

  expect(await dashboard.api.get('/v1/offerings/court-hire')).toMatchObject({
    draws: [{ resourceId: 'cafe-court' }],
    timing: { type: 'grid', durationMinutes: 60 },
    price: { amount: 1905, currency: 'EUR' },
  });
});

test('the guide goes on to publishing and a first sale, whose mailed link opens on a phone', async () => {
  const page = await dashboard.open('/admin');
  await link(page, 'Publish it').click();
  await toggle(page, 'Publish Court hire');
  await expectNotice(page, 'Court hire is published');
  await type(field(page, 'Business name'), 'Café Club');
  await save(page, 'business');
  await link(page, 'Today').click();

  const site = await arrive(await link(page, 'Open your site').getAttribute('href'));
  await expectText(site.getByRole('banner'), 'Café Club');
  await link(site, /Court hire/).click();
  await site.getByRole('radio').first().waitFor();
  // The tests that follow need a day that is too far off to page to.
  await site.goto(pageOf('court-hire', { startsAt: inKigali('09:00'), endsAt: inKigali('10:00') }));
  await site.getByRole('radio', { name: /, 10:00/ }).check();
  await button(site, 'Reserve').click();
  await type(field(site, 'Full name'), 'Test Customer');
  await type(field(site, 'Email address'), 'shopper@example.com');
  await button(site, 'Continue to payment').click();
  await button(site, 'Pay €19.05').click();
  await heading(site, 'Your booking is confirmed');
  expect(await bought()).toMatchObject({ startsAt: inKigali('10:00'), paid: { amount: 1905 } });

  await page.reload();
  await page.getByText('1 of 1 in 14 days').waitFor();
  await settled(page);
  expect(await panel(page, 'Your first booking').count()).toBe(0);
  await link(page, 'Sandbox inbox').click();
  await button(page, /shopper@example.com/).click();
  const guest = await dashboard.openApart(await link(page, 'Open the guest page').getAttribute('href'), {
    key: null,
    ...PHONE,
  });
  await expectText(guest.getByRole('main'), (await bought()).reference);
  expect(await overflowOf(guest)).toBe(0);
  await expectAccessible(guest);
});

test('a booking is moved by dragging it, and refused on a time that is taken', async () => {
  const page = await dashboard.open(`/admin/calendar?date=${DATE}`, { refusals: [409] });
  const bar = link(page, /Test Customer/);
  await expectText(bar, '10:00');
  const { x, y, width } = await bar.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 10 + width, y + 10, { steps: 3 });
  await page.mouse.up();
  await page.getByRole('button', { name: /^11:00/, pressed: true }).waitFor();
  await expectPreview(page, 'The total stays €19.05.');
  await expectAccessible(page);
  await button(page, 'Move booking').click();
  await expectText(bar, '11:00');

  await dashboard.api.post('/v1/holds', {
    offeringId: 'court-hire',
    customerId: 'rival',
    startsAt: inKigali('12:00'),
  });
  await dialog(page).waitFor({ state: 'detached' });
  await bar.press('Shift+ArrowRight');
  await page.getByRole('button', { name: /^12:00 Full/, pressed: true }).waitFor();
  await button(page, 'Move booking').press('Enter');
  await expectText(dialog(page).getByRole('alert'), 'Café Court');
  expect((await bought()).startsAt).toBe(inKigali('11:00'));
});

test('cancelling from the detail page refunds the card', async () => {
  const { reference, actions } = await bought();
  const page = await dashboard.open('/admin/bookings?stage=expired');
  await type(field(page, 'Reference'), reference.toLowerCase());
  await page.waitForURL(/reference=/);
  await link(page, 'Test Customer').click();
  const buttons = page.getByRole('group', { name: 'Actions' });
  await buttons.waitFor();
  expect(await buttons.getByRole('button').count()).toBe(
    actions.filter((action) => action !== 'refund').length,
  );

  await button(page, 'Cancel').click();
  await type(field(dialog(page), 'Reason'), 'The roof leaks');
  await expectPreview(page, '€19.05 will be refunded.');
  await button(page, 'Cancel booking').click();
  await expectText(page.getByRole('main'), 'The roof leaks');
  await eventually(async () => expect(await buttons.getByRole('button').count()).toBe(0));
  await dashboard.service.advance();
  expect((await bought()).refunded.amount).toBe(1905);
});

test('the time slider shows the calendar as it stood', async () => {
  const { api, service } = dashboard;
  const early = await api.post('/v1/holds', {
    offeringId: 'court-hire',
    customerId: 'early-bird',
    startsAt: inKigali('09:00'),
  });
  await api.post(`/v1/bookings/${early.id}/confirm`, { payLater: true });
  await service.advance(24 * 3_600);
  await api.post(`/v1/bookings/${early.id}/cancel`);

  const page = await dashboard.open(`/admin/audit?tab=past&date=${DATE}`);
  await page.getByRole('group', { name: 'Café Court' }).waitFor();
  await settled(page);
  expect(await link(page, /early-bird/).count()).toBe(0);
  await page.getByRole('slider').press('ArrowLeft');
  await link(page, /early-bird/).click();
  await expectText(page.getByRole('main'), 'as it stood on');
  await page.getByText('Confirmed', { exact: true }).waitFor();

  await link(page, 'See it as it is now').click();
  await page.locator('.mantine-Badge-root', { hasText: 'Cancelled' }).waitFor();
});
