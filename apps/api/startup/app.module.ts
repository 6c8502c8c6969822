import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Logger } from 'pino';
import { AccountsModule } from '../features/accounts/accounts.module.js';
import { ApiKeysModule } from '../features/api-keys/api-keys.module.js';
import { AuditModule } from '../features/audit/audit.module.js';
import { BlocksModule } from '../features/blocks/blocks.module.js';
import { BookingsModule } from '../features/bookings/bookings.module.js';
import { BulkActionsModule } from '../features/bulk-actions/bulk-actions.module.js';
import { CartsModule } from '../features/carts/carts.module.js';
import { CheckoutModule } from '../features/checkout/checkout.module.js';
import { CustomersModule } from '../features/customers/customers.module.js';
import { DashboardModule } from '../features/dashboard/dashboard.module.js';
import { ExportsModule } from '../features/exports/exports.module.js';
import { FeedsModule } from '../features/feeds/feeds.module.js';
import { GuestsModule } from '../features/guests/guests.module.js';
import { MailModule } from '../features/mail/mail.module.js';
import { OfferingsModule } from '../features/offerings/offerings.module.js';
import { OutOfStepModule } from '../features/out-of-step/out-of-step.module.js';
import { PaymentsModule } from '../features/payments/payments.module.js';
import { PicturesModule } from '../features/pictures/pictures.module.js';
import { PromoCodesModule } from '../features/promo-codes/promo-codes.module.js';
import { PublicModule } from '../features/public/public.module.js';
import { ResourcesModule } from '../features/resources/resources.module.js';
import { SandboxModule } from '../features/sandbox/sandbox.module.js';
import { SeriesModule } from '../features/series/series.module.js';
import { SessionModule } from '../features/session/session.module.js';
import { SettingsModule } from '../features/settings/settings.module.js';
import { SiteModule } from '../features/site/site.module.js';
import { TicketsModule } from '../features/tickets/tickets.module.js';
import { WaitlistModule } from '../features/waitlist/waitlist.module.js';
import { WebhooksModule } from '../features/webhooks/webhooks.module.js';
import { AuthModule } from '../platform/auth/auth.module.js';
import { CoreModule } from '../platform/core/core.module.js';
import { HealthModule } from '../platform/health/health.module.js';
import type { Config } from '../platform/installation/config.js';
import type { Database } from '../platform/installation/database.js';
import { MetricsModule } from '../platform/metrics/metrics.module.js';

@Module({})
export class AppModule {
  static with(config: Config, database: Database, log: Logger): DynamicModule {
    return {
      module: AppModule,
      imports: [
        CqrsModule.forRoot(),
        CoreModule.with(config, database, log),
        AuthModule,
        ResourcesModule,
        BlocksModule,
        OfferingsModule,
        PicturesModule,
        PromoCodesModule,
        BookingsModule,
        OutOfStepModule,
        BulkActionsModule,
        CartsModule,
        SeriesModule,
        PaymentsModule,
        CheckoutModule,
        TicketsModule,
        WaitlistModule,
        CustomersModule,
        GuestsModule,
        PublicModule,
        MailModule,
        WebhooksModule,
        FeedsModule,
        SettingsModule,
        ApiKeysModule,
        SessionModule,
        AccountsModule,
        DashboardModule,
        SiteModule,
        AuditModule,
        ExportsModule,
        HealthModule,
        MetricsModule,
        ...(config.sandbox ? [SandboxModule] : []),
      ],
    };
  }
}
