import { setImmediate } from 'node:timers/promises';
import { Query, QueryHandler } from '@nestjs/cqrs';
import { CUSTOMER, isStaff } from '#libs/domain/access/caller.js';
import { isCommitted, isTentative } from '#libs/domain/booking/booking.js';
import { supplyFor } from '#libs/domain/booking/claiming.js';
import { isWalkIn } from '#libs/domain/booking/place-hold.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import type { Ledger } from '#libs/domain/ledger.js';
import { Offering, offeringFor } from '#libs/domain/offering/offering.js';
import { type FreeSlot, searchInParts, summariseDays, windowOfDays } from '#libs/domain/offering/search.js';
import { notFound } from '#libs/domain/refusal.js';
import { dateOf, DAY, from as onwardsFrom, isoOrNull } from '#libs/domain/time.js';
import { findOffering, listOfferings } from '#projections/catalogue/queries.js';
import { saleStatusReader } from '#projections/catalogue/sale-status.js';
import { mapPage, type Page } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import type { Tagged } from '../http/editing.js';
import { intervalOf } from '../http/schemas.js';
import {
  type CalendarQuery,
  type CalendarView,
  type OfferingsQuery,
  offeringView,
  type OfferingView,
  type SlotsQuery,
  type SlotsView,
  taggedOffering,
} from './offerings.schemas.js';

export class GetOffering extends Query<Tagged<OfferingView>> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetOffering)
export class GetOfferingHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, id }: GetOffering) {
    const db = await this.readModels.current(call);
    const offering = await findOffering(db, {
      id,
      ownerId: call.caller.ownerId,
    });
    if (!offering) throw notFound('offering', id);
    const statusOf = await saleStatusReader(db, [offering]);
    return taggedOffering(offering, statusOf(offering));
  }
}

export class ListOfferings extends Query<Page<OfferingView>> {
  constructor(
    readonly call: Call,
    readonly query: OfferingsQuery,
  ) {
    super();
  }
}

@QueryHandler(ListOfferings)
export class ListOfferingsHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: ListOfferings) {
    const { caller } = call;
    const filter = {
      resourceId: query.resourceId,
      ownerId: caller.ownerId,
      active: isStaff(caller) ? query.active : true,
      archived: isStaff(caller) && query.archived === true,
    };
    const db = await this.readModels.current(call);
    const page = await listOfferings(db, filter, query);
    const statusOf = await saleStatusReader(db, page.items);
    return mapPage(page, (offering) => ({ ...offeringView(offering), ...statusOf(offering) }));
  }
}

const searchBy = ({ caller }: Call, query: SlotsQuery | CalendarQuery) => ({
  caller: query.asCustomer ? CUSTOMER : caller,
  immediate: isWalkIn(caller, query),
  rangeMinutes: query.durationMinutes,
});

/** A slot that starts in a range can end long after it, in time that is set aside for the waitlist. */
function supplyFrom(startsAt: number, ledger: Ledger, { caller }: Call, id: string, bookingId?: string) {
  const offering = offeringFor(ledger, caller, id);
  const booking = bookingId === undefined ? undefined : bookingFor(ledger, caller, bookingId);
  const moving = booking && (isTentative(booking) || isCommitted(booking)) ? booking : undefined;
  return supplyFor(ledger, offering, onwardsFrom(startsAt), { customerId: moving?.customerId }, moving);
}

/** Lets other requests go between the parts of a long search. */
async function gather<Item>(parts: Iterable<FreeSlot[]>, view: (slot: FreeSlot) => Item) {
  const items: Item[] = [];
  for (const part of parts) {
    items.push(...part.map(view));
    await setImmediate();
  }
  return items;
}

export class FindSlots extends Query<SlotsView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly query: SlotsQuery,
  ) {
    super();
  }
}

/** Searches the very states that decide a hold. They hold no history, so history costs a search nothing. */
@QueryHandler(FindSlots)
export class FindSlotsHandler {
  constructor(private readonly decider: Decider) {}

  async execute({ call, id, query }: FindSlots) {
    const window = intervalOf(query);
    const supply = await this.decider.read((ledger) =>
      supplyFrom(window.startsAt, ledger, call, id, query.bookingId),
    );
    const slots = await gather(
      searchInParts(supply, {
        ...searchBy(call, query),
        window,
        alreadySold: query.bookingId !== undefined && isStaff(call.caller),
      }),
      ({ time, available }) => ({
        startsAt: isoOrNull(time?.startsAt),
        endsAt: isoOrNull(time?.endsAt),
        available,
      }),
    );
    return { slots };
  }
}

export class GetCalendar extends Query<CalendarView> {
  constructor(
    readonly call: Call,
    readonly query: CalendarQuery,
  ) {
    super();
  }
}

@QueryHandler(GetCalendar)
export class GetCalendarHandler {
  constructor(private readonly decider: Decider) {}

  async execute({ call, query }: GetCalendar) {
    const { from, to, offeringIds } = query;
    const search = searchBy(call, query);
    // A local day can begin before that of UTC.
    const inAnyZone = (from - 1) * DAY;
    const supplies = await this.decider.read((ledger) => {
      // Asking for all of them first lets those that are not at hand load together.
      for (const id of offeringIds) ledger.read(Offering, id);
      return offeringIds.map((id) => supplyFrom(inAnyZone, ledger, call, id));
    });
    const offerings = [];
    for (const supply of supplies) {
      const parts = searchInParts(supply, { ...search, window: windowOfDays(supply, from, to) });
      const days = summariseDays(supply, from, to, await gather(parts, (slot) => slot));
      offerings.push({
        offeringId: supply.offering.id,
        days: days.map(({ day, ...counts }) => ({ date: dateOf(day), ...counts })),
      });
    }
    return { offerings };
  }
}
