import { z } from 'zod';
import type { Ledger, StreamType } from '../ledger.js';
import { type EventOf, Sealed, unknownEvent } from '../values.js';

export const CUSTOMER_EVENTS = {
  CustomerSaved: z.object({ details: Sealed }).describe("A person's name and contact details were replaced."),
  CustomerErased: z
    .object({ keyId: z.string() })
    .describe("The key to a person's data is destroyed, and with it everything sealed under it."),
  CustomerStartedCheckout: z
    .object({ cartId: z.string() })
    .describe('The one cart in which a customer may have live holds, where the settings ask for that.'),
};

/** A sealed value begins with the id of its key. */
export const isSealedUnder = (keyId: string | undefined, value: unknown): value is string =>
  keyId !== undefined && typeof value === 'string' && value.startsWith(`${keyId}.`);

/** Details were sealed under a key that an erasure has doomed, so they must be sealed again. */
export class KeyErased extends Error {
  constructor(readonly keyId: string) {
    super('The key has been erased.');
  }
}

export interface Customer {
  readonly details?: string;
  readonly erasedKeyId?: string;
  readonly cartId?: string;
}

export const Customer: StreamType<Customer, EventOf<typeof CUSTOMER_EVENTS>> = {
  category: 'customer',
  initial: {},
  evolve(customer, event) {
    switch (event.type) {
      case 'CustomerSaved':
      case 'CustomerStartedCheckout':
        return { ...customer, ...event.data };
      case 'CustomerErased':
        return {
          cartId: customer.cartId,
          erasedKeyId: event.data.keyId,
          // An erasure that a restore repeats may be older than the details.
          details: isSealedUnder(event.data.keyId, customer.details) ? undefined : customer.details,
        };
      default:
        return unknownEvent(event);
    }
  },
};

export function saveCustomer(ledger: Ledger, id: string, details: string) {
  const { details: before, erasedKeyId } = ledger.read(Customer, id);
  if (isSealedUnder(erasedKeyId, details)) throw new KeyErased(erasedKeyId!);
  ledger.record(Customer, id, { type: 'CustomerSaved', data: { details } });
  return { created: !before };
}

export function eraseCustomer(ledger: Ledger, id: string, keyId: string) {
  if (ledger.read(Customer, id).erasedKeyId === keyId) return;
  ledger.record(Customer, id, { type: 'CustomerErased', data: { keyId } });
}
