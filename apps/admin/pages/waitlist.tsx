import { Group, Text } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { choicesOf, useOffering, useOfferings, useZoneOf } from '../api/catalogue.js';
import { at, unwrap } from '../api/client.js';
import { useGet, usePages } from '../api/hooks.js';
import { useBusinessZone, useMay } from '../api/session.js';
import type { Item } from '../api/types.js';
import { ResourceNames } from '../bookings/booking-columns.js';
import { JoinWaitlistButton } from '../bookings/join-waitlist.js';
import { readBooking, stateOf } from '../bookings/outcome.js';
import { ticketsInWords } from '../bookings/party-fields.js';
import { ActionButton } from '../ui/action.js';
import { oneOf, useFilters } from '../ui/address.js';
import { ConfirmButton } from '../ui/dialog.js';
import { SelectFilter } from '../ui/filters.js';
import { plural, wordChoices, words } from '../ui/format.js';
import { OfferingName, useCustomerNames } from '../ui/names.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel, RowActions } from '../ui/table.js';
import { formatInstant, formatSpan, zoneName } from '../ui/time.js';

type Entry = Item<'/v1/waitlist'>;

const OPEN: Entry['status'][] = ['waiting', 'renewal_offered', 'offered'];
const STATUSES: Entry['status'][] = [...OPEN, 'promoted', 'voided', 'expired'];

export default function Waitlist() {
  const canWrite = useMay('bookings.sell');
  const zone = useBusinessZone();
  const [{ status, offeringId }] = useFilters();
  const pages = usePages('/v1/waitlist', { query: { status: oneOf(STATUSES, status), offeringId } });
  const nameOf = useCustomerNames(pages.items);
  return (
    <Page
      title="Waitlist"
      about="Oldest first. A time that frees is offered to the first entry that fits."
      actions={canWrite && <JoinWaitlistButton />}
    >
      <Group gap="xs">
        <SelectFilter name="status" label="Status" data={wordChoices(STATUSES)} />
        <SelectFilter name="offeringId" label="Offering" data={choicesOf(useOfferings())} />
      </Group>
      <PagedPanel
        pages={pages}
        columns={{
          Customer: ({ customerId, joinedAt }) => (
            <Pair under={`Joined ${formatInstant(joinedAt, zone)}`}>{nameOf(customerId)}</Pair>
          ),
          Offering: ({ offeringId, quantity, tickets, guests, message }) => (
            <div>
              {!tickets && quantity > 1 && `${quantity} × `}
              <OfferingName id={offeringId} />
              <Text size="xs">
                {[ticketsInWords(tickets), guests && plural(guests, 'guest')].filter(Boolean).join(', ')}
              </Text>
              <Text size="xs" c="dimmed" maw={300} style={{ overflowWrap: 'anywhere' }}>
                {message}
              </Text>
            </div>
          ),
          When: (entry) => <When entry={entry} />,
          Status: ({ status, voidReason, behindOccupantUntil, bookingId }) => (
            <Pair
              under={
                status === 'offered' ? (
                  <Offer bookingId={bookingId!} />
                ) : voidReason ? (
                  words(voidReason)
                ) : (
                  behindOccupantUntil && 'Behind the occupant'
                )
              }
            >
              <Status of={status} />
            </Pair>
          ),
          Actions: (entry) => (
            <RowActions>
              {entry.bookingId && <TextLink to={`/bookings/${entry.bookingId}`}>Booking</TextLink>}
              {canWrite && OPEN.includes(entry.status) && (
                <EntryActions entry={entry} name={nameOf(entry.customerId)} />
              )}
            </RowActions>
          ),
        }}
        empty={{
          icon: IconHourglass,
          title: 'Nobody is waiting',
          hint: 'Customers can queue for a full time of any offering whose waitlist is on.',
        }}
      />
    </Page>
  );
}

function When({ entry }: { entry: Entry }) {
  const zone = useZoneOf(useOffering(entry.offeringId).data);
  return <Pair under={entry.startsAt && zoneName(zone)}>{formatSpan(entry, zone)}</Pair>;
}

/** An offer is a hold, so its deadline is the hold's. */
function Offer({ bookingId: id }: { bookingId: string }) {
  const offer = useGet('/v1/bookings/{id}', { path: { id } }).data;
  return (
    offer?.expiresAt && (
      <>
        Until {formatInstant(offer.expiresAt, offer.timeZone)}
        <div>
          <ResourceNames ids={offer.resourceIds} />
        </div>
      </>
    )
  );
}

function EntryActions({ entry, name }: { entry: Entry; name: string }) {
  const offering = useOffering(entry.offeringId).data;
  const zone = useZoneOf(offering);
  return (
    <>
      {entry.status === 'offered' && (
        <ActionButton
          run={async (api) =>
            readBooking((await unwrap(api.POST('/v1/waitlist/{id}/accept', at(entry.id)))).bookingId!)
          }
          done={(booking) => ({
            message: `${name}’s booking ${stateOf(booking)}`,
            tone: booking.status === 'confirmed' ? 'done' : 'waiting',
            next: { label: 'Open the booking', to: `/bookings/${booking.id}` },
          })}
        >
          {offering?.approval ? 'Approve' : 'Accept'}
        </ActionButton>
      )}
      <ConfirmButton
        title={`Remove ${name} from the waitlist`}
        label="Remove"
        done={`${name} is off the waitlist`}
        danger
        submit={(_, api) => unwrap(api.DELETE('/v1/waitlist/{id}', at(entry.id)))}
      >
        {name} loses their place for {offering?.name}
        {entry.startsAt && `, ${formatSpan(entry, zone)}`}. Any offer passes to the next in line.
      </ConfirmButton>
    </>
  );
}
