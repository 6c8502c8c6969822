/** A customer pays for a move that costs more. The old time stands until the money lands. */
import { CUSTOMER, type Principal } from '../access/principal.js';
import { type Booking, dueUpFront, evolveBooking, isTentative, moneyOf } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { closedResourceOf } from '../booking/closed.js';
import { beyond } from '../booking/held-move.js';
import { bookingFor, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { moneyInWords } from '../money/money.js';
import { offeringFor } from '../offering/offering.js';
import type { Payment } from '../payment/payment.js';
import { orRefusal, Refusal } from '../refusal.js';
import { applyChange, planChange } from '../selling/change.js';
import { offeringOf } from '../selling/claiming.js';
import { moveBooking, type MoveRequest } from '../selling/move.js';
import { HOUR } from '../time.js';
import {
  type OnlineCheck,
  PAYMENT_WINDOW_MS,
  paymentInFlight,
  paymentInFlightFor,
  type PaymentToCollect,
  requestPayment,
} from './checkout.js';

/** In all, so that asking again and again cannot keep time from others. */
const MAX_UNPAID_MS = 2 * HOUR;

type PaidMove = MoveRequest & { check: OnlineCheck; expectedAmount?: number };

/** The move and what it takes. One that needs no payment is simply made, and has no `event`. */
function priceMove(context: DecisionContext, caller: Principal, id: string, paidMove: PaidMove) {
  const { check, expectedAmount, ...request } = paidMove;
  const booking = bookingFor(context, caller, id);
  if (request.offeringId) offeringFor(context, caller, request.offeringId);
  const move = (it: DecisionContext) => moveBooking(it, CUSTOMER, id, request);
  const refusal = orRefusal(() => context.rehearse(move));
  const isPayable = refusal instanceof Refusal && refusal.code === 'payment_required' && booking.cost;
  if (!isPayable || isTentative(booking)) {
    const moved = move(context);
    return { moved, due: moved.terms.price && moneyOf(moved, 0) };
  }

  const event = planChange(context, CUSTOMER, booking, { ...request, when: request });
  if (event?.type !== 'BookingMoved') throw refusal;
  const moved = evolveBooking(booking, event, context.now);
  const due = moneyOf(booking, dueUpFront(moved));
  if (expectedAmount !== undefined && expectedAmount !== due.amount)
    throw new Refusal('amount_changed', `The move now costs ${moneyInWords(due)}.`, { due });
  return { event, moved, due };
}

/**
 * For a rehearsal: the booking once it has moved, and what must be paid first. A request that is open is no obstacle,
 * because the move would withdraw it.
 */
export function previewPaidMove(context: DecisionContext, caller: Principal, id: string, request: PaidMove) {
  const { event, moved, due } = priceMove(context, caller, id, request);
  if (!event) return { moved, due };
  const booking = readBooking(context, id);
  if (booking.account?.isProcessing) throw paymentInFlight();
  timeLeftToHold(booking, context.now);
  const refusal = request.check(due);
  if (refusal) throw refusal;
  return { moved, due };
}

function timeLeftToHold({ heldMove, unpaidMoveMs = 0 }: Booking, now: number) {
  const heldMs = unpaidMoveMs + (heldMove ? Math.min(now, heldMove.expiresAt) - heldMove.heldAt : 0);
  if (heldMs < MAX_UNPAID_MS) return MAX_UNPAID_MS - heldMs;
  throw new Refusal(
    'extension_limit_reached',
    'Time has been held for this booking for two hours without a payment. Staff can still move it.',
  );
}

/** Whoever asks, the customer's rules apply. */
export function payForMove(
  context: DecisionContext,
  caller: Principal,
  id: string,
  request: PaidMove,
): PaymentToCollect {
  const { event, due } = priceMove(context, caller, id, request);
  if (!event) return { currency: due?.currency };

  const booking = readBooking(context, id);
  const open = paymentInFlightFor(context, id);
  const { heldMove } = booking;
  if (open) {
    const isSame = (other: typeof event.data) =>
      JSON.stringify([other.time, other.claims]) === JSON.stringify([event.data.time, event.data.claims]);
    const isLive = heldMove?.awaits === open.id && context.now < heldMove.expiresAt;
    if (isLive && isSame(heldMove.move) && open.amount === due.amount) return { payment: open };
    throw paymentInFlight();
  }
  const leftMs = timeLeftToHold(booking, context.now);
  const { payment } = requestPayment(context, cartIdOf(id), request.check, {
    purpose: 'move',
    currency: due.currency,
    shares: [{ bookingId: id, amount: due.amount }],
    noSlowMethods: true,
  });
  const expiresAt = Math.min(
    context.now + Math.min(PAYMENT_WINDOW_MS, leftMs),
    // Time that has been used cannot be exchanged, and time that is over cannot be sold.
    booking.time!.startsAt,
    event.data.time!.endsAt,
  );
  const holds = beyond(booking.claims, event.data.claims);
  recordBooking(context, {
    type: 'MoveHeld',
    data: { bookingId: id, awaits: payment.id, move: event.data, holds, expiresAt },
  });
  return { payment };
}

/** Whether a move's time was no longer held, or no longer open, when its money came. */
export function isTooLateForMove(context: DecisionContext, booking: Booking, payment: Payment) {
  const { heldMove, lapsedMovePaymentId } = booking;
  if (heldMove?.awaits !== payment.id) return lapsedMovePaymentId === payment.id;
  const moved = evolveBooking(booking, { type: 'BookingMoved', data: heldMove.move }, context.now);
  // Slots that were listed meanwhile have no place for it.
  const lacksPlace =
    offeringOf(context, moved).slots.size > 0 && !moved.claims.some(({ on }) => on === 'slots');
  return heldMove.expiresAt <= context.now || lacksPlace || closedResourceOf(context, moved) !== undefined;
}

/** Makes the move at the price that was asked. Call it just before its money is recorded. */
export function makeHeldMove(context: DecisionContext, booking: Booking) {
  const { move, awaits: paidBy } = booking.heldMove!;
  const fee = cancellationFee(booking, context.now) || undefined;
  const data = { ...move, paidBy, cancellationFee: fee };
  applyChange(context, booking, { type: 'BookingMoved', data }, 'customer');
}
