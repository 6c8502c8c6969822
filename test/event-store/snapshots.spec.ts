import { randomUUID } from 'node:crypto';
import { eventually } from '../support/service.js';
import { times } from './contract.js';
import { callsOf, useLog } from './log.js';

const log = useLog();
let id;
beforeEach(() => (id = randomUUID()));

/** A state that depends on the order of its events, and grows with them. */
const digest = () => ({
  category: 'digest',
  initial: { count: 0, hash: 0 },
  evolve: ({ count, hash }, { data }) => ({ count: count + 1, hash: (hash * 31 + data) % 1_000_003 }),
  snapshot: {
    worth: ({ count }) => count >> 1,
    save: ({ count, hash }) => [count, hash],
    restore: ([count, hash]) => ({ count, hash }),
  },
});

const write = (node, events, type = digest()) =>
  node.commit((context) => times(events, (data) => context.record(type, id, { type: 'Noted', data })).at(-1));

const saved = (version, format = 1) =>
  eventually(async () => {
    const rows = await log.sql('select version, format from holdfast.snapshots where stream = $1', [
      `digest-${id}`,
    ]);
    expect(rows).toEqual([{ version, format }]);
  });

/** What a node that has just started reads, and the version from which it read the log. */
async function load(type = digest(), node = log.node()) {
  const reads = callsOf(node.store, 'readStreams');
  const state = await node.commit((context) => context.read(type, id));
  return { state, from: reads.find(([, limit]) => limit > 1)[0][0].version };
}

it('starts from a snapshot, and ends where a full replay does', async () => {
  const node = log.node();
  await write(node, 4_500);
  const state = await write(node, 7);
  await saved(4_500);

  expect(await load()).toEqual({ state, from: 4_500 });
  expect(await load({ ...digest(), snapshot: undefined })).toEqual({ state, from: 0 });
});

it('takes snapshots less often as a state grows, so that their cost per event is constant', async () => {
  const node = log.node();
  const saves = callsOf(node.snapshots, 'save');
  for (let round = 0; round < 32; round++) await write(node, 250);
  expect(saves.map(([{ version }]) => version)).toEqual([500, 1_000, 2_000, 4_000, 8_000]);
});

it('ignores a snapshot that other code made, and replaces it', async () => {
  const state = await write(log.node(), 600);
  await saved(600);
  expect(await load(digest(), log.node({ fingerprint: '2' }))).toEqual({ state, from: 0 });
  await saved(600, 2);
});

it.each([
  ['cannot be restored', `saved = 'null'`],
  ['is not JSON', `saved = '[600,'`],
  ['is ahead of the log', `version = 700, saved = '[700, 0]'`],
])('does without a snapshot that %s', async (_, damage) => {
  const state = await write(log.node(), 600);
  await saved(600);
  await log.sql(`update holdfast.snapshots set ${damage} where stream = $1`, [`digest-${id}`]);
  expect((await load()).state).toEqual(state);
});
