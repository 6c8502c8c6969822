import { Grid, Stack } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import { useParams } from 'react-router';
import { useGet, usePages } from '../api/hooks.js';
import type { Booking } from '../api/types.js';
import { useBookingColumns } from '../bookings/booking-columns.js';
import { queryOf } from '../ui/address.js';
import { ExportButton } from '../ui/export-button.js';
import { plural } from '../ui/format.js';
import { localeName } from '../ui/locale-field.js';
import { MetadataPanel } from '../ui/metadata.js';
import { OfferingName } from '../ui/names.js';
import { Facts, Page, Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { PagedPanel } from '../ui/table.js';
import { CustomerActions } from './customers.js';

const NO_BOOKINGS = { icon: IconTicket, title: 'No bookings yet' };

export default function CustomerPage() {
  const id = useParams().id!;
  // A list, because someone who gave no details, or was erased, still has a history.
  const query = useGet('/v1/customers', { query: { ids: [id], limit: 1 } });
  return (
    <Loaded query={query}>
      {({ items: [customer] }) => (
        <Page
          title={customer?.name ?? id}
          back={['Customers', '/customers']}
          about={!customer && 'No details are held: none were given, or they were erased.'}
          actions={customer && <CustomerActions customer={customer} />}
        >
          <Grid>
            <Grid.Col span={{ base: 12, md: 6 }}>
              <Stack>
                <Panel title="Details">
                  <Facts
                    of={{
                      Email: customer?.email,
                      Phone: customer?.phone,
                      Language: customer?.locale && localeName(customer.locale),
                      Groups: customer?.groups.join(', '),
                      Id: id,
                    }}
                  />
                </Panel>
                {customer && <MetadataPanel of={customer} />}
              </Stack>
            </Grid.Col>
            <Grid.Col span={{ base: 12, md: 6 }}>
              <Summary customerId={id} />
            </Grid.Col>
          </Grid>
          <OwnBookings customerId={id} />
          <Joined participantId={id} />
        </Page>
      )}
    </Loaded>
  );
}

function Summary({ customerId }: { customerId: string }) {
  const waiting = useGet('/v1/waitlist', { query: { customerId, status: 'waiting' } }).data?.items;
  return (
    <Panel title="In all">
      <Loaded query={useGet('/v1/bookings/counts', { query: { customerId } })}>
        {({ counts }) => {
          const count = (...stages: Booking['stage'][]) =>
            stages.reduce((sum, stage) => sum + (counts[stage] ?? 0), 0);
          return (
            <Facts
              of={{
                'Confirmed or running': count('confirmed', 'in_progress'),
                'Not yet confirmed': count('awaiting_payment', 'awaiting_approval') || undefined,
                Past: count('needs_review', 'completed', 'closed'),
                'No-shows': count('no_show'),
                Cancelled: count('cancelled'),
                'Waiting for': waiting?.length
                  ? waiting.map(({ id, offeringId, quantity }) => (
                      <div key={id}>
                        {quantity > 1 && `${plural(quantity, 'place')} of `}
                        <OfferingName id={offeringId} />
                      </div>
                    ))
                  : undefined,
              }}
            />
          );
        }}
      </Loaded>
    </Panel>
  );
}

function OwnBookings({ customerId }: { customerId: string }) {
  const pages = usePages('/v1/bookings', { query: { customerId, order: 'newest' } });
  const Booking = ({ id, reference }: Booking) => <TextLink to={`/bookings/${id}`}>{reference}</TextLink>;
  return (
    <PagedPanel
      title="Bookings"
      about={
        <>
          The last to be placed comes first.{' '}
          <TextLink to={`/bookings?${queryOf({ customerId })}`}>Filter them</TextLink>
        </>
      }
      actions={<ExportButton file="bookings.csv" filters={{ customerId }} />}
      pages={pages}
      columns={{ ...useBookingColumns(), Booking }}
      empty={NO_BOOKINGS}
    />
  );
}

function Joined({ participantId }: { participantId: string }) {
  const pages = usePages('/v1/bookings', { query: { participantId, order: 'newest' } });
  const columns = useBookingColumns(pages.items);
  if (!pages.items?.length && pages.number === 1) return null;
  return <PagedPanel title="Joined as a participant" pages={pages} columns={columns} empty={NO_BOOKINGS} />;
}
