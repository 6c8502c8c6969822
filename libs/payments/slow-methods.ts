import type Stripe from 'stripe';

/** The SDK's enums admit any string. This keeps only the names that it lists, so that a misspelling does not compile. */
type Listed<Name> = Name extends unknown ? (string extends Name ? never : Name) : never;

export type MethodType = Listed<Stripe.PaymentIntentCreateParams.ExcludedPaymentMethodType>;

/** The intent stays `processing` for days. */
export const BANK_DEBITS: MethodType[] = [
  'acss_debit',
  'au_becs_debit',
  'bacs_debit',
  'nz_bank_account',
  'sepa_debit',
  'sofort',
  'us_bank_account',
];

/** The intent stays `requires_action` for days, which cannot be told from a customer who has walked away. */
export const VOUCHERS_AND_TRANSFERS: MethodType[] = [
  'boleto',
  'customer_balance',
  'konbini',
  'multibanco',
  'oxxo',
];
