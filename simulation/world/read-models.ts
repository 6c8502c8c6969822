import type { Finder } from '#apps/api/platform/core/finder.js';
import { type Booking, isActive } from '#libs/domain/booking/booking.js';
import { stageOf } from '#libs/domain/booking/stage.js';
import { BulkAction, type BulkEvent } from '#libs/domain/bulk/bulk-action.js';
import { isConcerned } from '#libs/domain/bulk/treat.js';
import { Cart, type CartEvent } from '#libs/domain/cart/cart.js';
import { dueAt } from '#libs/domain/deadlines/due.js';
import { streamId } from '#libs/domain/decision-context.js';
import { isUnsettled, type Payment } from '#libs/domain/payment/payment.js';
import { entryDueAt } from '#libs/domain/queueing/serve.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import { Entry, type EntryEvent } from '#libs/domain/waitlist/entry.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import type { Page, PageRequest } from '#projections/paging.js';
import type { StoreLink } from './store-link.js';
import type { World } from './world.js';

export type Public<Class> = Pick<Class, keyof Class>;

/** What the tables hold for a `Finder`, by the same folds. Like them, it lags unless someone waits. */
export class MemoryReadModels {
  private position = 0;
  private readonly carts = new Map<string, Cart>();
  private readonly bookings = new Map<string, Booking>();
  private readonly due = new Map<string, { id: string; at: number }>();
  private readonly unsettled = new Map<string, Payment>();
  private readonly byIntent = new Map<string, Payment>();
  private readonly entries = new Map<string, Entry>();
  private readonly runningBulkActions = new Set<string>();

  constructor(private readonly world: World) {}

  finderFor(link: StoreLink): Public<Finder> {
    const { dice, conditions } = this.world;
    const current = <Found>(find: () => Found, waits = true) =>
      link.call(() => {
        if (waits) this.catchUp();
        return find();
      });
    const lagging = <Found>(find: () => Found) => current(find, !conditions.storeFault || dice.chance(0.7));
    const bookings = (suits: (booking: Booking) => boolean) =>
      current(() => [...this.bookings.values()].filter(suits));

    return {
      dueBookings: (now, page) => lagging(() => pageOf(this.due, page, ({ at }) => at <= now)),
      unsettledPayments: (page) => lagging(() => pageOf(this.unsettled, page)),
      resourcesWithEntries: (dueBy = Number.MAX_SAFE_INTEGER) =>
        lagging(() => {
          const due = [...this.entries.values()].filter((entry) => (entryDueAt(entry) ?? Infinity) <= dueBy);
          return [...new Set(due.map(({ resourceIds }) => resourceIds[0]!))];
        }),
      paymentOf: (intentId) => current(() => this.byIntent.get(intentId)),
      async runningStays(_, resourceId, now) {
        const running = await bookings((booking) => stageOf(booking, now) === 'in_progress');
        return running.filter(({ claims }) => resourceIdsOf(claims).includes(resourceId)).map(({ id }) => id);
      },
      runningBulkActions: () => lagging(() => [...this.runningBulkActions]),
      bookingsOfBulkAction: ({ intention }, now) =>
        bookings((booking) => isConcerned(intention, booking, now)),
      async *activeBookings(offeringId, now) {
        yield await bookings((booking) => booking.offeringId === offeringId && isActive(booking, now));
      },
    };
  }

  private catchUp() {
    const { log } = this.world.store;
    for (const event of log.slice(this.position)) {
      if (streamId(Cart, event.stream)) this.foldCart(event);
      const actionId = streamId(BulkAction, event.stream);
      const { type } = event as BulkEvent;
      if (type === 'BulkActionRequested' || type === 'BulkActionRetried')
        this.runningBulkActions.add(actionId!);
      if (type === 'BulkActionFinished') this.runningBulkActions.delete(actionId!);
      if (!streamId(Entry, event.stream)) continue;
      const before = this.entries.get(event.stream) ?? null;
      this.entries.set(event.stream, Entry.evolve(before, event as EntryEvent, event.recordedAt)!);
    }
    this.position = log.length;
  }

  private foldCart(event: StoredEvent) {
    const before = this.carts.get(event.stream) ?? Cart.initial;
    const cart = Cart.evolve(before, event as CartEvent, event.recordedAt);
    this.carts.set(event.stream, cart);

    for (const booking of cart.bookings) {
      const { id } = booking;
      const at = dueAt(booking);
      this.bookings.set(id, booking);
      if (at === null) this.due.delete(id);
      else this.due.set(id, { id, at });
    }
    for (const payment of cart.payments) {
      if (payment.intentId) this.byIntent.set(payment.intentId, payment);
      if (isUnsettled(payment)) this.unsettled.set(payment.id, payment);
      else this.unsettled.delete(payment.id);
    }
  }
}

function pageOf<Row extends { id: string }>(
  rows: Map<string, Row>,
  { limit, after = '' }: PageRequest,
  suits: (row: Row) => boolean = () => true,
): Page<Row> {
  const rest = [...rows.values()].filter((row) => row.id > after && suits(row));
  rest.sort((a, b) => (a.id < b.id ? -1 : 1));
  return { items: rest.slice(0, limit), next: rest.length > limit ? rest[limit - 1]!.id : null };
}
