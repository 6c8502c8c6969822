/** A booking that moves to another offering is sold anew: on that offering's terms, at its price. */
import { may, type Principal } from '../access/principal.js';
import { type Booking, isActive, isTentative } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { dayAt } from '../calendar/zone.js';
import { cartOf, currencyOf } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import type { When } from '../offering/timing.js';
import { chooseParty, type Party, withRequiredFees } from '../pricing/purchase.js';
import { PromoCode } from '../promo/promo-code.js';
import { invalid, Refusal } from '../refusal.js';
import { SECOND } from '../time.js';
import { latestRefreshOf } from './place-hold.js';

export function requireMayMoveTo(
  context: DecisionContext,
  caller: Principal,
  booking: Booking,
  { name, timing, price, approval, holdSeconds }: Offering,
) {
  const { now } = context;
  const cart = cartOf(context, booking.id);
  const currency = currencyOf(cart);
  if (timing.type === 'stock') throw invalid('offeringId', `"${name}" is stock, and has no time to move to`);
  if (price && currency && price.currency !== currency)
    throw new Refusal('cart_mismatch', `The cart is in ${currency}.`);
  const isStaff = may(caller, 'bookings.manage');
  if (!isTentative(booking)) {
    if (approval && !isStaff) throw refusalOf('approval_required');
    return;
  }
  if (booking.entryId)
    throw invalid('offeringId', 'A waitlist offer stays with its offering until it has been accepted');
  if (approval && cart.bookings.some((line) => line.id !== booking.id && isActive(line, now)))
    throw new Refusal('cart_mismatch', 'A booking that needs approval must be alone in its cart.');
  // A hold keeps its deadline, so a long one must not be carried to where holds are short.
  if (!isStaff && booking.expiresAt! > Math.max(latestRefreshOf(booking), now + holdSeconds * SECOND))
    throw new Refusal('not_offered', `"${name}" cannot be held for that long. Place a new hold instead.`);
}

/** What the request leaves out of the time stays as it is, in the words of the new offering's timing. */
export function whenIn({ timing }: Offering, { time, timeZone }: Booking, when: When): When {
  const { startsAt, endsAt } = time!;
  if (timing.type !== 'nights') return { ...when, startsAt: when.startsAt ?? startsAt };
  if (when.checkIn !== undefined) return when;
  return { ...when, checkIn: dayAt(timeZone, startsAt), checkOut: when.checkOut ?? dayAt(timeZone, endsAt) };
}

/** Ticket types and add-ons carry over by their ids. Add-ons that the new offering lacks are no longer charged. */
export function contentsIn(offering: Offering, booking: Booking, party: Party) {
  const { ticketTypes = [], addOns = [] } = offering;
  const isListed = booking.tickets?.every(({ type }) => ticketTypes.some(({ id }) => id === type));
  if (!party.tickets && booking.tickets && !isListed && ticketTypes.length > 1)
    throw invalid('tickets', `"${offering.name}" has other ticket types, so say how many of each`);
  const tickets = party.tickets ?? (isListed && !party.quantity ? booking.tickets : undefined);
  const quantity = party.quantity ?? (tickets ? undefined : booking.quantity);
  const kept = (booking.addOns ?? []).flatMap(({ id, quantity, required }) => {
    const addOn = !required && addOns.find((each) => each.id === id);
    return addOn ? { ...addOn, quantity: Math.min(quantity, addOn.maxQuantity) } : [];
  });
  const chosen = chooseParty(offering, { tickets, quantity, guests: party.guests });
  return { ...chosen, guests: chosen.guests ?? booking.guests, addOns: withRequiredFees(offering, kept) };
}

/** Its promo code, if that is also for the new offering. */
export function promoIn(context: DecisionContext, { id, price }: Offering, { promo }: Booking) {
  const offeringIds = promo && context.read(PromoCode, promo.code)?.offeringIds;
  return price && (offeringIds?.includes(id) ?? true) ? promo : undefined;
}
