import { Inject } from '@nestjs/common';
import { z } from 'zod';
import { eventsAbout, whileOwnedBy } from '#libs/audit/history.js';
import { wholeStreams } from '#libs/audit/pages.js';
import { may, type Principal } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { Cart } from '#libs/domain/cart/cart.js';
import { Customer, isEncryptedUnder } from '#libs/domain/customer/customer.js';
import { streamName } from '#libs/domain/decision-context.js';
import { withoutUnsentDeliveries } from '#libs/domain/guest/delivery.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { customerRecipient } from '#libs/domain/mail/contact.js';
import { notFound } from '#libs/domain/refusal.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { MessageLog } from '#libs/notifications/message-log.js';
import { Vault } from '#libs/privacy/vault.js';
import { bookingsJoinedOrLeftBy } from '#projections/bookings/joined.js';
import { listBookings } from '#projections/bookings/queries.js';
import type { ReadDb } from '#projections/tables.js';
import { entriesOf } from '#projections/waitlist/of-customer.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { PageQuery, Timestamp } from '../../platform/http/schemas.js';
import { EventView, eventView } from '../audit/index.js';
import { BookingView, currentView, revealAll } from '../bookings/index.js';
import { CustomerView, customerView } from '../customers/index.js';
import { MessageView, messageView } from '../mail/index.js';
import { PaymentView, paymentView } from '../payments/index.js';
import { EntryView, entryViews } from '../waitlist/index.js';

const FIRST_PAGE = 'On the first page only.';

export const ExportQuery = PageQuery.extend({
  limit: PageQuery.shape.limit
    .unwrap()
    .optional()
    .describe('Bookings to a page. Without it, the answer is whole.'),
});
export type ExportQuery = z.output<typeof ExportQuery>;

export const PersonExport = z.object({
  customer: CustomerView,
  bookings: z.array(BookingView),
  payments: z
    .array(PaymentView)
    .describe(
      'Theirs, for the bookings on this page. The first also has those for bookings that they handed over.',
    ),
  waitlist: z.array(EntryView).describe(FIRST_PAGE),
  participations: z
    .array(
      z.object({
        bookingId: z.string(),
        share: z.int().nullable(),
        joinedAt: Timestamp,
        leftAt: Timestamp.nullable(),
      }),
    )
    .describe(`The bookings that they joined. ${FIRST_PAGE}`),
  messages: z.array(MessageView).describe(`The record of mail to them, which keeps no text. ${FIRST_PAGE}`),
  events: z.array(EventView).describe('What the log has on them, decrypted, with their earlier details.'),
  next: z.string().nullable(),
});
export type PersonExport = z.output<typeof PersonExport>;

@Query()
export class ExportCustomer {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly messages: MessageLog,
  ) {}

  async execute({
    request,
    id,
    page,
  }: WithRequest<{ id: string; page: ExportQuery }>): Promise<PersonExport> {
    const db = await this.readModels.current(request);
    const now = this.clock.now();
    const isFirst = page.after === undefined;
    const { items: bookings, next } = await bookingsOf(db, id, page, now);
    const entries = isFirst ? await entriesOf(db, id) : [];
    const others = isFirst ? await bookingsJoinedOrLeftBy(db, id) : [];
    const participations = participationsIn(others, id);
    const handedOver = others.filter(
      (each) => each.customerId !== id && each.formerCustomerIds?.includes(id),
    );
    const everTheirs = [...bookings, ...handedOver];
    const { customer, views, payments } = await this.runner.read((context) => ({
      customer: context.read(Customer, id),
      views: bookings.map((booking) => currentView(context, booking, request.caller)),
      payments: [...new Set(everTheirs.map((each) => cartIdOf(each.id)))].flatMap((cartId) =>
        paymentsBy(id, context.read(Cart, cartId)),
      ),
    }));

    const own = isFirst
      ? [streamName(Customer, id), ...entries.map((entry) => streamName(Entry, entry.id))]
      : [];
    const events = await this.readableEvents(request.caller, id, own, everTheirs);
    if (isFirst && !events.length && !participations.length) throw notFound('customer', id);
    const ids = new Set(everTheirs.map((booking) => booking.id));
    return {
      customer: customerView(id, await this.vault.open(customer.details), customer.groups),
      bookings: await revealAll(this.vault, views),
      payments: payments
        .filter(({ shares }) => shares.some(({ bookingId }) => ids.has(bookingId)))
        .map(paymentView),
      waitlist: await entryViews(this.vault, entries),
      participations,
      messages: isFirst ? await this.messagesTo(id) : [],
      events,
      next,
    };
  }

  private async messagesTo(customerId: string) {
    return (await this.messages.allTo(customerRecipient(customerId))).map(messageView);
  }

  /** It decrypts whatever is under the person's key, so a new kind of event needs nothing here. */
  private async readableEvents(
    caller: Principal,
    customerId: string,
    streams: string[],
    bookings: { id: string }[],
  ) {
    const carts = await wholeStreams(
      this.store,
      bookings.map(({ id }) => streamName(Cart, cartIdOf(id))),
    );
    const all = [
      ...(await wholeStreams(this.store, streams)).flat(),
      ...bookings.flatMap(({ id }, index) => {
        const events = whileOwnedBy(customerId, eventsAbout(id, carts[index]!));
        return may(caller, 'back-office.read') ? events : withoutUnsentDeliveries(events);
      }),
    ];
    const keyId = await this.vault.keyIdOf(customerId);
    const open = await this.vault.opener([keyId]);
    const reveal = (_: string, value: unknown) => (isEncryptedUnder(keyId, value) ? open(value) : value);
    const once = new Map(all.map((event) => [event.position, eventView(event)]));
    return JSON.parse(JSON.stringify([...once.values()], reveal)) as EventView[];
  }
}

async function bookingsOf(db: ReadDb, customerId: string, { limit, after }: ExportQuery, now: number) {
  const pageAfter = (after?: string) =>
    listBookings(db, { customerId }, { limit: limit ?? 1_000, after }, now);
  let page = await pageAfter(after);
  const items = [...page.items];
  while (!limit && page.next) items.push(...(page = await pageAfter(page.next)).items);
  return { items, next: page.next };
}

const paymentsBy = (customerId: string, { payments, bookings }: Cart) =>
  payments.filter(({ formerCustomerId = bookings[0]!.customerId }) => formerCustomerId === customerId);

function participationsIn(bookings: Booking[], customerId: string) {
  return bookings.flatMap(({ id: bookingId, participants = [] }) =>
    participants
      .filter((each) => each.customerId === customerId)
      .map(({ share = null, joinedAt, leftAt }) => ({
        bookingId,
        share,
        joinedAt: iso(joinedAt),
        leftAt: isoOrNull(leftAt),
      })),
  );
}
