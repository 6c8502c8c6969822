import { z } from 'zod';
import { WRONG_ENTRY_REASONS } from '#libs/domain/booking/issued-tickets.js';
import { Money } from '#libs/domain/money/money.js';
import { VOID_REASONS } from '#libs/domain/tickets/ticket.js';
import { GivenInstant } from '#libs/domain/time.js';
import { Id } from '#libs/domain/values.js';
import { listOf, PageQuery, Timestamp } from '../../platform/http/schemas.js';

export const NewCheckIn = z
  .strictObject({
    code: z.string().min(1).max(200).optional().describe('As it was scanned or typed.'),
    ticketId: Id.optional().describe('In place of `code`, for someone who was found by name.'),
    scanId: Id.optional().describe('Your own random id for this scan. A repeat with it is no second scan.'),
    scannedAt: GivenInstant.optional().describe(
      'Only for a scan that let someone in with no network. If it is refused, that is recorded as a wrong entry.',
    ),
  })
  .refine(({ code, ticketId }) => !code !== !ticketId, { path: ['code'], error: 'Give code or ticketId' });
export type NewCheckIn = z.output<typeof NewCheckIn>;

export const UndoQuery = z.strictObject({
  scanId: Id.optional().describe('Undo it only if this scan made it.'),
});
export type UndoQuery = z.output<typeof UndoQuery>;

const Basics = z.object({
  id: z.string(),
  type: z.string().nullable().describe('The name of its ticket type.'),
  attendee: z.string().nullable().describe('The name on it. Null: not asked, not given, or erased.'),
  voidReason: z.enum(VOID_REASONS).nullable().describe('Why it admits nobody, whatever the time.'),
  checkedInAt: Timestamp.nullable(),
});
export type Basics = z.output<typeof Basics>;

const WithScans = Basics.extend({
  checkedInBy: z.string().nullable().describe('The name of whoever scanned it. Only staff are told.'),
  wrongEntries: z
    .array(z.object({ at: Timestamp, by: z.string().nullable(), reason: z.enum(WRONG_ENTRY_REASONS) }))
    .describe('When a door with no network let someone in on it, who would have been refused.'),
});
export type WithScans = z.output<typeof WithScans>;

const AboutBooking = z.object({
  reference: z.string(),
  offeringId: z.string(),
  offeringName: z.string(),
  due: Money.nullable().describe('What is still to pay for the booking.'),
});

export const CheckInView = Basics.extend({ bookingId: z.string(), ...AboutBooking.shape }).meta({
  id: 'CheckIn',
});
export type CheckInView = z.output<typeof CheckInView>;

export const TicketsQuery = PageQuery.extend({
  limit: z.coerce.number().int().min(1).max(1_000).optional().describe('Absent: all of them.'),
});
export type TicketsQuery = z.output<typeof TicketsQuery>;

export const TicketList = listOf(
  WithScans.extend({
    code: z.string().nullable().describe('Secret. Null for a role that cannot sell, such as an auditor.'),
  }).meta({ id: 'Ticket' }),
);
export type TicketList = z.output<typeof TicketList>;

export const HolderTicketList = listOf(
  Basics.extend({ code: z.string().nullable().describe('Secret. Null if it is void.') }).meta({
    id: 'HolderTicket',
  }),
);
export type HolderTicketList = z.output<typeof HolderTicketList>;

export const DoorQuery = z.strictObject({ offeringId: Id.optional() });
export type DoorQuery = z.output<typeof DoorQuery>;

export const DoorListQuery = PageQuery.extend(DoorQuery.shape);
export type DoorListQuery = z.output<typeof DoorListQuery>;

const Occasion = z.object({
  offeringId: z.string(),
  offeringName: z.string(),
  timeZone: z.string(),
  startsAt: Timestamp.nullable(),
  endsAt: Timestamp.nullable(),
});

const DoorBooking = z
  .object({
    id: z.string(),
    ...AboutBooking.shape,
    ...Occasion.shape,
    doorsOpenAt: Timestamp.nullable(),
    customerName: z.string().nullable(),
    tickets: z.array(
      WithScans.extend({
        digests: z.array(z.string()).describe('One is the first 32 hex digits of the SHA-256 of its code.'),
      }),
    ),
  })
  .meta({ id: 'DoorBooking' });

export const DoorList = listOf(DoorBooking).extend({ now: Timestamp.describe("The service's time.") });
export type DoorList = z.output<typeof DoorList>;

export const DoorCounts = listOf(
  Occasion.extend({
    tickets: z.int().describe('Those that are used, or can be.'),
    checkedIn: z.int(),
    wrongEntries: z.int(),
  }).meta({ id: 'DoorCount' }),
);
export type DoorCounts = z.output<typeof DoorCounts>;
