import { Alert, Button, Grid, Group, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { useParams } from 'react-router';
import { at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { opensCustomers, useMay, useSession } from '../api/session.js';
import type { Booking } from '../api/types.js';
import { queryOf, useFilters } from '../ui/address.js';
import { ConfirmButton } from '../ui/dialog.js';
import { formatMoney, words } from '../ui/format.js';
import { MetadataPanel } from '../ui/metadata.js';
import { OfferingName, ResourceName, useCustomerNames } from '../ui/names.js';
import { Facts, Page, Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { Rows } from '../ui/table.js';
import { dateIn, formatInstant, formatSpan, zoneName } from '../ui/time.js';
import { openTransfer } from './amend.js';
import { Answers } from './answers.js';
import { BookingActions } from './booking-actions.js';
import { Stage } from './booking-columns.js';
import { Account, BookingPayments } from './booking-money.js';
import { Delivery } from './delivery.js';
import { History } from './history.js';
import { NextSteps } from './next-steps.js';
import { presentIn } from './outcome.js';
import { rulesOverridden } from './override.js';
import { ticketsInWords } from './party-fields.js';
import { SeriesPanel } from './series.js';
import { Tickets } from './tickets.js';

export default function BookingPage() {
  const id = useParams().id!;
  const [{ asOf }] = useFilters();
  const query = useGet('/v1/bookings/{id}', { path: { id }, query: { asOf } });
  return <Loaded query={query}>{(booking) => <Detail booking={booking} asOf={asOf} />}</Loaded>;
}

function Detail({ booking, asOf }: { booking: Booking; asOf?: string }) {
  const canWrite = useMay('bookings.manage');
  const seesAll = useMay('business.read');
  const nameOf = useCustomerNames([booking, ...booking.participants]);
  const canChange = canWrite && !asOf;
  return (
    <Page
      title={`Booking ${booking.reference}`}
      back={['Bookings', '/bookings']}
      about={asOf ? <Status of={booking.stage} /> : <Stage booking={booking} />}
      actions={
        canChange && (
          <Group gap={6} role="group" aria-label="Actions">
            <BookingActions booking={booking} nameOf={nameOf} />
          </Group>
        )
      }
    >
      {asOf && (
        <Alert color="blue" icon={<IconHistory size={18} />}>
          This is the booking as it stood on {formatInstant(asOf, booking.timeZone)}.
          <div>
            <TextLink to={`/bookings/${booking.id}`}>See it as it is now</TextLink>
          </div>
        </Alert>
      )}
      {!asOf && <NextSteps booking={booking} />}
      <Grid>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Stack>
            <Summary booking={booking} />
            {booking.hasTickets && !asOf && <Tickets booking={booking} />}
            <Answers booking={booking} canChange={canChange} />
            {booking.seriesId && !asOf && <SeriesPanel booking={booking} canChange={canChange} />}
            <Participants booking={booking} nameOf={nameOf} />
            {seesAll && !asOf && booking.total && <BookingPayments booking={booking} />}
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack>
            <Customer booking={booking} canChange={canChange} />
            <Account booking={booking} canChange={canChange} />
            {booking.status === 'completed' && !asOf && <Delivery booking={booking} />}
            <MetadataPanel of={booking} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={12}>
          <History booking={booking} />
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function Summary({ booking }: { booking: Booking }) {
  const { timeZone, startsAt, originalStartsAt, cancellation, approval } = booking;
  const onCalendar = (resourceId: string) =>
    `/calendar?${queryOf({ resourceId, date: startsAt ? dateIn(startsAt, timeZone) : undefined })}`;
  return (
    <Panel title="Details">
      <Facts
        of={{
          Offering: <OfferingName id={booking.offeringId} />,
          When: `${formatSpan(booking, timeZone)}${startsAt ? `, ${zoneName(timeZone)}` : ''}`,
          'First set for': originalStartsAt && formatInstant(originalStartsAt, timeZone),
          Resources: booking.resourceIds.map((id) => (
            <div key={id}>
              <TextLink to={onCalendar(id)}>
                <ResourceName id={id} of={booking} />
              </TextLink>
            </div>
          )),
          Quantity: ticketsInWords(booking.tickets) ?? booking.quantity,
          Guests: booking.guests,
          'Staff overrode': rulesOverridden(booking),
          Placed: formatInstant(booking.placedAt, timeZone),
          Terms:
            approval?.terms &&
            `${approval.terms} (${approval.termsAccepted ? 'accepted' : 'not yet accepted'})`,
          Approved: approval?.approvedAt && formatInstant(approval.approvedAt, timeZone),
          Note: booking.note,
          Cancelled: cancellation && `${formatInstant(cancellation.at, timeZone)}, by the ${cancellation.by}`,
          Reason: cancellation && (cancellation.reason ?? words(cancellation.cause)),
        }}
      />
    </Panel>
  );
}

function Customer({ booking, canChange }: { booking: Booking; canChange: boolean }) {
  const { id, customerId, status, actions, expiresAt } = booking;
  const query = useGet('/v1/customers', { query: { ids: [customerId], limit: 1 } });
  const theirPage = opensCustomers(useSession())
    ? `/customers/${encodeURIComponent(customerId)}`
    : `/bookings?${queryOf({ customerId })}`;
  // Resending ends the old links, so it needs somewhere to send the new one.
  const canResend =
    ['confirmed', 'in_service', 'completed'].includes(status) && !!query.data?.items[0]?.email;
  return (
    <Panel
      title="Customer"
      actions={
        canChange && (
          <Group gap={6}>
            {actions.includes('edit') && !expiresAt && (
              <Button variant="default" size="xs" onClick={() => openTransfer(booking)}>
                Change customer
              </Button>
            )}
            {canResend && (
              <ConfirmButton
                title="Mail a new guest link"
                text="Resend guest link"
                label="Send"
                done="A new link is on its way"
                submit={(_, api) => unwrap(api.POST('/v1/bookings/{id}/guest-link/resend', at(id)))}
              >
                The links that were sent before stop working.
              </ConfirmButton>
            )}
          </Group>
        )
      }
    >
      <Loaded query={query}>
        {({ items: [customer] }) => (
          <Facts
            of={{
              Name: customer?.name,
              Email: customer?.email,
              Phone: customer?.phone,
              Id: <TextLink to={theirPage}>{customerId}</TextLink>,
            }}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function Participants({ booking, nameOf }: { booking: Booking; nameOf: (id: string) => string }) {
  const { participants, fillTarget, timeZone, total } = booking;
  if (!participants.length) return null;
  const present = presentIn(booking).length;
  return (
    <Panel title="Participants" about={fillTarget && `${present} of ${fillTarget} places filled`} flush>
      <Rows
        rows={participants}
        columns={{
          Name: ({ customerId }) => nameOf(customerId),
          Joined: ({ joinedAt }) => formatInstant(joinedAt, timeZone),
          Left: ({ leftAt }) => leftAt && formatInstant(leftAt, timeZone),
          Share: ({ share }) => share !== null && total && formatMoney({ ...total, amount: share }),
        }}
      />
    </Panel>
  );
}
