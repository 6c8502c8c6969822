import { type Event, type Must, mustHold, type StreamRecord } from './records.js';

const must: Must = mustHold('lifecycle');

export interface SeriesDateData {
  readonly bookingId: string;
  readonly seriesId?: string;
  readonly customerId: string;
  readonly offeringId: string;
  readonly time: { startsAt: number } | null;
}

/** A series is held whole: one request makes all its dates, in order, for one customer and one offering. */
export function checkSeriesDate(cart: StreamRecord, { data, requestId }: Event<SeriesDateData>) {
  const { bookingId, seriesId, customerId, offeringId, time } = data;
  if (!seriesId) return;
  const origin = JSON.stringify([requestId, customerId, offeringId]);
  const series = ((cart.series ??= {})[seriesId] ??= { origin, lastStartsAt: 0 });
  must(
    series.origin === origin,
    () => `Booking ${bookingId} was not made with the rest of series ${seriesId}.`,
  );
  must(
    time && time.startsAt > series.lastStartsAt,
    () => `Booking ${bookingId} does not come after the previous date of series ${seriesId}.`,
  );
  series.lastStartsAt = time.startsAt;
}
