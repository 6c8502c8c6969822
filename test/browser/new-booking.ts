import { at, between, DAY, holdOf, unique } from '../support/catalogue.js';
import { daily, grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import {
  booked,
  bookingsOf,
  calendarOf,
  clickTime,
  DATE,
  expectComplaint,
  expectOutcome,
  expectPreview,
  HOURLY,
  sale,
} from './desk.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  expectAccessible,
  expectText,
  field,
  link,
  loseAnswers,
  type,
  typeAll,
} from './support.js';

/** Opens the form by a click on 14:00 in the row of `id`. */
async function startAt(id, options?) {
  const page = await dashboard.open(calendarOf(id), options);
  await clickTime(page, id, '14:00');
  await field(page, 'Customer').waitFor();
  return page;
}

const customersLike = async (q) => (await dashboard.api.get(`/v1/customers?q=${q}`)).items;

const chosenTimes = (page) => dialog(page).getByRole('button', { pressed: true }).allInnerTexts();

/** An offering that takes either of two courts, which are named by their ids. */
async function twoCourts() {
  const courts = [await sale({ active: false }), await sale({ active: false })];
  return { courts, id: await sale({ draws: [{ anyOf: courts }], timing: grid(60), price: HOURLY }) };
}

describe('New booking', () => {
  test('books nobody without a name, and keeps a name that is followed by Enter', async () => {
    const id = await sale(
      { price: HOURLY, addOns: [{ id: 'balls', name: 'Balls', amount: 250, maxQuantity: 3 }] },
      { capacity: 2 },
    );
    const page = await startAt(id);
    await expectPreview(page, 'The total is €30.00.');
    await button(page, 'Book').click();
    await type(field(page, 'Customer'), 'ann@example.com');
    await page.keyboard.press('Enter');
    await expectText(dialog(page), 'Type the customer’s name');
    expect(await bookingsOf(id)).toEqual([]);

    await type(field(page, 'Quantity'), '2');
    await type(field(page, 'Balls'), '2');
    await type(field(page, 'Note'), 'Left-handed');
    await type(field(page, 'Phone'), '555 0100');
    await expectPreview(page, 'The total is €65.00.');
    await expectAccessible(page);
    await type(field(page, 'Customer'), 'Ann Enter');
    await page.keyboard.press('Enter');
    expect(await expectOutcome(page, 'is confirmed')).toContain('€65.00 is left to pay');
    const [customer] = await customersLike('Enter');
    expect(customer).toMatchObject({ name: 'Ann Enter', phone: '555 0100' });
    expect(await bookingsOf(id)).toMatchObject([
      {
        ...between('14:00', '15:00'),
        customerId: customer.id,
        quantity: 2,
        note: 'Left-handed',
        status: 'confirmed',
      },
    ]);
  });

  test('makes one customer of the same name and email, whether typed again or picked', async () => {
    const id = await sale({}, { capacity: 3 });
    const page = await dashboard.open(calendarOf(id));
    for (const name of ['Bo Twice', 'bo twice', undefined]) {
      await clickTime(page, id, '14:00');
      await type(field(page, 'Customer'), name ?? 'twice@');
      if (name) await type(field(page, 'Email'), 'twice@example.com');
      else await page.getByRole('option', { name: /Bo Twice/ }).click();
      await field(page, 'Note').press('Enter');
      await expectOutcome(page, 'is confirmed');
    }
    const customers = await customersLike('twice');
    expect(customers).toHaveLength(1);
    expect(await bookingsOf(id)).toMatchObject(Array(3).fill({ customerId: customers[0].id }));
  });

  test('lets an owner name a customer', async () => {
    const id = await sale({}, { ownerId: 'harbour' });
    const page = await startAt(id, { key: (await dashboard.service.as('owner', 'harbour')).key });
    await type(field(page, 'Customer'), 'Owner’s Guest');
    await page.keyboard.press('Enter');
    await link(page, /^Owner’s Guest/).waitFor();
    const [{ customerId }] = await bookingsOf(id);
    expect((await dashboard.api.get(`/v1/customers/${customerId}`)).name).toBe('Owner’s Guest');
  });

  test('chooses no time by itself, and keeps or clears a chosen one when the date changes', async () => {
    // 3 June 2080 is a Monday.
    const openingHours = [
      { ...daily('08:00', '20:00')[0], days: ['mon', 'tue'] },
      { days: ['wed'], opens: '08:00', closes: '12:00' },
    ];
    const id = await sale({ timing: grid(60) }, { openingHours });
    await sale();
    const page = await dashboard.open('/admin/bookings');
    await button(page, 'New booking').click();
    expect(await field(dialog(page), 'Offering').inputValue()).toBe('');
    await choose(dialog(page), 'Offering', new RegExp(`^${id}$`));
    await type(field(page, 'Date'), DATE);
    await button(page, /^18:00/).waitFor();
    expect(await chosenTimes(page)).toEqual([]);

    await button(page, /^18:00/).click();
    await type(field(page, 'Date'), '2080-06-05');
    await expectText(dialog(page), '18:00 is not on offer that day');
    await type(field(dialog(page), 'Customer'), 'Cy Evening');
    await page.keyboard.press('Enter');
    await expectText(dialog(page), 'Choose a time.');
    expect(await chosenTimes(page)).toEqual([]);

    await type(field(page, 'Date'), '2080-06-06');
    await button(page, 'Go to Mon 10 Jun').click();
    await page.getByRole('button', { name: /^18:00/, pressed: true }).waitFor();
    await button(page, 'Book').click();
    await page.getByRole('heading', { name: /^Booking / }).waitFor();
    expect(await bookingsOf(id)).toMatchObject([{ startsAt: at('18:00', '2080-06-10') }]);
  });

  test('keeps typed times when an offering in another zone is chosen', async () => {
    const [here, there] = [await sale(), await sale({}, { timeZone: 'Africa/Kigali' })];
    const page = await dashboard.open('/admin/bookings');
    await button(page, 'New booking').click();
    await choose(dialog(page), 'Offering', new RegExp(`^${here}$`));
    await type(field(page, 'Ends'), `${DATE}T12:30`);
    await type(field(page, 'Starts'), `${DATE}T10:00`);
    await choose(dialog(page), 'Offering', new RegExp(`^${there}$`));
    await expectText(dialog(page), 'Kigali time');
    await type(field(dialog(page), 'Customer'), 'Di Abroad');
    await page.keyboard.press('Enter');
    await expectOutcome(page, 'is confirmed');
    expect(await bookingsOf(there)).toMatchObject([between('08:00', '10:30')]);
  });

  test('books the court that was clicked, and once on a double click', async () => {
    const { courts, id } = await twoCourts();
    const page = await startAt(courts[1]);
    const where = `It is on ${courts[1]}.`;
    await expectPreview(page, where);
    await type(field(page, 'Customer'), 'Ed Double');
    await clickTwice(button(page, 'Book'));
    expect(await expectOutcome(page, 'is confirmed')).toContain(where);
    expect(await bookingsOf(id)).toMatchObject([{ resourceIds: [courts[1]], startsAt: at('14:00') }]);
  });

  test('says that it is only a hold when confirming fails, and leads to Confirm', async () => {
    const id = await sale();
    const page = await startAt(id, { refusals: [500] });
    await page.route('**/confirm', (route) => route.fulfill({ status: 500, body: '' }), { times: 1 });
    await type(field(page, 'Customer'), 'Gus Held');
    await page.keyboard.press('Enter');
    await link(page, 'Open the booking').click();
    await expectOutcome(page, 'It is only held');
    await expectText(page.getByRole('note'), 'Confirm it to keep it');
    await button(page, 'Confirm').click();
    await button(page, 'Confirm booking').click();
    await expectOutcome(page, 'is confirmed');
    expect(await bookingsOf(id)).toMatchObject([{ status: 'confirmed' }]);
  });

  test('stops when a colleague takes the time', async () => {
    const id = await sale({ price: HOURLY });
    const page = await startAt(id, { refusals: [409] });
    await expectPreview(page, '€30.00');
    await type(field(page, 'Customer'), 'Hal Late');
    const rival = await booked(id, between('14:00', '15:00'));
    await button(page, 'Book').click();
    await expectComplaint(page, id);
    expect(await bookingsOf(id)).toMatchObject([{ id: rival.id }]);
    expect(await customersLike('Hal')).toEqual([]);
  });

  test('shows a refusal that Enter brings, drops it once that is corrected, and marks a short year', async () => {
    const id = await sale({ timing: { type: 'nights' } });
    const viewport = { width: 390, height: 500 };
    const page = await dashboard.open(calendarOf(id), { viewport, refusals: [409] });
    await button(page, `Book ${id}`).click();
    await typeAll(dialog(page), { Customer: 'Ira Hasty', Quantity: '9' });
    await page.keyboard.press('Enter');
    const complaint = dialog(page).getByRole('alert');
    expect((await complaint.boundingBox()).y).toBeLessThan(viewport.height);
    await typeAll(dialog(page), { Quantity: '1' });
    await complaint.waitFor({ state: 'detached' });

    await field(page, 'Check out').pressSequentially('060580');
    await page.keyboard.press('Enter');
    await expectText(dialog(page), 'Type the year in four digits');
    expect(await bookingsOf(id)).toEqual([]);
  });

  test.each([
    ['confirms', true, 'is confirmed', 'confirmed'],
    ['sends a request for', false, 'It waits for approval', 'pending_approval'],
  ])('%s a priced berth that needs approval', async (_, approves, outcome, status) => {
    const price = { amount: 5_000, currency: 'EUR', per: 'night' };
    const id = await sale({ timing: { type: 'nights' }, price, approval: { terms: 'No parties' } });
    const page = await dashboard.open(calendarOf(id));
    await button(page, `Book ${id}`).click();
    await type(field(page, 'Check out'), '2080-06-06');
    await expectPreview(page, '€150.00');
    await page.getByRole('switch', { name: /accepts the terms/ }).check();
    await page.getByRole('switch', { name: /^Approve and confirm now/ }).setChecked(approves);
    await type(field(page, 'Customer'), 'Ida Sailor');
    await page.keyboard.press('Enter');
    await expectOutcome(page, outcome);
    expect(await bookingsOf(id)).toMatchObject([{ status, checkIn: DATE, balance: { amount: 15_000 } }]);
  });
});

describe('The waitlist', () => {
  test('queues someone behind the stay that is running', async () => {
    const { api, service } = dashboard;
    const id = await sale({ waitlist: { depth: 1 } });
    const now = await service.now();
    const inDays = (days) => new Date(now + days * DAY).toISOString();
    const stay = await booked(id, { startsAt: inDays(0), endsAt: inDays(20), walkIn: true });
    const page = await dashboard.open('/admin/waitlist');
    await button(page, 'Add someone').click();
    await choose(dialog(page), 'Offering', new RegExp(`^${id}$`));
    await type(field(page, 'Starts'), inDays(21).slice(0, 16));
    await type(field(page, 'Ends'), inDays(25).slice(0, 16));
    await page.getByRole('switch', { name: /^Queue behind/ }).check();
    await type(field(page, 'Customer'), 'Nia Next');
    await page.keyboard.press('Enter');
    await expectOutcome(page, 'Nia Next is on the waitlist');
    expect((await api.get(`/v1/waitlist?offeringId=${id}`)).items).toMatchObject([
      { behindOccupantUntil: stay.endsAt },
    ]);
  });

  test('takes someone from the desk once, shows an offer’s deadline, and names whom it removes', async () => {
    const { api, service } = dashboard;
    const id = await sale({ timing: grid(60), waitlist: { depth: 5 } });
    const occupant = await booked(id);
    const entries = async () => (await api.get(`/v1/waitlist?offeringId=${id}`)).items;
    const page = await dashboard.open(`/admin/waitlist?offeringId=${id}`, { refusals: [500] });
    await button(page, 'Add someone').click();
    await choose(dialog(page), 'Offering', new RegExp(`^${id}$`));
    await type(field(page, 'Date'), DATE);
    await button(page, '10:00 Full').click();
    await type(field(page, 'Customer'), 'Jo Queue');
    await type(field(page, 'Message'), 'Any court');
    const restore = await loseAnswers(page, '**/v1/waitlist');
    await button(page, 'Add to waitlist').click();
    await expectComplaint(page, 'It may have gone through');
    await restore();
    await clickTwice(button(page, 'Add to waitlist'));
    await expectOutcome(page, 'Jo Queue is on the waitlist');
    expect(await entries()).toMatchObject([
      { status: 'waiting', startsAt: at('10:00'), message: 'Any court' },
    ]);

    const second = unique('second');
    await api.post('/v1/waitlist', holdOf(id, { customerId: second }));
    await api.post(`/v1/bookings/${occupant.id}/cancel`);
    await service.advance();
    await choose(page, 'Status', /^Offered/);
    const { expiresAt } = await api.get(`/v1/bookings/${(await entries())[0].bookingId}`);
    await expectText(page.getByRole('row', { name: /Jo Queue/ }), `, ${expiresAt.slice(11, 16)}\n${id}`);
    await clickTwice(button(page, 'Accept'));
    await expectOutcome(page, 'is confirmed');

    await choose(page, 'Status', 'Waiting');
    await button(page.getByRole('row', { name: second }), 'Remove').click();
    await expectText(dialog(page), `${second} loses their place for ${id}, 3 Jun 2080, 10:00–11:00`);
    await button(dialog(page), 'Remove').click();
    await expectOutcome(page, `${second} is off the waitlist`);
    expect(await entries()).toMatchObject([{ status: 'promoted' }, { status: 'voided' }]);
  });
});
