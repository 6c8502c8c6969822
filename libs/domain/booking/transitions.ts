/** The changes of status, each with all that follows from it. Callers have made sure that it is allowed. */
import { type Claim, recordOn } from '../capacity/claim.js';
import type { Hold, HoldEvent } from '../capacity/hold-events.js';
import { cartOf, lockOf, readBooking, recordBooking } from '../cart/cart.js';
import type { Ledger } from '../ledger.js';
import { keptOf } from '../payment/account.js';
import { refundBooking } from '../payment/refunds.js';
import { settingsOf } from '../settings.js';
import { DAY, HOUR, isAllTime } from '../time.js';
import { closeOffer, voidRenewedOver } from '../waitlist/outcomes.js';
import type { BookingHeld, Cancellation } from './booking-events.js';
import { type Booking, dueUpFront, isTentative } from './booking.js';
import { refundIfCancelled } from './cancellation.js';
import { lastChance } from './lost-time.js';

/** As long as a card authorisation lasts, so that the claim stays until the capture resolves. */
const CAPTURE_WINDOW_MS = 7 * DAY;

export function recordOnClaims(
  ledger: Ledger,
  booking: Booking,
  eventFor: (claim: Hold, index: number) => HoldEvent,
) {
  const { id: bookingId, claims, expiresAt } = booking;
  claims.forEach((claim, index) => {
    const { startsAt, endsAt, units } = claim;
    recordOn(ledger, claim, eventFor({ bookingId, startsAt, endsAt, units, expiresAt: expiresAt! }, index));
  });
}

export function hold(ledger: Ledger, data: BookingHeld): Booking {
  const booking = recordBooking(ledger, { type: 'BookingHeld', data });
  recordOnClaims(ledger, booking, (claim) => ({ type: 'HoldPlaced', data: claim }));
  return booking;
}

/** No hold is ever shortened. */
export function extendTo(ledger: Ledger, booking: Booking, expiresAt: number): Booking {
  if (expiresAt <= booking.expiresAt!) return booking;
  const extended = recordBooking(ledger, {
    type: 'BookingExtended',
    data: { bookingId: booking.id, expiresAt },
  });
  changeDeadline(ledger, booking, expiresAt);
  return extended;
}

function changeDeadline(ledger: Ledger, booking: Booking, expiresAt: number) {
  recordOnClaims(ledger, booking, (claim) => ({
    type: 'HoldExtended',
    data: { ...claim, expiresAt, previousExpiresAt: claim.expiresAt },
  }));
}

/** A request lapses at `lastChance` at the latest, even if its hold would have lasted longer. */
export function submit(ledger: Ledger, booking: Booking): Booking {
  const { hours, terms: acceptedTerms } = booking.terms.approval!;
  const expiresAt = Math.min(
    Math.max(booking.expiresAt!, ledger.now + hours * HOUR),
    lastChance(ledger, booking),
  );
  const data = { bookingId: booking.id, expiresAt, acceptedTerms };
  const request = recordBooking(ledger, { type: 'BookingSubmitted', data });
  if (expiresAt !== booking.expiresAt) changeDeadline(ledger, booking, expiresAt);
  closeOffer(ledger, request);
  voidRenewedOver(ledger, request);
  return request.approvedAt ? afterApproval(ledger, request) : request;
}

/** An owner may approve a waitlist offer before its customer has submitted it. */
export function approve(ledger: Ledger, booking: Booking): Booking {
  if (booking.approvedAt) return booking;
  const approved = recordBooking(ledger, { type: 'BookingApproved', data: { bookingId: booking.id } });
  return approved.status === 'held' ? approved : afterApproval(ledger, approved);
}

const afterApproval = (ledger: Ledger, booking: Booking) =>
  booking.account?.inFlight
    ? extendTo(ledger, booking, ledger.now + CAPTURE_WINDOW_MS)
    : confirmUnpaid(ledger, booking);

export const confirmUnpaid = (ledger: Ledger, booking: Booking) =>
  confirm(ledger, booking, dueUpFront(booking) ? 'pay_later' : 'nothing_due');

export function confirm(
  ledger: Ledger,
  booking: Booking,
  basis: 'nothing_due' | 'paid' | 'pay_later',
): Booking {
  const confirmed = recordBooking(ledger, {
    type: 'BookingConfirmed',
    data: { bookingId: booking.id, basis },
  });
  recordOnClaims(ledger, booking, (claim) => ({ type: 'HoldConfirmed', data: claim }));
  closeOffer(ledger, confirmed);
  voidRenewedOver(ledger, confirmed);
  return confirmed;
}

/** Confirms an expired booking on claims that were found anew. */
export function revive(ledger: Ledger, { id: bookingId }: Booking, claims: Claim[]): Booking {
  const revived = recordBooking(ledger, {
    type: 'BookingConfirmed',
    data: { bookingId, basis: 'late_payment', claims },
  });
  const held = { ...revived, expiresAt: ledger.now + 1 };
  recordOnClaims(ledger, held, (claim) => ({ type: 'HoldPlaced', data: claim }));
  recordOnClaims(ledger, held, (claim) => ({ type: 'HoldConfirmed', data: claim }));
  voidRenewedOver(ledger, revived);
  return revived;
}

export function expire(ledger: Ledger, booking: Booking): Booking {
  const data = { bookingId: booking.id };
  const expired = recordBooking(ledger, { type: 'BookingExpired', data });
  recordOnClaims(ledger, booking, (claim) => ({ type: 'HoldExpired', data: claim }));
  closeOffer(ledger, expired);
  return expired;
}

/** Called when the clock expires a hold. Money on its way would make "you left your cart" untrue. */
export function noteIfAbandoned(ledger: Ledger, booking: Booking) {
  if (!settingsOf(ledger).abandonedCartMail || booking.status !== 'held' || booking.entryId) return;
  const cart = cartOf(ledger, booking.id);
  const lock = lockOf(cart);
  if (cart.bookings.some(isTentative) || lock?.status === 'authorised' || lock?.processing) return;
  recordBooking(ledger, { type: 'CartAbandoned', data: { bookingId: booking.id } });
}

export function cancel(ledger: Ledger, booking: Booking, cancellation: Cancellation): Booking {
  const cancelled = recordBooking(ledger, {
    type: 'BookingCancelled',
    data: { bookingId: booking.id, ...cancellation },
  });
  recordOnClaims(ledger, booking, (claim) => ({ type: 'HoldReleased', data: claim }));
  closeOffer(ledger, cancelled);
  const byPolicy = cancellation.by === 'customer' || cancellation.cause === 'payment_failed';
  refundBooking(
    ledger,
    booking.id,
    byPolicy ? refundIfCancelled(booking, ledger.now) : keptOf(booking.account),
    'cancelled',
  );
  return readBooking(ledger, booking.id);
}

export const start = (ledger: Ledger, { id: bookingId }: Booking) =>
  recordBooking(ledger, { type: 'BookingStarted', data: { bookingId } });

export function finish(ledger: Ledger, booking: Booking, how: 'complete' | 'end-early' | 'no-show'): Booking {
  const frees = how === 'end-early' || booking.terms.freeWhenFinished;
  const claims = booking.claims.map((claim) => (frees ? cutShort(claim, booking, ledger.now) : claim));
  const data = { bookingId: booking.id, claims };
  const finished = recordBooking(
    ledger,
    how === 'no-show'
      ? { type: 'BookingMarkedNoShow', data }
      : {
          type: 'BookingCompleted',
          data: {
            ...data,
            early: how === 'end-early',
            time: how === 'end-early' ? endedAt(booking, ledger.now) : undefined,
          },
        },
  );
  recordOnClaims(ledger, booking, ({ expiresAt, ...claim }, index) => ({
    type: 'HoldFinished',
    data: { ...claim, keptUntil: claims[index]!.endsAt },
  }));
  return finished;
}

/** A booking that was started ahead of its time and ends before that time still ends after it starts. */
const endedAt = ({ time }: Booking, now: number) =>
  time && now < time.endsAt ? { ...time, endsAt: Math.max(now, time.startsAt + 1) } : undefined;

/** Stock stays sold, and a buffer after the booking still follows it. */
function cutShort(claim: Claim, { time }: Booking, now: number): Claim {
  if (!time || isAllTime(claim) || time.endsAt <= now) return claim;
  const endsAt =
    claim.on === 'slots' ? claim.startsAt : Math.max(claim.startsAt, claim.endsAt - (time.endsAt - now));
  return { ...claim, endsAt };
}
