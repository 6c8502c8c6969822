import validator from 'validator';
import { text } from '../values.js';
import type { AddressChange } from './customer.js';

/** A quoted name is legal, but it is far more often a slip, and few servers take it. */
export const Email = text(254)
  .refine(
    (address) => validator.isEmail(address, { blacklisted_chars: '"' }) && !/[\s\p{Format}]/u.test(address),
    'Must be an email address, such as name@example.com',
  )
  .meta({ format: 'email' });

/** Hardly any server tells capital letters from small ones. */
export const isSameAddress = (one?: string | null, other?: string | null) =>
  one?.toLowerCase() === other?.toLowerCase();

/** For counting mail: the spellings that most servers deliver to one mailbox, such as those with a `+tag`, are one. */
export function mailboxOf(address: string) {
  const [name = '', domain = ''] = address.normalize('NFKC').toLowerCase().split('@');
  // Mail goes to the domain as DNS spells it, which drops invisible signs.
  const host = URL.parse(`http://${domain}`)?.hostname ?? domain;
  return `${name.split('+')[0]!.replaceAll('.', '')}@${host.replace(/^googlemail\./, 'gmail.')}`;
}

export function addressChange(before?: string | null, after?: string | null): AddressChange | undefined {
  if (isSameAddress(before, after)) return undefined;
  return after ? 'new' : 'removed';
}
