import type { Caller } from '#libs/domain/access/caller.js';
import type { Idempotency } from '#libs/domain/access/receipt.js';
import type { Origin, Position } from '#libs/event-store/event-store.js';
import type { Preconditions } from './preconditions.js';

/** Who is asking, and with which promises. Every command and query carries one. */
export interface Call extends Origin, Preconditions {
  readonly caller: Caller;
  /** Absent for the key in `ADMIN_API_KEY`, which is not in the log. */
  readonly keyId?: string;
  readonly idempotency?: Idempotency;
  /** A write on another node that this read must see. */
  readonly minPosition?: Position;
}
