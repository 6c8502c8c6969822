import { NoSuchPosition, StoreUnavailable } from '#libs/event-store/event-store.js';
import { Subscription } from '#libs/event-store/subscription.js';
import { appendOf, times } from '../event-store/contract.js';
import { add, total } from '../event-store/log.js';
import { privateAuthority } from '../support/authority.js';
import { eventually } from '../support/service.js';
import { Log } from './double/log.js';
import { startDouble, unavailable } from './double/server.js';
import { useStores } from './stores.js';

const stores = useStores();
const authority = privateAuthority();
let double, node;

beforeEach(async () => {
  double = await startDouble({ size: 3 });
  node = await stores.node(double.url);
  await node.commit(add('a'));
});
afterEach(() => {
  node.store.close();
  double.close();
});

const stored = () => double.log.of(`${node.name}:tally-a`).length;

describe('an append of unknown outcome', () => {
  const thenFail = (first) => (append) => {
    first(append);
    throw unavailable();
  };

  it.each([
    ['was written', (append) => append()],
    ['was not written', () => {}],
  ])('that %s is answered, and is in the log once', async (_, first) => {
    double.faults.push(thenFail(first));
    expect([await node.commit(add('a')), stored()]).toEqual([2, 2]);
  });

  it('that lands just before its repeat is in the log once', async () => {
    let late;
    double.faults.push(
      thenFail((append) => (late = append)),
      (repeat) => (late(), repeat()),
    );
    expect([await node.commit(add('a')), stored()]).toEqual([2, 2]);
  });

  it.each([
    [true, { position: expect.any(String) }, 3],
    [false, { stale: ['tally-a'] }, 2],
  ])(
    'is told from a conflict after another node has written (written: %s)',
    async (written, result, count) => {
      const append = appendOf({ 'tally-a': 1 }, [['tally-a', { amount: 1 }]]);
      double.faults.push(thenFail((real) => written && real()));
      await expect(node.store.append(append)).rejects.toThrow('UNAVAILABLE');
      await (await stores.node(double.url, node.name)).commit(add('a'));

      expect([await node.store.append(append), stored()]).toEqual([result, count]);
    },
  );

  it('that is never answered is repeated', async () => {
    const impatient = await stores.node(double.url, node.name, { callMs: 1_000, electionMs: 30_000 });
    double.faults.push((append) => new Promise(() => append()));
    expect([await impatient.commit(add('a')), stored()]).toEqual([2, 2]);
  });
});

describe('a change of leader', () => {
  it('is followed by appends and reads when the old leader lives on', async () => {
    double.leader = double.nodes[1];
    expect(await node.commit(add('a'))).toBe(2);
    double.leader = double.nodes[2];
    expect(await node.commit(total('a'))).toBe(2);
  });

  it('loses and repeats nothing when the leader dies with an append unanswered', async () => {
    double.faults.push((append) => {
      double.kill(double.leader);
      double.leader = undefined;
      setTimeout(() => (double.leader = double.nodes[1]), 200);
      return append();
    });
    expect(await Promise.all(times(3, () => node.commit(add('a'))))).toEqual([2, 3, 4]);
    expect(stored()).toBe(4);
  });
});

it('leaves no connection behind after a time without a leader', async () => {
  const { commit } = await stores.node(double.url, node.name, { callMs: 30_000, electionMs: 0 });
  double.leader = undefined;
  for (let attempt = 0; attempt < 20; attempt++)
    await expect(commit(total('a'))).rejects.toThrow(StoreUnavailable);
  double.leader = double.nodes[1];
  expect(await eventually(() => commit(add('a')))).toBe(2);
  await eventually(() => expect(double.connections()).toBeLessThanOrEqual(3));
});

it('reads and appends over TLS with a password that has to be encoded, and says when it is wrong', async () => {
  const password = 'p@ss/w=rd:%20';
  const secure = await startDouble({ tls: authority.server, login: `shop:${password}` });
  const urlWith = (given) =>
    `kurrentdb://shop:${encodeURIComponent(given)}@localhost:${secure.leader.port}?tlsCAFile=${authority.caFile}`;
  try {
    const { commit, name } = await stores.node(urlWith(password));
    expect([await commit(add('a')), await commit(total('a'))]).toEqual([1, 1]);
    await expect(stores.connect(urlWith('wrong'), name).head()).rejects.toThrow('refuses these credentials');
  } finally {
    secure.close();
  }
});

it('says that the store is unavailable while every node is down, and goes on when one is back', async () => {
  const { commit } = await stores.node(double.url, node.name, { callMs: 30_000, electionMs: 0 });
  double.close();
  await expect(commit(add('a'))).rejects.toThrow(StoreUnavailable);
  await double.start(double.leader);
  expect(await eventually(() => commit(total('a')))).toBe(1);
});

it('writes nothing to a server that has been emptied', async () => {
  double.log = new Log();
  await expect(node.commit(add('b'))).rejects.toThrow('not the one that this node started with');
  expect([...double.log.streams.keys()]).toEqual(['$stats']);
});

it('refuses to read on from a number that is no position', async () => {
  await expect(node.store.readLog('7', 10)).rejects.toThrow(NoSuchPosition);
});

it('shows no part of an append whose end is not there yet', async () => {
  const head = await node.store.head();
  await node.store.append(appendOf({ b: 0 }, ['b', 'b', 'b']));
  double.log.all.pop();
  expect([await node.store.readLog(head, 1), await node.store.readLog(head, 10)]).toEqual([[], []]);
});

describe('the subscription to $all', () => {
  let subscription, pages;
  const write = (version) => node.store.append(appendOf({ b: version }, ['b', 'b', 'b']));
  const versionsSeen = (expected) =>
    eventually(() => expect(pages.map((page) => page.map(({ version }) => version))).toEqual(expected));

  beforeEach(async () => {
    let checkpoint = await node.store.head();
    pages = [];
    const advance = async (next) => {
      const events = await next(checkpoint);
      if (events.length) pages.push(events);
      return (checkpoint = events.at(-1)?.position ?? checkpoint);
    };
    subscription = new Subscription(node.store, { advance }, { everyMs: 5, onError: () => {} });
    subscription.routine.start();
    await eventually(() => expect(double.calls.subscriptions).toBe(1));
  });
  afterEach(() => subscription.routine.stop());

  it("feeds a subscriber without any read, and leaves out the server's own events", async () => {
    await write(0);
    await versionsSeen([[1, 2, 3]]);
    const { reads } = double.calls;
    times(40, () => double.log.writeSystemEvent());
    await write(3);
    await versionsSeen([
      [1, 2, 3],
      [4, 5, 6],
    ]);
    expect(double.calls.reads).toBe(reads);
  });

  it('gives an append whole and once when it drops in the middle, and is made again', async () => {
    double.dropsBefore = ({ revision }) => revision === 2;
    await write(0);
    await versionsSeen([[1, 2, 3]]);
    await eventually(() => expect(double.calls.subscriptions).toBe(2));
    await write(3);
    await versionsSeen([
      [1, 2, 3],
      [4, 5, 6],
    ]);
  });

  it('moves to the new leader', async () => {
    double.kill(double.leader);
    double.leader = double.nodes[2];
    await eventually(() => expect(double.calls.subscriptions).toBe(2));
    await write(0);
    await versionsSeen([[1, 2, 3]]);
  });
});
