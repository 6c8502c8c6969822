import { holdOf, unique } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { button, expectText, field, link, overflowOf } from './support.js';
import {
  arrive,
  bookingsOf,
  enterMailedCode,
  eur,
  expectFlawless,
  giveDetails,
  heading,
  main,
  newEmail,
  pageOf,
  publish,
  TEN,
} from './visitor.js';

const day = (page, date) => page.locator(`[data-day="${date}"]`);
const canPick = async (page, date) => (await day(page, date).getAttribute('aria-disabled')) === 'false';

async function takenByAnother(id, time = TEN) {
  const { id: bookingId } = await dashboard.api.post(
    '/v1/holds',
    holdOf(id, { startsAt: undefined, endsAt: undefined, ...time }),
  );
  await dashboard.api.post(`/v1/bookings/${bookingId}/confirm`, { payLater: true });
}

async function signIn(page, email) {
  await field(page, 'Email address').fill(email);
  await button(page, 'Mail me a code').click();
  await enterMailedCode(page, email);
}

test('a time that has just gone says so, and offers the nearest', async () => {
  const id = await publish();
  const page = await arrive(pageOf(id), { refusals: [409] });
  await expectText(main(page), 'Total');
  await takenByAnother(id);
  await button(page, 'Reserve').click();
  await expectText(page.getByRole('alert'), 'This time has been taken');
  await button(page, /4 Jun, 11:00/).waitFor();
  await expectFlawless(page, ['dark']);
  await button(page, /4 Jun, 11:00/).click();
  await button(page, 'Reserve').click();
  await heading(page, 'Complete your booking');
  expect(await bookingsOf(id)).toMatchObject([TEN, { startsAt: TEN.endsAt, status: 'held' }]);
});

test('a time that another holds says on which day it may be free again', async () => {
  const id = await publish();
  await dashboard.api.post('/v1/holds', holdOf(id, TEN));
  const page = await arrive(pageOf(id), { refusals: [409] });
  await expectText(main(page), 'Someone else holds it');
  // A request that waits for approval, or a slow bank, can hold it for days.
  expect(await main(page).innerText()).toMatch(/until \w+,? \d+ \w+, \d+:\d\d \(Madrid, UTC\+\d\)/);
});

test('an email address without its ending is pointed out at its field', async () => {
  const page = await arrive(pageOf(await publish()));
  await button(page, 'Reserve').click();
  await giveDetails(page, 'visitor@example');
  await button(page, 'Continue to payment').click();
  await expectText(main(page), 'Please enter an address such as');
  expect(await page.locator(':focus').getAttribute('name')).toBe('email');
});

test("times are the venue's, by the service's rules, and the two 02:00 of a clock change can be told apart", async () => {
  const madrid = await publish();
  const page = await arrive(
    pageOf(madrid, { startsAt: '2040-10-28T00:00:00Z', endsAt: '2040-10-28T01:00:00Z' }),
  );
  await page.getByRole('radio', { name: '02:00 (UTC+2)', checked: true }).waitFor();
  await page.getByRole('radio', { name: '02:00 (UTC+1)' }).check();
  await expectText(main(page), 'Times are the venue’s (Madrid, UTC+1), not yours');
  await expectText(main(page), '28 Oct, 14:00 by your clock');

  // Vancouver has given up winter time, which a browser may not know.
  const vancouver = await publish({}, { timeZone: 'America/Vancouver' });
  await page.goto(pageOf(vancouver, { startsAt: '2040-01-10T17:00:00Z', endsAt: '2040-01-10T18:00:00Z' }));
  await expectText(main(page), '10 Jan 2040, 10:00 – 11:00');
});

test('a range is booked by its start and a length', async () => {
  const timing = { type: 'range', minMinutes: 60, maxMinutes: 180 };
  const id = await publish({ timing, price: { ...eur(1_000), per: 'hour' } });
  const page = await arrive(pageOf(id));
  const length = page.getByLabel('For how long?');
  expect(await length.locator('option').count()).toBe(5);
  await length.selectOption('2 hours 30 minutes');
  await page.getByRole('radio', { name: '10:30' }).check();
  await expectText(main(page), '€25.00');
  await button(page, 'Reserve').click();
  await heading(page, 'Complete your booking');
  expect(await bookingsOf(id)).toMatchObject([
    { startsAt: '2040-06-04T08:30:00.000Z', endsAt: '2040-06-04T11:00:00.000Z' },
  ]);
});

test('a stay shows what each night costs, keeps to its arrival days and least nights, and may end as another begins', async () => {
  const id = await publish({
    timing: { type: 'nights', minNights: 2, checkInDays: ['mon', 'fri'] },
    price: { ...eur(7_000), per: 'night', rules: [{ amount: 9_000, days: ['sat'] }] },
    cancellation: [
      { hoursBefore: 168, refundPercent: 100 },
      { hoursBefore: 48, refundPercent: 50 },
    ],
  });
  await takenByAnother(id, { checkIn: '2040-06-11', checkOut: '2040-06-13' });
  const page = await arrive(pageOf(id, { checkIn: '2040-06-08' }));
  await expectText(day(page, '2040-06-09'), '€90');
  const dates = ['04', '05', '09', '10', '11', '12'].map((date) => canPick(page, `2040-06-${date}`));
  expect(await Promise.all(dates)).toEqual([true, false, false, true, true, false]);
  await day(page, '2040-06-11').click();
  await expectText(main(page), '€230.00');
  expect(await main(page).innerText()).toMatch(
    /Cancel by Fri,? 1 Jun, 15:00 \(Madrid, UTC\+2\) for a full refund.\s+Cancel by Wed,? 6 Jun, 15:00 \(Madrid, UTC\+2\) and get back 50% of what you paid.\s+After that, there is no refund./,
  );
});

test('a visitor proves their address, and joins the waitlist for a time that is full', async () => {
  const id = await publish({ waitlist: { depth: 3 } });
  await takenByAnother(id);
  const page = await arrive(pageOf(id), { refusals: [409] });
  await page.getByRole('radio', { name: '10:00 Waitlist', checked: true }).waitFor();
  await button(page, 'Join the waitlist').click();
  await signIn(page, newEmail());
  await field(page, 'Full name').fill('Test Visitor');
  await expectFlawless(page);
  await button(page, 'Join the waitlist').click();
  await heading(page, 'You are on the waitlist');
  expect((await dashboard.api.get(`/v1/waitlist?offeringId=${id}`)).items).toMatchObject([
    { status: 'waiting', ...TEN },
  ]);
});

test('a member gets their price by a mailed code, and finds the booking under My bookings', async () => {
  const id = await publish({ price: { ...eur(4_000), rules: [{ amount: 0, group: 'members' }] } });
  const email = newEmail();
  await dashboard.api.put(`/v1/customers/${unique('member')}`, {
    name: 'Test Member',
    email,
    groups: ['members'],
  });
  const page = await arrive(pageOf(id));
  await expectText(main(page), '€40.00');
  await button(page, /Are you a member/).click();
  await signIn(page, email);
  await expectText(main(page), '€0.00');
  await button(page, 'Reserve').click();
  await expectText(main(page), `Signed in as ${email}`);
  await button(page, 'Confirm the booking').click();
  await heading(page, 'Your booking is confirmed');

  await link(page, 'My bookings').click();
  await button(page, 'View or change').waitFor();
  await expectFlawless(page, ['dark']);
  await button(page, 'Sign out').click();
  await button(page, 'Mail me a code').waitFor();
});

test("refusals, dates and money are in the visitor's language, which a reload keeps", async () => {
  const page = await arrive(pageOf(await publish()), { refusals: [400, 409], locale: 'pt-PT' });
  expect(await page.getByRole('columnheader').allTextContents()).toContain('sáb');
  await page.getByLabel('Idioma').selectOption('Deutsch');
  await button(page, 'Reservieren').click();
  await heading(page, 'Buchung abschließen');
  await page.reload();
  await expectText(main(page), '4. Juni 2040, 10:00 – 11:00');
  await expectText(main(page), '40,00\u00a0€');
  await button(page, 'Weiter zur Zahlung').click();
  await expectText(main(page), 'Bitte füllen Sie dieses Feld aus');
  await field(page, 'Vor- und Nachname').fill('example.com');
  await field(page, 'E-Mail-Adresse').fill(newEmail());
  await button(page, 'Weiter zur Zahlung').click();
  await expectText(main(page), 'Bitte prüfen Sie Ihren Namen');
  await button(page, 'Rabattcode eingeben').click();
  await page.keyboard.type('nothing\n');
  await expectText(main(page), 'Diesen Code kennen wir nicht');
});

test("a business's and a visitor's text stays text, however long", async () => {
  const text = `<img src=x onerror=alert(1)> {name} ${'W'.repeat(60)}`;
  const id = await publish({
    name: text,
    description: text,
    issuesTickets: true,
    ticketTypes: [{ id: 'one', name: text, amount: 0 }],
    addOns: [{ id: 'more', name: text, amount: 0 }],
    questions: [{ id: 'who', label: text, type: 'text', per: 'ticket' }],
  });
  const page = await arrive(pageOf(id));
  async function expectAsTyped(times) {
    await page
      .getByText(text)
      .nth(times - 1)
      .waitFor();
    expect(await page.locator('img[src=x]').count()).toBe(0);
    expect(await overflowOf(page)).toBe(0);
  }
  await expectAsTyped(4);
  await button(page, 'Reserve').click();
  await giveDetails(page);
  await field(page, '<img').fill(text);
  await expectAsTyped(4);
  await button(page, 'Confirm the booking').click();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectAsTyped(3);
});

test('an offering that is not on the site has no page, and nonsense in an address is passed over', async () => {
  const page = await arrive(`/book/${await publish({ channels: [] })}`, { refusals: [404] });
  await heading(page, 'We cannot find this page');
  await page.goto(
    pageOf(await publish(), { startsAt: 'soon', quantity: '-3', addOns: '*.*', checkIn: '2040-13-45' }),
  );
  await page.locator('[name=time]').first().check();
  await expectText(main(page), 'Total\n€40.00');
});

test('a month that is too large for one search is still shown whole', async () => {
  const anyOf = await Promise.all(Array.from({ length: 12 }, () => publish({ channels: [] })));
  const id = await publish({
    draws: [{ anyOf }],
    timing: { type: 'grid', durationMinutes: 60, stepMinutes: 5 },
  });
  const page = await arrive(pageOf(id), { refusals: [400] });
  await day(page, '2040-06-30').and(page.locator('[aria-disabled=false]')).waitFor();
  expect(await page.locator('[data-day][aria-disabled=false]').count()).toBe(30);
});

test('only the pages on which nobody pays may be framed, and none runs inline script', async () => {
  const policyOf = async (path) =>
    (await fetch(dashboard.service.origin + path)).headers.get('content-security-policy');
  for (const path of [
    '/book',
    '/book/my',
    '/book/my/cart',
    '/book/my/cart/A',
    '/book/my/bookings',
    '/book/a/waitlist',
  ]) {
    const policy = await policyOf(path);
    expect(policy).toContain(path.split('/').length > 3 ? "frame-ancestors 'none'" : 'frame-ancestors *');
    expect(policy).toContain("script-src 'self' https://js.stripe.com https://*.js.stripe.com;");
  }
});

test('the site works under a path that a proxy takes off', async () => {
  const page = await arrive('/book/my/cart');
  const outside = [];
  await page.route('**/*', async (route) => {
    const url = route.request().url();
    if (!url.includes('/shop/')) outside.push(url);
    await route.fulfill({ response: await route.fetch({ url: url.replace('/shop/', '/') }) });
  });
  await page.goto(`/shop${pageOf(await publish())}`);
  await button(page, 'Reserve').click();
  await field(page, 'Full name').waitFor();
  await page.unrouteAll({ behavior: 'wait' });
  expect(page.url()).toContain('/shop/book/my/cart/');
  expect(outside).toEqual([]);
});
