import { randomUUID } from 'node:crypto';
import { AppendRejected } from '#libs/event-store/event-store.js';
import { appendOf, describeEventStore, times } from '../event-store/contract.js';
import { add, answersOf, Tally } from '../event-store/log.js';
import { mostTriesAgainst } from '../event-store/rivalry.js';
import { startDouble } from './double/server.js';
import { useStores } from './stores.js';

const stores = useStores();
let double, url, first, second;

beforeAll(async () => {
  url = process.env.TEST_EVENT_STORE_URL ?? (double = await startDouble()).url;
  first = await stores.node(url);
  second = await stores.node(url, first.name);
});
afterAll(() => double?.close());

describeEventStore('EventStoreDB', () => {
  const store = stores.connect(url, first.name);
  // The contract connects at once, with no time to load this.
  Object.assign(store.identity, { version: 1 });
  return store;
});

it('keeps apart streams whose names differ only in case, even within one append', async () => {
  const names = ['court-ab', 'court-Ab', 'court-aB', 'court-AB', 'court-ab~2'];
  await first.store.append(appendOf(Object.fromEntries(names.map((name) => [name, 0])), names));

  const pages = await second.store.readStreams(
    names.map((stream) => ({ stream, version: 0 })),
    10,
  );
  expect(pages.map((page) => page.map(({ stream }) => stream))).toEqual(names.map((name) => [name]));
  expect(await first.store.append(appendOf({ 'court-Ab': 0, 'court-aB': 1 }, ['court-aB']))).toEqual({
    stale: ['court-Ab'],
  });
});

it('sees nothing of another log on the same server, not even in its head', async () => {
  const [ours, theirs] = [await stores.node(url), await stores.node(url)];
  await theirs.commit(add('a'));
  expect(await ours.store.head()).toBe('0');

  await ours.commit(add('a', 5));
  await theirs.commit(add('a'));
  const events = await ours.store.readLog('0', 10);
  expect(events).toMatchObject([{ stream: 'tally-a', version: 1, position: await ours.store.head() }]);
});

it('fails only the command whose event the server refuses', async () => {
  const id = randomUUID();
  const bad = (context) => context.record(Tally, id, { type: 'Not a name', data: { amount: 100 } });
  expect(await answersOf([add(id), bad, add(id)].map(first.commit))).toEqual([
    1,
    expect.any(AppendRejected),
    2,
  ]);
});

it('answers from current states when more streams are stale than the server can list', async () => {
  const ids = times(150, () => randomUUID().repeat(16));
  const addToAll = (context) => Math.min(...ids.map((id) => (context.readNew(Tally, id), add(id)(context))));
  expect([await first.commit(addToAll), await second.commit(addToAll)]).toEqual([1, 2]);
});

it('lets a node write at its second try, however busy another keeps the stream', async () => {
  expect(await mostTriesAgainst(first, second)).toBe(2);
});
