import { eraseCustomer } from '#libs/domain/customer/customer.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { removeContact } from '#libs/domain/mail/contact.js';
import { eraseMember } from '#libs/domain/staff/manage.js';
import { holderOf, staffIdOfHolder } from '#libs/domain/staff/staff.js';
import type { NewEvent } from '#libs/event-store/event-store.js';

export interface Erasure {
  readonly keyId: string;
  /** Whose key it was. */
  readonly customerId: string;
}

/** The events that name a destroyed key, and its holder in the vault, by the id of the event's stream or by its data. */
const HOLDERS: Record<string, (id: string, data: unknown) => string> = {
  CustomerErased: (id) => id,
  ContactRemoved: (id) => `@${id}`,
  StaffErased: (_, data) => holderOf((data as { staffId: string }).staffId),
};

export const erasuresIn = (events: readonly NewEvent[]): Erasure[] =>
  events.flatMap(({ type, stream, data }) => {
    const keyId = HOLDERS[type] && (data as { keyId?: string }).keyId;
    return keyId ? { keyId, customerId: HOLDERS[type]!(stream.slice(stream.indexOf('-') + 1), data) } : [];
  });

/** Records, in a log that was restored from before it, the event that an erasure came from. */
export function eraseAgain(context: DecisionContext, { customerId, keyId }: Erasure) {
  const staffId = staffIdOfHolder(customerId);
  if (staffId) eraseMember(context, staffId, keyId);
  else if (customerId.startsWith('@')) removeContact(context, customerId.slice(1), keyId);
  else eraseCustomer(context, customerId, keyId);
}
