/**
 * Nothing in this folder imports the rules. It says again, as plainly as it can and however slowly,
 * what must be true, so that one mistake cannot be made in both.
 */
export type Check =
  | 'oversold'
  | 'false refusal'
  | 'queue jumped'
  | 'written once'
  | 'admitted once'
  | 'answer'
  | 'price'
  | 'promo code'
  | 'refund'
  | 'free lunch'
  | 'override'
  | 'money without a booking'
  | "Stripe's books"
  | 'convergence';

export class Violation extends Error {
  constructor(
    readonly check: Check,
    message: string,
  ) {
    super(message);
  }
}

export function must(check: Check, condition: unknown, message: () => string): asserts condition {
  if (!condition) throw new Violation(check, message());
}
