import { keepPreviousData } from '@tanstack/react-query';
import { hasStatus, Objection } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Resource } from '../api/types.js';
import { Bar } from '../calendar/bar.js';
import { captionOf } from '../calendar/booking-bar.js';
import type { Axis } from '../calendar/layout.js';
import { isPool, MAX_BARS, Row } from '../calendar/row.js';
import { queryOf } from '../ui/address.js';
import { words } from '../ui/format.js';
import { useCustomerNames } from '../ui/names.js';
import { formatSpan, iso, ms } from '../ui/time.js';
import { HoldersButton } from './holders.js';

/** The last answer stays up while the next loads, so that the calendar does not flicker under the slider. */
const STEADY = { placeholderData: keepPreviousData, refetchInterval: false } as const;

export function PastRow({ resource, axis, asOf }: { resource: Resource; axis: Axis; asOf?: string }) {
  const path = { id: resource.id };
  const query = { from: iso(axis.start), to: iso(axis.end), asOf };
  const free = useGet('/v1/resources/{id}/availability', { path, query }, STEADY);
  const claims = useGet(
    '/v1/resources/{id}/claims',
    { path, query: { ...query, limit: MAX_BARS } },
    { ...STEADY, enabled: !isPool(resource) },
  );
  const bookings = [
    ...new Map(
      claims.data?.items.flatMap(({ booking }) =>
        booking?.startsAt ? [[booking.id, booking] as const] : [],
      ),
    ).values(),
  ];
  const asCounts = isPool(resource) || !!claims.data?.next;
  const nameOf = useCustomerNames(asCounts ? [] : bookings);
  const error = free.error ?? claims.error;
  return (
    <Row
      resource={resource}
      axis={axis}
      segments={free.data?.segments}
      entries={asCounts ? undefined : bookings.sort((a, b) => ms(a.startsAt!) - ms(b.startsAt!))}
      error={hasStatus(error, 404) ? new Objection('It did not exist at that time.') : error}
      control={<HoldersButton {...{ resource, query }} />}
      bar={(booking, style) => (
        <Bar
          key={booking.id}
          to={`/bookings/${booking.id}?${queryOf({ asOf })}`}
          status={booking.stage}
          name={nameOf(booking.customerId)}
          title={[formatSpan(booking, axis.zone), words(booking.stage)].join('\n')}
          style={style}
        >
          {captionOf(booking, axis)}
        </Bar>
      )}
    />
  );
}
