import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import { saleTo } from '../offering/sale.js';
import { priceOf } from '../pricing/price.js';
import { purchaseOf } from '../pricing/purchase.js';
import type { Entry } from './entry.js';

type Wanted = Pick<Entry, 'time' | 'timeZone' | 'quantity' | 'tickets' | 'guests'> & { customerId?: string };

/** What an offer made now would hold and cost. Tickets of a type that is no longer sold become the first type. */
export function offerTo(context: DecisionContext, offering: Offering, entry: Wanted) {
  const { quantity, guests, customerId } = entry;
  const isSold = ({ type }: { type: string }) => offering.ticketTypes?.some(({ id }) => id === type);
  const tickets = entry.tickets?.every(isSold) ? entry.tickets : undefined;
  const purchase = purchaseOf(offering, entry, { quantity, tickets, guests });
  return { ...purchase, cost: priceOf(offering, purchase, saleTo(context, offering, customerId)) };
}
