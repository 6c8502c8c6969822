/**
 * A promo code's uses are claims, on the code and on the code for one customer. One claim covers a cart. It is
 * held while any of the cart's bookings with the code is held, and is firm while any of them is confirmed.
 */
import { counted } from '../capacity/usage.js';
import type { DecisionContext } from '../decision-context.js';
import { Uses } from '../resource/claim.js';
import { ALL_TIME } from '../time.js';

/** What this needs to know of a booking. */
interface User {
  readonly id: string;
  readonly customerId: string;
  readonly status: string;
  readonly expiresAt: number | null;
  readonly promo?: { readonly code: string };
}

export const ONE_USE = { ...ALL_TIME, units: 1 };

export const customerUsesId = (code: string, customerId: string) => `${code}:${customerId}`;

export const usesOf = (context: DecisionContext, code: string) =>
  counted(context.read(Uses, code).usage, context.now).peak(ALL_TIME);

export const confirmedUsesOf = (context: DecisionContext, code: string) =>
  context.read(Uses, code).usage.committed.peak(ALL_TIME);

/** By the id of the capacity. The claim goes by the name of the first booking that has had the code. */
function claimsOf(bookings: readonly User[]) {
  const claims = new Map<string, { bookingId: string; expiresAt: number | null }>();
  for (const { promo, customerId, status, expiresAt } of bookings) {
    if (!promo || status === 'cancelled' || status === 'expired') continue;
    const bookingId = bookings.find((each) => each.promo?.code === promo.code)!.id;
    for (const id of [promo.code, customerUsesId(promo.code, customerId)]) {
      const { expiresAt: other = expiresAt } = claims.get(id) ?? {};
      claims.set(id, {
        bookingId,
        expiresAt: other === null || expiresAt === null ? null : Math.max(other, expiresAt),
      });
    }
  }
  return claims;
}

/** Keeps a cart's claims in step with its bookings. Whoever makes a cart take a use has checked that one is free. */
export function followUses(context: DecisionContext, before: readonly User[], after: readonly User[]) {
  const [had, has] = [claimsOf(before), claimsOf(after)];
  for (const id of new Set([...had.keys(), ...has.keys()])) {
    let from = had.get(id);
    const to = has.get(id);
    if (from?.bookingId === to?.bookingId && from?.expiresAt === to?.expiresAt) continue;

    if (from && (from.bookingId !== to?.bookingId || from.expiresAt === null)) {
      const { expiresAt } = from;
      const data = { ...from, ...ONE_USE };
      const lapsed = expiresAt !== null && expiresAt <= context.now;
      context.record(
        Uses,
        id,
        lapsed ? { type: 'HoldExpired', data: { ...data, expiresAt } } : { type: 'HoldReleased', data },
      );
      from = undefined;
    }
    if (!to) continue;
    const held = {
      bookingId: to.bookingId,
      ...ONE_USE,
      expiresAt: from?.expiresAt ?? to.expiresAt ?? context.now + 1,
    };
    if (!from) context.record(Uses, id, { type: 'HoldPlaced', data: held });
    if (to.expiresAt === null) context.record(Uses, id, { type: 'HoldConfirmed', data: held });
    else if (from) {
      const data = { ...held, expiresAt: to.expiresAt, previousExpiresAt: held.expiresAt };
      context.record(Uses, id, { type: 'HoldExtended', data });
    }
  }
}
