/** What the door is told about a ticket. The words are the same whether the service or the phone's list decided. */
import type { HoldfastError } from '../../../libs/client/index.js';
import type { Money } from '../api/types.js';
import { formatMoney } from '../ui/format.js';
import { dateIn, formatDate, iso, ms, timeIn } from '../ui/time.js';
import { type Listed, nameOn } from './list.js';
import type { Step } from './state.js';

export interface Answer {
  readonly tone: 'yes' | 'again' | 'no' | 'plain';
  readonly headline: string;
  readonly name?: string;
  readonly detail?: string;
  /** The check-in that can be undone. */
  readonly step?: Step;
}

type Facts = Pick<NonNullable<HoldfastError['problem']>, 'code'> &
  Partial<
    Record<
      'voidReason' | 'checkedInAt' | 'checkedInBy' | 'doorsOpenAt' | 'endsAt' | 'timeZone',
      string | null
    >
  >;

/** With its date, unless that is today. */
export function when(instant: string, zone: string, now: number) {
  const date = dateIn(instant, zone);
  return `${date === dateIn(iso(now), zone) ? '' : `${formatDate(date, 'brief')}, `}${timeIn(instant, zone)}`;
}

export function comeIn(
  step: Step,
  ticket: { offeringName: string; type: string | null; due: Money | null },
): Answer {
  const { offeringName, type, due } = ticket;
  const headline = due?.amount ? `Come in, ${formatMoney(due)} to pay` : 'Come in';
  return {
    tone: 'yes',
    headline,
    name: step.name,
    detail: [type, offeringName].filter(Boolean).join(' · '),
    step,
  };
}

export const no = (headline: string, detail: string, name?: string): Answer => ({
  tone: 'no',
  headline,
  detail,
  name,
});

export const otherEvent = (offeringName: string, name: string) =>
  no('Wrong event', `It is for ${offeringName}.`, name);

/** Undefined for a refusal that is not about the ticket. */
export function refused(facts: Facts, now: number, name?: string): Answer | undefined {
  const { code, voidReason, checkedInAt, checkedInBy, doorsOpenAt, endsAt } = facts;
  const zone = facts.timeZone ?? 'UTC';
  const at = (instant?: string | null) => when(instant!, zone, now);
  const isToday = (instant?: string | null) => dateIn(instant!, zone) === dateIn(iso(now), zone);
  switch (code) {
    case 'already_checked_in':
      return {
        tone: 'again',
        headline: 'Already in',
        name,
        detail: `Since ${at(checkedInAt)}${checkedInBy ? `, by ${checkedInBy}` : ''}.`,
      };
    case 'not_started':
      return no(isToday(doorsOpenAt) ? 'Too early' : 'Wrong day', `Its doors open ${at(doorsOpenAt)}.`, name);
    case 'ticket_void':
      if (voidReason === 'over')
        return no(isToday(endsAt) ? 'Too late' : 'Wrong day', `It ended ${at(endsAt)}.`, name);
      if (voidReason === 'no_show') return no('No-show', 'Staff marked the booking as missed.', name);
      return no(
        'Cancelled',
        voidReason === 'withdrawn' ? 'It was given back or replaced.' : 'The booking was cancelled.',
        name,
      );
    case 'not_found':
      return no('Not a ticket', 'This code is no ticket for this door.');
    default:
      return undefined;
  }
}

/** The service's rules, for when it cannot be asked. Undefined: the ticket admits. */
export function refusedByList(listed: Listed, now: number) {
  const { booking, ticket } = listed;
  const refuse = (code: Facts['code'], voidReason = ticket.voidReason) =>
    refused({ ...booking, ...ticket, code, voidReason }, now, nameOn(listed));
  if (ticket.voidReason) return refuse('ticket_void');
  if (ticket.checkedInAt) return refuse('already_checked_in');
  if (booking.doorsOpenAt && now < ms(booking.doorsOpenAt)) return refuse('not_started');
  return booking.endsAt && now >= ms(booking.endsAt) ? refuse('ticket_void', 'over') : undefined;
}
