import type { Booking } from '../booking/booking.js';
import { instantAt } from '../calendar/zone.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import type { Fact } from '../decision-context.js';
import { invalid, Refusal } from '../refusal.js';
import type { BookingDecision } from '../selling/actions.js';
import { dateOf } from '../time.js';

/** A delivery link works to the end of its expiry day, in the booking's zone. */
export const deliveryEndsAt = ({ timeZone }: Booking, expiresOn: number) =>
  instantAt(timeZone, expiresOn + 1);

/** A new link is not sent until staff say so. */
export const setDelivery: BookingDecision<{ url: string; expiresOn: number }> = (
  context,
  caller,
  bookingId,
  { url, expiresOn },
) => {
  const booking = bookingFor(context, caller, bookingId);
  if (booking.status !== 'completed') {
    throw new Refusal(
      'invalid_transition',
      `Delivery needs a completed booking; this one is ${booking.status}.`,
      { bookingId, bookingStatus: booking.status },
    );
  }
  if (deliveryEndsAt(booking, expiresOn) <= context.now)
    throw invalid('expiresOn', 'Must not be in the past');
  return recordBooking(context, { type: 'DeliverySet', data: { bookingId, url, expiresOn } });
};

export const sendDelivery: BookingDecision = (context, caller, bookingId) => {
  const booking = bookingFor(context, caller, bookingId);
  const { delivery } = booking;
  if (!delivery)
    throw new Refusal('invalid_transition', 'The booking has no delivery link to send. Set one first.', {
      bookingId,
    });
  if (delivery.sentAt) return booking;
  if (deliveryEndsAt(booking, delivery.expiresOn) <= context.now) {
    throw new Refusal(
      'invalid_transition',
      `The delivery link expired on ${dateOf(delivery.expiresOn)}. Set a new one.`,
      { bookingId },
    );
  }
  return recordBooking(context, { type: 'DeliverySent', data: { bookingId } });
};

/** A booking's events as its customer may see them: a delivery link is the staff's own until they send it. */
export function withoutUnsentDeliveries<Event extends Fact>(events: Event[]): Event[] {
  const deliveries = events.filter(({ type }) => type === 'DeliverySet' || type === 'DeliverySent');
  const unsent = deliveries.filter(
    ({ type }, index) => type === 'DeliverySet' && deliveries[index + 1]?.type !== 'DeliverySent',
  );
  return events.map((event) =>
    unsent.includes(event) ? { ...event, data: { ...(event.data as object), url: null } } : event,
  );
}
