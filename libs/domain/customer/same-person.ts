import { may, type Principal } from '../access/principal.js';
import { isSameAddress } from './email.js';

type Details = Partial<Record<'name' | 'email' | 'phone', string | null>>;

const tidy = (name?: string | null) => name?.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

const digitsOf = (phone?: string | null) => phone?.replace(/\D/g, '');

const hasSameName = (known: Details, typed: Details) =>
  isSameAddress(known.email, typed.email) && tidy(known.name) === tidy(typed.name);

/**
 * A family may share an address, so the name must be the same too. An owner may not change a customer's
 * details, so to them another phone number means another customer.
 */
export const isSamePerson = (known: Details, typed: Details, caller: Principal) =>
  hasSameName(known, typed) && (may(caller, 'customers.edit') || !typed.phone || typed.phone === known.phone);

/** Whether a customer already has every detail that a visitor typed, so that nothing of theirs need change. */
export const isUnchangedBy = (known: Details, typed: Details) =>
  hasSameName(known, typed) && (!typed.phone || digitsOf(typed.phone) === digitsOf(known.phone));
