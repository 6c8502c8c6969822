/** What customers, their banks and staff do at Stripe, behind the service's back. */
import type { PaymentAsk } from '#apps/api/features/payments/payments.schemas.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import { ApiError } from '#libs/stripe-stand-in/api-error.js';
import {
  type DisputeStatus,
  moveDispute,
  NEXT_DISPUTE_STATUSES,
  openDispute,
} from '#libs/stripe-stand-in/disputes.js';
import type { Event, PaymentIntent } from '#libs/stripe-stand-in/objects.js';
import { TEST_PAYMENT_METHODS } from '#libs/stripe-stand-in/payment-methods.js';
import { createRefund, settleRefund } from '#libs/stripe-stand-in/refunds.js';
import type { Weighted } from '../shared/dice.js';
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

  const intent = stripe.account.get('payment_intent', id);
  const takesDebit = !intent.excluded_payment_method_types?.includes('sepa_debit');
  const usual = intent.setup_future_usage
    ? dice.oneOf('pm_card_chargeCustomerFail', 'pm_card_chargeCustomerFail', 'pm_ideal')
    : takesDebit
      ? 'pm_sepaDebit_processing'
      : 'pm_card_visa';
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
  ({ dice, stripe }, { id, amount }) =>
    openDispute(stripe.account, id, {
      amount: dice.oneOf(amount, Math.ceil(amount / 3)),
      inquiry: dice.chance(0.3),
    }),
];

function detachMethod({ stripe: { account } }: World, intentId: string) {
  const method = account.get('payment_method', account.get('payment_intent', intentId).payment_method!);
  account.put('payment_method', { ...method, customer: null });
}

/** Every dispute ends, though half of those that are lost are then appealed or won late. */
function decideDispute(world: World, id: string, status: DisputeStatus) {
  const next = NEXT_DISPUTE_STATUSES[status];
  if (!next.length || (status === 'lost' && world.dice.chance(0.5))) return;
  later(world, () => moveDispute(world.stripe.account, id, world.dice.oneOf<DisputeStatus>(...next)));
}

/** A bank ends whatever waits for it, and now and then sends back a refund that had succeeded. */
export function answerAsBank(world: World, { type, data }: Event) {
  const { dice, stripe } = world;
  const { id, status } = data.object;
  if (data.object.object === 'dispute') return decideDispute(world, id, data.object.status);
  // Now and then a payer takes back their consent to be charged, so that Stripe refuses the balance.
  if (type === 'payment_intent.succeeded' && dice.chance(0.15)) detachMethod(world, id);
  const settle = () => stripe.intents.settle(id, dice.oneOf('succeeded', 'succeeded', 'failed'));
  if (status === 'processing')
    setTimeout(() => ifStripeAllows(settle), dice.between(0, dice.oneOf(HOUR, 6 * DAY, 16 * DAY)));
  if (status === 'requires_action' && dice.chance(0.8)) later(world, settle);
  if (status === 'pending')
    later(world, () =>
      settleRefund(stripe.account, id, dice.oneOf('succeeded', 'succeeded', 'failed', 'canceled')),
    );
  else if (type === 'refund.created' && dice.chance(0.05))
    later(world, () => settleRefund(stripe.account, id, 'failed'));
}
