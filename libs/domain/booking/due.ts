/** What the clock does to a booking. The sweeper finds bookings by `dueAt`, and calls `doWhatIsDue`. */
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { balanceChargeAt, requestBalanceCharge } from '../payment/scheduled-charge.js';
import { balanceOf, type Booking, isCommitted, isTentative } from './booking.js';
import { expire, finish, noteIfAbandoned, start } from './transitions.js';

interface Duty {
  /** When it falls due, if it applies. */
  at(booking: Booking): number | false | undefined;
  run(ledger: Ledger, booking: Booking): unknown;
}

const DUTIES: Duty[] = [
  {
    at: (booking) => isTentative(booking) && booking.expiresAt!,
    run(ledger, booking) {
      expire(ledger, booking);
      noteIfAbandoned(ledger, booking);
    },
  },
  { at: (booking) => !booking.account?.inFlight && balanceChargeAt(booking), run: requestBalanceCharge },
  {
    at: ({ status, terms, time }) => status === 'confirmed' && terms.startByClock && time?.startsAt,
    run: start,
  },
  {
    at: (booking) =>
      isCommitted(booking) && booking.terms.completeByClock && !balanceOf(booking) && booking.time?.endsAt,
    run: (ledger, booking) => finish(ledger, booking, 'complete'),
  },
];

const timeOf = (duty: Duty, booking: Booking) => duty.at(booking) || Infinity;

export function dueAt(booking: Booking): number | null {
  const soonest = Math.min(...DUTIES.map((duty) => timeOf(duty, booking)));
  return soonest < Infinity ? soonest : null;
}

export function doWhatIsDue(ledger: Ledger, id: string) {
  for (const duty of DUTIES) {
    const booking = readBooking(ledger, id);
    if (timeOf(duty, booking) <= ledger.now) duty.run(ledger, booking);
  }
}
