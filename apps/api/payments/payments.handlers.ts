import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Decision } from '#libs/domain/ledger.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { notFound } from '#libs/domain/refusal.js';
import { findPayment } from '#projections/payments/queries.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import { paymentView, type PaymentView } from './payments.schemas.js';
import { StripeConnection } from './stripe-connection.js';
import { StripeReports } from './stripe-reports.js';

export class ReceiveWebhook extends Command<void> {
  constructor(
    readonly body: Buffer,
    readonly signature?: string,
  ) {
    super();
  }
}

/** Answers only once the fact is in the log, so that Stripe sends again whatever we could not record. */
@CommandHandler(ReceiveWebhook)
export class ReceiveWebhookHandler {
  constructor(
    private readonly stripe: StripeConnection,
    private readonly reports: StripeReports,
  ) {}

  async execute({ body, signature }: ReceiveWebhook) {
    const fact = this.stripe.gateway.readWebhook(body, signature);
    if (fact) await this.reports.hear(fact);
  }
}

export class ChangePayment extends Command<PaymentView> {
  constructor(
    readonly call: Call,
    readonly decide: Decision<Payment>,
  ) {
    super();
  }
}

@CommandHandler(ChangePayment)
export class ChangePaymentHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, decide }: ChangePayment) {
    return this.decider.commit(call, (ledger) => paymentView(decide(ledger)));
  }
}

export class GetPayment extends Query<PaymentView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetPayment)
export class GetPaymentHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, id }: GetPayment) {
    const payment = await findPayment(await this.readModels.current(call), { id });
    if (!payment) throw notFound('payment', id);
    return paymentView(payment);
  }
}
