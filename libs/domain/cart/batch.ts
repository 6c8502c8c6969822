/**
 * Changing many bookings of a cart in one decision. Done one by one, each would ask for a refund of its own, and
 * would divide the cart's discount anew among all the others. In a batch, both wait until its end.
 */
import type { DecisionContext } from '../decision-context.js';
import type { RefundCause, Share } from '../payment/payment-events.js';

interface Batch {
  readonly refunds: Map<RefundCause, Share[]>;
}

const batches = new WeakMap<DecisionContext, Batch>();

export const batchOf = (context: DecisionContext) => batches.get(context);

/** Returns what was put off, which the caller must now do. */
export function collectBatch(context: DecisionContext, changeAll: () => void): Batch {
  const batch: Batch = { refunds: new Map() };
  batches.set(context, batch);
  try {
    changeAll();
  } finally {
    batches.delete(context);
  }
  return batch;
}
