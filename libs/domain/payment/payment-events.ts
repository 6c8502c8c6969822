import { z } from 'zod';
import { Instant } from '../time.js';
import { Encrypted, type EventOf } from '../values.js';

const about = <Shape extends z.ZodRawShape>(shape: Shape, description: string) =>
  z.object({ paymentId: z.string(), ...shape }).describe(description);

const Share = z.object({ bookingId: z.string(), amount: z.int() });
export type Share = z.output<typeof Share>;

const shares = z.array(Share).describe('How the amount divides among the bookings.');
const money = { amount: z.int(), currency: z.string(), shares };
const refundId = z.string();

const SavedMethod = z.object({ stripeCustomerId: z.string(), paymentMethodId: z.string() });
export type SavedMethod = z.output<typeof SavedMethod>;

/** The means by which money moves. It goes back the way that it came. */
export const Tender = z.enum(['stripe', 'cash']);
export type Tender = z.output<typeof Tender>;

export const Purpose = z.enum(['checkout', 'balance', 'scheduled', 'move']);
export type Purpose = z.output<typeof Purpose>;

/** Why money that arrived pays for nothing, and goes back. */
export const Unapplied = z.enum([
  'wrong_amount',
  'duplicate',
  'too_late',
  'booking_changed',
  'internal_error',
  'unknown_payment',
]);
export type Unapplied = z.output<typeof Unapplied>;

export const RefundCause = z.enum([
  'cancelled',
  'unapplied',
  'repriced',
  'ended_early',
  'by_staff',
  'in_stripe',
]);
export type RefundCause = z.output<typeof RefundCause>;

export const PAYMENT_EVENTS = {
  PaymentRequested: about(
    {
      purpose: Purpose,
      ...money,
      manualCapture: z.boolean().optional(),
      saveMethod: z.boolean().optional(),
      chargeTo: SavedMethod.optional(),
      noSlowMethods: z.boolean().optional().describe('Whether the booking is too near for a bank debit.'),
      heldBefore: Instant.optional().describe(
        'On the site: the deadline to which its holds return if it is given up.',
      ),
    },
    'A PaymentIntent is to be made. A request for a checkout locks the cart.',
  ),
  PaymentOpened: about({ intentId: z.string() }, 'The PaymentIntent exists. Only now may anyone pay it.'),
  PaymentAuthorised: about({}, 'The card is authorised, and nothing has been captured.'),
  PaymentProcessing: about(
    { heldUntil: Instant.optional().describe('The deadline to which its holds return if the bank says no.') },
    'A bank is working on the payment, which can take days.',
  ),
  PaymentDeclined: about(
    { reason: z.string() },
    'The bank said no to a payment that it was working on, or to a scheduled charge.',
  ),
  PaymentOpenedByLink: about(
    {},
    'Whoever has a guest link can now try to pay it, so failed attempts are counted.',
  ),
  PaymentAttemptFailed: about(
    { attemptId: z.string(), last: z.boolean().describe('Whether the intent is now to be cancelled.') },
    'An attempt to pay on the booking site or by a guest link failed.',
  ),
  ChargeRefused: about(
    { code: z.string(), message: z.string() },
    'Stripe would not make a scheduled charge, though no bank declined it. The balance is left to staff.',
  ),
  PaymentVoided: about({}, 'The request can no longer be paid.'),
  PaymentReceived: about(
    {
      ...money,
      tender: Tender,
      intentId: z.string().optional().describe('Present if the tender is Stripe.'),
      reference: z.string().optional(),
      savedMethod: SavedMethod.optional(),
      unapplied: Unapplied.optional(),
    },
    'Money arrived.',
  ),
  RefundRequested: about(
    {
      refundId,
      amount: z.int(),
      shares,
      cause: RefundCause,
      reason: Encrypted.optional().describe('Why staff gave it.'),
      manual: z.boolean().describe('Whether staff must make it by hand.'),
      awaitsDispute: z.boolean().optional().describe('Whether it is held back, because of a dispute.'),
    },
    'Money is to go back.',
  ),
  RefundStarted: about({ refundId, stripeRefundId: z.string() }, 'Stripe has the refund.'),
  RefundSucceeded: about({ refundId, reference: z.string().optional() }, 'The money went back.'),
  RefundFailed: about({ refundId, failure: z.string() }, 'The money did not go back, and is still owed.'),
  RefundReplaced: about(
    { refundId },
    'Another refund takes the place of one that was due, was held back or had failed.',
  ),
  StripeCallFailed: about(
    { refundId: refundId.optional() },
    'Stripe stored an error under an idempotency key, so the next call needs a new one.',
  ),
  DisputeRecorded: about(
    {
      disputeId: z.string(),
      amount: z.int(),
      status: z.string(),
      reason: z.string(),
      respondBy: Instant.optional(),
    },
    'The payer disputed the payment, or the dispute changed.',
  ),
  RefundWithheld: about(
    { from: z.string().describe('The booking that it was paid for.'), amount: z.int(), shares },
    'Money that was to go back pays instead for other bookings of the cart, which have lost their discount.',
  ),
  PaymentReviewed: about({}, 'Staff have seen what needed their attention.'),
};
export type PaymentEvent = EventOf<typeof PAYMENT_EVENTS>;
export type PaymentRequested = z.output<typeof PAYMENT_EVENTS.PaymentRequested>;
export type PaymentReceived = z.output<typeof PAYMENT_EVENTS.PaymentReceived>;
