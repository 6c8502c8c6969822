/** What the clock does to a booking. The sweeper finds bookings by `dueAt`, and calls `doWhatIsDue`. */
import { balanceOf, type Booking, isCommitted, isTentative } from '../booking/booking.js';
import { readBooking } from '../cart/cart.js';
import { balanceChargeAt, requestBalanceCharge } from '../collecting/scheduled-charge.js';
import type { DecisionContext } from '../decision-context.js';
import { expire, finish, noteIfAbandoned, start } from '../selling/transitions.js';

interface Duty {
  /** When it falls due, if it applies. */
  at(booking: Booking): number | false | undefined;
  run(context: DecisionContext, booking: Booking): unknown;
}

const DUTIES: Duty[] = [
  {
    at: (booking) => isTentative(booking) && booking.expiresAt!,
    run(context, booking) {
      expire(context, booking);
      noteIfAbandoned(context, booking);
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
    run: (context, booking) => finish(context, booking, 'complete'),
  },
];

const timeOf = (duty: Duty, booking: Booking) => duty.at(booking) || Infinity;

export function dueAt(booking: Booking): number | null {
  const soonest = Math.min(...DUTIES.map((duty) => timeOf(duty, booking)));
  return soonest < Infinity ? soonest : null;
}

export function doWhatIsDue(context: DecisionContext, id: string) {
  for (const duty of DUTIES) {
    const booking = readBooking(context, id);
    if (timeOf(duty, booking) <= context.now) duty.run(context, booking);
  }
}
