import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { Account } from './account.js';
import { ApiError, invalidRequest } from './api-error.js';
import { openDispute } from './disputes.js';
import { checkAmount } from './limits.js';
import type { Event, PaymentError, PaymentIntent } from './objects.js';
import { behaviourOf, chargeFor, methodFor } from './payment-methods.js';

type NewIntent = Pick<PaymentIntent, 'amount' | 'currency'> &
  Partial<
    Pick<
      PaymentIntent,
      | 'metadata'
      | 'description'
      | 'customer'
      | 'capture_method'
      | 'setup_future_usage'
      | 'excluded_payment_method_types'
    >
  >;

const UNPAID = ['requires_payment_method', 'requires_confirmation', 'requires_action'];

/** The life of a PaymentIntent. */
export class Intents {
  readonly uncancellable = new Set<string>();
  nextCaptureFails = false;

  constructor(private readonly account: Account) {}

  create(params: NewIntent): PaymentIntent {
    if (params.customer) this.account.get('customer', params.customer);
    checkAmount(params);
    const stamp = this.account.stamp('pi');
    return this.#publish('payment_intent.created', {
      ...stamp,
      object: 'payment_intent',
      status: 'requires_payment_method',
      client_secret: `${stamp.id}_secret_${randomBytes(12).toString('hex')}`,
      amount_capturable: 0,
      amount_received: 0,
      capture_method: 'automatic_async',
      customer: null,
      description: null,
      last_payment_error: null,
      metadata: {},
      payment_method: null,
      setup_future_usage: null,
      ...params,
    });
  }

  /** A decline is no exception here: the intent comes back with its `last_payment_error`. */
  confirm(id: string, methodId: string, { offSession = false } = {}): PaymentIntent {
    const unpaid = this.#inStatus(id, UNPAID, 'confirm');
    const method = methodFor(this.account, unpaid, methodId);
    const intent = { ...unpaid, payment_method: method.id, last_payment_error: null };
    const { type = 'card', decline, declineOffSession, waitsIn } = behaviourOf(this.account, intent);

    if (intent.excluded_payment_method_types?.includes(type))
      throw invalidRequest(`The PaymentIntent does not allow ${type}.`, { param: 'payment_method' });
    if (type !== 'card' && intent.capture_method === 'manual')
      throw invalidRequest(`A payment by ${type} cannot be authorised first.`, { param: 'capture_method' });
    checkAmount(intent, type);
    const declineCode = decline ?? (offSession ? declineOffSession : undefined);
    if (declineCode) return this.#fail(intent, cardError(declineCode));
    if (waitsIn) return this.#publish(`payment_intent.${waitsIn}`, { ...intent, status: waitsIn });
    return this.#authorise(intent);
  }

  settle(id: string, outcome: 'succeeded' | 'failed'): PaymentIntent {
    const intent = this.#inStatus(id, ['processing', 'requires_action'], 'settle');
    if (outcome === 'succeeded') return this.#authorise(intent);
    if (intent.status === 'processing') return this.#fail(intent, cardError('insufficient_funds'));
    return this.#fail(intent, {
      type: 'invalid_request_error',
      code: 'payment_intent_authentication_failure',
      message: 'The payment method failed authentication.',
    });
  }

  capture(id: string): PaymentIntent {
    const intent = this.#inStatus(id, ['requires_capture'], 'capture');
    if (!this.nextCaptureFails) return this.#collect(intent);

    this.nextCaptureFails = false;
    this.cancel(id);
    throw invalidRequest('The authorisation has expired.', { code: 'charge_expired_for_capture' });
  }

  /** What the API allows. */
  requestCancel(id: string): PaymentIntent {
    this.#inStatus(id, this.uncancellable.has(id) ? [] : [...UNPAID, 'requires_capture'], 'cancel');
    return this.cancel(id);
  }

  /** What Stripe itself can do, which includes giving up on a payment in process. */
  cancel(id: string): PaymentIntent {
    const intent = this.#inStatus(id, [...UNPAID, 'requires_capture', 'processing'], 'cancel');
    return this.#publish('payment_intent.canceled', {
      ...intent,
      status: 'canceled',
      amount_capturable: 0,
      last_payment_error: null,
    });
  }

  #authorise(accepted: PaymentIntent): PaymentIntent {
    const intent = { ...accepted, latest_charge: chargeFor(this.account, accepted).id };
    if (intent.capture_method !== 'manual') return this.#collect(intent);
    return this.#publish('payment_intent.amount_capturable_updated', {
      ...intent,
      status: 'requires_capture',
      amount_capturable: intent.amount,
    });
  }

  #collect(intent: PaymentIntent): PaymentIntent {
    const paid = this.#publish('payment_intent.succeeded', {
      ...intent,
      status: 'succeeded',
      amount_capturable: 0,
      amount_received: intent.amount,
    });
    if (behaviourOf(this.account, paid).disputed) openDispute(this.account, paid.id);
    return paid;
  }

  #fail(intent: PaymentIntent, error: PaymentError): PaymentIntent {
    const attempt =
      error.type === 'card_error'
        ? { charge: this.account.stamp('ch').id }
        : { payment_method: { id: intent.payment_method! } };
    return this.#publish('payment_intent.payment_failed', {
      ...intent,
      status: 'requires_payment_method',
      payment_method: null,
      last_payment_error: { ...error, ...attempt },
    });
  }

  #inStatus(id: string, allowed: Stripe.PaymentIntent.Status[], action: string): PaymentIntent {
    const intent = this.account.get('payment_intent', id);
    if (allowed.includes(intent.status)) return intent;
    throw invalidRequest(
      `You cannot ${action} this PaymentIntent because it has a status of ${intent.status}.`,
      {
        code: 'payment_intent_unexpected_state',
        payment_intent: intent,
      },
    );
  }

  #publish(type: Event['type'], intent: PaymentIntent): PaymentIntent {
    return this.account.publish('payment_intent', intent, type);
  }
}

/** The API reports a decline as a 402 that carries the intent. */
export function unlessDeclined(intent: PaymentIntent): PaymentIntent {
  if (!intent.last_payment_error) return intent;
  throw new ApiError(402, { ...intent.last_payment_error, payment_intent: intent });
}

const cardError = (declineCode: string): PaymentError => ({
  type: 'card_error',
  code: declineCode === 'authentication_required' ? declineCode : 'card_declined',
  decline_code: declineCode,
  message: 'Your card was declined.',
});
