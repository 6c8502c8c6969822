import { bookingFor, recordBooking } from '../cart/cart.js';
import { MAX_METADATA_KEYS, type Metadata, pairsOf, TOO_MANY_KEYS } from '../metadata.js';
import { invalid } from '../refusal.js';
import type { BookingDecision } from './actions.js';

/** Null removes a key, and the keys that are not named stay. It is for the shop's records, so no status forbids it. */
export const editMetadata: BookingDecision<{ metadata: Record<string, string | null> }> = (
  context,
  caller,
  id,
  patch,
) => {
  const booking = bookingFor(context, caller, id);
  const kept = Object.entries({ ...booking.metadata, ...patch.metadata }).filter(
    ([, value]) => value !== null,
  );
  if (kept.length > MAX_METADATA_KEYS) throw invalid('metadata', TOO_MANY_KEYS);
  const metadata = Object.fromEntries(kept) as Metadata;
  if (JSON.stringify(pairsOf(metadata)) === JSON.stringify(pairsOf(booking.metadata))) return booking;
  return recordBooking(context, { type: 'BookingMetadataSet', data: { bookingId: id, metadata } });
};
