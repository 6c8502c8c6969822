import { type Booking, headCount, isTentative } from '#libs/domain/booking/booking.js';
import { dueAt } from '#libs/domain/deadlines/due.js';
import { toldAt } from '#libs/domain/mail/reminders.js';
import { pairsOf } from '#libs/domain/metadata.js';
import type { CartChange } from '../cart-change.js';
import { insertRows, type Transaction } from '../projection.js';
import type { Tables } from '../tables.js';
import { resourceKeysOf } from './resource-keys.js';
import { NEVER, type StoredStage, storedStageOf } from './stored-stage.js';
import { type TicketColumns, ticketColumnsOf } from './ticket-columns.js';

declare module '../tables.js' {
  interface Tables {
    bookings: TicketColumns & {
      id: string;
      stored_stage: StoredStage;
      placed_at: number;
      /** For stock, the instant of the sale. */
      starts_at: number;
      /** Null for stock. */
      ends_at: number | null;
      /** Set while it is tentative, lapsed or not. */
      expires_at: number | null;
      due_at: number | null;
      /** When it was last confirmed, moved or reminded of. */
      told_at: number | null;
      offering_id: string;
      resource_ids: string[];
      owner_ids: string[];
      customer_id: string;
      /** All who have ever joined it or handed it over, if anyone has. */
      participant_ids: string[] | null;
      promo_code: string | null;
      /** The participants who have not left. */
      present_ids: string[] | null;
      /** While it seeks participants: when it begins or lapses. */
      open_until: number | null;
      /** As `key:value`, if it has any. */
      metadata: string[] | null;
      state: Booking;
    };
  }
}

/**
 * Holds are many and brief, so they are left out of most indexes and of the tallies, which keeps a hold cheap to
 * write. A query that wants some of them looks through all the present holds, but never through past bookings.
 */
export const BOOKING_TABLES = `
create table bookings (
  placed_at bigint not null, starts_at bigint not null, ends_at bigint, expires_at bigint, due_at bigint,
  told_at bigint,
  id text collate "C" primary key, stored_stage text collate "C" not null, offering_id text collate "C" not null,
  customer_id text collate "C" not null, resource_ids text[] collate "C" not null, state json not null,
  owner_ids text[] collate "C" not null, participant_ids text[], present_ids text[], open_until bigint,
  metadata text[] collate "C", promo_code text collate "C",
  tickets_until bigint, tickets integer, tickets_valid integer, tickets_in integer, wrong_entries integer
);
create index on bookings (stored_stage, starts_at, id);
create index on bookings (customer_id);
create index on bookings using gin (participant_ids) where participant_ids is not null;
create index on bookings (promo_code, starts_at, id) where promo_code is not null;
create index on bookings using gin (metadata) where metadata is not null;
create index on bookings (open_until) where open_until is not null;
create index on bookings (tickets_until, starts_at) where tickets_until is not null;
create index on bookings (offering_id, starts_at, (starts_at - told_at)) where stored_stage = 'confirmed';
create index on bookings (due_at) where due_at is not null;
create index on bookings (offering_id, resource_ids, owner_ids, stored_stage, starts_at, id) where expires_at is null;
create index on bookings (stored_stage, placed_at, id) where expires_at is null;
create index on bookings (offering_id, resource_ids, owner_ids, stored_stage, placed_at, id) where expires_at is null;
create index on bookings (ends_at) where stored_stage in ('confirmed', 'in_progress');
`;

export const saveBookings = (changes: CartChange[], transaction: Transaction) =>
  insertRows(
    transaction,
    'bookings',
    changes.flatMap(({ after, ownersOf }) =>
      after.bookings.map((booking) => bookingRow(booking, ownersOf(booking))),
    ),
  );

export const startOf = (booking: Booking) => booking.time?.startsAt ?? booking.placedAt;

function openUntil(booking: Booking) {
  const { status, fillTarget, time, expiresAt } = booking;
  if (!fillTarget || headCount(booking) >= fillTarget) return null;
  return status === 'held' || status === 'confirmed'
    ? Math.min(time?.startsAt ?? NEVER, expiresAt ?? NEVER)
    : null;
}

function othersIn({ participants = [], formerCustomerIds = [] }: Booking) {
  const ids = [...participants.map(({ customerId }) => customerId), ...formerCustomerIds];
  return ids.length ? ids : null;
}

const bookingRow = (booking: Booking, ownerIds: string[]): Tables['bookings'] => ({
  id: booking.id,
  stored_stage: storedStageOf(booking),
  placed_at: booking.placedAt,
  starts_at: startOf(booking),
  ends_at: booking.time?.endsAt ?? null,
  expires_at: isTentative(booking) ? booking.expiresAt : null,
  due_at: dueAt(booking),
  told_at: toldAt(booking),
  offering_id: booking.offeringId,
  resource_ids: resourceKeysOf(booking.claims),
  owner_ids: ownerIds,
  customer_id: booking.customerId,
  participant_ids: othersIn(booking),
  promo_code: booking.promo?.code ?? null,
  present_ids: booking.participants?.flatMap(({ customerId, leftAt }) => (leftAt ? [] : customerId)) ?? null,
  open_until: openUntil(booking),
  metadata: booking.metadata ? pairsOf(booking.metadata) : null,
  state: booking,
  ...ticketColumnsOf(booking),
});
