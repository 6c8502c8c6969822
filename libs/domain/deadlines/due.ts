/** What the clock does to a booking. The sweeper finds bookings by `dueAt`, and calls `doWhatIsDue`. */
import { balanceOf, type Booking, isCommitted, isTentative } from '../booking/booking.js';
import { dropMove, readBooking } from '../cart/cart.js';
import { balanceChargeAt, requestBalanceCharge } from '../collecting/scheduled-charge.js';
import type { DecisionContext } from '../decision-context.js';
import { expire, finish, noteIfAbandoned, start } from '../selling/transitions.js';

interface TimedAction {
  /** When it falls due, if it applies. */
  at(booking: Booking): number | false | undefined;
  run(context: DecisionContext, booking: Booking): unknown;
}

/** The clock does not do again what staff have undone since it fell due. */
const unlessUndone = (dueAt = 0, undoneAt = 0) => dueAt > undoneAt && dueAt;

const TIMED_ACTIONS: TimedAction[] = [
  {
    at: (booking) => isTentative(booking) && booking.expiresAt!,
    run(context, booking) {
      expire(context, booking);
      noteIfAbandoned(context, booking);
    },
  },
  { at: ({ heldMove }) => heldMove?.expiresAt, run: dropMove },
  { at: (booking) => !booking.account?.inFlight && balanceChargeAt(booking), run: requestBalanceCharge },
  {
    at: ({ status, terms, time, undoneAt }) =>
      status === 'confirmed' && terms.startByClock && unlessUndone(time?.startsAt, undoneAt?.start),
    run: start,
  },
  {
    at: (booking) =>
      isCommitted(booking) &&
      booking.terms.completeByClock &&
      !balanceOf(booking) &&
      unlessUndone(booking.time?.endsAt, booking.undoneAt?.completion),
    run: (context, booking) => finish(context, booking, 'complete'),
  },
];

const timeOf = (action: TimedAction, booking: Booking) => action.at(booking) || Infinity;

export function dueAt(booking: Booking): number | null {
  const soonest = Math.min(...TIMED_ACTIONS.map((action) => timeOf(action, booking)));
  return soonest < Infinity ? soonest : null;
}

export function doWhatIsDue(context: DecisionContext, id: string) {
  for (const action of TIMED_ACTIONS) {
    const booking = readBooking(context, id);
    if (timeOf(action, booking) <= context.now) action.run(context, booking);
  }
}
