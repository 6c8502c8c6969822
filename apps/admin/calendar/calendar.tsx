import { Text } from '@mantine/core';
import { useMay } from '../api/session.js';
import { NewBookingButton } from '../bookings/new-booking.js';
import { useNow } from '../ui/clock.js';
import { Page } from '../ui/page.js';
import { Legend } from './bar.js';
import { NewBlockButton } from './blocks.js';
import { CalendarControls, usePeriod } from './controls.js';
import { LiveRow } from './live-row.js';
import { Timelines } from './timelines.js';

export default function Calendar() {
  const canWrite = useMay('bookings.sell');
  return (
    <Page
      title="Calendar"
      about={usePeriod().name}
      actions={
        <>
          <NewBlockButton />
          <NewBookingButton />
        </>
      }
    >
      <CalendarControls />
      <Timelines
        live
        now={useNow()}
        row={(resource, axis) => <LiveRow key={resource.id} resource={resource} axis={axis} />}
      />
      <Legend />
      {canWrite && (
        <Text size="xs" c="dimmed">
          Click free time to book a walk-in, or drag over it to book or block it. Drag a booking to another
          time or row, or drag its end. By keyboard, focus it and press Shift with ← or →.
        </Text>
      )}
    </Page>
  );
}
