import { type Caller, isStaff, namedByOwner } from '../access/caller.js';
import { cancelledBy, confirmBooking } from '../booking/actions.js';
import type { Cancellation } from '../booking/booking-events.js';
import { dueUpFront, isLiveHold, stands } from '../booking/booking.js';
import { findRoom } from '../booking/claiming.js';
import { refusalOf } from '../booking/guard.js';
import { requireTimeNotLost } from '../booking/lost-time.js';
import { approve, cancel, extendTo } from '../booking/transitions.js';
import { hasLapsed } from '../capacity/usage.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { saleEndsAt } from '../offering/on-offer.js';
import { type Time, timeFor, type When } from '../offering/timing.js';
import { forbidden, invalid, notFound, orRefusal, Refusal } from '../refusal.js';
import { ownerAt, Resource } from '../resource/resource.js';
import { settingsOf } from '../settings.js';
import { ALL_TIME, DAY, overlaps } from '../time.js';
import { endEntry, entriesOn, Entry, isOpen, recordEntry, voidEntry, type VoidReason } from './entry.js';
import { findOccupant } from './occupant.js';
import { joinQueues } from './queue.js';
import { whyUnsellable } from './servable.js';
import { offerDeadline } from './set-aside.js';

const MAX_ENTRIES_PER_RESOURCE = 5_000;
const STOCK_ENTRY_MS = 30 * DAY;

export interface EntryRequest extends When {
  readonly offeringId: string;
  readonly customerId: string;
  readonly quantity: number;
  readonly expiresAt?: number;
  readonly message?: string;
  /** Present to queue behind the occupant: the bookings that may be that occupant's stay. */
  readonly possibleStays?: readonly string[];
}

export function joinWaitlist(
  ledger: Ledger,
  caller: Caller,
  request: EntryRequest,
  newId: () => string,
): Entry {
  const { offeringId, customerId, quantity, message, possibleStays } = request;
  const offering = offeringFor(ledger, caller, offeringId);
  if (!offering.waitlist) throw new Refusal('not_offered', 'The offering has no waitlist.');
  const timeZone = zoneOf(ledger, offering);
  const time = timeFor(ledger, offering, request);
  costOf({ terms: offering.terms, time, quantity });
  const unsellable = whyUnsellable(ledger, offering, { time, quantity });
  if (unsellable) throw new Refusal('not_offered', unsellable);

  const occupant = possibleStays && findOccupant(ledger, offering, possibleStays, { time, customerId });
  const room = orRefusal(() =>
    ledger.rehearse((it) => findRoom(it, offering, { caller, customerId, time, quantity })),
  );
  if (room instanceof Refusal && room.code !== 'slot_taken') throw room;
  if (!(room instanceof Refusal) && !occupant)
    throw new Refusal('not_full', 'That time is free: hold it instead.');
  const place = placeInLine(ledger, offering, time, customerId);

  const lastChance = !time
    ? ALL_TIME.endsAt
    : occupant
      ? time.endsAt
      : Math.max(time.startsAt, saleEndsAt(offering, time, timeZone));
  const expiresAt = Math.min(
    request.expiresAt ?? (time ? lastChance : ledger.now + STOCK_ENTRY_MS),
    lastChance,
  );
  if (hasLapsed(expiresAt, ledger.now)) throw invalid('expiresAt', 'Must be in the future');

  const entryId = newId();
  if (ledger.readNew(Entry, entryId)) return joinWaitlist(ledger, caller, request, newId);
  const resourceIds = [...offering.resourceIds];
  const entry = recordEntry(
    ledger,
    { id: entryId },
    {
      type: 'EntryJoined',
      data: {
        entryId,
        offeringId,
        customerId,
        namedByOwner: namedByOwner(caller),
        time,
        timeZone,
        quantity,
        resourceIds,
        place,
        expiresAt,
        message,
        occupant,
      },
    },
  );
  joinQueues(ledger, offering, entry);
  return entry;
}

function placeInLine(ledger: Ledger, offering: Offering, time: Time, customerId: string): number {
  const all = entriesOn(ledger, offering.resourceIds);
  const live = all.filter(
    ({ status, expiresAt }) => status === 'offered' || !hasLapsed(expiresAt, ledger.now),
  );
  const ahead = live.filter((entry) => overlaps(entry.time ?? ALL_TIME, time ?? ALL_TIME));
  const exclusive = settingsOf(ledger).oneWaitlistEntryPerResource
    ? live
    : ahead.filter(({ offeringId }) => offeringId === offering.id);

  const own = exclusive.find((entry) => entry.customerId === customerId);
  if (own)
    throw new Refusal('already_waiting', 'The customer is already in this queue.', { entryId: own.id });
  if (ahead.length >= offering.waitlist!.depth || all.length >= MAX_ENTRIES_PER_RESOURCE) {
    throw new Refusal('waitlist_full', 'The waitlist for that time is full.');
  }
  // Counted by the clock, so that places still compare when two queues come to share a resource.
  return Math.max(ledger.now, (all.at(-1)?.place ?? 0) + 1);
}

function entryFor(ledger: Ledger, caller: Caller, id: string): Entry {
  const entry = ledger.read(Entry, id);
  if (!entry) throw notFound('waitlist entry', id);
  if (caller.role !== 'owner') return entry;
  // As with a booking, it belongs to those who owned its resources when it was made.
  const owners = entry.resourceIds.flatMap(
    (each) => ownerAt(ledger.read(Resource, each), entry.joinedAt) ?? [],
  );
  if (!owners.includes(caller.ownerId!)) throw notFound('waitlist entry', id);
  if (owners.some((ownerId) => ownerId !== caller.ownerId))
    throw forbidden("The entry also waits for another owner's resource.");
  return entry;
}

/** Voids an entry, and with it the hold that it was offered. */
export function withdraw(ledger: Ledger, entry: Entry, reason: VoidReason, by: Cancellation['by']): Entry {
  const voided = voidEntry(ledger, entry, reason);
  const offer = entry.bookingId && readBooking(ledger, entry.bookingId);
  if (offer && isLiveHold(offer, ledger.now)) {
    cancel(ledger, offer, { by, cause: reason === 'resource_withdrawn' ? reason : 'declined' });
  }
  return voided;
}

export function leaveWaitlist(ledger: Ledger, caller: Caller, id: string): Entry {
  const entry = entryFor(ledger, caller, id);
  if (entry.status === 'voided') return entry;
  if (!isOpen(entry)) throw new Refusal('invalid_transition', `The entry is already ${entry.status}.`);
  return withdraw(ledger, entry, entry.status === 'offered' ? 'declined' : 'withdrawn', cancelledBy(caller));
}

/** Confirms the offered hold, or leaves it to be paid. Where approval applies, this is the owner's approval. */
export function acceptOffer(ledger: Ledger, caller: Caller, id: string): Entry {
  const entry = entryFor(ledger, caller, id);
  if (entry.status === 'promoted' && stands(readBooking(ledger, entry.bookingId!), ledger.now)) return entry;
  if (entry.status === 'promoted') throw refusalOf('hold_expired');
  if (entry.status !== 'offered')
    throw new Refusal('invalid_transition', `The entry is ${entry.status}, not offered.`);
  const offer = readBooking(ledger, entry.bookingId!);
  if (!isLiveHold(offer, ledger.now)) throw refusalOf('hold_expired');
  requireTimeNotLost(ledger, offer);
  if (offer.terms.approval) {
    if (!isStaff(caller))
      throw forbidden('Only the owner can accept this offer. The customer can check out.');
    // The owner may have used up most of the offer's time, and the customer has yet to pay.
    const deadline = offerDeadline(ledger.read(Offering, entry.offeringId)!, entry, ledger.now);
    approve(ledger, extendTo(ledger, offer, deadline));
  } else if (!dueUpFront(offer)) {
    confirmBooking(ledger, caller, offer.id, {});
    return ledger.read(Entry, id)!;
  }
  return endEntry(ledger, entry, { type: 'EntryPromoted', data: {} });
}
