import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import type { PaymentIntent, PaymentMethod } from './objects.js';

interface Behaviour {
  /** The decline code, with the customer present and without. */
  decline?: string;
  declineOffSession?: string;
  waitsIn?: 'requires_action' | 'processing';
  refunds?: 'fail' | 'wait';
  disputed?: boolean;
}

/** Named as in https://docs.stripe.com/testing. */
export const TEST_PAYMENT_METHODS = {
  pm_card_visa: {},
  pm_card_chargeDeclined: { decline: 'generic_decline' },
  pm_card_chargeDeclinedInsufficientFunds: { decline: 'insufficient_funds' },
  pm_card_authenticationRequired: {
    waitsIn: 'requires_action',
    declineOffSession: 'authentication_required',
  },
  pm_usBankAccount_processing: { waitsIn: 'processing' },
  // Stripe's own declines every charge. This one lets the first through, so that a deposit can save it.
  pm_card_chargeCustomerFail: { declineOffSession: 'generic_decline' },
  pm_card_refundFail: { refunds: 'fail' },
  pm_card_pendingRefund: { refunds: 'wait' },
  pm_card_createDispute: { disputed: true },
} satisfies Record<string, Behaviour>;

export type TestPaymentMethod = keyof typeof TEST_PAYMENT_METHODS;

const behaviours = new Map<string, Behaviour>(Object.entries(TEST_PAYMENT_METHODS));

/** A test name makes a new payment method. Any other must have been saved on the intent's customer. */
export function methodFor(account: Account, intent: PaymentIntent, id: string): PaymentMethod {
  if (behaviours.has(id)) {
    const method = { ...account.stamp('pm'), customer: null, madeFrom: id };
    return account.put('payment_method', { ...method, object: 'payment_method' });
  }
  const method = account.get('payment_method', id);
  if (method.customer === null || method.customer !== intent.customer) {
    throw invalidRequest(`The PaymentMethod ${id} is not attached to this PaymentIntent's Customer.`, {
      param: 'payment_method',
    });
  }
  return method;
}

export function behaviourOf(account: Account, { payment_method }: PaymentIntent): Behaviour {
  return behaviours.get(account.find('payment_method', payment_method ?? '')?.madeFrom ?? '') ?? {};
}

export function saveMethodIfAsked(account: Account, intent: PaymentIntent): void {
  const { setup_future_usage, payment_method, customer } = intent;
  if (!setup_future_usage || !payment_method) return;
  account.put('payment_method', { ...account.get('payment_method', payment_method), customer });
}
