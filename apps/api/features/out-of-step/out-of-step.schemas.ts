import { z } from 'zod';
import { Mismatch } from '#libs/domain/editing/out-of-step.js';
import { Id } from '#libs/domain/values.js';
import { listOf, PageQuery, Timestamp } from '../../platform/http/schemas.js';

export const OutOfStepQuery = PageQuery.extend({ resourceId: Id.optional(), offeringId: Id.optional() });
export type OutOfStepQuery = z.output<typeof OutOfStepQuery>;

export const OutOfStepBooking = z.object({
  id: z.string(),
  reference: z.string(),
  customerId: z.string(),
  offeringId: z.string(),
  startsAt: Timestamp,
  endsAt: Timestamp,
  timeZone: z.string(),
  reasons: z.array(Mismatch),
});
export type OutOfStepBooking = z.output<typeof OutOfStepBooking>;

export const OutOfStepBookings = listOf(OutOfStepBooking).extend({
  total: z.int().describe('On all pages.'),
});
export type OutOfStepBookings = z.output<typeof OutOfStepBookings>;

export const BookingsToKeep = z.strictObject({ bookingIds: z.array(Id).min(1).max(100) });
export type BookingsToKeep = z.output<typeof BookingsToKeep>;

export const OutOfStepOffering = z.object({
  id: z.string(),
  name: z.string(),
  timeZone: z.string(),
  slots: z.int().describe('How many of its slots, not yet over, are affected.'),
  firstStartsAt: Timestamp,
  message: z.string(),
});
export type OutOfStepOffering = z.output<typeof OutOfStepOffering>;

/** In the answer to an edit. */
export const OutOfStepNote = z
  .object({
    count: z.int().nullable().describe('Null: the edit is saved, but they could not be counted just now.'),
    list: z.string().describe('The path that lists them.'),
  })
  .optional()
  .describe('Present if the edit leaves bookings out of step. They stand until you move or cancel them.');

export const outOfStepNote = (found: OutOfStepBooking[] | undefined, filter: Record<string, string>) =>
  found?.length === 0
    ? undefined
    : {
        count: found?.length ?? null,
        list: `/v1/out-of-step/bookings?${new URLSearchParams(filter).toString()}`,
      };

export const SettledOffering = z.object({ id: z.string() });
