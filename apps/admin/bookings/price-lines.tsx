import { Group, Stack, Text } from '@mantine/core';
import type { Booking } from '../api/types.js';
import { formatMoney } from '../ui/format.js';

/** What a quote and a booking both say about their price. */
export type Bill = Pick<Booking, 'total' | 'lines' | 'taxes'>;

export const billOf = ({ total, lines, taxes }: Bill): Bill => ({ total, lines, taxes });

/** What a total is made of. A single line is left out, unless it names a ticket type or a rate. */
export function PriceLines({ bill: { total, lines } }: { bill: Bill }) {
  if (!total || (lines.length < 2 && !lines[0]?.id && !lines[0]?.rate)) return null;
  return (
    <Stack component="dl" gap={4} mt={0} mb="xs">
      {lines.map(({ description, amount }, index) => (
        <Group key={index} justify="space-between" align="baseline" wrap="nowrap">
          <Text component="dt" style={{ overflowWrap: 'anywhere' }}>
            {description}
          </Text>
          <Text component="dd" flex="none">
            {formatMoney({ ...total, amount })}
          </Text>
        </Group>
      ))}
    </Stack>
  );
}

/** The tax in a total at each rate, as rows of `Facts`. */
export const taxFacts = ({ total, taxes }: Bill) =>
  Object.fromEntries(
    taxes
      .filter(({ tax }) => tax)
      .map(({ percent, net, tax }) => [
        `Of which tax at ${percent}%`,
        `${formatMoney({ ...total!, amount: tax })} on ${formatMoney({ ...total!, amount: net })}`,
      ]),
  );
