import { createServer } from 'node:http';
import { READ_SCHEMA } from '#projections/projector/projector.js';
import { useShop } from '../money/shop.js';
import { between, holdOf } from '../support/catalogue.js';
import { ADMIN_KEY, eventually } from '../support/service.js';
import { daily } from '../support/shop.js';
import { dashboard } from './dashboard.js';
import { act, booked, DATE, expectOutcome, HOURLY, sale } from './desk.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  expectText,
  field,
  link,
  settled,
  type,
  visit,
} from './support.js';

const main = (page) => page.getByRole('main');
const rows = (page) => page.locator('tbody tr');
const expectRows = (page, count) => eventually(async () => expect(await rows(page).count()).toBe(count));

async function named(name) {
  const id = name.toLowerCase().replaceAll(' ', '-');
  await dashboard.api.put(`/v1/customers/${id}`, { name });
  return { customerId: id };
}

describe('With a Stripe that can fail', () => {
  const shop = useShop();

  async function open(path) {
    const page = await dashboard.openApart('about:blank', { key: null });
    await page.request.post(`${shop.service.origin}/v1/session`, { data: { key: ADMIN_KEY } });
    await page.goto(shop.service.origin + path);
    return page;
  }

  test('Approve says what became of the capture', async () => {
    const [failing, waiting] = [await shop.paid({ approval: {} }), await shop.paid({ approval: {} })];
    const page = await open(`/admin/bookings/${failing.id}`);
    async function approve(outcome) {
      await button(page, 'Approve').click();
      await button(page, 'Approve request').click();
      await expectOutcome(page, outcome);
    }
    shop.stripe.failNextCapture();
    await approve('is cancelled. Its payment could not be taken.');
    expect(await shop.status(failing)).toBe('cancelled');

    await visit(page, `/admin/bookings/${waiting.id}`);
    shop.stripe.setFaults({ down: true });
    await approve('It is approved but not confirmed');
    await expectText(page.getByRole('note'), 'its payment has not been taken yet');
    expect(await shop.status(waiting)).toBe('pending_approval');
  });

  test('Today leads to an unknown payment, a dispute and a failed refund, which is sent again once', async () => {
    const [disputed, refunded] = [await shop.paid(), await shop.paid()];
    shop.stripe.dispute(disputed.intentId);
    await shop.api.ok.post(`/v1/bookings/${refunded.id}/refund`, { amount: 1_500 });
    await shop.settle();
    shop.stripe.settleRefund(shop.refundsAtStripe(refunded)[0].id, 'failed');
    await shop.settle();

    const metadata = { holdfast_payment: '0000RESTORED-P1', holdfast_cart: '0000RESTORED' };
    const stray = shop.stripe.payAgain(disputed.intentId, { metadata });
    await shop.settle();

    const page = await open('/admin');
    await link(page, /^Unknown payments.* 1$/).waitFor();
    await link(page, /^Disputes.* 1$/).waitFor();
    await link(page, /^Failed refunds.* 1$/).click();
    await expectText(page.getByRole('row', { name: /€40.00 disputed/ }), 'Answer by');
    await expectText(page.getByRole('row', { name: /No booking/ }), stray.id);
    await button(page.getByRole('row', { name: /Refund failed/ }), 'Send to Stripe').click();
    await clickTwice(button(page, 'Send refund'));
    await expectOutcome(page, 'The refund of €15.00 is on its way');
    await button(page.getByRole('row', { name: /disputed/ }), 'Mark reviewed').click();
    await expectOutcome(page, 'Marked as reviewed');
    await shop.settle();
    expect(shop.refundsAtStripe(refunded).map(({ status }) => status)).toEqual(['failed', 'succeeded']);
    expect(await shop.attention(disputed)).toEqual([]);
  });

  test('a failed refund that a colleague has sent again is not said to be recorded', async () => {
    const sold = await shop.paid();
    await shop.api.ok.post(`/v1/bookings/${sold.id}/refund`, { amount: 1_500 });
    await shop.settle();
    shop.stripe.settleRefund(shop.refundsAtStripe(sold)[0].id, 'failed');
    await shop.settle();
    const page = await open(`/admin/bookings/${sold.id}`);
    await button(page, 'Record refund').click();
    await type(field(page, 'Receipt or transfer number'), 'T-2');
    const { cartId } = await shop.api.ok.get(`/v1/bookings/${sold.id}`);
    const [{ id, refunds }] = (await shop.api.ok.get(`/v1/payments?cartId=${cartId}`)).items;
    await shop.api.ok.post(`/v1/payments/${id}/refunds/${refunds[0].id}/retry`);
    await button(dialog(page), 'Record refund').click();
    await expectOutcome(page, 'Nothing was recorded');
  });
});

describe('Today', () => {
  test('names the bookings in closed time until each is dealt with', async () => {
    const { api } = dashboard;
    const id = await sale();
    const booking = await booked(id, await named('Kim Closed'));
    await api.patch(`/v1/resources/${id}`, { openingHours: daily('12:00', '20:00') });
    const page = await dashboard.open('/admin');
    await link(page, 'Kim Closed').click();
    await expectText(main(page), booking.reference);
    await expectText(page.getByRole('note'), 'is closed');
    await page.goBack();
    await button(page.getByRole('row', { name: /Kim Closed/ }), 'Keep as it is').click();
    await link(page, 'Kim Closed').waitFor({ state: 'detached' });
    expect((await api.get(`/v1/out-of-step/bookings?resourceId=${id}`)).items).toEqual([]);
  });

  test('lists what is not set up, and offers that wait for approval', async () => {
    const { api, service } = dashboard;
    const id = await sale({ approval: {}, waitlist: { depth: 1 } });
    const hold = await api.post('/v1/holds', holdOf(id));
    const entry = await api.post('/v1/waitlist', holdOf(id, await named('Lee Offered')));
    await act(hold, 'cancel');
    await service.advance();

    const page = await dashboard.open('/admin');
    const { warnings } = await api.get('/v1/status');
    expect(warnings.map(({ code }) => code)).toContain('no_staff_address');
    for (const { message } of warnings) await expectText(main(page), message);
    await link(page, /^Waitlist offers to approve.* 1$/).click();
    await button(page.getByRole('row', { name: /Lee Offered/ }), 'Approve').click();
    await expectOutcome(page, 'Lee Offered’s booking');
    const { bookingId } = await api.get(`/v1/waitlist/${entry.id}`);
    expect((await api.get(`/v1/bookings/${bookingId}`)).approval.approvedAt).not.toBeNull();
  });

  test.each([
    ['Keep as they are', '18:00'],
    ['Move slots', '17:00'],
  ])('lists slots that were worked out by another clock: %s', async (choice, start) => {
    const { api, service } = dashboard;
    const slots = [between('18:00', '19:00', '2080-01-09')];
    const id = await sale({ timing: { type: 'slots', slots } }, { timeZone: 'America/Los_Angeles' });
    // A change of zone that overlooks the offering stands in for a change in the zone's rules.
    const drawOn = (ids) =>
      service.sql(`update ${READ_SCHEMA}.offerings set resource_ids = $2 where id = $1`, [id, ids]);
    await api.get(`/v1/offerings/${id}`);
    await drawOn([]);
    await api.patch(`/v1/resources/${id}`, { timeZone: 'America/Vancouver' });
    await drawOn([id]);

    const page = await dashboard.open('/admin');
    await button(page, choice).click();
    if (choice === 'Move slots') await button(dialog(page), choice).click();
    await expectOutcome(page, `The slots of ${id}`);
    expect((await api.get('/v1/out-of-step/offerings')).items).toEqual([]);
    expect((await api.get(`/v1/offerings/${id}`)).timing.slots[0].startsAt).toContain(start);
  });

  test('leads to a webhook that has stopped', async () => {
    const { api, service } = dashboard;
    const receiver = createServer((_, response) => response.writeHead(410).end());
    await new Promise((resolve) => receiver.listen(0, '127.0.0.1', resolve));
    const { id } = await api.post('/v1/webhook-endpoints', {
      url: `http://127.0.0.1:${receiver.address().port}/`,
    });
    await api.post('/v1/holds', holdOf(await sale()));
    await service.advance();
    receiver.close().closeAllConnections();

    const page = await dashboard.open('/admin');
    await link(page, 'Open Webhooks').first().click();
    await page.waitForURL(new RegExp(`endpoint=${id}`));
    await settled(page);
    await page.getByRole('link', { name: 'Status' }).click();
    await api.delete(`/v1/webhook-endpoints/${id}`);
  });

  test('has a modest chart, and nothing waiting, where nothing is booked', async () => {
    await sale({}, { ownerId: 'idle' });
    const page = await dashboard.open('/admin', { key: (await dashboard.service.as('owner', 'idle')).key });
    const chart = page.locator('section', { hasText: 'The share of open time' });
    await chart.getByText('0%', { exact: true }).waitFor();
    expect(Math.max(...(await chart.getByText(/^\d+%$/).allTextContents()).map(parseFloat))).toBe(20);
    await page.getByText('Nothing is waiting').waitFor();
  });

  test('does not say that nothing is waiting when it could not ask', async () => {
    const page = await dashboard.open('/admin/status', { refusals: [500] });
    await page.route('**/v1/payments?*', (route) =>
      route.fulfill({ status: 500, json: { detail: 'No database.' } }),
    );
    await link(page, 'Today').click();
    await expectText(page.locator('section', { hasText: 'Needs attention' }), 'This could not be loaded');
  });
});

describe('Lists', () => {
  test('of bookings name the resource, filter, and keep their page and tab after Back', async () => {
    const { api } = dashboard;
    const id = await sale({}, { name: 'Great Hall', capacity: 30 });
    const holds = await Promise.all(Array.from({ length: 27 }, () => api.post('/v1/holds', holdOf(id))));
    const page = await dashboard.open('/admin/bookings');
    await choose(page, 'Resource', 'Great Hall');
    await choose(page, 'Offering', new RegExp(`^${id}$`));
    await type(field(page, 'From'), DATE);
    await type(field(page, 'To'), DATE);
    await page.getByRole('tab', { name: 'Awaiting payment 27' }).click();
    await expectText(rows(page).first(), 'Great Hall');
    await button(page, 'Next').click();
    for (const goBack of [() => page.goBack(), () => link(main(page), 'Bookings').click()]) {
      await expectRows(page, 2);
      await rows(page).first().getByRole('link').click();
      await page.getByRole('heading', { name: /^Booking / }).waitFor();
      await goBack();
      await page.getByText('Page 2').waitFor();
    }
    await type(field(page, 'Reference'), holds[0].reference.replace(/-1$/, ''));
    await expectRows(page, 1);
    await expectText(rows(page), holds[0].reference);
  });

  test('on the calendar go by day, week and kind, and an hour’s bar shows a whole name', async () => {
    const id = await sale({}, { kind: 'squash' });
    await booked(id, await named('Alexandra Montgomery'));
    const page = await dashboard.open(`/admin/calendar?date=2080-06-02`);
    await choose(page, 'Kind', 'Squash');
    await button(page, 'Next day').click();
    const name = link(page, /^Alexandra Montgomery/).locator('b');
    expect(
      await name.evaluate((b) => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]),
    ).toEqual([0, 0]);
    await page.getByText('Week', { exact: true }).click();
    await button(page, 'Previous week').click();
    await expectText(main(page), '27 May – 2 Jun 2080');
    await type(field(page, 'Date'), '2080-06-09');
    await name.waitFor();
    await button(page, 'Today').click();
    await name.waitFor({ state: 'detached' });
  });
});

describe('Audit', () => {
  test('finds a resource’s events by its id, and filters by actor and request', async () => {
    const id = await sale();
    await dashboard.api.post('/v1/holds', holdOf(id));
    const { items } = await dashboard.api.get(`/v1/audit/events?stream=resource-${id}&order=desc`);
    const page = await dashboard.open('/admin/audit');
    await type(field(page, 'Request id'), items[0].requestId);
    await type(field(page, 'Reference or name'), id);
    await expectRows(page, 1);
    await button(page, 'Details').click();
    await expectText(dialog(page), items[0].data.bookingId);
    await button(page, 'Close').click();
    await choose(page, 'Actor', 'Guest');
    await page.getByText('No events here').waitFor();
  });

  test('shows who held a large resource that has since been deleted, on the day that is typed', async () => {
    const { api, service } = dashboard;
    const id = await sale({}, { name: 'Old Barn', capacity: 50 });
    const tomorrow = new Date((await service.now()) + 24 * 3_600_000).toISOString().slice(0, 10);
    const booking = await booked(id, { ...between('10:00', '11:00', tomorrow), ...(await named('Mo Past')) });
    await service.advance(3 * 24 * 3_600);
    await act(booking, 'complete');
    await api.delete(`/v1/resources/${id}`);

    const page = await dashboard.open('/admin/audit', { refusals: [404] });
    await page.getByRole('tab', { name: 'Time travel' }).click();
    await page.getByLabel('Reach').selectOption('Last 30 days');
    await type(field(page, 'Instant'), `${tomorrow}T10:30`);
    await page.waitForURL(new RegExp(`date=${tomorrow}`));
    await choose(page, 'Resource', /Old Barn/);
    await page.waitForURL(new RegExp(`resourceId=${id}`));
    await settled(page);
    await button(page, 'Who held Old Barn').click();
    await link(dialog(page), 'Mo Past').click();
    await expectText(main(page), 'as it stood on');
  });
});

describe('The business’s zone', () => {
  test('gives Today, Calendar and Payments their day, whatever the browser’s is', async () => {
    const { api, service } = dashboard;
    await api.patch('/v1/settings', { timeZone: 'America/Lima' });
    await act(await booked(await sale({ price: HOURLY })), 'cash');
    // 02:00 UTC is 21:00 of the day before in Lima, and afternoon for the browser in Auckland.
    const now = await service.now();
    const then = (Math.floor(now / 86_400_000) + 2) * 86_400_000 + 2 * 3_600_000;
    await service.advance(Math.ceil((then - now) / 1_000));
    const day = new Date(then - 86_400_000);
    const [date, words] = [
      day.toISOString().slice(0, 10),
      day.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
    ];
    const id = await sale({ price: { ...HOURLY, currency: 'CHF' } });
    await act(await booked(id), 'cash');

    const page = await dashboard.open('/admin');
    await expectText(main(page), `${words}, Lima time`);
    await page.getByLabel('Currency').selectOption('CHF');
    await expectText(main(page), '30.00 after refunds');
    await visit(page, '/admin/calendar');
    await expectText(main(page), words);

    await visit(page, '/admin/payments');
    await type(field(page, 'From'), date);
    await type(field(page, 'To'), date);
    await choose(page, 'Status', 'Received');
    await expectRows(page, 1);
    await expectText(rows(page), ', 21:00');
    await eventually(async () =>
      expect(await page.getByText(/^Net [A-Z]{3}/).allInnerTexts()).toEqual([expect.stringContaining('CHF')]),
    );
    const csv = await page.request.get(await link(page, 'Export CSV').getAttribute('href'));
    expect((await csv.text()).trim().split('\n')).toEqual([
      expect.anything(),
      expect.stringContaining('CHF'),
    ]);
    await page.getByRole('switch', { name: 'Needs attention' }).click();
    await page.getByText('No payments here').waitFor();
  });
});
