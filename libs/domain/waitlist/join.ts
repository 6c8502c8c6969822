import { type Caller, CUSTOMER, isStaff, namedByOwner } from '../access/caller.js';
import { cancelledBy } from '../booking/actions.js';
import type { Cancellation } from '../booking/booking-events.js';
import { isLiveHold } from '../booking/booking.js';
import { findRoom } from '../booking/claiming.js';
import { refusalOf } from '../booking/guard.js';
import { approve, cancel, extendTo } from '../booking/transitions.js';
import { hasLapsed } from '../capacity/usage.js';
import { readBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { costOf } from '../money/pricing.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { needsAt, supplyOf } from '../offering/on-offer.js';
import { roomFor } from '../offering/spread.js';
import { type Time, timeFor, type When } from '../offering/timing.js';
import { forbidden, invalid, notFound, orRefusal, Refusal } from '../refusal.js';
import { reachesResource } from '../resource/resource.js';
import { settingsOf } from '../settings.js';
import { ALL_TIME, DAY, overlaps } from '../time.js';
import { endEntry, entriesOn, Entry, isOpen, recordEntry, voidEntry, type VoidReason } from './entry.js';
import { findOccupant } from './occupant.js';
import { joinQueues } from './queue.js';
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
  requireSellable(ledger, offering, time, quantity);

  const occupant = possibleStays && findOccupant(ledger, offering, possibleStays, { time, customerId });
  const room = orRefusal(() =>
    ledger.rehearse((it) => findRoom(it, offering, { caller, customerId, time, quantity })),
  );
  if (room instanceof Refusal && room.code !== 'slot_taken') throw room;
  if (!(room instanceof Refusal) && !occupant)
    throw new Refusal('not_full', 'That time is free: hold it instead.');
  const place = placeInLine(ledger, offering, time, customerId);

  const lastChance = !time ? ALL_TIME.endsAt : occupant || offering.lateEntry ? time.endsAt : time.startsAt;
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

/** Nobody should wait for what could not be sold even with everyone else gone. */
function requireSellable(ledger: Ledger, offering: Offering, time: Time, quantity: number) {
  costOf({ terms: offering.terms, time, quantity });
  // An offer is made to the customer, whoever made the entry.
  const supply = supplyOf(ledger, offering);
  const needs = needsAt(supply, time, { caller: CUSTOMER });
  if (typeof needs === 'string') throw new Refusal('not_offered', needs);
  if (
    needs.some(
      (need) => roomFor(need, supply, ({ capacity, claim }) => Math.floor(capacity / claim.units)) < quantity,
    )
  ) {
    throw new Refusal('not_offered', `There is never room for a quantity of ${quantity}.`);
  }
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
  if (!entry?.resourceIds.every((resourceId) => reachesResource(ledger, caller, resourceId))) {
    throw notFound('waitlist entry', id);
  }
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

/** Takes the offered hold into the normal flow. Where approval applies, this is the owner's approval. */
export function acceptOffer(ledger: Ledger, caller: Caller, id: string): Entry {
  const entry = entryFor(ledger, caller, id);
  if (entry.status === 'promoted') return entry;
  if (entry.status !== 'offered')
    throw new Refusal('invalid_transition', `The entry is ${entry.status}, not offered.`);
  const offer = readBooking(ledger, entry.bookingId!);
  if (!isLiveHold(offer, ledger.now)) throw refusalOf('hold_expired');
  if (offer.terms.approval) {
    if (!isStaff(caller))
      throw forbidden('Only the owner can accept this offer. The customer can check out.');
    // The owner may have used up most of the offer's time, and the customer has yet to pay.
    const deadline = offerDeadline(ledger.read(Offering, entry.offeringId)!, entry, ledger.now);
    approve(ledger, extendTo(ledger, offer, deadline));
  }
  return endEntry(ledger, entry, { type: 'EntryPromoted', data: {} });
}
