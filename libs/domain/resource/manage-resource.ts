import { type Caller, reaches } from '../access/caller.js';
import { stands } from '../booking/booking.js';
import { expireAll } from '../booking/claiming.js';
import { cancel } from '../booking/transitions.js';
import { type Capacity, usageOf } from '../capacity/claim.js';
import { counted, hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import { bookingIn, cartOf, readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { forbidden, notFound, Refusal } from '../refusal.js';
import { from, type Interval, iso } from '../time.js';
import { entriesOn } from '../waitlist/entry.js';
import { withdraw } from '../waitlist/join.js';
import type { Listing } from './resource-events.js';
import { exists, Resource, type ResourceDefinition } from './resource.js';

export function defineResource(ledger: Ledger, caller: Caller, id: string, given: ResourceDefinition) {
  const before = ledger.read(Resource, id);
  const definition = caller.role === 'owner' ? { ...given, ownerId: given.ownerId ?? caller.ownerId } : given;
  // A deleted resource keeps its owner, because its bookings come with it.
  if (![definition, before.definition ?? definition].every(({ ownerId }) => reaches(caller, ownerId))) {
    throw forbidden('An owner can only define their own resources.');
  }
  if (exists(before) && JSON.stringify(before.definition) === JSON.stringify(definition)) {
    return { created: false, resource: before };
  }
  if (definition.capacity < (before.definition?.capacity ?? 0)) {
    lowerCapacity(ledger, { on: 'resource', id }, definition.capacity, from(ledger.now));
  }
  const resource = ledger.record(Resource, id, { type: 'ResourceDefined', data: definition });
  return { created: !exists(before), resource };
}

/** Refuses a capacity below what is claimed. It is the capacity rule, asked to fit nothing more. */
export function lowerCapacity(ledger: Ledger, of: Capacity, capacity: number, during: Interval) {
  const usage = usageOf(ledger, of);
  const inTheWay = holdsInTheWay(usage, capacity, { ...during, units: 0 });
  if (inTheWay?.every(({ expiresAt }) => hasLapsed(expiresAt, ledger.now)))
    return expireAll(ledger, inTheWay);

  const { startsAt, endsAt, level } = counted(usage, ledger.now)
    .steps(during)
    .find((step) => step.level > capacity)!;
  const when =
    of.on === 'slots' ? `in the slot at ${iso(startsAt)}` : `from ${iso(startsAt)} to ${iso(endsAt)}`;
  throw new Refusal('capacity_in_use', `${level} are claimed ${when}, which is more than ${capacity}.`, {
    startsAt: iso(startsAt),
    endsAt: iso(endsAt),
    claimed: level,
  });
}

export function changeListing(ledger: Ledger, caller: Caller, id: string, status: Listing): Resource {
  const resource = ledger.read(Resource, id);
  const gone = !exists(resource) && status !== 'deleted';
  if (!resource.definition || gone || !reaches(caller, resource.definition.ownerId))
    throw notFound('resource', id);
  if (resource.status === status) return resource;
  if (status !== 'active') clearFor(ledger, id, status);
  return ledger.record(Resource, id, { type: 'ResourceListingChanged', data: { status } });
}

/** A resource cannot be withdrawn from under anyone whose money is in it, or on its way. */
function clearFor(ledger: Ledger, id: string, status: Listing) {
  const { committed, holds } = ledger.read(Resource, id).usage;
  const blocked = (why: string) =>
    new Refusal(
      'resource_committed',
      `"${id}" has ${why}. To stop new sales meanwhile, deactivate its offerings.`,
    );
  if (committed.peak(from(ledger.now))) throw blocked('a confirmed booking that is not over');

  const tentative = holds
    .toArray()
    .flatMap(({ bookingId }) => bookingIn(cartOf(ledger, bookingId), bookingId) ?? [])
    .filter((booking) => stands(booking, ledger.now));
  if (
    tentative.some(
      ({ status, account, approvedAt }) => account?.inFlight && (status === 'held' || approvedAt),
    )
  ) {
    throw blocked('a payment in flight');
  }

  for (const entry of entriesOn(ledger, [id])) withdraw(ledger, entry, 'resource_withdrawn', 'system');
  if (status === 'unlisted') return;
  for (const booking of tentative.map((each) => readBooking(ledger, each.id))) {
    if (stands(booking, ledger.now)) cancel(ledger, booking, { by: 'system', cause: 'resource_withdrawn' });
  }
}
