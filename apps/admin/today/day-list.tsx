import { Button, Group } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useQueries } from '@tanstack/react-query';
import { choicesOf, useResource, useResources } from '../api/catalogue.js';
import { api, REFRESH_MS, unwrap } from '../api/client.js';
import { SELDOM, useAll } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import type { Booking } from '../api/types.js';
import { ResourceNames } from '../bookings/booking-columns.js';
import { STANDING } from '../bookings/stages.js';
import { dateOrNone, useFilters } from '../ui/address.js';
import { useToday } from '../ui/clock.js';
import { DateInput } from '../ui/date-inputs.js';
import { SelectFilter } from '../ui/filters.js';
import { formatMoney, plural, words } from '../ui/format.js';
import { OfferingName } from '../ui/names.js';
import { Page, Pair, Panel, TextLink } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { Rows } from '../ui/table.js';
import { dateIn, formatDate, formatSpan, rangeOf, timeIn, zoneName } from '../ui/time.js';

const CUSTOMERS_PER_REQUEST = 200;

/** Everyone on the list, however long it is. */
function useCustomers(bookings: Booking[] = []) {
  const all = [...new Set(bookings.map(({ customerId }) => customerId))];
  const parts = useQueries({
    queries: Array.from({ length: Math.ceil(all.length / CUSTOMERS_PER_REQUEST) }, (_, part) => {
      const ids = all.slice(part * CUSTOMERS_PER_REQUEST, (part + 1) * CUSTOMERS_PER_REQUEST);
      const params = { query: { ids, limit: ids.length } };
      return {
        queryKey: ['/v1/customers', params],
        queryFn: () => unwrap(api.GET('/v1/customers', { params })),
        ...SELDOM,
      };
    }),
  });
  return {
    byId: new Map(parts.flatMap(({ data }) => data?.items ?? []).map((customer) => [customer.id, customer])),
    isLoading: parts.some(({ isLoading }) => isLoading),
  };
}

/** A whole day on one page, to print. */
export default function DayList() {
  const [{ resourceId, ...filters }, set] = useFilters();
  const businessZone = useBusinessZone();
  const resource = useResource(resourceId).data;
  const zone = resource?.timeZone ?? businessZone;
  const today = useToday(zone);
  const date = dateOrNone(filters.date) ?? today;
  const query = useAll(
    '/v1/bookings',
    { query: { resourceId, stage: STANDING, ...rangeOf(date, 1, zone) } },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const bookings = query.data?.filter(({ startsAt }) => startsAt);
  const customers = useCustomers(bookings);

  function timeOf({ startsAt, endsAt, timeZone }: Booking) {
    const isThatDay = [startsAt!, endsAt!].every((instant) => dateIn(instant, timeZone) === date);
    return isThatDay
      ? `${timeIn(startsAt!, timeZone)}–${timeIn(endsAt!, timeZone)}`
      : formatSpan({ startsAt, endsAt }, timeZone);
  }

  return (
    <Page
      title={formatDate(date, 'long')}
      about={[resource?.name, bookings && plural(bookings.length, 'booking'), zoneName(zone)]
        .filter(Boolean)
        .join(', ')}
    >
      <Group gap="xs" className="not-printed">
        <DateInput label="Date" value={date} onChange={(date) => set({ date })} />
        <SelectFilter name="resourceId" label="Resource" data={choicesOf(useResources())} />
        <Button
          leftSection={<IconPrinter size={16} />}
          disabled={!bookings || customers.isLoading}
          onClick={() => print()}
        >
          Print
        </Button>
      </Group>
      <Panel flush>
        <Loaded query={query}>
          {() =>
            bookings!.length ? (
              <Rows
                rows={bookings!}
                columns={{
                  Time: (booking) => (
                    <Pair under={booking.timeZone !== zone && zoneName(booking.timeZone)}>
                      {timeOf(booking)}
                    </Pair>
                  ),
                  Customer: ({ id, customerId, reference }) => (
                    <Pair
                      under={[reference, customers.byId.get(customerId)?.phone].filter(Boolean).join(' · ')}
                    >
                      <TextLink to={`/bookings/${id}`}>
                        {customers.byId.get(customerId)?.name ?? customerId}
                      </TextLink>
                    </Pair>
                  ),
                  Booked: ({ offeringId, quantity, resourceIds, resourceGenerations }) => (
                    <Pair under={<ResourceNames ids={resourceIds} of={{ resourceGenerations }} />}>
                      {quantity > 1 && `${quantity} × `}
                      <OfferingName id={offeringId} />
                    </Pair>
                  ),
                  Stage: ({ stage, balance }) => (
                    <Pair under={!!balance?.amount && `${formatMoney(balance)} to pay`}>{words(stage)}</Pair>
                  ),
                  Note: ({ note }) => <Pair>{note}</Pair>,
                }}
              />
            ) : (
              <Empty title="Nothing is booked that day" />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
