import type { NewEvent } from '#libs/event-store/event-store.js';

export interface Erasure {
  readonly keyId: string;
  /** Whose key it was. */
  readonly customerId: string;
}

/** The events that name a destroyed key, and its holder in the vault, by the id of the event's stream. */
const HOLDERS: Record<string, (id: string) => string> = {
  CustomerErased: (id) => id,
  ContactRemoved: (id) => `@${id}`,
};

export const erasuresIn = (events: readonly NewEvent[]): Erasure[] =>
  events.flatMap(({ type, stream, data }) => {
    const keyId = HOLDERS[type] && (data as { keyId?: string }).keyId;
    return keyId ? { keyId, customerId: HOLDERS[type]!(stream.slice(stream.indexOf('-') + 1)) } : [];
  });
