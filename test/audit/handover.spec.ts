/** A booking belongs to the owner that its resource had when it was made. */
import { Dice } from '../../simulation/shared/dice.js';
import { Estate } from '../api/estate.js';
import { LISTS, REQUESTS } from '../api/owner-requests.js';
import { at, between, holdOf } from '../support/catalogue.js';
import { startService } from '../support/service.js';

const ABOUT_CUSTOMERS = Object.keys(REQUESTS).filter((route) =>
  /\/v1\/(bookings|carts|waitlist|customers|messages)\/:id/.test(route),
);
const RANGE = `from=${at('00:00')}&to=${at('23:00')}`;

let service, api, estate, former, heir, booking, before, listsBefore, lists, takingsOf;
const requests = {};

function send(caller, route, { query = '', body = undefined, ...ids } = {}) {
  const [method, path] = route.split(' ');
  return caller[method.toLowerCase()](`${path.replace(/:(\w+)/g, (_, name) => ids[name])}?${query}`, body);
}

// The door's list tells the time, which moves on.
const read = (caller) =>
  Promise.all(
    lists.map(async (path) => {
      const list = await caller.ok.get(path);
      return list.now ? { ...list, now: undefined } : list;
    }),
  );

beforeAll(async () => {
  ({ api } = service = await startService());
  [former, heir] = [await service.as('owner', 'former'), await service.as('owner', 'heir')];
  await api.ok.put('/v1/contacts/owner:former', { email: 'former@example.com' });
  await api.ok.put('/v1/contacts/owner:heir', { email: 'heir@example.com' });
  estate = await new Estate(service, 'former').open();
  booking = await estate.paid({ note: 'Former secret' });
  for (const route of ABOUT_CUSTOMERS) requests[route] = await REQUESTS[route](estate);

  before = (await service.advance(1)).now;
  const [from, to] = [-1, 1].map((days) =>
    new Date(Date.parse(before) + days * 86_400_000).toISOString().slice(0, 10),
  );
  lists = Object.keys(LISTS)
    .filter((route) => !/resources|offerings|overview/.test(route))
    .map((route) => `${route.slice(4)}?${LISTS[route]}`);
  takingsOf = async (caller) =>
    (await caller.ok.get(`/v1/overview?from=${from}&to=${to}`)).days.map(({ occupancy, ...day }) => day);
  listsBefore = {
    former: await read(former),
    heir: await read(heir),
    takings: [await takingsOf(former), await takingsOf(heir)],
  };
  for (const { id } of await former.all('/v1/resources'))
    await api.ok.patch(`/v1/resources/${id}`, { ownerId: 'heir' });
  await service.advance(1);
});
afterAll(() => service.stop());

const withoutActions = (answers) =>
  JSON.stringify(answers, (field, value) => (['actions', 'blocked'].includes(field) ? undefined : value));

test('no list, count, file or figure changes for either owner', async () => {
  expect(await read(heir)).toEqual(listsBefore.heir);
  expect(withoutActions(await read(former))).toEqual(withoutActions(listsBefore.former));
  expect([await takingsOf(former), await takingsOf(heir)]).toEqual(listsBefore.takings);
  expect(listsBefore.takings[0].flatMap(({ revenue }) => revenue)).not.toEqual([]);
});

test('mail that was stored without its owners goes by its booking or waitlist entry', async () => {
  const seen = await former.all('/v1/messages');
  await service.sql('update holdfast.messages set owner_ids = null');
  expect([await former.all('/v1/messages'), await heir.all('/v1/messages')]).toEqual([seen, []]);
  expect(seen).not.toEqual([]);
});

test('the new owner sees which time is taken, and not by whom', async () => {
  const { room } = estate;
  const feed = (await heir.ok.post(`/v1/resources/${room}/calendar-feed`)).url;
  const calendar = await (await fetch(feed)).text();
  const claims = await heir.ok.get(`/v1/resources/${room}/claims?${RANGE}&asOf=${before}`);
  const closed = await heir.ok.patch(`/v1/resources/${room}`, { closures: [between('10:00', '11:00')] });
  const outOfStep = await heir.ok.get('/v1/out-of-step/bookings');
  await heir.ok.patch(`/v1/resources/${room}`, { closures: null });
  const refusals = [
    (await heir.delete(`/v1/resources/${room}`)).body,
    (await heir.get(`/v1/bookings/${booking.id}?asOf=${before}`)).status,
  ];

  expect([calendar.includes('SUMMARY:Booked'), claims.items.length > 0, refusals[1]]).toEqual([
    true,
    true,
    404,
  ]);
  const learnt = JSON.stringify([calendar, claims, closed, outOfStep, refusals]);
  for (const secret of [booking.id, booking.reference, estate.customerId, 'Former secret'])
    expect(learnt).not.toContain(secret);
});

test('the former owner can still name what their bookings are for, and a stranger cannot', async () => {
  const names = async (caller) =>
    Object.values(
      await caller.ok.get(`/v1/names?resourceIds=${estate.room}&offeringIds=${estate.room}`),
    ).flat();
  expect(
    [await names(former), await names(heir), await names(await service.as('owner', 'stranger'))].map(
      ({ length }) => length,
    ),
  ).toEqual([2, 2, 0]);
});

test.each(ABOUT_CUSTOMERS)('%s is closed to the new owner, and open to the former', async (route) => {
  expect((await send(heir, route, requests[route])).status).toBe(404);
  const { status, body } = await send(former, route, requests[route]);
  expect(status < 300 || body).toBe(true);
});

test("word of a booking goes to its own owner, and a new booking is the new owner's alone", async () => {
  const shop = await service.as('storefront');
  await shop.ok.post(`/v1/bookings/${booking.id}/cancel`);
  const fresh = await shop.ok.post('/v1/holds', estate.holdOf({ offeringId: estate.studio }));
  await shop.ok.post(`/v1/bookings/${fresh.id}/submit`);
  await service.advance();
  const ownersTold = async ({ id }) =>
    new Set(
      (await api.all(`/v1/messages?bookingId=${id}`))
        .map(({ recipient }) => recipient)
        .filter((to) => to.startsWith('owner:')),
    );
  expect([await ownersTold(booking), await ownersTold(fresh)]).toEqual([
    new Set(['owner:former']),
    new Set(['owner:heir']),
  ]);
  expect((await heir.all('/v1/bookings')).map(({ id }) => id)).toEqual([fresh.id]);
  expect((await former.get(`/v1/bookings/${fresh.id}`)).status).toBe(404);
});

test('lists, in SQL, and decisions, in memory, give an owner the same reach however resources change hands', async () => {
  const dice = new Dice(16);
  const owners = ['ada', 'ben'];
  const rooms = ['north', 'south', 'east'];
  const offerings = {
    north: [{ resourceId: 'north' }],
    both: [{ resourceId: 'north' }, { resourceId: 'south' }],
    either: [{ anyOf: ['south', 'east'] }],
  };
  const handOver = (id) =>
    api.ok.put(`/v1/resources/${id}`, { name: id, capacity: 1, ownerId: dice.oneOf(...owners, undefined) });
  for (const id of rooms) await handOver(id);
  for (const [id, draws] of Object.entries(offerings))
    await api.ok.put(`/v1/offerings/${id}`, { name: id, draws, waitlist: { depth: 5 } });
  const callers = await Promise.all(owners.map((id) => service.as('owner', id)));
  const seen = new Set();

  /** `decide` is a request that a decision answers, with 404 if the thing is out of reach. */
  async function expectAgreement(list, ids, decide) {
    for (const caller of callers) {
      const listed = (await caller.all(`/v1/${list}`)).map(({ id }) => id);
      const answers = await Promise.all(ids.map((id) => decide(caller, id)));
      const reached = ids.filter((_, index) => answers[index].status !== 404);
      expect([list, listed.toSorted()]).toEqual([list, reached.toSorted()]);
      for (const id of ids) seen.add(`${list} ${reached.includes(id)}`);
    }
  }

  const [bookings, entries] = [[], []];
  for (let day = 10; day < 22; day++) {
    const date = `2080-06-${day}`;
    const wanted = () => holdOf(Object.keys(offerings)[day % 3], between('10:00', '11:00', date));
    await handOver(dice.oneOf(...rooms));
    // With the clock standing still, a sale is made at the very instant of a handover.
    if (dice.chance(0.5)) await service.advance(1);
    const { id, offeringId, resourceIds } = await api.ok.post('/v1/holds', wanted());
    bookings.push(id);
    if (offeringId === 'either') {
      const resourceId = resourceIds[0] === 'east' ? 'south' : 'east';
      await api.ok.post(`/v1/bookings/${id}/move`, { ...between('12:00', '13:00', date), resourceId });
    } else entries.push((await api.ok.post('/v1/waitlist', wanted())).id);

    await expectAgreement('resources', rooms, (caller, id) =>
      caller.get(`/v1/resources/${id}/claims?${RANGE}`),
    );
    await expectAgreement('offerings', Object.keys(offerings), (caller, id) =>
      caller.post('/v1/quotes', holdOf(id)),
    );
  }
  await expectAgreement('bookings', bookings, (caller, id) => caller.get(`/v1/bookings/${id}/history`));
  await expectAgreement('waitlist', entries, (caller, id) => caller.post(`/v1/waitlist/${id}/accept`));
  expect(seen.size).toBe(8);
});
