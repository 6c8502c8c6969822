import type { Answer, PaymentError, PaymentIntent } from './objects.js';

type Details = PaymentError & { payment_intent?: PaymentIntent };

/** An error in the shape that Stripe's API answers with. */
export class ApiError extends Error {
  readonly answer: Answer;

  constructor(status: number, error: Details) {
    super(error.message);
    this.answer = { status, body: { error } };
  }
}

export const invalidRequest = (message: string, details: Partial<Details> = {}, status = 400) =>
  new ApiError(status, { type: 'invalid_request_error', message, ...details });

/** Runs an action, and gives its result or its `ApiError` as an HTTP answer. */
export function answerOf(action: () => object): Answer {
  try {
    return { status: 200, body: action() };
  } catch (error) {
    if (error instanceof ApiError) return error.answer;
    throw error;
  }
}
