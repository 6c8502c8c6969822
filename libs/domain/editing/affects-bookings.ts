import type { OfferingDefinition } from '../offering/definition.js';
import { sameTiming } from '../offering/timing.js';

type Shape = Pick<OfferingDefinition, 'timing' | 'draws'>;

/** Only a change of an offering's times or resources can leave a booking that no longer fits it. */
export function mayPutOutOfStep(before: Shape, after: Shape) {
  const fields = [...before.draws, ...after.draws].flatMap((draw) => Object.keys(draw));
  const sameDraws = JSON.stringify(before.draws, fields) === JSON.stringify(after.draws, fields);
  return !sameDraws || !sameTiming(before.timing, after.timing);
}
