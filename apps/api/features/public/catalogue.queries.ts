import { Inject } from '@nestjs/common';
import { z } from 'zod';
import { EVERYTHING } from '#libs/domain/access/scope.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { StoredBusiness } from '#libs/domain/site/business.js';
import { picturePath } from '#libs/domain/site/picture-id.js';
import { isOnSite } from '#libs/domain/site/presentation.js';
import { DAY, iso } from '#libs/domain/time.js';
import { MAX_VISITOR_UNITS } from '#libs/domain/visitor-limits/house.js';
import { publishedOffering } from '#libs/domain/visitors/visitor.js';
import { listOfferings } from '#projections/catalogue/queries.js';
import type { Page } from '#projections/paging.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Buses, Query } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { MailTransport } from '../mail/index.js';
import { FindSlots, type SlotsView } from '../offerings/index.js';
import { StripeConnection } from '../payments/index.js';
import { offeringView, type PublicOffering } from './offering-view.js';
import type { NearestQuery, PublicOfferingsQuery, PublicSlotsQuery } from './public.schemas.js';
import type { WithVisitor } from './visitor-gate.js';

export const PublicSite = z
  .object({
    business: StoredBusiness.describe('Its `logo` is a path.'),
    sandbox: z.boolean(),
    payments: z.object({
      kind: z.enum(['stripe', 'test', 'none']).describe("`test`: a sandbox's test cards."),
      publishableKey: z.string().optional(),
    }),
    mail: z.enum(['smtp', 'inbox', 'none']).describe("`inbox`: mail goes to a sandbox's inbox."),
    now: Timestamp,
    maxUnits: z.int(),
  })
  .meta({ id: 'PublicSite' });

@Query()
export class GetSite {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly browsing: Browsing,
    private readonly stripe: StripeConnection,
    private readonly mail: MailTransport,
  ) {}

  execute(): Promise<z.output<typeof PublicSite>> {
    const { sandbox, STRIPE_PUBLISHABLE_KEY: publishableKey } = this.config;
    return this.browsing.read((context) => {
      const { business = {} } = settingsOf(context);
      return {
        business: { ...business, logo: business.logo && picturePath(business.logo) },
        sandbox,
        payments: this.stripe.standIn
          ? { kind: 'test' }
          : this.stripe.isOn && publishableKey
            ? { kind: 'stripe', publishableKey }
            : { kind: 'none' },
        mail: this.mail.name,
        now: iso(context.now),
        maxUnits: MAX_VISITOR_UNITS,
      };
    });
  }
}

@Query()
export class ListPublished {
  constructor(
    private readonly readModels: ReadModels,
    private readonly browsing: Browsing,
  ) {}

  async execute({
    visitor,
    query,
  }: WithVisitor<{ query: PublicOfferingsQuery }>): Promise<Page<PublicOffering>> {
    const db = await this.readModels.current(visitor.request);
    const { items, next } = await listOfferings(db, { scope: EVERYTHING, onSite: true }, query);
    const ids = items.map(({ id }) => id);
    return this.browsing.read((context) => ({
      items: (context.readAll(Offering, ids) as Offering[])
        .filter(isOnSite)
        .map((offering) => offeringView(context, offering, query.locale)),
      next,
    }));
  }
}

@Query()
export class GetPublished {
  constructor(private readonly browsing: Browsing) {}

  execute({ id, locale }: { id: string; locale?: string }): Promise<PublicOffering> {
    return this.browsing.read((context) => offeringView(context, publishedOffering(context, id), locale));
  }
}

@Query()
export class FindPublicSlots {
  constructor(
    private readonly browsing: Browsing,
    private readonly buses: Buses,
  ) {}

  async execute({
    visitor,
    id,
    query,
  }: WithVisitor<{ id: string; query: PublicSlotsQuery }>): Promise<SlotsView> {
    await this.browsing.read((context) => publishedOffering(context, id));
    const { request, customerId } = visitor;
    return this.buses.send(FindSlots, { request, id, query: { ...query, customerId } });
  }
}

const NEAREST = 6;
/** How far to look on either side. A grid has many starts a day, and shows may be months apart. */
const NEAR_DAYS = { range: 7, grid: 7, nights: 60, slots: 180, stock: 1 };

@Query()
export class FindNearest {
  constructor(
    private readonly browsing: Browsing,
    private readonly buses: Buses,
  ) {}

  async execute({
    visitor,
    id,
    query,
  }: WithVisitor<{ id: string; query: NearestQuery }>): Promise<SlotsView> {
    const { startsAt, quantity, ...search } = query;
    const { timing } = await this.browsing.read((context) => publishedOffering(context, id));
    const reach = NEAR_DAYS[timing.type] * DAY;
    const around = { ...search, from: Math.max(0, startsAt - reach), to: startsAt + reach };
    const { slots } = await this.buses.send(FindPublicSlots, { visitor, id, query: around });
    const distanceOf = (slot: (typeof slots)[number]) => Math.abs(Date.parse(slot.startsAt ?? '') - startsAt);
    const free = slots.filter(({ available }) => available >= quantity);
    const nearest = new Set(free.toSorted((a, b) => distanceOf(a) - distanceOf(b)).slice(0, NEAREST));
    return { slots: free.filter((slot) => nearest.has(slot)) };
  }
}
