import { may, scopeOf } from '#libs/domain/access/principal.js';
import { notFound } from '#libs/domain/refusal.js';
import { findOffering, listOfferings } from '#projections/catalogue/queries.js';
import { saleStatusReader } from '#projections/catalogue/sale-status.js';
import { mapPage, type Page } from '#projections/paging.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { Tagged } from '../../platform/http/editing.js';
import { type OfferingsQuery, type OfferingView, offeringView, taggedOffering } from './offerings.schemas.js';

@Query()
export class GetOffering {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<Tagged<OfferingView>> {
    const db = await this.readModels.current(request);
    const offering = await findOffering(db, {
      id,
      scope: scopeOf(request.caller),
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
      scope: scopeOf(caller),
      active: may(caller, 'back-office.read') ? query.active : true,
      archived: may(caller, 'back-office.read') && query.archived === true,
    };
    const db = await this.readModels.current(request);
    const page = await listOfferings(db, filter, query);
    const statusOf = await saleStatusReader(db, page.items);
    return mapPage(page, (offering) => ({ ...offeringView(offering), ...statusOf(offering) }));
  }
}
