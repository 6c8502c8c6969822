import { Overloaded } from '#libs/event-store/commit-loop.js';
import { GuardedSubscriber } from './guarded-subscriber.js';

const event = { position: '1', type: 'ClockAdvanced', data: { seconds: 1 } };
const readLog = async () => [event];

test.each([
  ['blames an event that a subscriber fails on', new TypeError(), { position: '1', type: event.type }],
  ['blames no event for an overload', new Overloaded(), undefined],
])('%s', async (_, error, stuckAt) => {
  const subscriber = { advance: (next) => next('0').then(() => Promise.reject(error)) };
  const guard = new GuardedSubscriber(subscriber, { readLog });

  await expect(guard.advance(readLog)).rejects.toThrow();
  expect(guard.stuckAt).toEqual(stuckAt);
});
