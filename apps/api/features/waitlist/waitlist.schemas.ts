import { z } from 'zod';
import { When } from '#libs/domain/offering/timing.js';
import { StoredTickets } from '#libs/domain/pricing/purchase.js';
import { endsAfterStart, GivenInstant, iso, isoOrNull } from '#libs/domain/time.js';
import { CustomerId, Id, text } from '#libs/domain/values.js';
import { type Entry, ENTRY_STATUSES, VoidReason } from '#libs/domain/waitlist/entry.js';
import type { Vault } from '#libs/privacy/vault.js';
import { PageQuery, Timestamp } from '../../platform/http/schemas.js';
import { Party } from '../bookings/index.js';

export const NewEntry = When.extend({
  offeringId: Id,
  customerId: CustomerId,
  ...Party.shape,
  expiresAt: GivenInstant.optional().describe(
    'Absent: as long as the time can be booked, or 30 days for stock.',
  ),
  message: text(2_000).optional().describe('To the owner. Erased with the customer.'),
  behindOccupant: z
    .boolean()
    .optional()
    .describe('Queue behind the stay that is running now. Its occupant may renew first.'),
}).check(endsAfterStart);
export type NewEntry = z.output<typeof NewEntry>;

export const EntriesQuery = PageQuery.extend({
  resourceId: Id.optional(),
  offeringId: Id.optional(),
  customerId: CustomerId.optional().describe('Required of a storefront.'),
  status: z.enum(ENTRY_STATUSES).optional(),
});
export type EntriesQuery = z.output<typeof EntriesQuery>;

export const EntryView = z
  .object({
    id: z.string(),
    status: z.enum(ENTRY_STATUSES),
    bookingId: z.string().nullable().describe('The offered hold, once there is one.'),
    offeringId: z.string(),
    customerId: z.string(),
    startsAt: Timestamp.nullable(),
    endsAt: Timestamp.nullable(),
    quantity: z.int(),
    tickets: StoredTickets.optional().describe('Present if its offering has ticket types.'),
    guests: z.int().optional(),
    joinedAt: Timestamp,
    expiresAt: Timestamp,
    behindOccupantUntil: Timestamp.nullable(),
    voidReason: VoidReason.nullable(),
    message: z.string().nullable(),
  })
  .meta({ id: 'WaitlistEntry' });
export type EntryView = z.output<typeof EntryView>;

export async function entryViews(vault: Vault, entries: Entry[]): Promise<EntryView[]> {
  const open = await vault.opener(entries.map(({ message }) => message));
  return entries.map(
    ({ id, status, bookingId = null, offeringId, customerId, time, quantity, ...entry }) => ({
      id,
      status,
      bookingId,
      offeringId,
      customerId,
      startsAt: isoOrNull(time?.startsAt),
      endsAt: isoOrNull(time?.endsAt),
      quantity,
      tickets: entry.tickets,
      guests: entry.guests,
      joinedAt: iso(entry.joinedAt),
      expiresAt: iso(entry.expiresAt),
      behindOccupantUntil: isoOrNull(entry.occupant?.endsAt),
      voidReason: entry.voidReason ?? null,
      message: open(entry.message),
    }),
  );
}

export const entryView = async (vault: Vault, entry: Entry) => (await entryViews(vault, [entry]))[0]!;
