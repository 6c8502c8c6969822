import { randomUUID } from 'node:crypto';
import { openPool } from '#libs/database/pool.js';
import { OutcomeUnknown } from '#libs/event-store/commit-loop.js';
import { AppendRejected, StoreUnavailable } from '#libs/event-store/event-store.js';
import { startProxy } from '../support/proxy.js';
import { times } from './contract.js';
import { add, answersOf, Tally, total, useLog } from './log.js';

const APPEND = 'holdfast.append';

const log = useLog();
let proxy, pool, node, id;

beforeEach(async () => {
  proxy = await startProxy(log.url);
  pool = openPool(proxy.url);
  [node, id] = [log.node({ pool }), randomUUID()];
  await node.commit(total(id));
});
afterEach(() => pool.end().then(proxy.close));

const addThree = () => answersOf(times(3, () => node.commit(add(id))));

/** Resolves once the fault has been played, so a test cannot pass by missing it. */
const intercept = (text, fault) =>
  new Promise((resolve) => proxy.intercept(text, (line) => resolve(fault(line))));

const FAULTS = [
  ['landed', ({ deliver, hangUp }) => deliver().then(hangUp)],
  ['did not land', ({ lose, hangUp }) => (lose(), hangUp())],
  ['is still on its way', ({ deliver, hangUp }) => (hangUp(), deliver())],
];

it.each(FAULTS)('writes once when the line drops and the append %s', async (_, fault) => {
  const played = intercept(APPEND, fault);
  expect(await addThree()).toEqual([1, 2, 3]);
  await played;
  expect(await log.stored(id)).toHaveLength(3);
});

it.each(FAULTS)('writes once when the line drops after a conflict and the commit %s', async (_, fault) => {
  await log.node().commit(add(id, 10));
  const played = intercept('commit\0', fault);
  expect(await addThree()).toEqual([11, 12, 13]);
  await played;
  expect(await log.stored(id)).toHaveLength(4);
});

it('writes once when the lost append reaches the database after the answer has left', async () => {
  const held = intercept(APPEND, (line) => (line.hangUp(), line));
  expect(await addThree()).toEqual([1, 2, 3]);
  await (await held).deliver();
  expect(await log.stored(id)).toHaveLength(3);
});

it('knows that its append landed though another node has written since', async () => {
  intercept(APPEND, async ({ deliver, hangUp }) => {
    await deliver();
    await log.node().commit(add(id, 10));
    hangUp();
  });
  expect(await addThree()).toEqual([1, 2, 3]);
  expect(await node.commit(total(id))).toBe(13);
});

it('decides again when another node wrote in place of its lost append', async () => {
  const held = intercept(APPEND, async (line) => {
    await log.node().commit(add(id, 10));
    line.hangUp();
    return line;
  });
  expect(await addThree()).toEqual([11, 12, 13]);
  await (await held).deliver();
  expect(await log.stored(id)).toHaveLength(4);
});

it('fails only the bad command of a batch whose first append was lost', async () => {
  const played = intercept(APPEND, ({ lose, hangUp }) => (lose(), hangUp()));
  const bad = (context) => context.record(Tally, id, { type: 'Add\0ed', data: { amount: 100 } });
  const answers = await answersOf([add(id), bad, add(id)].map(node.commit));
  await played;
  expect(answers).toEqual([1, expect.any(AppendRejected), 2]);
});

it('says at once that the store is unavailable when a batch that wrote nothing loses its line', async () => {
  node = log.node({ pool, limits: { resolveUnknownMs: 3_600_000 } });
  await node.commit(total(id));
  intercept(APPEND, proxy.cut);
  await expect(node.commit(total(id))).rejects.toThrow(StoreUnavailable);
});

it('says that it does not know when the database stays away, and is right again afterwards', async () => {
  node = log.node({ pool, limits: { resolveUnknownMs: 100 } });
  await node.commit(total(id));
  intercept(APPEND, ({ deliver }) => deliver().then(proxy.cut));
  expect(await addThree()).toEqual(Array(3).fill(expect.any(OutcomeUnknown)));
  await expect(node.commit(add(id))).rejects.toThrow(StoreUnavailable);

  proxy.mend();
  expect(await node.commit(add(id))).toBe(4);
});
