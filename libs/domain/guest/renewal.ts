/** A guest renews a stay by booking the time that follows it, in the same place and for the same party. */
import { CUSTOMER } from '../access/principal.js';
import { type Booking, dueUpFront, isActive, isCommitted, isLiveHold } from '../booking/booking.js';
import { dayAt } from '../calendar/zone.js';
import { readBooking, recordBooking } from '../cart/cart.js';
import {
  type OnlineCheck,
  paymentInFlight,
  paymentInFlightFor,
  type PaymentToCollect,
} from '../collecting/checkout.js';
import type { DecisionContext } from '../decision-context.js';
import { sameTime, timeFor, type When } from '../offering/timing.js';
import { isFor, type Payment } from '../payment/payment.js';
import type { Answering } from '../questions/answers.js';
import { Refusal } from '../refusal.js';
import { resourceIdsOf } from '../resource/claim.js';
import { cancelBooking } from '../selling/actions.js';
import { offeringOf } from '../selling/claiming.js';
import { placeHold } from '../selling/place-hold.js';
import { isOnSite } from '../site/presentation.js';
import { covers, MINUTE } from '../time.js';
import { networkOf, requireFairShare, VISIT_MS } from '../visitor-limits/fair-share.js';
import { requireUsualLength } from '../visitor-limits/usual-length.js';
import { entriesOn, isWaiting } from '../waitlist/entry.js';
import { checkOutAsGuest } from './guest-payment.js';
import { type Expected, type Preview, previewOf, requireExpected } from './shown-money.js';

/** So that asking again and again cannot keep time from others. */
const MAX_RENEWAL_HOLDS = 5;

const entriesBehind = (context: DecisionContext, stay: Booking) =>
  entriesOn(context, resourceIdsOf(stay.claims)).filter(
    (entry) => isWaiting(entry) && entry.occupant?.bookingId === stay.id,
  );

export const isInvitedToRenew = (context: DecisionContext, stay: Booking) =>
  entriesBehind(context, stay).some(({ status }) => status === 'renewal_offered');

/** A link sells nothing that its guest was not offered: they were invited, or anyone could book those nights on the site. */
export function isRenewable(context: DecisionContext, stay: Booking) {
  if (!isCommitted(stay) || !stay.time || !covers(stay.time, context.now)) return false;
  return isInvitedToRenew(context, stay) || (!!stay.time.nights && isOnSite(offeringOf(context, stay)));
}

export function lastRenewalOf(context: DecisionContext, { renewalIds, customerId }: Booking) {
  const renewal = renewalIds && readBooking(context, renewalIds.at(-1)!);
  return renewal?.customerId === customerId ? renewal : undefined;
}

/** Nights adjoin on the day of check-out, and other bookings where their buffers meet. */
export function renewalStart(context: DecisionContext, stay: Booking): Pick<When, 'checkIn' | 'startsAt'> {
  const { timing, bufferAfterMinutes, bufferBeforeMinutes } = offeringOf(context, stay);
  const { endsAt } = stay.time!;
  return timing.type === 'nights'
    ? { checkIn: dayAt(stay.timeZone, endsAt) }
    : { startsAt: endsAt + (bufferAfterMinutes + bufferBeforeMinutes) * MINUTE };
}

type Until = Pick<When, 'checkOut' | 'endsAt'>;

/** The renewal to that end: the one that there is, or else a new hold, which takes the place of one to another end. */
function renewalUntil(
  context: DecisionContext,
  stay: Booking,
  { checkOut, endsAt }: Until,
  newId: () => string,
) {
  const offering = offeringOf(context, stay);
  const last = lastRenewalOf(context, stay);
  if (!last && !isRenewable(context, stay)) throw notRenewable();
  const when = { ...renewalStart(context, stay), checkOut, endsAt };
  if (last && isActive(last, context.now)) {
    if (sameTime(last.time, timeFor(context, offering, when))) return last;
    if (!isLiveHold(last, context.now))
      throw new Refusal('invalid_transition', "The stay is renewed already. Use the renewal's own link.");
    cancelBooking(context, CUSTOMER, last.id, {});
  }
  if (!isRenewable(context, stay)) throw notRenewable();
  if ((stay.renewalIds?.length ?? 0) >= MAX_RENEWAL_HOLDS) {
    throw new Refusal(
      'extension_limit_reached',
      `A renewal has been held ${MAX_RENEWAL_HOLDS} times for this stay. Staff can still book one.`,
    );
  }

  const { offeringId, customerId, quantity, tickets, guests } = stay;
  const places = resourceIdsOf(stay.claims).filter((id) => offering.draws[0]!.anyOf?.includes(id));
  const resourceId = places.length === 1 ? places[0] : undefined;
  const request = { offeringId, customerId, quantity, tickets, guests, resourceId, ...when };
  const renewal = placeHold(context, CUSTOMER, { ...request, visit: visitAfter(context, stay) }, newId);
  requireUsualLength(offering, renewal.time, stay.time);
  requireFairShare(context, renewal);
  recordBooking(context, { type: 'RenewalHeld', data: { bookingId: stay.id, renewalId: renewal.id } });
  return renewal;
}

/** What began on the site stays within the site's limits. No cart token opens it, and the link has proven the address. */
function visitAfter(context: DecisionContext, stay: Booking) {
  const network = networkOf(context, stay);
  if (!network) return undefined;
  return { network, tokenHash: '', endsAt: context.now + VISIT_MS, owner: 'signed_in' as const };
}

const notRenewable = () =>
  new Refusal('invalid_transition', 'This booking cannot be renewed by its link now. Ask staff.');

const previewOfHold = (hold: Booking) => previewOf(hold, hold, dueUpFront(hold));

export const previewRenewal = (
  context: DecisionContext,
  id: string,
  until: Until,
  newId: () => string,
): Preview => previewOfHold(context.rehearse((it) => renewalUntil(it, readBooking(it, id), until, newId)));

interface Renewing extends Until, Answering {
  readonly expected: Expected;
  readonly acceptTerms?: boolean;
  readonly check: OnlineCheck;
}

/** Holds the renewal and checks it out, both or neither. A repeat gets the same payment. */
export function renewAsGuest(
  context: DecisionContext,
  id: string,
  request: Renewing,
  newId: () => string,
): PaymentToCollect {
  const stay = readBooking(context, id);
  const last = lastRenewalOf(context, stay);
  const renewal = renewalUntil(context, stay, request, newId);
  // Money for an earlier one may still land, even after its hold has lapsed, and they would then have two.
  if (last && last.id !== renewal.id && paymentInFlightFor(context, last.id)) throw paymentInFlight();
  if (!isLiveHold(renewal, context.now)) return {};
  requireExpected(previewOfHold(renewal).money, request.expected);
  return checkOutAsGuest(context, renewal.id, { ...request, expectedAmount: request.expected.due });
}

/** Gives up the renewal that a withdrawn payment was for, if it was for one. */
export function dropRenewal(context: DecisionContext, id: string, withdrawn: Payment) {
  const last = lastRenewalOf(context, readBooking(context, id));
  if (last && isFor(withdrawn, last.id) && isLiveHold(last, context.now) && !last.account?.inFlight)
    cancelBooking(context, CUSTOMER, last.id, {});
}
