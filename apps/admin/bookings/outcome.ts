/** What to tell staff after a change. It is read from the booking that resulted, whichever button was pressed. */
import { api, at, unwrap } from '../api/client.js';
import type { Booking, Money } from '../api/types.js';
import { formatMoney, plural } from '../ui/format.js';
import { formatInstant, formatSpan } from '../ui/time.js';
import { ticketsInWords } from './party-fields.js';

export const readBooking = (id: string) => unwrap(api.GET('/v1/bookings/{id}', at(id)));

/** Names word a write that has been made, so this must not fail: without an answer, ids will do. */
const namesOf = (query: { resourceIds?: string[]; offeringIds?: string[] }) =>
  unwrap(api.GET('/v1/names', { params: { query } })).catch(() => undefined);

export const offeringName = async (id: string) =>
  (await namesOf({ offeringIds: [id] }))?.offerings[0]?.name ?? id;

export async function resourceNames(resourceIds: string[]) {
  const names = await namesOf({ resourceIds });
  return resourceIds.map((id) => names?.resources.find((each) => each.id === id)?.name ?? id).join(' and ');
}

export const presentIn = ({ participants }: Booking) => participants.filter(({ leftAt }) => !leftAt);

export const sentences = (...parts: (string | false | 0 | null | undefined)[]) =>
  parts.filter(Boolean).join(' ');

/** What a booking that is not yet confirmed waits for, and what staff can do about it. */
export function waitingFor({ stage, expiresAt, timeZone, approval, actions }: Booking) {
  const deadline = expiresAt && formatInstant(expiresAt, timeZone);
  if (stage === 'awaiting_payment') {
    return sentences(
      `It is only held, and lapses on ${deadline}.`,
      actions.includes('confirm') && 'Confirm it to keep it.',
      actions.includes('submit') &&
        (approval?.approvedAt ? 'Send the request to keep it.' : 'Ask for approval to keep it.'),
    );
  }
  if (stage !== 'awaiting_approval') return undefined;
  return approval?.approvedAt
    ? 'It is approved but not confirmed, because its payment has not been taken yet. Holdfast keeps trying, and the time stays held.'
    : `It waits for approval, and lapses on ${deadline}.`;
}

const STATES: Record<Booking['effectiveStatus'], string> = {
  held: 'is not confirmed yet',
  pending_approval: 'is not confirmed yet',
  confirmed: 'is confirmed',
  in_service: 'has started',
  completed: 'is complete',
  no_show: 'is marked as a no-show',
  cancelled: 'is cancelled',
  expired: 'has lapsed',
};

export const hasFailed = ({ cancellation, stage }: Booking) =>
  stage === 'expired' || cancellation?.cause === 'payment_failed';

export const stateOf = (booking: Booking) =>
  sentences(
    `${booking.reference} ${STATES[booking.effectiveStatus]}.`,
    booking.cancellation?.cause === 'payment_failed' && 'Its payment could not be taken.',
    waitingFor(booking),
  );

const rise = (before: Money | null, after: Money | null) => (after?.amount ?? 0) - (before?.amount ?? 0);

/** How much more has gone back to the customer, or is promised to. */
export const givenBack = (before: Booking, after: Booking) =>
  rise(before.refunded, after.refunded) + rise(before.refunding, after.refunding);

const inCurrencyOf = ({ total }: Booking, amount: number) => formatMoney({ ...total!, amount });

const sameTime = (a: Booking, b: Booking) => a.startsAt === b.startsAt && a.endsAt === b.endsAt;

export const stillToPay = ({ balance }: Booking) =>
  !!balance?.amount && `${formatMoney(balance)} is left to pay.`;

const addOnsIn = ({ addOns }: Booking) =>
  addOns.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ') || 'none';

const standingOf = ({ effectiveStatus, expiresAt, approval }: Booking) =>
  [effectiveStatus, expiresAt, approval?.approvedAt].join();

const placesOf = (booking: Booking) =>
  `${plural(presentIn(booking).length, 'participant')}${booking.fillTarget ? `, of ${booking.fillTarget} wanted` : ''}`;

/** All that differs between two readings of a booking. Empty if nothing does. */
export function changesBetween(before: Booking, after: Booking) {
  const [paid, back] = [rise(before.paid, after.paid), givenBack(before, after)];
  return sentences(
    standingOf(before) !== standingOf(after) && stateOf(after),
    !sameTime(before, after) && `Its time is now ${formatSpan(after, after.timeZone)}.`,
    before.quantity !== after.quantity && `Its quantity is now ${after.quantity}.`,
    ticketsInWords(before.tickets) !== ticketsInWords(after.tickets) &&
      after.tickets &&
      `It now has ${ticketsInWords(after.tickets)}.`,
    before.guests !== after.guests && after.guests && `It is now for ${plural(after.guests, 'guest')}.`,
    before.customerId !== after.customerId && 'It has another customer now.',
    before.note !== after.note && `Its note was ${after.note ? 'edited' : 'cleared'}.`,
    placesOf(before) !== placesOf(after) && `It now has ${placesOf(after)}.`,
    addOnsIn(before) !== addOnsIn(after) && `Its add-ons are now: ${addOnsIn(after)}.`,
    rise(before.total, after.total) && `Its total is now ${formatMoney(after.total)}.`,
    paid > 0 && `${inCurrencyOf(after, paid)} was paid.`,
    back > 0 && `${inCurrencyOf(after, back)} goes back to the customer.`,
  );
}

/** What a change would do to the money, from the booking as the service says that it would be. */
export function moneyEffect(before: Booking, after: Booking) {
  if (!after.total) return '';
  const back = givenBack(before, after);
  const isCancelled = after.status === 'cancelled';
  const total = rise(before.total, after.total)
    ? `The total goes from ${formatMoney(before.total)} to ${formatMoney(after.total)}.`
    : `The total stays ${formatMoney(after.total)}.`;
  const kept = after.netPaid!.amount;
  return sentences(
    !isCancelled && total,
    back > 0 ? `${inCurrencyOf(after, back)} will be refunded.` : isCancelled && 'Nothing will be refunded.',
    isCancelled && kept > 0 && `${inCurrencyOf(after, kept)} is kept.`,
    !!after.balance?.amount && `${formatMoney(after.balance)} will be left to pay.`,
  );
}
