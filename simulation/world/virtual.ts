/** Takes away all that could make two runs differ: the clock, the timers and randomness. */
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { install } from '@sinonjs/fake-timers';
import { newId } from '#apps/api/platform/core/ids.js';
import { must } from '../model/violation.js';
import type { Dice } from '../shared/dice.js';

const MAX_TIMERS_AT_ONE_INSTANT = 100_000;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Runs `work` from the instant `now`. Whenever everything waits, time jumps to the next timer. */
export async function virtually(now: number, dice: Dice, work: () => Promise<void>) {
  const clock = install({
    now,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate'],
  });
  const restoreRandomness = seedRandomness(dice);
  syncBuiltinESMExports();
  try {
    let done = false;
    const working = work().finally(() => (done = true));
    for (let stalled = 0; await promisesSettled(), !done;) {
      const before = clock.now;
      stalled = clock.next() === before ? stalled + 1 : 0;
      must('convergence', stalled < MAX_TIMERS_AT_ONE_INSTANT, () => 'Something spins, and no time passes.');
    }
    await working;
  } finally {
    clock.uninstall();
    restoreRandomness();
    syncBuiltinESMExports();
  }
}

/** A tick that a promise asks for runs once no promise is left to run, and costs no turn of the event loop. */
const promisesSettled = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

function seedRandomness(dice: Dice) {
  let uuids = 0;
  let fills = 0;
  const fill = (bytes: Uint8Array) => {
    fills++;
    for (const index of bytes.keys()) bytes[index] = dice.between(0, 255);
    return bytes;
  };
  const undo = [
    replace(Math, 'random', () => dice.fraction()),
    replace(crypto, 'randomUUID', () => `00000000-0000-4000-8000-${String(++uuids).padStart(12, '0')}`),
    replace(crypto, 'randomBytes', (size: number) => fill(Buffer.alloc(size))),
    replace(crypto.webcrypto, 'getRandomValues', fill),
  ];
  // Ids come from a pool of bytes, in which an earlier run may have left some.
  while (!fills) newId();
  return () => undo.forEach((restore) => restore());
}

function replace<Target extends object>(target: Target, name: keyof Target, fake: unknown) {
  const real = target[name];
  Object.assign(target, { [name]: fake });
  return () => void Object.assign(target, { [name]: real });
}
