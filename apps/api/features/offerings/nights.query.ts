import { z } from 'zod';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { dayAt } from '#libs/domain/calendar/zone.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { Money } from '#libs/domain/money/money.js';
import type { Offering } from '#libs/domain/offering/offering.js';
import { supplyOf, zoneOfSupply } from '#libs/domain/offering/on-offer.js';
import { saleTo } from '#libs/domain/offering/sale.js';
import { searchInParts, timeSearched, windowOfDays } from '#libs/domain/offering/search.js';
import { listedPrices } from '#libs/domain/pricing/listed-prices.js';
import { invalid } from '#libs/domain/refusal.js';
import { supplyFor } from '#libs/domain/selling/claiming.js';
import { dateOf } from '#libs/domain/time.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';

export const NightsView = z.object({
  nights: z.array(
    z.object({
      date: z.iso.date(),
      available: z.int(),
      price: Money.nullable().describe('With tax, and without fees. Null unless the price is by the night.'),
    }),
  ),
});

interface Looking {
  readonly offering: Offering;
  /** Whose prices to give. */
  readonly customerId?: string;
  /** A booking whose own nights count as free. */
  readonly moving?: Booking;
}

interface NightsQuery {
  readonly from: number;
  readonly to: number;
  readonly resourceId?: string;
}

/** Each night on its own, though a stay may have to be longer, or begin on another day. */
@Query()
export class FindNights {
  constructor(private readonly browsing: Browsing) {}

  execute({ find, query }: { find: Decision<Looking>; query: NightsQuery }) {
    return this.browsing.inSteps(async (read, nextStep): Promise<z.output<typeof NightsView>> => {
      const { supply, search, sale } = await read((context) => {
        const { offering, customerId, moving } = find(context);
        if (offering.timing.type !== 'nights') throw invalid('id', 'The offering is not sold by the night');
        const window = windowOfDays(supplyOf(context, offering), query.from, query.to);
        const passOver = ['length', 'grid'] as const;
        const search = { caller: CUSTOMER, window, nights: 1, resourceId: query.resourceId, passOver };
        const supply = supplyFor(
          context,
          offering,
          timeSearched(offering, search),
          { customerId: moving?.customerId },
          moving,
        );
        return { supply, search, sale: saleTo(context, offering, customerId) };
      });
      const [{ offering }, zone] = [supply, zoneOfSupply(supply)];
      const priceAt = listedPrices({ ...offering, addOns: undefined }, zone, sale);
      const nights = [];
      for (const part of searchInParts(supply, search)) {
        for (const { time, available } of part) {
          const price = offering.price?.per === 'night' ? priceAt(time) : null;
          nights.push({ date: dateOf(dayAt(zone, time!.startsAt)), available, price });
        }
        await nextStep();
      }
      return { nights };
    });
  }
}
