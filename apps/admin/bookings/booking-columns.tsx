import { Box, Group, Text } from '@mantine/core';
import type { Booking } from '../api/types.js';
import { Countdown, useNow } from '../ui/clock.js';
import { formatMoney } from '../ui/format.js';
import { OfferingName, ResourceName, useCustomerNames } from '../ui/names.js';
import { Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import type { Columns } from '../ui/table.js';
import { formatSpan, zoneName } from '../ui/time.js';
import { deadlineOf, hasLapsed } from './stages.js';

export const Stage = ({ booking }: { booking: Booking }) =>
  deadlineOf(booking) ? <RunningOut booking={booking} /> : <Status of={booking.stage} />;

function RunningOut({ booking }: { booking: Booking }) {
  if (hasLapsed(booking, useNow(1_000))) return <Status of="expired" />;
  return (
    <Group gap={8} style={{ rowGap: 0 }}>
      <Status of={booking.stage} />
      <Text span size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        <Countdown to={booking.expiresAt!} /> left
      </Text>
    </Group>
  );
}

export const ResourceNames = ({ ids, of }: { ids: string[]; of?: Pick<Booking, 'resourceGenerations'> }) =>
  ids.map((id, index) => (
    <span key={id}>
      {index > 0 && ', '}
      <ResourceName id={id} of={of} />
    </span>
  ));

export function useBookingColumns(bookings?: Booking[]) {
  const nameOf = useCustomerNames(bookings);
  return {
    Booking: ({ id, customerId, reference }) => (
      <Pair under={reference}>
        <TextLink to={`/bookings/${id}`}>{nameOf(customerId)}</TextLink>
      </Pair>
    ),
    Offering: ({ offeringId, quantity, resourceIds, resourceGenerations }) => (
      <Pair under={<ResourceNames ids={resourceIds} of={{ resourceGenerations }} />}>
        {quantity > 1 && `${quantity} × `}
        <OfferingName id={offeringId} />
      </Pair>
    ),
    When: (booking) => (
      <Pair under={booking.startsAt && zoneName(booking.timeZone)}>
        <Box miw={{ sm: '11.5rem' }}>{formatSpan(booking, booking.timeZone)}</Box>
      </Pair>
    ),
    Stage: (booking) => <Stage booking={booking} />,
    Total: ({ total, balance }) => (
      <Pair under={!!balance?.amount && `${formatMoney(balance)} to pay`}>
        <span style={{ whiteSpace: 'nowrap' }}>{formatMoney(total)}</span>
      </Pair>
    ),
  } satisfies Columns<Booking>;
}
