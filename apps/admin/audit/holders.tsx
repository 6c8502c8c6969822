import { ActionIcon } from '@mantine/core';
import { IconList } from '@tabler/icons-react';
import { usePages } from '../api/hooks.js';
import type { Resource } from '../api/types.js';
import { queryOf } from '../ui/address.js';
import { openDialog } from '../ui/dialog.js';
import { useCustomerNames } from '../ui/names.js';
import { Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedRows } from '../ui/table.js';
import { formatSpan } from '../ui/time.js';

interface HoldersProps {
  resource: Pick<Resource, 'id' | 'name' | 'timeZone'>;
  query: { from: string; to: string; asOf?: string };
}

/** A row with many bookings draws only counts. This lists who is behind them. */
export function HoldersButton(props: HoldersProps) {
  const title = `Who held ${props.resource.name}`;
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="sm"
      aria-label={title}
      title={title}
      onClick={() => openDialog({ title, size: 780, children: <Holders {...props} /> })}
    >
      <IconList size={15} />
    </ActionIcon>
  );
}

function Holders({ resource: { id, timeZone }, query }: HoldersProps) {
  const pages = usePages('/v1/resources/{id}/claims', { path: { id }, query });
  const nameOf = useCustomerNames(pages.items?.flatMap(({ booking }) => booking ?? []));
  return (
    <PagedRows
      pages={pages}
      columns={{
        Who: ({ booking }) =>
          booking ? (
            <Pair under={booking.reference}>
              <TextLink to={`/bookings/${booking.id}?${queryOf({ asOf: query.asOf })}`}>
                {nameOf(booking.customerId)}
              </TextLink>
            </Pair>
          ) : (
            'Set aside for the waitlist'
          ),
        When: (claim) => formatSpan(claim.booking ?? claim, timeZone),
        Units: ({ units }) => units,
        Stage: ({ booking, state }) => <Status of={booking?.stage ?? state} />,
      }}
      empty={{ title: 'Nobody held it in this period' }}
    />
  );
}
