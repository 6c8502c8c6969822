/** A made-up booking for each kind of message, so that a business sees a message before any customer gets it. */
import type { Booking } from '#libs/domain/booking/booking.js';
import { DecisionContext, type StateSource } from '#libs/domain/decision-context.js';
import type { Kind } from '#libs/domain/mail/kinds.js';
import { Offering } from '#libs/domain/offering/offering.js';
import type { Account } from '#libs/domain/payment/account.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { dayAt } from '#libs/domain/calendar/zone.js';
import { DAY, HOUR } from '#libs/domain/time.js';
import { instantOf } from '#libs/time-zones/wall-clock.js';
import { type Draft, draftOf } from './draft.js';
import type { Translator } from './translator.js';
import type { Facts } from './wording/facts.js';

const TOTAL = 6_000;
const CURRENCY = 'EUR';

const account = (paid: number, more?: Partial<Account>): Account => ({
  paid,
  credited: paid,
  refunded: 0,
  refunding: 0,
  canChargeBalance: false,
  ...more,
});

const HELD = { status: 'held', confirmedAt: undefined, account: undefined } as const;
const ENDED = { ...HELD, status: 'expired' } as const;
const CANCELLED = {
  status: 'cancelled',
  cancellation: { by: 'customer', cause: 'requested', at: 0 },
  account: account(TOTAL, { credited: 0, refunding: TOTAL }),
} as const;
const PART_PAID = { account: account(TOTAL / 2) };

/** How the booking differs from one that is confirmed and paid. */
const STATES: Partial<Record<Kind, Partial<Booking>>> = {
  cancelled: CANCELLED,
  request_sent: { ...HELD, status: 'pending_approval' },
  request_declined: { ...CANCELLED, account: account(0) },
  request_expired: { ...ENDED, account: account(0) },
  offer: HELD,
  offer_accepted: HELD,
  offer_ended: ENDED,
  payment_processing: HELD,
  payment_overdue: ENDED,
  payment_failed: HELD,
  payment_returned: ENDED,
  refund: { ...CANCELLED, account: account(TOTAL, { credited: 0, refunded: TOTAL }) },
  refund_failed: CANCELLED,
  charge_failed: PART_PAID,
  balance_due: PART_PAID,
  abandoned_cart: ENDED,
};

export function sampleDraft(kind: Kind, t: Translator, timeZone: string, now: number): Draft {
  const today = dayAt(timeZone, now);
  const at = (days: number, hour: number) => instantOf(timeZone, (today + days) * DAY + hour * HOUR);
  const time = { startsAt: at(7, 18), endsAt: at(7, 20) };
  const wanted = { offeringId: 'sample', time, timeZone, quantity: 2 };
  const booking = {
    ...wanted,
    id: 'SAMP1E000000-1',
    status: 'confirmed',
    confirmedAt: now,
    expiresAt: at(1, 12),
    claims: [{ on: 'resource', id: 'sample' }],
    terms: { price: { amount: TOTAL / 2, currency: CURRENCY, per: 'booking' } },
    cost: { total: TOTAL, tax: 0, lines: [] },
    account: account(TOTAL),
    delivery: { url: '', expiresOn: today + 30 },
    ...STATES[kind],
  };
  const facts = {
    t,
    booking,
    bookings: kind.startsWith('entry_') ? [] : [booking],
    entry: { ...wanted, voidReason: 'sales_closed' },
    payment: { amount: TOTAL, currency: CURRENCY, unapplied: kind === 'payment_returned' && 'too_late' },
    refund: { amount: TOTAL, stripeRefundId: 'sample' },
    now,
    hasLink: true,
  };
  const catalogue: StateSource = (type) => {
    if (type === Offering) return { name: t.say('sample.offering') };
    if (type === Resource) return { ...Resource.initial, definition: { name: t.say('sample.place') } };
    return type.initial;
  };
  // It has only the fields that some message reads. A test renders every kind.
  return draftOf(new DecisionContext(now, catalogue), kind, facts as unknown as Facts);
}
