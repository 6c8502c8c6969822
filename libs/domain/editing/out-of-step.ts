/** No edit of the catalogue changes a booking. These are the ways in which it can then stop fitting. */
import { z } from 'zod';
import { presumedOffsetMinutes } from '#libs/time-zones/runtime.js';
import type { Principal } from '../access/principal.js';
import { type Booking, effectiveStatus, isCommitted, isTentative } from '../booking/booking.js';
import { closedResourceOf } from '../booking/closed.js';
import { gridStartAt, openTime } from '../calendar/schedule.js';
import { dayAt } from '../calendar/zone.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { candidatesOf } from '../offering/definition.js';
import { Offering, zoneOf } from '../offering/offering.js';
import { offsetsOf, sameTime, stay, type Time } from '../offering/timing.js';
import { resourceIdsOf } from '../resource/claim.js';
import { Resource } from '../resource/resource.js';
import { iso, MINUTE } from '../time.js';
import { sum } from '../values.js';

export const Mismatch = z.object({
  code: z.enum([
    'closed',
    'zone_changed',
    'zone_rules_changed',
    'not_a_slot',
    'slot_overfull',
    'off_grid',
    'stay_times_changed',
    'timing_changed',
    'resource_not_drawn',
    'resource_not_claimed',
  ]),
  message: z.string(),
  resourceId: z.string().optional(),
});
export type Mismatch = z.output<typeof Mismatch>;

type Timed = Booking & { time: NonNullable<Time> };

const isStillToEnd = (booking: Booking, now: number): booking is Timed =>
  (isCommitted(booking) || isTentative(booking)) &&
  effectiveStatus(booking, now) !== 'expired' &&
  (booking.time?.endsAt ?? 0) > now;

/** Why a booking that is not over no longer fits. None if it does, or if staff have accepted just these. */
export function mismatchesOf(context: DecisionContext, booking: Booking) {
  return allMismatchesOf(context, booking).filter(({ message }) => !booking.keptDespite?.includes(message));
}

/** It is listed again if it comes to be out of step in another way. */
export function keepAsItIs(context: DecisionContext, caller: Principal, bookingId: string) {
  const booking = bookingFor(context, caller, bookingId);
  if (!mismatchesOf(context, booking).length) return;
  const despite = allMismatchesOf(context, booking).map(({ message }) => message);
  recordBooking(context, { type: 'BookingKept', data: { bookingId, despite } });
}

function allMismatchesOf(context: DecisionContext, booking: Booking): Mismatch[] {
  if (!isStillToEnd(booking, context.now)) return [];
  const offering = context.read(Offering, booking.offeringId)!;
  return [inClosedTime, checkTimeZone, checkTiming, onOtherResources].flatMap(
    (check) => check(context, booking, offering) ?? [],
  );
}

type Check = (
  context: DecisionContext,
  booking: Timed,
  offering: Offering,
) => Mismatch | Mismatch[] | undefined;

const nameOf = (context: DecisionContext, id: string) => context.read(Resource, id).definition?.name ?? id;

/** What is already past of a running booking cannot be helped, so it does not count. */
const inClosedTime: Check = (context, booking) =>
  booking.claims.flatMap((claim) => {
    const { time } = booking;
    const resourceId = closedResourceOf(context, { ...booking, claims: [claim] }, context.now);
    if (!resourceId) return [];
    const definition = context.read(Resource, resourceId).definition!;
    const open = sum(openTime(definition, time).map(({ startsAt, endsAt }) => endsAt - startsAt));
    const part = open ? `${spellDuration(time.endsAt - time.startsAt - open)} of` : 'all of';
    return { code: 'closed', resourceId, message: `${definition.name} is closed for ${part} this booking.` };
  });

function spellDuration(ms: number) {
  const minutes = Math.ceil(ms / MINUTE);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ');
}

const checkTimeZone: Check = (context, { time, timeZone }, offering) => {
  const zone = zoneOf(context, offering);
  const ends = [time.startsAt, time.endsAt];
  const then =
    time.offsets ?? ends.map((at) => (timeZone === 'UTC' ? 0 : presumedOffsetMinutes(timeZone, at)));
  const now = offsetsOf(zone, time);
  if (then.every((offset, index) => offset === now[index])) return undefined;

  const spell = (offsets: number[]) =>
    ends.map((at, index) => iso(at + offsets[index]! * MINUTE).slice(11, 16)).join('–');
  const isPresumed = !time.offsets && zone === timeZone;
  const effect = `It was ${isPresumed ? 'probably ' : ''}booked for ${spell(then)}, and the clocks there will show ${spell(now)}.`;
  return zone === timeZone
    ? { code: 'zone_rules_changed', message: `The rules of the time zone ${zone} have changed. ${effect}` }
    : { code: 'zone_changed', message: `The time zone has changed from ${timeZone} to ${zone}. ${effect}` };
};

const checkTiming: Check = (context, { time, claims, overridden }, offering) => {
  const { timing, name, draws } = offering;
  if (timing.type === 'stock' || (timing.type === 'nights' && !time.nights)) {
    return { code: 'timing_changed', message: `${name} is no longer sold in the way that this was booked.` };
  }
  if (timing.type === 'slots' && !sameTime(offering.slots.get(time.startsAt) ?? null, time)) {
    return { code: 'not_a_slot', message: `${name} no longer has a slot at this time.` };
  }
  if (timing.type === 'slots' && !claims.some(({ on }) => on === 'slots')) {
    return { code: 'slot_overfull', message: `${name} has more booked in this slot than it has places.` };
  }
  // A booking that changed court while it ran did not start on this one.
  if (timing.type === 'grid' && !overridden?.rules.includes('grid') && !claims.some(({ left }) => left)) {
    const resourceId = resourceIdsOf(claims).find((id) => candidatesOf(draws[0]!).includes(id));
    const schedule = resourceId && context.read(Resource, resourceId).definition;
    // Closed time has no grid, and is a mismatch of its own.
    if (!schedule || !openTime(schedule, { startsAt: time.startsAt, endsAt: time.startsAt + 1 }).length)
      return;
    if (gridStartAt(schedule, timing.stepMinutes * MINUTE, time.startsAt)) return undefined;
    return { code: 'off_grid', message: `${name} no longer starts at this time.` };
  }
  if (timing.type === 'nights') {
    const zone = zoneOf(context, offering);
    const today = stay(timing, zone, dayAt(zone, time.startsAt), time.nights!);
    if (today.endsAt === time.endsAt && (today.startsAt === time.startsAt || time.startsAt < context.now))
      return;
    const message = `${name} has check-in at ${timing.checkIn} and check-out at ${timing.checkOut}, and this stay has other times.`;
    return { code: 'stay_times_changed', message };
  }
  return undefined;
};

const onOtherResources: Check = (context, { claims }, { name, draws, resourceIds }) => {
  const claimed = resourceIdsOf(claims);
  const dropped = claimed.filter((id) => !resourceIds.includes(id));
  // If an edit swapped the booking's resource for another, it also lacks the new one. One reason is enough.
  const unmet = dropped.length
    ? []
    : draws.map(candidatesOf).filter((ids) => !ids.some((id) => claimed.includes(id)));
  return [
    ...dropped.map((resourceId): Mismatch => {
      const message = `It is on ${nameOf(context, resourceId)}, which ${name} no longer uses.`;
      return { code: 'resource_not_drawn', resourceId, message };
    }),
    ...unmet.map((ids): Mismatch => {
      const message = `${name} also needs ${ids.map((id) => nameOf(context, id)).join(' or ')}, which this booking does not have.`;
      return { code: 'resource_not_claimed', resourceId: ids[0], message };
    }),
  ];
};
