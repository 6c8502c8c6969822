import { RRuleTemporal } from 'rrule-temporal';
import { z } from 'zod';
import { zoned } from '../calendar/zone.js';
import { Timeline } from '../capacity/timeline.js';
import { invalid } from '../refusal.js';
import { endsAfterStart, GivenInstant, Instant, iso } from '../time.js';
import { firstRepeated, text } from '../values.js';

export const MAX_SLOTS = 5_000;
const DEFAULT_KIND = 'session';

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
          repeat: z
            .string()
            .max(500)
            .regex(/^(RRULE:)?[\w=;,+-]+$/i, 'Expected one RFC 5545 rule, such as FREQ=WEEKLY;COUNT=10')
            .regex(/\b(COUNT|UNTIL)=/i, 'The rule must end: give it a COUNT or an UNTIL')
            .optional()
            .describe("An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone."),
        })
        .check(endsAfterStart),
    )
    .min(1)
    .max(MAX_SLOTS),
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
});
export type Slot = z.output<typeof Slot>;

/** Every bookable occurrence, in order. They are stored, so no later library or zone data can move them. */
export function bookableSlots({ slots, bookableKinds }: ListedSlots, zone: string): Slot[] {
  const all: Slot[] = [];
  slots.forEach(({ repeat, ...slot }, index) => {
    const field = `timing.slots.${index}.repeat`;
    const starts = repeat
      ? expand(repeat, zone, slot.startsAt, MAX_SLOTS + 1 - all.length, field)
      : [slot.startsAt];
    for (const startsAt of starts)
      all.push({ ...slot, startsAt, endsAt: startsAt + slot.endsAt - slot.startsAt });
    if (all.length > MAX_SLOTS) throw invalid(field, `An offering can have at most ${MAX_SLOTS} slots`);
  });

  const isBookable = ({ kind }: Slot) => bookableKinds.includes(kind);
  if (!all.some(isBookable)) throw invalid('timing.bookableKinds', 'No slot is of one of these kinds');
  const blocked = all.reduce((time, slot) => (isBookable(slot) ? time : time.add(slot, 1)), Timeline.ZERO);
  const bookable = all.filter((slot) => isBookable(slot) && !blocked.peak(slot));

  const twice = firstRepeated(bookable.map(({ startsAt }) => startsAt));
  if (twice !== undefined) throw invalid('timing.slots', `Two bookable slots start at ${iso(twice)}`);
  return bookable.sort((a, b) => a.startsAt - b.startsAt);
}

function expand(rule: string, zone: string, startsAt: number, atMost: number, field: string): number[] {
  if (Number(/COUNT=(\d+)/i.exec(rule)?.[1]) > MAX_SLOTS) {
    throw invalid(field, `An offering can have at most ${MAX_SLOTS} slots`);
  }
  let starts: number[];
  try {
    starts = new RRuleTemporal({
      rruleString: rule.toUpperCase(),
      dtstart: zoned(zone, startsAt),
      maxIterations: 2 * MAX_SLOTS,
      maxCandidateEvaluations: 10 * MAX_SLOTS,
    })
      .all((_, index) => index < atMost)
      .map((occurrence) => occurrence.epochMilliseconds);
  } catch (error) {
    throw invalid(field, `The rule cannot be expanded: ${(error as Error).message}`);
  }
  if (!starts.length) throw invalid(field, 'The rule has no occurrence');
  if (!GivenInstant.safeEncode(starts.at(-1)!).success)
    throw invalid(field, 'The rule runs past the year 2999');
  return starts;
}
