import { Module } from '@nestjs/common';
import { NewCustomers } from '#libs/visitors/new-customers.js';
import { SignIns } from '#libs/visitors/sign-ins.js';
import { Database } from '../../platform/installation/database.js';
import { CheckoutModule } from '../checkout/index.js';
import { MailModule } from '../mail/index.js';
import { PaymentsModule } from '../payments/index.js';
import { PromoCodesModule } from '../promo-codes/index.js';
import { TicketsModule } from '../tickets/index.js';
import { PublicCartController } from './cart.controller.js';
import {
  ChangeOwnLine,
  GetOwnCart,
  HoldForVisitor,
  OwnCarts,
  QuoteForVisitor,
  SetOwnCode,
  SignCartIn,
} from './cart.handlers.js';
import { PublicCatalogueController } from './catalogue.controller.js';
import { FindNearest, FindPublicSlots, GetPublished, GetSite, ListPublished } from './catalogue.queries.js';
import { PublicCheckoutController } from './checkout.controller.js';
import {
  AbandonOwnCheckout,
  CheckOutVisitor,
  PayWithTestCard,
  RefreshOwnPayment,
} from './checkout.handlers.js';
import { GetOwnCalendar, GetOwnTicketsPdf, ListOwnTickets } from './confirmation.queries.js';
import { GetMe, JoinAsVisitor, LinkToMyBooking, ListMyBookings } from './me.handlers.js';
import { PublicSignInController } from './sign-in.controller.js';
import { MailCode, SignIn, SignOut } from './sign-in.handlers.js';
import { SiteCustomers } from './site-customers.js';
import { VisitorCleanup } from './visitor-cleanup.js';
import { VisitorLimits } from './visitor-limits.js';

@Module({
  imports: [CheckoutModule, MailModule, PaymentsModule, PromoCodesModule, TicketsModule],
  controllers: [
    PublicCatalogueController,
    PublicCartController,
    PublicCheckoutController,
    PublicSignInController,
  ],
  providers: [
    { provide: SignIns, inject: [Database], useFactory: ({ reads }: Database) => new SignIns(reads) },
    {
      provide: NewCustomers,
      inject: [Database],
      useFactory: ({ reads }: Database) => new NewCustomers(reads),
    },
    ...[SiteCustomers, VisitorLimits, OwnCarts, VisitorCleanup],
    ...[GetSite, ListPublished, GetPublished, FindPublicSlots, FindNearest],
    ...[QuoteForVisitor, HoldForVisitor, GetOwnCart, ChangeOwnLine, SetOwnCode, SignCartIn],
    ...[CheckOutVisitor, AbandonOwnCheckout, RefreshOwnPayment, PayWithTestCard],
    ...[GetOwnCalendar, ListOwnTickets, GetOwnTicketsPdf],
    ...[MailCode, SignIn, SignOut, GetMe, ListMyBookings, LinkToMyBooking, JoinAsVisitor],
  ],
})
export class PublicModule {}
