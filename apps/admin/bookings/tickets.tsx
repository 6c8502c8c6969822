import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Booking, Item } from '../api/types.js';
import { ActionButton } from '../ui/action.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Pair, Panel } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedRows, RowActions } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';
import { AsCustomerField, NOT_AS_CUSTOMER } from './as-customer-field.js';
import { openChange } from './change-form.js';

type Ticket = Item<'/v1/bookings/{id}/tickets'>;

/** As the history calls it. */
const numberOf = ({ id }: Ticket) => id.slice(id.lastIndexOf('-') + 1);

const nameOf = (ticket: Ticket) =>
  `ticket ${numberOf(ticket)}${ticket.attendee ? ` (${ticket.attendee})` : ''}`;

const WRONG_ENTRY = {
  already_checked_in: 'Got in a second time',
  ticket_void: 'Got in though void',
  not_started: 'Got in too early',
};

export function Tickets({ booking }: { booking: Booking }) {
  const pages = usePages('/v1/bookings/{id}/tickets', { path: { id: booking.id } });
  const mayCheckIn = useMay('tickets.check-in');
  const canReturn = booking.actions.includes('reduce');
  const canDownload = pages.items?.some(({ code, voidReason }) => code && !voidReason);
  return (
    <Panel
      title="Tickets"
      flush
      actions={
        canDownload && (
          <Group gap={6}>
            <ConfirmButton
              title="Replace the tickets"
              text="Replace"
              label="Replace them"
              done="The tickets have new codes"
              submit={(_, api) => unwrap(api.POST('/v1/bookings/{id}/tickets/replace', at(booking.id)))}
            >
              For tickets that went to the wrong address, or were lost or copied. Their codes and the guest
              links stop working, and new ones go to the customer’s address, so correct that first. A used
              ticket stays used.
            </ConfirmButton>
            <Button
              component="a"
              href={`/v1/bookings/${booking.id}/tickets.pdf`}
              download
              variant="default"
              size="xs"
              leftSection={<IconDownload size={14} />}
            >
              Download PDF
            </Button>
          </Group>
        )
      }
    >
      <PagedRows
        pages={pages}
        empty={{ title: 'No tickets' }}
        columns={{
          Ticket: (ticket) => (
            <Pair under={ticket.attendee}>{[numberOf(ticket), ticket.type].filter(Boolean).join(' · ')}</Pair>
          ),
          State: (ticket) => <State ticket={ticket} timeZone={booking.timeZone} />,
          Actions: (ticket) => (
            <RowActions>
              {mayCheckIn && !ticket.voidReason && <CheckInButton key={ticket.checkedInAt} ticket={ticket} />}
              {canReturn && !ticket.checkedInAt && (
                <Button variant="default" size="xs" onClick={() => openReturn(booking, ticket)}>
                  Give back
                </Button>
              )}
            </RowActions>
          ),
        }}
      />
    </Panel>
  );
}

function State({ ticket, timeZone }: { ticket: Ticket; timeZone: string }) {
  const { checkedInAt, checkedInBy, voidReason, wrongEntries } = ticket;
  const when = (instant: string, by: string | null) => `${formatInstant(instant, timeZone)}, by ${by}`;
  return (
    <div>
      {checkedInAt ? (
        <Pair under={when(checkedInAt, checkedInBy)}>
          <Status of="checked_in" color="teal" />
        </Pair>
      ) : (
        <Status of={voidReason ? 'void' : 'not_used'} color={voidReason ? 'red' : 'gray'} />
      )}
      {wrongEntries.map(({ at, by, reason }, index) => (
        <Text key={index} size="xs" fw={600}>
          {WRONG_ENTRY[reason]}, at a door with no network: {when(at, by)}
        </Text>
      ))}
    </div>
  );
}

const CheckInButton = ({ ticket }: { ticket: Ticket }) =>
  ticket.checkedInAt ? (
    <ActionButton
      done={`The check-in of ${nameOf(ticket)} was undone`}
      run={(api) => unwrap(api.DELETE('/v1/check-ins/{id}', at(ticket.id)))}
    >
      Undo check-in
    </ActionButton>
  ) : (
    <ActionButton
      done={`Checked in: ${nameOf(ticket)}`}
      run={(api) => unwrap(api.POST('/v1/check-ins', { body: { ticketId: ticket.id } }))}
    >
      Check in
    </ActionButton>
  );

const openReturn = (booking: Booking, ticket: Ticket) =>
  openChange<{ asCustomer?: boolean }>(booking, {
    title: 'Give a ticket back',
    label: 'Give it back',
    danger: true,
    initial: NOT_AS_CUSTOMER,
    previewOf: (body) => body,
    send: ({ asCustomer }, params, api) =>
      unwrap(
        api.POST('/v1/bookings/{id}/reduce', { params, body: { returnTickets: [ticket.id], asCustomer } }),
      ),
    fields: () => (
      <>
        <Text>The code of {nameOf(ticket)} stops working, and its place goes back on sale.</Text>
        <AsCustomerField
          label="The customer asked for this"
          effect="Then the cancellation policy sets the refund."
          otherwise="Otherwise the whole difference goes back."
        />
      </>
    ),
  });
