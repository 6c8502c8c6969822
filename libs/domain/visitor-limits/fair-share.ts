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
import { Refusal, signInRequired } from '../refusal.js';
import { DAY, MINUTE } from '../time.js';
import { Entry, isOpen } from '../waitlist/entry.js';
import { isFairShare, MAX_VISITOR_UNITS, measure } from './house.js';

/** How long a visitor can hold anything, unless a payment is under way. */
export const VISIT_MS = 30 * MINUTE;
const MAX_UNPAID = 2_000;
/** By then staff have had time to see a booking that nobody means to use. */
const CONFIRMED_COUNTS_MS = 30 * DAY;
/** Each is an intent on which cards can be tried. Someone who has proven their address may go past the first. */
const [MANY_OPEN_PAYMENTS, MAX_OPEN_PAYMENTS] = [200, 500];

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

/** The network from which a booking came, if it began on the site: as a hold, or as a waitlist entry. */
export const networkOf = (context: DecisionContext, { visit, entryId }: Booking) =>
  visit?.network ?? (entryId === undefined ? undefined : context.read(Entry, entryId)!.network);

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
  const entries = context.readAll(Entry, entryIds) as Entry[];
  const offerTo = ({ bookingId }: Entry) => (bookingId ? [readBooking(context, bookingId)] : []);
  const counts = (entry: Entry) =>
    isOpen(entry) || offerTo(entry).some((each) => isUnpaid(each, context.now));
  const settled = [
    ...bookings.filter((booking) => !isUnpaid(booking, context.now)),
    ...entries.filter((entry) => !counts(entry)),
  ];
  const data = { ids: settled.map(({ id }) => id) };
  const left = context.record(Network, network, { type: 'NetworkSettled', data });
  return { ...left, bookings: [...bookings, ...entries.flatMap(offerTo)] };
}

function take(context: DecisionContext, network: string, subject: Booking | Entry, isEntry?: true) {
  const offering = context.read(Offering, subject.offeringId)!;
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
  const network = networkOf(context, booking);
  if (!network || !isUnpaid(booking, context.now)) return;
  // What came from the waitlist goes on being counted as its entry.
  if (booking.entryId) take(context, network, { ...booking, id: booking.entryId }, true);
  else take(context, network, booking);
}

export const requireFairPlaceInLine = (context: DecisionContext, network: string, entry: Entry) =>
  take(context, network, entry, true);

/** Call it once a payment has been asked for. A balance counts as a checkout does. */
export function requireFewOpenPayments(context: DecisionContext, network: string, isSignedIn: boolean) {
  const most = isSignedIn ? MAX_OPEN_PAYMENTS : MANY_OPEN_PAYMENTS;
  if (context.read(Network, network).taken.length <= most) return;
  const paying = settle(context, network).bookings.filter(
    ({ status, account }) => status !== 'pending_approval' && account?.inFlight && !account.isProcessing,
  );
  if (new Set(paying.map(({ id }) => cartIdOf(id))).size > most)
    throw isSignedIn ? networkIsFull() : signInRequired();
}
