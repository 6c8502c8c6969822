import { Cart, type CartEvent, isPaymentEvent } from '#libs/domain/cart/cart.js';
import { streamName } from '#libs/domain/decision-context.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import { type EventStore, isAfter, LOG_START, type StoredEvent } from '#libs/event-store/event-store.js';
import { wholeStreams } from './pages.js';

/** The events of a cart that are about one of its bookings, or about a payment that it has a share in. */
export function eventsAbout(bookingId: string, cartEvents: StoredEvent[]) {
  const paymentIds = new Set<string>();
  return (cartEvents as (StoredEvent & CartEvent)[]).filter((event) => {
    if (!isPaymentEvent(event)) return event.data.bookingId === bookingId;
    const { data } = event;
    const shared = 'shares' in data && data.shares.some((share) => share.bookingId === bookingId);
    if (shared) paymentIds.add('refundId' in data ? data.refundId : data.paymentId);
    if (event.type === 'RefundWithheld') return shared || event.data.from === bookingId;
    return paymentIds.has(('refundId' in data && data.refundId) || data.paymentId);
  });
}

/** Those of a booking's events from while it was this customer's. */
export function whileOwnedBy(customerId: string, bookingEvents: StoredEvent[]) {
  let owner: string | undefined;
  return (bookingEvents as (StoredEvent & CartEvent)[]).filter(({ type, data }) => {
    if (type === 'BookingHeld' || type === 'BookingTransferred') owner = data.customerId;
    return owner === customerId;
  });
}

/**
 * All that touched a booking, in the order of the log. A decision's events are adjacent and its cart
 * event comes first, so what it did to other streams is found by reading on from there.
 */
export async function* historyOf(
  store: EventStore,
  bookingId: string,
  after = LOG_START,
): AsyncGenerator<StoredEvent> {
  const cart = streamName(Cart, cartIdOf(bookingId));
  const own = eventsAbout(bookingId, (await wholeStreams(store, [cart]))[0]!);
  const entryId = own[0]?.type === 'BookingHeld' && own[0].data.entryId;
  const entry = entryId && streamName(Entry, entryId);
  const touches = ({ stream, data }: StoredEvent) =>
    stream !== cart && (stream === entry || (data as { bookingId?: string }).bookingId === bookingId);

  for (const [index, event] of own.entries()) {
    const following = own[index + 1]?.position;
    if (following && !isAfter(following, after)) continue;
    if (isAfter(event.position, after)) yield event;
    // The store reads on to the end of the append.
    for (const next of await store.readLog(event.position, 1)) {
      if (next.requestId !== event.requestId || next.position === following) break;
      if (touches(next) && isAfter(next.position, after)) yield next;
    }
  }
}
