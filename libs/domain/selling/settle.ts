/** The money side of a change: what the booking now costs, and who owes whom the difference. */
import { may, type Principal } from '../access/principal.js';
import type { Agreement, BookingChanged } from '../booking/booking-events.js';
import { type Booking, dueUpFront, moneyOf } from '../booking/booking.js';
import { cancellationFee } from '../booking/cancellation.js';
import { bookingIn, type Cart, cartOf, currencyOf, readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import { saleTo } from '../offering/sale.js';
import { lengthOf, type Time } from '../offering/timing.js';
import { netPaid } from '../payment/account.js';
import { type Cost, costOfLines, feesOf } from '../pricing/lines.js';
import { priceOf, withFee } from '../pricing/price.js';
import type { Purchase } from '../pricing/purchase.js';
import { withholdLostDiscount } from '../refunding/lost-discount.js';
import { refundBooking } from '../refunding/refunds.js';
import { forbidden, Refusal } from '../refusal.js';
import { type AgreedTotal, requireMayAgree } from './agreed-total.js';
import { offeringOf } from './claiming.js';
import { discountFor } from './discounts.js';
import { promoIn } from './other-offering.js';

export interface Target extends Purchase {
  readonly time: Time;
}

export interface PriceRequest {
  readonly agreedTotal?: AgreedTotal;
  /** For staff: new time costs today's price, even if the length stays. */
  readonly reprice?: boolean;
}

interface Wish extends PriceRequest {
  readonly by: 'customer' | 'staff';
  /** What cancelling would cost the customer now, if the change is their wish. */
  readonly fee: number;
}

export function priceOfChange(
  context: DecisionContext,
  caller: Principal,
  offering: Offering,
  booking: Booking,
  target: Target,
  { agreedTotal, reprice, by, fee }: Wish,
): Pick<BookingChanged, 'cost' | 'terms' | 'promo' | 'agreedReason' | 'agreement'> {
  requireMayAgree(caller, agreedTotal);
  if (reprice && !may(caller, 'bookings.manage')) throw forbidden('Only staff can ask for a new price.');
  if (offering.id !== booking.offeringId)
    return priceAsNew(context, offering, booking, target, { agreedTotal, by, fee });
  // Lines count from the start, so they go on as they are if the booking is taken to have had the new time.
  const keepsPrice = by === 'staff' && !reprice && isAsLong(booking.time, target.time);
  const { time, timeZone } = keepsPrice ? target : booking;
  const agreement = agreementOf(booking);
  const before = { ...booking, time, timeZone, cost: asAgreed(booking.cost, agreement) };
  const sale = saleTo(context, offering, booking.customerId);
  const own = { id: booking.id, startsAt: target.time?.startsAt, currency: booking.terms.price?.currency };
  const discount = discountFor(context, booking.promo, own, by === 'staff');
  const cost = priceOf(offering, target, { ...sale, before, discount, agreedTotal: agreedTotal?.amount });
  const agreedReason = agreedTotal?.reason;
  if (booking.cost && agreedTotal) return { cost, agreedReason };
  if (booking.cost) return { cost: keepingFee(cost!, booking, fee, context.now), agreement };

  // It was free, and the offering has since been given a price.
  if (!cost?.total) return {};
  const { price, tax } = offering.terms;
  const currency = currencyOf(cartOf(context, booking.id)) ?? price!.currency;
  if (currency !== price!.currency) throw new Refusal('cart_mismatch', `The cart is in ${currency}.`);
  return { cost, agreedReason, terms: { ...booking.terms, price, tax } };
}

function agreementOf({ agreement, cost }: Booking): Agreement | undefined {
  if (agreement || cost?.listTotal === undefined) return agreement;
  return { total: cost.total - feesOf(cost), listTotal: cost.listTotal };
}

/** Each change starts from what was agreed. Otherwise a slip and its correction would wear a reduction away. */
const asAgreed = (cost?: Cost, agreement?: Agreement) =>
  cost && agreement ? { ...cost, ...agreement, total: agreement.total + feesOf(cost) } : cost;

/** Of the old price, only the fees for parts that were cancelled remain. */
function priceAsNew(
  context: DecisionContext,
  offering: Offering,
  booking: Booking,
  target: Target,
  { agreedTotal, by, fee }: Wish,
) {
  const old = booking.terms.price;
  // Money may have moved, so a booking that had a currency keeps one, even in an offering that is free.
  const price =
    offering.terms.price ?? (old && { amount: 0, currency: old.currency, per: 'booking' as const });
  const terms = { ...offering.terms, price };
  const promo = agreedTotal ? undefined : promoIn(context, offering, booking);
  const own = { id: booking.id, startsAt: target.time?.startsAt, currency: price?.currency };
  const listed = priceOf({ ...offering, price: offering.price ?? price }, target, {
    ...saleTo(context, offering, booking.customerId),
    discount: discountFor(context, promo, own, by === 'staff'),
    agreedTotal: agreedTotal?.amount,
  });
  const sale = {
    terms,
    promo: booking.promo && !promo ? null : undefined,
    agreedReason: agreedTotal?.reason,
  };
  if (!booking.cost || agreedTotal) return { ...sale, cost: listed };
  const fees = booking.cost.lines.filter(({ kind }) => kind === 'fee');
  return { ...sale, cost: keepingFee(costOfLines([...listed!.lines, ...fees]), booking, fee, context.now) };
}

const isAsLong = (a: Time, b: Time) =>
  !a || !b || (a.nights ? a.nights === b.nights : lengthOf(a) === lengthOf(b));

/** Giving up a part costs what cancelling all would, less what cancelling the rest still will. */
function keepingFee(cost: Cost, booking: Booking, fee: number, now: number): Cost {
  const fall = booking.cost!.total - cost.total;
  if (!fee || fall <= 0) return cost;
  const account = booking.account!;
  const overpaid = Math.max(0, netPaid(account) - cost.total);
  const rest = { ...booking, cost, account: { ...account, refunding: account.refunding + overpaid } };
  const kept = Math.min(fall, fee - cancellationFee(rest, now));
  return kept > 0 ? withFee(cost, kept) : cost;
}

/**
 * Staff may leave a balance, and so may a visitor who pays at the desk. What staff already agreed to wait for does not
 * stop the customer.
 */
export function settle(
  context: DecisionContext,
  caller: Principal,
  cartBefore: Cart,
  changed: Booking,
): Booking {
  const before = bookingIn(cartBefore, changed.id)!;
  const paysAtDesk = changed.visit && !before.account?.paid && offeringOf(context, changed).payAtDesk;
  if (!may(caller, 'bookings.manage') && !paysAtDesk && dueUpFront(changed) > dueUpFront(before)) {
    throw new Refusal(
      'payment_required',
      'That costs more than has been paid. A move can be paid for with pay-move. For anything else, ask staff.',
      { due: moneyOf(changed, dueUpFront(changed)) },
    );
  }
  const { id, account, cost } = changed;
  const overpaid = Math.min((account?.credited ?? 0) - (cost?.total ?? 0), netPaid(account));
  const [refund] = withholdLostDiscount(context, cartBefore, [
    { bookingId: id, amount: Math.max(0, overpaid) },
  ]);
  refundBooking(context, id, refund!.amount, 'repriced');
  return readBooking(context, id);
}
