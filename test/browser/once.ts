/** Every form that moves money or capacity meets a colleague's edit, a lost answer and a double click. Add new ones to `FORMS`. */
import { at, between, holdOf, unique } from '../support/catalogue.js';
import { grid } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import {
  act,
  amount,
  booked,
  bookingsOf,
  calendarOf,
  DATE,
  expectComplaint,
  expectOutcome,
  expectPreview,
  HOURLY,
  read,
  running,
  sale,
  upcoming,
} from './desk.js';
import { button, clickTwice, dialog, expectText, loseAnswers, settled, typeAll } from './support.js';

const held = async (offering?) =>
  dashboard.api.post('/v1/holds', holdOf(await sale({ price: HOURLY, ...offering })));

const requested = async () => act(await held({ approval: {} }), 'submit', { payLater: true });

const onBooking = { make: upcoming, path: ({ id }) => `/admin/bookings/${id}`, read };

const paidBeside = {
  ...onBooking,
  colleague: (booking) => act(booking, 'cash', { amount: 100 }),
  stop: 'This booking changed while you had it open. €1.00 was paid.',
};

const joinedBeside = {
  ...onBooking,
  colleague: (booking) => act(booking, 'join', { customerId: 'mate' }),
  stop: 'This booking changed while you had it open. It now has',
};

/** All that a colleague can do to a request is to end it, which has a test of its own below. */
const onRequest = { ...onBooking, make: requested };

const onResource = {
  make: async () => (await held()).offeringId,
  path: (id) => `/admin/resources/edit/${id}`,
  read: async (id) => (await bookingsOf(id)).map(({ status }) => status),
  shows: 'This cancels 1 unconfirmed booking.',
  colleague: (id) => dashboard.api.post('/v1/holds', holdOf(id, between('12:00', '13:00'))),
  stop: 'Nothing was done yet',
  outcome: 'That cancelled 2 unconfirmed bookings.',
  once: ['cancelled', 'cancelled'],
};

/**
 * By the button that opens each. `make` gives its subject, `path` its page and `read` its state in the API. The form is
 * `typed` into and `shows` an amount. A `colleague` then makes it `stop`. In the end it tells its `outcome`, and the state
 * is `once`.
 */
const FORMS = {
  'Take cash': {
    ...paidBeside,
    typed: { Amount: '5.50', 'Receipt number': 'R-7' },
    outcome: '€5.50 was paid',
    once: { paid: amount(4_650) },
  },
  Refund: {
    ...paidBeside,
    typed: { Amount: '5.50' },
    outcome: '€5.50 goes back to the customer. It has not gone yet: hand it back, then press Record refund.',
    once: { refunding: amount(550) },
  },
  Move: {
    ...paidBeside,
    typed: { Ends: `${DATE}T11:00` },
    shows: 'The total goes from €60.00 to €30.00.',
    outcome: 'Its time is now 3 Jun 2080, 10:00–11:00.',
    once: { ...between('10:00', '11:00'), refunding: amount(1_100) },
  },
  Cancel: {
    ...paidBeside,
    typed: { Reason: 'Rain' },
    shows: '€40.00 will be refunded.',
    outcome: 'is cancelled. €41.00 goes back',
    once: { status: 'cancelled', cancellation: { reason: 'Rain' }, refunding: amount(4_100) },
  },
  'Cancel a part': {
    ...paidBeside,
    make: async () =>
      act(await booked(await sale({ price: HOURLY }, { capacity: 3 }), { quantity: 3 }), 'cash', {
        amount: 8_000,
      }),
    typed: { Quantity: '2' },
    shows: 'The total goes from €90.00 to €60.00. €20.00 will be refunded.',
    outcome: 'Its quantity is now 2.',
    once: { quantity: 2, refunding: amount(2_100) },
  },
  Edit: {
    ...paidBeside,
    make: running,
    typed: { Balls: '2', Note: 'Left-handed' },
    shows: 'The total goes from €60.00 to €65.00.',
    outcome: 'Its note was edited.',
    once: { total: amount(6_500), note: 'Left-handed' },
  },
  'Waive balance': {
    ...paidBeside,
    typed: { Amount: '5', Reason: 'Late start' },
    shows: 'The total goes from €60.00 to €55.00.',
    outcome: 'Its total is now €55.00.',
    once: { total: amount(5_500), agreedReason: 'Late start' },
  },
  Undo: {
    ...paidBeside,
    make: async () => act(await running(), 'end-early'),
    outcome: 'has started',
    once: { status: 'in_service' },
  },
  'End early': {
    ...paidBeside,
    make: running,
    typed: { Refund: '12' },
    shows: '€12.00 will be refunded.',
    outcome: 'is complete',
    once: { status: 'completed', refunding: amount(1_200) },
  },
  'Edit add-ons': {
    ...paidBeside,
    make: running,
    typed: { Balls: '2' },
    shows: 'The total goes from €60.00 to €65.00.',
    outcome: 'Its add-ons are now: 2 × Balls.',
    once: { total: amount(6_500) },
  },
  'No-show': {
    ...paidBeside,
    make: running,
    shows: 'The €40.00 that was paid is kept.',
    outcome: 'is marked as a no-show',
    once: { status: 'no_show', refunding: amount(0) },
  },
  Confirm: {
    ...joinedBeside,
    make: held,
    shows: '€30.00 will be left to pay later.',
    outcome: 'is confirmed',
    once: { status: 'confirmed' },
  },
  'Extend hold': {
    ...joinedBeside,
    make: held,
    read: async (hold) => ({
      addedMs: Date.parse((await read(hold)).expiresAt) - Date.parse(hold.expiresAt),
    }),
    typed: { Minutes: '5' },
    outcome: 'It is only held',
    once: { addedMs: 300_000 },
  },
  'Ask for approval': {
    ...joinedBeside,
    make: () => held({ approval: {} }),
    outcome: 'It waits for approval',
    once: { status: 'pending_approval' },
  },
  Approve: { ...onRequest, outcome: 'is confirmed', once: { status: 'confirmed' } },
  Decline: {
    ...onRequest,
    typed: { Reason: 'Too long' },
    outcome: 'is cancelled',
    once: { cancellation: { cause: 'declined', reason: 'Too long' } },
  },
  'Book Twice Court': {
    make: () => sale({ price: HOURLY }, { name: 'Twice Court', capacity: 2 }),
    path: calendarOf,
    read: async (id) => ({
      bookings: await bookingsOf(id),
      customers: (await dashboard.api.get('/v1/customers?q=Flo')).items,
    }),
    typed: { Starts: `${DATE}T14:00`, Ends: `${DATE}T15:00`, Customer: 'Flo Lost' },
    shows: 'The total is €30.00.',
    colleague: (id) => dashboard.api.patch(`/v1/offerings/${id}`, { price: { amount: 4_000 } }),
    stop: 'Nothing was done yet',
    route: '**/v1/holds',
    outcome: '€40.00 is left to pay',
    once: { bookings: [{ status: 'confirmed', startsAt: at('14:00') }], customers: [{ name: 'Flo Lost' }] },
  },
  Pause: onResource,
  Delete: { ...onResource, refusals: [404] },
};

/** All writes but previews. */
const isChange = ({ pathname, search }) => pathname.startsWith('/v1/') && !search.includes('dryRun');

test.each(Object.entries(FORMS))('%s is done once, and only as it was shown', async (name, form) => {
  const { make, path, read, typed = {}, shows, colleague, stop, route = isChange, refusals = [] } = form;
  const subject = await make();
  const page = await dashboard.open(path(subject), { refusals: [400, 409, 500, ...refusals] });
  await button(page, name).click();
  await typeAll(dialog(page), typed);
  if (shows) await expectText(dialog(page), shows);
  const submit = dialog(page).locator('[type=submit]');

  if (colleague) {
    await colleague(subject);
    const edited = await read(subject);
    await clickTwice(submit);
    await expectComplaint(page, stop);
    await submit.and(page.locator(':enabled')).waitFor();
    expect(await read(subject)).toEqual(edited);
  }

  await settled(page);
  const restore = await loseAnswers(page, route);
  await submit.click();
  await expectComplaint(page, 'It may have gone through');
  await restore();
  await settled(page);
  await clickTwice(submit);
  await expectOutcome(page, form.outcome);
  expect(await read(subject)).toMatchObject(form.once);
});

describe('A change to a booking', () => {
  async function cancelling(refusals) {
    const booking = await upcoming();
    const page = await dashboard.open(onBooking.path(booking), { refusals });
    await button(page, 'Cancel').click();
    await expectPreview(page, '€40.00 will be refunded.');
    return { booking, page };
  }

  test.each([
    ['while it is on its way', (route) => route.fallback(), undefined],
    ['after it failed to arrive', (route) => route.fulfill({ status: 500, body: '' }), 'It may have gone'],
  ])('stops at money that a colleague takes %s', async (_, deliver, complaint) => {
    const { booking, page } = await cancelling([412, 500]);
    await page.route('**/cancel', (route) => paidBeside.colleague(booking).then(() => deliver(route)), {
      times: 1,
    });
    await button(page, 'Cancel booking').click();
    if (complaint) {
      await expectComplaint(page, complaint);
      await button(page, 'Cancel booking').click();
    }
    await expectComplaint(page, paidBeside.stop);
    await expectPreview(page, '€41.00 will be refunded.');
    expect((await read(booking)).status).toBe('confirmed');
    await button(page, 'Cancel booking').click();
    await expectOutcome(page, '€41.00 goes back');
  });

  test.each([
    ['Approve', 'decline', 'is cancelled'],
    ['Decline', 'approve', 'is confirmed'],
  ])('stops at a request that a colleague has answered: %s', async (name, theirs, words) => {
    const request = await requested();
    const page = await dashboard.open(onBooking.path(request));
    await button(page, name).click();
    await act(request, theirs);
    await button(page, `${name} request`).click();
    await expectComplaint(page, `This booking changed while you had it open. ${request.reference} ${words}`);
  });

  test('stops when a colleague has put it on another court at the same time', async () => {
    const [first, second] = [await sale({ active: false }), await sale({ active: false })];
    const booking = await booked(await sale({ draws: [{ anyOf: [first, second] }], timing: grid(60) }));
    const page = await dashboard.open(onBooking.path(booking));
    await button(page, 'Cancel').click();
    await dashboard.api.patch(`/v1/resources/${first}`, { closures: [between('10:00', '11:00')] });
    await act(booking, 'move', { startsAt: at('10:00') });
    await button(page, 'Cancel booking').click();
    await expectComplaint(page, `It changes from ${first} to ${second}.`);
  });
});

test('a waitlist offer is accepted once though its answer is lost, and not after a colleague has removed it', async () => {
  const { api, service } = dashboard;
  const id = await sale({ waitlist: { depth: 2 } }, { capacity: 2 });
  const occupant = await booked(id, { quantity: 2 });
  const join = () => api.post('/v1/waitlist', holdOf(id, { customerId: unique('queuer') }));
  const [kept, removed] = [await join(), await join()];
  await act(occupant, 'cancel');
  await service.advance();
  const page = await dashboard.open(`/admin/waitlist?offeringId=${id}`, { refusals: [409, 500] });
  const accept = ({ customerId }) => button(page.getByRole('row', { name: customerId }), 'Accept');

  await accept(removed).waitFor();
  await api.delete(`/v1/waitlist/${removed.id}`);
  await accept(removed).click();
  await expectOutcome(page, 'That did not work');
  await loseAnswers(page, '**/accept');
  await clickTwice(accept(kept));
  await expectOutcome(page, 'It may have gone through');
  await expectText(page.getByRole('row', { name: kept.customerId }), 'Promoted');
  expect((await bookingsOf(id)).filter(({ status }) => status === 'confirmed')).toHaveLength(1);
});
