import { Get, Query } from '@nestjs/common';
import { publishedOffering } from '#libs/domain/visitors/visitor.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { FindNights, NightsView, SlotsView } from '../offerings/index.js';
import {
  FindNearest,
  FindPublicSlots,
  GetPublished,
  GetSite,
  ListPublished,
  PublicSite,
} from './catalogue.queries.js';
import { PublicOffering } from './offering-view.js';
import {
  InLocale,
  NearestQuery,
  NightsQuery,
  PublicOfferingsQuery,
  PublicSlotsQuery,
} from './public.schemas.js';
import { PublicController, type SiteVisitor, TheVisitor } from './visitor-gate.js';

@PublicController()
export class PublicCatalogueController extends BusController {
  @Get('site')
  @Endpoint('Read the business, and how it takes payment', { allow: 'anyone', answers: PublicSite })
  getSite() {
    return this.send(GetSite, {});
  }

  @Get('offerings')
  @Endpoint('List the published offerings', { allow: 'anyone', answers: listOf(PublicOffering) })
  listPublicOfferings(
    @TheVisitor() visitor: SiteVisitor,
    @Query({ schema: PublicOfferingsQuery }) query: PublicOfferingsQuery,
  ) {
    return this.send(ListPublished, { visitor, query });
  }

  @Get('offerings/:id')
  @Endpoint('Read a published offering', { allow: 'anyone', answers: PublicOffering })
  getPublicOffering(@PathId() id: string, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(GetPublished, { id, locale });
  }

  @Get('offerings/:id/slots')
  @Endpoint('Find its starts and their prices', { allow: 'anyone', answers: SlotsView })
  findPublicSlots(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: PublicSlotsQuery }) query: PublicSlotsQuery,
  ) {
    return this.send(FindPublicSlots, { visitor, id, query });
  }

  @Get('offerings/:id/nights')
  @Endpoint("Find each night's room and price", { allow: 'anyone', answers: NightsView })
  findPublicNights(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: NightsQuery }) query: NightsQuery,
  ) {
    return this.send(FindNights, {
      query,
      find: (context) => ({ offering: publishedOffering(context, id), customerId: visitor.customerId }),
    });
  }

  @Get('offerings/:id/nearest')
  @Endpoint('Find the free starts nearest to one that has gone', { allow: 'anyone', answers: SlotsView })
  findNearestSlots(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: NearestQuery }) query: NearestQuery,
  ) {
    return this.send(FindNearest, { visitor, id, query });
  }
}
