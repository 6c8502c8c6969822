import type { Ledger } from '../ledger.js';
import { Entry, isOpen } from './entry.js';
import { withdraw } from './join.js';

/** Nobody can tell an erased person of an offer, so their place, and any hold with it, goes to the next in line. */
export function voidForErasure(ledger: Ledger, entryId: string) {
  const entry = ledger.read(Entry, entryId);
  if (entry && isOpen(entry)) withdraw(ledger, entry, 'customer_erased', 'system');
}
