import { CUSTOMER } from '../access/principal.js';
import { type Booking, dueUpFront, effectiveStatus, isLiveHold } from '../booking/booking.js';
import { refundIfCancelled } from '../booking/cancellation.js';
import { refusalOf } from '../booking/guard.js';
import { cartOf, readBooking } from '../cart/cart.js';
import {
  checkOut,
  type OnlineCheck,
  paymentInFlight,
  type PaymentToCollect,
} from '../collecting/checkout.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { type Money, moneyInWords } from '../money/money.js';
import { type Answering, unansweredOf } from '../questions/answers.js';
import { lacksAnswers } from '../questions/required.js';
import { Refusal } from '../refusal.js';
import { answerQuestions } from '../selling/answering.js';
import { cancel } from '../selling/transitions.js';

/** The part of its refund that would pay for the discount which the rest of its cart would lose. */
export function withheldIfCancelled(context: DecisionContext, booking: Booking) {
  if (!booking.promo || !booking.account || booking.status !== 'confirmed') return 0;
  const cancelled = context.rehearse((it) => cancel(it, booking, { by: 'customer', cause: 'requested' }));
  return booking.account.paid - cancelled.account!.paid;
}

/** What cancelling now would send back. Money that a lost dispute has already returned counts towards it. */
export function refundToGuest(context: DecisionContext, booking: Booking) {
  const { lost = 0, chargedBack = 0 } = booking.account?.disputes ?? {};
  const byPolicy = refundIfCancelled(booking, context.now);
  return Math.max(0, byPolicy - withheldIfCancelled(context, booking) - (lost - chargedBack));
}

/** What it takes to finish a hold by its link, if that can be done. A link opens no other booking of the cart. */
export function guestCheckoutOf(context: DecisionContext, booking: Booking) {
  const { id, terms, account } = booking;
  const holds = cartOf(context, id).bookings.filter((each) => isLiveHold(each, context.now));
  if (holds.length !== 1 || holds[0]!.id !== id || account?.isProcessing) return null;
  return {
    due: terms.price ? { amount: dueUpFront(booking), currency: terms.price.currency } : null,
    terms: terms.approval?.terms ?? null,
    questions: lacksAnswers(booking) ? unansweredOf(booking) : undefined,
  };
}

export function requireShownAmount(due: Money | null, shown?: number) {
  if (shown === undefined || shown === (due?.amount ?? 0)) return;
  throw new Refusal(
    'amount_changed',
    `The amount has changed, and is ${due ? moneyInWords(due) : 'nothing'}.`,
    { due: due && { amount: due.amount, currency: due.currency } },
  );
}

/** Refuses what a guest cannot finish. False if the booking is past its checkout already. */
function awaitsGuestCheckout(context: DecisionContext, bookingId: string, shown?: number) {
  const booking = readBooking(context, bookingId);
  const status = effectiveStatus(booking, context.now);
  if (status === 'expired') throw refusalOf('hold_expired');
  if (status === 'cancelled')
    throw new Refusal('invalid_transition', 'The booking is cancelled. Please book again.', {
      bookingStatus: status,
    });
  if (status !== 'held') return false;
  if (booking.account?.isProcessing) throw paymentInFlight();
  const checkout = guestCheckoutOf(context, booking);
  if (!checkout)
    throw new Refusal('invalid_transition', 'Its cart has other holds. Check out where they were made.');
  requireShownAmount(checkout.due, shown);
  return true;
}

interface Accepting extends Answering {
  readonly expectedAmount?: number;
  readonly acceptTerms?: boolean;
  readonly check: OnlineCheck;
}

/** Finishes a hold, such as a waitlist offer. With nothing due, that confirms it or sends it to its owner. */
export function checkOutAsGuest(context: DecisionContext, id: string, request: Accepting): PaymentToCollect {
  if (!awaitsGuestCheckout(context, id, request.expectedAmount)) return {};
  if (request.answers) answerQuestions(context, CUSTOMER, id, request);
  const asked = checkOut(context, CUSTOMER, cartIdOf(id), request);
  // Checking out shares a promo code out afresh, which can change the amount.
  requireShownAmount(asked.payment ?? null, request.expectedAmount);
  return asked;
}
