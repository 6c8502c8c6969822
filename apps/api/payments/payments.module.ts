import { Module, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { CONFIG, type Config } from '../boot/config.js';
import { Database } from '../boot/database.js';
import { Background } from '../core/background.js';
import { Clock } from '../core/clock.js';
import { LOG } from '../core/tokens.js';
import { CartLocks } from './cart-locks.js';
import {
  ApproveHandler,
  CheckOutHandler,
  Collector,
  PayBalanceHandler,
  TakeCashHandler,
} from './collect.commands.js';
import { CollectController } from './collect.controller.js';
import { Installation } from './installation.js';
import { MissedEvents } from './missed-events.js';
import { GetTotalsHandler, ListPaymentsHandler } from './payment-reports.queries.js';
import { PaymentsController } from './payments.controller.js';
import { ChangePaymentHandler, GetPaymentHandler, ReceiveWebhookHandler } from './payments.handlers.js';
import { Reconciler } from './reconciler.js';
import { StripeCalls } from './stripe-calls.js';
import { StripeConnection } from './stripe-connection.js';
import { StripePolling } from './stripe-polling.js';
import { StripeReports } from './stripe-reports.js';

@Module({
  controllers: [CollectController, PaymentsController],
  providers: [
    {
      provide: StripeConnection,
      inject: [CONFIG, Database, Clock, LOG],
      useFactory: (config: Config, { reads }: Database, clock: Clock, log: Logger) =>
        StripeConnection.open(config, reads, clock, log),
    },
    CartLocks,
    Collector,
    CheckOutHandler,
    PayBalanceHandler,
    TakeCashHandler,
    ApproveHandler,
    ReceiveWebhookHandler,
    ChangePaymentHandler,
    GetPaymentHandler,
    ListPaymentsHandler,
    GetTotalsHandler,
    Reconciler,
    MissedEvents,
    Installation,
    StripePolling,
    StripeCalls,
    StripeReports,
  ],
  exports: [CartLocks, StripeConnection],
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
