import { ActionIcon } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { REFRESH_MS } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Resource } from '../api/types.js';
import { openNewBooking } from '../bookings/new-booking.js';
import { hasLapsed, STANDING } from '../bookings/stages.js';
import { useNow } from '../ui/clock.js';
import { useCustomerNames } from '../ui/names.js';
import { addDays, dateIn, HOUR, iso, MINUTE, ms } from '../ui/time.js';
import { BookingBar } from './booking-bar.js';
import type { Axis } from './layout.js';
import { isPool, MAX_BARS, Row } from './row.js';

const QUARTER = 15 * MINUTE;

export function LiveRow({ resource, axis }: { resource: Resource; axis: Axis }) {
  const canWrite = useMay('bookings.sell');
  const { id: resourceId, timeZone } = resource;
  const range = { from: iso(axis.start), to: iso(axis.end) };
  const free = useGet('/v1/resources/{id}/availability', { path: { id: resourceId }, query: range });
  const listed = useGet(
    '/v1/bookings',
    { query: { resourceId, ...range, stage: STANDING, limit: MAX_BARS } },
    {
      enabled: !isPool(resource),
      // Paying for a hold frees and takes nothing, so the stream does not tell of it.
      refetchInterval: ({ state }) =>
        state.data?.items.some(({ status }) => status === 'held') ? 3_000 : REFRESH_MS,
    },
  );
  const now = useNow(1_000);
  const asCounts = isPool(resource) || !!listed.data?.next;
  const bookings = listed.data?.items.filter((booking) => booking.startsAt && !hasLapsed(booking, now));
  const nameOf = useCustomerNames(asCounts ? [] : listed.data?.items);

  const firstFree = free.data?.segments.find(({ available, endsAt }) => available && ms(endsAt) > now);

  function book(instant: number) {
    const start = instant - (instant % QUARTER);
    const checkIn = dateIn(start, timeZone);
    openNewBooking({
      resourceId,
      when: { startsAt: iso(start), endsAt: iso(start + HOUR), checkIn, checkOut: addDays(checkIn, 1) },
    });
  }

  return (
    <Row
      resource={resource}
      axis={axis}
      segments={free.data?.segments}
      entries={asCounts ? undefined : (bookings ?? [])}
      bar={(booking, style) => (
        <BookingBar key={booking.id} {...{ booking, axis, style }} name={nameOf(booking.customerId)} />
      )}
      error={free.error ?? listed.error}
      onPick={canWrite ? book : undefined}
      control={
        canWrite && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size="sm"
            aria-label={`Book ${resource.name}`}
            onClick={() => book(Math.max(now, firstFree ? ms(firstFree.startsAt) : axis.start))}
          >
            <IconPlus size={15} />
          </ActionIcon>
        )
      }
    />
  );
}
