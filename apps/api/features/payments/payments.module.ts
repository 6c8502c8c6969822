import { Module, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { LOG } from '../../platform/core/tokens.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { Database } from '../../platform/installation/database.js';
import { CartLocks } from './cart-locks.js';
import { Installation } from './installation.js';
import { MissedEvents } from './missed-events.js';
import { GetTotals, ListPayments } from './payment-reports.queries.js';
import { PaymentsController } from './payments.controller.js';
import { ChangePayment, GetPayment, ReceiveWebhook } from './payments.handlers.js';
import { Reconciler } from './reconciler.js';
import { StripeCalls } from './stripe-calls.js';
import { StripeConnection } from './stripe-connection.js';
import { StripePolling } from './stripe-polling.js';
import { StripeReports } from './stripe-reports.js';
import { StripeWebhookController } from './stripe-webhook.controller.js';

@Module({
  controllers: [StripeWebhookController, PaymentsController],
  providers: [
    {
      provide: StripeConnection,
      inject: [CONFIG, Database, Clock, LOG],
      useFactory: (config: Config, { reads }: Database, clock: Clock, log: Logger) =>
        StripeConnection.open(config, reads, clock, log),
    },
    CartLocks,

    ReceiveWebhook,
    ChangePayment,
    GetPayment,
    ListPayments,
    GetTotals,
    Reconciler,
    MissedEvents,
    Installation,
    StripePolling,
    StripeCalls,
    StripeReports,
  ],
  exports: [CartLocks, StripeCalls, StripeConnection],
})
export class PaymentsModule implements OnApplicationShutdown {
  constructor(
    private readonly background: Background,
    private readonly stripe: StripeConnection,
  ) {}

  /** A sandbox's Stripe must outlast the work that calls it. */
  async onApplicationShutdown() {
    if (!this.stripe.standIn) return;
    await this.background.onApplicationShutdown();
    await this.stripe.standIn.close();
    await this.stripe.standIn.saved();
  }
}
