import { at, between, holdOf, HOUR } from '../support/catalogue.js';
import { grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import {
  act,
  booked,
  DATE,
  expectComplaint,
  expectOutcome,
  expectPreview,
  HOURLY,
  read,
  sale,
  setFillTarget,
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

const addOns = [{ id: 'balls', name: 'Balls', amount: 250, maxQuantity: 9, editableAfterStart: true }];

/** Two hours for 60 euros that began a moment ago, of which 40 euros are paid in cash. */
async function running() {
  const now = await dashboard.service.now();
  const time = { startsAt: new Date(now).toISOString(), endsAt: new Date(now + 2 * HOUR).toISOString() };
  const price = { amount: 6_000, currency: 'EUR' };
  return act(await booked(await sale({ price, addOns }), { ...time, walkIn: true }), 'cash', {
    amount: 4_000,
  });
}

/** From 10:00 to 12:00 on a day to come, at the same price and with as much paid. */
const upcoming = async (offering?) =>
  act(await booked(await sale({ price: HOURLY, ...offering }), between('10:00', '12:00')), 'cash', {
    amount: 4_000,
  });

const amount = (amount) => ({ amount });

/** Each form that moves money or capacity: how it is filled in, what it shows first, and what doing it once leaves. */
const FORMS = {
  'Take cash': {
    submit: 'Record payment',
    route: 'cash',
    typed: { Amount: '5.50', 'Receipt number': 'R-7' },
    outcome: '€5.50 was paid',
    once: (extra) => ({ paid: amount(4_550 + extra) }),
  },
  Refund: {
    submit: 'Make refund',
    route: 'refund',
    typed: { Amount: '5.50' },
    outcome: '€5.50 goes back to the customer. It has not gone yet: hand it back, then press Record refund.',
    once: () => ({ refunding: amount(550) }),
  },
  Move: {
    submit: 'Move booking',
    route: 'move',
    typed: { Ends: `${DATE}T11:00` },
    preview: 'The total goes from €60.00 to €30.00.',
    outcome: 'Its time is now 3 Jun 2080, 10:00–11:00.',
    once: (extra) => ({ ...between('10:00', '11:00'), refunding: amount(1_000 + extra) }),
  },
  Cancel: {
    submit: 'Cancel booking',
    route: 'cancel',
    typed: { Reason: 'Rain' },
    preview: '€40.00 will be refunded.',
    outcome: 'is cancelled',
    once: (extra) => ({
      status: 'cancelled',
      cancellation: { reason: 'Rain' },
      refunding: amount(4_000 + extra),
    }),
  },
  'End early': {
    booking: running,
    submit: 'End now',
    route: 'end-early',
    typed: { Refund: '12' },
    preview: '€12.00 will be refunded.',
    outcome: 'is complete',
    once: () => ({ status: 'completed', refunding: amount(1_200) }),
  },
  'Edit add-ons': {
    booking: running,
    submit: 'Save',
    route: 'add-ons',
    typed: { Balls: '2' },
    preview: 'The total goes from €60.00 to €65.00.',
    outcome: 'Its add-ons are now: 2 × Balls.',
    once: () => ({ total: amount(6_500) }),
  },
};

describe.each(Object.entries(FORMS))('%s', (name, form) => {
  const { booking: make = upcoming, submit, route, typed, preview, outcome, once } = form;

  async function fillIn(page) {
    await button(page, name).click();
    for (const [label, text] of Object.entries(typed)) await type(field(dialog(page), label), text);
    if (preview) await expectPreview(page, preview);
  }

  test('shows the amount first, and is done once on a double click', async () => {
    const booking = await make();
    const page = await setFillTarget(booking, [400]);
    await fillIn(page);
    expect(await read(booking)).toEqual(booking);
    await clickTwice(button(page, submit));
    await expectOutcome(page, outcome);
    expect(await read(booking)).toMatchObject(once(0));
  });

  test('stops at a colleague’s edit, and is done once when its answer is lost', async () => {
    const booking = await make();
    const page = await setFillTarget(booking, [400, 409, 500]);
    await fillIn(page);
    const edited = await act(booking, 'cash', { amount: 100 });
    await button(page, submit).click();
    await expectComplaint(page, 'This booking changed while you had it open. €1.00 was paid.');
    expect(await read(booking)).toEqual(edited);

    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    const restore = await loseAnswers(page, `**/${route}`);
    await button(page, submit).click();
    await expectComplaint(page, 'It may have gone through');
    await restore();
    await button(page, submit).click();
    await expectOutcome(page, outcome);
    expect(await read(booking)).toMatchObject(once(100));
  });
});

describe('A booking', () => {
  test('keeps its length when only its start or its check-in is changed', async () => {
    const hire = await upcoming();
    const page = await setFillTarget(hire, [400, 409]);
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

  test('is not in its own way when it moves, and is not said to have moved when it has not', async () => {
    const booking = await booked(await sale({ timing: grid(60, 30) }));
    const page = await setFillTarget(booking);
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
    const page = await setFillTarget(booking, [500]);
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

  test('says why it cannot be completed while money is owed', async () => {
    const booking = await running();
    const page = await setFillTarget(booking);
    await expectText(page.getByRole('note'), 'Complete cannot be used yet: €20.00 is still owed.');
    await button(page, 'Take cash').click();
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
    const page = await setFillTarget(first, [409]);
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

  test('is marked as a no-show, which keeps what was paid', async () => {
    const booking = await running();
    const page = await setFillTarget(booking);
    await button(page, 'No-show').click();
    await expectText(dialog(page), 'The €40.00 that was paid is kept.');
    await button(page, 'Mark as no-show').click();
    await expectOutcome(page, 'is marked as a no-show');
    expect(await read(booking)).toMatchObject({ status: 'no_show', refunding: amount(0) });
  });

  test('that needs approval goes from a hold to a request, and is declined', async () => {
    const hold = await dashboard.api.post('/v1/holds', holdOf(await sale({ price: HOURLY, approval: {} })));
    const page = await setFillTarget(hold);
    await expectText(page.getByRole('note'), 'Ask for approval to keep it.');
    await button(page, 'Ask for approval').click();
    await button(page, 'Send request').click();
    await expectOutcome(page, 'It waits for approval');
    await button(page, 'Decline').click();
    await type(field(page, 'Reason'), 'Too long');
    await button(page, 'Decline request').click();
    await expectOutcome(page, 'is cancelled');
    expect((await read(hold)).cancellation).toMatchObject({ cause: 'declined', reason: 'Too long' });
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
    const page = await setFillTarget(booking);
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
