import { setImmediate } from 'node:timers/promises';
import { Lane } from './lane.js';

const OK = { responseStatus: 200, error: null };
const never = new Promise(() => {});

/** A lane with so many deliveries, to a receiver that answers each by its number. */
function laneOf(total, answer) {
  const counts = { started: 0, open: 0, ended: 0 };
  let taken = 0;
  const lane = new Lane({
    take: async (count) => Array.from({ length: Math.min(count, total - taken) }, () => taken++),
    async attempt(number) {
      counts.started++;
      counts.open++;
      const outcome = await answer(number);
      counts.open--;
      counts.ended++;
      return outcome;
    },
    onError: (error) => expect(error).toBeUndefined(),
  });
  return async () => {
    lane.wake();
    await setImmediate();
    return counts;
  };
}

test('deliveries that hang hold up no other', async () => {
  const wake = laneOf(4_000, (number) => (number % 50 ? OK : never));
  expect(await wake()).toEqual({ started: 4_000, open: 80, ended: 3_920 });
});

test('a receiver that answers nothing gets 16 requests, and one that answers most at most 256', async () => {
  const silent = laneOf(100, () => never);
  await silent();
  expect((await silent()).started).toBe(16);
  expect((await laneOf(10_000, (number) => (number % 10 ? OK : never))()).open).toBe(256);
});

test.each([
  [500, [16, 32, 48]],
  [429, [16, 17, 18]],
  [502, [16, 17, 18]],
  [504, [16, 17, 18]],
])('a receiver that answers %i has had %j requests after each look', async (responseStatus, expected) => {
  const wake = laneOf(100, () => ({ responseStatus, error: 'No' }));
  expect([(await wake()).started, (await wake()).started, (await wake()).started]).toEqual(expected);
});

test('a receiver that has recovered gets 16 at once again', async () => {
  const wake = laneOf(200, (number) =>
    number < 16 ? { responseStatus: 429, error: 'No' } : number < 100 ? OK : never,
  );
  await wake();
  expect((await wake()).open).toBe(16);
});
