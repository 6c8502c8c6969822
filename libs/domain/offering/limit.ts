/** A customer limit is a capacity of its own. What it counts depends only on the time that each booking claims of it. */
import { z } from 'zod';
import { widenTo } from '../calendar/zone.js';
import type { Claim } from '../resource/claim.js';
import { ALL_TIME, type Interval } from '../time.js';

export const LimitScope = z.enum(['total', 'start', 'day', 'upcoming']);
export type LimitScope = z.output<typeof LimitScope>;

interface Limited {
  readonly perCustomerLimit: number;
  readonly perCustomerLimitScope?: LimitScope;
}

/** Undefined if there is no limit. */
export const limitScopeOf = ({ perCustomerLimit, perCustomerLimitScope = 'total' }: Limited) =>
  perCustomerLimit > 0 ? perCustomerLimitScope : undefined;

/** Each scope has its own stream, so the old limit stays in force while bookings are counted for a new one. */
export const limitIdOf = (offeringId: string, customerId: string, scope: LimitScope) =>
  `${offeringId}${scope === 'total' ? '' : `.${scope}`}:${customerId}`;

/** Two bookings count together where these intervals overlap. */
export function limitTimeOf(scope: LimitScope, time: Interval | null, zone: string): Interval {
  if (scope === 'total' || !time) return ALL_TIME;
  if (scope === 'upcoming') return { startsAt: ALL_TIME.startsAt, endsAt: time.endsAt };
  const start = { startsAt: time.startsAt, endsAt: time.startsAt + 1 };
  return scope === 'day' ? widenTo('day', zone, start) : start;
}

/** Such a claim stands for "from now until it ends", so only the present instant is ever checked. */
export const countsUntilItEnds = ({ on, startsAt }: Claim) =>
  on === 'limit' && startsAt === ALL_TIME.startsAt;

export const LIMIT_WORDS: Record<LimitScope, string> = {
  total: '',
  start: ' for one start',
  day: ' on one day',
  upcoming: ' still to come',
};
