import { Text } from '@mantine/core';
import { choicesOf, resourceIdsOf, useOfferings } from '../api/catalogue.js';
import { api, unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Booking, Offering, When } from '../api/types.js';
import { announce } from '../ui/action.js';
import { Choice } from '../ui/choice.js';
import { explain } from '../ui/faults.js';
import { FieldRow } from '../ui/field-groups.js';
import { InstantField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { addDays, daysLater, formatSpan, iso, ms } from '../ui/time.js';
import { type Agreed, AgreedTotalFields, agreedTotalOf, withoutReason } from './agreed-total-fields.js';
import { ResourceNames } from './booking-columns.js';
import { AsCustomerField, NOT_AS_CUSTOMER } from './as-customer-field.js';
import { openChange } from './change-form.js';
import { resourceNames } from './outcome.js';
import { type Party, partyFor, TicketFields } from './party-fields.js';
import { resourceFor } from './resource-field.js';
import { hasTime, NightFields, type Placing, requireTime, WhenFields, whenFor } from './when-fields.js';

/** Whole days keep the wall-clock time. */
export type Shift = ({ days: number } | { byMs: number }) & { endOnly?: boolean };

interface Draft extends Placing, Agreed, Party {
  /** The offering that it is to have. An owner cannot read one that also draws on a shared resource. */
  offering?: Offering;
  asCustomer?: boolean;
  reprice?: boolean;
}

function shifted({ startsAt, endsAt, checkIn, checkOut, timeZone }: Booking, shift: Shift): When {
  const days = 'days' in shift ? shift.days : 0;
  const move = (instant: string) =>
    'byMs' in shift ? iso(ms(instant) + shift.byMs) : daysLater(instant, days, timeZone);
  return {
    startsAt: shift.endOnly ? startsAt! : move(startsAt!),
    endsAt: move(endsAt!),
    checkIn: checkIn && addDays(checkIn, shift.endOnly ? 0 : days),
    checkOut: checkOut && addDays(checkOut, days),
  };
}

const hasTimes = ({ timing }: Offering) => timing.type !== 'stock';

/** A move mails the customer and can change the price, so even a drag ends in this form. */
export function openMove(
  booking: Booking,
  offering?: Offering,
  shift: Shift = { byMs: 0 },
  resourceId?: string,
) {
  // Without its offering, a start alone keeps the length.
  const timed = (draft: Draft) =>
    draft.offering ?? ({ timing: { type: booking.checkIn ? 'nights' : 'slots' } } as const);
  const isOther = (chosen?: Offering): chosen is Offering => !!chosen && chosen.id !== booking.offeringId;
  // A list of starts cannot show a new end, or a start that is not on offer.
  const ownTime =
    shift.endOnly || (!isOther(offering) && (!!booking.overridden || booking.stage === 'in_progress'));
  openChange<Draft>(booking, {
    title: 'Move',
    label: 'Move booking',
    initial: {
      ...shifted(booking, shift),
      offering,
      resourceId,
      ownTime,
      ticketCounts: {},
      ...NOT_AS_CUSTOMER,
    },
    canOverride: true,
    previewOf: (draft) => (hasTime(timed(draft), draft) ? withoutReason(draft) : undefined),
    send({ offering, asCustomer, reprice, override, ...draft }, params, api) {
      requireTime(timed({ offering }), draft);
      const body = {
        ...whenFor(timed({ offering }), draft),
        resourceId: resourceFor(offering ?? {}, draft.resourceId),
        ...(isOther(offering) && { offeringId: offering.id, tickets: partyFor(offering, draft)?.tickets }),
        asCustomer,
        reprice,
        override,
        agreedTotal: agreedTotalOf(draft),
        walkIn: true,
      };
      return unwrap(api.POST('/v1/bookings/{id}/move', { params, body }));
    },
    fields: (current) => (
      <>
        <Text c="dimmed">
          It is now set for {formatSpan(current, current.timeZone)}, on{' '}
          <ResourceNames ids={current.resourceIds} />.
        </Text>
        {offering ? (
          <TargetFields booking={booking} />
        ) : booking.checkIn ? (
          <NightFields />
        ) : (
          <InstantField name="startsAt" label="Starts" zone={booking.timeZone} required />
        )}
        {booking.total && (
          <>
            <AsCustomerField
              label="The customer asked for this"
              effect="Then they pay today’s price for the new time, and cancelling costs them no less."
            />
            <RepriceField />
            <AgreedTotalFields currency={booking.total.currency} />
          </>
        )}
      </>
    ),
  });
}

const RepriceField = () =>
  useMay('bookings.set-price') && (
    <SwitchField
      name="reprice"
      label="Charge today’s price for the new time"
      description="Otherwise a move of the same length keeps its price."
    />
  );

function TargetFields({ booking }: { booking: Booking }) {
  const { value, set } = useField<Offering>('offering');
  const { error } = useField('offeringId');
  const tickets = useField('ticketCounts');
  const chosen = value!;
  const others = useOfferings()?.filter((each) => hasTimes(each) && each.id !== chosen.id) ?? [];
  return (
    <>
      {others.length > 0 && (
        <Choice
          label="Offering"
          description={
            chosen.id !== booking.offeringId && 'The booking takes this offering’s price and terms.'
          }
          data={choicesOf([chosen, ...others])}
          value={chosen.id}
          error={error}
          onChange={(id) => {
            set(others.find((each) => each.id === id));
            tickets.set({});
          }}
        />
      )}
      {chosen.id !== booking.offeringId && chosen.ticketTypes && (
        <FieldRow key={chosen.id}>
          <TicketFields offering={chosen} />
        </FieldRow>
      )}
      <WhenFields offeringId={chosen.id} bookingId={booking.id} walkIn />
    </>
  );
}

/** A resource that the booking's own offering does not sell, such as another room, takes one that does. */
export async function openMoveTo(
  resourceId: string,
  booking: Booking,
  own: Offering | undefined,
  shift: Shift,
) {
  if (own && resourceIdsOf(own).includes(resourceId)) return openMove(booking, own, shift, resourceId);
  try {
    const { items } = await unwrap(
      api.GET('/v1/offerings', { params: { query: { resourceId, active: true } } }),
    );
    const offering = items.find(({ timing }) => timing.type === own?.timing.type) ?? items.find(hasTimes);
    if (offering) openMove(booking, offering, shift, resourceId);
    else announce({ message: `Nothing is on sale on ${await resourceNames([resourceId])}.`, tone: 'failed' });
  } catch (error) {
    announce({ message: explain(error as Error), tone: 'failed' });
  }
}
