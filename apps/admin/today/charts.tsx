import { AreaChart, BarChart } from '@mantine/charts';
import { NativeSelect, SimpleGrid } from '@mantine/core';
import { useState } from 'react';
import type { Answer } from '../api/types.js';
import { digitsOf, formatMoney, inMajorUnits, sum } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { Empty } from '../ui/states.js';
import { formatDate } from '../ui/time.js';

type Days = Answer<'/v1/overview'>['days'];

const LOOK = {
  h: 180,
  dataKey: 'day',
  tickLine: 'none',
  strokeDasharray: '0',
  gridColor: 'var(--line)',
  xAxisProps: { minTickGap: 24 },
} as const;

const yAxis = (format: Intl.NumberFormatOptions) => ({
  width: 46,
  allowDecimals: format.style === 'percent',
  tickFormatter: (value: number) => value.toLocaleString('en', format),
});

const dayOf = (date: string) => formatDate(date, 'brief');

export default function Charts({ days }: { days: Days }) {
  // The axis ends at the next fifth above the busiest day, so that a quiet fortnight still has a shape.
  const ceiling = Math.ceil(Math.max(0.2, ...days.map(({ occupancy }) => occupancy ?? 0)) * 5) / 5;
  return (
    <SimpleGrid cols={{ base: 1, lg: 3 }}>
      <Panel title="Occupancy" about="The share of open time that is booked">
        <AreaChart
          {...LOOK}
          data={days.map(({ date, occupancy }) => ({ day: dayOf(date), Occupancy: occupancy }))}
          series={[{ name: 'Occupancy', color: 'sea.6' }]}
          withDots={false}
          connectNulls={false}
          valueFormatter={(fraction) => `${Math.round(fraction * 100)}%`}
          yAxisProps={{ ...yAxis({ style: 'percent' }), domain: [0, ceiling] }}
        />
      </Panel>
      <Revenue days={days} />
      <Panel title="Holds" about="Confirmed, and in grey those that were not">
        <BarChart
          {...LOOK}
          type="stacked"
          data={days.map(({ date, holdsPlaced, holdsConverted }) => ({
            day: dayOf(date),
            Confirmed: holdsConverted,
            'Not confirmed': holdsPlaced - holdsConverted,
          }))}
          series={[
            { name: 'Confirmed', color: 'sea.6' },
            { name: 'Not confirmed', color: 'gray.5' },
          ]}
          yAxisProps={yAxis({ notation: 'compact' })}
        />
      </Panel>
    </SimpleGrid>
  );
}

/** Currencies are never added together. */
function Revenue({ days }: { days: Days }) {
  const currencies = [
    ...new Set(days.flatMap(({ revenue }) => revenue.map(({ currency }) => currency))),
  ].sort();
  const [chosen, choose] = useState<string>();
  const currency = chosen ?? currencies[0];
  if (!currency) {
    return (
      <Panel title="Revenue">
        <Empty title="No money has come in yet" />
      </Panel>
    );
  }
  const amounts = days.map(
    ({ revenue }) => revenue.find((money) => money.currency === currency)?.amount ?? 0,
  );
  return (
    <Panel
      title="Revenue"
      about={`${formatMoney({ amount: sum(amounts), currency })} after refunds`}
      actions={
        currencies.length > 1 && (
          <NativeSelect
            aria-label="Currency"
            size="xs"
            data={currencies}
            value={currency}
            onChange={({ target }) => choose(target.value)}
          />
        )
      }
    >
      <BarChart
        {...LOOK}
        data={days.map(({ date }, index) => ({
          day: dayOf(date),
          Revenue: inMajorUnits({ amount: amounts[index]!, currency }),
        }))}
        series={[{ name: 'Revenue', color: 'sea.6' }]}
        valueFormatter={(major) => formatMoney({ amount: major * 10 ** digitsOf(currency), currency })}
        yAxisProps={yAxis({ notation: 'compact' })}
      />
    </Panel>
  );
}
