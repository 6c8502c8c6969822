/** A made-up business in which everything happens once. It ends at rest: no answer changes before 2080. */
import { answering, startReceiver } from '../integrations/receiver.js';
import { tokensIn } from '../mail/support.js';
import { Browser } from '../public/support.js';
import { between, DAY, HOUR } from '../support/catalogue.js';
import { addAuthenticator, hire, invite } from '../support/staff.js';
import { eventually } from '../support/service.js';
import { eur } from '../support/till.js';

const iso = (instant) => new Date(instant).toISOString();

export async function tellStory(shop, smtp) {
  const { ok } = shop.api;
  const desk = {
    shop,
    smtp,
    ok,
    async sell(id, offering = {}, resource = {}) {
      await ok.put(`/v1/resources/${id}`, { name: id, capacity: 1, ...resource });
      return desk.offer(id, offering);
    },
    offer: (id, offering) =>
      ok.put(`/v1/offerings/${id}`, { name: id, draws: [{ resourceId: id }], ...offering }),
    hold: (offeringId, time, fields?) =>
      ok.post('/v1/holds', { offeringId, customerId: 'reader', ...time, ...fields }),
    wait: (offeringId, customerId, time, fields?) =>
      ok.post('/v1/waitlist', { offeringId, customerId, ...time, ...fields }),
    act: ({ id }, action, body?) => ok.post(`/v1/bookings/${id}/${action}`, body),
    async buy(booking, method?) {
      const { paymentIntentId: intentId } = await ok.post(`/v1/carts/${booking.cartId}/checkout`);
      await shop.pay({ intentId }, method);
      return { ...booking, intentId };
    },
    /** So many hours from now. */
    async hours(from, to) {
      const now = await shop.service.now();
      return { startsAt: iso(now + from * HOUR), endsAt: iso(now + to * HOUR) };
    },
  };
  for (const chapter of [
    office,
    staff,
    bounces,
    lessons,
    placing,
    intake,
    discounts,
    money,
    amendments,
    service,
    door,
    queues,
    guests,
    repairs,
    visitors,
    lapses,
    reminders,
  ]) {
    await chapter(desk);
    await shop.settle();
  }
}

async function reminders({ shop, ok, sell, hold, act, hours }) {
  await ok.put('/v1/mail-wordings/reminder/en', { closing: 'Bring a towel, {name}.' });
  await sell('steam-room', { reminders: [{ hoursBefore: 2 }] });
  const booking = await hold('steam-room', await hours(3, 4));
  await act(booking, 'confirm');
  await shop.service.advance(2 * 3_600);
  await act(booking, 'cancel');
}

/** Everyone is erased in the end, so that the stored data holds no password's hash and no random key. */
async function staff({ shop: { service }, smtp, ok }) {
  const person = await hire(service);
  const { id, browser, password } = person;
  await ok.put(`/v1/staff/${id}/details`, { name: 'Example Colleague', email: person.email });
  await ok.put(`/v1/staff/${id}/role`, { role: 'door' });
  await addAuthenticator(person);
  const { recoveryCodes } = await browser.ok.post('/v1/account/recovery-codes', { password });
  await browser.signIn(person, recoveryCodes[0]);
  await ok.delete(`/v1/staff/${id}/authenticator`);
  await ok.delete(`/v1/staff/${id}/sessions`);
  await ok.put('/v1/staff-policy', { requireAuthenticator: true });

  smtp.answers.RCPT = [550, '5.1.1 No such user'];
  const unreached = await invite(service, { byMail: true });
  await eventually(async () => expect((await ok.get('/v1/staff')).items.at(-1).mailFailed).toBe(true));
  delete smtp.answers.RCPT;
  for (const each of [person, unreached]) await ok.post(`/v1/staff/${each.id}/erase`);
}

async function office({ shop, ok, sell, hold, act }) {
  await ok.put('/v1/customers/reader', { name: 'Zoë O’Example', email: 'reader@example.com' });
  await ok.put('/v1/customers/forgotten', { name: 'Example to Erase' });
  await ok.put('/v1/contacts/owner:landlord', { name: 'Example Owner', email: 'owner@example.com' });
  await ok.delete('/v1/contacts/owner:landlord');
  const { id } = await ok.post('/v1/api-keys', { name: 'Revoked', role: 'auditor' });
  await ok.delete(`/v1/api-keys/${id}`);

  await sell('hall');
  await ok.post('/v1/api-keys', { name: 'Hall desk', role: 'desk', resourceIds: ['hall'] });
  await ok.post('/v1/resources/hall/calendar-feed');
  await ok.delete('/v1/resources/hall/calendar-feed');

  const lifted = await ok.post('/v1/resources/hall/blocks', between('14:00', '15:00'));
  await ok.delete(`/v1/resources/hall/blocks/${lifted.id}`);
  await ok.post('/v1/resources/hall/blocks', { ...between('15:00', '16:00'), reason: 'Painting' });

  const weekly = { ...between('18:00', '19:00'), repeat: 'FREQ=WEEKLY;COUNT=3' };
  const series = await ok.post('/v1/series', { offeringId: 'hall', customerId: 'reader', ...weekly });
  await ok.post(`/v1/series/${series.id}/confirm`, { payLater: true });
  await ok.post(`/v1/series/${series.id}/cancel`, { fromBookingId: series.bookings[2].id });

  await sell('annex');
  await ok.delete('/v1/resources/annex');
  await sell('annex');
  await act(await hold('annex', between('10:00', '11:00')), 'confirm');
  const slots = [{ ...between('10:00', '11:00'), capacity: 1 }];
  await ok.patch('/v1/offerings/annex', { timing: { type: 'slots', slots } });

  const receiver = await startReceiver();
  const endpoint = await ok.post('/v1/webhook-endpoints', {
    url: receiver.url,
    eventTypes: ['booking.held'],
  });
  const path = `/v1/webhook-endpoints/${endpoint.id}`;
  await act(
    await hold('hall', between('10:00', '11:00'), { customerId: 'forgotten', note: 'Gone' }),
    'confirm',
  );
  await shop.settle();
  const [delivery] = await shop.api.all(`${path}/deliveries`);
  receiver.answer = answering(410);
  await ok.post(`${path}/deliveries/${delivery.id}/redeliver`);
  await shop.settle();
  receiver.answer = answering(200);
  await ok.post(`${path}/resume`);
  await shop.settle();
  // Whoever opens this data later must not call that address.
  await ok.delete(path);
  receiver.close();
  await ok.delete('/v1/customers/forgotten');
}

async function repairs({ shop, ok, sell, hold, act }) {
  const time = between('10:00', '11:00');
  await sell('pitch');
  await act(await hold('pitch', time), 'confirm');
  const { id } = await ok.post('/v1/bulk-actions/relocate', { resourceIds: ['pitch'], ...time });
  for (const next of ['retry', 'dismiss']) {
    await shop.settle();
    await ok.post(`/v1/bulk-actions/${id}/${next}`);
  }
  await ok.post('/v1/bulk-actions/message', {
    offeringId: 'pitch',
    ...time,
    subject: 'A leak',
    text: 'Sorry.',
  });
  await shop.settle();
  await ok.post('/v1/bulk-actions/cancel', { resourceIds: ['pitch'], ...time, reason: 'A leak' });

  await sell('matinee', { timing: { type: 'slots', slots: [time] } });
  await act(await hold('matinee', time), 'confirm');
  const later = { offeringId: 'matinee', startsAt: time.startsAt, newStartsAt: time.endsAt };
  await ok.post('/v1/bulk-actions/reschedule', later);
}

async function lessons({ shop, ok, sell, offer, act }) {
  await sell('lesson', {}, { capacity: 4, timeZone: 'Europe/Berlin' });
  const order = { offeringId: 'lesson', customerId: 'reader', note: 'It\'s \\ "quoted"\n' };
  const booking = await ok.post(
    '/v1/holds',
    { ...order, ...between('10:00', '11:00') },
    { 'idempotency-key': 'once' },
  );
  await ok.patch(`/v1/carts/${booking.cartId}/lines/${booking.id}`, { quantity: 2 });
  await act(booking, 'extend', { seconds: 3_600 });
  await act(booking, 'confirm');
  await act(booking, 'move', between('12:00', '13:30'));
  await offer('lesson', { perCustomerLimit: 3 });
  await act(booking, 'open', { fillTarget: 4 });
  for (const customerId of ['stays', 'leaves']) await act(booking, 'join', { customerId });
  await act(booking, 'leave', { customerId: 'leaves' });
  await act(booking, 'guest-link/resend');
  await ok.patch('/v1/resources/lesson', { closures: [between('13:00', '14:00')] });
  await ok.post('/v1/out-of-step/bookings/keep', { bookingIds: [booking.id] });
  await shop.settle();
  const [message] = await shop.api.all(`/v1/messages?bookingId=${booking.id}`);
  await ok.post(`/v1/messages/${message.id}/resend`);
}

async function discounts({ ok, sell, hold, act, buy }) {
  await ok.patch('/v1/customers/reader', { groups: ['members'] });
  await ok.put('/v1/promo-codes/WELCOME', { amountOff: eur(500), maxUses: 10 });
  await sell('lane', { price: { ...eur(3_000), rules: [{ group: 'members', amount: 2_000 }] } });
  await buy(await hold('lane', between('10:00', '11:00'), { promoCode: 'welcome' }));

  await ok.put('/v1/promo-codes/PAIR', { percentOff: 10, minTotal: eur(4_000) });
  const returned = await hold('lane', between('12:00', '13:00'));
  await buy(await hold('lane', between('13:00', '14:00'), { cartId: returned.cartId, promoCode: 'pair' }));
  await act(returned, 'cancel', { asCustomer: true });
}

async function intake({ ok, sell, hold, act }) {
  const questions = [
    { id: 'born', label: 'Date of birth', type: 'date', required: true },
    { id: 'side', label: 'Which side?', type: 'choice', choices: ['Left', 'Right'], per: 'ticket' },
  ];
  await sell('physio', { questions, metadata: { code: 'P1' } }, { metadata: { floor: '2' } });
  const booking = await hold('physio', between('10:00', '11:00'), { answers: { born: '1990-06-01' } });
  await ok.patch(`/v1/bookings/${booking.id}/answers`, { answers: { side: ['Left'] } });
  await ok.patch(`/v1/bookings/${booking.id}/metadata`, { metadata: { order: '17' } });
  await act(booking, 'confirm');
}

async function placing({ ok, sell, hold, act }) {
  for (const id of ['lane1', 'lane2']) await sell(id);
  await ok.put('/v1/offerings/lanes', {
    name: 'lanes',
    draws: [{ anyOf: ['lane1', 'lane2'], choose: 'least_used' }],
    onlyEndsOpen: true,
  });
  const booking = await hold('lanes', between('10:00', '11:00'), { resourceId: 'lane2' });
  await act(booking, 'confirm');
  await ok.patch('/v1/offerings/lanes', { perCustomerLimit: 1, perCustomerLimitScope: 'day' });
  await act(await hold('lanes', between('12:00', '13:00'), { override: true }), 'confirm');
  await act(booking, 'move', { offeringId: 'lane1' });
}

async function money({ shop, ok, sell, hold, act, buy, hours }) {
  await sell('court', { price: eur(4_000), tax: { percent: 19, included: true } });
  const refunded = await buy(await hold('court', between('10:00', '11:00')), 'pm_card_refundFail');
  shop.stripe.failNext('createRefund', 'errorBefore');
  await act(refunded, 'cancel', { reason: 'Rain' });
  for (const seconds of [0, 60, 60]) await shop.settle(seconds);
  const [{ id, refunds }] = await shop.payments(refunded);
  await ok.post(`/v1/payments/${id}/refunds/${refunds[0].id}/record`, { reference: 'Bank transfer' });

  await sell('studio', { price: eur(9_000), approval: {} });
  const approved = await buy(await hold('studio', between('10:00', '11:00')));
  await act(approved, 'approve');
  await shop.settle();
  shop.stripe.moveDispute(shop.stripe.dispute(approved.intentId).id, 'won');
  await shop.settle();
  await ok.post(`/v1/payments/${(await shop.payments(approved))[0].id}/review`);

  const bounced = await buy(await hold('court', between('12:00', '13:00')), 'pm_sepaDebit_processing');
  shop.stripe.settle(bounced.intentId, 'failed');
  await shop.settle();
  await act(bounced, 'cancel');

  const chargedBack = await buy(await hold('court', between('14:00', '15:00')));
  shop.stripe.moveDispute(shop.stripe.dispute(chargedBack.intentId).id, 'lost');
  await shop.settle();
  await act(chargedBack, 'cancel');

  // The balance is less than Stripe will charge.
  await sell('locker', { price: eur(1_010), deposit: { amount: 1_000, chargeBalanceDaysBefore: 1 } });
  const locker = await buy(await hold('locker', await hours(1, 2)));
  await shop.settle();
  await act(locker, 'cancel');
}

async function amendments({ shop, sell, hold, act, buy }) {
  await sell('boat', { price: { ...eur(1_000), per: 'hour' } }, { capacity: 3 });
  const booking = await buy(await hold('boat', between('10:00', '11:00'), { quantity: 3 }));
  await act(booking, 'reduce', { quantity: 2 });
  await act(booking, 'pay-move', between('14:00', '16:00'));
  const { paymentIntentId: intentId } = await act(booking, 'pay-move', between('10:00', '12:00'));
  await shop.pay({ intentId });
  await act(booking, 'edit', { customerId: 'sailor', note: 'Two life jackets', quantity: 3 });
  await act(booking, 'waive', { reason: 'A regular' });
  await act(booking, 'refund', { amount: 100, reason: 'A wet seat' });
}

async function service({ shop, ok, sell, hold, act, hours }) {
  const addOns = [{ id: 'towel', name: 'Towel', amount: 300, editableAfterStart: true }];
  await sell('sauna', { price: eur(2_000), addOns }, { capacity: 2 });
  const time = await hours(1, 2);
  const [came, absent] = [await hold('sauna', time), await hold('sauna', time)];
  for (const booking of [came, absent]) await act(booking, 'cash');
  await shop.settle(4_000);
  await act(came, 'start');
  await ok.put(`/v1/bookings/${came.id}/add-ons`, { addOns: [{ id: 'towel' }] });
  await act(came, 'cash');
  await act(came, 'complete');
  await ok.put(`/v1/bookings/${came.id}/delivery`, { url: 'https://example.com/a', expiresOn: '2081-01-01' });
  await act(came, 'delivery/send');
  for (const action of ['no-show', 'undo', 'no-show']) await act(absent, action);
}

async function door({ ok, shop, sell, hold, act }) {
  const questions = [{ id: 'name', label: 'Name', type: 'text', per: 'ticket', nameOnTicket: true }];
  await sell('museum', { timing: { type: 'stock' }, issuesTickets: true, questions }, { capacity: 9 });
  const family = await hold('museum', {}, { quantity: 3, answers: { name: ['Ada', 'Bo', 'Cy'] } });
  await act(family, 'confirm');
  await act(family, 'reduce', { returnTickets: [`${family.id}-T1`] });
  const ticketId = `${family.id}-T2`;
  await ok.post('/v1/check-ins', { ticketId, scanId: 'by-mistake' });
  await ok.delete(`/v1/check-ins/${ticketId}`);
  const scannedAt = iso(await shop.service.now());
  for (const scanId of ['north', 'south'])
    await shop.api.post('/v1/check-ins', { ticketId, scanId, scannedAt });
  await act(family, 'tickets/replace');
}

async function bounces({ shop, smtp, hold, act }) {
  smtp.answers = { RCPT: 550 };
  await act(await hold('hall', between('08:00', '09:00')), 'confirm');
  await shop.settle();
  smtp.answers = {};
}

/** A guest gets a link to a waitlist entry, and renews a stay by another. */
async function guests({ shop, smtp, ok, sell, hold, wait, act, hours }) {
  const sailor = { email: 'sailor@example.com' };
  await ok.put('/v1/customers/sailor', sailor);
  await sell('mooring', { waitlist: { depth: 1 }, channels: ['site'], price: eur(2_000) });
  await act(await hold('mooring', between('10:00', '11:00')), 'confirm', { payLater: true });
  const entry = await wait('mooring', 'sailor', between('10:00', '11:00'));
  await shop.settle();
  await ok.delete(`/v1/waitlist/${entry.id}`);

  const stay = await hold('mooring', await hours(0, 3), { customerId: 'sailor', walkIn: true });
  await act(stay, 'confirm', { payLater: true });
  await wait('mooring', 'next', await hours(4, 6), { behindOccupant: true });
  await shop.settle();
  const renewal = { endsAt: (await hours(0, 5)).endsAt, expected: { total: 2_000, due: 2_000 } };
  const { paymentIntentId } = await ok.post(
    `/v1/guest/${smtp.to(sailor).flatMap(tokensIn).at(-1)}/renew`,
    renewal,
  );
  await shop.pay({ intentId: paymentIntentId });
}

async function queues({ shop, ok, sell, offer, hold, wait, act, hours }) {
  const waitlist = { depth: 5 };
  const time = between('10:00', '11:00');
  await sell('table', { waitlist });
  await ok.put('/v1/resources/waiter', { name: 'waiter', capacity: 9 });
  const first = await hold('table', time);
  const promoted = await wait('table', 'next', time);
  await wait('table', 'patient', time, { message: 'Any time' });
  await wait('table', 'hurried', time, { expiresAt: (await hours(1, 2)).startsAt });
  await ok.delete(`/v1/waitlist/${(await wait('table', 'fickle', time)).id}`);
  await offer('table', { waitlist, draws: [{ resourceId: 'table' }, { resourceId: 'waiter' }] });
  await act(first, 'cancel');
  await shop.settle();
  await act({ id: (await ok.get(`/v1/waitlist/${promoted.id}`)).bookingId }, 'confirm');

  await sell('berth', { waitlist });
  const stay = await hold('berth', await hours(1, 48));
  await act(stay, 'confirm');
  await shop.settle(2 * 3_600);
  const behind = await wait('berth', 'next', await hours(72, 96), { behindOccupant: true });
  await shop.settle();
  await act(stay, 'move', { startsAt: stay.startsAt, endsAt: iso(Date.parse(stay.endsAt) + HOUR) });
  await shop.settle();
  await act(stay, 'cancel');
  await shop.settle();
  await ok.delete(`/v1/waitlist/${behind.id}`);
  await ok.post('/v1/resources/berth/unlist');
}

async function visitors({ shop, ok, sell }) {
  await sell('sauna', { price: eur(1_500), channels: ['site'] }, { capacity: 12 });
  const [first, second] = [new Browser(shop.service, {}), new Browser(shop.service, {})];
  const customer = { name: 'Example Visitor', email: 'visitor@example.com' };
  await first.hold('sauna', { quantity: 10 });
  const intentId = (await first.checkOut(customer)).body.clientSecret.split('_secret_')[0];
  await shop.pay({ intentId }, 'pm_card_chargeDeclined');
  await shop.pay({ intentId });
  await shop.settle();
  // Together they would be too many, so this finds that the first has paid.
  await ok.post(`/v1/bookings/${(await second.hold('sauna')).id}/cancel`);
}

async function lapses({ shop, ok, sell, hold, buy, hours }) {
  await ok.put('/v1/settings', {
    oneCheckoutPerCustomer: true,
    abandonedCartMail: true,
    business: { name: 'Lakeside', colour: '#0b6f78', language: 'de' },
  });
  const deposit = { percent: 25, chargeBalanceDaysBefore: 7 };
  await sell('cabin', {
    price: eur(40_000),
    deposit,
    channels: ['site'],
    description: 'By the lake.',
    translations: { de: { name: 'Hütte' } },
  });
  await buy(await hold('cabin', await hours(120, 144)), 'pm_card_chargeCustomerFail');
  await shop.checkOut(await hold('court', between('15:00', '16:00')));
  for (let day = 0; day < 3; day += 0.5) await shop.settle(DAY / 2_000);
}
