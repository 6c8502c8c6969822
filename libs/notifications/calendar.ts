import ICAL from 'ical.js';
import { type Booking, isActive, isTentative } from '#libs/domain/booking/booking.js';
import { referenceOf } from '#libs/domain/ids.js';
import type { Block } from '#libs/domain/resource/block.js';
import { iso } from '#libs/domain/time.js';
import { oneLine } from './format.js';
import { type Translator, translatorFor } from './translator.js';

// A continued line begins with a space, and may have 75 bytes in all.
ICAL.foldLength = 74;

// Components and properties are in jCal, the JSON form of iCalendar (RFC 7265).
const text = (name: string, value: string) => [name, {}, 'text', value];
const instant = (name: string, value: number) => [name, {}, 'date-time', `${iso(value).slice(0, 19)}Z`];

interface Description {
  readonly summary: string;
  readonly location?: string;
  readonly now: number;
  /** Absent: English. */
  readonly t?: Translator;
}

/**
 * The event for a booking that has a time. Its UID never changes, and its sequence rises with each
 * move and on cancellation, so a calendar updates the event that it has. Times are in UTC, which
 * every calendar shows in its reader's zone and which needs no zone definition in the file.
 */
export function calendarEventOf(
  booking: Booking,
  { summary, location, now, t = translatorFor() }: Description,
) {
  const { id, time, revision = 0 } = booking;
  const standing = isTentative(booking) ? 'TENTATIVE' : 'CONFIRMED';
  const isCancelled = !isActive(booking, now);
  const properties = [
    text('uid', `${id}@holdfast`),
    ['sequence', {}, 'integer', revision],
    instant('dtstamp', now),
    instant('dtstart', time!.startsAt),
    instant('dtend', time!.endsAt),
    text('summary', oneLine(summary)),
    text('description', t.say('calendar.description', { reference: referenceOf(id) })),
    ...(location ? [text('location', oneLine(location))] : []),
    text('status', isCancelled ? 'CANCELLED' : standing),
  ];
  return { properties, isCancelled };
}

export interface BlockItem {
  readonly block: Block;
  readonly removed: boolean;
  readonly revision: number;
}

/** Its reason is left out: that is for staff, and a feed may be given to another booking site. */
export const calendarEventOfBlock = ({ block, removed, revision }: BlockItem, now: number) => [
  text('uid', `block-${block.blockId}@holdfast`),
  ['sequence', {}, 'integer', revision],
  instant('dtstamp', now),
  instant('dtstart', block.startsAt),
  instant('dtend', block.endsAt),
  text('summary', block.whole ? 'Blocked' : `${block.units} blocked`),
  text('status', removed ? 'CANCELLED' : 'CONFIRMED'),
];

type CalendarEvent = ReturnType<typeof calendarEventOf>;

const HEAD = [text('version', '2.0'), text('prodid', '-//Holdfast//Bookings//EN')];

/** Without a method, it is a calendar to subscribe to. */
export const calendarFile = (events: CalendarEvent[], method?: string) =>
  ICAL.stringify([
    'vcalendar',
    method ? [...HEAD, text('method', method)] : HEAD,
    events.map(({ properties }) => ['vevent', properties, []]),
  ]);

export interface CalendarAttachment {
  readonly method: 'PUBLISH' | 'CANCEL';
  readonly content: string;
  /** The file's name, without a number or an ending. */
  readonly name: string;
}

/**
 * The files for a mail, by RFC 5546. A booking is published, because nobody is to be asked whether they
 * accept. Each cancellation has a file of its own, because a CANCEL may name only one UID.
 */
export function calendarAttachments(
  events: CalendarEvent[],
  { address, name }: { address: string; name?: string },
  t = translatorFor(),
): CalendarAttachment[] {
  const attach = (method: CalendarAttachment['method'], some: CalendarEvent[]) => {
    const by = ['organizer', name ? { cn: oneLine(name) } : {}, 'cal-address', `mailto:${address}`];
    const organized = some.map((event) => ({ ...event, properties: [...event.properties, by] }));
    return { method, content: calendarFile(organized, method), name: t.say('calendar.file') };
  };
  const standing = events.filter(({ isCancelled }) => !isCancelled);
  return [
    ...(standing.length ? [attach('PUBLISH', standing)] : []),
    ...events.filter(({ isCancelled }) => isCancelled).map((event) => attach('CANCEL', [event])),
  ];
}
