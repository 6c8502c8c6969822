/** The changes of status, each with all that follows from it. Callers have made sure that it is allowed. */
import type { BookingHeld, Cancellation } from '../booking/booking-events.js';
import { type Booking, dueUpFront, isTentative } from '../booking/booking.js';
import { refundIfCancelled } from '../booking/cancellation.js';
import { lastChance } from '../booking/lost-time.js';
import type { Hold, HoldEvent } from '../capacity/hold-events.js';
import { cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { countsUntilItEnds } from '../offering/limit.js';
import { netPaid } from '../payment/account.js';
import { withholdLostDiscount } from '../refunding/lost-discount.js';
import { refundBooking } from '../refunding/refunds.js';
import { type Claim, recordOn } from '../resource/claim.js';
import { settingsOf } from '../settings/settings.js';
import { DAY, HOUR, isAllTime } from '../time.js';
import { closeOffer, voidRenewedOver } from '../waitlist/outcomes.js';
import { shareDiscount } from './discounts.js';

/** As long as a card authorisation lasts, so that the claim stays until the capture resolves. */
const CAPTURE_WINDOW_MS = 7 * DAY;

export function recordOnClaims(
  context: DecisionContext,
  booking: Booking,
  eventFor: (claim: Hold, index: number) => HoldEvent,
) {
  const { id: bookingId, claims, expiresAt } = booking;
  claims.forEach((claim, index) => {
    const { startsAt, endsAt, units } = claim;
    recordOn(context, claim, eventFor({ bookingId, startsAt, endsAt, units, expiresAt: expiresAt! }, index));
  });
}

export function hold(context: DecisionContext, data: BookingHeld): Booking {
  const booking = recordBooking(context, { type: 'BookingHeld', data });
  recordOnClaims(context, booking, (claim) => ({ type: 'HoldPlaced', data: claim }));
  return booking;
}

/** No hold is ever shortened. */
export function extendTo(context: DecisionContext, booking: Booking, expiresAt: number): Booking {
  if (expiresAt <= booking.expiresAt!) return booking;
  const extended = recordBooking(context, {
    type: 'BookingExtended',
    data: { bookingId: booking.id, expiresAt },
  });
  changeDeadline(context, booking, expiresAt);
  return extended;
}

function changeDeadline(context: DecisionContext, booking: Booking, expiresAt: number) {
  recordOnClaims(context, booking, (claim) => ({
    type: 'HoldExtended',
    data: { ...claim, expiresAt, previousExpiresAt: claim.expiresAt },
  }));
}

/** A request lapses at `lastChance` at the latest, even if its hold would have lasted longer. */
export function submit(context: DecisionContext, booking: Booking): Booking {
  const { hours, terms: acceptedTerms } = booking.terms.approval!;
  const expiresAt = Math.min(
    Math.max(booking.expiresAt!, context.now + hours * HOUR),
    lastChance(context, booking),
  );
  const data = { bookingId: booking.id, expiresAt, acceptedTerms };
  const request = recordBooking(context, { type: 'BookingSubmitted', data });
  if (expiresAt !== booking.expiresAt) changeDeadline(context, booking, expiresAt);
  closeOffer(context, request);
  voidRenewedOver(context, request);
  return request.approvedAt ? afterApproval(context, request) : request;
}

/** An owner may approve a waitlist offer before its customer has submitted it. */
export function approve(context: DecisionContext, booking: Booking): Booking {
  if (booking.approvedAt) return booking;
  const approved = recordBooking(context, { type: 'BookingApproved', data: { bookingId: booking.id } });
  return approved.status === 'held' ? approved : afterApproval(context, approved);
}

const afterApproval = (context: DecisionContext, booking: Booking) =>
  booking.account?.inFlight
    ? extendTo(context, booking, context.now + CAPTURE_WINDOW_MS)
    : confirmUnpaid(context, booking);

export const confirmUnpaid = (context: DecisionContext, booking: Booking) =>
  confirm(context, booking, dueUpFront(booking) ? 'pay_later' : 'nothing_due');

export function confirm(
  context: DecisionContext,
  booking: Booking,
  basis: 'nothing_due' | 'paid' | 'pay_later',
): Booking {
  const confirmed = recordBooking(context, {
    type: 'BookingConfirmed',
    data: { bookingId: booking.id, basis },
  });
  recordOnClaims(context, booking, (claim) => ({ type: 'HoldConfirmed', data: claim }));
  closeOffer(context, confirmed);
  voidRenewedOver(context, confirmed);
  return confirmed;
}

/** Confirms an expired booking on claims that were found anew. */
export function revive(context: DecisionContext, { id: bookingId }: Booking, claims: Claim[]): Booking {
  const revived = recordBooking(context, {
    type: 'BookingConfirmed',
    data: { bookingId, basis: 'late_payment', claims },
  });
  const held = { ...revived, expiresAt: context.now + 1 };
  recordOnClaims(context, held, (claim) => ({ type: 'HoldPlaced', data: claim }));
  recordOnClaims(context, held, (claim) => ({ type: 'HoldConfirmed', data: claim }));
  voidRenewedOver(context, revived);
  return revived;
}

export function expire(context: DecisionContext, booking: Booking): Booking {
  const data = { bookingId: booking.id, entryId: booking.entryId };
  const expired = recordBooking(context, { type: 'BookingExpired', data });
  recordOnClaims(context, booking, (claim) => ({ type: 'HoldExpired', data: claim }));
  closeOffer(context, expired);
  shareDiscount(context, expired);
  return expired;
}

/** Called when the clock expires a hold. Money on its way would make "you left your cart" untrue. */
export function noteIfAbandoned(context: DecisionContext, booking: Booking) {
  if (!settingsOf(context).abandonedCartMail || booking.status !== 'held' || booking.entryId) return;
  // A visitor who never reached checkout has left no address.
  if (booking.visit && !booking.visit.owner) return;
  const cart = cartOf(context, booking.id);
  const lock = lockOf(cart);
  if (cart.bookings.some(isTentative) || lock?.status === 'authorised' || lock?.processing) return;
  recordBooking(context, { type: 'CartAbandoned', data: { bookingId: booking.id } });
}

export function cancel(context: DecisionContext, booking: Booking, cancellation: Cancellation): Booking {
  const cart = cartOf(context, booking.id);
  const cancelled = recordBooking(context, {
    type: 'BookingCancelled',
    data: { bookingId: booking.id, ...cancellation, entryId: booking.entryId },
  });
  recordOnClaims(context, booking, (claim) => ({ type: 'HoldReleased', data: claim }));
  closeOffer(context, cancelled);
  const byPolicy = cancellation.by === 'customer' || cancellation.cause === 'payment_failed';
  shareDiscount(context, cancelled, { customerHad: byPolicy ? booking : undefined });
  const amount = byPolicy ? refundIfCancelled(booking, context.now) : netPaid(booking.account);
  const [refund] = withholdLostDiscount(context, cart, [{ bookingId: booking.id, amount }]);
  refundBooking(context, booking.id, refund!.amount, 'cancelled');
  return readBooking(context, booking.id);
}

export const start = (context: DecisionContext, { id: bookingId }: Booking) =>
  recordBooking(context, { type: 'BookingStarted', data: { bookingId } });

export function finish(
  context: DecisionContext,
  booking: Booking,
  how: 'complete' | 'end-early' | 'no-show',
): Booking {
  const frees = how === 'end-early' || booking.terms.freeWhenFinished;
  const claims = booking.claims.map((claim) => (frees ? cutShort(claim, booking, context.now) : claim));
  const data = { bookingId: booking.id, claims };
  const finished = recordBooking(
    context,
    how === 'no-show'
      ? { type: 'BookingMarkedNoShow', data }
      : {
          type: 'BookingCompleted',
          data: {
            ...data,
            early: how === 'end-early',
            time: how === 'end-early' ? endedAt(booking, context.now) : undefined,
          },
        },
  );
  recordOnClaims(context, booking, ({ expiresAt, ...claim }, index) => ({
    type: 'HoldFinished',
    data: { ...claim, keptUntil: claims[index]!.endsAt },
  }));
  return finished;
}

/** A booking that was started ahead of its time and ends before that time still ends after it starts. */
const endedAt = ({ time }: Booking, now: number) =>
  time && now < time.endsAt ? { ...time, endsAt: Math.max(now, time.startsAt + 1) } : undefined;

/** Stock stays sold, and a buffer after the booking still follows it. */
export function cutShort(claim: Claim, { time }: Booking, now: number): Claim {
  if (!time || claim.left || isAllTime(claim) || time.endsAt <= now) return claim;
  // It still counts towards the limit for its start or its day.
  if (claim.on === 'limit' && !countsUntilItEnds(claim)) return claim;
  const endsAt =
    claim.on === 'slots' ? claim.startsAt : Math.max(claim.startsAt, claim.endsAt - (time.endsAt - now));
  return { ...claim, endsAt };
}
