import { Account, type AccountOptions } from './account.js';
import { bringDisputeTo, type DisputeStatus, moveDispute, type NewDispute, openDispute } from './disputes.js';
import { Faults, type ApiFault, type FaultSettings } from './faults.js';
import { Intents } from './intents.js';
import { Usage } from './limits.js';
import type { TestPaymentMethod } from './payment-methods.js';
import { createRefund, settleRefund, type RefundOutcome } from './refunds.js';
import { routesOf, type RouteName } from './routes.js';
import { createServer } from './server.js';
import { Webhooks } from './webhooks.js';

export interface StandInOptions extends AccountOptions {
  secretKey: string;
  webhookSecret: string;
  /** A free one by default. */
  port?: number;
  /** Resolves once what `onChange` reported is kept. No call is answered before that. */
  saved?: () => Promise<unknown>;
}

export type StripeStandIn = Awaited<ReturnType<typeof startStripeStandIn>>;

/**
 * Starts a small Stripe on loopback for the real SDK to talk to. The controls play the customer, the bank
 * and the dashboard. They take and return Stripe's own units, and no API fault touches them.
 */
export async function startStripeStandIn({
  secretKey,
  webhookSecret,
  port = 0,
  saved = async () => {},
  ...options
}: StandInOptions) {
  const faults = new Faults();
  const webhooks = new Webhooks(webhookSecret, faults);
  const account = new Account(options, (event) => webhooks.send(event));
  const intents = new Intents(account);
  const usage = new Usage();
  const server = createServer({ secretKey, account, faults, usage, routes: routesOf(account, intents) });
  server.addHook('onSend', async () => void (await saved()));

  return {
    url: await server.listen({ host: '127.0.0.1', port }),
    close: async () => void (await Promise.all([webhooks.close(), server.close()])),
    saved,

    /** A decline leaves the intent in `requires_payment_method`. An intent that cannot be paid throws. */
    pay: (intentId: string, method: TestPaymentMethod = 'pm_card_visa') => intents.confirm(intentId, method),
    /** Ends `processing` or `requires_action`. */
    settle: (intentId: string, outcome: 'succeeded' | 'failed') => intents.settle(intentId, outcome),
    cancel: (intentId: string) => intents.cancel(intentId),
    /** Makes and pays a second intent with the same metadata. */
    payAgain(
      intentId: string,
      changes: { amount?: number; currency?: string; metadata?: Record<string, string> } = {},
    ) {
      const first = account.get('payment_intent', intentId);
      const { amount = first.amount, currency = first.currency } = changes;
      const second = intents.create({
        amount,
        currency: currency.toLowerCase(),
        metadata: { ...first.metadata, ...changes.metadata },
      });
      return intents.confirm(second.id, 'pm_card_visa');
    },
    refundFromDashboard: (intentId: string, amount?: number) =>
      createRefund(account, { payment_intent: intentId, amount }),
    settleRefund: (refundId: string, status: RefundOutcome) => settleRefund(account, refundId, status),
    dispute: (intentId: string, how?: NewDispute) => openDispute(account, intentId, how),
    moveDispute: (disputeId: string, status: DisputeStatus) => moveDispute(account, disputeId, status),
    bringDisputeTo: (intentId: string, status: DisputeStatus) => bringDisputeTo(account, intentId, status),
    /** How many reads the API has served. Stripe rations them by the month. */
    reads: () => usage.reads,
    /** Oldest first. */
    books: () => ({
      intents: account.all('payment_intent'),
      refunds: account.all('refund'),
      disputes: account.all('dispute'),
    }),

    /** Retries of earlier events go to the new address too. */
    deliverTo: (webhookUrl: string) => void (webhooks.url = webhookUrl),
    holdWebhooks: () => webhooks.hold(),
    releaseWebhooks: (order?: { reversed?: boolean }) => webhooks.release(order),
    /** Resolves once every webhook that is not held back has been accepted or given up on. */
    webhooksSettled: () => webhooks.settled(),

    /** Changes the settings given and keeps the rest. */
    setFaults: (settings: Partial<FaultSettings> & { seed?: number }) => faults.set(settings),
    clearFaults: () => faults.clear(),
    /** Strikes once. Call it again to strike the call after that. */
    failNext: (route: RouteName, fault: ApiFault) => faults.plan(route, fault),
    /** The next capture finds the authorisation expired, and the intent is cancelled. */
    failNextCapture: () => void (intents.nextCaptureFails = true),
    /** The API refuses to cancel the intent, which keeps its status. */
    makeUncancellable: (intentId: string) => void intents.uncancellable.add(intentId),
    /** Stripe may do this to any key older than 24 hours. */
    forgetIdempotencyKeys: () => account.forget('receipt'),
  };
}
