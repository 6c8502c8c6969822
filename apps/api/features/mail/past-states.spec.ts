import { PastStates } from './past-states.js';

test('each past state of a long stream is right in any order, and later ones read only what is new', async () => {
  const log = Array.from({ length: 300 }, (_, index) => ({ type: 'Counted', data: index + 1 }));
  let read = 0;
  const store = {
    async readStreams([{ version }], limit) {
      read += limit;
      return [log.slice(version, version + limit)];
    },
  };
  const sums = new PastStates(store, { category: 'sum', initial: 0, evolve: (sum, { data }) => sum + data });
  for (const version of [100, 200, 150, 200, 300, 60])
    expect(await sums.at({ stream: 'sum-1', version })).toBe((version * (version + 1)) / 2);
  expect(read).toBe(100 + 100 + 50 + 0 + 100 + 60);
  expect(await sums.at({ stream: 'other-1', version: 5 })).toBe(0);
});
