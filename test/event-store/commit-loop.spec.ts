import { randomUUID } from 'node:crypto';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { AppendRejected } from '#libs/event-store/event-store.js';
import { appendOf, times } from './contract.js';
import { add, answersOf, callsOf, once, takeOne, Tally, total, useLog } from './log.js';
import { mostTriesAgainst } from './rivalry.js';

const log = useLog();
let node, other, a, b;

beforeEach(() => {
  [node, other, a, b] = [log.node(), log.node(), randomUUID(), randomUUID()];
});

const upTo = (count) => times(count, (index) => index + 1);
const sorted = (numbers) => numbers.toSorted((x, y) => x - y);

describe('group commit', () => {
  it('decides waiting commands in turn, and writes them in one append', async () => {
    await node.commit(add(a, 3));
    const appends = callsOf(node.store, 'append');
    const answers = await answersOf(times(5, () => node.commit(takeOne(a))));

    expect(answers).toEqual([2, 1, 0, new Error('None left'), new Error('None left')]);
    expect(appends).toHaveLength(1);
    expect(node.loop.position).toBe(await node.store.head());
  });

  it('answers nobody, not even with a refusal, before the append is confirmed', async () => {
    await node.commit(add(a));
    const order = [];
    once(node.store, 'append', (append) => append().finally(() => order.push('confirmed')));
    await answersOf(times(2, () => node.commit(takeOne(a)).finally(() => order.push('answered'))));
    expect(order).toEqual(['confirmed', 'answered', 'answered']);
  });

  it('refuses at once past the bound of its queue, and takes commands again afterwards', async () => {
    node = log.node({ limits: { maxUnanswered: 3, maxBatch: 2 } });
    await node.commit(total(a));
    const answers = await answersOf(times(5, () => node.commit(add(a))));
    expect(answers).toEqual([1, 2, 3, expect.any(Overloaded), expect.any(Overloaded)]);
    expect(await node.commit(add(a))).toBe(4);
  });
});

describe('with a second node', () => {
  it('decides again after a conflict, from only the events that it had missed', async () => {
    await node.commit(add(a));
    await other.commit(add(a, 10));
    const loads = callsOf(node.store, 'readStreams');

    expect(await node.commit(add(a))).toBe(12);
    expect(loads).toEqual([]);
    expect(await log.stored(a)).toHaveLength(3);
  });

  it('never decides from an outdated stream that it only reads', async () => {
    await node.commit(add(a, 5));
    await other.commit(add(a, 2));
    expect(await node.commit((context) => add(b, total(a)(context))(context))).toBe(7);
  });

  it('gives no refusal from an outdated cache', async () => {
    await node.commit(total(a));
    await other.commit(add(a));
    expect(await node.commit(takeOne(a))).toBe(0);
  });

  it('gives no "nothing to do" from an outdated cache', async () => {
    const makeItOne = (context) => total(a)(context) || add(a)(context);
    await node.commit(makeItOne);
    await other.commit(takeOne(a));
    await node.commit(makeItOne);
    expect(await other.commit(total(a))).toBe(1);
  });

  it('finds out when a stream that was taken to be new is not', async () => {
    await other.commit(add(a, 4));
    expect(await node.commit((context) => context.readNew(Tally, a))).toBe(4);
  });

  it('lets both make progress on one hot stream, with no update lost', async () => {
    const client = async (index) => {
      const answers = [];
      while (answers.length < 25) answers.push(await [node, other][index % 2].commit(add(a)));
      return answers;
    };
    expect(sorted((await Promise.all(times(8, client))).flat())).toEqual(upTo(200));
  });

  it('gets its write in though it loses every race', async () => {
    const append = node.store.append.bind(node.store);
    node.store.append = (batch) => other.commit(add(a)).then(() => append(batch));
    expect(await node.commit(add(a, 100))).toBe(101);
  });

  it('writes at its second try, however busy the other keeps the stream', async () => {
    expect(await mostTriesAgainst(other, node)).toBe(2);
  });

  it('goes straight to its turn on a contended stream, until the other has gone quiet', async () => {
    await node.commit(total(a));
    const races = callsOf(node.store, 'append');
    for (let round = 0; round < 3; round++) await other.commit(add(a)).then(() => node.commit(add(a)));
    await node.commit(add(a));
    expect(races).toHaveLength(1);
    expect([await node.commit(add(a)), races.length]).toEqual([8, 2]);
  });

  it('takes into a turn the commands that arrived while it waited', async () => {
    await node.commit(total(a));
    await other.commit(add(a));
    let late;
    const turns = callsOf(node.store, 'takeTurn');
    once(node.store, 'takeTurn', (takeTurn) => ((late = node.commit(add(a))), takeTurn()));
    expect([await node.commit(add(a)), await late, turns.length]).toEqual([2, 3, 1]);
  });

  it('never lets time run backwards in a stream, though its own clock is behind', async () => {
    await log.node({ clock: { now: () => 5_000 } }).commit(add(a));
    const behind = log.node({ clock: { now: () => 1_000 } });

    expect(await behind.commit((context) => (add(a)(context), context.now))).toBe(5_000);
    expect(await behind.commit((context) => (add(b)(context), context.now))).toBe(1_000);
    expect((await log.stored(a)).map((event) => event.recorded_at)).toEqual([5_000, 5_000]);
  });
});

describe('one bad command', () => {
  const amidGoodOnes = (bad) => answersOf([add(a), add(a), bad, add(a), add(a)].map(node.commit));

  it('that throws leaves nothing in the log or the cache, and fails alone', async () => {
    const answers = await amidGoodOnes((context) => {
      add(a, 100)(context);
      throw new TypeError('A bug');
    });
    expect(answers).toEqual([1, 2, new TypeError('A bug'), 3, 4]);
    expect([await node.commit(total(a)), await other.commit(total(a))]).toEqual([4, 4]);
  });

  it.each([
    ['the database refuses', { type: 'Add\0ed', data: { amount: 100 } }],
    ['is not JSON', { type: 'Added', data: { amount: 100, large: 1n } }],
  ])('with an event that %s fails alone', async (_, event) => {
    const answers = await amidGoodOnes((context) => context.record(Tally, a, event));
    expect(answers).toEqual([1, 2, expect.any(AppendRejected), 3, 4]);
    expect([await node.commit(total(a)), await other.commit(total(a))]).toEqual([4, 4]);
  });

  it('that reads a stream whose name the database refuses fails alone', async () => {
    const answers = await amidGoodOnes(total('a\0b'));
    expect(answers).toEqual([1, 2, expect.any(AppendRejected), 3, 4]);
  });

  it.each(['cached', 'not cached'])(
    'that reads a stream which cannot be folded, %s, fails alone',
    async (how) => {
      if (how === 'cached') await Promise.all([node.commit(total(a)), node.commit(total(b))]);
      const stream = `tally-${b}`;
      await other.store.append(appendOf({ [stream]: 0 }, [[stream, null]]));
      expect(await amidGoodOnes(total(b))).toEqual([1, 2, expect.any(TypeError), 3, 4]);
    },
  );
});

it('finishes commands that need more streams than its cache holds', async () => {
  const nodes = times(2, () => log.node({ maxWeight: 20 }));
  const ids = times(12, () => randomUUID());
  const addToAll = (context) => Math.max(...ids.map((id) => add(id)(context)));
  for (let round = 0; round < 3; round++) {
    const answers = await Promise.all(times(10, (index) => nodes[index % 2].commit(addToAll)));
    expect(sorted(answers)).toEqual(upTo(10).map((count) => 10 * round + count));
  }
});
