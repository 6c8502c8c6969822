import { Group, NativeSelect, Slider } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { useAll } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import { Legend } from '../calendar/bar.js';
import { CalendarControls } from '../calendar/controls.js';
import { Timelines } from '../calendar/timelines.js';
import { useFilters } from '../ui/address.js';
import { useNow } from '../ui/clock.js';
import { InstantInput } from '../ui/date-inputs.js';
import { Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { dateIn, DAY, formatInstant, HOUR, iso, ms, zoneName } from '../ui/time.js';
import { PastRow } from './past-row.js';

const REACHES = { 'Last hour': HOUR, 'Last day': DAY, 'Last week': 7 * DAY, 'Last 30 days': 30 * DAY };
const STEPS = 240;

export function TimeTravel() {
  // The slider's end stays put while the clock ticks.
  const [end] = useState(useNow());
  const [reach, setReach] = useState<keyof typeof REACHES>('Last week');
  const [filters, set] = useFilters();
  const asOf = ms(filters.asOf ?? '') || undefined;
  const [chosen, choose] = useState(asOf);
  const zone = useBusinessZone();
  // The calendar goes to the day of a typed instant, unless someone has chosen which day to look at.
  const followedDate = useRef<string>(undefined);
  const show = useDebouncedCallback((target?: number, typedDate?: string) => {
    const follows = typedDate && (!filters.date || filters.date === followedDate.current);
    if (follows) followedDate.current = typedDate;
    set({ asOf: target ? iso(target) : undefined, ...(follows && { date: typedDate }) });
  }, 150);
  // A date passes through the future while it is typed, and the field must not be reset meanwhile.
  const [typed, setTyped] = useState<{ instant?: string }>();
  const instant = chosen ?? end;
  const stepMs = REACHES[reach] / STEPS;
  function travelTo(target: number, typedDate?: string) {
    const past = target < end ? target : undefined;
    choose(past);
    show(past, typedDate);
  }
  return (
    <>
      <Panel
        title={
          chosen ? `As it stood on ${formatInstant(chosen, zone)}, ${zoneName(zone)}` : 'As it stands now'
        }
        about="Drag back to see what had been booked by then."
        actions={
          <Group gap="xs">
            <InstantInput
              aria-label="Instant"
              size="xs"
              zone={zone}
              value={typed ? typed.instant : iso(instant)}
              onChange={(instant) => {
                setTyped({ instant });
                if (instant) travelTo(ms(instant), dateIn(instant, zone));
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
          thumbValueText={() => formatInstant(instant, zone)}
          label={null}
          min={-STEPS}
          max={0}
          value={Math.max(-STEPS, Math.round((instant - end) / stepMs))}
          onChange={(steps) => {
            setTyped(undefined);
            travelTo(end + steps * stepMs);
          }}
        />
      </Panel>
      <Loaded query={useAll('/v1/resources', { query: { status: 'deleted' } })}>
        {(deleted) => (
          <>
            <CalendarControls deleted={deleted} />
            <Timelines
              now={instant}
              deleted={deleted}
              row={(resource, axis) => (
                <PastRow
                  key={`${resource.id} ${axis.start} ${axis.end}`}
                  {...{ resource, axis }}
                  asOf={asOf ? iso(asOf) : undefined}
                />
              )}
            />
          </>
        )}
      </Loaded>
      <Legend />
    </>
  );
}
