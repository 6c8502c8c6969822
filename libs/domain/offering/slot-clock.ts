/** Listed slots are stored as instants. These say what the clock was to show at them, and whether it still will. */
import { presumedOffsetMinutes } from '#libs/time-zones/runtime.js';
import { instantOf, offsetAt } from '#libs/time-zones/wall-clock.js';
import { orRefusal, Refusal } from '../refusal.js';
import { MINUTE } from '../time.js';
import { bookableSlots, type Slot } from './listed-slots.js';
import type { Offering } from './offering.js';
import type { Timing } from './timing.js';

/** The occurrences of an offering's listed slots, and the zone's offsets, from each change on, as they were known. */
export interface Timetable {
  readonly slots: Slot[];
  readonly offsets?: { from: number; minutes: number }[];
}

export function timetableOf(timing: Timing, zone: string, slots?: Slot[]): Timetable {
  if (timing.type !== 'slots') return { slots: [] };
  slots ??= bookableSlots(timing, zone);
  const instants = [...timing.slots, ...slots].flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);
  const offsets: Timetable['offsets'] = [];
  for (const from of instants.sort((a, b) => a - b)) {
    const minutes = offsetAt(zone, from) / MINUTE;
    if (minutes !== offsets.at(-1)?.minutes) offsets.push({ from, minutes });
  }
  return { slots, offsets };
}

/** What the clock was to show at one of an offering's instants, when its slots were worked out. */
function readingMeant({ offsets }: Offering, zone: string, instant: number) {
  const minutes = offsets
    ? offsets.findLast(({ from }) => from <= instant)!.minutes
    : presumedOffsetMinutes(zone, instant);
  return instant + minutes * MINUTE;
}

/**
 * Finds the repeats that their rule no longer gives. Log format 1, which has no offsets, left them behind
 * when a resource changed zone, and did not keep their ends to the clock.
 */
function straysOf({ offsets, timing }: Offering, zone: string): (slot: Slot) => boolean {
  if (offsets || timing.type !== 'slots') return () => false;
  const today = orRefusal(() => bookableSlots(timing, zone));
  if (today instanceof Refusal) return () => false;
  const ends = new Map(today.map(({ startsAt, endsAt }) => [startsAt, endsAt]));
  return ({ startsAt, endsAt }) => ends.get(startsAt) !== endsAt;
}

/** An offering is immutable, and asking Node about 5,000 slots takes a while. */
const checked = new WeakMap<Offering, { zone: string; outdated: Slot[] }>();

/** The slots, not yet over, at which the clock will show another time than was meant. */
export function outdatedSlots(offering: Offering, zone: string, now: number) {
  if (checked.get(offering)?.zone !== zone) {
    const isOff = (instant: number) =>
      readingMeant(offering, zone, instant) !== instant + offsetAt(zone, instant);
    const isStray = straysOf(offering, zone);
    const outdated = [...offering.slots.values()].filter(
      (slot) => isOff(slot.startsAt) || isOff(slot.endsAt) || isStray(slot),
    );
    checked.set(offering, { zone, outdated });
  }
  return checked.get(offering)!.outdated.filter(({ endsAt }) => endsAt > now);
}

/** The same list, with each slot at the time on the clock that was meant. */
export function timingAsMeant(offering: Offering, zone: string): Timing {
  const { timing } = offering;
  if (timing.type !== 'slots') return timing;
  const corrected = (instant: number) => {
    const meant = readingMeant(offering, zone, instant);
    return meant === instant + offsetAt(zone, instant) ? instant : instantOf(zone, meant);
  };
  const slots = timing.slots.map((slot) => ({
    ...slot,
    startsAt: corrected(slot.startsAt),
    endsAt: corrected(slot.endsAt),
  }));
  return { ...timing, slots };
}
