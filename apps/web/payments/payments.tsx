import { Group, SimpleGrid, Switch } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import { useGet, usePages } from '../api/hooks.js';
import { useToday } from '../shell/clock.js';
import { oneOf, useDateRange, useFilters } from '../ui/address.js';
import { ExportButton } from '../ui/export-button.js';
import { DateRangeFilter, SelectFilter } from '../ui/filters.js';
import { formatMoney, sum, wordChoices } from '../ui/format.js';
import { Figure, Page } from '../ui/page.js';
import { PagedPanel } from '../ui/table.js';
import { addDays, LOCAL_ZONE } from '../ui/time.js';
import { paymentColumns } from './payment-columns.js';

const STATUSES = ['received', 'authorised', 'open', 'requested', 'voided'] as const;

export default function Payments() {
  const [filters, set] = useFilters();
  const query = {
    status: oneOf(STATUSES, filters.status),
    needsAttention: filters.needsAttention === 'true' || undefined,
    ...useDateRange(),
  };
  return (
    <Page
      title="Payments"
      about="Newest first."
      actions={<ExportButton file="payments.csv" filters={query} />}
    >
      <Totals />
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
      <PagedPanel
        pages={usePages('/v1/payments', { query })}
        columns={paymentColumns(LOCAL_ZONE)}
        empty={{
          icon: IconCreditCard,
          title: 'No payments here',
          hint: 'Card and cash payments appear as they are made.',
        }}
      />
    </Page>
  );
}

function Totals() {
  const to = useToday();
  const { data } = useGet('/v1/payments/totals', {
    query: { from: addDays(to, -29), to, timeZone: LOCAL_ZONE },
  });
  const currencies = [...new Set(data?.days.map(({ currency }) => currency))].sort();
  if (!currencies.length) return null;
  return (
    <SimpleGrid minColWidth={250}>
      {currencies.map((currency) => {
        const days = data!.days.filter((day) => day.currency === currency);
        const total = (field: 'net' | 'refunded' | 'receivedInCash') =>
          formatMoney({ currency, amount: sum(days.map((day) => day[field])) });
        return (
          <Figure
            key={currency}
            label={`Net ${currency}, last 30 days`}
            value={total('net')}
            note={`${total('refunded')} refunded · ${total('receivedInCash')} in cash`}
          />
        );
      })}
    </SimpleGrid>
  );
}
