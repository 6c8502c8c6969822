import { z } from 'zod';
import { Customer } from '../customer/customer.js';
import type { Ledger, StreamType } from '../ledger.js';
import { Resource } from '../resource/resource.js';
import { type EventOf, Sealed } from '../values.js';

export const STAFF_CONTACT = 'staff';

export const ContactId = z.string().regex(/^(staff|owner:[\w-]{1,64})$/, 'Use "staff" or "owner:<ownerId>"');

export const CONTACT_EVENTS = {
  ContactSaved: z.object({ details: Sealed }).describe('The address of the staff, or of an owner, was set.'),
  ContactRemoved: z
    .object({ keyId: z.string().optional() })
    .describe('It was removed, and its key destroyed.'),
};

/** Its state is the sealed details. */
const Contact: StreamType<string | null, EventOf<typeof CONTACT_EVENTS>> = {
  category: 'contact',
  initial: null,
  evolve: (_, event) => (event.type === 'ContactSaved' ? event.data.details : null),
};

export function saveContact(ledger: Ledger, id: string, details: string) {
  const created = !ledger.read(Contact, id);
  ledger.record(Contact, id, { type: 'ContactSaved', data: { details } });
  return { created };
}

export function removeContact(ledger: Ledger, id: string, keyId?: string) {
  if (ledger.read(Contact, id)) ledger.record(Contact, id, { type: 'ContactRemoved', data: { keyId } });
}

const CUSTOMER = 'customer:';

/** A recipient is a contact's id, or this. */
export const customerRecipient = (customerId: string) => CUSTOMER + customerId;

const customerIdIn = (recipient: string) =>
  recipient.startsWith(CUSTOMER) && recipient.slice(CUSTOMER.length);

/** Whose key seals a recipient's details. No customer id has an "@". */
export const personOf = (recipient: string) => customerIdIn(recipient) || `@${recipient}`;

export function sealedDetailsOf(ledger: Ledger, recipient: string) {
  const customerId = customerIdIn(recipient);
  return customerId ? ledger.read(Customer, customerId).details : ledger.read(Contact, recipient);
}

/** Staff stand in where a resource has no owner, or its owner no address. */
export function contactsFor(ledger: Ledger, resourceIds: readonly string[]): string[] {
  const contacts = resourceIds.map((id) => {
    const ownerId = ledger.read(Resource, id).definition?.ownerId;
    return ownerId && ledger.read(Contact, `owner:${ownerId}`) ? `owner:${ownerId}` : STAFF_CONTACT;
  });
  return [...new Set(contacts)];
}
