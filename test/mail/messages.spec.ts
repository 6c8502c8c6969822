import { outcome } from '../support/api.js';
import { between, DAY, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { book, buy, dumpOf, hold, inboxOf, newCustomer, offered, payIntent, tokensIn } from './support.js';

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

describe('staff and owners', () => {
  const aboutTo = async (person, { id }) =>
    (await inboxOf(service, person))
      .filter(({ bookingIds }) => bookingIds.includes(id))
      .map(({ kind }) => kind);

  test("hear of a customer's new, moved and cancelled booking, with no link that could change it", async () => {
    const [shop, owner, customer] = [
      await service.as('storefront'),
      await newOwner(),
      await newCustomer(api),
    ];
    for (const [told, untold, resource] of [
      [STAFF, owner, {}],
      [owner, STAFF, { ownerId: owner.ownerId }],
    ]) {
      const booking = await hold(shop, await sell(api, {}, resource), customer, { note: 'With a dog' });
      await shop.ok.post(`/v1/bookings/${booking.id}/confirm`);
      expect((await lastTo(told)).text).toMatch(/Test Guest has booked[^]*> With a dog/);
      expect(tokensIn(await lastTo(told))).toEqual([]);
      await shop.ok.post(`/v1/bookings/${booking.id}/move`, between('12:00', '13:00'));
      await shop.ok.post(`/v1/bookings/${booking.id}/cancel`);
      expect(await aboutTo(told, booking)).toEqual(['booking_made', 'booking_moved', 'booking_cancelled']);
      expect(await aboutTo(untold, booking)).toEqual([]);
    }
  });

  test('can turn that off for the staff, who still get requests, while owners still hear', async () => {
    const [shop, owner, customer] = [
      await service.as('storefront'),
      await newOwner(),
      await newCustomer(api),
    ];
    const order = async (...sale) => {
      const booking = await hold(shop, await sell(api, ...sale), customer);
      await shop.ok.post(`/v1/carts/${booking.cartId}/checkout`, { acceptTerms: true });
      return booking;
    };
    await api.ok.patch('/v1/settings', { staffBookingMail: false });
    try {
      expect(await aboutTo(STAFF, await order())).toEqual([]);
      expect(await aboutTo(STAFF, await order({ approval: {} }))).toEqual(['request_received']);
      expect(await aboutTo(owner, await order({}, { ownerId: owner.ownerId }))).toEqual(['booking_made']);
    } finally {
      await api.ok.patch('/v1/settings', { staffBookingMail: true });
    }
  });

  test('hear nothing of what they did themselves, but an owner hears what the staff did', async () => {
    const [owner, customer] = [await newOwner(), await newCustomer(api)];
    expect(await aboutTo(STAFF, await book(api, await sell(api), customer))).toEqual([]);
    const offering = await sell(api, {}, { ownerId: owner.ownerId });
    const booking = await book(await service.as('owner', owner.ownerId), offering, customer);
    await api.ok.post(`/v1/bookings/${booking.id}/cancel`);
    expect([await aboutTo(owner, booking), await aboutTo(STAFF, booking)]).toEqual([
      ['booking_cancelled'],
      [],
    ]);
  });

  test('hear only of their own part of a cart, and not of what was booked under an earlier owner', async () => {
    const [one, other, customer] = [await newOwner(), await newOwner(), await newCustomer(api)];
    const [shop, sold] = [await service.as('storefront'), await sell(api, {}, { ownerId: one.ownerId })];
    const first = await hold(shop, sold, customer);
    const second = await hold(shop, await sell(api, {}, { ownerId: other.ownerId }), customer, {
      cartId: first.cartId,
    });
    await shop.ok.post(`/v1/carts/${first.cartId}/checkout`);
    await service.advance(1);
    await api.ok.patch(`/v1/resources/${sold}`, { ownerId: other.ownerId });
    await shop.ok.post(`/v1/bookings/${first.id}/cancel`);

    const told = async (owner) => (await inboxOf(service, owner)).map(({ bookingIds }) => bookingIds);
    expect([await told(one), await told(other)]).toEqual([[[first.id], [first.id]], [[second.id]]]);
    const logged = await (await service.as('owner', other.ownerId)).all('/v1/messages');
    expect(logged.flatMap(({ bookingIds }) => bookingIds)).toEqual([second.id]);
  });

  test('who have no address cost a booking no message, and can clear the one that they have', async () => {
    const { headers } = await api.get('/v1/contacts/staff');
    const asRead = { 'if-match': headers.get('etag') };
    expect(await api.ok.put('/v1/contacts/staff', { email: null }, asRead)).toMatchObject({ email: null });
    const { id } = await buy(api, await sell(api, { price }), await newCustomer(api));
    await service.advance();
    expect(outcome(await api.put('/v1/contacts/staff', STAFF, asRead))).toEqual([412, 'precondition_failed']);
    await api.ok.put('/v1/contacts/staff', STAFF);
    expect(await api.all(`/v1/messages?bookingId=${id}`)).toMatchObject([{ kind: 'confirmed' }]);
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
    const { text } = (await inboxOf(service, owner)).find(({ kind }) => kind === 'entry_message');
    expect(text).toContain('> Any berth will do');

    await api.ok.post(`/v1/bookings/${id}/cancel`);
    const [token] = tokensIn(await lastTo(next));
    expect((await api.ok.get(`/v1/guest/${token}`)).stage).toBe('awaiting_payment');
    await service.advance(25 * 3_600);
    expect(await kindsTo(next)).toEqual(['offer', 'entry_expired']);
  });

  test('tells a customer whom the owner has accepted to pay, and that the time ran out', async () => {
    const { entryId, customer } = await offered(service, { price, approval: {} });
    await api.ok.post(`/v1/waitlist/${entryId}/accept`);
    expect((await lastTo(customer)).text).toMatch(
      /not booked yet, and is kept for you until[^]*accept and pay €40.00[^]*\/guest\//,
    );
    await service.advance(25 * 3_600);
    expect(await kindsTo(customer)).toEqual(['offer', 'offer_accepted', 'offer_ended']);
  });

  test("ends an erased person's entries, and passes their offer to the next in line", async () => {
    const { entryId, offeringId, customer } = await offered(service);
    const [next, otherOffering] = [await newCustomer(api), await sell(api, { waitlist: { depth: 1 } })];
    await join(offeringId, next);
    await hold(api, otherOffering, next);
    const waiting = await join(otherOffering, customer);
    await api.ok.delete(`/v1/customers/${customer.id}`);
    for (const id of [entryId, waiting.id])
      expect(await api.ok.get(`/v1/waitlist/${id}`)).toMatchObject({
        status: 'voided',
        voidReason: 'customer_erased',
      });
    expect(await kindsTo(next)).toEqual(['offer']);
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

  test('each payment of a balance gets a receipt that says what is left', async () => {
    const customer = await newCustomer(api);
    const { id } = await buy(api, await sell(api, { price, deposit: { percent: 25 } }), customer);
    await api.ok.post(`/v1/bookings/${id}/cash`, { amount: 1_000 });
    await payIntent(api, await api.ok.post(`/v1/bookings/${id}/pay-balance`));
    const [, cash, card, ...others] = await inboxOf(service, customer);
    expect(cash.text).toMatch(/We have received €10.00\.\s+€20.00 is still to pay/);
    expect(card.text).toMatch(/We have received €20.00\.\s+Nothing is left to pay/);
    expect(others).toEqual([]);
  });

  test('a returned ticket is told, and a new customer gets a link that the former does not', async () => {
    const [former, next] = [await newCustomer(api), await newCustomer(api)];
    const { id } = await buy(api, await sell(api, { price }, { capacity: 2 }), former, { quantity: 2 });
    await api.ok.post(`/v1/bookings/${id}/reduce`, { quantity: 1 });
    const [, changed] = await inboxOf(service, former);
    await api.ok.post(`/v1/bookings/${id}/edit`, { customerId: next.id });
    await api.ok.post(`/v1/messages/${changed.id}/resend`);
    const mails = await inboxOf(service, former);

    expect(changed.text).toMatch(/Your booking has changed[^]*€40.00[^]*\/guest\//);
    expect(
      mails
        .map(({ kind }) => kind)
        .slice(3)
        .sort(),
    ).toEqual(['changed', 'handed_over']);
    expect(mails.slice(3).filter(({ text }) => text.includes('/guest/'))).toEqual([]);
    expect(await inboxOf(service, next)).toMatchObject([
      { kind: 'confirmed', text: expect.stringContaining('/guest/') },
    ]);
  });

  test('an early end is told, with what comes back', async () => {
    const [customer, now] = [await newCustomer(api), await service.now()];
    const [startsAt, endsAt] = [now + 600_000, now + DAY].map((time) => new Date(time).toISOString());
    const { id } = await buy(api, await sell(api, { price }), customer, { startsAt, endsAt });
    await service.advance(3_600);
    await api.ok.post(`/v1/bookings/${id}/end-early`, { refundAmount: 1_500 });
    const mails = await inboxOf(service, customer);
    expect(mails.map(({ kind }) => kind)).toEqual(['confirmed', 'ended_early', 'refund']);
    expect(mails[1].text).toContain('We owe you a refund of €15.00');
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
  test('shows a customer with no address, and sends once there is one', async () => {
    const [id, email] = [unique('late'), 'mailbox-late@example.com'];
    const booking = await book(api, await sell(api), { id });
    await service.advance();
    const [message] = await api.all(`/v1/messages?status=no_address&bookingId=${booking.id}`);
    expect(message).toMatchObject({ kind: 'confirmed', recipient: `customer:${id}`, attempts: 0 });

    await api.ok.put(`/v1/customers/${id}`, { email });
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

test("the sandbox's inbox keeps no ticket's code", async () => {
  const customer = await newCustomer(api);
  const { id } = await book(api, await sell(api, { issuesTickets: true }), customer);
  const [{ code }] = await api.all(`/v1/bookings/${id}/tickets`);
  const mail = await lastTo(customer);

  expect(mail.text).toContain('The sandbox keeps no codes');
  expect(JSON.stringify(mail)).not.toContain(code);
});
