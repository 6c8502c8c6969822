import { readFileSync } from 'node:fs';
import { codesInPdf } from '../tickets/read-qr.js';
import { dashboard } from './dashboard.js';
import { act, booked, expectOutcome, expectPreview, sale } from './desk.js';
import {
  button,
  dialog,
  expectAccessible,
  expectText,
  link,
  overflowOf,
  panel,
  PHONE,
  save,
  toggle,
  type,
  field,
  visit,
} from './support.js';

const shoot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });

test('staff switch tickets on, check one in by hand, undo that, give another back and download the rest', async () => {
  const { api } = dashboard;
  const questions = [{ id: 'name', label: 'Name', type: 'text', per: 'ticket' }];
  const id = await sale(
    { name: 'The Tempest', questions, price: { amount: 2_000, currency: 'EUR' } },
    { capacity: 9 },
  );
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  await toggle(page, 'Issue tickets');
  await type(field(page, 'Minutes before the start at which doors open'), '180');
  await toggle(page, 'The answer is the name');
  await shoot(page, 'ticket-fields');
  await save(page, 'offering');

  const now = await dashboard.service.now();
  const [startsAt, endsAt] = [2, 4].map((hours) => new Date(now + hours * 3_600_000).toISOString());
  const answers = { name: ['Łucja Żółć', 'Ελένη Παπαδοπούλου', 'Cy'] };
  const booking = await act(await booked(id, { startsAt, endsAt, quantity: 3, answers }), 'cash');
  await visit(page, `/admin/bookings/${booking.id}`);
  const row = (name) => panel(page, 'Tickets').getByRole('row', { name });

  await button(row('Cy'), 'Check in').click();
  await expectText(row('Cy'), 'Checked in');
  await button(row('Cy'), 'Undo check-in').click();
  await button(row('Łucja'), 'Check in').click();
  await expectText(row('Łucja'), 'Checked in');
  await dashboard.service.api.post('/v1/check-ins', {
    ticketId: `${booking.id}-T1`,
    scannedAt: new Date(now).toISOString(),
  });
  await button(row('Cy'), 'Give back').click();
  await expectPreview(page, '20.00');
  await button(dialog(page), 'Give it back').click();
  await expectOutcome(page, '20.00');
  await expectText(row('Łucja'), 'Got in a second time');
  await expectAccessible(page);
  await shoot(page, 'tickets');

  const { items } = await api.get(`/v1/bookings/${booking.id}/tickets`);
  expect(items).toMatchObject([
    { attendee: 'Łucja Żółć' },
    { attendee: 'Ελένη Παπαδοπούλου', checkedInAt: null },
  ]);
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download PDF').click()]);
  if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/tickets.pdf`);
  expect(codesInPdf(readFileSync(await download.path()))).toEqual(items.map(({ code }) => code));

  await button(page, 'Replace').click();
  await button(dialog(page), 'Replace them').click();
  await expectText(row('Łucja'), 'T4');

  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: 'dark' });
  await shoot(page, 'tickets-phone');
  expect(await overflowOf(page)).toBeFalsy();
});
