import { Group, NativeSelect, Slider, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useGet } from '../api/hooks.js';
import type { Resource } from '../api/types.js';
import { STANDING } from '../bookings/stages.js';
import { captionOf } from '../calendar/booking-bar.js';
import { CalendarControls } from '../calendar/controls.js';
import type { Axis } from '../calendar/layout.js';
import { Bar, isPool, Legend, MAX_BARS, Row } from '../calendar/row.js';
import { Timelines } from '../calendar/timelines.js';

import { useNow } from '../shell/clock.js';
import { queryOf, useDraft, useFilters } from '../ui/filters.js';
import { words } from '../ui/format.js';
import { useCustomerNames } from '../ui/names.js';
import { Panel } from '../ui/page.js';
import {
  DAY,
  formatInstant,
  formatSpan,
  HOUR,
  instantOf,
  isDate,
  iso,
  LOCAL_ZONE,
  ms,
  wallTime,
} from '../ui/time.js';

const REACHES = { 'Last hour': HOUR, 'Last day': DAY, 'Last week': 7 * DAY, 'Last 30 days': 30 * DAY };
const STEPS = 240;

export function TimeTravel() {
  // The slider's end stays put while the clock ticks.
  const [end] = useState(useNow());
  const [reach, setReach] = useState<keyof typeof REACHES>('Last week');
  const [filters, set] = useFilters();
  const asOf = ms(filters.asOf ?? '') || undefined;
  const [chosen, choose] = useState(asOf);
  const show = useDebouncedCallback(
    (target?: number) => set({ asOf: target ? iso(target) : undefined }),
    150,
  );
  const instant = chosen ?? end;
  const stepMs = REACHES[reach] / STEPS;
  const [typed, setTyped] = useDraft(wallTime(instant, LOCAL_ZONE));
  function travelTo(target: number) {
    const past = target < end ? target : undefined;
    choose(past);
    show(past);
  }
  return (
    <>
      <Panel
        title={chosen ? `As it stood on ${formatInstant(chosen)}` : 'As it stands now'}
        about="Drag back to see what had been booked by then."
        actions={
          <Group gap="xs">
            <TextInput
              type="datetime-local"
              aria-label="Instant"
              size="xs"
              value={typed}
              onChange={({ target: { value } }) => {
                setTyped(value);
                if (isDate(value.slice(0, 10))) travelTo(ms(instantOf(value, LOCAL_ZONE)));
              }}
            />
            <NativeSelect
              aria-label="Reach"
              size="xs"
              data={Object.keys(REACHES)}
              value={reach}
              onChange={({ target }) => setReach(target.value as typeof reach)}
            />
          </Group>
        }
      >
        <Slider
          thumbLabel="Time"
          thumbValueText={() => formatInstant(instant)}
          label={null}
          min={-STEPS}
          max={0}
          value={Math.max(-STEPS, Math.round((instant - end) / stepMs))}
          onChange={(steps) => travelTo(end + steps * stepMs)}
        />
      </Panel>
      <CalendarControls />
      <Timelines
        now={instant}
        row={(resource, axis) => (
          <PastRow
            key={`${resource.id} ${axis.start} ${axis.end}`}
            {...{ resource, axis }}
            asOf={asOf ? iso(asOf) : undefined}
          />
        )}
      />
      <Legend statuses={STANDING.filter((stage) => stage !== 'closed')} />
    </>
  );
}

/** The last answer stays up while the next loads, so that the calendar does not flicker under the slider. */
const STEADY = { placeholderData: keepPreviousData, refetchInterval: false } as const;

function PastRow({ resource, axis, asOf }: { resource: Resource; axis: Axis; asOf?: string }) {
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
  return (
    <Row
      resource={resource}
      axis={axis}
      segments={free.data?.segments}
      entries={asCounts ? undefined : bookings.sort((a, b) => ms(a.startsAt!) - ms(b.startsAt!))}
      error={free.error ?? claims.error}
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
