import { baseline } from './baseline.js';
import { holdfast } from './holdfast.js';

// Each baseline gets the pool size that was fastest for it on two cores. Waiters on one row slow each other down.
export const designs = {
  holdfast,
  lock: baseline('lock', { hot: 16, spread: 16 }),
  counter: baseline('counter', { hot: 4, spread: 32 }),
};

export type DesignName = keyof typeof designs;
