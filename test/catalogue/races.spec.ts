import { tally } from '../support/api.js';
import { at, holdOf, sell, unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';

let nodes, api;

beforeAll(async () => {
  const first = await startService();
  nodes = [first, await startService({ databaseUrl: first.databaseUrl })];
  api = first.api;
});
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

/** All at once, alternating between two nodes. */
const race = (count, attempt) =>
  Promise.all(Array.from({ length: count }, (_, index) => attempt(nodes[index % 2].api, index)));

async function freeAtTen(id) {
  const { slots } = await api.ok.get(`/v1/offerings/${id}/slots?from=${at('10:00')}&to=${at('11:00')}`);
  return slots[0].available;
}

test('a bundle is wholly held or not at all', async () => {
  const [scarce, ample] = [await sell(api, {}, { capacity: 12 }), await sell(api, {}, { capacity: 100 })];
  const bundle = unique('bundle');
  await api.ok.put(`/v1/offerings/${bundle}`, {
    name: bundle,
    draws: [{ resourceId: ample }, { resourceId: scarce }],
  });

  const answers = await race(60, (node, index) =>
    node.post('/v1/holds', holdOf(index % 3 === 2 ? scarce : bundle)),
  );
  expect(tally(answers)).toEqual({ 201: 12, slot_taken: 48 });
  const bundles = answers.filter(({ status, body }) => status === 201 && body.offeringId === bundle).length;
  expect(bundles).toBeGreaterThan(0);
  expect([await freeAtTen(scarce), await freeAtTen(ample)]).toEqual([0, 100 - bundles]);
});

test("a customer's limit holds", async () => {
  const id = await sell(api, { perCustomerLimit: 3 }, { capacity: 100 });
  const answers = await race(40, (node) => node.post('/v1/holds', holdOf(id, { customerId: 'keen' })));
  expect(tally(answers)).toEqual({ 201: 3, customer_limit_reached: 37 });
  expect(await freeAtTen(id)).toBe(97);
});

test('carts that take the same two resources in opposite order all finish', async () => {
  const ids = [await sell(api, {}, { capacity: 20 }), await sell(api, {}, { capacity: 20 })];
  const statuses = await race(20, async (node, index) => {
    const [first, second] = index % 4 < 2 ? ids : ids.toReversed();
    const { cartId, customerId } = await node.ok.post('/v1/holds', holdOf(first));
    await node.ok.post('/v1/holds', holdOf(second, { cartId, customerId }));
    await node.ok.post(`/v1/carts/${cartId}/checkout`);
    return (await node.ok.get(`/v1/carts/${cartId}`)).bookings.map(({ status }) => status);
  });
  expect(statuses.flat()).toEqual(Array(40).fill('confirmed'));
  expect(await Promise.all(ids.map(freeAtTen))).toEqual([0, 0]);
});

test('each resource of a group goes to one booking', async () => {
  const anyOf = [await sell(api), await sell(api), await sell(api)];
  await api.ok.put('/v1/offerings/any', { name: 'Any', draws: [{ anyOf }] });
  const answers = await race(20, (node) => node.post('/v1/holds', holdOf('any')));
  expect(answers.flatMap(({ body }) => body.resourceIds ?? []).sort()).toEqual(anyOf.toSorted());
});

test('a limit that one node sets counts the bookings that another has made', async () => {
  const id = await sell(api, {}, { capacity: 100 });
  const hold = (fields = {}) => holdOf(id, { customerId: 'regular', ...fields });
  const other = nodes[1].api;
  await other.ok.post('/v1/holds', hold());
  const confirmed = await other.ok.post('/v1/holds', hold({ quantity: 2 }));
  await other.ok.post(`/v1/bookings/${confirmed.id}/confirm`);
  await other.ok.post(`/v1/bookings/${(await other.ok.post('/v1/holds', hold())).id}/cancel`);

  await api.ok.put(`/v1/offerings/${id}`, { name: id, draws: [{ resourceId: id }], perCustomerLimit: 4 });
  const fiveMore = async () => tally(await race(5, (node) => node.post('/v1/holds', hold())));
  expect(await fiveMore()).toEqual({ 201: 1, customer_limit_reached: 4 });
  await api.ok.post(`/v1/bookings/${confirmed.id}/cancel`);
  expect(await fiveMore()).toEqual({ 201: 2, customer_limit_reached: 3 });
});

test('no hold gets past a new limit while the older bookings are being counted', async () => {
  const id = await sell(api, {}, { capacity: 1_000 });
  const hold = (node) => node.post('/v1/holds', holdOf(id, { customerId: 'keen' }));
  await race(3, hold);
  async function holdUntilRefused(node) {
    while ((await hold(node)).status === 201);
  }
  await Promise.all([
    api.ok.patch(`/v1/offerings/${id}`, { perCustomerLimit: 3 }),
    race(4, holdUntilRefused),
  ]);
  const lastOn = async (stream) =>
    Math.max(...(await api.all(`/v1/audit/events?stream=${stream}`)).map(({ position }) => Number(position)));
  expect(await lastOn(`resource-${id}`)).toBeLessThan(await lastOn(`offering-${id}`));
});
