import { ActionIcon } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { REFRESH_MS } from '../api/client.js';
import { useAll, useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Resource } from '../api/types.js';
import { openNewBooking } from '../bookings/new-booking.js';
import { hasLapsed, STANDING } from '../bookings/stages.js';
import { useNow } from '../ui/clock.js';
import { useCustomerNames } from '../ui/names.js';
import { addDays, dateIn, HOUR, iso, MINUTE, ms } from '../ui/time.js';
import { BlockBar } from './blocks.js';
import { BookingBar } from './booking-bar.js';
import { useFreeTimeDrag } from './free-time.js';
import { type Axis, drawnSpan, placeOn, spanOf } from './layout.js';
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
  const blocks = useAll(
    '/v1/resources/{id}/blocks',
    { path: { id: resourceId }, query: range },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const { handlers, mark } = useFreeTimeDrag(resource, axis);
  const now = useNow(1_000);
  const asCounts = isPool(resource) || !!listed.data?.next;
  const bookings = listed.data?.items.filter((booking) => booking.startsAt && !hasLapsed(booking, now));
  const entries = [...(bookings ?? []), ...(blocks.data ?? [])].sort(
    (a, b) => ms(a.startsAt!) - ms(b.startsAt!),
  );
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
      entries={asCounts ? undefined : entries}
      bar={(entry, style) =>
        'whole' in entry ? (
          <BlockBar key={entry.id} block={entry} {...{ resource, style }} />
        ) : (
          <BookingBar key={entry.id} booking={entry} {...{ axis, style }} name={nameOf(entry.customerId)} />
        )
      }
      error={free.error ?? listed.error ?? blocks.error}
      onPick={canWrite ? book : undefined}
      trackHandlers={canWrite ? handlers : undefined}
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
    >
      {asCounts &&
        blocks.data?.map((block) => (
          <BlockBar
            key={block.id}
            {...{ block, resource }}
            style={placeOn(axis, drawnSpan(axis, spanOf(block)))}
            thin
          />
        ))}
      {mark}
    </Row>
  );
}
