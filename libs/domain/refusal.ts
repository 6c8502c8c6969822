/** Every reason for which a command can be refused. The codes are part of the API. */
export const REFUSAL_CODES = [
  'invalid_request',
  'unauthorized',
  'forbidden',
  'not_found',
  'already_exists',
  'precondition_failed',
  'idempotency_key_reused',
  'slot_taken',
  'not_offered',
  'customer_limit_reached',
  'capacity_in_use',
  'resource_committed',
  'hold_expired',
  'extension_limit_reached',
  'invalid_transition',
  'not_started',
  'already_started',
  'already_checked_in',
  'ticket_void',
  'too_late_to_change',
  'not_returnable',
  'offer_is_fixed',
  'already_joined',
  'booking_full',
  'below_head_count',
  'promo_code_refused',
  'cart_full',
  'cart_mismatch',
  'checkout_in_progress',
  'payment_required',
  'balance_due',
  'cart_locked',
  'payment_in_flight',
  'nothing_due',
  'not_chargeable',
  'online_payment_off',
  'guest_links_off',
  'no_address',
  'refund_too_large',
  'payment_disputed',
  'amount_changed',
  'total_below_collected',
  'approval_required',
  'terms_not_accepted',
  'answers_required',
  'not_full',
  'no_occupant',
  'already_waiting',
  'waitlist_full',
  'sign_in_required',
  'wrong_code',
  'mail_off',
  'visitor_limit_reached',
  'cart_closed',
  'too_many_endpoints',
  'too_many_blocks',
  'too_many_pictures',
  'picture_in_use',
  'last_admin_key',
  'last_admin',
  'address_in_use',
  'too_many_staff',
  'mail_off',
  'code_required',
  'authenticator_required',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** A "no" that the rules give on purpose. Any other error from a decision is a bug. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    // A refusal is an answer, and a trace would be most of its cost once a show is sold out.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export const invalid = (field: string, message: string) =>
  new Refusal('invalid_request', `${field}: ${message}`, { errors: [{ field, message }] });

export const notFound = (what: string, id: string) =>
  new Refusal('not_found', `There is no ${what} "${id}".`);

export const forbidden = (message: string) => new Refusal('forbidden', message);

export const signInRequired = () =>
  new Refusal('sign_in_required', 'First confirm your email address, with a code that we mail to it.');

/** For a rule that asks "would this be refused?". */
export function orRefusal<Result>(decide: () => Result): Result | Refusal {
  try {
    return decide();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
