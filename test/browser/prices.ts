import { setUp } from '#apps/api/demo/businesses/api.js';
import { guesthouse } from '#apps/api/demo/businesses/guesthouse.js';
import { dashboard } from './dashboard.js';
import { bookingsOf, calendarOf, clickTime, expectOutcome, expectPreview, HOURLY, sale } from './desk.js';
import { button, dialog, expectText, field, panel, save, toggle, type, typeAll, visit } from './support.js';

test('the calendar shows what a rule does before it is saved, and a hidden rule is named', async () => {
  const id = await sale({ price: HOURLY });
  const page = await dashboard.open(`/admin/offerings/edit/${id}`, { refusals: [400] });
  for (const rule of [
    { 'Rate’s name': 'Peak', 'Rate(?!’)': '45', From: '18:00', Until: '22:00' },
    { 'Rate’s name': 'Late', 'Rate(?!’)': '20', From: '21:00', Until: '22:00' },
  ]) {
    await button(page, 'Add rate rule').press('Enter');
    await page.keyboard.press('Tab');
    await field(page, 'Rate’s name').last().and(page.locator(':focus')).waitFor();
    await button(page, 'Add a condition').last().click();
    await page.getByRole('menuitem', { name: 'At some times of day' }).click();
    await typeAll(page, rule);
  }
  const calendar = panel(page, 'Prices by date');
  await expectText(calendar, 'It would never apply, because of "Peak" before it');

  await button(page, 'Move rate rule 2 up').click();
  for (const name of [/17:00, €30.00$/, /20:00, €45.00, Peak$/, /21:00, €20.00, Late$/])
    await calendar.getByRole('img', { name }).first().waitFor();
  await save(page, 'offering');
  expect((await dashboard.api.get(`/v1/offerings/${id}`)).price.rules).toEqual([
    { name: 'Late', amount: 2_000, from: '21:00', to: '22:00' },
    { name: 'Peak', amount: 4_500, from: '18:00', to: '22:00' },
  ]);
});

test('staff see the lines of a stay before they book it, and before they move it at an agreed total', async () => {
  await setUp(dashboard.api, guesthouse);
  const page = await dashboard.open('/admin/bookings');
  await button(page, 'New booking').click();
  await typeAll(dialog(page), { Offering: 'Double room', 'Check in': '2080-07-04', Guests: '2' });
  await button(page, 'Find free dates').click();
  await button(dialog(page), /^Thu 4 Jul/).click();
  await expectPreview(page, 'Double room (Summer weekend), 1 night\n€140.00');
  await expectPreview(page, 'The total is €270.00.');
  await type(field(dialog(page), 'Customer'), 'Ann Guest');
  await page.keyboard.press('Enter');
  await expectOutcome(page, 'is confirmed');

  const [booking] = await bookingsOf('guesthouse-double');
  await visit(page, `/admin/bookings/${booking.id}`);
  await button(page, 'Move').click();
  await typeAll(dialog(page), { 'Check out': '2080-07-07' });
  await expectPreview(page, '2 × Tourist tax, 3 nights\n€15.00');
  await toggle(dialog(page), 'Agree another total');
  await typeAll(dialog(page), { 'Agreed total': '400', Why: 'A regular' });
  await expectPreview(page, 'Agreed with staff\n-€15.00');
  await button(page, 'Move booking').click();
  await expectOutcome(page, '€400.00');
  await expectText(panel(page, 'Money'), 'A regular');
});

test('staff book tickets of two types, and not none', async () => {
  const ticketTypes = [
    { id: 'adult', name: 'Adult', amount: 2_800 },
    { id: 'child', name: 'Child', amount: 1_400 },
  ];
  const id = await sale({ price: { amount: 2_800, currency: 'EUR' }, ticketTypes }, { capacity: 9 });
  const page = await dashboard.open(calendarOf(id));
  await clickTime(page, id, '14:00');
  await typeAll(dialog(page), { Customer: 'Bo Guest' });
  await button(page, 'Book').click();
  await expectText(dialog(page), 'Choose at least one ticket');
  await typeAll(dialog(page), { Adult: '1', Child: '2' });
  await expectPreview(page, '2 × Child\n€28.00');
  await button(page, 'Book').click();
  await expectOutcome(page, '€56.00');
  expect(await bookingsOf(id)).toMatchObject([{ quantity: 3 }]);
});
