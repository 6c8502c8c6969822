import { MINUTE, SECOND } from '#libs/domain/time.js';
import type { Dice } from '../shared/dice.js';

export type Conditions = ReturnType<typeof conditionsFor>;

/** The chance of each fault. */
export const NO_FAULTS = { crash: 0, storeFault: 0, stripeFault: 0, webhookFault: 0, lostAnswer: 0 };

/** Each seed has a mix of its own. One even mix would never let a fault be rare, or rampant. */
export const conditionsFor = (dice: Dice) => ({
  nodes: dice.oneOf(1, 2, 2, 3, 4),
  cacheWeight: dice.oneOf(600, 3_000, 10_000, 50_000),
  maxBatch: dice.oneOf(2, 8, 500),
  maxUnanswered: dice.oneOf(60, 10_000, 10_000),
  maxSkewMs: dice.oneOf(0, 50, 5 * SECOND, 10 * MINUTE),
  /** The chance that background work gets a turn between two commands. */
  diligence: dice.oneOf(0.03, 0.1, 0.3),

  crash: dice.oneOf(0.0001, 0.0003, 0.001),
  storeFault: dice.oneOf(0.002, 0.01, 0.04),
  stripeFault: dice.oneOf(0.01, 0.1, 0.3),
  webhookFault: dice.oneOf(0.05, 0.4, 0.95),
  lostAnswer: dice.oneOf(0.01, 0.05),
});
