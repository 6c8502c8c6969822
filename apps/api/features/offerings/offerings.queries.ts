import { setImmediate } from 'node:timers/promises';
import { CUSTOMER, may } from '#libs/domain/access/principal.js';
import { isCommitted, isTentative } from '#libs/domain/booking/booking.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Offering, offeringFor } from '#libs/domain/offering/offering.js';
import { type FreeSlot, searchInParts, summariseDays, windowOfDays } from '#libs/domain/offering/search.js';
import { notFound } from '#libs/domain/refusal.js';
import { supplyFor } from '#libs/domain/selling/claiming.js';
import { isWalkIn } from '#libs/domain/selling/place-hold.js';
import { dateOf, DAY, from as onwardsFrom, isoOrNull } from '#libs/domain/time.js';
import { findOffering, listOfferings } from '#projections/catalogue/queries.js';
import { saleStatusReader } from '#projections/catalogue/sale-status.js';
import { mapPage, type Page } from '#projections/paging.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import type { Tagged } from '../../platform/http/editing.js';
import { intervalOf } from '../../platform/http/schemas.js';
import {
  type CalendarQuery,
  type CalendarView,
  type OfferingsQuery,
  type OfferingView,
  offeringView,
  type SlotsQuery,
  type SlotsView,
  taggedOffering,
} from './offerings.schemas.js';

@Query()
export class GetOffering {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<Tagged<OfferingView>> {
    const db = await this.readModels.current(request);
    const offering = await findOffering(db, {
      id,
      ownerId: request.caller.ownerId,
    });
    if (!offering) throw notFound('offering', id);
    const statusOf = await saleStatusReader(db, [offering]);
    return taggedOffering(offering, statusOf(offering));
  }
}

@Query()
export class ListOfferings {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: OfferingsQuery }>): Promise<Page<OfferingView>> {
    const { caller } = request;
    const filter = {
      resourceId: query.resourceId,
      ownerId: caller.ownerId,
      active: may(caller, 'back-office.read') ? query.active : true,
      archived: may(caller, 'back-office.read') && query.archived === true,
    };
    const db = await this.readModels.current(request);
    const page = await listOfferings(db, filter, query);
    const statusOf = await saleStatusReader(db, page.items);
    return mapPage(page, (offering) => ({ ...offeringView(offering), ...statusOf(offering) }));
  }
}

const searchBy = ({ caller }: RequestContext, query: SlotsQuery | CalendarQuery) => ({
  caller: query.asCustomer ? CUSTOMER : caller,
  immediate: isWalkIn(caller, query),
  rangeMinutes: query.durationMinutes,
});

/** A slot that starts in a range can end long after it, in time that is set aside for the waitlist. */
function supplyFrom(
  startsAt: number,
  context: DecisionContext,
  { caller }: RequestContext,
  id: string,
  bookingId?: string,
) {
  const offering = offeringFor(context, caller, id);
  const booking = bookingId === undefined ? undefined : bookingFor(context, caller, bookingId);
  const moving = booking && (isTentative(booking) || isCommitted(booking)) ? booking : undefined;
  return supplyFor(context, offering, onwardsFrom(startsAt), { customerId: moving?.customerId }, moving);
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

/** Searches the very states that decide a hold. They hold no history, so history costs a search nothing. */
@Query()
export class FindSlots {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, id, query }: WithRequest<{ id: string; query: SlotsQuery }>): Promise<SlotsView> {
    const window = intervalOf(query);
    const supply = await this.runner.read((context) =>
      supplyFrom(window.startsAt, context, request, id, query.bookingId),
    );
    const slots = await gather(
      searchInParts(supply, {
        ...searchBy(request, query),
        window,
        alreadySold: query.bookingId !== undefined && may(request.caller, 'bookings.manage'),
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

@Query()
export class GetCalendar {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, query }: WithRequest<{ query: CalendarQuery }>): Promise<CalendarView> {
    const { from, to, offeringIds } = query;
    const search = searchBy(request, query);
    // A local day can begin before that of UTC.
    const inAnyZone = (from - 1) * DAY;
    const supplies = await this.runner.read((context) => {
      // All are read before any is used, so that those which are not cached load in one trip.
      for (const id of offeringIds) context.read(Offering, id);
      return offeringIds.map((id) => supplyFrom(inAnyZone, context, request, id));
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
