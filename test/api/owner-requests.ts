import { at, between } from '../support/catalogue.js';
import { DELIVERY } from './estate.js';

const RANGE = `from=${at('00:00')}&to=${at('23:00')}`;
const DATES = 'from=2080-06-03&to=2080-06-03';
const GRID = { timing: { type: 'grid', durationMinutes: 60, stepMinutes: 60 } };

const room = (estate) => ({ id: estate.room });
const spare = async (estate) => ({ id: await estate.sell() });
const renamed = async (estate) => ({ ...(await spare(estate)), body: { name: 'New' } });
const a = (state, body?) => async (estate) => ({ id: (await estate[state]()).id, body });
const cartOf = (state, body?) => async (estate) => {
  const { cartId, id } = await estate[state]();
  return { id: cartId, bookingId: id, body };
};
const weekly = (estate) => estate.holdOf({ repeat: 'FREQ=WEEKLY;COUNT=2' });
const series = (body?) => async (estate) => ({
  id: (await estate.api.post('/v1/series', weekly(estate))).id,
  body,
});
const closing = async (estate) => ({
  body: { resourceIds: [await estate.sell()], ...between('10:00', '11:00') },
});
const during = (estate) => ({ id: estate.room, query: RANGE });

/** For each route that names something, a request that succeeds for the estate's owner: its ids, query and body. */
export const REQUESTS = {
  'GET /v1/resources/:id': room,
  'PUT /v1/resources/:id': async (estate) => ({
    ...(await spare(estate)),
    body: { name: 'New', capacity: 1 },
  }),
  'PATCH /v1/resources/:id': renamed,
  'DELETE /v1/resources/:id': spare,
  'POST /v1/resources/:id/unlist': spare,
  'POST /v1/resources/:id/pause': spare,
  'POST /v1/resources/:id/activate': room,
  'GET /v1/resources/:id/availability': during,
  'GET /v1/resources/:id/claims': during,
  'GET /v1/resources/:id/blocks': during,
  'POST /v1/resources/:id/blocks': async (estate) => ({
    ...(await spare(estate)),
    body: between('10:00', '11:00'),
  }),
  'DELETE /v1/resources/:id/blocks/:blockId': async (estate) => {
    const { id } = await spare(estate);
    return {
      id,
      blockId: (await estate.api.post(`/v1/resources/${id}/blocks`, between('10:00', '11:00'))).id,
    };
  },
  'GET /v1/resources/:id/calendar-feed': room,
  'POST /v1/resources/:id/calendar-feed': room,
  'DELETE /v1/resources/:id/calendar-feed': room,
  'GET /v1/availability/live': ({ room }) => ({ query: `${RANGE}&resourceIds=${room}` }),

  'GET /v1/offerings/:id': room,
  'PUT /v1/offerings/:id': async (estate) => {
    const { id } = await spare(estate);
    return { id, body: { name: 'New', draws: [{ resourceId: id }] } };
  },
  'PATCH /v1/offerings/:id': renamed,
  'GET /v1/offerings/:id/slots': async (estate) => ({ id: await estate.sell(GRID), query: RANGE }),
  'GET /v1/calendar': async (estate) => ({ query: `${DATES}&offeringIds=${await estate.sell(GRID)}` }),

  'POST /v1/out-of-step/offerings/:id/update-slots': room,
  'POST /v1/out-of-step/offerings/:id/keep-slots': room,
  'POST /v1/out-of-step/bookings/keep': async (estate) => ({
    body: { bookingIds: [(await estate.held()).id] },
  }),

  'POST /v1/bulk-actions/cancel': closing,
  'POST /v1/bulk-actions/relocate': closing,
  'POST /v1/bulk-actions/reschedule': async (estate) => {
    const offeringId = await estate.sell({ timing: { type: 'slots', slots: [between('10:00', '11:00')] } });
    return { body: { offeringId, startsAt: at('10:00'), newStartsAt: at('11:00') } };
  },
  'POST /v1/bulk-actions/message': (estate) => ({ body: estate.announcement() }),
  'GET /v1/bulk-actions/:id': a('announced'),
  'POST /v1/bulk-actions/:id/retry': a('announced'),
  'POST /v1/bulk-actions/:id/dismiss': a('announced'),

  'POST /v1/quotes': (estate) => ({ body: estate.holdOf() }),
  'POST /v1/holds': (estate) => ({ body: estate.holdOf() }),
  'GET /v1/bookings/:id': a('held'),
  'GET /v1/bookings/:id/history': a('held'),
  'POST /v1/bookings/:id/confirm': a('held', { payLater: true }),
  'POST /v1/bookings/:id/extend': a('held'),
  'POST /v1/bookings/:id/move': a('held', between('12:00', '13:00')),
  'POST /v1/bookings/:id/cancel': a('held', { reason: 'Rain' }),
  'PATCH /v1/bookings/:id/answers': a('held', { answers: {} }),
  'PATCH /v1/bookings/:id/metadata': a('held', { metadata: { order: '17' } }),
  'POST /v1/bookings/:id/open': a('held', { fillTarget: 4 }),
  'POST /v1/bookings/:id/join': a('joined', { customerId: 'cousin' }),
  'POST /v1/bookings/:id/leave': a('joined', { customerId: 'friend' }),
  'PUT /v1/bookings/:id/add-ons': a('running', { addOns: [{ id: 'towel' }] }),
  'POST /v1/bookings/:id/submit': a('unrequested'),
  'POST /v1/bookings/:id/approve': a('requested'),
  'POST /v1/bookings/:id/decline': a('requested'),
  'POST /v1/bookings/:id/pay-balance': a('unpaid'),
  'POST /v1/bookings/:id/cash': a('unpaid'),
  'POST /v1/bookings/:id/guest-link/resend': a('unpaid'),
  'POST /v1/bookings/:id/refund': a('paid'),
  'POST /v1/bookings/:id/reduce': a('paid', { quantity: 1 }),
  'POST /v1/bookings/:id/edit': a('paid', { note: 'By the window' }),
  'POST /v1/bookings/:id/waive': a('unpaid', { reason: 'A regular' }),
  'POST /v1/bookings/:id/undo': a('completed'),
  'POST /v1/bookings/:id/pay-move': a('held', between('12:00', '13:00')),
  'POST /v1/bookings/:id/start': a('running'),
  'POST /v1/bookings/:id/complete': a('running'),
  'POST /v1/bookings/:id/no-show': a('running'),
  'POST /v1/bookings/:id/end-early': async (estate) => ({
    id: (await estate.act(estate.running(), 'start')).id,
  }),
  'PUT /v1/bookings/:id/delivery': a('completed', DELIVERY),
  'GET /v1/bookings/:id/delivery': a('deliverable'),
  'POST /v1/bookings/:id/delivery/send': a('deliverable'),

  'GET /v1/bookings/:id/tickets': a('ticketed'),
  'GET /v1/bookings/:id/tickets.pdf': a('ticketed'),
  'POST /v1/bookings/:id/tickets/replace': a('ticketed'),
  'POST /v1/check-ins': async (estate) => ({ body: { ticketId: `${(await estate.ticketed()).id}-T1` } }),
  'DELETE /v1/check-ins/:id': async (estate) => ({ id: `${(await estate.ticketed()).id}-T1` }),

  'POST /v1/series': (estate) => ({ body: weekly(estate) }),
  'POST /v1/series/quote': (estate) => ({ body: weekly(estate) }),
  'GET /v1/series/:id': series(),
  'POST /v1/series/:id/confirm': series({ payLater: true }),
  'POST /v1/series/:id/cash': series(),
  'POST /v1/series/:id/move': series(between('12:00', '13:00')),
  'POST /v1/series/:id/cancel': series(),

  'GET /v1/carts/:id': cartOf('held'),
  'PATCH /v1/carts/:id/lines/:bookingId': cartOf('held', { quantity: 2 }),
  'DELETE /v1/carts/:id/lines/:bookingId': cartOf('held'),
  'PUT /v1/carts/:id/promo-code': cartOf('held', { code: '' }),
  'DELETE /v1/carts/:id/promo-code': cartOf('held'),
  'POST /v1/carts/:id/checkout': cartOf('held'),
  'POST /v1/carts/:id/abandon': cartOf('checkedOut'),

  'POST /v1/waitlist': async (estate) => ({ body: (await estate.full()).entry }),
  'GET /v1/waitlist/:id': a('waiting'),
  'DELETE /v1/waitlist/:id': a('waiting'),
  'POST /v1/waitlist/:id/accept': a('offered'),

  'GET /v1/customers/:id': async (estate) => ({ id: (await estate.held()).customerId }),
  'POST /v1/messages/:id/resend': a('message'),
};

const renamedGuest = async (estate) => ({
  id: (await estate.held()).customerId,
  body: { name: `Guest of ${estate.ownerId}`, email: `${estate.customerId}@example.com` },
});

/** The same for the routes that a desk may call and an owner may not. desk.spec.ts tries both tables. */
export const STAFF_REQUESTS = {
  'PUT /v1/customers/:id': renamedGuest,
  'PATCH /v1/customers/:id': renamedGuest,
};

/** Each route that lists or counts, with the query that it needs. */
export const LISTS = {
  'GET /v1/resources': '',
  'GET /v1/offerings': '',
  'GET /v1/bookings': '',
  'GET /v1/bookings/counts': '',
  'GET /v1/exports/bookings.csv': '',
  'GET /v1/exports/booking-lines.csv': '',
  'GET /v1/waitlist': '',
  'GET /v1/customers': '',
  'GET /v1/messages': '',
  'GET /v1/bulk-actions': '',
  'GET /v1/overview': DATES,
  'GET /v1/door-list': '',
  'GET /v1/check-ins/counts': '',
};

/**
 * Lists that are empty until something goes wrong, or ids are given. test/catalogue/out-of-step.spec.ts and
 * test/audit/handover.spec.ts try them as an owner.
 */
export const USUALLY_EMPTY = [
  'GET /v1/names',
  'GET /v1/out-of-step/bookings',
  'GET /v1/out-of-step/offerings',
];

/** What is nobody's. The last three play Stripe's part in a sandbox, and Stripe knows no owners. */
export const SHARED = [
  'GET /v1/settings',
  'POST /v1/price-previews',
  // A picture is its uploader's. test/site/pictures.spec.ts tries these as an owner.
  'POST /v1/pictures',
  'DELETE /v1/pictures/:id',
  // It names nothing. test/dashboard/customers.spec.ts tries it as an owner.
  'POST /v1/customers',
  'GET /v1/sandbox/clock',
  'POST /v1/sandbox/payment-intents/:id/pay',
  'POST /v1/sandbox/payment-intents/:id/settle',
  'POST /v1/sandbox/payment-intents/:id/dispute',
];
