/** What a price list that is not saved yet would charge, for an editor to show. */
import { z } from 'zod';
import { MAX_BOOKING_DAYS } from '../calendar/intervals.js';
import { ClockTime, instantAt, minutesOf, TimeZone } from '../calendar/zone.js';
import { faultsOf } from '../pricing/faults.js';
import { Group } from '../pricing/price-list.js';
import { priceOf } from '../pricing/price.js';
import { purchaseOf } from '../pricing/purchase.js';
import { Day, MINUTE } from '../time.js';
import { Id } from '../values.js';
import { OfferingDefinition } from './definition.js';
import { stay, type Time, timeOnGrid } from './timing.js';

const MAX_STARTS = 200;

const { timing, price, tax, ticketTypes, addOns } = OfferingDefinition.shape;

const Start = z.strictObject({
  date: Day,
  time: ClockTime.optional().describe('Absent: midnight. A stay begins at its check-in time.'),
});

/** The offering's fields keep their names, so a fault has the same path as when it is saved. */
export const PricePreview = z
  .strictObject({
    timing,
    price: price.unwrap(),
    tax,
    ticketTypes,
    addOns,
    timeZone: TimeZone,
    starts: z.array(Start).min(1).max(MAX_STARTS),
    nights: z.int().min(1).max(MAX_BOOKING_DAYS).default(1),
    durationMinutes: z
      .int()
      .min(1)
      .max(31 * 24 * 60)
      .default(60)
      .describe('A grid has its own.'),
    ticketType: Id.optional().describe('Absent: the first.'),
    group: Group.optional().describe("The customer's."),
  })
  .superRefine((preview, context) => {
    const { timing, ticketType, ticketTypes } = preview;
    for (const fault of faultsOf({ name: '', ...preview }, timing))
      context.addIssue({ code: 'custom', ...fault });
    if (ticketType && !ticketTypes?.some(({ id }) => id === ticketType))
      context.addIssue({ code: 'custom', path: ['ticketType'], message: 'Is not one of the ticket types' });
  });
export type PricePreview = z.output<typeof PricePreview>;

function timeAt(
  { timing, timeZone, nights, durationMinutes }: PricePreview,
  start: z.output<typeof Start>,
): Time {
  if (timing.type === 'stock') return null;
  if (timing.type === 'nights') return stay(timing, timeZone, start.date, nights);
  const startsAt = instantAt(timeZone, start.date, minutesOf(start.time ?? '00:00'));
  return timing.type === 'grid'
    ? timeOnGrid([{ timeZone }], timing.stepMinutes, startsAt, timing.durationMinutes * MINUTE)
    : { startsAt, endsAt: startsAt + durationMinutes * MINUTE };
}

/** A quantity of one at each start, sold now. Whether the start is on offer does not matter. */
export function* previewedCosts(preview: PricePreview, now: number) {
  const { price, timeZone, ticketType, group } = preview;
  const list = { ...preview, name: 'Booking', price: { ...price, per: price.per ?? 'booking' } };
  const tickets = ticketType ? [{ type: ticketType, quantity: 1 }] : undefined;
  for (const start of preview.starts) {
    const purchase = purchaseOf(list, { time: timeAt(preview, start), timeZone }, { tickets });
    yield priceOf(list, purchase, { now, groups: group ? [group] : [] })!;
  }
}
