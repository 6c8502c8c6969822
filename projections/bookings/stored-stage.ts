/**
 * A booking's stage changes with the clock, but its row changes only with an event. So the row stores the stage
 * that the events alone give, and a query works out the rest: a row stored as `confirmed` is `in_progress`
 * once its start has passed, and `needs_review` once its end has.
 */
import type { Booking } from '#libs/domain/booking/booking.js';
import type { Status } from '#libs/domain/booking/lifecycle.js';
import { type Stage, stageOf } from '#libs/domain/booking/stage.js';

export type StoredStage = Exclude<Stage, 'needs_review'> | 'sold';

/**
 * The stage that a booking's events alone give. Confirmed stock has its own, `sold`, because it never begins or
 * ends.
 */
export function storedStageOf(booking: Booking): StoredStage {
  const stage = stageOf(booking, -Infinity) as StoredStage;
  return stage === 'confirmed' && !booking.time ? 'sold' : stage;
}

export const TENTATIVE: readonly StoredStage[] = ['awaiting_payment', 'awaiting_approval'];

const STORED_STAGES: Record<Status, readonly StoredStage[]> = {
  held: ['awaiting_payment'],
  pending_approval: ['awaiting_approval'],
  confirmed: ['confirmed', 'sold'],
  in_service: ['in_progress'],
  completed: ['completed', 'closed'],
  no_show: ['no_show'],
  expired: ['expired'],
  cancelled: ['cancelled'],
};

/** What a booking with one of these statuses is stored as, once any expiry has been recorded. */
export const storedStagesOf = (statuses: readonly Status[]) =>
  statuses.flatMap((status) => STORED_STAGES[status]);

/** `stageOf` for the database, at the instant that an SQL expression gives. A test holds the two together. */
export const stageAt = (instant: string | number) => `case
  when expires_at <= ${instant} then 'expired'
  when stored_stage = 'sold' then 'confirmed'
  when stored_stage not in ('confirmed', 'in_progress') then stored_stage
  when ends_at <= ${instant} then 'needs_review'
  when starts_at <= ${instant} then 'in_progress'
  else stored_stage end`;

/** True of every settled booking whose stage is not the same at two instants, in either order. */
export function changesBetween(a: string | number, b: string | number) {
  const between = (column: string) => `${column} > least(${a}, ${b}) and ${column} <= greatest(${a}, ${b})`;
  return `(stored_stage = 'confirmed' and ${between('starts_at')}
    or stored_stage in ('confirmed', 'in_progress') and ${between('ends_at')})`;
}

/** The bookings in one stored stage that end after `from`, and start from `first` on and before `to`. */
export interface Part {
  readonly storedStage: StoredStage;
  readonly from: number;
  readonly first: number;
  readonly to: number;
}

export const NEVER = Number.MAX_SAFE_INTEGER;

/**
 * Where to look for the bookings that are at these stages now. For example, `needs_review` is found among the rows
 * stored as `confirmed` that have begun, and those stored as `in_progress`. No stored stage is listed twice.
 */
export function partsFor(stages: readonly Stage[], now: number): Part[] {
  const whole = (storedStage: StoredStage): Part => ({ storedStage, from: 0, first: 0, to: NEVER });
  const begun = { ...whole('confirmed'), to: now + 1 };
  const places: Partial<Record<Stage, Part[]>> = {
    confirmed: [{ ...whole('confirmed'), from: now, first: now + 1 }, whole('sold')],
    in_progress: [{ ...begun, from: now }, whole('in_progress')],
    needs_review: [begun, whole('in_progress')],
    expired: [whole('expired'), ...TENTATIVE.map(whole)],
  };

  const parts = new Map<StoredStage, Part>();
  for (const part of stages.flatMap((stage) => places[stage] ?? whole(stage as StoredStage))) {
    const { storedStage, from, first, to } = parts.get(part.storedStage) ?? part;
    parts.set(storedStage, {
      storedStage,
      from: Math.min(from, part.from),
      first: Math.min(first, part.first),
      to: Math.max(to, part.to),
    });
  }
  return [...parts.values()];
}
