/** Every control of the pages for resources and offerings. */
import pMap from 'p-map';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import {
  button,
  choose,
  clickTwice,
  dialog,
  expectNotice,
  expectText,
  field,
  link,
  loseAnswers,
  panel,
  save,
  toggle,
  typeAll,
  visit,
} from './support.js';

async function confirmed(offeringId, fields?) {
  const { id } = await dashboard.api.post('/v1/holds', holdOf(offeringId, fields));
  return dashboard.api.post(`/v1/bookings/${id}/confirm`, { payLater: true });
}

test('a resource is saved with all that was typed', async () => {
  const page = await dashboard.open('/admin/resources', { refusals: [400] });
  await link(page, 'New resource').click();
  await typeAll(page, {
    Name: 'Café Hall',
    Capacity: '1,500',
    'Time zone': 'Kigali',
    Kind: 'hall',
    'Owner id': 'east',
  });
  await button(page, 'Add hours').click();
  await page.getByText('Mon', { exact: true }).click();
  await page.getByText('Sun', { exact: true }).click();
  await typeAll(page, { Opens: '21:00', Closes: '25:00' });
  await button(page, 'Add date').click();
  await button(page, 'Add period').click();
  await typeAll(panel(page, 'Special days'), { Date: '2080-12-24', Opens: '10:00', Closes: '12:00' });
  await button(page, 'Add closure').click();
  await button(page, 'Add closure').click();
  await typeAll(page, { From: '2080-06-03T12:00', Until: '2080-06-03T14:30', Reason: 'Repairs' });
  await button(page, 'Remove closure 1').click();
  for (const noun of ['hours', 'period', 'date']) {
    await button(page, `Add ${noun}`).first().click();
    await button(page, `Remove ${noun} 2`).click();
  }
  await button(page, 'Save resource').click();
  await page.getByText('Correct what is marked in red').waitFor();
  await typeAll(panel(page, 'Opening hours'), { Closes: '01:00' });
  await button(page, 'Save resource').click();
  await expectNotice(page, 'Café Hall was added');
  expect(await dashboard.api.get('/v1/resources/cafe-hall')).toEqual({
    id: 'cafe-hall',
    status: 'active',
    name: 'Café Hall',
    capacity: 1_500,
    timeZone: 'Africa/Kigali',
    kind: 'hall',
    ownerId: 'east',
    openingHours: [{ days: ['tue', 'wed', 'thu', 'fri', 'sun'], opens: '21:00', closes: '01:00' }],
    overrides: [{ date: '2080-12-24', hours: [{ opens: '10:00', closes: '12:00' }] }],
    closures: [{ ...between('10:00', '12:30'), reason: 'Repairs' }],
  });
});

test('an offering is saved with all that was typed, and with no resource that nobody chose', async () => {
  const { api } = dashboard;
  for (const name of ['Alder', 'Birch', 'Cedar', 'Towels']) {
    await api.put(`/v1/resources/${name}`, { name, capacity: 9, timeZone: 'Africa/Kigali' });
  }
  const page = await dashboard.open('/admin/offerings');
  await link(page, 'New offering').click();
  await typeAll(page, { Name: 'Sauna', 'Id in the API': 'sauna' });
  for (const name of ['Sell only between', 'Charge for it', 'Tax', 'Deposit', 'Needs approval', 'Waitlist'])
    await toggle(page, name);
  await typeAll(page, { 'Sales open': '2080-06-03T12:00', 'Sales close': '2080-06-03T13:00' });
  for (const Resource of ['Birch', 'Cedar', 'Alder']) await typeAll(page, { Resource });
  await button(page, 'Remove Cedar').click();
  await toggle(page, 'One booking may be spread');
  await button(page, 'Add resource').click();
  await button(page, 'Add add-on').click();
  await button(page, 'Add tier').click();
  for (const [noun, place] of Object.entries({ resource: 3, 'add-on': 2, tier: 2 })) {
    await button(page, `Add ${noun}`).click();
    await button(page, `Remove ${noun} ${place}`).click();
  }
  await typeAll(page, {
    'Unless one is asked': 'least',
    Resource: 'Towels',
    Units: '2',
    'Takes them for': 'day',
    'Length in minutes': '90',
    'Minutes between': '30',
    'Minutes kept free before': '5',
    'Minutes kept free after': '10',
    Amount: '45,5',
    Currency: 'CHF',
    Per: 'Hour',
    'Tax rate': '8.1',
    'Share of the total': '30',
    'Charge the rest': '7',
    'Add-on': 'Robe',
    'Id in the API': 'robe',
    'Price of each': '4',
    'At most': '3',
    'At least this many': '48',
    'Refund\\b': '80',
    'Hours before the start': '12',
    'Hours to answer': '6',
    'Terms to accept': 'v1',
    'Places in the queue': '4',
    'Hours to take': '2',
    'Days’ notice': '3',
    'Minutes that a hold': '7.5',
    'Most for one': '2',
    'The limit counts': 'one day',
    'Minutes of notice': '60',
    'Bookable days': '1,000',
  });
  const switches = [
    'On sale',
    'Prices include',
    'Refundable',
    'Can be changed',
    'Only staff',
    'Can be booked',
    'Only its start',
    'Start when',
    'Complete when its',
    'Complete when the',
    'Free what',
  ];
  for (const name of switches) await toggle(page, name);
  await save(page, 'offering');
  expect(await api.get('/v1/offerings/sauna')).toMatchObject({
    name: 'Sauna',
    active: false,
    draws: [
      { anyOf: ['Birch', 'Alder'], units: 1, split: true, choose: 'least_used' },
      { resourceId: 'Towels', units: 2, per: 'day' },
    ],
    timing: { type: 'grid', durationMinutes: 90, stepMinutes: 30 },
    bufferBeforeMinutes: 5,
    bufferAfterMinutes: 10,
    price: { amount: 4_550, currency: 'CHF', per: 'hour' },
    tax: { percent: 8.1, included: false },
    deposit: { percent: 30, chargeBalanceDaysBefore: 7, refundable: false },
    addOns: [{ id: 'robe', name: 'Robe', amount: 400, maxQuantity: 3, editableAfterStart: true }],
    cancellation: [{ hoursBefore: 48, refundPercent: 80 }],
    changeCutoffHours: 12,
    approval: { hours: 6, terms: 'v1' },
    waitlist: { depth: 4, offerHours: 2, renewalDays: 3 },
    holdSeconds: 450,
    perCustomerLimit: 2,
    perCustomerLimitScope: 'day',
    onlyEndsOpen: true,
    noticeMinutes: 60,
    horizonDays: 1_000,
    // Typed before a resource gave the zone.
    salesWindow: { opensAt: at('10:00'), closesAt: at('11:00') },
    walkInOnly: true,
    lateEntry: true,
    startByClock: true,
    completeByClock: true,
    completeWhenPaid: true,
    freeWhenFinished: true,
  });
});

test('each timing is saved with its own fields, and a price by the night needs its unit chosen', async () => {
  const id = await sell(dashboard.service.api, { changeCutoffHours: 2 }, { capacity: 5 });
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  const saved = async () => {
    await save(page, 'offering');
    return dashboard.api.get(`/v1/offerings/${id}`);
  };
  await choose(page, 'Booked as', 'Listed slots');
  await button(page, 'Add slot').click();
  await button(page, 'Remove slot 1').click();
  await typeAll(page, {
    Starts: '2080-06-03T10:00',
    Ends: '2080-06-03T11:00',
    Kind$: 'talk',
    Capacity: '3',
    Repeats: 'FREQ=DAILY;COUNT=2',
    'Kinds that': 'talk,',
  });
  expect((await saved()).timing).toMatchObject({
    slots: [{ ...between('10:00', '11:00'), kind: 'talk', capacity: 3, repeat: 'FREQ=DAILY;COUNT=2' }],
    bookableKinds: ['session', 'talk'],
  });

  await choose(page, 'Booked as', 'No time');
  await typeAll(page, { 'Days in which': '14' });
  expect(await saved()).toMatchObject({ timing: { type: 'stock' }, returnDays: 14 });

  await choose(page, 'Booked as', 'By the night');
  await toggle(page, 'Charge for it');
  await toggle(page, 'Deposit');
  await typeAll(page, {
    'Check-in': '16:00',
    'Check-out': '10:30',
    Currency: 'EUR',
    Amount: '80',
    'Or a fixed': '20',
  });
  await button(page, 'Save offering').click();
  await field(page, 'Per').and(page.locator(':invalid:focus')).waitFor();
  await typeAll(page, { Per: 'Night' });
  expect(await saved()).toMatchObject({
    timing: { type: 'nights', checkIn: '16:00', checkOut: '10:30' },
    price: { amount: 8_000, per: 'night' },
    deposit: { amount: 2_000 },
  });
});

test('the preview shows what a customer is offered, and why that is nothing', async () => {
  const { api, service } = dashboard;
  const openingHours = [{ days: ['mon'], opens: '10:00', closes: '11:00' }];
  const id = await sell(service.api, {}, { name: 'Loft', capacity: 3, openingHours });
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  const preview = panel(page, 'Preview');
  await typeAll(preview, { Date: '2080-06-03' });
  await expectText(preview, '3 left');

  // Staff could still book the unlisted one of a group.
  const other = await sell(service.api, {}, { capacity: 8, openingHours });
  await api.post(`/v1/resources/${other}/unlist`);
  await api.patch(`/v1/offerings/${id}`, { draws: [{ anyOf: [id, other] }] });
  await visit(page, `/admin/offerings/edit/${id}`);
  await typeAll(preview, { Date: '2080-06-03' });
  await expectText(preview, '3 left');

  await api.post(`/v1/resources/${id}/unlist`);
  await toggle(page, 'Can be booked');
  await save(page, 'offering');
  await expectText(preview, 'Loft is unlisted');
  await expectText(preview, 'Customers are offered nothing');
  await toggle(page, 'Only staff');
  await save(page, 'offering');
  await expectText(preview, 'Only staff can book it');
});

test('Unlist, Pause and Delete say beforehand what blocks them, or what they will cancel', async () => {
  const { api, service } = dashboard;
  const id = await sell(service.api, {}, { name: 'Annex', capacity: 2, timeZone: 'Africa/Kigali' });
  const booking = await confirmed(id);
  const hold = await api.post('/v1/holds', holdOf(id));
  const page = await dashboard.open(`/admin/resources/edit/${id}`, { refusals: [404, 409, 412, 500] });
  const status = async () => (await api.get(`/v1/resources/${id}`)).status;
  for (const action of ['Unlist', 'Pause', 'Delete']) {
    await button(page, action).click();
    await expectText(dialog(page).getByRole('alert'), 'Annex');
    expect(await button(dialog(page), action).count()).toBe(0);
    await page.keyboard.press('Escape');
    await dialog(page).waitFor({ state: 'detached' });
  }

  await button(page, 'Pause').click();
  await link(page, 'See its bookings').click();
  await expectText(page.getByRole('table'), booking.reference);
  await page.goBack();

  await api.post(`/v1/bookings/${booking.id}/cancel`);
  await button(page, 'Unlist').click();
  await clickTwice(button(dialog(page), 'Unlist'));
  await expectNotice(page, 'Annex is unlisted');
  await button(page, 'Pause').click();
  await expectText(dialog(page), 'This cancels 1 unconfirmed booking');
  expect(await status()).toBe('unlisted');
  const restore = await loseAnswers(page, '**/pause');
  await button(dialog(page), 'Pause').click();
  await page.getByText('It may have gone through').waitFor();
  await restore();
  await button(page, 'Back').click();
  await page.getByText('it could be done twice').waitFor();
  await button(page, 'Keep editing').click();
  await button(dialog(page), 'Pause').click();
  await expectNotice(page, 'Annex is paused');
  expect((await api.get(`/v1/bookings/${hold.id}`)).status).toBe('cancelled');

  // The listing is no part of the form, so changing it is no conflict.
  await typeAll(page, { Capacity: '4' });
  await save(page, 'resource');
  await button(page, 'Activate').click();
  await button(dialog(page), 'Activate').click();
  await expectNotice(page, 'Annex is active');
  expect(await status()).toBe('active');

  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await page.getByRole('heading', { name: 'Resources' }).waitFor();
  expect((await service.api.get(`/v1/resources/${id}`)).status).toBe(404);
});

test('a refusal names the time in the resource’s zone, and an edit that strands a booking names its customer', async () => {
  const { api, service } = dashboard;
  const id = await sell(service.api, {}, { capacity: 2, timeZone: 'Africa/Kigali' });
  const customerId = unique('stranded');
  await api.put(`/v1/customers/${customerId}`, { name: 'Stranded Guest' });
  await confirmed(id, { customerId, quantity: 2 });
  const page = await dashboard.open(`/admin/resources/edit/${id}`, { refusals: [409] });
  await typeAll(page, { Capacity: '1' });
  await button(page, 'Save resource').click();
  await expectText(page.locator('form'), '3 Jun 2080, 12:00');

  await button(page, 'Add closure').click();
  await typeAll(page, { Capacity: '2', From: '2080-06-03T00:00', Until: '2080-06-04T00:00' });
  await button(page, 'Save resource').click();
  await page.getByText('Stranded Guest').waitFor();
  await link(page, 'See Today').click();
  await expectNotice(page, '1 booking no longer fits');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  await link(page, 'Stranded Guest').waitFor();
});

test('an offering whose resource is deleted says so, and can be archived and mended', async () => {
  const { api, service } = dashboard;
  const id = await sell(service.api, { name: 'Orphan' }, { name: 'Old shed' });
  const other = await sell(service.api, {}, { name: 'New shed' });
  await api.delete(`/v1/resources/${id}`);
  const page = await dashboard.open(`/admin/offerings/edit/${id}`);
  await expectText(panel(page, 'Preview'), 'Old shed is deleted');
  await toggle(page, 'Archived');
  await save(page, 'offering');

  await link(page.getByRole('main'), 'Offerings').click();
  await toggle(page, 'Show the archive');
  await expectText(page.getByRole('row', { name: /Orphan/ }), 'Old shed is deleted');
  await link(page, 'Orphan').click();
  await button(page, 'Remove Old shed (deleted)').click();
  await typeAll(page, { Resource: 'New shed' });
  await toggle(page, 'Archived');
  await save(page, 'offering');
  expect(await api.get(`/v1/offerings/${id}`)).toMatchObject({
    onSale: true,
    draws: [{ resourceId: other }],
  });
});

test('a calendar feed’s address is made, replaced and revoked', async () => {
  const page = await dashboard.open(`/admin/resources/edit/${await sell(dashboard.service.api)}`);
  const statusOf = async (url) => (await fetch(dashboard.service.origin + new URL(url).pathname)).status;
  const urls = [];
  for (const name of ['Make address', 'Replace address']) {
    await button(page, name).click();
    await button(dialog(page), name).click();
    urls.push(await dialog(page).locator('code').innerText());
    await button(page, 'Done').click();
  }
  expect(await Promise.all(urls.map(statusOf))).toEqual([404, 200]);
  await button(page, 'Revoke').click();
  await button(page, 'Revoke address').click();
  await expectNotice(page, 'The address was revoked');
  expect(await statusOf(urls[1])).toBe(404);
});

test('a drop-down reaches past a thousand, and Back returns to the same page of a list', async () => {
  const ids = Array.from({ length: 1_001 }, (_, index) => `zz-${String(index).padStart(4, '0')}`);
  await pMap(ids, (id) => dashboard.api.put(`/v1/resources/${id}`, { name: id, capacity: 1 }), {
    concurrency: 50,
  });
  const page = await dashboard.open('/admin/resources');
  await button(page, 'Next').click();
  for (const back of [() => page.goBack(), () => link(page.getByRole('main'), 'Resources').click()]) {
    await page.getByText('Page 2').waitFor();
    await page.locator('tbody a').first().click();
    await button(page, 'Save resource').waitFor();
    await back();
  }
  await button(page, 'Previous').click();
  await page.getByText('Page 1').waitFor();

  await visit(page, '/admin/offerings/edit');
  await field(page, 'Resource').click();
  await page.getByText('There are more').waitFor();
  await typeAll(page, { Name: 'Last', Resource: 'zz-1000' });
  await save(page, 'offering');
  expect((await dashboard.api.get('/v1/offerings/last')).draws).toMatchObject([{ resourceId: 'zz-1000' }]);
});
