import { z } from 'zod';
import { NamedByOwner } from '../access/principal.js';
import { StoredMetadata } from '../metadata.js';
import { StoredAddOn, Terms } from '../offering/offering-events.js';
import { SALES_RULES } from '../offering/sales-rules.js';
import { Time } from '../offering/timing.js';
import { Promo } from '../pricing/discount.js';
import { StoredCost } from '../pricing/lines.js';
import { StoredTickets } from '../pricing/purchase.js';
import { StoredAnswer } from '../questions/answers.js';
import { Claim } from '../resource/claim.js';
import { Instant, StoredDay } from '../time.js';
import { Encrypted, type EventOf } from '../values.js';
import { WRONG_ENTRY_REASONS } from './issued-tickets.js';

const about = <Shape extends z.ZodRawShape>(shape: Shape, description: string) =>
  z.object({ bookingId: z.string(), ...shape }).describe(description);

const claims = z.array(Claim);
const cost = StoredCost.optional();
const offeredTo = z.string().optional().describe('The waitlist entry to which it was offered.');
const addOns = z.array(StoredAddOn.extend({ quantity: z.int() }));

const Overridden = z.object({
  rules: z.array(z.enum(SALES_RULES)),
  closedTime: z
    .array(z.object({ startsAt: Instant, endsAt: Instant }))
    .optional()
    .describe('With `hours`: the closed time that was booked.'),
});
export type Overridden = z.output<typeof Overridden>;
const overridden = Overridden.optional().describe(
  'The rules that were in the way, and that staff passed over.',
);

const contents = {
  tickets: StoredTickets.optional(),
  guests: z.int().optional(),
  addOns: addOns.optional(),
  cost,
  agreedReason: Encrypted.optional().describe('Why staff agreed another total.'),
};

const Agreement = z.object({ total: z.int(), listTotal: z.int() });
export type Agreement = z.output<typeof Agreement>;

/** One change can touch several things. Its event is named after the foremost, and leaves out what stays. */
const change = {
  quantity: z.int().optional(),
  ...contents,
  terms: Terms.optional(),
  promo: Promo.nullable().optional().describe('Null: the code was taken off.'),
  agreement: Agreement.optional().describe('The total that staff agreed earlier, and what was listed then.'),
  cancellationFee: z.int().optional().describe('What cancelling would have cost the customer just before.'),
  withdrawnTickets: z.array(z.int()).optional().describe('The numbers of the tickets that became void.'),
};

const scan = {
  ticket: z.int().describe("The ticket's number."),
  by: z.string().describe('The actor who scanned it.'),
  scanId: z.string().optional(),
};

const moved = {
  time: Time,
  timeZone: z.string().optional().describe('Absent in format 1: the zone stayed as it was.'),
  claims,
  overridden,
  offeringId: z
    .string()
    .optional()
    .describe('Present if it went to another offering, whose `terms` it takes.'),
  by: z.enum(['customer', 'staff']).describe('Whose wish it was.'),
  ...change,
};

export const Cancellation = z.object({
  by: z.enum(['customer', 'admin', 'owner', 'system']),
  cause: z.enum(['requested', 'declined', 'resource_withdrawn', 'payment_failed']),
  reason: Encrypted.optional(),
});
export type Cancellation = z.output<typeof Cancellation>;

const Visit = z.object({
  tokenHash: z.string().describe("Of the cart's token."),
  network: z.string().describe('The stream in which what comes from its address is counted.'),
  endsAt: Instant.describe('No hold of the cart lasts longer, unless a payment is under way.'),
  owner: z
    .enum(['typed', 'signed_in'])
    .optional()
    .describe("Whether the customer's address was only typed, or proven by a code. Absent: none is known."),
});
export type Visit = z.output<typeof Visit>;

export const BOOKING_EVENTS = {
  BookingHeld: about(
    {
      offeringId: z.string(),
      customerId: z.string(),
      seriesId: z.string().optional().describe('The series of which it is one date.'),
      namedByOwner: NamedByOwner,
      time: Time,
      timeZone: z.string(),
      quantity: z.int(),
      claims,
      overridden,
      terms: Terms,
      ...contents,
      expiresAt: Instant,
      fillTarget: z.int().optional(),
      note: Encrypted.optional(),
      answers: z.array(StoredAnswer).optional(),
      metadata: StoredMetadata.optional(),
      entryId: z.string().optional().describe('The waitlist entry to which it is offered.'),
      visit: Visit.optional().describe('Present if it was made on the booking site.'),
    },
    'A booking was made, with a copy of the terms of its offering.',
  ),
  BookingExtended: about({ expiresAt: Instant }, 'Its deadline moved later.'),
  BookingExtensionWithdrawn: about(
    { expiresAt: Instant },
    "The bank debit or the visitor's checkout for which it was held longer has come to nothing.",
  ),
  BookingMoved: about(
    { ...moved, paidBy: z.string().optional().describe('The payment for which the move was held.') },
    'It moved to another time, resource or offering.',
  ),
  MoveHeld: about(
    {
      awaits: z.string().describe('The id of the payment.'),
      move: about(moved, 'The `BookingMoved` that follows if the money comes in time.'),
      holds: claims.describe('What the new time needs beyond its own claims.'),
      expiresAt: Instant,
    },
    'Its customer is paying for a move that costs more. Until then it stays as it is.',
  ),
  MoveDropped: about({}, 'The move that it held was not paid for.'),
  BookingResized: about(
    { ...change, quantity: z.int(), claims, overridden },
    'Its quantity or its tickets changed.',
  ),
  BookingCountedInLimit: about(
    { claims },
    'It began to count towards a customer limit set after it was made.',
  ),
  BookingCountedInSlots: about({ claims }, 'It took its place in slots that were listed after it was made.'),
  BookingAddOnsChanged: about({ ...change, addOns }, 'Its add-ons were edited.'),
  BookingRepriced: about(change, 'Its price changed, and its time and quantity did not.'),
  BookingNoteChanged: about({ note: Encrypted.optional() }, 'Its note was edited or cleared.'),
  BookingTransferred: about(
    {
      customerId: z.string(),
      namedByOwner: NamedByOwner,
      claims,
      override: z.boolean().optional().describe("Whether staff passed over the new customer's limit."),
      onSite: z
        .enum(['anonymous', 'typed', 'signed_in'])
        .optional()
        .describe('Present if it is a hold whose visitor said who they are, or took that back.'),
    },
    'It went to another customer, without the personal text, guest links and saved card of the former.',
  ),
  BookingSubmitted: about(
    { expiresAt: Instant, acceptedTerms: z.string().optional() },
    'It became a request to the owner.',
  ),
  BookingApproved: about({}, 'The owner approved it. An authorised payment is now to be captured.'),
  BookingConfirmed: about(
    {
      basis: z.enum(['nothing_due', 'paid', 'pay_later', 'late_payment']),
      claims: claims.optional().describe('The new claims, after a late payment.'),
    },
    'It was confirmed.',
  ),
  BookingStarted: about({}, 'Service began.'),
  BookingCompleted: about(
    {
      early: z.boolean(),
      claims,
      time: Time.optional().describe('Present if ending early changed its end.'),
    },
    'It was completed, and keeps these claims.',
  ),
  BookingMarkedNoShow: about({ claims }, 'The customer did not come. It keeps these claims.'),
  BookingStepUndone: about(
    {
      step: z.enum(['start', 'no_show', 'completion']),
      status: z.enum(['confirmed', 'in_service']).describe('The status that it has again.'),
      claims: claims.optional(),
      time: Time.optional().describe('Present if it had been ended early.'),
    },
    'Staff took back its last start, no-show or completion.',
  ),
  BookingCancelled: about({ ...Cancellation.shape, entryId: offeredTo }, 'It was cancelled.'),
  BookingExpired: about({ entryId: offeredTo }, 'Its deadline passed.'),
  BookingAnswered: about(
    { questionIds: z.array(z.string()), answers: z.array(StoredAnswer) },
    'These took the place of its answers to those questions.',
  ),
  BookingMetadataSet: about({ metadata: StoredMetadata }, 'Its metadata was replaced.'),
  BookingOpened: about({ fillTarget: z.int().nullable() }, 'Its fill target was set or cleared.'),
  ParticipantJoined: about({ customerId: z.string(), share: z.int().optional() }, 'Someone joined it.'),
  ParticipantLeft: about({ customerId: z.string() }, 'Someone left it.'),
  BalanceChargeFailed: about({}, 'A scheduled charge of its balance failed.'),
  BookingKept: about(
    { despite: z.array(z.string()).describe('How it did not fit, in words.') },
    'Staff kept it as it is, though it no longer fits the catalogue.',
  ),
  GuestLinkReissued: about({}, 'Its guest links stopped working, and a new one is to be sent.'),
  RenewalHeld: about(
    { renewalId: z.string() },
    'Its guest asked to stay on, and that booking was held for them.',
  ),
  DeliverySet: about({ url: Encrypted, expiresOn: StoredDay }, 'It was given a delivery link.'),
  DeliverySent: about({}, 'Its delivery link is to be sent.'),
  TicketCheckedIn: about(
    {
      ...scan,
      scannedAt: Instant.optional().describe('Present if it was scanned earlier, with no network.'),
    },
    'The holder of one of its tickets got in.',
  ),
  TicketsReplaced: about({}, 'Its tickets and guest links stopped working, and new ones are to be sent.'),
  CheckInUndone: about({ ticket: z.int() }, 'A scan was taken back, and the ticket admits again.'),
  WrongEntryReported: about(
    { ...scan, scannedAt: Instant, reason: z.enum(WRONG_ENTRY_REASONS) },
    'A door with no network let someone in on a ticket that would have been refused.',
  ),
  BookingReminded: about({}, 'A reminder fell due, and is to be sent to its customer.'),
  CartAbandoned: about({}, "It was its cart's last hold to lapse, and the customer is to be told."),
};
export type BookingEvent = EventOf<typeof BOOKING_EVENTS>;
export type BookingHeld = z.output<typeof BOOKING_EVENTS.BookingHeld>;
export type BookingChanged = z.output<typeof BOOKING_EVENTS.BookingRepriced>;
export type BookingMoved = z.output<typeof BOOKING_EVENTS.BookingMoved>;
export type MoveHeld = z.output<typeof BOOKING_EVENTS.MoveHeld>;
