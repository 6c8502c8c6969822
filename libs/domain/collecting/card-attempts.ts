/**
 * Keeps the booking site and guest links from being used to try stolen cards. Whoever has an intent's client secret can
 * try one card after another at Stripe, so the intent is cancelled after a few failures, and new ones are limited.
 */
import { cartOf, recordPayment } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Network, recentFailures } from '../network/network.js';
import type { Payment } from '../payment/payment.js';
import { Refusal, signInRequired } from '../refusal.js';
import { DAY } from '../time.js';
import { networkOf, requireFewOpenPayments } from '../visitor-limits/fair-share.js';

const MAX_FAILURES_PER_INTENT = 3;
const MAX_FAILURES_PER_CART_AND_DAY = 9;
/** In an hour. From the first number on, an intent gets one try, and only for someone who has proven their address. */
const [MANY_FAILURES_PER_NETWORK, MAX_FAILURES_PER_NETWORK] = [30, 100];

const networkOfCart = (context: DecisionContext, inCart: string) =>
  networkOf(context, cartOf(context, inCart).bookings[0]!);

const failuresOn = (context: DecisionContext, network?: string) =>
  network ? recentFailures(context.read(Network, network), context.now).length : 0;

/** `attemptId` tells a new failure from another report of the same one. */
export function noteFailedCard(context: DecisionContext, payment: Payment, attemptId?: string | null) {
  const { id: paymentId, failedAttempts = [], purpose } = payment;
  const { visit } = cartOf(context, paymentId).bookings[0]!;
  if (
    !(visit ?? payment.isOpenToLink) ||
    !attemptId ||
    purpose === 'scheduled' ||
    failedAttempts.includes(attemptId)
  )
    return;
  const network = networkOfCart(context, paymentId);
  if (network) context.record(Network, network, { type: 'NetworkCardFailed', data: {} });
  const last =
    failedAttempts.length + 1 >= MAX_FAILURES_PER_INTENT ||
    failuresOn(context, network) >= MANY_FAILURES_PER_NETWORK;
  recordPayment(context, { type: 'PaymentAttemptFailed', data: { paymentId, attemptId, last } });
}

function requireFewFailures(context: DecisionContext, cartId: string) {
  const { payments } = cartOf(context, cartId);
  const inCart = payments.flatMap(({ createdAt, failedAttempts = [] }) =>
    createdAt > context.now - DAY ? failedAttempts : [],
  );
  const onNetwork = failuresOn(context, networkOfCart(context, cartId));
  if (inCart.length >= MAX_FAILURES_PER_CART_AND_DAY || onNetwork >= MAX_FAILURES_PER_NETWORK) {
    throw new Refusal('visitor_limit_reached', 'Too many attempts to pay have failed. Try again later.', {
      reason: 'payments',
    });
  }
}

/** Refuses a new intent for a cart from the site, if too many attempts have failed. */
export function requireMayTryCards(context: DecisionContext, cartId: string, purpose: Payment['purpose']) {
  const { visit } = cartOf(context, cartId).bookings[0]!;
  if (!visit || purpose === 'scheduled') return;
  requireFewFailures(context, cartId);
  // Any later payment comes through a link that was mailed, which proves the address as a code does.
  const isMany = failuresOn(context, visit.network) >= MANY_FAILURES_PER_NETWORK;
  if (isMany && purpose === 'checkout' && visit.owner !== 'signed_in') throw signInRequired();
}

/** Call it before a guest link is given a payment's client secret, wherever its booking was made. */
export function openToLink(context: DecisionContext, { id: paymentId, isOpenToLink }: Payment) {
  if (isOpenToLink) return;
  requireFewFailures(context, paymentId);
  const network = networkOfCart(context, paymentId);
  if (network) requireFewOpenPayments(context, network, true);
  recordPayment(context, { type: 'PaymentOpenedByLink', data: { paymentId } });
}
