/** Gives one listed slot another start. Its bookings follow afterwards, and until then the new slot is not for sale. */
import type { Principal } from '../access/principal.js';
import { localTime } from '../calendar/zone.js';
import type { DecisionContext } from '../decision-context.js';
import { definitionOf, recordOffering } from '../editing/define-offering.js';
import { bookableSlots, ListedSlots, type Slot } from '../offering/listed-slots.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { needsAt, supplyOf } from '../offering/on-offer.js';
import { timetableOf } from '../offering/slot-clock.js';
import { invalid, orRefusal, Refusal } from '../refusal.js';
import type { IntentionTo } from './bulk-action.js';

type Timing = Extract<Offering['timing'], { type: 'slots' }>;
type Entry = Timing['slots'][number];

export function moveSlot(
  context: DecisionContext,
  caller: Principal,
  { offeringId, startsAt, newStartsAt }: IntentionTo<'reschedule'>,
) {
  const offering = offeringFor(context, caller, offeringId);
  const zone = zoneOf(context, offering);
  const refusal = (message: string) =>
    new Refusal('not_offered', message, { offeringId, offeringName: offering.name, timeZone: zone });
  const old = offering.slots.get(startsAt);
  if (!old) throw refusal(`"${offering.name}" has no slot at ${localTime(zone, startsAt)}.`);
  if (old.filling)
    throw refusal('Bookings are still being moved into that slot. Try again when they are there.');
  if (offering.slots.has(newStartsAt))
    throw invalid('newStartsAt', `A slot already starts at ${localTime(zone, newStartsAt)}`);

  const moved = { ...old, startsAt: newStartsAt, endsAt: newStartsAt + old.endsAt - startsAt };
  const slots = [...offering.slots.values()]
    .map((slot) => (slot === old ? { ...moved, filling: true } : slot))
    .sort((a, b) => a.startsAt - b.startsAt);
  const timing = timingWith(offering.timing as Timing, zone, old, moved, slots);
  if (!timing) throw refusal('The slot cannot be put there, since a slot of another kind would take it out.');
  recordOffering(
    context,
    offeringId,
    { ...definitionOf(offering), timing },
    timetableOf(timing, zone, slots),
    {
      purpose: 'update_slots',
    },
  );

  const supply = supplyOf(context, context.read(Offering, offeringId)!);
  const needs = needsAt(supply, moved, { caller, alreadySold: true, immediate: true });
  if (typeof needs === 'string') throw refusal(needs);
}

/** Puts the moved slot on sale. */
export function openSlot(context: DecisionContext, { offeringId, newStartsAt }: IntentionTo<'reschedule'>) {
  const offering = context.read(Offering, offeringId)!;
  if (!offering.slots.get(newStartsAt)?.filling) return;
  const slots = [...offering.slots.values()].map(({ filling, ...slot }) =>
    filling && slot.startsAt !== newStartsAt ? { ...slot, filling } : slot,
  );
  recordOffering(context, offeringId, definitionOf(offering), { slots, offsets: offering.offsets });
}

/**
 * The list of slots as staff would have written it. A rule that repeats is split around the date that moves.
 * Where that gives other times, as it can at a clock change, its dates are listed one by one.
 */
function timingWith(timing: Timing, zone: string, old: Slot, moved: Slot, wanted: Slot[]) {
  const datesOf = (entry: Entry) => bookableSlots({ ...timing, slots: [entry] }, zone);
  const entry = timing.slots.find(
    (each) => each.kind === old.kind && datesOf(each).some(({ startsAt }) => startsAt === old.startsAt),
  );
  if (!entry) return undefined;
  const dates = datesOf(entry);
  const index = dates.findIndex(({ startsAt }) => startsAt === old.startsAt);
  const [before, after] = [dates.slice(0, index), dates.slice(index + 1)];
  const asRule = (run: Slot[]) =>
    run.length > 1
      ? [{ ...run[0]!, repeat: entry.repeat!.replace(/(COUNT|UNTIL)=[^;]+/i, `COUNT=${run.length}`) }]
      : run;

  const times = (slots: Slot[]) => slots.map(({ startsAt, endsAt }) => `${startsAt}/${endsAt}`).join();
  return [
    [...asRule(before), moved, ...asRule(after)],
    [...before, moved, ...after],
  ]
    .map((entries) => ({
      ...timing,
      slots: timing.slots.flatMap((each) => (each === entry ? entries : each)),
    }))
    .find(
      (candidate) =>
        ListedSlots.safeEncode(candidate).success &&
        orRefusal(() => times(bookableSlots(candidate, zone))) === times(wanted),
    );
}

/** Half of an audience at the new time and half at none would be worse than no move. */
export function requireRoomForAll({
  problems,
  total,
}: {
  problems: readonly { code: string }[];
  total: number | null;
}) {
  const short = problems.filter(({ code }) => code === 'slot_taken').length;
  if (short)
    throw new Refusal(
      'slot_taken',
      `${short} of the slot's ${total} bookings would find no room at the new time. Choose another time, or make room first.`,
    );
}
