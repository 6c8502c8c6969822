import { z } from 'zod';
import { MAX_BOOKING_DAYS } from '#libs/domain/calendar/intervals.js';
import { Money } from '#libs/domain/money/money.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { StoredOffering } from '#libs/domain/offering/offering-events.js';
import { SaleStatus } from '#libs/domain/offering/sale-status.js';
import { CustomerId, Id } from '#libs/domain/values.js';
import { etagOf } from '../../platform/core/preconditions.js';
import { type Edit, editable, type Fields } from '../../platform/http/editing.js';
import {
  commaList,
  DatesQuery,
  Flag,
  PageQuery,
  RangeQuery,
  Timestamp,
} from '../../platform/http/schemas.js';
import { OutOfStepNote } from '../out-of-step/index.js';

export const OfferingView = z.object({ id: z.string(), ...OfferingDefinition.shape, ...SaleStatus.shape });
export type OfferingView = z.input<typeof OfferingView>;

/** Encoded as it is stored: an earlier release may have accepted what a request no longer can be. */
export const offeringView = ({ id, definition }: { id: string; definition: OfferingDefinition }) => ({
  id,
  ...z.encode(StoredOffering, definition),
});

/** The ETag covers only what can be edited, so that pausing a resource spoils no edit of its offerings. */
export function taggedOffering(offering: Parameters<typeof offeringView>[0], status: SaleStatus) {
  const view = offeringView(offering);
  return { view: { ...view, ...status }, etag: etagOf(view) };
}

export const OfferingEdit = editable('offering', OfferingDefinition, {
  fixed: { id: 'Cannot be changed' },
  derived: ['outOfStep', 'onSale', 'problems'],
});

/** A price that was for a booking must not become that of a whole stay unasked. */
export const patchedWith =
  (patch: Fields): Edit<OfferingDefinition> =>
  (call, current) => {
    const [before, wanted] = [current?.view, patch] as (Partial<OfferingView> | undefined)[];
    const becomesStay = wanted?.timing?.type === 'nights' && before?.timing?.type !== 'nights';
    const asksAgain = becomesStay && before?.price && wanted.price !== null;
    const price = asksAgain ? { price: { per: null, ...wanted.price } } : undefined;
    return OfferingEdit.mergeWith({ ...patch, ...price })(call, current);
  };

export const DefinedOffering = OfferingView.extend({ outOfStep: OutOfStepNote });
export type DefinedOffering = z.input<typeof DefinedOffering>;

export const OfferingsQuery = PageQuery.extend({
  resourceId: Id.optional(),
  active: Flag.optional(),
  archived: Flag.optional().describe('For staff: the archived ones, instead of the others.'),
});
export type OfferingsQuery = z.output<typeof OfferingsQuery>;

const searchOptions = {
  durationMinutes: z.coerce
    .number()
    .int()
    .min(1)
    .max(31 * 24 * 60)
    .optional()
    .describe(
      'An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows.',
    ),
  nights: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_BOOKING_DAYS)
    .optional()
    .describe('For nights timing: the length of the stay. Absent: the shortest allowed.'),
  walkIn: Flag.optional().describe('For staff: what a walk-in could have.'),
  asCustomer: Flag.optional().describe('For staff: what a storefront is offered.'),
};

export const SlotsQuery = RangeQuery.safeExtend({
  ...searchOptions,
  stepMinutes: z.coerce
    .number()
    .int()
    .min(5)
    .max(24 * 60)
    .optional()
    .describe('For range timing: how far apart the starts are. Absent: the duration.'),
  customerId: CustomerId.optional().describe("Prices are those for this customer's groups."),
  resourceId: Id.optional().describe("Only this resource of the offering's group counts."),
  bookingId: Id.optional().describe('Where this booking could move: its own time counts as free.'),
});
export type SlotsQuery = z.output<typeof SlotsQuery>;

export const SlotsView = z.object({
  slots: z.array(
    z.object({
      startsAt: Timestamp.nullable().describe('Null for stock.'),
      endsAt: Timestamp.nullable(),
      available: z.int().describe('The quantity that can be held.'),
      price: Money.nullable().describe(
        'The total for a quantity of one, with compulsory fees and tax. Null when free.',
      ),
    }),
  ),
});
export type SlotsView = z.output<typeof SlotsView>;

export const CalendarQuery = DatesQuery.safeExtend({
  offeringIds: commaList(Id, 200).describe('Separated by commas.'),
  ...searchOptions,
});
export type CalendarQuery = z.output<typeof CalendarQuery>;

export const CalendarView = z.object({
  offerings: z.array(
    z.object({
      offeringId: z.string(),
      days: z.array(
        z.object({
          date: z.iso.date().describe("In the offering's zone."),
          slots: z.int().describe('Starts on offer.'),
          freeSlots: z.int().describe('Those with anything left.'),
          available: z.int().describe('The most that can be held at one start.'),
        }),
      ),
    }),
  ),
});
export type CalendarView = z.output<typeof CalendarView>;
