import { type Principal, scopeOf } from '../access/principal.js';
import { ownerOf } from '../access/scope.js';
import { isActive } from '../booking/booking.js';
import { localTime } from '../calendar/zone.js';
import { counted, hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { bookingIn, cartOf, dropMove, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { revokeFeed } from '../integration/calendar-feed.js';
import { withdraw } from '../queueing/join.js';
import { forbidden, notFound, Refusal } from '../refusal.js';
import { type Capacity, usageOf } from '../resource/claim.js';
import { reachesResource } from '../resource/reach.js';
import type { Listing } from '../resource/resource-events.js';
import { exists, Resource, type ResourceDefinition } from '../resource/resource.js';
import { expireAll } from '../selling/claiming.js';
import { cancel } from '../selling/transitions.js';
import { from, type Interval, isAllTime, iso } from '../time.js';
import { entriesOn } from '../waitlist/entry.js';
import { keepWholeBlocks } from './blocks.js';

export function defineResource(
  context: DecisionContext,
  caller: Principal,
  id: string,
  given: ResourceDefinition,
) {
  const before = context.read(Resource, id);
  const ownerId = ownerOf(scopeOf(caller));
  const definition = ownerId === undefined ? given : { ...given, ownerId: given.ownerId ?? ownerId };
  // A deleted resource's id stays its owner's, because their offerings still name it.
  const takesAnothers = before.definition && !reachesResource(context, caller, id);
  const givesAway = ownerId !== undefined && definition.ownerId !== ownerId;
  if (takesAnothers || givesAway) {
    throw forbidden('An owner can only define their own resources.');
  }
  if (exists(before) && JSON.stringify(before.definition) === JSON.stringify(definition)) {
    return { created: false, resource: before };
  }
  const reusesId = before.definition && !exists(before);
  if (reusesId)
    context.record(Resource, id, { type: 'ResourceIdReused', data: { generation: before.generation + 1 } });
  const { capacity } = definition;
  keepWholeBlocks(context, id, capacity, () => {
    if (exists(before) && capacity < before.definition.capacity)
      lowerCapacity(context, { on: 'resource', id }, capacity, from(context.now), factsOf(id, definition));
    context.record(Resource, id, { type: 'ResourceDefined', data: definition });
  });
  if (reusesId) revokeFeed(context, caller, id);
  return { created: !exists(before), resource: context.read(Resource, id) };
}

const factsOf = (resourceId: string, { name, timeZone }: ResourceDefinition) => ({
  resourceId,
  resourceName: name,
  timeZone,
});

/** What a refusal is about. */
type Subject = { timeZone: string } & (
  { resourceId: string; resourceName: string } | { offeringId: string; offeringName: string }
);

/** Refuses a capacity below what is claimed. It is the capacity rule, asked to fit nothing more. */
export function lowerCapacity(
  context: DecisionContext,
  of: Capacity,
  capacity: number,
  during: Interval,
  subject: Subject,
) {
  const usage = usageOf(context, of);
  const inTheWay = holdsInTheWay(usage, capacity, { ...during, units: 0 });
  if (inTheWay?.every(({ expiresAt }) => hasLapsed(expiresAt, context.now)))
    return expireAll(context, inTheWay);

  const { startsAt, endsAt, level } = counted(usage, context.now)
    .steps(during)
    .find((step) => step.level > capacity)!;
  const name = 'resourceName' in subject ? subject.resourceName : subject.offeringName;
  throw new Refusal(
    'capacity_in_use',
    `"${name}" has ${level} booked or held at ${localTime(subject.timeZone, startsAt)}, which is more than ${capacity}. Move or cancel some first.`,
    { ...subject, startsAt: iso(startsAt), endsAt: iso(endsAt), claimed: level, capacity },
  );
}

export function changeListing(
  context: DecisionContext,
  caller: Principal,
  id: string,
  status: Listing,
): Resource {
  const resource = context.read(Resource, id);
  const gone = !exists(resource) && status !== 'deleted';
  if (!resource.definition || gone || !reachesResource(context, caller, id)) throw notFound('resource', id);
  if (resource.status === status) return resource;
  if (status !== 'active') clearFor(context, id, status);
  return context.record(Resource, id, { type: 'ResourceListingChanged', data: { status } });
}

const BLOCKERS = {
  confirmed_booking: ['a confirmed booking', 'Move, cancel or complete it first.'],
  payment_in_flight: ['a payment under way for a booking', 'Wait until it has ended.'],
};

/** A resource cannot be withdrawn from under anyone whose money is in it, or on its way. */
function clearFor(context: DecisionContext, id: string, status: Listing) {
  const { usage, definition } = context.read(Resource, id);
  const { committed, holds } = usage;
  function blocked(blockedBy: keyof typeof BLOCKERS, time?: Interval | null) {
    const facts = factsOf(id, definition!);
    const timed = time && !isAllTime(time) ? time : undefined;
    const when = timed ? ` at ${localTime(facts.timeZone, timed.startsAt)}` : '';
    const [what, remedy] = BLOCKERS[blockedBy];
    return new Refusal(
      'resource_committed',
      `"${facts.resourceName}" has ${what}${when}. ${remedy} To stop new sales meanwhile, switch off its offerings.`,
      { ...facts, blockedBy, ...(timed && { startsAt: iso(timed.startsAt), endsAt: iso(timed.endsAt) }) },
    );
  }
  const booked = committed.steps(from(context.now)).find(({ level }) => level > 0);
  if (booked) throw blocked('confirmed_booking', booked);

  const holders = holds
    .toArray()
    .flatMap(({ bookingId }) => bookingIn(cartOf(context, bookingId), bookingId) ?? []);
  for (const booking of new Set(holders.filter(({ heldMove }) => heldMove))) {
    const { expiresAt, move } = booking.heldMove!;
    if (!hasLapsed(expiresAt, context.now)) throw blocked('payment_in_flight', move.time);
    dropMove(context, booking);
  }
  const tentative = holders.filter((booking) => !booking.heldMove && isActive(booking, context.now));
  const paying = tentative.find(
    ({ status, account, approvedAt }) => account?.inFlight && (status === 'held' || approvedAt),
  );
  if (paying) throw blocked('payment_in_flight', paying.time);

  for (const entry of entriesOn(context, [id])) withdraw(context, entry, 'resource_withdrawn', 'system');
  if (status === 'unlisted') return;
  for (const booking of tentative.map((each) => readBooking(context, each.id))) {
    if (isActive(booking, context.now))
      cancel(context, booking, { by: 'system', cause: 'resource_withdrawn' });
  }
}
