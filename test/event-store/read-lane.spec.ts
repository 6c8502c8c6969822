import { setImmediate } from 'node:timers/promises';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { LANE_LIMITS, ReadLane } from '#libs/event-store/read-lane.js';
import { answersOf } from './log.js';

/** A lane whose clock moves only as its reads say that they work. */
function laneWith(limits = {}) {
  const rig = { now: 0, refusals: 0, finished: [] };
  const lane = new ReadLane(
    { ...LANE_LIMITS, ...limits },
    () => rig.refusals++,
    () => rig.now,
  );
  const read = (name, steps = 1, stepMs = 1) =>
    lane.run(async (nextStep) => {
      for (let step = 0; step < steps; step++) {
        if (step) await nextStep();
        rig.now += stepMs;
      }
      rig.finished.push(name);
      return name;
    });
  return Object.assign(rig, { lane, read });
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

it('gives the thread back after a millisecond, however many reads wait', async () => {
  const rig = laneWith();
  const reads = times(100, (n) => rig.read(n, 1, 0.25));
  await setImmediate();
  expect(rig.finished).toEqual([0, 1, 2, 3]);
  await Promise.all(reads);
});

it('skips its slice while connections arrive, but not for ever', async () => {
  const rig = laneWith();
  const read = rig.read('search');
  let turns = 0;
  for (; !rig.finished.length; turns++) {
    rig.lane.giveWay();
    rig.now += 10;
    await setImmediate();
  }
  expect([await read, turns]).toEqual(['search', 5]);
});

it('refuses a read past its limit at once, and has room again afterwards', async () => {
  const rig = laneWith({ reads: 3 });
  const reads = times(3, (n) => rig.read(n));
  await expect(rig.read('one more')).rejects.toThrow(Overloaded);
  expect([rig.finished, rig.refusals]).toEqual([[], 1]);
  await Promise.all(reads);
  expect(await rig.read('later')).toBe('later');
});

it('refuses those who have waited a second, does no work for them, and finishes what it began', async () => {
  const rig = laneWith({ shortLine: 0 });
  const answers = await answersOf(times(300, (n) => rig.read(n, 3, 3)));
  expect(rig.finished).toEqual(times(112, (n) => n));
  expect(answers.filter((answer) => answer instanceof Overloaded)).toHaveLength(188);
  expect(rig.now).toBe(112 * 9);
});

it('refuses nobody in a short line because the process was held up', async () => {
  const rig = laneWith();
  const reads = times(50, (n) => rig.read(n));
  rig.now += 5_000;
  expect(await Promise.all(reads)).toHaveLength(50);
});

it('lets short reads pass long ones, and bounds how many are long', async () => {
  const rig = laneWith({ longReads: 2 });
  const answers = await answersOf([...times(3, (n) => rig.read(`long ${n}`, 200)), rig.read('short', 3)]);
  expect(rig.finished).toEqual(['short', 'long 0', 'long 1']);
  expect(answers[2]).toBeInstanceOf(Overloaded);
  expect(await rig.read('long again', 200)).toBe('long again');
});

it('begins only a few reads while the log is slow, and refuses the rest in time', async () => {
  const rig = laneWith({ begun: 2, shortLine: 1, waitMs: 10 });
  let answer;
  const log = new Promise((resolve) => (answer = resolve));
  const reads = times(5, () => rig.lane.run(() => log).catch((error) => error));
  await setImmediate();
  rig.now += 11;
  expect(await Promise.all(reads.slice(2, 4))).toEqual(Array(2).fill(expect.any(Overloaded)));
  answer('found');
  expect(await Promise.all([reads[0], reads[1], reads[4]])).toEqual(['found', 'found', 'found']);
});
