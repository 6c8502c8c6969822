import { outcome } from '../support/api.js';
import { between, DAY, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { book, buy, dumpOf, hold, inboxOf, newCustomer, payIntent, tokensIn } from './support.js';

const STAFF = { email: 'mailbox-staff@example.com' };
const price = { amount: 4_000, currency: 'EUR' };
let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
  await api.ok.put('/v1/contacts/staff', STAFF);
});
afterAll(() => service.stop());

const kindsTo = async (person) => (await inboxOf(service, person)).map(({ kind }) => kind);
const lastTo = async (person) => (await inboxOf(service, person)).at(-1);

async function newOwner() {
  const ownerId = unique('owner');
  const email = `mailbox-${ownerId}@example.com`;
  await api.ok.put(`/v1/contacts/owner:${ownerId}`, { email });
  return { ownerId, email };
}

describe('a request', () => {
  async function request(resource) {
    const customer = await newCustomer(api);
    const offering = await sell(api, { price, approval: {} }, resource);
    return { customer, ...(await buy(api, offering, customer, { note: 'A boat of 9 m' })) };
  }

  test('is told to its owner, and the approval to its customer', async () => {
    const owner = await newOwner();
    const { id, customer } = await request({ ownerId: owner.ownerId });
    expect((await lastTo(owner)).text).toMatch(/Test Guest asks to book[^]*> A boat of 9 m/);
    expect(tokensIn(await lastTo(owner))).toEqual([]);
    await api.ok.post(`/v1/bookings/${id}/approve`);
    expect(await kindsTo(customer)).toEqual(['request_sent', 'request_approved']);
  });

  test("goes to the staff if the owner has no address, and a decline gives the owner's reason", async () => {
    const { id, customer } = await request({ ownerId: 'silent' });
    expect(await lastTo(STAFF)).toMatchObject({ kind: 'request_received', bookingIds: [id] });
    await api.ok.post(`/v1/bookings/${id}/decline`, { reason: 'Too long' });
    expect((await lastTo(customer)).text).toMatch(/declined your request[^]*not been charged[^]*> Too long/);
  });

  test('that nobody answers is told to its customer', async () => {
    const { customer } = await request({});
    await service.advance(25 * 3_600);
    expect(await kindsTo(customer)).toEqual(['request_sent', 'request_expired']);
  });
});

describe('the waitlist', () => {
  const join = (offering, customer, fields = {}) =>
    api.ok.post('/v1/waitlist', holdOf(offering, { customerId: customer.id, ...fields }));

  test('passes a message to the owner, and tells of an offer and of its expiry', async () => {
    const [owner, next] = [await newOwner(), await newCustomer(api)];
    const offering = await sell(api, { waitlist: { depth: 1 } }, { ownerId: owner.ownerId });
    const { id } = await book(api, offering, { id: unique('anonymous') });
    await join(offering, next, { message: 'Any berth will do' });
    expect((await lastTo(owner)).text).toContain('> Any berth will do');

    await api.ok.post(`/v1/bookings/${id}/cancel`);
    const [token] = tokensIn(await lastTo(next));
    expect((await api.ok.get(`/v1/guest/${token}`)).stage).toBe('awaiting_payment');
    await service.advance(25 * 3_600);
    expect(await kindsTo(next)).toEqual(['offer', 'entry_expired']);
  });

  test('does not tell an owner the name behind a customer id that they entered themselves', async () => {
    const [owner, stranger] = [await newOwner(), await newCustomer(api)];
    const offering = await sell(api, { waitlist: { depth: 1 }, approval: {} }, { ownerId: owner.ownerId });
    const { id } = await hold(api, offering, { id: unique('anonymous') });
    const entry = holdOf(offering, { customerId: stranger.id, message: 'Who is this?' });
    await (await service.as('owner', owner.ownerId)).ok.post('/v1/waitlist', entry);
    await api.ok.post(`/v1/bookings/${id}/cancel`);

    const mails = await inboxOf(service, owner);
    expect(mails.map(({ kind }) => kind).sort()).toEqual(['entry_message', 'offer_to_approve']);
    expect(JSON.stringify(mails)).not.toContain(stranger.name);
  });

  test('invites an occupant to renew, and tells the next in line when they have', async () => {
    const [occupant, next] = [await newCustomer(api), await newCustomer(api, { name: 'Next Guest' })];
    const offering = await sell(api, { timing: { type: 'nights' }, waitlist: { depth: 1 } });
    const now = await service.now();
    const date = (days) => new Date(now + days * DAY).toISOString().slice(0, 10);
    const nights = (from, to) => ({
      startsAt: undefined,
      endsAt: undefined,
      checkIn: date(from),
      checkOut: date(to),
    });
    await book(api, offering, occupant, nights(1, 10));
    await service.advance(2 * 86_400);
    await join(offering, next, { ...nights(10, 20), behindOccupant: true });
    await service.advance(4 * 86_400);
    const invitation = await lastTo(occupant);
    expect(invitation.kind).toBe('renewal_invitation');
    expect(invitation.text).not.toContain('Next Guest');

    await book(api, offering, occupant, nights(10, 15));
    expect((await lastTo(next)).text).toContain('The current occupant has renewed');
  });
});

describe('money', () => {
  test('a refund is told when it has been made, with its amount', async () => {
    const customer = await newCustomer(api);
    const { id } = await buy(api, await sell(api, { price }), customer);
    await api.ok.post(`/v1/bookings/${id}/refund`, { amount: 1_250 });
    expect(await kindsTo(customer)).toEqual(['confirmed', 'refund']);
    expect((await lastTo(customer)).text).toContain('We have refunded €12.50.');
  });

  test('a customer hears once of a balance that cannot be charged, and then of the cancellation', async () => {
    const customer = await newCustomer(api);
    const offering = await sell(api, { price, deposit: { percent: 50, chargeBalanceDaysBefore: 9 } });
    const inDays = async (days) => new Date((await service.now()) + days * DAY).toISOString();
    const { cartId } = await hold(api, offering, customer, {
      startsAt: await inDays(10),
      endsAt: await inDays(11),
    });
    await payIntent(api, await api.ok.post(`/v1/carts/${cartId}/checkout`), {
      paymentMethod: 'pm_card_chargeCustomerFail',
    });
    for (const hours of [25, 13, 36]) await service.advance(hours * 3_600);
    expect(await kindsTo(customer)).toEqual(['confirmed', 'charge_failed', 'cancelled', 'refund']);
  });

  test('staff are alerted to a refund that they must make by hand', async () => {
    const { id } = await book(api, await sell(api, { price }), await newCustomer(api));
    await api.ok.post(`/v1/bookings/${id}/cash`, { amount: price.amount });
    await api.ok.post(`/v1/bookings/${id}/cancel`);
    expect(await lastTo(STAFF)).toMatchObject({ bookingIds: [id], text: expect.stringContaining('by hand') });
  });

  test('staff are alerted to money that pays for nothing, and its payer hears that it went back', async () => {
    const customer = await newCustomer(api);
    const { id, cartId } = await hold(api, await sell(api, { price }), customer);
    const { paymentIntentId } = await api.ok.post(`/v1/carts/${cartId}/checkout`);
    await payIntent(api, { paymentIntentId }, { paymentMethod: 'pm_usBankAccount_processing' });
    await api.ok.post(`/v1/bookings/${id}/cancel`);
    await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/settle`, { outcome: 'succeeded' });
    expect(await lastTo(STAFF)).toMatchObject({ kind: 'payment_alert', bookingIds: [id] });
    expect((await lastTo(customer)).text).toContain('could not put towards a booking');
  });
});

test('the abandoned-cart mail is off by default, and when on goes once for each cart window', async () => {
  const customer = await newCustomer(api);
  const offering = await sell(api);
  await hold(api, offering, customer);
  await service.advance(3_600);
  expect(await kindsTo(customer)).toEqual([]);

  await api.ok.put('/v1/settings', { abandonedCartMail: true });
  const first = await hold(api, offering, customer);
  const { cartId } = first;
  const second = await hold(api, offering, customer, { cartId, ...between('12:00', '13:00') });
  await service.advance(3_600);
  const later = await hold(api, offering, customer, { cartId });
  await service.advance(3_600);
  await service.advance(3_600);
  await api.ok.put('/v1/settings', {});
  expect((await inboxOf(service, customer)).map(({ kind, bookingIds }) => [kind, bookingIds])).toEqual([
    ['abandoned_cart', [first.id, second.id]],
    ['abandoned_cart', [later.id]],
  ]);
});

describe('the log of messages', () => {
  test('shows a customer with no address, and can send once there is one', async () => {
    const [id, email] = [unique('late'), 'mailbox-late@example.com'];
    const booking = await book(api, await sell(api), { id });
    await service.advance();
    const [message] = await api.all(`/v1/messages?status=no_address&bookingId=${booking.id}`);
    expect(message).toMatchObject({ kind: 'confirmed', recipient: `customer:${id}`, attempts: 0 });

    await api.ok.put(`/v1/customers/${id}`, { email });
    await api.ok.post(`/v1/messages/${message.id}/resend`);
    expect(await kindsTo({ email })).toEqual(['confirmed']);
  });

  test('shows an owner what is about their resources alone, and a storefront nothing', async () => {
    const ownerId = unique('owner');
    const customer = await newCustomer(api);
    const own = await book(api, await sell(api, {}, { ownerId }), customer);
    const { id } = await book(api, await sell(api), customer);
    await service.advance();
    const [other] = await api.all(`/v1/messages?bookingId=${id}`);

    const owner = await service.as('owner', ownerId);
    expect((await owner.all('/v1/messages')).map(({ bookingIds }) => bookingIds)).toEqual([[own.id]]);
    expect(outcome(await owner.post(`/v1/messages/${other.id}/resend`))).toEqual([404, 'not_found']);
    expect((await owner.put(`/v1/contacts/owner:${ownerId}`, STAFF)).status).toBe(403);
    expect((await (await service.as('storefront')).get('/v1/messages')).status).toBe(403);
  });
});

test('a contact is the staff or an owner, and can be read and erased', async () => {
  const { ownerId, email } = await newOwner();
  const path = `/v1/contacts/owner:${ownerId}`;
  expect(await api.ok.get(path)).toEqual({ id: `owner:${ownerId}`, name: null, email });
  expect((await api.put('/v1/contacts/somebody', STAFF)).status).toBe(400);
  expect((await api.put(path, { email: 'nobody' })).status).toBe(400);
  await api.ok.delete(path);
  expect(await api.ok.get(path)).toEqual({ id: `owner:${ownerId}`, name: null, email: null });
  expect(
    await service.sql('select from holdfast.person_keys where customer_id = $1', [`@owner:${ownerId}`]),
  ).toEqual([]);
});

test('the inbox survives a restart, is sealed in a dump, and forgets all about an erased customer', async () => {
  const [owner, customer] = [await newOwner(), await newCustomer(api)];
  await buy(api, await sell(api, { price, approval: {} }, { ownerId: owner.ownerId }), customer);
  const mail = await lastTo(customer);
  const dump = await dumpOf(service);
  expect(
    [tokensIn(mail)[0], 'mailbox-', 'Test Guest', mail.id].filter((text) => dump.includes(text)),
  ).toEqual([mail.id]);

  await service.stop();
  service = await startService({ databaseUrl: service.databaseUrl });
  api = service.api;
  expect(await inboxOf(service, customer)).toEqual([mail]);
  expect(await kindsTo(owner)).toEqual(['request_received']);
  await api.ok.delete(`/v1/customers/${customer.id}`);
  expect([await kindsTo(customer), await kindsTo(owner)]).toEqual([[], []]);
});
