import { z } from 'zod';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { notFound, Refusal } from '../refusal.js';
import { type EventOf, nameText, unknownEvent } from '../values.js';
import { Access, StoredAccess } from './access.js';
import { may } from './principal.js';

export const KeyGrant = z.object({ name: nameText(100), ...Access.shape });

export const API_KEY_EVENTS = {
  ApiKeyIssued: z
    .object({ name: z.string(), ...StoredAccess.shape, hash: z.string() })
    .describe('A key was made. Only its SHA-256 is kept.'),
  ApiKeyRevoked: z.object({}).describe('A key stopped working.'),
};

type Issued = z.output<typeof API_KEY_EVENTS.ApiKeyIssued>;

export type ApiKey = Issued & { readonly createdAt: number; readonly revokedAt?: number };

export const ApiKey: StreamType<ApiKey | null, EventOf<typeof API_KEY_EVENTS>> = {
  category: 'key',
  initial: null,
  evolve(key, event, at) {
    switch (event.type) {
      case 'ApiKeyIssued':
        return { ...event.data, createdAt: at };
      case 'ApiKeyRevoked':
        return { ...key!, revokedAt: at };
      default:
        return unknownEvent(event);
    }
  },
};

/** Answers whether it issued the key: an id is only ever used once. */
export function issueKey(context: DecisionContext, id: string, data: Issued): boolean {
  if (context.readNew(ApiKey, id)) return false;
  context.record(ApiKey, id, { type: 'ApiKeyIssued', data });
  return true;
}

/** An admin is whoever can make keys, and so let everyone else back in. */
export const MAKES_KEYS = 'business.manage';

/** The ways in for an admin: `ADMIN_API_KEY`, and keys that may be admins'. */
interface Admins {
  readonly configured: boolean;
  readonly ids: readonly string[];
}

/**
 * Refuses to revoke the last admin key. It reads the stream of a key that will remain, so if two admins revoke
 * their keys at once, the append's version check stops the second.
 */
export function revokeKey(context: DecisionContext, id: string, admins: Admins): ApiKey {
  const key = context.read(ApiKey, id);
  if (!key) throw notFound('API key', id);
  if (key.revokedAt) return key;
  const remains = (other: string) => other !== id && isLiveAdmin(context.read(ApiKey, other));
  if (isLiveAdmin(key) && !admins.configured && !admins.ids.some(remains)) {
    const message = `"${key.name}" is the last admin key. Make another before you revoke it.`;
    throw new Refusal('last_admin_key', message);
  }
  return context.record(ApiKey, id, { type: 'ApiKeyRevoked', data: {} })!;
}

const isLiveAdmin = (key: ApiKey | null) => key !== null && !key.revokedAt && may(key, MAKES_KEYS);
