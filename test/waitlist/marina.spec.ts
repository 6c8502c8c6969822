import { outcome } from '../support/api.js';
import { DAY, HOUR, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';

const BERTH = {
  timing: { type: 'nights' },
  price: { amount: 5_000, currency: 'EUR', per: 'night' },
  approval: {},
  waitlist: { depth: 1 },
};

let service, api, owner, shop;
beforeAll(async () => {
  ({ api } = service = await startService());
  [owner, shop] = await Promise.all([service.as('owner', 'harbour'), service.as('storefront')]);
});
afterAll(() => service.stop());

const bookingOf = (id) => api.ok.get(`/v1/bookings/${id}`);
const entryOf = ({ id }) => api.ok.get(`/v1/waitlist/${id}`);
const goTo = async (instant) => service.advance((instant - (await service.now())) / 1_000);

async function pay({ id, cartId }) {
  const { paymentIntentId } = await shop.ok.post(`/v1/carts/${cartId}/checkout`);
  await shop.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  await service.advance();
  return bookingOf(id);
}

async function approve({ id }) {
  await owner.ok.post(`/v1/bookings/${id}/approve`);
  await service.advance();
  return bookingOf(id);
}

/** A new berth. Its days count from today. */
async function berth(offering = {}) {
  const id = await sell(owner, { ...BERTH, ...offering });
  const today = await service.now();
  const date = (day) => new Date(today + day * DAY).toISOString().slice(0, 10);
  const claimRequest = (from, to, customerId = unique('renter')) => ({
    offeringId: id,
    customerId,
    checkIn: date(from),
    checkOut: date(to),
  });
  return { id, claimRequest, hold: (...rest) => shop.ok.post('/v1/holds', claimRequest(...rest)) };
}

/** A paid stay until day 20 that has begun, with a renter next in line. */
async function occupied() {
  const place = await berth();
  const stay = await approve(await pay(await place.hold(1, 20)));
  await goTo(Date.parse(stay.startsAt) + HOUR);
  const entry = await shop.ok.post('/v1/waitlist', {
    ...place.claimRequest(20, 30),
    behindOccupant: true,
    message: 'A 9 m sloop',
  });
  return { ...place, stay, entry, endsAt: Date.parse(stay.endsAt) };
}

describe('a renter is next in line behind a stay', () => {
  test('the occupant is invited five days before the end and renews, which voids the entry', async () => {
    const { claimRequest, hold, stay, entry, endsAt } = await occupied();
    expect(await owner.ok.get(`/v1/waitlist/${entry.id}`)).toMatchObject({
      status: 'waiting',
      message: 'A 9 m sloop',
      behindOccupantUntil: stay.endsAt,
    });
    expect(
      outcome(await shop.post('/v1/waitlist', { ...claimRequest(25, 35), behindOccupant: true })),
    ).toEqual([409, 'waitlist_full']);
    expect(outcome(await shop.post('/v1/holds', claimRequest(20, 22)))).toEqual([409, 'slot_taken']);

    await goTo(endsAt - 5 * DAY - HOUR);
    expect((await entryOf(entry)).status).toBe('waiting');
    await goTo(endsAt - 5 * DAY + 1_000);
    expect((await entryOf(entry)).status).toBe('renewal_offered');

    const renewal = await pay(await hold(20, 40, stay.customerId));
    expect(await entryOf(entry)).toMatchObject({ status: 'voided', voidReason: 'renewed', bookingId: null });
    expect((await approve(renewal)).status).toBe('confirmed');
    expect(await api.all(`/v1/bookings?customerId=${entry.customerId}`)).toEqual([]);
  });

  test('the occupant leaves, and the renter is offered the berth, approved and charged', async () => {
    const { entry, endsAt } = await occupied();
    await goTo(endsAt - HOUR);
    expect((await entryOf(entry)).bookingId).toBeNull();
    await goTo(endsAt + 1_000);
    const { status, bookingId } = await entryOf(entry);
    expect(status).toBe('offered');

    expect((await owner.ok.post(`/v1/waitlist/${entry.id}/accept`)).status).toBe('promoted');
    expect(await pay(await bookingOf(bookingId))).toMatchObject({
      status: 'confirmed',
      customerId: entry.customerId,
      paid: { amount: 50_000, currency: 'EUR' },
    });
  });

  test('another owner can neither see nor end the entry', async () => {
    const { entry } = await occupied();
    const stranger = await service.as('owner', 'elsewhere');
    for (const method of ['get', 'delete'])
      expect((await stranger[method](`/v1/waitlist/${entry.id}`)).status).toBe(404);
    expect(await stranger.all('/v1/waitlist')).toEqual([]);
  });
});

test('after the first in line accepts, pays and cancels, the next offer goes to the second', async () => {
  const { claimRequest, hold } = await berth({ approval: undefined, waitlist: { depth: 2 } });
  const held = await hold(5, 6);
  const first = await shop.ok.post('/v1/waitlist', claimRequest(5, 6));
  const second = await shop.ok.post('/v1/waitlist', claimRequest(5, 6));
  await shop.ok.post(`/v1/bookings/${held.id}/cancel`);
  await service.advance();
  const paid = await pay(await bookingOf((await entryOf(first)).bookingId));
  expect(paid.status).toBe('confirmed');
  await shop.ok.post(`/v1/bookings/${paid.id}/cancel`);
  await service.advance();
  expect([(await entryOf(first)).status, (await entryOf(second)).status]).toEqual(['promoted', 'offered']);
});

describe('withdrawing a listing', () => {
  const WAYS = {
    unlist: (id) => owner.post(`/v1/resources/${id}/unlist`),
    pause: (id) => owner.post(`/v1/resources/${id}/pause`),
    delete: (id) => owner.delete(`/v1/resources/${id}`),
  };
  const instant = { approval: undefined };

  test.each([
    ['a confirmed booking', instant, pay],
    [
      'a stay in service',
      instant,
      async (held) => owner.ok.post(`/v1/bookings/${(await pay(held)).id}/start`),
    ],
    [
      'a balance to be charged later',
      { ...instant, deposit: { percent: 20, chargeBalanceDaysBefore: 1 } },
      pay,
    ],
    ['a payment in flight', instant, ({ cartId }) => shop.ok.post(`/v1/carts/${cartId}/checkout`)],
  ])('is refused in every way while there is %s, and voids nothing', async (_, offering, proceed) => {
    const { id, claimRequest, hold } = await berth(offering);
    await proceed(await hold(5, 6));
    const entry = await shop.ok.post('/v1/waitlist', claimRequest(5, 6));
    for (const withdraw of Object.values(WAYS))
      expect(outcome(await withdraw(id))).toEqual([409, 'resource_committed']);
    expect((await entryOf(entry)).status).toBe('waiting');
  });

  const VOIDED = { status: 'voided', voidReason: 'resource_withdrawn' };
  const CANCELLED = { status: 'cancelled', cancellation: { by: 'system', cause: 'resource_withdrawn' } };

  test.each([
    ['unlist', 'keeps', { status: 'pending_approval' }],
    ['pause', 'cancels', CANCELLED],
    ['delete', 'cancels', CANCELLED],
  ])('%s %s a request, and voids waiting and offered entries at no charge', async (way, _, expected) => {
    const { id, claimRequest, hold } = await berth();
    const request = await pay(await hold(5, 6));
    const waiting = await shop.ok.post('/v1/waitlist', claimRequest(5, 6));
    const held = await hold(8, 9);
    const offered = await shop.ok.post('/v1/waitlist', claimRequest(8, 9));
    await shop.ok.post(`/v1/bookings/${held.id}/cancel`);
    await service.advance();

    expect(outcome(await WAYS[way](id))).toEqual([200]);
    expect(await bookingOf(request.id)).toMatchObject({ ...expected, paid: { amount: 0 } });
    expect(await entryOf(waiting)).toMatchObject({ ...VOIDED, bookingId: null });
    const ended = await entryOf(offered);
    expect(ended).toMatchObject(VOIDED);
    expect(await bookingOf(ended.bookingId)).toMatchObject({ ...CANCELLED, paid: { amount: 0 } });
  });
});
