/** A storefront acts for one customer at a time, so it may not page through everyone's bookings or details. */
import { forbidden } from '../refusal.js';
import { may, type Principal } from './principal.js';

interface BookingFilter {
  readonly customerId?: string;
  readonly cartId?: string;
  readonly seriesId?: string;
  readonly participantId?: string;
  readonly open?: boolean;
}

const readsAcrossCustomers = (caller: Principal) => may(caller, 'back-office.read');

export function requireOneCustomer(caller: Principal, { customerId }: { customerId?: string }) {
  if (!readsAcrossCustomers(caller) && !customerId)
    throw forbidden("A storefront lists one customer's at a time: give customerId.");
}

/** It may also list one cart or series, what one person has joined, and the matches that anyone can join. */
export function requireNarrowBookingFilter(caller: Principal, filter: BookingFilter) {
  if (!(filter.cartId ?? filter.seriesId ?? filter.participantId ?? filter.open))
    requireOneCustomer(caller, filter);
}

/** Such a list of matches is shown to people other than their hosts, who must not see what a host wrote. */
export const isListForOthers = (caller: Principal, { customerId, cartId }: BookingFilter) =>
  !readsAcrossCustomers(caller) && !(customerId ?? cartId);

export function requireOneAddress(caller: Principal, { email }: { email?: string }) {
  if (!readsAcrossCustomers(caller) && !email)
    throw forbidden('A storefront looks up one address at a time: give email.');
}
