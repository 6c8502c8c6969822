import { randomUUID } from 'node:crypto';
import { AppendRejected, isAfter } from '#libs/event-store/event-store.js';
import { FellBehind, Subscription } from '#libs/event-store/subscription.js';

export const newStream = () => `test-${randomUUID()}`;

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** An append with one event for each of `written`, which are streams or `[stream, data]`. */
export function appendOf(expected, written = []) {
  const versions = { ...expected };
  const requestId = randomUUID();
  const events = written.map((each) => {
    const [stream, data = {}] = [each].flat();
    const version = ++versions[stream];
    return { stream, version, type: 'Noted', data, recordedAt: 1_900_000_000_123, actor: 'test', requestId };
  });
  return { id: randomUUID(), expected: new Map(Object.entries(expected)), events };
}

const withoutPositions = (events) => events.map(({ position, ...event }) => event);

async function readPages(store, after, limit) {
  const page = await store.readLog(after, limit);
  return page.length ? [page, ...(await readPages(store, page.at(-1).position, limit))] : [];
}

/** What every adapter must do. Each call of `connect` gives another node's view of one log. */
export function describeEventStore(name, connect) {
  describe(`${name}, as an event store`, () => {
    let store, other, start, a, b;
    const written = async () => (await readPages(other, start, 1_000)).flat();

    beforeEach(async () => {
      [store, other, a, b] = [connect(), connect(), newStream(), newStream()];
      start = await store.head();
    });

    it('appends to several streams at once, and gives the events back as they were', async () => {
      const data = { text: 'a\nb\t"c" \\ \u2028 😀', nested: [{ none: null }], large: 2 ** 53 - 1 };
      const append = appendOf({ [a]: 0, [b]: 0 }, [[a, data], b, a]);
      const { position } = await store.append(append);

      expect(withoutPositions(await written())).toEqual(append.events);
      expect(await store.readLog(start, 10)).toEqual(await written());
      expect([(await written()).at(-1).position, await other.head()]).toEqual([position, position]);
    });

    it('reads each stream from its own cursor, up to a limit', async () => {
      await store.append(appendOf({ [a]: 0, [b]: 0 }, [a, b, a, a, a]));
      const cursors = [a, newStream(), b, a].map((stream, index) => ({ stream, version: index ? 0 : 3 }));
      const pages = await other.readStreams(cursors, 2);
      expect(pages.map((page) => page.map(({ version }) => version))).toEqual([[4], [], [1], [1, 2]]);
    });

    it.each([0, 2])('writes nothing if one stream is at version 1 and %d is expected', async (version) => {
      await other.append(appendOf({ [b]: 0 }, [b]));
      expect(await store.append(appendOf({ [a]: 0, [b]: version }, [a, b]))).toEqual({ stale: [b] });
      expect(await written()).toHaveLength(1);
    });

    it('checks the version of a stream that was only read', async () => {
      await other.append(appendOf({ [b]: 0 }, [b]));
      expect(await store.append(appendOf({ [a]: 0, [b]: 0 }, [a]))).toEqual({ stale: [b] });
      expect(await store.append(appendOf({ [a]: 0, [b]: 1 }, [a]))).toHaveProperty('position');
    });

    it('checks versions without writing, and names a position that covers them', async () => {
      const { position } = await other.append(appendOf({ [a]: 0 }, [a]));
      expect(await store.append(appendOf({ [a]: 0 }))).toEqual({ stale: [a] });
      const checked = await store.append(appendOf({ [a]: 1, [b]: 0 }));
      expect(isAfter(position, checked.position)).toBe(false);
      expect(await written()).toHaveLength(1);
    });

    it('lets only one of two appends win when each writes what the other read', async () => {
      for (let round = 0; round < 20; round++) {
        const [x, y] = [newStream(), newStream()];
        const results = await Promise.all([
          store.append(appendOf({ [x]: 0, [y]: 0 }, [x])),
          other.append(appendOf({ [x]: 0, [y]: 0 }, [y])),
        ]);
        expect(results.filter(({ stale }) => stale)).toHaveLength(1);
      }
    });

    it('answers a repeat as it did the first time, even at once or after later writes', async () => {
      const append = appendOf({ [a]: 0, [b]: 0 }, [a, b]);
      const [first, racing] = await Promise.all([store.append(append), other.append(append)]);
      await other.append(appendOf({ [a]: 1 }, [a]));

      expect([racing, await store.append(append)]).toEqual([first, first]);
      expect((await store.append({ ...append, id: randomUUID() })).stale.sort()).toEqual([a, b].sort());
      expect(await written()).toHaveLength(3);
      expect(await store.readLog(start, 2)).toEqual((await written()).slice(0, 2));
    });

    it('rejects the whole of an append with an event that it cannot store', async () => {
      const append = appendOf({ [a]: 0, [b]: 0 }, [a, [b, { notJson: 1n }]]);
      await expect(store.append(append)).rejects.toThrow(AppendRejected);
      expect(await written()).toEqual([]);
    });

    it('shows a reader that follows parallel writers every event, once and in order', async () => {
      let writing = true;
      const writers = times(6, async () => {
        const [writer, stream] = [connect(), newStream()];
        for (let version = 0; version < 40; version += 2)
          await writer.append(appendOf({ [stream]: version }, [stream, stream]));
      });
      const done = Promise.all(writers).finally(() => (writing = false));
      const seen = [];
      while (writing) seen.push(...(await store.readLog(seen.at(-1)?.position ?? start, 7)));
      await done;
      seen.push(...(await readPages(store, seen.at(-1)?.position ?? start, 7)).flat());

      expect(seen).toHaveLength(240);
      expect(seen).toEqual(await written());
      expect(seen.filter(({ position }, n) => n && !isAfter(position, seen[n - 1].position))).toEqual([]);
    });

    it.each([1, 2, 3, 5, 100])('never splits an append across pages of %d', async (limit) => {
      for (const [index, size] of [3, 1, 4, 1, 1, 5].entries()) {
        const stream = newStream();
        await (index % 3 ? store : other).append(appendOf({ [stream]: 0 }, Array(size).fill(stream)));
      }
      for (const reader of [store, connect()]) {
        const pages = await readPages(reader, start, limit);
        expect(pages.flat()).toEqual(await written());
        for (const page of pages) {
          expect(page[0].version).toBe(1);
          expect(page.length - page.at(-1).version).toBeLessThan(limit);
        }
      }
    });

    it('reads back from the end, or from just before any event', async () => {
      await store.append(appendOf({ [a]: 0 }, [a, a, a, a]));
      const newestFirst = (await written()).reverse();
      expect(await other.readLogBack(undefined, 3)).toEqual(newestFirst.slice(0, 3));
      expect(await other.readLogBack(newestFirst[1].position, 2)).toEqual(newestFirst.slice(2));
    });

    it('lets writers who take turns each win at the first try', async () => {
      const increment = async (streams) => {
        const [events] = await streams.readStreams([{ stream: a, version: 0 }], 100);
        return streams.append(appendOf({ [a]: events.length }, [a]));
      };
      await Promise.all(times(8, () => connect().takeTurn(increment)));
      expect((await written()).map(({ version }) => version)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    });

    it('lets others write after a turn that failed', async () => {
      await expect(store.takeTurn(() => Promise.reject(new Error('Gave up')))).rejects.toThrow('Gave up');
      expect(await other.append(appendOf({ [a]: 0 }, [a]))).toHaveProperty('position');
    });

    describe('a subscription', () => {
      let subscription;
      afterEach(() => subscription.routine.stop());

      function subscribe(handle, onError = () => {}) {
        let checkpoint = start;
        const advance = async (next) => {
          const events = await next(checkpoint);
          handle(events);
          return (checkpoint = events.at(-1)?.position ?? checkpoint);
        };
        subscription = new Subscription(store, { advance }, { everyMs: 3_600_000, onError });
        subscription.routine.start();
      }

      it('delivers what any node writes, in order, as soon as someone waits for it', async () => {
        const seen = [];
        subscribe((events) => seen.push(...events));
        for (const [version, writer] of [store, other, other, store].entries()) {
          const { position } = await writer.append(appendOf({ [a]: version, [b]: version }, [a, b]));
          await subscription.reach(position, 30_000);
          expect(seen).toEqual(await written());
        }
      });

      it('tries again after a failure, and skips nothing', async () => {
        const { position } = await store.append(appendOf({ [a]: 0 }, [a, a]));
        const [seen, errors] = [[], []];
        subscribe(
          (events) => {
            if (!errors.length) throw new Error('Not yet');
            seen.push(...events);
          },
          (error) => errors.push(error.message),
        );
        await subscription.reach(position, 30_000);
        expect([seen, errors]).toEqual([await written(), ['Not yet']]);
      });

      it('gives up waiting for a position that the log has not reached', async () => {
        subscribe(() => {});
        await expect(subscription.reach(`1${start}`, 20)).rejects.toThrow(FellBehind);
      });
    });
  });
}
