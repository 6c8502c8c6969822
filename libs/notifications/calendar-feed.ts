import { hash } from 'node:crypto';
import ICAL from 'ical.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { referenceOf } from '#libs/domain/ids.js';
import { type BlockItem, calendarEventOfBlock, calendarEventOf, calendarFile } from './calendar.js';

export interface FeedItem {
  readonly booking: Booking;
  /** Absent for a booking that was made under an earlier owner, which shows only as time that is taken. */
  readonly offeringName?: string;
}

const END = 'END:VCALENDAR';

/**
 * A calendar in parts, so that it can be of any size. It names no customer, because calendar apps keep
 * copies that an erasure could not reach.
 */
export async function* calendarFeed(pages: AsyncIterable<FeedItem[]>, blocks: BlockItem[], now: number) {
  yield calendarFile([]).split(END)[0]!;
  for await (const items of pages)
    yield items.map((item) => ICAL.stringify(['vevent', propertiesOf(item, now), []])).join('');
  yield blocks.map((item) => ICAL.stringify(['vevent', calendarEventOfBlock(item, now), []])).join('');
  yield `${END}\r\n`;
}

function propertiesOf({ booking, offeringName }: FeedItem, now: number) {
  const { id, quantity } = booking;
  if (offeringName !== undefined) {
    const summary = `${quantity > 1 ? `${quantity} × ` : ''}${offeringName} (${referenceOf(id)})`;
    return calendarEventOf(booking, { summary, now }).properties;
  }
  const { properties } = calendarEventOf(
    { ...booking, id: hash('sha256', id).slice(0, 24) },
    { summary: 'Booked', now },
  );
  return properties.filter(([name]) => name !== 'description');
}
