/** Where and when staff and customers place a booking. These run on the service of `bookings.spec.ts`. */
import { outcome } from '../support/api.js';
import { book, buy, inboxOf, newCustomer } from '../mail/support.js';
import { at, between, DAY, holdOf, HOUR, sell } from '../support/catalogue.js';
import { daily, grid } from '../support/shop.js';

const eur = (amount) => ({ amount, currency: 'EUR' });
const hourly = { ...eur(1_000), per: 'hour' };
const iso = (instant) => new Date(instant).toISOString();
const NO_TIMES = { startsAt: undefined, endsAt: undefined };

export function describePlacing(getService) {
  let service, api, shop, customer;
  beforeAll(async () => {
    service = getService();
    [api, shop, customer] = [service.api, await service.as('storefront'), await newCustomer(service.api)];
  });

  const move = ({ id }, body, by = api, query = '') => by.post(`/v1/bookings/${id}/move${query}`, body);
  const moved = async (...request) => {
    const { status, body } = await move(...request);
    expect([status, body.detail]).toEqual([200, undefined]);
    return body;
  };
  const read = ({ id }) => api.ok.get(`/v1/bookings/${id}`);
  const tryHold = async (id, fields?, by = shop) => outcome(await by.post('/v1/holds', holdOf(id, fields)));
  const fromNow = async (from, to) => {
    const now = await service.now();
    return { startsAt: iso(now + from * HOUR), endsAt: iso(now + to * HOUR) };
  };
  async function club(offering = {}) {
    const courts = [await sell(api), await sell(api), await sell(api)];
    return { courts, id: await sell(api, { draws: [{ anyOf: courts }], ...offering }) };
  }

  test('a booking goes to the court that is asked for or to none, and its customer is told which', async () => {
    const { courts, id } = await club({ price: hourly });
    const booking = await buy(api, id, customer, { resourceId: courts[1] });
    expect(await tryHold(id, { resourceId: courts[1] })).toEqual([409, 'slot_taken']);
    expect(await tryHold(id, { resourceId: courts[0] })).toEqual([201]);
    expect(outcome(await move(booking, { resourceId: courts[0] }))).toEqual([409, 'slot_taken']);
    expect(outcome(await move(booking, { resourceId: id }))).toEqual([400, 'invalid_request']);

    const { startsAt, total } = booking;
    expect(await moved(booking, { resourceId: courts[2] }, shop)).toMatchObject({
      startsAt,
      total,
      resourceIds: [courts[2]],
    });
    expect(await tryHold(id, { resourceId: courts[1] })).toEqual([201]);
    const mail = (await inboxOf(service, customer)).at(-1);
    expect([mail.kind, mail.text.includes(courts[2]), mail.text.includes(courts[1])]).toEqual([
      'moved',
      true,
      false,
    ]);
  });

  test('a quantity spreads over courts, and search counts them all', async () => {
    const { courts, id } = await club({ timing: grid(60) });
    const available = async (query = '') =>
      (await shop.ok.get(`/v1/offerings/${id}/slots?from=${at('10:00')}&to=${at('11:00')}${query}`)).slots[0]
        .available;
    expect(await available()).toBe(3);
    const { resourceIds } = await shop.ok.post('/v1/holds', holdOf(id, { quantity: 2 }));
    expect([resourceIds, await available(), await available(`&resourceId=${courts[0]}`)]).toEqual([
      courts.slice(0, 2),
      1,
      0,
    ]);
    expect(await tryHold(id, { quantity: 2 })).toEqual([409, 'slot_taken']);
  });

  test('a move to another offering is previewed with nothing written, and then gives just that', async () => {
    const [suite, single] = [await sell(api, { price: eur(9_000) }), await sell(api, { price: eur(5_000) })];
    const booking = await buy(api, suite, customer);
    await service.advance();
    const before = await read(booking);
    const preview = await moved(booking, { offeringId: single }, api, '?dryRun=true');
    const expected = { offeringId: single, resourceIds: [single], total: eur(5_000), netPaid: eur(5_000) };
    expect(preview).toMatchObject({ ...expected, refunding: eur(4_000) });
    expect(await read(booking)).toEqual(before);

    await moved(booking, { offeringId: single });
    await service.advance();
    expect(await api.all(`/v1/bookings?offeringId=${single}`)).toMatchObject([
      { ...expected, refunded: eur(4_000) },
    ]);
    expect(await tryHold(suite)).toEqual([201]);
  });

  test('a late move that the customer asked for leaves cancelling as dear, and one by staff does not', async () => {
    const cancellation = [
      { hoursBefore: 48, refundPercent: 100 },
      { hoursBefore: 0, refundPercent: 50 },
    ];
    async function keptAfterMove(asCustomer) {
      const booking = await buy(
        api,
        await sell(api, { price: hourly, cancellation }),
        customer,
        await fromNow(5, 6),
      );
      await service.advance();
      expect(outcome(await move(booking, between('10:00', '11:00'), shop))).toEqual([
        409,
        'too_late_to_change',
      ]);
      await moved(booking, { ...between('10:00', '11:00'), asCustomer });
      return (await shop.ok.post(`/v1/bookings/${booking.id}/cancel`)).netPaid;
    }
    expect([await keptAfterMove(true), await keptAfterMove(false)]).toEqual([eur(500), eur(0)]);
  });

  test('an override is logged, and is neither for a storefront nor over capacity', async () => {
    const id = await sell(api, {}, { openingHours: daily('08:00', '22:00') });
    const late = { ...between('22:00', '23:00'), override: true };
    expect(await tryHold(id, { ...late, override: false }, api)).toEqual([409, 'not_offered']);
    expect(await tryHold(id, late)).toEqual([403, 'forbidden']);
    const [first, second] = [await book(api, id, customer, late), await book(api, id, customer)];
    expect(first.overridden).toEqual(['hours']);
    expect(JSON.stringify(await api.all(`/v1/bookings/${first.id}/history`))).toContain(
      'Staff overrode opening hours.',
    );

    expect(await tryHold(id, late, api)).toEqual([409, 'slot_taken']);
    expect(outcome(await move(second, late))).toEqual([409, 'slot_taken']);
    expect(outcome(await move(second, { startsAt: at('06:00'), override: true }, shop))).toEqual([
      403,
      'forbidden',
    ]);
  });

  test('equipment is lent from Friday to Monday where only both ends need be open', async () => {
    const openingHours = [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '09:00', closes: '17:00' }];
    const id = await sell(api, {}, { openingHours });
    const until = (date) => ({ startsAt: at('15:00', '2080-06-07'), endsAt: at('10:00', date) });
    expect(await tryHold(id, until('2080-06-10'))).toEqual([409, 'not_offered']);
    await api.ok.patch(`/v1/offerings/${id}`, { onlyEndsOpen: true });
    expect(await tryHold(id, until('2080-06-09'))).toEqual([409, 'not_offered']);
    expect(await tryHold(id, until('2080-06-10'))).toEqual([201]);
  });

  test('a running booking’s end is put later and earlier, and it changes court, each at its price', async () => {
    const { courts, id } = await club({ price: hourly });
    const booking = await buy(api, id, customer, await fromNow(1, 3));
    await service.advance(1.5 * 3_600);
    await api.ok.post(`/v1/bookings/${booking.id}/start`);
    const lasting = (hours) => ({ endsAt: iso(Date.parse(booking.startsAt) + hours * HOUR) });
    expect(await moved(booking, lasting(3))).toMatchObject({ total: eur(3_000), balance: eur(1_000) });
    expect(await moved(booking, lasting(1))).toMatchObject({ total: eur(1_000), refunding: eur(1_000) });

    expect(await moved(booking, { resourceId: courts[2] })).toMatchObject({
      status: 'in_service',
      total: eur(1_000),
    });
    expect(await tryHold(id, { ...(await fromNow(0.1, 1)), resourceId: courts[0] })).toEqual([201]);
    const { text } = (await inboxOf(service, customer)).findLast(({ kind }) => kind === 'moved');
    expect([text.includes(courts[2]), text.includes(courts[0])]).toEqual([true, false]);
  });

  test('a guesthouse adds a night to a running stay, unless the room is taken', async () => {
    const room = await sell(api, {
      timing: { type: 'nights' },
      price: { ...eur(8_000), per: 'night' },
      startByClock: true,
    });
    const now = await service.now();
    const day = (days) => iso(now + days * DAY).slice(0, 10);
    const stay = await buy(api, room, customer, { ...NO_TIMES, checkIn: day(1), checkOut: day(4) });
    await book(api, room, customer, { ...NO_TIMES, checkIn: day(5), checkOut: day(6) });
    await service.advance((2 * DAY) / 1_000);

    expect(outcome(await move(stay, { checkOut: day(6) }))).toEqual([409, 'slot_taken']);
    expect(await moved(stay, { checkOut: day(5) })).toMatchObject({
      status: 'in_service',
      checkIn: day(1),
      checkOut: day(5),
      total: eur(32_000),
      balance: eur(8_000),
    });
    expect(await tryHold(room, { ...NO_TIMES, checkIn: day(4), checkOut: day(5) })).toEqual([
      409,
      'slot_taken',
    ]);
  });

  test('a limit of one still to come counts an older booking, and lets its customer book again once that is over', async () => {
    const id = await sell(api, {}, { capacity: 9 });
    await book(api, id, customer, await fromNow(1, 2));
    await api.ok.patch(`/v1/offerings/${id}`, { perCustomerLimit: 1, perCustomerLimitScope: 'upcoming' });
    const again = () => tryHold(id, { customerId: customer.id });
    expect(await again()).toEqual([409, 'customer_limit_reached']);
    await service.advance(2 * 3_600);
    expect((await Promise.all([again(), again(), again()])).map(([status]) => status).sort()).toEqual([
      201, 409, 409,
    ]);
  });
}
