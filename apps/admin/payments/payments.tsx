import { Group, SimpleGrid, Switch } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import { useGet, usePages } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import type { Item, Params } from '../api/types.js';
import { dateOrNone, oneOf, useFilters } from '../ui/address.js';
import { useToday } from '../ui/clock.js';
import { ExportButton } from '../ui/export-button.js';
import { DateRangeFilter, SelectFilter } from '../ui/filters.js';
import { formatMoney, sum, wordChoices } from '../ui/format.js';
import { Figure, Page, Pair } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { PagedPanel } from '../ui/table.js';
import { addDays, formatDate, zoneName } from '../ui/time.js';
import { paymentColumns } from './payment-columns.js';

const STATUSES = ['received', 'authorised', 'open', 'requested', 'voided'] as const;

type Filters = NonNullable<Params<'/v1/payments/totals'>['query']>;

/** A payment can be listed for a refund alone, so its row says how much of it the totals count. */
const NetInPeriod = ({ amount, moved }: Item<'/v1/payments'>) => (
  <Pair under={moved.net.amount !== amount.amount && `${formatMoney(moved.net)} in these dates`}>
    {formatMoney(amount)}
  </Pair>
);

export default function Payments() {
  const [filters, set] = useFilters();
  const zone = useBusinessZone();
  const columns = paymentColumns(zone);
  const query = {
    status: oneOf(STATUSES, filters.status),
    needsAttention: filters.needsAttention === 'true' || undefined,
    from: dateOrNone(filters.from),
    to: dateOrNone(filters.to),
    timeZone: zone,
  };
  return (
    <Page
      title="Payments"
      about={`Newest first. Money counts on the day that it moved, in ${zoneName(zone)}.`}
      actions={<ExportButton file="payments.csv" filters={query} />}
    >
      <Group gap="xs">
        <SelectFilter name="status" label="Status" data={wordChoices(STATUSES)} />
        <DateRangeFilter />
        <Switch
          label="Needs attention"
          ml="xs"
          checked={!!query.needsAttention}
          onChange={({ target }) => set({ needsAttention: target.checked ? 'true' : undefined })}
        />
      </Group>
      <Totals filters={query} />
      <PagedPanel
        pages={usePages('/v1/payments', { query })}
        columns={query.from || query.to ? { ...columns, Amount: NetInPeriod } : columns}
        empty={{
          icon: IconCreditCard,
          title: 'No payments here',
          hint: 'Card and cash payments appear as they are made.',
        }}
      />
    </Page>
  );
}

/** They follow the list's filters. With no dates chosen they cover the last 30 days, and say so. */
function Totals({ filters }: { filters: Filters }) {
  const today = useToday();
  const to = filters.to ?? (filters.from && filters.from > today ? filters.from : today);
  const from = filters.from ?? addDays(to, -29);
  const query = useGet('/v1/payments/totals', { query: { ...filters, from, to } });
  const period =
    from === to ? formatDate(to, 'dated') : `${formatDate(from, 'dated')} – ${formatDate(to, 'dated')}`;
  return (
    <Loaded query={query}>
      {({ days }) => (
        <SimpleGrid minColWidth={280}>
          {[...new Set(days.map(({ currency }) => currency))].sort().map((currency) => {
            const total = (field: 'net' | 'refunded' | 'lost' | 'receivedInCash') =>
              sum(days.map((day) => (day.currency === currency ? day[field] : 0)));
            const money = (amount: number) => formatMoney({ amount, currency });
            const lost = total('lost') ? ` · ${money(total('lost'))} lost in disputes` : '';
            return (
              <Figure
                key={currency}
                label={`Net ${currency}, ${period}`}
                value={money(total('net'))}
                note={`${money(total('refunded'))} refunded · ${money(total('receivedInCash'))} in cash${lost}`}
              />
            );
          })}
        </SimpleGrid>
      )}
    </Loaded>
  );
}
