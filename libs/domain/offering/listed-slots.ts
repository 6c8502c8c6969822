import { z } from 'zod';
import { byStart, coverageOf, MAX_BOOKING_DAYS } from '../calendar/intervals.js';
import { localTime } from '../calendar/zone.js';
import { invalid } from '../refusal.js';
import { DAY, endsAfterStart, GivenInstant, Instant } from '../time.js';
import { firstRepeated, text } from '../values.js';
import { expand, Recurrence } from './recurrence.js';

export const MAX_SLOTS = 5_000;
const MAX_RULES = 50;
/**
 * The most work that an offering's `repeat` rules may take in all, because every other write waits while they are
 * expanded.
 */
const MAX_STEPS = 20_000;
const TOO_MANY = `An offering can have at most ${MAX_SLOTS} slots`;
const DEFAULT_KIND = 'session';

const rulesIn = (slots: { repeat?: string }[]) => slots.filter(({ repeat }) => repeat).length;

export const ListedSlots = z.strictObject({
  type: z.literal('slots'),
  slots: z
    .array(
      z
        .strictObject({
          startsAt: GivenInstant,
          endsAt: GivenInstant,
          kind: text(64).default(DEFAULT_KIND),
          capacity: z
            .int()
            .min(0)
            .max(1_000_000_000)
            .optional()
            .describe("Absent: the resources' capacity alone."),
          repeat: Recurrence.optional().describe(
            "An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone.",
          ),
        })
        .check(endsAfterStart)
        .refine(({ startsAt, endsAt }) => !(endsAt - startsAt > MAX_BOOKING_DAYS * DAY), {
          path: ['endsAt'],
          error: `A slot can last at most ${MAX_BOOKING_DAYS} days`,
        }),
    )
    .min(1)
    .max(MAX_SLOTS)
    .refine((slots) => rulesIn(slots) <= MAX_RULES, `At most ${MAX_RULES} slots can repeat`),
  bookableKinds: z
    .array(text(64))
    .max(20)
    .default([DEFAULT_KIND])
    .describe('A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.'),
});
type ListedSlots = z.output<typeof ListedSlots>;

/** One occurrence that can be booked. */
export const Slot = z.object({
  startsAt: Instant,
  endsAt: Instant,
  kind: z.string(),
  capacity: z.int().optional(),
  /** It has been moved here, and is not for sale until its bookings have followed. */
  filling: z.boolean().optional(),
});
export type Slot = z.output<typeof Slot>;

/** Every bookable occurrence, in order. They are stored, so no later library or zone data can move them. */
export function bookableSlots({ slots, bookableKinds }: ListedSlots, zone: string): Slot[] {
  const all: Slot[] = [];
  const maxSteps = Math.floor(MAX_STEPS / rulesIn(slots));
  slots.forEach(({ repeat, ...slot }, index) => {
    const field = `timing.slots.${index}${repeat ? '.repeat' : ''}`;
    const room = MAX_SLOTS - all.length;
    if (Number(/COUNT=(\d+)/i.exec(repeat ?? '')?.[1]) > room) throw invalid(field, TOO_MANY);
    const times = repeat ? expand(slot, repeat, { zone, maxStarts: room + 1, maxSteps, field }) : [slot];
    if (times.length > room) throw invalid(field, TOO_MANY);
    for (const { startsAt, endsAt } of times) all.push({ ...slot, startsAt, endsAt });
  });

  const isBookable = ({ kind }: Slot) => bookableKinds.includes(kind);
  if (!all.some(isBookable)) throw invalid('timing.bookableKinds', 'No slot is of one of these kinds');
  const blocked = coverageOf(all.filter((slot) => !isBookable(slot)));
  const bookable = all.filter((slot) => isBookable(slot) && !blocked.peak(slot));

  const twice = firstRepeated(bookable.map(({ startsAt }) => startsAt));
  if (twice !== undefined)
    throw invalid('timing.slots', `Two bookable slots start at ${localTime(zone, twice)}`);
  return bookable.sort(byStart);
}
