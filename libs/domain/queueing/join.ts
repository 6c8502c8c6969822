import { CUSTOMER, may, namedByOwner, type Principal } from '../access/principal.js';
import type { Cancellation } from '../booking/booking-events.js';
import { dueUpFront, isActive, isLiveHold } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { requireTimeNotLost } from '../booking/lost-time.js';
import { hasLapsed } from '../capacity/usage.js';
import { reachOverBooking, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { notOffered } from '../offering/choose-claims.js';
import { supplyOf } from '../offering/on-offer.js';
import { Offering, offeringFor, zoneOf } from '../offering/offering.js';
import { saleEndsAt } from '../offering/on-offer.js';
import { type Time, timeFor, type When } from '../offering/timing.js';
import { chooseParty, type Party } from '../pricing/purchase.js';
import { forbidden, invalid, notFound, orRefusal, Refusal } from '../refusal.js';
import { reachOver } from '../resource/reach.js';
import { cancelledBy, confirmBooking } from '../selling/actions.js';
import { findRoom } from '../selling/claiming.js';
import { approve, cancel, extendTo } from '../selling/transitions.js';
import { settingsOf } from '../settings/settings.js';
import { ALL_TIME, DAY, overlaps } from '../time.js';
import {
  endEntry,
  entriesOn,
  Entry,
  isOpen,
  recordEntry,
  voidEntry,
  type VoidReason,
} from '../waitlist/entry.js';
import { findOccupant } from '../waitlist/occupant.js';
import { offerTo } from '../waitlist/offer-price.js';
import { joinQueues } from '../waitlist/queue.js';
import { whyUnsellable } from '../waitlist/servable.js';
import { offerDeadline } from '../waitlist/set-aside.js';

const MAX_ENTRIES_PER_RESOURCE = 5_000;
const STOCK_ENTRY_MS = 30 * DAY;

export interface EntryRequest extends When, Party {
  readonly offeringId: string;
  readonly customerId: string;
  readonly expiresAt?: number;
  readonly message?: string;
  /** Present to queue behind the occupant: the bookings that may be that occupant's stay. */
  readonly possibleStays?: readonly string[];
  /** Given by `queueForVisitor` alone. */
  readonly network?: string;
}

export function joinWaitlist(
  context: DecisionContext,
  caller: Principal,
  request: EntryRequest,
  newId: () => string,
): Entry {
  const { offeringId, customerId, message, possibleStays, network } = request;
  const offering = offeringFor(context, caller, offeringId);
  if (!offering.waitlist)
    throw new Refusal('not_offered', `"${offering.name}" has no waitlist.`, {
      offeringId,
      offeringName: offering.name,
    });
  const timeZone = zoneOf(context, offering);
  const time = timeFor(context, offering, request);
  const party = chooseParty(offering, request);
  const { quantity } = party;
  // What cannot be priced could never be offered.
  offerTo(context, offering, { time, timeZone, ...party });
  const unsellable = whyUnsellable(context, offering, { time, quantity });
  if (unsellable)
    throw notOffered(unsellable, supplyOf(context, offering), { caller: CUSTOMER, time, quantity });

  const occupant = possibleStays && findOccupant(context, offering, possibleStays, { time, customerId });
  const room = orRefusal(() =>
    context.rehearse((it) => findRoom(it, offering, { caller, customerId, time, quantity })),
  );
  if (room instanceof Refusal && room.code !== 'slot_taken') throw room;
  if (!(room instanceof Refusal) && !occupant)
    throw new Refusal('not_full', 'That time is free: hold it instead.');
  const place = placeInLine(context, offering, time, customerId);

  const lastChance = !time
    ? ALL_TIME.endsAt
    : occupant
      ? time.endsAt
      : Math.max(time.startsAt, saleEndsAt(offering, time, timeZone));
  const expiresAt = Math.min(
    request.expiresAt ?? (time ? lastChance : context.now + STOCK_ENTRY_MS),
    lastChance,
  );
  if (hasLapsed(expiresAt, context.now)) throw invalid('expiresAt', 'Must be in the future');

  const entryId = newId();
  if (context.readNew(Entry, entryId)) return joinWaitlist(context, caller, request, newId);
  const resourceIds = [...offering.resourceIds];
  const entry = recordEntry(
    context,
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
        ...party,
        resourceIds,
        place,
        expiresAt,
        message,
        occupant,
        network,
      },
    },
  );
  joinQueues(context, offering, entry);
  return entry;
}

function placeInLine(context: DecisionContext, offering: Offering, time: Time, customerId: string): number {
  const all = entriesOn(context, offering.resourceIds);
  const live = all.filter(
    ({ status, expiresAt }) => status === 'offered' || !hasLapsed(expiresAt, context.now),
  );
  const ahead = live.filter((entry) => overlaps(entry.time ?? ALL_TIME, time ?? ALL_TIME));
  const exclusive = settingsOf(context).oneWaitlistEntryPerResource
    ? live
    : ahead.filter(({ offeringId }) => offeringId === offering.id);

  const own = exclusive.find((entry) => entry.customerId === customerId);
  if (own)
    throw new Refusal('already_waiting', 'The customer is already in this queue.', { entryId: own.id });
  if (ahead.length >= offering.waitlist!.depth || all.length >= MAX_ENTRIES_PER_RESOURCE) {
    throw new Refusal('waitlist_full', 'The waitlist for that time is full. Try another time, or later.', {
      offeringId: offering.id,
      limit: offering.waitlist!.depth,
    });
  }
  // A place is a timestamp and not 1, 2, 3, so that the order still holds if an edit joins two queues on one
  // resource.
  return Math.max(context.now, (all.at(-1)?.place ?? 0) + 1);
}

function entryFor(context: DecisionContext, caller: Principal, id: string): Entry {
  const entry = context.read(Entry, id);
  if (!entry) throw notFound('waitlist entry', id);
  const reach = reachOver(context, caller, { resourceIds: entry.resourceIds, madeAt: entry.joinedAt });
  if (reach === 'none') throw notFound('waitlist entry', id);
  if (reach === 'shared') throw forbidden("The entry also waits for another owner's resource.");
  const offer = entry.status === 'offered' && readBooking(context, entry.bookingId!);
  if (offer && reachOverBooking(context, caller, offer) === 'none')
    throw forbidden("The entry has been offered someone else's resource.");
  return entry;
}

/** Voids an entry, and with it the hold that it was offered. */
export function withdraw(
  context: DecisionContext,
  entry: Entry,
  reason: VoidReason,
  by: Cancellation['by'],
): Entry {
  const voided = voidEntry(context, entry, reason);
  const offer = entry.bookingId && readBooking(context, entry.bookingId);
  if (offer && isLiveHold(offer, context.now)) {
    cancel(context, offer, { by, cause: reason === 'resource_withdrawn' ? reason : 'declined' });
  }
  return voided;
}

const factsOf = ({ id, status, bookingId }: Entry) => ({ entryId: id, entryStatus: status, bookingId });

export function leaveWaitlist(context: DecisionContext, caller: Principal, id: string): Entry {
  const entry = entryFor(context, caller, id);
  if (entry.status === 'voided') return entry;
  if (!isOpen(entry))
    throw new Refusal(
      'invalid_transition',
      `The entry is already ${entry.status}. ${entry.status === 'promoted' ? 'Cancel its booking instead.' : 'There is nothing to leave.'}`,
      factsOf(entry),
    );
  return withdraw(context, entry, entry.status === 'offered' ? 'declined' : 'withdrawn', cancelledBy(caller));
}

/** Confirms the offered hold, or leaves it to be paid. Where approval applies, this is the owner's approval. */
export function acceptOffer(context: DecisionContext, caller: Principal, id: string): Entry {
  const entry = entryFor(context, caller, id);
  if (entry.status === 'promoted' && isActive(readBooking(context, entry.bookingId!), context.now))
    return entry;
  if (entry.status === 'promoted') throw refusalOf('hold_expired');
  if (entry.status !== 'offered')
    throw new Refusal(
      'invalid_transition',
      `The entry is ${entry.status}, not offered. ${isOpen(entry) ? 'Wait for an offer.' : 'Join the waitlist again.'}`,
      factsOf(entry),
    );
  const offer = readBooking(context, entry.bookingId!);
  if (!isLiveHold(offer, context.now)) throw refusalOf('hold_expired');
  requireTimeNotLost(context, offer);
  if (offer.terms.approval) {
    if (!may(caller, 'bookings.manage'))
      throw forbidden('Only the owner can accept this offer. The customer can check out.');
    // The owner may have used up most of the offer's time, and the customer has yet to pay.
    const deadline = offerDeadline(context.read(Offering, entry.offeringId)!, entry, context.now);
    approve(context, extendTo(context, offer, deadline));
  } else if (!dueUpFront(offer)) {
    confirmBooking(context, caller, offer.id, {});
    return context.read(Entry, id)!;
  }
  return endEntry(context, entry, { type: 'EntryPromoted', data: {} });
}
