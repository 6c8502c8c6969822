import { z } from 'zod';
import type { Principal } from '#libs/domain/access/principal.js';
import { balanceOf, type Booking, dueUpFront, isActive, isLiveHold } from '#libs/domain/booking/booking.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { Money } from '#libs/domain/money/money.js';
import { Recurrence } from '#libs/domain/offering/recurrence.js';
import type { Series } from '#libs/domain/selling/series.js';
import { Id, sum } from '#libs/domain/values.js';
import { UnavailableDate } from '../../platform/http/problem-schema.js';
import { BookingView, Cancel, currentView, Move, NewHold, NewQuote, QuoteView } from '../bookings/index.js';

const repeating = {
  repeat: Recurrence.describe(
    'An RFC 5545 rule with COUNT or UNTIL, for up to 200 dates. They keep the time on the clock of the first.',
  ),
  skipTaken: z
    .boolean()
    .optional()
    .describe(
      'Leave out the dates that are full, closed or not on sale. Otherwise one such date refuses all.',
    ),
};

export const NewSeries = NewHold.safeExtend(repeating);
export type NewSeries = z.output<typeof NewSeries>;

export const NewSeriesQuote = NewQuote.safeExtend(repeating);
export type NewSeriesQuote = z.output<typeof NewSeriesQuote>;

const fromDate = {
  fromBookingId: Id.optional().describe('This date and all later ones. Absent: all that have not begun.'),
};

export const MoveSeries = Move.safeExtend(fromDate);
export const CancelSeries = Cancel.safeExtend(fromDate);

const totals = {
  total: Money.nullable().describe('Of the dates that are neither cancelled nor expired. Null when free.'),
  dueUpFront: Money.nullable().describe('What must be paid before its holds are confirmed.'),
  balance: Money.nullable().describe('What is still to pay.'),
};

export const SeriesView = z
  .object({
    id: z.string(),
    cartId: z.string(),
    ...totals,
    bookings: z.array(BookingView).describe('Every date that it has had, in order of start.'),
  })
  .meta({ id: 'Series' });
export type SeriesView = z.output<typeof SeriesView>;

export const PlacedSeries = SeriesView.extend({ skipped: z.array(UnavailableDate) });
export type PlacedSeries = z.output<typeof PlacedSeries>;

export const SeriesQuote = z
  .object({ ...totals, timeZone: z.string(), dates: z.array(QuoteView), skipped: z.array(UnavailableDate) })
  .meta({ id: 'SeriesQuote' });
export type SeriesQuote = z.output<typeof SeriesQuote>;

export function totalsOf(bookings: Booking[], now: number) {
  const currency = bookings.find(({ terms }) => terms.price)?.terms.price!.currency;
  const active = bookings.filter((each) => isActive(each, now));
  const summed = (amountOf: (booking: Booking) => number) =>
    currency ? { amount: sum(active.map(amountOf)), currency } : null;
  return {
    total: summed(({ cost }) => cost?.total ?? 0),
    dueUpFront: summed((each) => (isLiveHold(each, now) ? dueUpFront(each) : 0)),
    balance: summed((each) => (each.status === 'no_show' ? 0 : balanceOf(each))),
  };
}

export const seriesView = (
  context: DecisionContext,
  { id, bookings }: Series,
  caller: Principal,
): SeriesView => ({
  id,
  cartId: cartIdOf(id),
  ...totalsOf(bookings, context.now),
  bookings: bookings.map((each) => currentView(context, each, caller)),
});
