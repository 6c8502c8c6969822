import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { OnlineCheck } from '#libs/domain/collecting/checkout.js';
import { type Money, moneyInWords } from '#libs/domain/money/money.js';
import { whyNotRepresentable } from '#libs/domain/money/stripe-amounts.js';
import { Refusal } from '#libs/domain/refusal.js';
import { StripeGateway } from '#libs/payments/gateway.js';
import { ApiError } from '#libs/stripe-stand-in/api-error.js';
import { startKeptStandIn } from '#libs/stripe-stand-in/kept-stand-in.js';
import type { StripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import type { Config } from '../../platform/installation/config.js';

const TEST_CARDS = { good: 'pm_card_visa', declined: 'pm_card_chargeDeclined' } as const;

const switchedOff = () =>
  new Refusal(
    'online_payment_off',
    'Online payment is off. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.',
  );

export const notChargeable = ({ amount, currency }: Money, reason: string) =>
  new Refusal(
    'not_chargeable',
    `${moneyInWords({ amount, currency })} cannot be paid online. ${reason} Staff can take it in cash.`,
    { due: { amount, currency } },
  );

/** Which Stripe this service talks to: the real one, another address, the sandbox's own stand-in, or none. */
export class StripeConnection {
  constructor(
    private readonly connected?: StripeGateway,
    readonly standIn?: StripeStandIn,
  ) {}

  static async open(config: Config, pool: pg.Pool, clock: { now(): number }, log: Logger) {
    const {
      sandbox,
      STRIPE_API_URL: apiUrl,
      STRIPE_SECRET_KEY: key,
      STRIPE_WEBHOOK_SECRET: secrets,
    } = config;
    if (!sandbox)
      return new StripeConnection(
        key ? new StripeGateway({ secretKey: key, webhookSecrets: secrets, apiUrl }) : undefined,
      );

    const secretKey = key ?? `sk_test_${randomBytes(16).toString('hex')}`;
    const webhookSecrets = secrets.length ? secrets : [`whsec_${randomBytes(16).toString('hex')}`];
    const standIn = apiUrl
      ? undefined
      : await startKeptStandIn(secretKey, webhookSecrets[0]!, pool, clock, log);
    const gateway = new StripeGateway({
      secretKey,
      webhookSecrets,
      apiUrl: apiUrl ?? standIn!.url,
      callsPerSecond: Infinity,
    });
    return new StripeConnection(gateway, standIn);
  }

  get isOn() {
    return this.connected !== undefined;
  }

  get gateway() {
    if (!this.connected) throw switchedOff();
    return this.connected;
  }

  /** Plays a customer at a sandbox's card form. Answers whether the card was taken. */
  async payWithTestCard(intentId: string, card: keyof typeof TEST_CARDS) {
    const { standIn } = this;
    if (!standIn) throw new Refusal('online_payment_off', 'Only a sandbox takes test cards.');
    try {
      const { last_payment_error } = standIn.pay(intentId, TEST_CARDS[card]);
      await Promise.all([standIn.webhooksSettled(), standIn.saved()]);
      return !last_payment_error;
    } catch (error) {
      throw error instanceof ApiError
        ? new Refusal('nothing_due', 'The payment has been made or withdrawn.')
        : error;
    }
  }

  readonly check: OnlineCheck = (money) => {
    if (!this.connected) return switchedOff();
    const reason = whyNotRepresentable(money);
    return reason ? notChargeable(money, `${reason}.`) : undefined;
  };
}
