/** What a principal's scope takes in, for every list. `libs/domain/resource/reach.ts` says the same for decisions. */
import { type RawBuilder, sql } from 'kysely';
import { EVERYTHING, type Scope } from '#libs/domain/access/scope.js';
import type { ReadDb } from '../tables.js';

export interface Scoped {
  /** Holdfast's own work gives none, and reaches everything. */
  readonly scope?: Scope;
}

/** Bookings, waitlist entries and every sum of them are `sales`. */
type Rows = 'resources' | 'offerings' | 'sales' | 'bulkActions' | 'addedCustomers' | 'messages';

/** A condition that the rows within a scope meet. */
export function within(db: ReadDb, rows: Rows, scope = EVERYTHING): RawBuilder<boolean> {
  switch (scope.kind) {
    case 'everything':
      return sql`true`;
    case 'owned':
      return OWNED[rows](db, scope.ownerId);
    case 'resources':
      return ON_RESOURCES[rows](db, scope.resourceIds);
  }
}

const OWNED: Record<Rows, (db: ReadDb, ownerId: string) => RawBuilder<boolean>> = {
  resources: (_, ownerId) => sql`owner_id = ${ownerId}`,
  offerings: (db, ownerId) =>
    sql`resource_ids <@ array(${db.selectFrom('resources').select('id').where('owner_id', '=', ownerId)})`,
  // `owner_ids` are those who owned the resources when the sale was made.
  sales: (_, ownerId) => sql`${ownerId} = any(owner_ids)`,
  bulkActions: (_, ownerId) => sql`${ownerId} = any(owner_ids)`,
  addedCustomers: (_, ownerId) => sql`added_by = ${ownerId}`,
  messages: messagesOf,
};

const ON_RESOURCES: Record<Rows, (db: ReadDb, ids: readonly string[]) => RawBuilder<boolean>> = {
  resources: (_, ids) => sql`id = any(${ids})`,
  offerings: (_, ids) => sql`resource_ids && ${ids}`,
  sales: (_, ids) => sql`resource_ids && ${ids}`,
  bulkActions: () => sql`false`,
  addedCustomers: (_, ids) => sql`added_for && ${ids}`,
  // A message about a cart may also tell of a booking with a colleague.
  messages: (db, ids) =>
    sql`resource_ids && ${ids} and booking_ids <@ array(${db
      .selectFrom('bookings')
      .select('id')
      .where(sql<boolean>`id = any(booking_ids) and resource_ids && ${ids}`)})`,
};

/**
 * A message must be about this owner alone. A row stored in format 1 names no
 * owners, so it goes by its bookings, or if it has none, by its waitlist entry.
 */
function messagesOf(db: ReadDb, ownerId: string) {
  const theirs = (table: 'bookings' | 'waitlist') =>
    db
      .selectFrom(table)
      .select('id')
      .where('owner_ids', '=', sql.val([ownerId]));
  const everOwned = db.selectFrom('ownership').select('resource_id').where('owner_id', '=', ownerId);
  // The first condition only saves looking up most of the other owners' messages.
  const bySubject = sql`resource_ids && array(${everOwned}) and case when booking_ids = '{}'
    then exists ${theirs('waitlist').where(sql<boolean>`id = item_id`)}
    else booking_ids <@ array(${theirs('bookings').where(sql<boolean>`id = any(booking_ids)`)}) end`;
  return sql<boolean>`coalesce(owner_ids = ${[ownerId]}, ${bySubject})`;
}
