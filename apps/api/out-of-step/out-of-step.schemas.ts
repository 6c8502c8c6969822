import { z } from 'zod';
import { Mismatch } from '#libs/domain/booking/out-of-step.js';
import { Id } from '#libs/domain/values.js';
import { listOf, PageQuery, Timestamp } from '../http/schemas.js';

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
