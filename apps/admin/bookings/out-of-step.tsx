import { Text } from '@mantine/core';
import { at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import { ActionButton } from '../ui/action.js';
import { ConfirmButton } from '../ui/dialog.js';
import { plural } from '../ui/format.js';
import { OfferingName, useCustomerNames } from '../ui/names.js';
import { Pair, TextLink } from '../ui/page.js';
import { PagedPanel, RowActions } from '../ui/table.js';
import { formatSpan } from '../ui/time.js';

const PAGE = 10;

/** Bookings that an edit of the catalogue has left in closed time, or the like. It shows nothing while there are none. */
export function OutOfStepBookings(query: { resourceId?: string; offeringId?: string }) {
  const canWrite = useMay('bookings.manage');
  const pages = usePages('/v1/out-of-step/bookings', { query }, PAGE);
  const nameOf = useCustomerNames(pages.items);
  const total = pages.query.data?.total;
  if (!total && !pages.query.error && !pages.back) return null;
  return (
    <PagedPanel
      title={
        total ? `${plural(total, 'booking')} to move, cancel or keep` : 'Bookings to move, cancel or keep'
      }
      about="Hours or slots have changed since these were made. Their customers have not been told."
      pages={pages}
      columns={{
        Booking: ({ id, customerId, reference }) => (
          <Pair under={reference}>
            <TextLink to={`/bookings/${id}`}>{nameOf(customerId)}</TextLink>
          </Pair>
        ),
        When: (booking) => (
          <Pair under={<OfferingName id={booking.offeringId} />}>
            {formatSpan(booking, booking.timeZone)}
          </Pair>
        ),
        Why: ({ reasons }) => <Text>{reasons.map(({ message }) => message).join(' ')}</Text>,
        Actions: ({ id, customerId }) =>
          canWrite && (
            <RowActions>
              <ActionButton
                done={`${nameOf(customerId)}’s booking stays as it is`}
                run={(api) =>
                  unwrap(api.POST('/v1/out-of-step/bookings/keep', { body: { bookingIds: [id] } }))
                }
              >
                Keep as it is
              </ActionButton>
            </RowActions>
          ),
      }}
      empty={{ title: 'There are no more' }}
    />
  );
}

/** Offerings whose listed slots no longer fall at the times that they were given. */
export function OutOfStepOfferings() {
  const canWrite = useMay('catalogue.edit');
  const pages = usePages('/v1/out-of-step/offerings', undefined, PAGE);
  if (!pages.items?.length && !pages.query.error && !pages.back) return null;
  return (
    <PagedPanel
      title="Slots to move or keep"
      pages={pages}
      columns={{
        Offering: ({ id, name }) => <TextLink to={`/offerings/edit/${id}`}>{name}</TextLink>,
        Why: ({ message }) => <Text>{message}</Text>,
        Actions: ({ id, name, message }) =>
          canWrite && (
            <RowActions>
              <ActionButton
                done={`The slots of ${name} stay as they are`}
                run={(api) => unwrap(api.POST('/v1/out-of-step/offerings/{id}/keep-slots', at(id)))}
              >
                Keep as they are
              </ActionButton>
              <ConfirmButton
                title={`Move the slots of ${name} to the times that were meant`}
                label="Move slots"
                done={`The slots of ${name} have moved`}
                submit={(_, api) => unwrap(api.POST('/v1/out-of-step/offerings/{id}/update-slots', at(id)))}
              >
                {message}
              </ConfirmButton>
            </RowActions>
          ),
      }}
      empty={{ title: 'There are no more' }}
    />
  );
}
