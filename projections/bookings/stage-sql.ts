import { sql } from 'kysely';
import { type Status, STATUSES } from '#libs/domain/booking/lifecycle.js';
import type { Stage } from '#libs/domain/booking/stage.js';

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

const STATUSES_OF: Record<Stage, Status[]> = {
  awaiting_payment: ['held'],
  awaiting_approval: ['pending_approval'],
  confirmed: ['confirmed'],
  in_progress: ['confirmed', 'in_service'],
  needs_review: ['confirmed', 'in_service'],
  completed: ['completed'],
  closed: ['completed'],
  no_show: ['no_show'],
  expired: ['held', 'pending_approval', 'expired'],
  cancelled: ['cancelled'],
};

/** Where in the index on status these stages can be. */
export const statusesOf = (stages?: readonly Stage[]) =>
  STATUSES.filter((status) => stages?.some((stage) => STATUSES_OF[stage].includes(status)) ?? true);
