import { Alert, Stack, Text } from '@mantine/core';
import { useAll } from '../api/hooks.js';
import type { Booking } from '../api/types.js';
import { formatMoney } from '../ui/format.js';
import { formatInstant, formatSpan } from '../ui/time.js';
import { LABELS } from './booking-actions.js';
import { waitingFor } from './outcome.js';

type Blocked = Booking['blocked'][number];

/** Why an action is missing, for the reasons that the page does not make obvious. */
const REASONS: Partial<Record<Blocked['code'], (booking: Booking) => string>> = {
  balance_due: ({ balance }) => `${formatMoney(balance)} is still owed. Take the payment first.`,
  cart_locked: () => 'the customer is paying online. Wait until that is over.',
  not_offered: () => 'its time has been closed, or is over. Move it first.',
  slot_taken: () => 'the time that it gave up has been taken since.',
  payment_required: ({ dueUpFront }) => `${formatMoney(dueUpFront)} must be paid first.`,
};

const labelOf = (action: Blocked['action']) => (LABELS as Record<string, string>)[action];

/** What the booking waits for, and why a button that staff would look for is not there. */
export function NextSteps({ booking }: { booking: Booking }) {
  const { blocked, paymentProcessing, refundWaiting, disputed, heldMove, timeZone } = booking;
  const outOfStep = useAll('/v1/out-of-step/bookings', {
    query: { resourceId: booking.resourceIds[0] },
  }).data;
  const misfits = outOfStep?.find(({ id }) => id === booking.id)?.reasons ?? [];
  const missing = [...new Set(blocked.map(({ code }) => code))].map((code) => {
    const labels = blocked.flatMap((each) => (each.code === code && labelOf(each.action)) || []);
    const reason = REASONS[code]?.(booking);
    return reason && labels.length > 0 && `${labels.join(', ')} cannot be used yet: ${reason}`;
  });
  const notes = [
    paymentProcessing
      ? 'The customer’s bank is processing a payment, which can take days.'
      : waitingFor(booking),
    heldMove &&
      `The customer is paying for a move to ${formatSpan(heldMove, timeZone)}, which is held until ${formatInstant(heldMove.expiresAt, timeZone)}. A change by staff ends that.`,
    ...misfits.map(({ message }) => `${message} Move or cancel it, or press “Keep as it is” on Today.`),
    ...missing,
    disputed?.amount &&
      `${formatMoney(disputed)} is disputed, and cannot be refunded until the bank decides.`,
    refundWaiting?.amount && `A refund of ${formatMoney(refundWaiting)} waits for that decision.`,
  ].filter(Boolean);
  if (!notes.length) return null;
  return (
    <Alert color="yellow" role="note">
      <Stack gap={4}>
        {notes.map((note) => (
          <Text key={String(note)}>{note}</Text>
        ))}
      </Stack>
    </Alert>
  );
}
