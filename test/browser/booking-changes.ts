import { at, between, holdOf } from '../support/catalogue.js';
import { grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import {
  act,
  amount,
  booked,
  DATE,
  expectComplaint,
  expectOutcome,
  expectPreview,
  openBooking,
  read,
  running,
  sale,
  upcoming,
} from './desk.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  expectText,
  field,
  loseAnswers,
  type,
  visit,
} from './support.js';

describe('A booking', () => {
  test('keeps its length when only its start or its check-in is changed', async () => {
    const hire = await upcoming();
    const page = await openBooking(hire, [400, 409]);
    await button(page, 'Move').click();
    await type(field(page, 'Starts'), `${DATE}T04:00`);
    await expectPreview(page, 'The total stays €60.00.');
    await page.getByRole('switch', { name: /^The customer asked/ }).check();
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    await button(page, 'Move booking').click();
    await expectOutcome(page, '04:00–06:00');
    expect(await read(hire)).toMatchObject(between('04:00', '06:00'));

    const nights = { startsAt: undefined, endsAt: undefined, checkIn: '2080-06-10', checkOut: '2080-06-12' };
    const stay = await booked(await sale({ timing: { type: 'nights' } }), nights);
    await visit(page, `/admin/bookings/${stay.id}`);
    await button(page, 'Move').click();
    await type(field(page, 'Check in'), DATE);
    await button(page, 'Move booking').click();
    await expectOutcome(page, 'Its time is now');
    expect(await read(stay)).toMatchObject({ checkIn: DATE, checkOut: '2080-06-05' });
  });

  test("keeps a colleague's edit when its note is saved, and goes to another customer without the note", async () => {
    const booking = await booked(await sale({}, { capacity: 2 }));
    const page = await openBooking(booking);
    await button(page, 'Edit').click();
    await type(field(page, 'Note'), 'Mine');
    await act(booking, 'edit', { quantity: 2 });
    await button(page, 'Save').click();
    await expectComplaint(page, 'Its quantity is now 2.');
    await button(page, 'Save').click();
    await expectOutcome(page, 'Its note was edited.');
    expect(await read(booking)).toMatchObject({ quantity: 2, note: 'Mine' });

    await button(page, 'Change customer').click();
    await type(field(dialog(page), 'Customer'), 'Hal Over');
    await button(page, 'Hand over').click();
    await expectOutcome(page, 'It has another customer now.');
    await expectText(page.getByRole('main'), 'Hal Over became its customer.');
    expect((await read(booking)).note).toBeNull();
  });

  test('is not in its own way when it moves, and is not said to have moved when it has not', async () => {
    const booking = await booked(await sale({ timing: grid(60, 30) }));
    const page = await openBooking(booking);
    await button(page, 'Move').click();
    await page.getByRole('button', { name: '10:00 1 left', pressed: true }).waitFor();
    await button(page, 'Move booking').click();
    await expectOutcome(page, 'Nothing changed.');

    await button(page, 'Move').click();
    await button(page, '10:30 1 left').click();
    await button(page, 'Move booking').click();
    await expectOutcome(page, '10:30–11:30');
    expect((await read(booking)).startsAt).toBe(at('10:30'));
  });

  test('that also takes a shared room is moved by its owner, who cannot read that room', async () => {
    const [own, room] = [await sale({}, { ownerId: 'physio' }), await sale({}, { name: 'Shared room' })];
    const booking = await booked(await sale({ draws: [{ resourceId: own }, { resourceId: room }] }));
    const { key } = await dashboard.service.as('owner', 'physio');
    const page = await dashboard.open(`/admin/bookings/${booking.id}`, { key, refusals: [404, 409] });
    await expectText(page.getByRole('main'), 'Shared room');
    await button(page, 'Move').click();
    await type(field(page, 'Starts'), `${DATE}T15:00`);
    await button(page, 'Move booking').click();
    await expectOutcome(page, '15:00–16:00');
    expect(await read(booking)).toMatchObject(between('15:00', '16:00'));
  });

  test('shows what its policy keeps when the customer asked to cancel, and its cash refund is recorded once', async () => {
    const booking = await upcoming({ cancellation: [{ hoursBefore: 1, refundPercent: 50 }] });
    const page = await openBooking(booking, [500]);
    await button(page, 'Cancel').click();
    await page.getByRole('switch', { name: /^The customer asked/ }).check();
    await expectPreview(page, '€20.00 will be refunded. €20.00 is kept.');
    await button(page, 'Cancel booking').click();
    await expectOutcome(page, 'press Record refund');

    await button(page, 'Record refund').click();
    await type(field(page, 'Receipt or transfer number'), 'T-1');
    const restore = await loseAnswers(page, '**/record');
    await button(dialog(page), 'Record refund').click();
    await expectComplaint(page, 'It may have gone through');
    await restore();
    await clickTwice(button(dialog(page), 'Record refund'));
    await expectOutcome(page, 'The refund of €20.00 is recorded, as T-1.');
    expect(await read(booking)).toMatchObject({ refunded: amount(2_000), refunding: amount(0) });
  });

  test('says why it cannot be completed while money is owed, and states the least payment in euros', async () => {
    const booking = await running();
    const page = await openBooking(booking, [400]);
    await expectText(page.getByRole('note'), 'Complete cannot be used yet: €20.00 is still owed.');
    await button(page, 'Take cash').click();
    await type(field(page, 'Amount'), '0');
    await page.keyboard.press('Enter');
    await expectText(dialog(page), 'Must be at least 0.01');
    await type(field(page, 'Amount'), '20');
    await button(page, 'Record payment').click();
    await expectOutcome(page, '€20.00 was paid.');
    await button(page, 'Complete').click();
    await button(page, 'Complete booking').click();
    await expectOutcome(page, 'is complete');
    expect((await read(booking)).status).toBe('completed');
  });

  test('that is ended early leaves the rest of its time to a walk-in', async () => {
    const { api, service } = dashboard;
    const id = await sale({ timing: grid(1_440) });
    const today = new Date(await service.now()).toISOString().slice(0, 10);
    const first = await booked(id, { startsAt: at('00:00', today), endsAt: undefined, walkIn: true });
    const page = await openBooking(first, [409]);
    await button(page, 'End early').click();
    await button(page, 'End now').click();
    await expectOutcome(page, 'is complete');

    await visit(page, `/admin/calendar?resourceId=${id}&date=${today}`);
    await button(page, `Book ${id}`).click();
    await page.getByRole('button', { name: '00:00 1 left', pressed: true }).waitFor();
    await page.getByRole('switch', { name: /^Confirm now/ }).uncheck();
    await type(field(page, 'Customer'), 'Oz Second');
    await page.keyboard.press('Enter');
    await expectOutcome(page, 'It is only held');
    expect(Date.parse((await read(first)).endsAt)).toBeLessThanOrEqual(await service.now());
    expect((await api.get(`/v1/bookings?offeringId=${id}&stage=awaiting_payment`)).items).toHaveLength(1);
  });

  test('says why a request must come first, and asks for its terms', async () => {
    const hold = await dashboard.api.post(
      '/v1/holds',
      holdOf(await sale({ approval: { terms: 'No fires' } })),
    );
    const page = await openBooking(hold);
    await expectText(page.getByRole('note'), 'Ask for approval to keep it.');
    await button(page, 'Ask for approval').click();
    await page.getByRole('switch', { name: /accepts the terms/ }).check();
    await button(page, 'Send request').click();
    await expectOutcome(page, 'It waits for approval');
    expect((await read(hold)).approval.termsAccepted).toBe(true);
  });

  test('loses a participant, and has its guest link sent again', async () => {
    const { api, service } = dashboard;
    await api.put('/v1/customers/captain', { name: 'Captain', email: 'captain@example.com' });
    const booking = await booked(await sale(), { customerId: 'captain' });
    await act(booking, 'join', { customerId: 'mate' });
    const mails = async () => {
      await service.advance();
      return (await api.get('/v1/sandbox/inbox')).items.filter(({ to }) => to.includes('captain@')).length;
    };
    const before = await mails();
    const page = await openBooking(booking);
    await button(page, 'Remove participant').click();
    await choose(page, 'Participant', 'mate');
    await button(dialog(page), 'Remove').click();
    await expectOutcome(page, 'It now has');
    expect((await read(booking)).participants).toContainEqual(
      expect.objectContaining({ customerId: 'mate', leftAt: expect.any(String) }),
    );

    await button(page, 'Resend guest link').click();
    await button(page, 'Send').click();
    await expectOutcome(page, 'A new link is on its way');
    expect(await mails()).toBe(before + 1);
  });
});
