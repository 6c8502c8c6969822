/** What an edit of an offering must do for the bookings that lie in its slots. */
import { type Booking, isActive } from '../booking/booking.js';
import { localTime } from '../calendar/zone.js';
import { counted, hasLapsed } from '../capacity/usage.js';
import { bookingIn, cartOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Slot } from '../offering/listed-slots.js';
import { type Offering, zoneOf } from '../offering/offering.js';
import { Refusal } from '../refusal.js';
import { type Claim, usageOf } from '../resource/claim.js';
import { Resource } from '../resource/resource.js';
import { expireAll, moveClaims, offeringOf } from '../selling/claiming.js';
import { iso, overlaps } from '../time.js';
import { lowerCapacity } from './manage-resource.js';

const poolOf = ({ id }: Offering) => ({ on: 'slots', id }) as const;

/** Refuses to remove a sold slot, to shrink it below what is sold, or to make it longer than its bookings are. */
export function keepSoldSlots(context: DecisionContext, before: Offering, after: Offering) {
  const pool = poolOf(after);
  const subject = { offeringId: after.id, offeringName: after.name, timeZone: zoneOf(context, after) };
  for (const startsAt of new Set([...before.slots.keys(), ...after.slots.keys()])) {
    const [old, slot] = [before.slots.get(startsAt), after.slots.get(startsAt)];
    const usage = usageOf(context, pool);
    const endsAt = Math.max(old?.endsAt ?? 0, slot?.endsAt ?? 0);
    if (endsAt <= context.now || !usage.used.levelAt(startsAt)) continue;

    const place = { startsAt, endsAt: startsAt + 1 };
    const claimed =
      old && (!slot || old.endsAt < endsAt) && counted(usage, context.now, place).levelAt(startsAt);
    if (claimed) {
      throw new Refusal(
        'capacity_in_use',
        `The slot of "${after.name}" at ${localTime(subject.timeZone, startsAt)} has ${claimed} booked or held, so it cannot be ${slot ? 'made longer' : 'moved or removed'}. Move or cancel them first.`,
        {
          ...subject,
          startsAt: iso(startsAt),
          endsAt: iso(old.endsAt),
          claimed,
          ...(!slot && { capacity: 0 }),
        },
      );
    }
    const capacity = slot ? slot.capacity : 0;
    if (capacity !== undefined) lowerCapacity(context, pool, capacity, place, subject);
  }
}

/** An offering's active bookings, from a read model. `stamp` is from the `BookingsNeeded` that asked for them. */
export interface KnownBookings {
  readonly stamp: string;
  readonly ids: readonly string[];
}

/**
 * No stream lists an offering's bookings, so a decision that needs them throws this. The caller looks them up, and
 * decides again with them and this stamp. The stamp changes whenever a booking is confirmed or moved on the
 * offering's resources, which is how the decision can tell that the list has gone out of date.
 */
export class BookingsNeeded extends Error {
  constructor(
    readonly offeringId: string,
    readonly stamp: string,
  ) {
    super("The edit needs the offering's bookings.");
  }
}

/** A booking whose time is not that of a slot, because it was made before an edit, takes a place in each slot that it overlaps. */
export function countInSlots(
  context: DecisionContext,
  before: Offering,
  after: Offering,
  known?: KnownBookings,
) {
  const slots = [...after.slots.values()].filter(({ endsAt }) => endsAt > context.now);
  const hasNewTime = slots.some(({ startsAt, endsAt }) => before.slots.get(startsAt)?.endsAt !== endsAt);
  if (!after.mayHaveOtherTimes || !hasNewTime) return;

  const pool = poolOf(after);
  const lapsed = usageOf(context, pool)
    .holds.toArray()
    .filter(({ expiresAt }) => hasLapsed(expiresAt, context.now));
  expireAll(context, lapsed);
  for (const booking of currentBookings(context, before, known))
    takePlaces(context, booking, after, slotsUnder(booking, after, context.now));
  keepSoldSlots(context, after, after);
}

/** Log format 1 did not count the bookings that were there when an offering got its slots. It recorded no offsets either. */
export const mayHaveUncounted = ({ slots, offsets, mayHaveOtherTimes }: Offering) =>
  slots.size > 0 && !offsets && mayHaveOtherTimes;

/** Counts one of those. If its slot has been filled meanwhile, it stays uncounted, and staff find it out of step. */
export function countLate(context: DecisionContext, bookingId: string) {
  const booking = readBooking(context, bookingId);
  if (!takesTime(booking, context.now) || booking.claims.some(({ on }) => on === 'slots')) return;
  const offering = offeringOf(context, booking);
  const { used } = usageOf(context, poolOf(offering));
  const slots = slotsUnder(booking, offering, context.now);
  if (
    slots.every(({ startsAt, capacity = Infinity }) => used.levelAt(startsAt) + booking.quantity <= capacity)
  )
    takePlaces(context, booking, offering, slots);
}

function slotsUnder({ time }: Booking, { slots }: Offering, now: number): Slot[] {
  if (!time) return [];
  const exact = slots.get(time.startsAt);
  if (exact?.endsAt === time.endsAt) return [exact];
  return [...slots.values()].filter((slot) => slot.endsAt > now && overlaps(slot, time));
}

function takePlaces(context: DecisionContext, booking: Booking, offering: Offering, slots: Slot[]) {
  if (!slots.length) return;
  const own = booking.claims.find(({ on }) => on === 'slots');
  const [startsAt, endsAt] = [slots[0]!.startsAt, slots.at(-1)!.startsAt + 1];
  if (own?.startsAt === startsAt && own.endsAt === endsAt) return;
  const claim: Claim = { ...poolOf(offering), startsAt, endsAt, units: booking.quantity };
  const data = { bookingId: booking.id, claims: [...booking.claims.filter((each) => each !== own), claim] };
  moveClaims(context, booking, recordBooking(context, { type: 'BookingCountedInSlots', data }));
}

const takesTime = (booking: Booking, now: number) =>
  isActive(booking, now) && booking.claims.some(({ on, endsAt }) => on === 'resource' && endsAt > now);

/** The holds come from the resources' states, and the other bookings from `known`, if that is still current. */
function currentBookings(context: DecisionContext, offering: Offering, known?: KnownBookings): Booking[] {
  const resources = offering.resourceIds.map((id) => context.read(Resource, id));
  const stamp = [...offering.resourceIds, ...resources.map(({ commitments }) => commitments)].join();
  if (known?.stamp !== stamp) throw new BookingsNeeded(offering.id, stamp);

  const held = resources.flatMap(({ usage }) => usage.holds.toArray().map(({ bookingId }) => bookingId));
  return [...new Set([...known.ids, ...held])]
    .flatMap((id) => bookingIn(cartOf(context, id), id) ?? [])
    .filter((booking) => booking.offeringId === offering.id && takesTime(booking, context.now));
}
