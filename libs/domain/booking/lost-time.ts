/** A hold keeps others from its time, but that time can still become unsellable: staff close it, or it passes. */
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { saleEndsAt } from '../offering/on-offer.js';
import { Refusal } from '../refusal.js';
import { Resource } from '../resource/resource.js';
import { iso } from '../time.js';
import type { Booking } from './booking.js';
import { closedResourceOf } from './closed.js';

/** Until when a request can be approved. A walk-in was made after sales ended, and so has until its end. */
export function lastChance(
  context: DecisionContext,
  { offeringId, time, timeZone, placedAt }: Booking,
): number {
  const saleEnd = saleEndsAt(context.read(Offering, offeringId)!, time, timeZone);
  return placedAt < saleEnd ? saleEnd : (time?.endsAt ?? Infinity);
}

/** Why nobody may pay for a hold or a request, or confirm it, if that is so. */
export function whyTimeIsLost(context: DecisionContext, booking: Booking): string | undefined {
  const { time, terms, status } = booking;
  if (time && time.endsAt <= context.now) return 'The time of the booking is over.';
  if (terms.approval && status === 'held' && lastChance(context, booking) <= context.now)
    return 'It is too late to ask the owner for that time.';
  const closed = closedResourceOf(context, booking);
  if (!closed) return undefined;
  const { name } = context.read(Resource, closed).definition!;
  return `${name} has since been closed at that time. Move the booking, or cancel it.`;
}

export function requireTimeNotLost(context: DecisionContext, booking: Booking) {
  const reason = whyTimeIsLost(context, booking);
  if (!reason) return;
  const { id: bookingId, offeringId, time, timeZone } = booking;
  const when = time && { startsAt: iso(time.startsAt), endsAt: iso(time.endsAt), timeZone };
  const resourceId = closedResourceOf(context, booking);
  const resourceName = resourceId && context.read(Resource, resourceId).definition?.name;
  throw new Refusal('not_offered', reason, { bookingId, offeringId, resourceId, resourceName, ...when });
}
