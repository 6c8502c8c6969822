import { Injectable } from '@nestjs/common';
import type { Context } from '#libs/audit/sentences/context.js';
import { sentenceFor } from '#libs/audit/sentences/sentences.js';
import { idsIn, partsOf } from '#libs/audit/streams.js';
import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import { bookingIn, type Cart, cartOf, paymentIn } from '#libs/domain/cart/cart.js';
import { referenceOf } from '#libs/domain/ids.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { Vault } from '#libs/privacy/vault.js';
import { bookingsWithIds } from '#projections/bookings/queries.js';
import { businessZone } from '#projections/catalogue/queries.js';
import { customersAfter } from '#projections/customers/queries.js';
import { keyNames } from '#projections/keys/queries.js';
import { formerResources, namesOf, zonesOf } from '#projections/names/queries.js';
import { paymentsWithIds } from '#projections/payments/queries.js';
import { whileRebuilding } from '#projections/projector/usable-tables.js';
import type { ReadDb } from '#projections/tables.js';
import { ERASED, Roster } from '../../platform/auth/roster.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { customerView } from '../customers/index.js';
import { eventView, type ToldEvent } from './audit.schemas.js';

/** The field of an event that holds an encrypted reason. */
const REASON_IN: Record<string, string> = {
  BookingCancelled: 'reason',
  RefundRequested: 'reason',
  BookingRepriced: 'agreedReason',
};

type People = Pick<Context, 'customerName' | 'open'>;

const NOBODY: People = { customerName: () => undefined, open: () => undefined };

const byId = <Item extends { id: string }>(items: Item[]) => new Map(items.map((item) => [item.id, item]));

/** Puts events into words, with the names that the read models have for what they mention. */
@Injectable()
export class Narrator {
  constructor(
    private readonly vault: Vault,
    private readonly runner: CommandRunner,
    private readonly roster: Roster,
  ) {}

  /** It opens no customer's data, because people keep copies of the log that an erasure could not reach. */
  async tell(db: ReadDb, events: StoredEvent[], people = NOBODY): Promise<ToldEvent[]> {
    const ids = idsIn(events);
    const bookings = byId(
      await bookingsWithIds(db, ids.bookings).catch(this.fromCarts(ids.bookings, bookingIn)),
    );
    const payments = byId(
      await paymentsWithIds(db, ids.payments).catch(this.fromCarts(ids.payments, paymentIn)),
    );
    const resources = await namesOf(db, 'resources', ids.resources);
    const former = await formerResources(db, ids.resources);
    const offerings = await namesOf(db, 'offerings', ids.offerings);
    const zones = await zonesOf(db, ids.resources);
    const keys = await keyNames(db, ids.keys);
    const staff = await this.roster.namesOf(ids.staff);
    const ownZone = await businessZone(db);

    const namesAt = (instant: number) => ({
      resourceName: (id: string) =>
        former.get(id)?.find(({ until }) => instant < until)?.name ?? resources.get(id) ?? id,
      offeringName: (id: string) => offerings.get(id) ?? id,
      staffName: (id: string) => (staff.get(id) === ERASED ? 'Someone' : (staff.get(id) ?? id)),
    });
    function subjectOf(stream: string, names: ReturnType<typeof namesAt>, bookingId?: string) {
      const { category, id } = partsOf(stream);
      if (category === 'resource' || category === 'feed') return names.resourceName(id);
      if (['offering', 'slots', 'limit'].includes(category)) return names.offeringName(id);
      if (category === 'cart' || bookingId) return `Booking ${referenceOf(bookingId ?? id)}`;
      if (category === 'customer') return `Customer ${id}`;
      if (category === 'key') return `The key "${keys.get(id) ?? id}"`;
      return category[0]!.toUpperCase() + category.slice(1);
    }

    return events.map((event) => {
      const { stream, actor } = event;
      const data = (event.data ?? {}) as { bookingId?: string; paymentId?: string; timeZone?: string };
      const [booking, payment] = [bookings.get(data.bookingId!), payments.get(data.paymentId!)];
      const names = namesAt(event.recordedAt);
      const subject = subjectOf(stream, names, booking?.id);
      const summary = sentenceFor(event, {
        ...names,
        ...people,
        stream,
        subject,
        payment,
        currency: (payment ?? booking?.terms.price)?.currency,
        timeZone: booking?.timeZone ?? data.timeZone ?? zones.get(partsOf(stream).id) ?? ownZone,
      });
      const actorId = actor.split(':')[1]!;
      return {
        ...eventView(event),
        subject,
        summary,
        actorName: keys.get(actorId) ?? staff.get(actorId) ?? null,
      };
    });
  }

  /** The same, with the names of the customers whom the caller may see, and the reasons that people gave. */
  async tellWithPeople(db: ReadDb, events: StoredEvent[], caller: Principal) {
    const ids = idsIn(events).customers;
    const customers = byId(await customersAfter(db, { ids, scope: scopeOf(caller) }, '', ids.length));
    const open = await this.vault.opener([
      ...[...customers.values()].map(({ details }) => details),
      ...events.map(({ type, data }) => REASON_IN[type] && (data as Record<string, string>)[REASON_IN[type]]),
    ]);
    const customerName = (id: string) => customerView(id, open(customers.get(id)?.details)).name ?? undefined;
    return this.tell(db, events, { open, customerName });
  }

  /** While their read model is being rebuilt, bookings and payments are read from their streams. */
  private fromCarts<Item>(ids: string[], find: (cart: Cart, id: string) => Item | undefined) {
    return whileRebuilding(() =>
      this.runner.read((context) => ids.flatMap((id) => find(cartOf(context, id), id) ?? [])),
    );
  }
}
