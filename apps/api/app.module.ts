import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Logger } from 'pino';
import { AccessModule } from './access/access.module.js';
import { AuditModule } from './audit/audit.module.js';
import { BookingsModule } from './bookings/bookings.module.js';
import type { Config } from './boot/config.js';
import type { Database } from './boot/database.js';
import { CartsModule } from './carts/carts.module.js';
import { CoreModule } from './core/core.module.js';
import { CustomersModule } from './customers/customers.module.js';
import { DashboardModule } from './dashboard/dashboard.module.js';
import { FeedsModule } from './feeds/feeds.module.js';
import { GuestsModule } from './guests/guests.module.js';
import { HealthModule } from './health/health.module.js';
import { MailModule } from './mail/mail.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { OfferingsModule } from './offerings/offerings.module.js';
import { OutOfStepModule } from './out-of-step/out-of-step.module.js';
import { PaymentsModule } from './payments/payments.module.js';
import { ResourcesModule } from './resources/resources.module.js';
import { SandboxModule } from './sandbox/sandbox.module.js';
import { SessionModule } from './session/session.module.js';
import { SettingsModule } from './settings/settings.module.js';
import { WaitlistModule } from './waitlist/waitlist.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

@Module({})
export class AppModule {
  static with(config: Config, database: Database, log: Logger): DynamicModule {
    return {
      module: AppModule,
      imports: [
        CqrsModule.forRoot(),
        CoreModule.with(config, database, log),
        ResourcesModule,
        OfferingsModule,
        BookingsModule,
        OutOfStepModule,
        CartsModule,
        PaymentsModule,
        WaitlistModule,
        CustomersModule,
        GuestsModule,
        MailModule,
        WebhooksModule,
        FeedsModule,
        SettingsModule,
        AccessModule,
        SessionModule,
        DashboardModule,
        AuditModule,
        HealthModule,
        MetricsModule,
        ...(config.sandbox ? [SandboxModule] : []),
      ],
    };
  }
}
