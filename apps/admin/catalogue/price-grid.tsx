/** Prices laid out by weekday: a month's days, or a week's hours. */
import { Box, Text } from '@mantine/core';
import { Fragment } from 'react';
import type { Money } from '../api/types.js';
import { WEEKDAYS } from '../ui/days-field.js';
import { digitsOf, formatMoney, inMajorUnits, words } from '../ui/format.js';
import { addDays, DAY, formatDate, mondayOf, ms } from '../ui/time.js';

interface Start {
  date: string;
  time?: string;
}

const datesFrom = (first: string, length: number) =>
  Array.from({ length }, (_, days) => addDays(first, days));

export function monthOf(date: string) {
  const first = `${date.slice(0, 8)}01`;
  const starts: Start[] = datesFrom(first, 31)
    .filter((each) => each.startsWith(date.slice(0, 8)))
    .map((each) => ({ date: each }));
  const title = formatDate(first, 'dated').replace('1 ', '');
  return { title, starts, earlier: addDays(first, -1), later: addDays(first, starts.length) };
}

export function weekOf(date: string) {
  const monday = mondayOf(date);
  const hours = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
  const starts: Start[] = hours.flatMap((time) => datesFrom(monday, 7).map((each) => ({ date: each, time })));
  const title = `Week of ${formatDate(monday, 'brief')}`;
  return { title, starts, earlier: addDays(monday, -7), later: addDays(monday, 7) };
}

const columnOf = (date: string) => (ms(date) - ms(mondayOf(date))) / DAY + 1;

const figuresOf = (money: Money) =>
  inMajorUnits(money).toFixed(Number.isInteger(inMajorUnits(money)) ? 0 : digitsOf(money.currency));

const Caption = ({ children }: { children?: string | number }) => (
  <Text span display="block" fz={11} ta="center">
    {children}
  </Text>
);

export function PriceGrid({
  starts,
  prices,
}: {
  starts: Start[];
  prices: { total: Money; rates: string[] }[];
}) {
  const byHour = !!starts[0]!.time;
  const amounts = [...new Set(prices.map(({ total }) => total.amount))].sort((a, b) => a - b);
  const isCrowded = prices.some(({ total }) => figuresOf(total).length > 5);
  // The dearer, the darker.
  const shadeOf = ({ amount }: Money) =>
    `color-mix(in srgb, var(--mantine-primary-color-filled) ${6 + (34 * amounts.indexOf(amount)) / Math.max(1, amounts.length - 1)}%, transparent)`;
  return (
    <Box
      display="grid"
      style={{ gap: 2, gridTemplateColumns: `${byHour ? 'auto ' : ''}repeat(7, minmax(0, 1fr))` }}
    >
      {byHour && <span />}
      {WEEKDAYS.map((day) => (
        <Caption key={day}>{words(day)}</Caption>
      ))}
      {starts.map(({ date, time }, index) => {
        const { total, rates } = prices[index]!;
        const label = [formatDate(date), time, formatMoney(total), ...rates].filter(Boolean).join(', ');
        return (
          <Fragment key={index}>
            {byHour && columnOf(date) === 1 && <Caption>{time}</Caption>}
            <Box
              role="img"
              aria-label={label}
              title={label}
              bg={shadeOf(total)}
              bdrs={3}
              style={{ gridColumn: byHour ? undefined : columnOf(date), overflowWrap: 'anywhere' }}
            >
              {!byHour && <Caption>{Number(date.slice(8))}</Caption>}
              <Text fz={isCrowded ? 9 : 11} fw={600} ta="center">
                {figuresOf(total)}
              </Text>
            </Box>
          </Fragment>
        );
      })}
    </Box>
  );
}
