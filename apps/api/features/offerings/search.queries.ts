import { CUSTOMER, may } from '#libs/domain/access/principal.js';
import { isCommitted, isTentative } from '#libs/domain/booking/booking.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { offeringFor } from '#libs/domain/offering/offering.js';
import { supplyOf, zoneOfSupply } from '#libs/domain/offering/on-offer.js';
import { saleTo } from '#libs/domain/offering/sale.js';
import { SearchMemory } from '#libs/domain/offering/search-memory.js';
import {
  type FreeSlot,
  searchInParts,
  summariseDays,
  timeSearched,
  windowOfDays,
} from '#libs/domain/offering/search.js';
import { listedPrices } from '#libs/domain/pricing/listed-prices.js';
import { supplyFor } from '#libs/domain/selling/claiming.js';
import { isWalkIn } from '#libs/domain/selling/place-hold.js';
import { dateOf, isoOrNull } from '#libs/domain/time.js';
import type { NextStep } from '#libs/event-store/read-lane.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { intervalOf } from '../../platform/http/schemas.js';
import type { CalendarQuery, CalendarView, SlotsQuery, SlotsView } from './offerings.schemas.js';

/** So many of a calendar's offerings are read from one moment of the log, in one step. */
const OFFERINGS_AT_ONCE = 10;

const searchBy = ({ caller }: RequestContext, query: SlotsQuery | CalendarQuery) => ({
  caller: query.asCustomer ? CUSTOMER : caller,
  immediate: isWalkIn(caller, query),
  rangeMinutes: query.durationMinutes,
  nights: query.nights,
});

/** Lets other requests go between the parts of a long search. */
async function gather<Item>(parts: Iterable<FreeSlot[]>, nextStep: NextStep, view: (slot: FreeSlot) => Item) {
  const items: Item[] = [];
  for (const part of parts) {
    items.push(...part.map(view));
    await nextStep();
  }
  return items;
}

/** Searches the very states that decide a hold. They hold no history, so history costs a search nothing. */
@Query()
export class FindSlots {
  constructor(
    private readonly browsing: Browsing,
    private readonly memory: SearchMemory,
  ) {}

  execute({ request, id, query }: WithRequest<{ id: string; query: SlotsQuery }>): Promise<SlotsView> {
    const { caller } = request;
    const { bookingId } = query;
    const search = {
      ...searchBy(request, query),
      window: intervalOf(query),
      stepMinutes: query.stepMinutes,
      resourceId: query.resourceId,
      alreadySold: bookingId !== undefined && may(caller, 'bookings.manage'),
    };
    const look = (context: DecisionContext) => {
      const offering = offeringFor(context, caller, id);
      const booking = bookingId === undefined ? undefined : bookingFor(context, caller, bookingId);
      const moving = booking && (isTentative(booking) || isCommitted(booking)) ? booking : undefined;
      const supply = supplyFor(
        context,
        offering,
        timeSearched(offering, search),
        { customerId: moving?.customerId },
        moving,
      );
      return { supply, sale: saleTo(context, offering, query.customerId ?? booking?.customerId) };
    };
    return this.browsing.inSteps(async (read, nextStep) => {
      const { supply, sale } = await read(look);
      const priceAt = listedPrices(supply.offering, zoneOfSupply(supply), sale);
      const parts = searchInParts(supply, search, this.memory);
      const slots = await gather(parts, nextStep, ({ time, available }) => ({
        startsAt: isoOrNull(time?.startsAt),
        endsAt: isoOrNull(time?.endsAt),
        available,
        price: priceAt(time),
      }));
      return { slots };
    });
  }
}

@Query()
export class GetCalendar {
  constructor(
    private readonly browsing: Browsing,
    private readonly memory: SearchMemory,
  ) {}

  execute({ request, query }: WithRequest<{ query: CalendarQuery }>): Promise<CalendarView> {
    const { from, to, offeringIds } = query;
    const look = (ids: string[]) => (context: DecisionContext) =>
      ids
        .map((id) => offeringFor(context, request.caller, id))
        .map((offering) => {
          const search = {
            ...searchBy(request, query),
            window: windowOfDays(supplyOf(context, offering), from, to),
          };
          return { search, supply: supplyFor(context, offering, timeSearched(offering, search), {}) };
        });
    return this.browsing.inSteps(async (read, nextStep) => {
      const offerings = [];
      for (let first = 0; first < offeringIds.length; first += OFFERINGS_AT_ONCE) {
        for (const { search, supply } of await read(
          look(offeringIds.slice(first, first + OFFERINGS_AT_ONCE)),
        )) {
          const slots = await gather(searchInParts(supply, search, this.memory), nextStep, (slot) => slot);
          const days = summariseDays(supply, from, to, slots);
          offerings.push({
            offeringId: supply.offering.id,
            days: days.map(({ day, ...counts }) => ({ date: dateOf(day), ...counts })),
          });
        }
      }
      return { offerings };
    });
  }
}
