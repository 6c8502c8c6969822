import { Customer } from '../customer/customer.js';
import type { DecisionContext } from '../decision-context.js';
import type { Sale } from '../pricing/rates.js';
import type { Offering } from './offering.js';

export const hasMemberPrices = ({ price }: Offering) => price?.rules?.some(({ group }) => group) ?? false;

/** Who buys, and when. The customer is read only where a rule asks for a group, since that costs a trip to the log. */
export function saleTo(context: DecisionContext, offering: Offering, customerId?: string): Sale {
  const asksForGroup = customerId !== undefined && hasMemberPrices(offering);
  return { now: context.now, groups: asksForGroup ? context.read(Customer, customerId).groups : undefined };
}
