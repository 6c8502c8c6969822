import type { DecisionContext } from '../decision-context.js';
import { Entry, isOpen } from '../waitlist/entry.js';
import { withdraw } from './join.js';

/** Nobody can tell an erased person of an offer, so their place, and any hold with it, goes to the next in line. */
export function voidForErasure(context: DecisionContext, entryId: string) {
  const entry = context.read(Entry, entryId);
  if (entry && isOpen(entry)) withdraw(context, entry, 'customer_erased', 'system');
}
