import { Box, Paper } from '@mantine/core';
import type { BulkAction } from '../api/types.js';
import { ResourceNames } from '../bookings/booking-columns.js';
import { formatMoney, words } from '../ui/format.js';
import { useCustomerNames } from '../ui/names.js';
import { Pair } from '../ui/page.js';
import { Rows } from '../ui/table.js';
import { formatSpan } from '../ui/time.js';

const MOST_SHOWN = 100;

/** Whom a dry run touches. Those that it would leave undone come first. */
export function Touched({ action: { kind, preview, problems, total, timeZone } }: { action: BulkAction }) {
  const rows = preview!.bookings
    .toSorted((a, b) => Number(b.result === 'failed') - Number(a.result === 'failed'))
    .slice(0, MOST_SHOWN);
  const nameOf = useCustomerNames(rows);
  if (!rows.length) return null;
  return (
    <Paper withBorder mb="sm" mah={260} tabIndex={0} style={{ overflowY: 'auto' }}>
      <Rows
        rows={rows}
        columns={{
          Booking: ({ customerId, reference }) => <Pair under={reference}>{nameOf(customerId)}</Pair>,
          [kind === 'cancel' || kind === 'message' ? 'When' : 'Afterwards']: (row) => (
            <Pair under={<ResourceNames ids={row.resourceIds} />}>{formatSpan(row, timeZone)}</Pair>
          ),
          Result: ({ bookingId, result, refund }) => (
            <Pair
              under={
                refund
                  ? `${formatMoney(refund)} back`
                  : problems.find((each) => each.bookingId === bookingId)?.message
              }
            >
              {result === 'failed' ? 'Left as it is' : words(result)}
            </Pair>
          ),
        }}
      />
      {total! > rows.length && <Box p="sm">And {total! - rows.length} more.</Box>}
    </Paper>
  );
}
