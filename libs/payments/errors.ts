import Stripe from 'stripe';

/** No definite answer came. The call may or may not have taken effect; try again later. */
export class StripeUnavailable extends Error {
  override readonly name = 'StripeUnavailable';
  /**
   * Stripe stored a 500 under the idempotency key, so repeating the call can only replay it.
   * The call may still have taken effect: look for its result before trying with a new key.
   */
  readonly keyIsSpent: boolean;

  constructor(message: string, { keyIsSpent = false } = {}) {
    super(message);
    this.keyIsSpent = keyIsSpent;
  }
}

/** A restricted key lacks a permission. Once it is granted the call will work, so nothing is given up meanwhile. */
export class StripeForbidden extends StripeUnavailable {}

/** Stripe refused the call. Repeating it will not help. */
export class StripeRefused extends Error {
  override readonly name = 'StripeRefused';

  constructor(
    readonly code: string,
    message: string,
    /** The card or bank said no, rather than Stripe. */
    readonly declined = false,
  ) {
    super(message);
  }
}

export class BadSignature extends Error {
  override readonly name = 'BadSignature';

  constructor() {
    super('The Stripe-Signature header is missing, too old, or made with another secret or body');
  }
}

const SECRETS = /\b(?:[sr]k_(?:test|live)_|whsec_|\w+_secret_)[\w*]+/g;

/** The SDK's error is not kept as a `cause`: it can hold a client secret, and causes get logged. */
export function translateError(error: unknown, { hasKey }: { hasKey: boolean }): unknown {
  const { errors } = Stripe;
  if (!(error instanceof errors.StripeError)) return error;

  const message = error.message.replace(SECRETS, '[redacted]');
  const declined = error instanceof errors.StripeCardError;
  if (
    declined ||
    error instanceof errors.StripeInvalidRequestError ||
    error instanceof errors.StripeIdempotencyError
  ) {
    return new StripeRefused(error.code ?? error.rawType ?? 'invalid_request_error', message, declined);
  }
  if (error instanceof errors.StripeAuthenticationError) {
    return new StripeUnavailable('Stripe does not accept the secret key');
  }

  if (error instanceof errors.StripePermissionError)
    return new StripeForbidden(`Stripe forbids the call: ${message}`);

  const { statusCode = 0, headers = {} } = error;
  const stored = headers['idempotent-replayed'] === 'true' || headers['stripe-should-retry'] === 'false';
  return new StripeUnavailable(`Stripe is unavailable: ${message}`, {
    keyIsSpent: hasKey && statusCode >= 500 && stored,
  });
}
