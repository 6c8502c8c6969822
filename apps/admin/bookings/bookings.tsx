import { Group, Tabs, Text } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import { choicesOf, useOfferings, useResource, useResources } from '../api/catalogue.js';
import { useGet, usePages } from '../api/hooks.js';
import { oneOf, useDateRange, useFilters } from '../ui/address.js';
import { CustomerSelect } from '../ui/customer-select.js';
import { ExportButton } from '../ui/export-button.js';
import { DateRangeFilter, SearchFilter, SelectFilter, SetFilter } from '../ui/filters.js';
import { formatCount, sum, words } from '../ui/format.js';
import { Page, Panel } from '../ui/page.js';
import { PagedRows } from '../ui/table.js';
import { useBookingColumns } from './booking-columns.js';
import { NewBookingButton } from './new-booking.js';
import { STAGES } from './stages.js';

const TABS = ['all', ...STAGES] as const;

export default function Bookings() {
  const [filters, set] = useFilters();
  const { resourceId, offeringId, customerId, promoCode } = filters;
  const reference = filters.reference?.replace(/[^\da-z]/gi, '').slice(0, 40) || undefined;
  const range = useDateRange(useResource(resourceId).data?.timeZone);
  const matching = { resourceId, offeringId, customerId, promoCode, reference, ...range };
  // Someone who searches wants the booking whatever its stage.
  const tab = oneOf(TABS, filters.stage) ?? (reference || customerId ? 'all' : 'confirmed');
  const stage = tab === 'all' ? undefined : tab;

  const counts = useGet('/v1/bookings/counts', { query: matching }).data?.counts;
  const pages = usePages('/v1/bookings', { query: { ...matching, stage: stage && [stage] } });
  const columns = useBookingColumns(pages.items);

  return (
    <Page
      title="Bookings"
      about="In order of start, each in its resource’s time zone."
      actions={
        <>
          <ExportButton file="bookings.csv" filters={{ ...matching, stage }} />
          <ExportButton file="booking-lines.csv" filters={{ ...matching, stage }} label="Price lines" />
          <NewBookingButton />
        </>
      }
    >
      <Group gap="xs">
        <SearchFilter name="reference" label="Reference" resets="stage" />
        <CustomerSelect
          aria-label="Customer"
          placeholder="Customer"
          w={160}
          value={customerId ?? null}
          onChange={(id) => set({ customerId: id ?? undefined, stage: undefined })}
        />
        <SelectFilter name="offeringId" label="Offering" data={choicesOf(useOfferings())} />
        <SelectFilter name="resourceId" label="Resource" data={choicesOf(useResources())} />
        <DateRangeFilter />
        <SetFilter name="promoCode" label={`Code ${promoCode}`} />
      </Group>
      <Panel flush>
        <Tabs value={tab} onChange={(value) => set({ stage: value! })} radius={0}>
          <Tabs.List aria-label="Stage" px={6}>
            {TABS.map((name) => (
              <Tabs.Tab key={name} value={name} px={7} py="sm" fz={13} fw={500}>
                {words(name)}{' '}
                <Text span size="xs" c="dimmed">
                  {counts && formatCount(name === 'all' ? sum(Object.values(counts)) : (counts[name] ?? 0))}
                </Text>
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={tab}>
            <PagedRows
              pages={pages}
              columns={columns}
              empty={{
                icon: IconTicket,
                title: 'No bookings here',
                hint: 'Try another stage, or fewer filters.',
              }}
            />
          </Tabs.Panel>
        </Tabs>
      </Panel>
    </Page>
  );
}
