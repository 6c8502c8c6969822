/**
 * Keeps the booking site from being used to try stolen cards. Whoever has an intent's client secret can try one card
 * after another at Stripe, so the intent is cancelled after a few failures, and new ones are limited.
 */
import { cartOf, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Network, recentFailures } from '../network/network.js';
import type { Payment } from '../payment/payment.js';
import { Refusal, signInRequired } from '../refusal.js';
import { DAY } from '../time.js';

const MAX_FAILURES_PER_INTENT = 3;
const MAX_FAILURES_PER_CART_AND_DAY = 9;
/** In an hour. From the first number on, an intent gets one try, and only for someone who has proven their address. */
const [MANY_FAILURES_PER_NETWORK, MAX_FAILURES_PER_NETWORK] = [30, 100];

const failuresOn = (context: DecisionContext, network: string) =>
  recentFailures(context.read(Network, network), context.now).length;

/** `attemptId` tells a new failure from another report of the same one. */
export function noteFailedCard(context: DecisionContext, payment: Payment, attemptId?: string | null) {
  const { id: paymentId, failedAttempts = [], purpose } = payment;
  const { visit } = cartOf(context, paymentId).bookings[0]!;
  if (!visit || !attemptId || purpose === 'scheduled' || failedAttempts.includes(attemptId)) return;
  context.record(Network, visit.network, { type: 'NetworkCardFailed', data: {} });
  const last =
    failedAttempts.length + 1 >= MAX_FAILURES_PER_INTENT ||
    failuresOn(context, visit.network) >= MANY_FAILURES_PER_NETWORK;
  recordPayment(context, { type: 'PaymentAttemptFailed', data: { paymentId, attemptId, last } });
}

/** Refuses a new intent for a cart from the site, if too many attempts have failed. */
export function requireMayTryCards(context: DecisionContext, cartId: string, purpose: Payment['purpose']) {
  const { bookings, payments } = cartOf(context, cartId);
  const { visit } = bookings[0]!;
  if (!visit || purpose === 'scheduled') return;
  const inCart = payments.flatMap(({ createdAt, failedAttempts = [] }) =>
    createdAt > context.now - DAY ? failedAttempts : [],
  );
  const onNetwork = failuresOn(context, visit.network);
  if (inCart.length >= MAX_FAILURES_PER_CART_AND_DAY || onNetwork >= MAX_FAILURES_PER_NETWORK) {
    throw new Refusal('visitor_limit_reached', 'Too many attempts to pay have failed. Try again later.', {
      reason: 'payments',
    });
  }
  // Any later payment comes through a link that was mailed, which proves the address as a code does.
  if (onNetwork >= MANY_FAILURES_PER_NETWORK && purpose === 'checkout' && visit.owner !== 'signed_in')
    throw signInRequired();
}
