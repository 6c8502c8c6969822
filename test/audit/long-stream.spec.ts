import pMap from 'p-map';
import { Past, UNINDEXED_VERSIONS } from '#libs/audit/as-of.js';
import { openPool, typedQueries } from '#libs/database/pool.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';
import { READ_SCHEMA } from '#projections/projector/projector.js';
import { versionsBearingOn } from '#projections/replay-index/queries.js';
import { DAY, holdOf, sell } from '../support/catalogue.js';
import { startService } from '../support/service.js';

const days = (first, last) => {
  const [startsAt, endsAt] = [first, last].map((day) => Date.UTC(2080, 5) + day * DAY);
  return { startsAt, endsAt };
};
const iso = (instant) => new Date(instant).toISOString();
const time = (first, last) => {
  const { startsAt, endsAt } = days(first, last);
  return { startsAt: iso(startsAt), endsAt: iso(endsAt) };
};

let service, pool, store, index, hall, season;
const moments = [];

beforeAll(async () => {
  service = await startService();
  const { api } = service;
  pool = openPool(service.databaseUrl);
  store = new PostgresEventStore(pool);
  index = (...asked) => versionsBearingOn(typedQueries(pool).withSchema(READ_SCHEMA), ...asked);
  hall = await sell(api, { holdSeconds: 3600 }, { capacity: 10_000 });

  const hold = (first, last) => api.ok.post('/v1/holds', holdOf(hall, time(first, last)));
  const act = ({ id }, action, body?) => api.ok.post(`/v1/bookings/${id}/${action}`, body);
  const others = (count) => pMap(Array(count).fill(), () => hold(100, 101), { concurrency: 32 });

  const early = await hold(0, 1);
  await others(UNINDEXED_VERSIONS);
  let stay;
  for (const step of [
    async () => (stay = await hold(0.5, 3.5)),
    async () => (season = await hold(-20, 40)),
    () => act(stay, 'confirm'),
    () => act(early, 'cancel'),
    () => api.ok.put(`/v1/resources/${hall}`, { name: 'Larger', capacity: 20_000 }),
    () => act(stay, 'move', time(5, 6)),
    () => act(season, 'cancel'),
  ]) {
    await step();
    await others(10);
    moments.push(Date.parse((await service.advance(1)).now));
    await service.advance(1);
  }
});
afterAll(() => Promise.all([pool.end(), service.stop()]));

const everyVersion = async () => Array.from({ length: 200 }, (_, n) => UNINDEXED_VERSIONS + 1 + n);

test('the past of a long stream is the same through the index as by replaying all of it', async () => {
  const counts = [];
  for (const asOf of moments) {
    for (const window of [days(0, 0.25), days(3, 4), days(5.5, 39)]) {
      const { resource, claims } = await new Past(store, everyVersion, asOf).resource(hall, window);
      const { capacity, items } = await service.api.ok.get(
        `/v1/resources/${hall}/claims?from=${iso(window.startsAt)}&to=${iso(window.endsAt)}&asOf=${iso(asOf)}`,
      );
      expect(capacity).toBe(resource.definition.capacity);
      expect(items).toMatchObject(
        claims.map(({ id, state, takenBy }) => ({ bookingId: id, state, takenAt: iso(takenBy.recordedAt) })),
      );
      counts.push(items.length);
    }
  }
  expect(counts.join('')).toBe('110' + '221' + '221' + '121' + '121' + '112' + '001');
});

test("the index names none of the other days' events", async () => {
  await service.api.ok.get('/v1/bookings');
  expect(await index(hall, days(5, 6), 1_000)).toHaveLength(4);
});

test('a replay beyond the limit is refused, and says how far it can go', async () => {
  const past = (asOf, limit) => new Past(store, index, asOf, limit);
  const { resource } = await past(moments[0], 1).resource(hall, days(3, 4));
  expect(resource.status).toBe('active');
  await expect(past(moments[1], 1).resource(hall, days(3, 4))).rejects.toThrow(
    `Must be before ${season.placedAt}`,
  );
  await expect(past(moments[0], 100).read((context) => context.read(Resource, hall))).rejects.toThrow(
    'a request replays at most 100 events',
  );
});
