import { outcome } from '../support/api.js';
import { between, holdOf, sell, unique } from '../support/catalogue.js';
import { eventually, query } from '../support/service.js';
import { eur } from '../support/till.js';
import { bulkDesk } from './bulk.js';
import { useShop } from './shop.js';

const shop = useShop();
const desk = bulkDesk(shop);

const AFTERNOON = between('14:00', '18:00');
const TWO = between('14:00', '15:00');

test('a court is out for repair: its bookings go to free courts, and those that cannot are named', async () => {
  const { api } = shop;
  const [broken, spare] = [await sell(api), await sell(api)];
  const tennis = await sell(api, { draws: [{ anyOf: [broken, spare] }], price: eur(2_000) });
  const moves = await desk.buy(tennis, { ...TWO, resourceId: broken });
  const stuck = await desk.buy(tennis, { ...between('16:00', '17:00'), resourceId: broken });
  const inTheWay = await desk.hold(spare, between('16:00', '17:00'));
  const repair = { resourceIds: [broken], ...AFTERNOON, reason: 'New net' };

  const outcomes = { total: 2, done: 1, problems: [{ reference: stuck.reference, code: 'slot_taken' }] };
  const bookings = expect.arrayContaining([
    expect.objectContaining({ bookingId: moves.id, resourceIds: [spare] }),
  ]);
  expect(await desk.preview('relocate', repair)).toMatchObject({
    ...outcomes,
    preview: { customers: 1, bookings },
  });
  expect((await api.ok.get(`/v1/resources/${broken}`)).closures ?? []).toEqual([]);

  const action = await desk.finished(await desk.start('relocate', repair));
  expect(action).toMatchObject({ ...outcomes, needsAttention: true });
  expect(await shop.booking(moves)).toMatchObject({ ...TWO, resourceIds: [spare], balance: eur(0) });
  expect(await shop.booking(stuck)).toMatchObject({ status: 'confirmed', resourceIds: [broken] });
  expect(await desk.timesTold('moved', [moves, stuck])).toEqual([1, 0]);

  await api.ok.post(`/v1/bookings/${inTheWay.id}/cancel`);
  await desk.start(`${action.id}/retry`);
  expect(await desk.finished(action)).toMatchObject({
    total: 2,
    done: 2,
    problems: [],
    needsAttention: false,
  });
  expect(await desk.timesTold('moved', [moves, stuck])).toEqual([1, 1]);
});

test('the theatre puts a sold show back an hour, and everyone is told once', () => desk.putShowBack(12));

test('each person who is booked gets one message, in which what staff wrote stays text', async () => {
  const room = await sell(shop.api, {}, { capacity: 5 });
  const confirm = async (hold) => shop.api.ok.post(`/v1/bookings/${(await hold).id}/confirm`);
  const { customerId } = await confirm(desk.hold(room, TWO));
  await confirm(desk.hold(room, { ...between('16:00', '17:00'), customerId }));
  await confirm(desk.hold(room, between('18:00', '19:00')));
  await desk.hold(room, TWO);

  const message = {
    resourceIds: [room],
    ...AFTERNOON,
    subject: 'Doors <b>',
    text: 'Use <a href="x">this</a>\nThanks',
  };
  const twoLines = await shop.api.post('/v1/bulk-actions/message', {
    ...message,
    subject: 'Doors\r\nBcc: x',
  });
  expect(outcome(twoLines)).toEqual([400, 'invalid_request']);
  const action = await desk.start('message', message, { 'idempotency-key': 'doors' });
  expect(await desk.start('message', message, { 'idempotency-key': 'doors' })).toEqual(action);
  await shop.settle();

  const mails = (await shop.api.all('/v1/sandbox/inbox')).filter(({ subject }) =>
    subject.startsWith('Doors <b>'),
  );
  expect(mails).toMatchObject([{ to: `${customerId}@example.com` }]);
  expect(mails[0].text).toContain('Use <a href="x">this</a>\n\nThanks');
  expect(mails[0].html).toContain('Use &#60;a href=');
  expect(mails[0].html).not.toMatch(/<b>|href="x"/);
});

test('a rained-off afternoon is closed, cancelled, refunded and told in one action, across kill -9', async () => {
  const strict = {
    price: eur(2_000),
    cancellation: [{ hoursBefore: 0, refundPercent: 0 }],
    waitlist: { depth: 1 },
  };
  const courts = await sell(shop.api, strict, { capacity: 32 });
  const players = await Promise.all(Array.from({ length: 31 }, () => desk.buy(courts, TWO)));
  const paying = await desk.hold(courts, TWO);
  const checkout = { intentId: (await shop.checkOut(paying)).body.paymentIntentId };
  const evening = await desk.buy(courts, between('18:00', '19:00'));
  const entry = await shop.api.ok.post(
    '/v1/waitlist',
    holdOf(courts, { ...TWO, customerId: unique('next') }),
  );

  const rain = { resourceIds: [courts], ...AFTERNOON, reason: 'Rain' };
  const expected = { total: 32, done: 32, failed: 0, refunds: [eur(62_000)] };
  expect(await desk.preview('cancel', rain)).toMatchObject({
    ...expected,
    preview: { customers: 32, waiting: 1 },
  });

  // The log itself holds the third step back, so the kill comes halfway however fast the machine is.
  const { databaseUrl } = shop.service;
  const steps = "select count(*)::int from holdfast.events where type = 'BulkActionAdvanced' and stream = ";
  await query(
    databaseUrl,
    `
    create function hold_back() returns trigger language plpgsql as $$ begin
      if (${steps} new.stream) >= 2 then raise exception 'Held back' using errcode = '53100'; end if; return new;
    end $$;
    create trigger hold_back before insert on holdfast.events for each row
      when (new.type = 'BulkActionAdvanced') execute function hold_back()`,
  );
  const action = await desk.start('cancel', rain);
  await eventually(async () =>
    expect(await query(databaseUrl, `${steps} 'bulk-${action.id}'`)).toEqual([{ count: 2 }]),
  );
  await shop.crash();
  await query(databaseUrl, 'drop function hold_back cascade');
  await shop.start();

  const late = await shop.store.post('/v1/holds', holdOf(courts, TWO));
  expect(outcome(late)).toEqual([409, 'not_offered']);
  expect(await desk.finished(action)).toMatchObject({ ...expected, status: 'finished' });
  expect(players.map((each) => shop.refundsAtStripe(each).map(({ amount }) => amount))).toEqual(
    players.map(() => [2_000]),
  );
  expect(await desk.timesTold('cancelled', players)).toEqual(players.map(() => 1));
  expect((await shop.booking(players[0])).cancellation).toMatchObject({ reason: 'Rain' });
  expect([await shop.status(paying), shop.intent(checkout).status]).toEqual(['cancelled', 'canceled']);
  expect(await shop.status(evening)).toBe('confirmed');
  expect(await shop.api.ok.get(`/v1/waitlist/${entry.id}`)).toMatchObject({
    status: 'voided',
    bookingId: null,
  });
  await desk.expectLogVerifies();
});
