import { fractionOf } from '../money/money.js';
import { balanceOf, type Booking, isCommitted } from './booking.js';

/**
 * What a booking brings the business, and the tax in that. It is the money that has stayed and is not owed
 * back, and what is still to be collected. So a cancellation fee bears its share of the tax, and a hold, a
 * full refund or a lost dispute bears none.
 */
export function earningsOf(booking: Booking) {
  const { cost, account, status } = booking;
  if (!cost?.total) return { earned: 0, tax: 0 };
  const kept = account
    ? account.paid - account.refunded - account.refunding - (account.disputes?.lost ?? 0)
    : 0;
  const toCollect = isCommitted(booking) || status === 'completed' ? balanceOf(booking) : 0;
  const earned = Math.max(0, kept) + toCollect;
  return { earned, tax: fractionOf(cost.tax, earned, cost.total) };
}
