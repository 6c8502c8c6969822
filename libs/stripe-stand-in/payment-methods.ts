import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import type { Charge, PaymentIntent, PaymentMethod } from './objects.js';

interface Behaviour {
  /** A card, unless it says otherwise. */
  type?: string;
  /** It cannot be charged again. Saving it saves a SEPA debit from the same account. */
  singleUse?: boolean;
  /** The decline code, with the customer present and without. */
  decline?: string;
  declineOffSession?: string;
  waitsIn?: 'requires_action' | 'processing';
  refunds?: 'fail' | 'wait';
  disputed?: boolean;
}

/** The cards and the US account are named as in https://docs.stripe.com/testing. */
export const TEST_PAYMENT_METHODS = {
  pm_card_visa: {},
  pm_card_chargeDeclined: { decline: 'generic_decline' },
  pm_card_chargeDeclinedInsufficientFunds: { decline: 'insufficient_funds' },
  pm_card_authenticationRequired: {
    waitsIn: 'requires_action',
    declineOffSession: 'authentication_required',
  },
  pm_usBankAccount_processing: { type: 'us_bank_account', waitsIn: 'processing' },
  pm_sepaDebit_processing: { type: 'sepa_debit', waitsIn: 'processing' },
  pm_ideal: { type: 'ideal', waitsIn: 'requires_action', singleUse: true },
  pm_bancontact: { type: 'bancontact', waitsIn: 'requires_action', singleUse: true },
  pm_multibanco: { type: 'multibanco', waitsIn: 'requires_action' },
  // Stripe's own declines every charge. This one lets the first through, so that a deposit can save it.
  pm_card_chargeCustomerFail: { declineOffSession: 'generic_decline' },
  pm_card_refundFail: { refunds: 'fail' },
  pm_card_pendingRefund: { refunds: 'wait' },
  pm_card_createDispute: { disputed: true },
} satisfies Record<string, Behaviour>;

export type TestPaymentMethod = keyof typeof TEST_PAYMENT_METHODS;

const behaviours = new Map<string, Behaviour>(Object.entries(TEST_PAYMENT_METHODS));

const newMethod = (account: Account, madeFrom: string, customer: string | null) =>
  account.put('payment_method', { ...account.stamp('pm'), object: 'payment_method', customer, madeFrom });

/** A test name makes a new payment method. Any other must have been saved on the intent's customer. */
export function methodFor(account: Account, intent: PaymentIntent, id: string): PaymentMethod {
  if (behaviours.has(id)) return newMethod(account, id, null);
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

/** Makes the charge of an intent that the bank has accepted, and saves its method if the intent asks for that. */
export function chargeFor(account: Account, intent: PaymentIntent): Charge {
  const { setup_future_usage: saves, payment_method, customer } = intent;
  const { type = 'card', singleUse } = behaviourOf(account, intent);
  if (saves && !singleUse)
    account.put('payment_method', { ...account.get('payment_method', payment_method!), customer });
  const generated = saves && singleUse ? newMethod(account, 'pm_sepaDebit_processing', customer) : undefined;
  const payment_method_details = { type, [type]: { generated_sepa_debit: generated?.id } };
  return account.put('charge', { ...account.stamp('ch'), object: 'charge', payment_method_details });
}
