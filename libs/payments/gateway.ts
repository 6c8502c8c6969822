import Stripe from 'stripe';
import { z } from 'zod';
import type { Money } from '#libs/domain/money/money.js';
import { toStripeUnits, whyNotRepresentable } from '#libs/domain/money/stripe-amounts.js';
import { invalid } from '#libs/domain/refusal.js';
import { stripeClient, type ClientOptions } from './client.js';
import { BadSignature, StripeForbidden, StripeRefused, StripeUnavailable, translateError } from './errors.js';
import type { DatedFact, Dispute, Intent, Metadata, Refund, StripeFact } from './facts.js';
import { Pacer, ratesFor } from './pacer.js';
import {
  disputePayload,
  factOf,
  generatedDebitPayload,
  intentPayload,
  pagePayload,
  refundPayload,
  WEBHOOK_EVENTS,
} from './payloads.js';
import { BANK_DEBITS, VOUCHERS_AND_TRANSFERS } from './slow-methods.js';

export interface GatewayOptions extends ClientOptions {
  /** More than one while a secret is being rotated. */
  webhookSecrets: string[];
  /** Replaces the rates that suit the key. Nodes that share an account share its limits. `Infinity` lifts it. */
  callsPerSecond?: number;
}

interface Keyed {
  /** The idempotency key. */
  key: string;
}

export interface NewIntent extends Keyed, Money {
  metadata: Metadata;
  description?: string;
  manualCapture?: boolean;
  customerId?: string;
  /** Keeps the payment method on the customer, for `chargeSavedMethod`. */
  saveMethod?: boolean;
  /** Leaves out the methods that take days to succeed or fail. */
  noSlowMethods?: boolean;
}

export interface NewRefund extends Keyed, Money {
  intentId: string;
  metadata: Metadata;
}

type Answer = Promise<Stripe.Response<object>>;

const PAGE_SIZE = 100;
const SIGNATURE_TOLERANCE_SECONDS = 300;
const STATE_REFUSALS = [
  'payment_intent_unexpected_state',
  'charge_already_captured',
  'charge_expired_for_capture',
];

/** Every call to Stripe. Calls fail with `StripeUnavailable` or `StripeRefused`. */
export class StripeGateway {
  readonly #stripe: Stripe;
  readonly #pacer: Pacer;
  readonly #webhookSecrets: string[];

  constructor({ webhookSecrets, callsPerSecond: rate, ...client }: GatewayOptions) {
    this.#stripe = stripeClient(client);
    this.#pacer = new Pacer(rate ? { overall: rate, perEndpoint: rate } : ratesFor(client.secretKey));
    this.#webhookSecrets = webhookSecrets;
  }

  async createCustomer({ key, metadata }: Keyed & { metadata: Metadata }): Promise<string> {
    const send = () => this.#stripe.customers.create({ metadata }, { idempotencyKey: key });
    const { value } = await this.#call('createCustomer', z.object({ id: z.string() }), send, key);
    return value.id;
  }

  /** Never confirms, so an intent whose creation went unanswered cannot take money. */
  async createIntent({ key, ...intent }: NewIntent): Promise<Intent> {
    refuseAmount(whyNotRepresentable(intent));
    const params: Stripe.PaymentIntentCreateParams = {
      amount: toStripeUnits(intent),
      currency: intent.currency.toLowerCase(),
      metadata: intent.metadata,
      description: intent.description,
      customer: intent.customerId,
      automatic_payment_methods: { enabled: true },
      excluded_payment_method_types: [
        ...VOUCHERS_AND_TRANSFERS,
        ...(intent.noSlowMethods ? BANK_DEBITS : []),
      ],
      capture_method: intent.manualCapture ? 'manual' : undefined,
      setup_future_usage: intent.saveMethod ? 'off_session' : undefined,
    };
    const send = () => this.#stripe.paymentIntents.create(params, { idempotencyKey: key });
    const { value, replayed } = await this.#call('createIntent', intentPayload, send, key);
    return replayed ? this.retrieveIntent(value.id) : value;
  }

  async retrieveIntent(id: string): Promise<Intent> {
    const send = () => this.#stripe.paymentIntents.retrieve(id);
    return (await this.#call('retrieveIntent', intentPayload, send)).value;
  }

  /** iDEAL, Bancontact and Sofort cannot be charged twice. Saving one generates a SEPA debit, which can. */
  generatedDebitOf(intentId: string): Promise<string | undefined> {
    const send = () => this.#stripe.paymentIntents.retrieve(intentId, { expand: ['latest_charge'] });
    return this.#readIfAllowed('retrieveIntent', generatedDebitPayload, send);
  }

  retrieveDispute(id: string): Promise<Dispute | undefined> {
    return this.#readIfAllowed('retrieveDispute', disputePayload, () => this.#stripe.disputes.retrieve(id));
  }

  cancelIntent(id: string): Promise<Intent> {
    return this.#advance('cancelIntent', id, () => this.#stripe.paymentIntents.cancel(id));
  }

  captureIntent(id: string, { key }: Keyed): Promise<Intent> {
    const send = () => this.#stripe.paymentIntents.capture(id, {}, { idempotencyKey: key });
    return this.#advance('captureIntent', id, send, key);
  }

  chargeSavedMethod(
    id: string,
    { key, paymentMethodId }: Keyed & { paymentMethodId: string },
  ): Promise<Intent> {
    const params: Stripe.PaymentIntentConfirmParams = { payment_method: paymentMethodId, off_session: true };
    const send = () => this.#stripe.paymentIntents.confirm(id, params, { idempotencyKey: key });
    return this.#advance('confirmIntent', id, send, key);
  }

  async createRefund({ key, intentId, metadata, ...money }: NewRefund): Promise<Refund> {
    refuseAmount(whyNotRepresentable(money));
    const params: Stripe.RefundCreateParams = {
      payment_intent: intentId,
      amount: toStripeUnits(money),
      metadata,
    };
    const send = () => this.#stripe.refunds.create(params, { idempotencyKey: key });
    // Without our metadata it would pass for someone else's refund, and ours would be sent again.
    const { currency } = money;
    const payload = z.preprocess((answer: object) => ({ currency, ...answer, metadata }), refundPayload);
    const { value, replayed } = await this.#call('createRefund', payload, send, key);
    if (!replayed) return value;

    const reread = () => this.#stripe.refunds.retrieve(value.id);
    return (await this.#call('retrieveRefund', payload, reread)).value;
  }

  /** Oldest first. */
  async listRefunds(intentId: string): Promise<Refund[]> {
    const send = (page: Stripe.PaginationParams) =>
      this.#stripe.refunds.list({ ...page, payment_intent: intentId });
    return this.#list('listRefunds', send, (refund) => refundPayload.parse(refund));
  }

  /** From that second on, oldest first, so that a reader can save its place as it goes. Stripe keeps 30 days. */
  async *factsSince(createdAtSeconds: number): AsyncIterable<DatedFact> {
    const filter: Stripe.EventListParams = {
      created: { gte: Math.floor(createdAtSeconds) },
      types: [...WEBHOOK_EVENTS],
    };
    const send = (page: Stripe.PaginationParams) => this.#stripe.events.list({ ...page, ...filter });
    const events = await this.#list('listEvents', send, (event) => ({
      eventId: event.id,
      createdAtSeconds: event.created,
      fact: factOf(event),
    }));
    for (const { fact, ...event } of events) if (fact) yield { ...event, fact };
  }

  readWebhook(rawBody: Buffer, signatureHeader: string | undefined): StripeFact | null {
    const signed = this.#webhookSecrets.some((secret) => isSigned(rawBody, signatureHeader ?? '', secret));
    if (!signed) throw new BadSignature();
    try {
      return factOf(JSON.parse(rawBody.toString()));
    } catch (error) {
      throw error instanceof SyntaxError ? invalid('body', 'Not valid JSON') : error;
    }
  }

  /** For reads that payments can do without, because a restricted key may lack the permission for them. */
  async #readIfAllowed<T>(endpoint: string, payload: z.ZodType<T>, send: () => Answer) {
    try {
      return (await this.#call(endpoint, payload, send)).value;
    } catch (error) {
      if (error instanceof StripeForbidden || error instanceof StripeRefused) return undefined;
      throw error;
    }
  }

  /** Tries to move an intent on, and returns it as it stands whether or not it moved. */
  async #advance(endpoint: string, id: string, send: () => Answer, key?: string): Promise<Intent> {
    try {
      const { value, replayed } = await this.#call(endpoint, intentPayload, send, key);
      if (!replayed) return value;
    } catch (error) {
      const aboutIntent =
        error instanceof StripeRefused && (error.declined || STATE_REFUSALS.includes(error.code));
      if (!aboutIntent) throw error;
    }
    return this.retrieveIntent(id);
  }

  /** All pages, oldest first. The SDK's own paging would skip the pacer. */
  async #list<T>(
    endpoint: string,
    send: (page: Stripe.PaginationParams) => Answer,
    read: (item: { id: string; created: number }) => T,
  ): Promise<T[]> {
    const items: T[] = [];
    let after: string | undefined;
    do {
      const params = { limit: PAGE_SIZE, starting_after: after };
      const { value: page } = await this.#call(endpoint, pagePayload, () => send(params));
      items.push(...page.data.map(read));
      after = page.has_more ? page.data.at(-1)?.id : undefined;
    } while (after);
    return items.reverse();
  }

  /** A replayed answer shows the object as it was at the first call, perhaps a day ago. */
  async #call<T>(endpoint: string, payload: z.ZodType<T>, send: () => Answer, key?: string) {
    const answer = await this.#pacer.run(endpoint, send).catch((error: unknown) => {
      throw translateError(error, { hasKey: key !== undefined });
    });
    // The SDK takes any JSON without an `error` key for success, even a proxy's 404.
    const parsed = payload.safeParse(answer);
    if (!parsed.success) throw new StripeUnavailable(`The answer to ${endpoint} does not look like Stripe's`);
    return { value: parsed.data, replayed: answer.lastResponse.headers['idempotent-replayed'] === 'true' };
  }
}

function refuseAmount(reason: string | null): void {
  if (reason) throw new StripeRefused('invalid_amount', reason);
}

function isSigned(body: Buffer, header: string, secret: string): boolean {
  try {
    return (
      Stripe.webhooks.signature?.verifyHeader(body, header, secret, SIGNATURE_TOLERANCE_SECONDS) === true
    );
  } catch {
    return false;
  }
}
