import { z } from 'zod';
import type { Decision, DecisionContext, StreamType } from '../decision-context.js';
import { Refusal } from '../refusal.js';
import { DAY } from '../time.js';
import type { EventOf } from '../values.js';

export const RECEIPT_EVENTS = {
  ReceiptStored: z
    .object({ fingerprint: z.string(), answer: z.unknown().optional() })
    .describe('The answer to a request that had an idempotency key.'),
};

interface Receipt extends z.output<typeof RECEIPT_EVENTS.ReceiptStored> {
  readonly at: number;
}

const Receipt: StreamType<Receipt | null, EventOf<typeof RECEIPT_EVENTS>> = {
  category: 'receipt',
  initial: null,
  evolve: (_, { data }, at) => ({ ...data, at }),
  size: () => 10,
};

/** Digests of a caller's idempotency key, and of the request that it came with. */
export interface Idempotency {
  readonly id: string;
  readonly fingerprint: string;
}

export function receiptFor(context: DecisionContext, { id, fingerprint }: Idempotency): Receipt | undefined {
  const receipt = context.readNew(Receipt, id);
  if (!receipt || context.now >= receipt.at + DAY) return undefined;
  if (receipt.fingerprint === fingerprint) return receipt;
  throw new Refusal(
    'idempotency_key_reused',
    'This Idempotency-Key has been used for a different request. Use a new key.',
  );
}

/**
 * A receipt is the stored answer to a request with an idempotency key, which a repeat gets without a new decision.
 * It is in the same append as the decision's events, so there is never one without the other.
 */
export function decideOnce<Answer>(
  context: DecisionContext,
  request: Idempotency,
  decide: Decision<Answer>,
): Answer {
  const receipt = receiptFor(context, request);
  if (receipt) return receipt.answer as Answer;
  const answer = decide(context);
  context.record(Receipt, request.id, {
    type: 'ReceiptStored',
    data: { fingerprint: request.fingerprint, answer },
  });
  return answer;
}
