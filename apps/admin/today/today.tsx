import { Grid, Group, SimpleGrid, Stack } from '@mantine/core';
import { IconCalendarOff } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { useGet, usePages } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import type { Booking } from '../api/types.js';
import { useBookingColumns } from '../bookings/booking-columns.js';
import { NewBookingButton } from '../bookings/new-booking.js';
import { OutOfStepBookings, OutOfStepOfferings } from '../bookings/out-of-step.js';
import { STANDING } from '../bookings/stages.js';
import { useToday } from '../ui/clock.js';
import { formatCount, sum } from '../ui/format.js';
import { Figure, Page, Pair, TextLink } from '../ui/page.js';
import { Loaded, Loading } from '../ui/states.js';
import { PagedPanel } from '../ui/table.js';
import { addDays, dateIn, formatDate, rangeOf, timeIn, zoneName } from '../ui/time.js';
import { Warnings } from '../ui/warnings.js';
import { Attention } from './attention.js';
import { NextSteps, Welcome } from './guide.js';
import { useTasks } from './tasks.js';

// The chart library is the largest thing that the dashboard loads, and the lists should not wait for it.
const Charts = lazy(() => import('./charts.js'));

const DAYS_CHARTED = 14;

const NOT_OVER: Booking['stage'][] = ['confirmed', 'in_progress', 'awaiting_payment', 'awaiting_approval'];

export default function Today() {
  const query = useGet('/v1/offerings', { query: { limit: 1 } });
  return <Loaded query={query}>{({ items }) => (items.length ? <Overview /> : <Welcome />)}</Loaded>;
}

const percent = (fraction?: number | null) =>
  Number.isFinite(fraction) ? `${Math.round(fraction! * 100)}%` : '–';

function Overview() {
  const zone = useBusinessZone();
  const today = useToday(zone);
  const overview = useGet('/v1/overview', {
    query: { from: addDays(today, 1 - DAYS_CHARTED), to: today, timeZone: zone },
  });
  const counts = useGet('/v1/bookings/counts', { query: rangeOf(today, 1, zone) }).data?.counts;
  const waiting = useTasks();
  const days = overview.data?.days ?? [];
  const placed = sum(days.map(({ holdsPlaced }) => holdsPlaced));
  const converted = sum(days.map(({ holdsConverted }) => holdsConverted));
  const count = (number?: number) => (number === undefined ? '–' : formatCount(number));
  return (
    <Page
      title="Today"
      about={`${formatDate(today, 'long')}, ${zoneName(zone)}`}
      actions={<NewBookingButton />}
    >
      <Warnings warnings={waiting.warnings.filter(({ kind }) => kind === 'fault')} />
      <NextSteps />
      <SimpleGrid cols={{ base: 2, md: 4 }}>
        <Figure
          label="Bookings today"
          value={count(counts && sum(STANDING.map((stage) => counts[stage] ?? 0)))}
          note={`${count(counts?.in_progress)} in progress`}
        />
        <Figure
          label="Occupancy today"
          value={percent(days.at(-1)?.occupancy)}
          note={`${percent(days.at(-8)?.occupancy)} a week ago`}
        />
        <Figure
          label="Holds placed today"
          value={count(days.at(-1)?.holdsPlaced)}
          note={`${count(days.at(-1)?.holdsConverted)} confirmed`}
        />
        <Figure
          label="Holds that converted"
          value={percent(converted / placed)}
          note={`${count(converted)} of ${count(placed)} in ${DAYS_CHARTED} days`}
        />
      </SimpleGrid>
      <OutOfStepBookings />
      <OutOfStepOfferings />
      <Grid>
        <Grid.Col span={{ base: 12, lg: 8 }} order={{ base: 2, lg: 1 }} display="grid">
          <Arrivals today={today} zone={zone} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }} order={{ base: 1, lg: 2 }} display="grid">
          <Attention {...waiting} />
        </Grid.Col>
      </Grid>
      <Warnings warnings={waiting.warnings.filter(({ kind }) => kind === 'setup')} />
      <Stack>
        <Loaded query={overview}>
          {({ days }) => (
            <Suspense fallback={<Loading />}>
              <Charts days={days} />
            </Suspense>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}

function Arrivals({ today, zone }: { today: string; zone: string }) {
  const pages = usePages('/v1/bookings', { query: { ...rangeOf(today, 1, zone), stage: NOT_OVER } }, 6);
  const { Booking, Offering, Stage } = useBookingColumns(pages.items);
  return (
    <PagedPanel
      title="Arrivals"
      about="Here now, and still to come"
      actions={
        <Group>
          <TextLink to="/day">List to print</TextLink>
          <TextLink to="/calendar">Calendar</TextLink>
        </Group>
      }
      pages={pages}
      columns={{
        Starts: ({ startsAt, timeZone }) =>
          startsAt && (
            <Pair under={timeZone !== zone && zoneName(timeZone)}>
              {dateIn(startsAt, timeZone) !== today && `${formatDate(dateIn(startsAt, timeZone), 'brief')}, `}
              {timeIn(startsAt, timeZone)}
            </Pair>
          ),
        Booking,
        Offering,
        Stage,
      }}
      empty={{ icon: IconCalendarOff, title: 'Nobody else is due today' }}
    />
  );
}
