import { setImmediate } from 'node:timers/promises';
import { StoreUnavailable } from '#libs/event-store/event-store.js';
import { StateReader } from '#libs/event-store/state-reader.js';
import { add, answersOf, callsOf, once, total, useLog } from './log.js';

const log = useLog();

function startNode(options = {}) {
  const node = log.node(options);
  const { cache } = node.loop;
  const reader = new StateReader(node.store, cache, Date, node.loop);
  return { ...node, cache, read: (look) => reader.read(look) };
}

/** Holds the next append back, before or after the store has made it, until `release` is called. */
function stall(store, { made }) {
  const stalled = { release: undefined, reached: undefined };
  stalled.reached = new Promise((reach) =>
    once(store, 'append', async (real) => {
      const early = made && (await real());
      await new Promise((resolve) => reach((stalled.release = resolve)));
      return early || real();
    }),
  );
  return stalled;
}

it("sees every acknowledged write, its own node's or another's, and moves the node's position past it", async () => {
  const [here, there] = [startNode(), startNode()];
  await here.commit(add('seen'));
  expect(await here.read(total('seen'))).toBe(1);
  await there.commit(add('seen'));
  expect(await here.read(total('seen'))).toBe(2);
  expect(here.loop.position).toBe(there.loop.position);
});

it('does not let a read share a check that was made before it came', async () => {
  const [here, there] = [startNode(), startNode()];
  await here.commit(add('late'));
  const check = stall(here.store, { made: true });
  const early = here.read(total('late'));
  await check.reached;
  await there.commit(add('late'));
  const late = here.read(total('late'));
  check.release();
  expect(await Promise.all([early, late])).toEqual([1, 2]);
});

it('proves a refusal too', async () => {
  const [here, there] = [startNode(), startNode()];
  const requireSome = (context) => {
    if (!total('refused')(context)) throw new Error('None');
  };
  await expect(here.read(requireSome)).rejects.toThrow('None');
  await there.commit(add('refused'));
  await here.read(requireSome);
});

it('neither waits for a sale nor makes one wait, and writes nothing', async () => {
  const node = startNode();
  await node.commit(add('apart'));
  const sale = stall(node.store, { made: false });
  const selling = node.commit(add('apart'));
  await sale.reached;
  expect(await node.read(add('apart', 10))).toBe(11);
  sale.release();
  await selling;

  const check = stall(node.store, { made: true });
  const reading = node.read(total('apart'));
  await check.reached;
  expect(await node.commit(add('apart'))).toBe(3);
  check.release();
  expect(await reading).toBe(2);
});

it('answers even if the stream is written before every check', async () => {
  const [here, there] = [startNode(), startNode()];
  await here.commit(add('hot'));
  const append = here.store.append.bind(here.store);
  here.store.append = (check) => there.commit(add('hot')).then(() => append(check));
  expect(await here.read(total('hot'))).toBe(2);
});

it('checks many reads in one trip, and fails them together if the log is away', async () => {
  const node = startNode();
  await node.commit(add('shared'));
  const reads = () => answersOf(Array.from({ length: 100 }, () => node.read(total('shared'))));
  const trips = callsOf(node.store, 'append');
  expect(await reads()).toEqual(Array(100).fill(1));
  expect(trips).toHaveLength(1);
  once(node.store, 'append', () => Promise.reject(new Error('Connection lost')));
  expect(await reads()).toEqual(Array(100).fill(expect.any(StoreUnavailable)));
  expect(await node.read(total('shared'))).toBe(1);
});

it('drops a state that is ahead of the log, as after a restore', async () => {
  const node = startNode();
  await node.commit(add('restored'));
  node.cache.keep({ ...node.cache.get('tally-restored'), state: 99, version: 5 });
  expect(await node.read(total('restored'))).toBe(1);
});

it('lets the event loop turn between the decisions of a long batch, which stays one append', async () => {
  const node = startNode({ limits: { sliceMs: -1 } });
  await node.commit(add('long'));
  const appends = callsOf(node.store, 'append');
  const order = [];
  const decide = (context) => {
    order.push('decision');
    void setImmediate().then(() => order.push('turn'));
    return add('long')(context);
  };
  expect(await Promise.all([node.commit(decide), node.commit(decide)])).toEqual([2, 3]);
  expect(order.slice(0, 3)).toEqual(['decision', 'turn', 'decision']);
  expect(appends).toHaveLength(1);
});
