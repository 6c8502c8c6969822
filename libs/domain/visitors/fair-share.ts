/**
 * Limits what the visitors behind one address can take without paying: holds, requests, waitlist entries, and bookings
 * that are free or to be paid at the desk. What has been paid for does not count, so a crowd that buys is not held up.
 */
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { bookingIn, Cart, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { Network, type Taken } from '../network/network.js';
import { Offering } from '../offering/offering.js';
import type { Time } from '../offering/timing.js';
import { Refusal, signInRequired } from '../refusal.js';
import { DAY, MINUTE } from '../time.js';
import { Entry, isOpen } from '../waitlist/entry.js';
import { isFairShare, MAX_VISITOR_UNITS, measure } from './house.js';

const MAX_UNPAID = 2_000;
/** By then staff have had time to see a booking that nobody means to use. */
const CONFIRMED_COUNTS_MS = 30 * DAY;
/** Each is an intent on which cards can be tried. Someone who has proven their address may go past the first. */
const [MANY_OPEN_CHECKOUTS, MAX_OPEN_CHECKOUTS] = [200, 500];

/** For an offering that sets no greatest length. */
export const LONGEST_ON_SITE = { nights: 30, minutes: 48 * 60 };

const limitReached = (reason: string, message: string, limit?: number) =>
  new Refusal('visitor_limit_reached', message, { reason, limit });

const networkIsFull = () =>
  limitReached(
    'network',
    'Too much is held from your network without payment. Try again later, or contact us.',
  );

export function requireFewUnits(units: number) {
  if (units > MAX_VISITOR_UNITS)
    throw limitReached('units', `At most ${MAX_VISITOR_UNITS} can be booked at a time.`, MAX_VISITOR_UNITS);
}

function requireUsualLength({ timing }: Offering, time: Time) {
  if (!time) return;
  const { nights, minutes } = LONGEST_ON_SITE;
  const tooLong = (limit: number, unit: string) =>
    limitReached('length', `At most ${limit} ${unit} can be booked here. Contact us for more.`, limit);
  if (
    timing.type === 'nights' &&
    time.nights! > (timing.maxNights ?? Math.max(nights, timing.minNights ?? 0))
  )
    throw tooLong(nights, 'nights');
  if (timing.type !== 'range') return;
  if (time.endsAt - time.startsAt > (timing.maxMinutes ?? Math.max(minutes, timing.minMinutes ?? 0)) * MINUTE)
    throw tooLong(minutes, 'minutes');
}

function isUnpaid(booking: Booking, now: number) {
  const { account, time, placedAt } = booking;
  if (!isActive(booking, now)) return false;
  if (isTentative(booking)) return true;
  return !account?.credited && now < Math.min(time?.endsAt ?? Infinity, placedAt + CONFIRMED_COUNTS_MS);
}

/**
 * Looks at each booking and entry of the network, and drops those that no longer count. Paying and lapsing do not
 * touch the network's stream, which keeps them cheap, so this runs when the list is long or seems to be in the way.
 */
function settle(context: DecisionContext, network: string) {
  const { taken } = context.read(Network, network);
  const bookingIds = taken.flatMap(({ id, isEntry }) => (isEntry ? [] : id));
  const entryIds = taken.flatMap(({ id, isEntry }) => (isEntry ? id : []));
  const carts = context.readAll(Cart, bookingIds.map(cartIdOf));
  const bookings = carts.map((cart, index) => bookingIn(cart, bookingIds[index]!)!);
  const counts = (entry: Entry) =>
    isOpen(entry) || (entry.bookingId && isUnpaid(readBooking(context, entry.bookingId), context.now));
  const settled = [
    ...bookings.filter((booking) => !isUnpaid(booking, context.now)),
    ...(context.readAll(Entry, entryIds) as Entry[]).filter((entry) => !counts(entry)),
  ];
  const data = { ids: settled.map(({ id }) => id) };
  return { ...context.record(Network, network, { type: 'NetworkSettled', data }), bookings };
}

function take(context: DecisionContext, network: string, subject: Booking | Entry, isEntry?: true) {
  const offering = context.read(Offering, subject.offeringId)!;
  requireUsualLength(offering, subject.time);
  const wanted = measure(context, offering, subject);
  const fits = (taken: readonly Taken[]) => {
    const others = taken.filter(({ id }) => id !== wanted.id);
    return others.length < MAX_UNPAID && isFairShare(context, offering, wanted, others);
  };
  const { taken, leftBySettling } = context.read(Network, network);
  const hasGrown = taken.length > 2 * leftBySettling + 50;
  if ((hasGrown || !fits(taken)) && !fits(settle(context, network).taken)) throw networkIsFull();
  context.record(Network, network, { type: 'NetworkTook', data: { ...wanted, isEntry } });
}

/** Call it when a booking has been made, moved or enlarged. It concerns only unpaid bookings from the site. */
export function requireFairShare(context: DecisionContext, booking: Booking) {
  if (booking.visit && isUnpaid(booking, context.now)) take(context, booking.visit.network, booking);
}

export const requireFairPlaceInLine = (context: DecisionContext, network: string, entry: Entry) =>
  take(context, network, entry, true);

export function requireFewOpenCheckouts(context: DecisionContext, network: string, isSignedIn: boolean) {
  const most = isSignedIn ? MAX_OPEN_CHECKOUTS : MANY_OPEN_CHECKOUTS;
  if (context.read(Network, network).taken.length <= most) return;
  const paying = settle(context, network).bookings.filter(
    ({ status, account }) => status === 'held' && account?.inFlight && !account.isProcessing,
  );
  if (new Set(paying.map(({ id }) => cartIdOf(id))).size > most)
    throw isSignedIn ? networkIsFull() : signInRequired();
}
