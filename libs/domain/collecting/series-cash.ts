import { balanceOf, type Booking, isActive } from '../booking/booking.js';
import { followCart } from '../selling/promo-codes.js';
import { type SeriesDecision, undecidedDates } from '../selling/series-changes.js';
import { seriesFor } from '../selling/series.js';
import { type Cash, takeCashInFull } from './receive.js';

/** One payment for all that is still owed. It confirms the dates that are held. */
export const takeCashForSeries: SeriesDecision<Cash> = (context, caller, id, cash) => {
  followCart(context, id);
  const series = seriesFor(context, caller, id);
  const held = new Set(undecidedDates(series));
  const owes = (each: Booking) => isActive(each, context.now) && each.status !== 'no_show' && balanceOf(each);
  const dates = series.bookings.filter((each) => held.has(each) || owes(each));
  takeCashInFull(context, dates, cash);
  return seriesFor(context, caller, id);
};
