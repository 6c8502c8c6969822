import { z } from 'zod';
import type { Principal } from '#libs/domain/access/principal.js';
import { dueUpFront, isLiveHold } from '#libs/domain/booking/booking.js';
import { cartFor, currencyOf, lockOf } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Money } from '#libs/domain/money/money.js';
import { taxesOf, taxOfLines } from '#libs/domain/pricing/lines.js';
import { bookingsWithCode } from '#libs/domain/selling/discounts.js';
import { isoOrNull } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { BookingView, currentView, Party, Taxes } from '../bookings/index.js';
import { TypedCode } from '../promo-codes/index.js';

export const LineChange = Party.refine((change) => Object.keys(change).length, {
  path: ['quantity'],
  error: 'Give quantity, tickets or guests',
});
export type LineChange = z.output<typeof LineChange>;

export const CartCode = z.strictObject({ code: TypedCode.describe('Blank takes the code off.') });
export type CartCode = z.output<typeof CartCode>;

export const CartView = z
  .object({
    id: z.string(),
    customerId: z.string(),
    locked: z.boolean().describe('Whether a checkout is under way.'),
    expiresAt: Timestamp.nullable().describe('The first deadline among its live holds.'),
    promoCode: z.string().nullable(),
    total: Money.nullable().describe('Of its live holds.'),
    tax: Money.nullable(),
    taxes: Taxes,
    due: Money.nullable().describe('What checkout would ask for.'),
    bookings: z.array(BookingView).describe('Every line that it has had.'),
  })
  .meta({ id: 'Cart' });
export type CartView = z.output<typeof CartView>;

export function cartView(context: DecisionContext, caller: Principal, id: string): CartView {
  const cart = cartFor(context, caller, id);
  const holds = cart.bookings.filter((booking) => isLiveHold(booking, context.now));
  const currency = currencyOf(cart);
  const lines = holds.flatMap(({ cost }) => cost?.lines ?? []);
  const summed = (amounts: number[]) => (currency ? { amount: sum(amounts), currency } : null);
  return {
    id,
    customerId: cart.bookings[0]!.customerId,
    locked: lockOf(cart) !== undefined,
    expiresAt: isoOrNull(holds.length ? Math.min(...holds.map(({ expiresAt }) => expiresAt!)) : null),
    promoCode: bookingsWithCode(context, id)[0]?.promo?.code ?? null,
    total: summed(holds.map(({ cost }) => cost?.total ?? 0)),
    tax: summed([taxOfLines(lines)]),
    taxes: taxesOf(lines),
    due: summed(holds.map(dueUpFront)),
    bookings: cart.bookings.map((booking) => currentView(context, booking, caller)),
  };
}
