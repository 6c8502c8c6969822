import type { Caller } from '#libs/domain/access/caller.js';
import type { Idempotency } from '#libs/domain/access/receipt.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { Origin, Position } from '#libs/event-store/event-store.js';

/** Who is asking, and with which promises. Every command and query carries one. */
export interface Call extends Origin {
  readonly caller: Caller;
  /** Absent for the key in `ADMIN_API_KEY`, which is not in the log. */
  readonly keyId?: string;
  readonly idempotency?: Idempotency;
  /** A write on another node that this read must see. */
  readonly minPosition?: Position;
  /** `If-None-Match: *`: create, and never replace. */
  readonly createOnly?: boolean;
}

export function refuseIfTaken({ createOnly }: Call, id: string, exists: boolean) {
  if (!createOnly || !exists) return;
  const errors = [{ field: 'id', message: 'Already taken' }];
  throw new Refusal('already_exists', `The id "${id}" is taken. Choose another.`, { errors });
}
