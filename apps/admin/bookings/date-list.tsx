import { Box, Group, Text } from '@mantine/core';

export interface ListedDate {
  when: string;
  note: string;
  isLeftOut?: boolean;
}

/** The dates of a series, in a preview. Its height cuts a row in half, which shows that it scrolls. */
export const DateList = ({ dates }: { dates: ListedDate[] }) => (
  <Box
    component="ul"
    aria-label="Dates"
    tabIndex={0}
    mah={172}
    m={0}
    mb="xs"
    p={0}
    pr={4}
    style={{ overflowY: 'auto' }}
  >
    {dates.map(({ when, note, isLeftOut }) => (
      <Group component="li" key={when} justify="space-between" wrap="nowrap" align="baseline">
        <Text td={isLeftOut ? 'line-through' : undefined}>{when}</Text>
        <Text ta="right" fw={isLeftOut ? 650 : undefined}>
          {note}
        </Text>
      </Group>
    ))}
  </Box>
);
