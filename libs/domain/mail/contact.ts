import { z } from 'zod';
import { type AddressChange, Customer } from '../customer/customer.js';
import { type DecisionContext, type Fact, streamId, type StreamType } from '../decision-context.js';
import { Encrypted, type EventOf } from '../values.js';

export const STAFF_CONTACT = 'staff';

export const ContactId = z.string().regex(/^(staff|owner:[\w-]{1,64})$/, 'Use "staff" or "owner:<ownerId>"');

export const CONTACT_EVENTS = {
  ContactSaved: z
    .object({ details: Encrypted })
    .describe('The address of the staff, or of an owner, was set.'),
  ContactRemoved: z
    .object({ keyId: z.string().optional() })
    .describe('It was removed, and its key destroyed.'),
};

/** Its state is the encrypted details. */
const Contact: StreamType<string | null, EventOf<typeof CONTACT_EVENTS>> = {
  category: 'contact',
  initial: null,
  evolve: (_, event) => (event.type === 'ContactSaved' ? event.data.details : null),
};

export function saveContact(context: DecisionContext, id: string, details: string) {
  const created = !context.read(Contact, id);
  context.record(Contact, id, { type: 'ContactSaved', data: { details } });
  return { created };
}

export function removeContact(context: DecisionContext, id: string, keyId?: string) {
  if (context.read(Contact, id)) context.record(Contact, id, { type: 'ContactRemoved', data: { keyId } });
}

const CUSTOMER = 'customer:';

/** How a customer is named as a recipient of mail. Staff and owners are named by their contact's id. */
export const customerRecipient = (customerId: string) => CUSTOMER + customerId;

const customerIdIn = (recipient: string) =>
  recipient.startsWith(CUSTOMER) && recipient.slice(CUSTOMER.length);

/** Whose key encrypts a recipient's details. No customer id has an "@". */
export const personOf = (recipient: string) => customerIdIn(recipient) || `@${recipient}`;

/** A recipient's encrypted details. For a customer, also when their address last changed and when they were erased. */
export function addressOf(context: DecisionContext, recipient: string) {
  const customerId = customerIdIn(recipient);
  if (!customerId) return { details: context.read(Contact, recipient), since: 0, erasedAt: 0 };
  const { details, addressSince = 0, erasedAt = 0 } = context.read(Customer, customerId);
  return { details, since: addressSince, erasedAt };
}

export const encryptedDetailsOf = (context: DecisionContext, recipient: string) =>
  addressOf(context, recipient).details;

/** The recipient to whom an event gave a new address, if any. */
export function newlyAddressed({ stream, type, data }: Fact & { stream: string }) {
  if (type === 'ContactSaved') return streamId(Contact, stream);
  const isNew = type === 'CustomerSaved' && (data as { address?: AddressChange }).address === 'new';
  return isNew ? customerRecipient(streamId(Customer, stream)!) : undefined;
}

/** Staff stand in where there is no owner, or the owner has no address. */
export const contactFor = (context: DecisionContext, ownerId?: string) =>
  ownerId && context.read(Contact, `owner:${ownerId}`) ? `owner:${ownerId}` : STAFF_CONTACT;
