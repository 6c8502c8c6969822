/** What customers, their banks and staff do at Stripe, behind the service's back. */
import type { PaymentAsk } from '#apps/api/payments/payments.schemas.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import { ApiError } from '#libs/stripe-stand-in/api-error.js';
import { moveDispute, openDispute } from '#libs/stripe-stand-in/disputes.js';
import type { Event, PaymentIntent } from '#libs/stripe-stand-in/objects.js';
import { TEST_PAYMENT_METHODS } from '#libs/stripe-stand-in/payment-methods.js';
import { createRefund, settleRefund } from '#libs/stripe-stand-in/refunds.js';
import type { Weighted } from '../dice.js';
import type { World } from '../world/world.js';

const METHODS = Object.keys(TEST_PAYMENT_METHODS);

const MAX_DELAY_MS: Weighted<number> = [
  [30, 20],
  [40, 5 * SECOND],
  [10, 10 * MINUTE],
  [12, 2 * HOUR],
  [8, 3 * DAY],
];

export function ifStripeAllows<Result>(act: () => Result) {
  try {
    return act();
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

function later({ dice }: World, act: () => unknown) {
  setTimeout(() => ifStripeAllows(act), dice.between(0, dice.weighted(MAX_DELAY_MS)));
}

/** Most who are given an intent pay it, sooner or later. */
export const pay = (world: World) => (ask: PaymentAsk) => {
  const { dice, stripe } = world;
  const { paymentIntentId: id } = ask;
  if (!id || dice.chance(0.15)) return ask;

  const isSaved = stripe.account.get('payment_intent', id).setup_future_usage;
  const usual = isSaved ? 'pm_card_chargeCustomerFail' : 'pm_card_visa';
  later(world, () => stripe.intents.confirm(id, dice.chance(0.4) ? usual : dice.oneOf(...METHODS)));
  if (dice.chance(0.3))
    later(world, () => dice.oneOf(...MISCHIEF)(world, stripe.account.get('payment_intent', id)));
  return ask;
};

const MISCHIEF: ((world: World, intent: PaymentIntent) => unknown)[] = [
  ({ stripe }, { id }) => stripe.intents.cancel(id),
  ({ stripe }, { capture_method }) => (stripe.intents.nextCaptureFails = capture_method === 'manual'),
  ({ dice, stripe: { intents } }, { amount, currency, metadata }) => {
    const wrongly = dice.oneOf({}, { amount: amount + 1 }, { currency: 'usd' });
    return intents.confirm(intents.create({ amount, currency, metadata, ...wrongly }).id, 'pm_card_visa');
  },
  ({ dice, stripe }, { id }) =>
    createRefund(stripe.account, { payment_intent: id, amount: dice.oneOf(undefined, 300) }),
  (world, { id }) => {
    const { dice, stripe } = world;
    const dispute = openDispute(stripe.account, id);
    later(world, () => moveDispute(stripe.account, dispute.id, dice.oneOf('won', 'lost')));
  },
];

/** A bank ends whatever waits for it, and now and then sends back a refund that had succeeded. */
export function answerAsBank(world: World, { type, data }: Event) {
  const { dice, stripe } = world;
  const { id, status } = data.object;
  if (status === 'processing' || (status === 'requires_action' && dice.chance(0.8)))
    later(world, () => stripe.intents.settle(id, dice.oneOf('succeeded', 'succeeded', 'failed')));
  if (status === 'pending')
    later(world, () =>
      settleRefund(stripe.account, id, dice.oneOf('succeeded', 'succeeded', 'failed', 'canceled')),
    );
  else if (type === 'refund.created' && dice.chance(0.05))
    later(world, () => settleRefund(stripe.account, id, 'failed'));
}
