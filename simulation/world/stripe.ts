import qs from 'qs';
import Stripe from 'stripe';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import type { StripeFact } from '#libs/payments/facts.js';
import { factOf } from '#libs/payments/payloads.js';
import { Account } from '#libs/stripe-stand-in/account.js';
import { ApiError } from '#libs/stripe-stand-in/api-error.js';
import type { ApiFault } from '#libs/stripe-stand-in/faults.js';
import { Intents } from '#libs/stripe-stand-in/intents.js';
import type { Event } from '#libs/stripe-stand-in/objects.js';
import { respond } from '#libs/stripe-stand-in/respond.js';
import { routesOf } from '#libs/stripe-stand-in/routes.js';
import type { SimulatedProcess } from './simulated-process.js';
import { sleep } from './virtual.js';
import type { World } from './world.js';

const FAULTS = ['rateLimit', 'inFlight', 'errorBefore', 'errorAfter', 'dropAfter', 'hangAfter'] as const;
const WEBHOOK_RETRIES_MS = [MINUTE, HOUR, DAY];

/** The stand-in's books, behind an API and webhooks that misbehave in simulated time. */
export class SimulatedStripe {
  readonly account: Account;
  readonly intents: Intents;
  private readonly routes;
  private downUntil = 0;

  constructor(private readonly world: World) {
    const onChange = (kind: string, id: string, object: object | null) => {
      if (kind === 'receipt' && object) setTimeout(() => this.account.forget('receipt', [id]), DAY);
    };
    this.account = new Account({ onChange }, (event) => this.announce(event));
    this.intents = new Intents(this.account);
    this.routes = Object.values(routesOf(this.account, this.intents));
  }

  /** What a node's SDK has in place of the network. */
  httpClientFor(nodeProcess: SimulatedProcess): Stripe.HttpClient {
    return {
      getClientName: () => 'simulation',
      makeRequest: (_host, _port, url, method, headers, form, _protocol, timeoutMs) =>
        nodeProcess.exchange(async () => {
          const key = headers['Idempotency-Key'] as string | undefined;
          const fault = this.nextFault(url);
          const answer = (fault?: ApiFault) => this.answer(method, url, form, key, fault);

          if (fault === 'late') setTimeout(answer, timeoutMs + this.world.dice.between(1, MINUTE));
          else if (fault === 'hangAfter' || fault === 'dropAfter') answer();
          else return answer(fault);

          if (fault === 'dropAfter') throw Object.assign(new Error('Reset'), { code: 'ECONNRESET' });
          await sleep(timeoutMs);
          throw Stripe.HttpClient.makeTimeoutError();
        }),
    };
  }

  private nextFault(url: string) {
    const { dice, conditions, tally } = this.world;
    if (conditions.stripeFault && Date.now() < this.downUntil) return 'down';
    // Only a refund can do its harm twice, and chance alone too seldom hides that one was made.
    const hidesRefund = url === '/v1/refunds' && dice.chance(2 * conditions.stripeFault);
    if (!hidesRefund && !dice.chance(conditions.stripeFault)) return undefined;

    const fault = hidesRefund ? 'errorAfter' : dice.chance(0.005) ? 'down' : dice.oneOf(...FAULTS, 'late');
    if (fault === 'down') this.downUntil = Date.now() + dice.between(1, dice.oneOf(MINUTE, HOUR, 30 * HOUR));
    tally.count('faults', `Stripe ${fault}`);
    return fault;
  }

  private answer(method: string, url: string, form: string, key?: string, fault?: ApiFault) {
    const [path = '', query] = url.split('?');
    const id = path.split('/')[3];
    const pattern = id ? path.replace(id, ':id') : path;
    const route = this.routes.find((each) => each.method === method && each.url === pattern)!;
    try {
      return responseOf(
        respond(this.account, route, fault, { url, id, key, params: qs.parse(query ?? form) }),
      );
    } catch (error) {
      if (error instanceof ApiError) return responseOf({ ...error.answer, headers: {} });
      throw error;
    }
  }

  private announce(event: Event) {
    const { dice, conditions, tally } = this.world;
    this.world.listeners.onStripeEvent(event);
    const fact = factOf(event);
    if (!fact) return;
    const fault = dice.chance(conditions.webhookFault) && dice.oneOf('lost', 'lost', 'late', 'repeated');
    if (fault) tally.count('faults', `webhook ${fault}`);

    if (!fault || fault === 'repeated') void this.deliver(fact, dice.between(0, 200));
    if (fault === 'late' || fault === 'repeated')
      void this.deliver(fact, dice.between(0, dice.oneOf(200, 30 * SECOND, HOUR, 3 * DAY)));
  }

  private async deliver(fact: StripeFact, delayMs: number) {
    for (const waitMs of [delayMs, ...WEBHOOK_RETRIES_MS]) {
      await sleep(waitMs);
      const node = this.world.anyNode();
      if (await this.world.succeeds(node.nodeProcess.watch(() => node.service.reports.hear(fact)))) return;
    }
  }
}

const responseOf = ({ status, headers, body }: ReturnType<typeof respond>): Stripe.HttpClientResponse => ({
  getStatusCode: () => status,
  getHeaders: () => headers,
  getRawResponse: () => ({ headers }),
  toStream: () => undefined,
  toJSON: () => Promise.resolve(JSON.parse(JSON.stringify(body))),
});
