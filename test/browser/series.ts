import { at, between, holdOf } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import {
  booked,
  bookingsOf,
  calendarOf,
  DATE,
  expectComplaint,
  expectOutcome,
  expectPreview,
  HOURLY,
  openBooking,
  sale,
} from './desk.js';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  expectText,
  field,
  loseAnswers,
  panel,
  toggle,
  type,
  typeAll,
} from './support.js';

async function dragOver(page, row, from, to) {
  const xOf = async (time) => (await page.getByText(time, { exact: true }).first().boundingBox()).x;
  const { y } = await page.getByRole('group', { name: row, exact: true }).boundingBox();
  await page.mouse.move((await xOf(from)) + 4, y + 20);
  await page.mouse.down();
  await page.mouse.move((await xOf(to)) - 4, y + 20, { steps: 3 });
  await page.mouse.up();
}

test('a drag over free time books a series, whose dates and total are shown first', async () => {
  const id = await sale({ price: HOURLY });
  await booked(id, { startsAt: '2080-06-17T10:00:00Z', endsAt: '2080-06-17T11:00:00Z' });
  const page = await dashboard.open(calendarOf(id), { refusals: [500] });
  await dragOver(page, id, '10:00', '12:00');
  await button(page, 'Book this time').click();
  await choose(page, 'Repeat', 'Every week');
  await typeAll(page, { 'Number of dates': '4', Customer: 'Wendy Weekly' });
  await expectPreview(page, 'The total is €180.00. 1 date cannot be booked');
  await expectText(page.getByRole('listitem').filter({ hasText: '17 Jun 2080' }), 'Taken');
  await toggle(page, 'Skip dates');
  await expectPreview(page, 'It leaves out 1 date.');
  await expectAccessible(page);

  const restore = await loseAnswers(page, '**/v1/series');
  await button(page, 'Book').click();
  await expectComplaint(page, 'It may have gone through');
  await restore();
  await button(page, 'Book').click();
  await expectOutcome(page, 'A series of 3 dates is confirmed');
  const dates = (await bookingsOf(id)).filter(({ seriesId }) => seriesId);
  expect(dates.map(({ endsAt }) => endsAt.slice(5, 16))).toEqual([
    '06-03T12:00',
    '06-10T12:00',
    '06-24T12:00',
  ]);
});

test('a series is paid at once, and moved and cancelled from a date on, with the amount shown first', async () => {
  const weekly = holdOf(await sale({ price: HOURLY }), {
    ...between('10:00', '11:00'),
    repeat: 'FREQ=WEEKLY;COUNT=3',
  });
  const { id, bookings } = await dashboard.api.post('/v1/series', weekly);
  const page = await openBooking(bookings[1], [400, 409]);
  await expectText(panel(page, 'Series'), 'This is date 2 of 3.');
  await button(page, 'Take cash for all').click();
  await button(page, 'Record payment').click();
  await expectOutcome(page, '€90.00 was paid.');

  await button(page, 'Move from here on').click();
  await type(field(page, 'Starts'), '2080-06-10T15:00');
  await expectPreview(page, '17 Jun 2080, 15:00–16:00');
  await button(page, 'Move dates').click();
  await expectOutcome(page, '2 dates moved.');

  await button(page, 'Cancel from here on').click();
  await expectPreview(page, '€60.00 will be refunded.');
  await dashboard.api.post(`/v1/bookings/${bookings[2].id}/refund`, { amount: 1_000 });
  await button(page, 'Cancel dates').click();
  await expectPreview(page, '€50.00 will be refunded.');
  await button(page, 'Cancel dates').click();
  await expectOutcome(page, '2 dates cancelled. €50.00 goes back');
  const after = await dashboard.api.get(`/v1/series/${id}`);
  expect(after.bookings.map(({ status }) => status)).toEqual(['confirmed', 'cancelled', 'cancelled']);
});

test('a drag over free time blocks it, and a click on the block frees it', async () => {
  const id = await sale();
  const blocks = async () => (await dashboard.api.get(`/v1/resources/${id}/blocks`)).items;
  const page = await dashboard.open(calendarOf(id));
  await dragOver(page, id, '10:00', '12:00');
  await button(page, 'Block this time').click();
  await typeAll(dialog(page), { Ends: `${DATE}T13:00`, Reason: 'New net' });
  await button(page, 'Block').click();
  await expectOutcome(page, 'The time is blocked.');
  expect(await blocks()).toMatchObject([{ startsAt: at('10:00'), endsAt: at('13:00'), reason: 'New net' }]);

  await button(page, 'Blocked New net').click();
  await button(page, 'Free this time').click();
  await expectOutcome(page, 'is removed');
  expect(await blocks()).toEqual([]);
});
