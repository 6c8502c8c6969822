import { readPayment } from '#libs/domain/cart/cart.js';
import type { Decision } from '#libs/domain/decision-context.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import { notFound } from '#libs/domain/refusal.js';
import { findPayment } from '#projections/payments/queries.js';
import { whileRebuilding } from '#projections/projector/usable-tables.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { type PaymentView, paymentView } from './payments.schemas.js';
import { StripeConnection } from './stripe-connection.js';
import { StripeReports } from './stripe-reports.js';

/** Answers only once the fact is in the log, so that Stripe sends again whatever we could not record. */
@Command()
export class ReceiveWebhook {
  constructor(
    private readonly stripe: StripeConnection,
    private readonly reports: StripeReports,
  ) {}

  async execute({ body, signature }: { body: Buffer; signature?: string }): Promise<void> {
    const fact = this.stripe.gateway.readWebhook(body, signature);
    if (fact) await this.reports.hear(fact);
  }
}

@Command()
export class ChangePayment {
  constructor(private readonly runner: CommandRunner) {}

  execute({ request, decide }: WithRequest<{ decide: Decision<Payment> }>): Promise<PaymentView> {
    return this.runner.commit(request, (context) => paymentView(decide(context)));
  }
}

@Query()
export class GetPayment {
  constructor(
    private readonly readModels: ReadModels,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<PaymentView> {
    const fromItsStream = () => this.runner.read((context) => readPayment(context, id));
    const db = await this.readModels.current(request);
    const payment = await findPayment(db, { id }).catch(whileRebuilding(fromItsStream));
    if (!payment) throw notFound('payment', id);
    return paymentView(payment);
  }
}
