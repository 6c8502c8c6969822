/** What a visitor can do once they have proven an email address. */
import { z } from 'zod';
import { STAGES } from '#libs/domain/booking/stage.js';
import { bookingIn, cartOf } from '#libs/domain/cart/cart.js';
import { Customer } from '#libs/domain/customer/customer.js';
import { notFound, signInRequired } from '#libs/domain/refusal.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { queueForVisitor } from '#libs/domain/visitors/shopping.js';
import { anonymousOwner } from '#libs/domain/visitors/cart-owner.js';
import { Vault } from '#libs/privacy/vault.js';
import { listBookings } from '#projections/bookings/queries.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Command, Query } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { GuestLinks } from '../mail/index.js';
import { bookingView } from './cart-view.js';
import type { InLocale, PublicEntryRequest } from './public.schemas.js';
import { SiteCustomers } from './site-customers.js';
import { needsCustomerToken, type SiteVisitor, type WithVisitor } from './visitor-gate.js';

function provenBy({ proven }: SiteVisitor) {
  if (!proven) throw needsCustomerToken();
  return proven;
}

export const Me = z.object({
  email: z.string(),
  name: z.string().nullable(),
  phone: z.string().nullable(),
  isMember: z.boolean().describe('Whether they are in any customer group.'),
});

@Query()
export class GetMe {
  execute({ visitor }: WithVisitor): Promise<z.output<typeof Me>> {
    const { email, customers } = provenBy(visitor);
    const { name = null, phone = null, groups = [] } = customers[0] ?? {};
    return Promise.resolve({ email, name, phone, isMember: groups.length > 0 });
  }
}

const MAX_LISTED = 100;
const MAX_CUSTOMERS_LISTED = 20;

/** A hold is still a matter for its cart, and one that came to nothing was never a booking. */
const wasBooked = ({ confirmedAt, status }: Booking) =>
  confirmedAt !== undefined || status === 'pending_approval';

@Query()
export class ListMyBookings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly browsing: Browsing,
    private readonly clock: Clock,
  ) {}

  async execute({ visitor, locale }: WithVisitor<InLocale>) {
    const { customers } = provenBy(visitor);
    const db = await this.readModels.current(visitor.request);
    const stages = STAGES.filter((stage) => stage !== 'expired' && stage !== 'awaiting_payment');
    const found: Booking[] = [];
    for (const { id: customerId } of customers.slice(0, MAX_CUSTOMERS_LISTED)) {
      const page = { limit: MAX_LISTED, order: 'newest' } as const;
      found.push(...(await listBookings(db, { customerId, stages }, page, this.clock.now())).items);
    }
    const latest = found
      .filter(wasBooked)
      .sort((a, b) => b.placedAt - a.placedAt)
      .slice(0, MAX_LISTED);
    const items = await this.browsing.read((context) =>
      latest.map((each) => bookingView(context, each, locale)),
    );
    return { items, next: null };
  }
}

export const GuestPage = z.object({ url: z.string() });

/** The code has shown what a mailed link would: that they read this mailbox. */
@Command()
export class LinkToMyBooking {
  constructor(
    private readonly runner: CommandRunner,
    private readonly links: GuestLinks,
  ) {}

  async execute({ visitor, id }: WithVisitor<{ id: string }>) {
    const { customers } = provenBy(visitor);
    const { addressSince = 0 } = await this.runner.read((context) => {
      const booking = bookingIn(cartOf(context, id), id);
      if (!booking || !wasBooked(booking) || !customers.some((each) => each.id === booking.customerId))
        throw notFound('booking', id);
      return context.read(Customer, booking.customerId);
    });
    const [url] = await this.links.issue([id], addressSince);
    // Without PUBLIC_URL, the service does not know where its visitors reach it.
    return { url: this.links.areOn ? url! : new URL(url!).pathname };
  }
}

export const PublicEntry = z.object({
  id: z.string(),
  status: z.string(),
  startsAt: Timestamp.nullable(),
  endsAt: Timestamp.nullable(),
  quantity: z.int(),
  expiresAt: Timestamp,
});

@Command()
export class JoinAsVisitor {
  constructor(
    private readonly runner: CommandRunner,
    private readonly customers: SiteCustomers,
    private readonly vault: Vault,
  ) {}

  async execute({ visitor, entry: { customer, ...wanted } }: WithVisitor<{ entry: PublicEntryRequest }>) {
    const { request, proven } = visitor;
    if (!proven) throw signInRequired();
    // Rehearsed first, so that a refusal makes no customer.
    if (!visitor.customerId) {
      const { customerId } = anonymousOwner('waiting');
      await this.runner.read((context) =>
        queueForVisitor(context, visitor, { ...wanted, customerId }, newId),
      );
    }
    const customerId = await this.customers.forProven(request, proven, { ...customer, email: proven.email });
    const message = await this.vault.encrypt(customerId, wanted.message);
    return this.runner.commit(request, (context): z.output<typeof PublicEntry> => {
      const entry = queueForVisitor(context, visitor, { ...wanted, customerId, message }, newId);
      const { id, status, time, quantity, expiresAt } = entry;
      const [startsAt, endsAt] = [isoOrNull(time?.startsAt), isoOrNull(time?.endsAt)];
      return { id, status, startsAt, endsAt, quantity, expiresAt: iso(expiresAt) };
    });
  }
}
