import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { StripeGateway } from '#libs/payments/gateway.js';
import { startStripeStandIn } from '#libs/stripe-stand-in/stand-in.js';

export const secretKey = 'sk_test_standin';
export const webhookSecret = 'whsec_standin';

export const newKey = () => randomUUID();
export const order = (changes = {}) => ({
  key: newKey(),
  amount: 2500,
  currency: 'USD',
  metadata: {},
  ...changes,
});
export const refundOf = (intent, changes = {}) =>
  order({ intentId: intent.id, amount: intent.amount, currency: intent.currency, ...changes });

export const gatewayTo = (apiUrl, options = {}) =>
  new StripeGateway({
    secretKey,
    apiUrl,
    webhookSecrets: [webhookSecret],
    callsPerSecond: Infinity,
    ...options,
  });

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** Call at the top of a file. What the returned functions start is closed after each test. */
export function useServers() {
  const closers = [];
  afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

  return {
    async startStripe(options = {}) {
      const stripe = await startStripeStandIn({ secretKey, webhookSecret, ...options });
      closers.push(stripe.close);
      return { stripe, gateway: gatewayTo(stripe.url) };
    },

    /** `handle(body, headers)` gives `{ status, body }`, or nothing for a plain 200. */
    async startServer(handle) {
      const server = createServer(async (request, response) => {
        const { status = 200, body = '' } = handle(await buffer(request), request.headers) ?? {};
        response.writeHead(status).end(body);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const close = () => {
        server.close();
        server.closeAllConnections();
      };
      closers.push(close);
      return { url: `http://127.0.0.1:${server.address().port}`, close };
    },
  };
}
