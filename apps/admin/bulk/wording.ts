import type { BulkAction } from '../api/types.js';
import { formatCount, formatMoney, plural } from '../ui/format.js';
import { formatInstant, formatSpan } from '../ui/time.js';

export type Kind = BulkAction['kind'];

export const KINDS: Record<Kind, { title: string; about: string; verb: string; done: string }> = {
  cancel: {
    title: 'Close and cancel',
    about: 'Closes a time. Everyone in it is cancelled, refunded in full and told.',
    verb: 'Close and cancel',
    done: 'cancelled',
  },
  relocate: {
    title: 'Close and move',
    about: 'Closes a time. Its bookings keep their time and price, and go to what is free in their group.',
    verb: 'Close and move',
    done: 'moved',
  },
  reschedule: {
    title: 'Move a slot',
    about: 'Gives a show or a class another start. Its bookings follow, and everyone is told.',
    verb: 'Move the slot',
    done: 'moved',
  },
  message: {
    title: 'Write to everyone',
    about: 'Sends one message to each person who is booked in a range.',
    verb: 'Send',
    done: 'written about',
  },
};

export const timeOf = ({ startsAt, endsAt, newStartsAt, timeZone }: BulkAction) =>
  newStartsAt
    ? `${formatInstant(startsAt, timeZone)} → ${formatInstant(newStartsAt, timeZone)}`
    : formatSpan({ startsAt, endsAt: endsAt! }, timeZone);

export const refundsOf = ({ refunds }: BulkAction) => refunds.map(formatMoney).join(' and ');

export const progressOf = ({ kind, total, done }: BulkAction) =>
  total === null
    ? 'Finding the bookings'
    : `${formatCount(done)} of ${formatCount(total)} ${KINDS[kind].done}`;

/** What a dry run says would happen. */
export function forecastOf(action: BulkAction) {
  const { kind, total, done, failed, refunds } = action;
  const { customers, waiting, bookings } = action.preview!;
  const running = bookings.filter(({ result }) => result === 'ended_early').length;
  const effect =
    kind === 'message'
      ? `${plural(customers, 'customer')} will be written to.`
      : `${plural(done, 'booking')} of ${plural(customers, 'customer')} will be ${KINDS[kind].done}.`;
  return [
    total ? effect : 'Nobody is booked then.',
    running &&
      `${plural(running, 'booking')} had begun, and will be refunded only for the time that is lost.`,
    refunds.length ? `${refundsOf(action)} goes back.` : kind === 'cancel' && total && 'No money goes back.',
    failed && `${plural(failed, 'booking')} cannot be ${KINDS[kind].done}.`,
    waiting && `${formatCount(waiting)} on the waitlist will be told that the time is gone.`,
  ]
    .filter(Boolean)
    .join(' ');
}
