import { type Booking, isTentative } from '#libs/domain/booking/booking.js';
import { dueAt } from '#libs/domain/booking/due.js';
import type { Status } from '#libs/domain/booking/lifecycle.js';
import type { CartChange } from '../carts.js';
import { deleteRows, insertRows, type Transaction } from '../projection.js';

export interface BookingTables {
  bookings: {
    id: string;
    status: Status;
    /** For stock, the instant of the sale. */
    starts_at: number;
    /** Null for stock. */
    ends_at: number | null;
    expires_at: number | null;
    due_at: number | null;
    delivered: boolean;
    offering_id: string;
    customer_id: string;
    state: Booking;
  };
  /** One row. It bounds how far back a search for a range of time must look. */
  longest_booking: { ms: number };
  /** Which bookings are, or were, on a resource. */
  claims: {
    resource_id: string;
    booking_starts_at: number;
    booking_id: string;
    starts_at: number;
    ends_at: number;
    units: number;
    /** Set while it is held, lapsed or not. */
    expires_at: number | null;
  };
}

export const BOOKING_TABLES = `
create table bookings (
  starts_at bigint not null, ends_at bigint, expires_at bigint, due_at bigint, delivered boolean not null,
  id text collate "C" primary key, status text collate "C" not null,
  offering_id text collate "C" not null, customer_id text collate "C" not null, state json not null
);
create index on bookings (status, starts_at, id);
create index on bookings (customer_id);
create index on bookings (due_at) where due_at is not null;

create table longest_booking (ms bigint primary key);
insert into longest_booking values (0);

create table claims (
  booking_starts_at bigint, starts_at bigint not null, ends_at bigint not null, expires_at bigint,
  units integer not null, resource_id text collate "C", booking_id text collate "C",
  primary key (resource_id, booking_starts_at, booking_id)
);
create index on claims (resource_id, expires_at) where expires_at is not null;
`;

export async function saveBookings(changes: CartChange[], transaction: Transaction) {
  const outdated = changes.flatMap(({ before, after }) =>
    before.bookings.filter((it) => !after.bookings.includes(it)),
  );
  const current = changes.flatMap(({ before, after }) =>
    after.bookings.filter((it) => !before.bookings.includes(it)),
  );

  if (outdated.length) {
    const ids = outdated.map(({ id }) => id);
    await deleteRows(transaction, 'bookings', ids);
    await transaction.query(
      `delete from claims c using json_populate_recordset(null::claims, $1) old
       where (c.resource_id, c.booking_starts_at, c.booking_id) = (old.resource_id, old.booking_starts_at, old.booking_id)`,
      [JSON.stringify(outdated.flatMap(claimRows))],
    );
  }
  await insertRows(transaction, 'bookings', current.map(bookingRow));
  await insertRows(transaction, 'claims', current.flatMap(claimRows));

  let longest = 0;
  for (const { data } of changes.flatMap(({ events }) => events)) {
    if ('time' in data && data.time) longest = Math.max(longest, data.time.endsAt - data.time.startsAt);
  }
  if (longest) await transaction.query('update longest_booking set ms = $1 where ms < $1', [longest]);
}

const startOf = ({ time, placedAt }: Booking) => time?.startsAt ?? placedAt;

const deadlineOf = (booking: Booking) => (isTentative(booking) ? booking.expiresAt : null);

const bookingRow = (booking: Booking): BookingTables['bookings'] => ({
  id: booking.id,
  status: booking.status,
  starts_at: startOf(booking),
  ends_at: booking.time?.endsAt ?? null,
  expires_at: deadlineOf(booking),
  due_at: dueAt(booking),
  delivered: booking.delivery?.sentAt !== undefined,
  offering_id: booking.offeringId,
  customer_id: booking.customerId,
  state: booking,
});

const claimRows = (booking: Booking): BookingTables['claims'][] =>
  booking.claims
    .filter(({ on }) => on === 'resource')
    .map(({ id, startsAt, endsAt, units }) => ({
      resource_id: id,
      booking_starts_at: startOf(booking),
      booking_id: booking.id,
      starts_at: startsAt,
      ends_at: endsAt,
      units,
      expires_at: deadlineOf(booking),
    }));
