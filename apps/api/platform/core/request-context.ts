import type { Principal, Role } from '#libs/domain/access/principal.js';
import type { Idempotency } from '#libs/domain/access/receipt.js';
import type { SignedIn } from '#libs/domain/staff/staff.js';
import type { Origin, Position } from '#libs/event-store/event-store.js';
import type { Preconditions } from './preconditions.js';

/** Whom a key or a session stands for. */
export interface Identity {
  readonly caller: Principal & { readonly role: Role };
  readonly actor: string;
  readonly keyId?: string;
  readonly staff?: SignedIn & { readonly needsAuthenticator: boolean };
}

/** Who is asking, and what the request's headers demand, such as idempotency. Every command and query carries one. */
export interface RequestContext extends Origin, Preconditions {
  readonly caller: Principal;
  /** Absent for the key in `ADMIN_API_KEY`, which is not in the log. */
  readonly keyId?: string;
  /** Present if a person has signed in as themselves. */
  readonly staff?: SignedIn;
  readonly idempotency?: Idempotency;
  /** A write on another node that this read must see. */
  readonly minPosition?: Position;
}
