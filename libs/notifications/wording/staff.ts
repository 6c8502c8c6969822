import type { Cancellation } from '#libs/domain/booking/booking-events.js';
import { type Concern, concernsOf } from '#libs/domain/payment/payment.js';
import { deadlineOf, type Wordings } from './facts.js';

const CONCERNS: Record<Concern, string> = {
  refund_due: 'A refund must be made by hand, and then recorded.',
  refund_failed:
    'A refund failed, and the money is still owed. Try it again, or make it by hand and record it.',
  wrong_amount: 'It has the wrong amount or currency, so it goes back.',
  duplicate: 'It is a second payment for the same thing, so it goes back.',
  too_late: 'It arrived when the booking could no longer be made, so it goes back.',
  booking_changed: 'The booking changed before it arrived, so it goes back.',
  internal_error: "A fault kept it from being applied, so it goes back. See the service's log.",
  unknown_payment:
    'It paid for a checkout that Holdfast has no record of, as after a restore. Find the payer in Stripe, and refund it.',
  refunded_in_stripe: "It was refunded in Stripe's dashboard. The booking is unchanged.",
  dispute: "It is disputed, or its dispute has changed. See Stripe's dashboard.",
  charge_refused: 'Stripe would not charge the balance. The booking stands: collect the balance another way.',
};

function whoCancelled({ by, cause }: Cancellation) {
  if (cause === 'payment_failed') return 'because its payment did not go through';
  if (cause === 'resource_withdrawn') return 'because its resource was withdrawn';
  return by === 'customer' ? 'at their own wish' : 'by the staff';
}

export const TO_STAFF = {
  booking_made: ({ booking, customer }) => ({
    heading: 'New booking',
    says: [`${customer} has booked. It is confirmed, and needs no answer.`],
    quote: booking.note,
  }),
  booking_moved: ({ customer }) => ({
    heading: 'A booking has moved',
    says: [`${customer} has a booking that was moved. This is how it stands.`],
  }),
  booking_cancelled: ({ booking: { cancellation, confirmedAt }, customer }) => ({
    heading: confirmedAt ? 'A booking is cancelled' : 'A request is cancelled',
    says: [
      `${customer} had a ${confirmedAt ? 'booking' : 'request'} that was cancelled, ${whoCancelled(cancellation!)}.`,
      !confirmedAt && 'It no longer needs your answer.',
    ],
    quote: cancellation!.reason,
  }),
  request_received: (facts) => ({
    heading: 'New request',
    says: [
      `${facts.customer} asks to book. Approve or decline by ${deadlineOf(facts)}, or the request lapses.`,
    ],
    quote: facts.booking.note,
  }),
  offer_to_approve: (facts) => ({
    heading: 'Next in line',
    says: [
      `${facts.customer} is next in line, and has a hold until ${deadlineOf(facts)}. It needs your approval.`,
    ],
  }),
  entry_message: ({ entry, customer }) => ({
    heading: 'New on the waitlist',
    says: [`${customer} has joined the waitlist, with a message for you.`],
    quote: entry.message,
  }),
  payment_alert: ({ t, payment, bookings }) => ({
    heading: 'A payment needs attention',
    says: [
      `Payment ${payment.id} is for ${t.money(payment)}.${payment.intentId ? ` Stripe knows it as ${payment.intentId}.` : ''}`,
      ...concernsOf(payment).map((each) => CONCERNS[each]),
      payment.refusal && `Stripe's reason: ${payment.refusal.message}`,
      ...payment.disputes.map(
        ({ status, respondBy }) =>
          `The dispute's status is "${status.replaceAll('_', ' ')}".` +
          (respondBy && status.endsWith('needs_response')
            ? ` Answer it by ${t.instant(respondBy, bookings[0]?.timeZone ?? 'UTC')}.`
            : ''),
      ),
    ],
  }),
  undeliverable: ({ customer }) => ({
    heading: 'Mail could not be delivered',
    says: [
      `${customer} did not get a message from us, because their address takes no mail.`,
      'Correct the address under Customers, and the message goes out by itself. Until then, tell them another way.',
    ],
  }),
} satisfies Wordings;
