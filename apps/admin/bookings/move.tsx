import { Text } from '@mantine/core';
import { unwrap } from '../api/client.js';
import type { Booking, Offering, When } from '../api/types.js';
import { InstantField, SwitchField } from '../ui/fields.js';
import { addDays, daysLater, formatSpan, iso, ms } from '../ui/time.js';
import { type Agreed, AgreedTotalFields, agreedTotalOf, withoutReason } from './agreed-total-fields.js';
import { ResourceNames } from './booking-columns.js';
import { openChange } from './change-form.js';
import { hasTime, NightFields, requireTime, type Timed, WhenFields, whenFor } from './when-fields.js';

/** Whole days keep the wall-clock time. */
export type Shift = { days: number } | { byMs: number };

function shifted({ startsAt, endsAt, checkIn, checkOut, timeZone }: Booking, shift: Shift): When {
  const days = 'days' in shift ? shift.days : 0;
  const move = (instant: string) =>
    'byMs' in shift ? iso(ms(instant) + shift.byMs) : daysLater(instant, days, timeZone);
  return {
    startsAt: move(startsAt!),
    endsAt: move(endsAt!),
    checkIn: checkIn && addDays(checkIn, days),
    checkOut: checkOut && addDays(checkOut, days),
  };
}

/** A move mails the customer and can change the price, so even a drag ends in this form. */
export function openMove(booking: Booking, offering?: Offering, shift: Shift = { byMs: 0 }) {
  // An owner cannot read an offering that also draws on a shared resource. A start alone keeps the length.
  const timed: Timed = offering ?? { timing: { type: booking.checkIn ? 'nights' : 'grid' } };
  openChange<When & Agreed & { asCustomer?: boolean; reprice?: boolean }>(booking, {
    title: 'Move',
    label: 'Move booking',
    initial: shifted(booking, shift),
    previewOf: (draft) => (hasTime(timed, draft) ? withoutReason(draft) : undefined),
    send({ asCustomer, reprice, ...draft }, params, api) {
      requireTime(timed, draft);
      const body = {
        ...whenFor(timed, draft),
        asCustomer,
        reprice,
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
          <WhenFields offeringId={offering.id} bookingId={booking.id} walkIn />
        ) : booking.checkIn ? (
          <NightFields />
        ) : (
          <InstantField name="startsAt" label="Starts" zone={booking.timeZone} required />
        )}
        {booking.total && (
          <>
            <SwitchField
              name="asCustomer"
              label="The customer asked for this"
              description="Then they pay today’s price for the new time, and cancelling costs them no less."
            />
            <SwitchField
              name="reprice"
              label="Charge today’s price for the new time"
              description="Otherwise a move of the same length keeps its price."
            />
            <AgreedTotalFields currency={booking.total.currency} />
          </>
        )}
      </>
    ),
  });
}
