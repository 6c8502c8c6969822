import { STAGES } from '#libs/domain/booking/stage.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, HOUR, sell, unique } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { describePlacing } from './placing.js';

let service, api;

beforeAll(async () => {
  service = await startService();
  api = service.api;
});
afterAll(() => service.stop());

const hold = (id, fields?) => api.ok.post('/v1/holds', holdOf(id, fields));
const act = ({ id }, action, body?) => api.ok.post(`/v1/bookings/${id}/${action}`, body);
const read = ({ id }) => api.ok.get(`/v1/bookings/${id}`);
const idsOf = (bookings) => bookings.map(({ id }) => id);
const typesIn = async (id) =>
  (await api.all(`/v1/audit/events?stream=resource-${id}`)).map(({ type }) => type);

async function free(id) {
  const { segments } = await api.ok.get(
    `/v1/resources/${id}/availability?from=${at('10:00')}&to=${at('11:00')}`,
  );
  return segments.map(({ available }) => available);
}

it("holds, confirms and lets lapse, and the resource's stream tells it all", async () => {
  const id = await sell(api, {}, { capacity: 3 });
  const [kept, left] = [await hold(id), await hold(id)];
  expect(kept).toMatchObject({ status: 'held', stage: 'awaiting_payment', quantity: 1, total: null });
  expect(await act(kept, 'confirm')).toMatchObject({ status: 'confirmed', expiresAt: null });
  expect(await free(id)).toEqual([1]);

  await service.advance(900);
  expect([(await read(left)).status, await free(id)]).toEqual(['expired', [2]]);
  expect(await typesIn(id)).toEqual([
    'ResourceDefined',
    'HoldPlaced',
    'HoldPlaced',
    'HoldConfirmed',
    'HoldExpired',
  ]);
});

it('sweeps by itself, however many holds lapse together', async () => {
  const id = await sell(api, { holdSeconds: 1 }, { capacity: 120 });
  await Promise.all(Array.from({ length: 120 }, () => hold(id)));
  await eventually(async () =>
    expect((await typesIn(id)).filter((type) => type === 'HoldExpired')).toHaveLength(120),
  );
});

it('shows, lists and sells the place of a lapsed hold that the sweeper has not seen', async () => {
  const id = await sell(api);
  const lapsed = await read(await hold(id));
  await service.sql('update holdfast_read.bookings set due_at = null where id = $1', [lapsed.id]);
  await service.advance(900);

  const shown = { id: lapsed.id, status: 'held', effectiveStatus: 'expired', stage: 'expired', actions: [] };
  expect(await api.all(`/v1/bookings?offeringId=${id}&stage=expired`)).toMatchObject([shown]);
  expect(await free(id)).toEqual([1]);
  expect(outcome(await api.post(`/v1/bookings/${lapsed.id}/confirm`))).toEqual([409, 'hold_expired']);
  await hold(id);
  expect([(await read(lapsed)).status, await free(id)]).toEqual(['expired', [0]]);
});

it("changes a customer's name without needing spare capacity", async () => {
  const id = await sell(api, {}, { capacity: 3 });
  const booking = await act(await hold(id, { quantity: 3 }), 'confirm');
  await api.ok.put(`/v1/customers/${booking.customerId}`, { name: 'Another Name' });
  expect([await read(booking), await free(id)]).toEqual([booking, [0]]);
});

it('keeps the reference through a move, and finds the booking by it however it is typed', async () => {
  const booking = await hold(await sell(api));
  const moved = await act(booking, 'move', { startsAt: at('10:30') });
  expect(moved).toEqual({ ...booking, ...between('10:30', '11:30'), originalStartsAt: at('10:00') });
  const typed = booking.reference.toLowerCase().replaceAll('-', '').replaceAll('0', 'o');
  expect(await api.all(`/v1/bookings?reference=${typed}`)).toEqual([moved]);
});

it('filters and counts by stage as time passes, and tells a storefront nothing of reviews', async () => {
  const [id, customerId, shop] = [
    await sell(api, {}, { capacity: 9 }),
    unique('ann'),
    await service.as('storefront'),
  ];
  const now = await service.now();
  const from = (hours) => {
    const [startsAt, endsAt] = [hours, hours + 2].map((each) => new Date(now + each * HOUR).toISOString());
    return hold(id, { customerId, startsAt, endsAt });
  };
  const confirmed = async (hours) => act(await from(hours), 'confirm');
  const byStage = {
    needs_review: await confirmed(1),
    completed: await confirmed(2),
    in_progress: await confirmed(3),
    no_show: await confirmed(3.5),
    confirmed: await confirmed(5),
    expired: await from(6),
    cancelled: await act(await from(7), 'cancel'),
  };
  await service.advance(4 * 3_600);
  await act(byStage.completed, 'complete');
  await act(byStage.no_show, 'no-show');
  byStage.awaiting_payment = await from(8);

  for (const filter of [`resourceId=${id}`, `offeringId=${id}`, `customerId=${customerId}`]) {
    const { counts } = await api.ok.get(`/v1/bookings/counts?${filter}`);
    for (const stage of STAGES) {
      const expected = byStage[stage] ? [{ id: byStage[stage].id, stage }] : [];
      expect(await api.all(`/v1/bookings?${filter}&stage=${stage}`)).toMatchObject(expected);
      expect(counts[stage]).toBe(expected.length);
    }
  }

  const seen = (stage) => shop.all(`/v1/bookings?customerId=${customerId}&stage=${stage}`);
  expect(await seen('needs_review')).toEqual([]);
  expect((await seen('completed,expired')).map(({ stage }) => stage)).toEqual([
    'completed',
    'completed',
    'expired',
  ]);
  const { counts } = await shop.ok.get(`/v1/bookings/counts?customerId=${customerId}`);
  expect(counts).toMatchObject({ needs_review: 0, completed: 2 });
});

describe.each(['resourceId', 'offeringId', 'customerId'])('a list by %s', (field) => {
  let id, bookings;
  const path = (query) => `/v1/bookings?${field}=${id}&${query}`;
  const place = (from, to) => hold(id, { customerId: id, ...between(from, to) });

  beforeAll(async () => {
    id = await sell(api, { bufferAfterMinutes: 30 }, { capacity: 20 });
    bookings = [];
    for (const start of [12, 10, 11, 10, 11, 10])
      bookings.push(await place(`${start}:00`, `${start + 1}:00`));
    await Promise.all([act(bookings[1], 'confirm'), act(bookings[2], 'cancel')]);
    bookings.sort((a, b) => (a.startsAt + a.id < b.startsAt + b.id ? -1 : 1));
  });

  it('has the bookings that overlap from and to, without their buffers', async () => {
    const found = await api.all(path(`from=${at('11:00')}&to=${at('12:00')}`));
    expect(idsOf(found)).toEqual(idsOf(bookings.slice(3, 5)));
  });

  it('pages in order of start, and an earlier booking made meanwhile shifts nothing', async () => {
    const first = await api.ok.get(path('limit=2'));
    await place('08:00', '09:00');
    const second = await api.ok.get(path(`limit=2&after=${first.next}`));
    const third = await api.ok.get(path(`limit=2&after=${second.next}`));
    expect(idsOf([first, second, third].flatMap(({ items }) => items))).toEqual(idsOf(bookings));
    expect(third.next).toBeNull();
  });
});

it('finds a long booking in a range that lies far from its start', async () => {
  const id = await sell(api);
  const { id: bookingId } = await hold(id);
  await api.ok.post(`/v1/bookings/${bookingId}/move`, {
    startsAt: at('10:00'),
    endsAt: at('10:00', '2082-06-03'),
  });
  const range = `from=${at('09:00', '2082-06-03')}&to=${at('12:00', '2082-06-03')}`;
  expect(await api.all(`/v1/bookings?${range}`)).toMatchObject([{ id: bookingId }]);
  expect(await api.all(`/v1/bookings?resourceId=${id}&${range}`)).toMatchObject([{ id: bookingId }]);
});

it('gives the same availability once the rules have forgotten that time', async () => {
  const id = await sell(api, {}, { capacity: 3 });
  const start = await service.now();
  const hour = (n) => new Date(start + n * HOUR).toISOString();
  const book = async (from, to) => act(await hold(id, { startsAt: hour(from), endsAt: hour(to) }), 'confirm');
  const ask = () => api.ok.get(`/v1/resources/${id}/availability?from=${hour(0)}&to=${hour(300)}`);
  for (const [from, to] of [
    [1, 3],
    [2, 4],
    [5, 200],
  ])
    await book(from, to);
  const before = await ask();

  await service.advance(100 * 3_600);
  await book(400, 401);

  expect(before.segments.map(({ available }) => available)).toEqual([3, 2, 1, 2, 3, 2, 3]);
  expect(await ask()).toEqual(before);
});

describe('seeing the money first', () => {
  const price = { amount: 2_000, currency: 'EUR', per: 'hour' };
  const head = async () => (await api.ok.get('/v1/status')).logPosition;

  it('quotes what a hold would cost, refuses as a hold would, and writes nothing', async () => {
    const id = await sell(api, { price, tax: { percent: 10, included: false }, deposit: { percent: 50 } });
    const request = { offeringId: id, ...between('10:00', '12:00') };
    const before = await head();
    const { total, tax, dueUpFront } = await api.ok.post('/v1/quotes', request);

    expect([total.amount, tax.amount, dueUpFront.amount, await head()]).toEqual([4_400, 400, 2_200, before]);
    expect(await hold(id, request)).toMatchObject({ total, tax, dueUpFront });
    expect(outcome(await api.post('/v1/quotes', request))).toEqual([409, 'slot_taken']);
  });

  it('answers a dry run with the booking as it would be, and writes nothing', async () => {
    const paid = await act(await hold(await sell(api, { price })), 'cash');
    await service.advance();
    const before = await head();
    const longer = await act(paid, 'move?dryRun=true', between('10:00', '13:00'));
    const cancelled = await act(paid, 'cancel?dryRun=true', { reason: 'Rain' });

    expect([longer.balance.amount, cancelled.refunding.amount]).toEqual([4_000, 2_000]);
    expect([await read(paid), await head()]).toEqual([paid, before]);
  });

  it("counts a booking's own time as free in a search for where it could move", async () => {
    const id = await sell(api, { timing: { type: 'grid', durationMinutes: 60, stepMinutes: 30 } });
    const booking = await hold(id);
    const available = async (more) => {
      const range = `from=${at('09:30')}&to=${at('11:00')}`;
      return (await api.ok.get(`/v1/offerings/${id}/slots?${range}${more}`)).slots.map(
        (slot) => slot.available,
      );
    };

    expect([await available(''), await available(`&bookingId=${booking.id}`)]).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ]);
  });
});

it("lets an owner act on a booking that draws on a shared room, and lists no action on one that is also another owner's", async () => {
  const [own, shared, others] = [
    await sell(api, {}, { ownerId: 'therapist', capacity: 2 }),
    await sell(api),
    await sell(api, {}, { ownerId: 'colleague' }),
  ];
  const owner = await service.as('owner', 'therapist');
  const answers = [];
  for (const second of [shared, others]) {
    const { id } = await hold(await sell(api, { draws: [{ resourceId: own }, { resourceId: second }] }));
    const { actions } = await owner.ok.get(`/v1/bookings/${id}`);
    answers.push([actions, outcome(await owner.post(`/v1/bookings/${id}/cancel`))]);
  }

  expect(answers).toEqual([
    [expect.arrayContaining(['confirm', 'move', 'cancel']), [200]],
    [[], [403, 'forbidden']],
  ]);
});

describe("A booking's ETag", () => {
  const price = { amount: 6_000, currency: 'EUR' };
  const etagOf = async ({ id }, client = api) => (await client.get(`/v1/bookings/${id}`)).headers.get('etag');
  const write = ({ id }, action, body, etag, headers = {}) =>
    api[action === 'add-ons' ? 'put' : 'post'](`/v1/bookings/${id}/${action}`, body, {
      'if-match': etag,
      ...headers,
    });

  it('stops every change that was meant for the booking as it was before a colleague took cash', async () => {
    const booking = await act(await hold(await sell(api, { price })), 'confirm', { payLater: true });
    const stale = await etagOf(booking);
    const paid = await act(booking, 'cash', { amount: 100 });
    const bodies = {
      move: between('12:00', '13:00'),
      join: { customerId: 'mate' },
      leave: { customerId: 'mate' },
      'add-ons': { addOns: [] },
    };
    const plain =
      'cash refund cancel cancel?dryRun=true confirm extend submit approve decline start complete';
    for (const action of [...plain.split(' '), 'end-early', 'no-show', 'open', ...Object.keys(bodies)]) {
      const answer = await write(booking, action, bodies[action], stale);
      expect([action, ...outcome(answer)]).toEqual([action, 412, 'precondition_failed']);
    }
    expect(await read(booking)).toEqual(paid);
  });

  it('lets one of many writes from one read through, and a repeat of that one gets its answer', async () => {
    const booking = await act(await hold(await sell(api, { price })), 'confirm', { payLater: true });
    const etag = await etagOf(booking);
    const pay = (key) =>
      write(booking, 'cash', { amount: 100 }, etag, { 'idempotency-key': booking.id + key });
    const statuses = (await Promise.all([0, 1, 2, 3].map(pay))).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 412, 412, 412]);
    expect((await pay(statuses.indexOf(200))).status).toBe(200);
    expect((await read(booking)).paid.amount).toBe(100);
  });

  it('passes from each answer to the next write, and is the same for every reader and at any time', async () => {
    const booking = await hold(await sell(api, { price }), { note: 'Private' });
    let etag = await etagOf(booking);
    for (const [action, body] of [
      ['confirm', { payLater: true }],
      ['cash', { amount: 500 }],
      ['move', between('12:00', '13:00')],
      ['refund', { amount: 100 }],
      ['cancel', { reason: 'Rain' }],
    ]) {
      const { status, headers } = await write(booking, action, body, etag);
      expect([action, status, headers.get('etag') === etag]).toEqual([action, 200, false]);
      etag = headers.get('etag');
      expect(await etagOf(booking)).toBe(etag);
      if (action === 'cash')
        expect((await write(booking, 'cancel?dryRun=true', {}, etag)).headers.get('etag')).toBeNull();
    }
    await service.advance(60);
    expect(await etagOf(booking, await service.as('auditor'))).toBe(etag);
  });
});

describe('placing a booking', () => describePlacing(() => service));
