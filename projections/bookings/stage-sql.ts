import { type Expression, sql, type SqlBool } from 'kysely';
import { type Status, STATUSES } from '#libs/domain/booking/lifecycle.js';
import { type Stage, STAGES } from '#libs/domain/booking/stage.js';
import type { ReadDb } from '../tables.js';

/** `stageOf` for the database. A test holds the two together. */
export const stageSql = (now: number) => sql<Stage>`case
  when bookings.expires_at <= ${now} then 'expired'
  when status = 'held' then 'awaiting_payment'
  when status = 'pending_approval' then 'awaiting_approval'
  when status = 'completed' and delivered then 'closed'
  when status not in ('confirmed', 'in_service') then status
  when bookings.ends_at <= ${now} then 'needs_review'
  when status = 'in_service' or (bookings.ends_at is not null and bookings.starts_at <= ${now}) then 'in_progress'
  else 'confirmed' end`;

/** No booking that ends after `instant` starts before this. */
export const earliestStartFor = (db: ReadDb, instant: number) =>
  sql<number>`${instant} - (${db.selectFrom('longest_booking').select('ms')})`;

type Narrowing = Expression<SqlBool>;

/** Which statuses a stage can have, and conditions that it implies and that an index can use. */
function placesOf(db: ReadDb, now: number): Record<Stage, Partial<Record<Status, Narrowing>>> {
  const any = sql<boolean>`true`;
  const begun = sql<boolean>`bookings.starts_at <= ${now}`;
  const running = sql<boolean>`${begun} and bookings.starts_at >= ${earliestStartFor(db, now)}`;
  return {
    awaiting_payment: { held: any },
    awaiting_approval: { pending_approval: any },
    confirmed: { confirmed: any },
    in_progress: { confirmed: running, in_service: any },
    needs_review: { confirmed: begun, in_service: begun },
    completed: { completed: any },
    closed: { completed: any },
    no_show: { no_show: any },
    expired: { held: any, pending_approval: any, expired: any },
    cancelled: { cancelled: any },
  };
}

/** For each status, the part of it in which these stages lie. */
export function scansFor(db: ReadDb, now: number, stages: readonly Stage[] = STAGES): Narrowing[] {
  const places = placesOf(db, now);
  return STATUSES.flatMap((status) => {
    const parts = stages.flatMap((stage) => places[stage][status] ?? []);
    return parts.length ? sql<boolean>`(status = ${status} and (${sql.join(parts, sql` or `)}))` : [];
  });
}
