import { z } from 'zod';
import { may, type Principal } from '../access/principal.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { forbidden } from '../refusal.js';
import { Encrypted, type EventOf, unknownEvent } from '../values.js';

const AddressChange = z.enum(['new', 'removed']);
export type AddressChange = z.output<typeof AddressChange>;

const CustomerSaved = z.object({
  details: Encrypted,
  address: AddressChange.optional().describe('Present if their email address changed.'),
  addedBy: z.string().optional().describe('The owner who entered this person, and so may see them.'),
  addedFor: z
    .array(z.string())
    .optional()
    .describe('The resources of the limited desk that entered this person.'),
});

export const CUSTOMER_EVENTS = {
  CustomerSaved: CustomerSaved.describe("A person's name and contact details were replaced."),
  CustomerErased: z
    .object({ keyId: z.string() })
    .describe("The key to a person's data is destroyed, and with it everything encrypted under it."),
  CustomerGroupsSet: z
    .object({ groups: z.array(z.string()) })
    .describe('The groups that a customer is in, for which offerings can have other prices.'),
  CustomerStartedCheckout: z
    .object({ cartId: z.string() })
    .describe('The one cart in which a customer may have live holds, where the settings ask for that.'),
};

/** An encrypted value begins with the id of its key. */
export const isEncryptedUnder = (keyId: string | undefined, value: unknown): value is string =>
  keyId !== undefined && typeof value === 'string' && value.startsWith(`${keyId}.`);

/**
 * The details were encrypted under a key that has been erased meanwhile. They must be encrypted again, under a new
 * one.
 */
export class KeyErased extends Error {
  constructor(readonly keyId: string) {
    super('The key has been erased.');
  }
}

export interface Customer {
  readonly details?: string;
  readonly erasedKeyId?: string;
  readonly erasedAt?: number;
  /** When their email address last changed or was erased. Guest links that were sent before then have ended. */
  readonly addressSince?: number;
  readonly addedBy?: string;
  readonly addedFor?: readonly string[];
  readonly groups?: readonly string[];
  readonly cartId?: string;
}

export const Customer: StreamType<Customer, EventOf<typeof CUSTOMER_EVENTS>> = {
  category: 'customer',
  initial: {},
  evolve(customer, event, at) {
    // Two changes in one millisecond must still differ.
    const addressSince = Math.max(at, (customer.addressSince ?? 0) + 1);
    switch (event.type) {
      case 'CustomerSaved': {
        const { details, address, addedBy = customer.addedBy, addedFor = customer.addedFor } = event.data;
        return { ...customer, details, addedBy, addedFor, ...(address && { addressSince }) };
      }
      case 'CustomerGroupsSet':
      case 'CustomerStartedCheckout':
        return { ...customer, ...event.data };
      case 'CustomerErased': {
        const { keyId: erasedKeyId } = event.data;
        // An erasure that a restore repeats may be older than the details.
        if (customer.details && !isEncryptedUnder(erasedKeyId, customer.details))
          return { ...customer, erasedKeyId };
        return { cartId: customer.cartId, erasedKeyId, erasedAt: at, addressSince };
      }
      default:
        return unknownEvent(event);
    }
  },
};

export function saveCustomer(context: DecisionContext, id: string, data: z.output<typeof CustomerSaved>) {
  const { details: before, erasedKeyId } = context.read(Customer, id);
  if (isEncryptedUnder(erasedKeyId, data.details)) throw new KeyErased(erasedKeyId!);
  context.record(Customer, id, { type: 'CustomerSaved', data });
  return { created: !before };
}

/** Whoever sets a person's address gets their mail, and with it the links to their bookings with colleagues. */
export function requireMayChangeAddress({ resourceIds }: Principal, { details, addedFor }: Customer) {
  if (details && resourceIds && !addedFor?.some((id) => resourceIds.includes(id)))
    throw forbidden('You can change the email address only of a customer whom you entered. Ask an admin.');
}

/** Groups decide prices, so a shop that passes on whatever a customer sent cannot make them a member. */
export function setGroups(
  context: DecisionContext,
  caller: Principal,
  id: string,
  wanted: readonly string[],
) {
  const groups = [...new Set(wanted)].sort();
  if (groups.join() === (context.read(Customer, id).groups ?? []).join()) return;
  if (!may(caller, 'bookings.set-price'))
    throw forbidden("Groups decide prices, so your role cannot change a customer's groups.");
  context.record(Customer, id, { type: 'CustomerGroupsSet', data: { groups } });
}

export function eraseCustomer(context: DecisionContext, id: string, keyId: string) {
  if (context.read(Customer, id).erasedKeyId === keyId) return;
  context.record(Customer, id, { type: 'CustomerErased', data: { keyId } });
}
