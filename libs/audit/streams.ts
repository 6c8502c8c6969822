/** From events to the things that they are about, and from what people know of a thing to its stream. */
import { bookingIdOf, cartIdOf } from '#libs/domain/ids.js';
import type { Claim } from '#libs/domain/resource/claim.js';
import type { StoredEvent, Streams } from '#libs/event-store/event-store.js';
import { misfitOf } from './readable.js';

/** A stream is `<category>-<id>`. That of a customer's limit or uses also names a customer, and may name a scope. Those are left out. */
export function partsOf(stream: string) {
  const [category = '', ...rest] = stream.split('-');
  const id = rest.join('-');
  if (category === 'limit') return { category, id: id.split(/[.:]/)[0]! };
  return { category, id: category === 'uses' ? id.split(':')[0]! : id };
}

interface Mentions {
  bookingId?: string;
  paymentId?: string;
  offeringId?: string;
  customerId?: string;
  staffId?: string;
  resourceIds?: string[];
  claims?: Claim[];
}

/** The ids that these events mention. A stream's id is listed under each kind of thing that it may be. */
export function idsIn(events: StoredEvent[]) {
  const streams = events.map(({ stream }) => partsOf(stream).id);
  const data = events.filter((event) => !misfitOf(event)).map((event) => event.data as Mentions);
  const all = (field: 'bookingId' | 'paymentId' | 'offeringId' | 'customerId' | 'staffId') =>
    data.flatMap((each) => each[field] ?? []);
  const actors = events.flatMap(({ actor }) => actor.split(':')[1] ?? []);
  return {
    bookings: all('bookingId'),
    payments: all('paymentId'),
    customers: all('customerId'),
    offerings: [...streams, ...all('offeringId')],
    resources: [
      ...streams,
      ...data.flatMap(({ resourceIds, claims }) => resourceIds ?? claims?.map(({ id }) => id) ?? []),
    ],
    keys: [...streams, ...actors],
    staff: [...all('staffId'), ...actors],
  };
}

/** The stream that has this name, or else that of the booking, resource, offering, customer or entry with this id. */
export async function streamKnownAs(store: Pick<Streams, 'readStreams'>, known: string) {
  const candidates = [
    known,
    ...['resource', 'offering', 'customer', 'waitlist'].map((category) => `${category}-${known}`),
    `cart-${cartIdOf(bookingIdOf(known))}`,
  ];
  const firsts = await store.readStreams(
    candidates.map((stream) => ({ stream, version: 0 })),
    1,
  );
  return candidates.find((_, index) => firsts[index]!.length);
}
