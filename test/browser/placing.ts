/** Staff say where and when a booking is: by dragging it, by choosing a resource, and past the rules if they must. */
import { at, between, holdOf } from '../support/catalogue.js';
import { daily, grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import {
  booked,
  bookingsOf,
  clickTime,
  DATE,
  expectOutcome,
  expectPreview,
  HOURLY,
  read,
  sale,
} from './desk.js';
import {
  button,
  dialog,
  expectAccessible,
  expectText,
  field,
  link,
  toggle,
  type,
  typeAll,
} from './support.js';

const rowOf = (page, name) => page.getByRole('group', { name, exact: true });

const openCalendar = (kind, view = 'day') =>
  dashboard.open(`/admin/calendar?date=${DATE}&kind=${kind}&view=${view}`, { refusals: [400, 409] });

/** Drags the booking in a row by so many of its own lengths, and to another row if one is named. */
async function drag(page, row, { lengths = 0, to = row, byEnd = false, key = '' }) {
  const { x, y, width } = await link(rowOf(page, row), /./).and(page.locator('[data-movable]')).boundingBox();
  const target = await rowOf(page, to).boundingBox();
  const grip = byEnd ? x + width - 4 : x + 10;
  await page.mouse.move(grip, y + 10);
  await page.mouse.down();
  await page.mouse.move(grip + lengths * width, target.y + 20, { steps: 3 });
  if (key) await page.keyboard.press(key);
  await page.mouse.up();
}

async function confirmMove(page, outcome) {
  await button(page, 'Move booking').click();
  await expectOutcome(page, outcome);
}

describe('Placing a booking', () => {
  test('it is dragged to another court and hour, and by its end past the allowed length', async () => {
    const kind = 'lawn';
    const courts = [await sale({ active: false }, { kind }), await sale({ active: false }, { kind })];
    const id = await sale(
      { draws: [{ anyOf: courts }], timing: grid(60), price: HOURLY },
      { kind: 'unused' },
    );
    const booking = await booked(id);
    const page = await openCalendar(kind);

    await drag(page, courts[0], { lengths: 3, key: 'Escape' });
    expect(await dialog(page).count()).toBe(0);
    await drag(page, courts[0], { lengths: 1, to: courts[1] });
    await expectPreview(page, `It changes from ${courts[0]} to ${courts[1]}.`);
    await confirmMove(page, '11:00–12:00');

    await drag(page, courts[1], { lengths: 1, byEnd: true });
    await toggle(page, 'Override');
    await expectPreview(
      page,
      'from €30.00 to €60.00. €60.00 will be left to pay. This overrides the allowed length.',
    );
    await expectAccessible(page);
    await confirmMove(page, '11:00–13:00');
    expect(await read(booking)).toMatchObject({ ...between('11:00', '13:00'), resourceIds: [courts[1]] });
  });

  test('a stay gains a night by its end, and takes the price of the room that it is dragged to', async () => {
    const room = (amount) =>
      sale(
        { timing: { type: 'nights' }, price: { amount, currency: 'EUR', per: 'night' } },
        { kind: 'bedroom' },
      );
    const [single, suite] = [await room(8_000), await room(15_000)];
    const stay = await booked(single, {
      startsAt: undefined,
      endsAt: undefined,
      checkIn: DATE,
      checkOut: '2080-06-04',
    });
    const page = await openCalendar('bedroom', 'week');

    await drag(page, single, { lengths: 1, byEnd: true });
    await expectPreview(page, 'from €80.00 to €160.00');
    await confirmMove(page, '€160.00');
    await drag(page, single, { to: suite });
    await expectPreview(page, 'from €160.00 to €300.00');
    await confirmMove(page, `Its offering changes to ${suite}.`);
    expect(await read(stay)).toMatchObject({ offeringId: suite, checkIn: DATE, checkOut: '2080-06-05' });
  });

  test('an override is offered for a time after closing, but not for one that is taken as well', async () => {
    const id = await sale({ timing: grid(60) }, { kind: 'gym', openingHours: daily('08:00', '15:00') });
    await dashboard.api.post('/v1/holds', holdOf(id, { ...between('16:00', '17:00'), override: true }));
    const page = await openCalendar('gym');
    await clickTime(page, id, '14:00');
    await type(field(page, 'Customer'), 'Una Evening');
    await button(page, 'Type another time or length').click();
    await typeAll(page, { Starts: `${DATE}T16:00` });
    await expectPreview(page, 'is not open');
    await expectText(dialog(page), 'An override would not help. Not enough');
    expect(await field(page, 'Override').count()).toBe(0);

    await typeAll(page, { Starts: `${DATE}T17:00` });
    await toggle(page, 'Override');
    await expectPreview(page, 'This overrides opening hours');
    await button(page, 'Book').click();
    await expectOutcome(page, 'is confirmed');
    expect((await bookingsOf(id))[1]).toMatchObject({ startsAt: at('17:00'), status: 'confirmed' });
  });
});
