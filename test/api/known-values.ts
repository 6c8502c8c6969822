import { Browser, publish } from '../public/support.js';
import { between } from '../support/catalogue.js';
import { invite } from '../support/staff.js';
import { Estate } from './estate.js';

const TIMINGS = [
  { type: 'grid', durationMinutes: 60, stepMinutes: 30 },
  { type: 'nights' },
  { type: 'slots', slots: [{ ...between('10:00', '12:00'), capacity: 5 }] },
  { type: 'stock' },
];
const STATES = 'held joined unrequested requested unpaid paid running delivered checkedOut'.split(' ');

/** Stocks a service with something of every kind, and answers with its ids, by field and by path segment. */
export async function stock(service, receiver) {
  const { ok: api } = service.api;
  const estate = await new Estate(service, 'olga').open();
  const idsIn = async (path) => (await api.get(path)).items.map(({ id }) => id);
  const endpoint = await api.post('/v1/webhook-endpoints', {
    url: receiver.url,
    eventTypes: ['booking.confirmed'],
  });

  const bookings = {};
  for (const state of STATES) bookings[state] = await estate[state]();
  const online = await estate.checkedOut();
  await api.post(`/v1/sandbox/payment-intents/${online.paymentIntentId}/pay`);
  await estate.act(bookings.paid, 'refund', { amount: 100 });
  const all = [...Object.values(bookings), online];
  const waitlist = [(await estate.waiting()).id, (await estate.offered()).id];
  const things = [estate.room, estate.room, estate.studio, (await estate.full()).entry.offeringId];
  for (const timing of TIMINGS)
    things.push(await estate.sell({ timing, waitlist: { depth: 2 }, channels: ['site'] }, 2));
  const visitor = await new Browser(service).hold(await publish(service.api));

  const guest = await estate.tokensFor(bookings.unpaid, bookings.delivered);
  const [payment] = (await api.get(`/v1/payments?cartId=${bookings.paid.cartId}`)).items;
  const customers = [estate.customerId, 'friend', 'stranger'];
  const [bookingIds, carts] = [all.map(({ id }) => id), all.map(({ cartId }) => cartId)];
  await api.put('/v1/promo-codes/SAVE', { percentOff: 10 });
  const { batchId } = await api.post('/v1/promo-codes', { count: 2, percentOff: 10 });
  const repeat = 'FREQ=WEEKLY;COUNT=3';
  const series = await api.post('/v1/series', estate.holdOf({ repeat }));
  const spareKey = await api.post('/v1/api-keys', { name: 'Spare', role: 'auditor' });
  const keys = [service.api, await service.as('owner', 'olga'), await service.as('storefront')];
  return {
    ...{ resources: things, resourceId: things, resourceIds: things, anyOf: things },
    ...{ offerings: things, offeringId: things, offeringIds: things },
    ...{
      customers,
      customerId: customers,
      ids: customers,
      ownerId: ['olga'],
      contacts: ['staff', 'owner:olga'],
    },
    ...{
      bookings: bookingIds,
      bookingId: bookingIds,
      carts: carts.slice(0, 3).concat(carts.at(-2)),
      cartId: carts,
    },
    ...{
      lines: [...bookingIds.slice(0, 2), visitor.id],
      payments: [payment.id],
      refunds: [payment.refunds[0].id],
    },
    ...{ waitlist, guest, id: ['towel'], stream: [`resource-${estate.room}`] },
    ...{ calendars: [estate.room], token: [(await estate.feed()).split('/').at(-2)] },
    ...{ 'promo-codes': ['SAVE'], promoCode: ['SAVE'], code: ['SAVE'], batches: [batchId] },
    ...{
      series: [series.id],
      seriesId: [series.id],
      repeat: [repeat],
      fromBookingId: [series.bookings[1].id],
    },
    ...{ 'mail-wordings': ['confirmed', 'reminder'], language: ['de'], locale: ['de-CH'] },
    'payment-intents': [bookings.checkedOut.paymentIntentId],
    'webhook-endpoints': [endpoint.id],
    'bulk-actions': [(await estate.announced()).id],
    'api-keys': [spareKey.id],
    staff: [(await invite(service)).id],
    deliveries: await idsIn(`/v1/webhook-endpoints/${endpoint.id}/deliveries`),
    messages: await idsIn('/v1/messages?limit=9'),
    cartToken: [visitor.cartToken, visitor.cartToken, undefined],
    key: keys.map(({ key }) => key),
    asOf: [new Date(await service.now()).toISOString()],
    // The only addresses that a request can name are those of the test's own receiver.
    url: [receiver.url, receiver.url.replace('http:', 'https:')],
  };
}
