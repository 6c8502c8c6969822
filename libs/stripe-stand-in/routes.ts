import type Stripe from 'stripe';
import { z } from 'zod';
import type { MethodType } from '#libs/payments/slow-methods.js';
import type { Account } from './account.js';
import { invalidRequest } from './api-error.js';
import { unlessDeclined, type Intents } from './intents.js';
import { createRefund } from './refunds.js';

export interface Route {
  method: 'GET' | 'POST';
  url: string;
  /** Checks the parameters and returns the action. They are apart because only an action spends a key. */
  prepare(params: unknown, id: string): () => object;
}

export type RouteName = keyof ReturnType<typeof routesOf>;

const whole = z.coerce.number().int();
const amount = whole.positive();
const flag = z.stringbool();
const metadata = z
  .record(z.string().max(40), z.string().max(500))
  .refine((pairs) => Object.keys(pairs).length <= 50, 'At most 50 keys')
  .default({});
const paging = { limit: whole.min(1).max(100).default(10), starting_after: z.string().optional() };

/** Holds a route's parameters to the names in the SDK's types. */
type Only<Params> = Partial<Record<keyof Params, z.ZodType>>;

/** As many of Stripe's method types as Holdfast and its tests name. */
// prettier-ignore
const methodType = z.enum([
  'acss_debit', 'au_becs_debit', 'bacs_debit', 'bancontact', 'boleto', 'card', 'customer_balance', 'ideal', 'konbini',
  'multibanco', 'nz_bank_account', 'oxxo', 'sepa_debit', 'sofort', 'us_bank_account',
] satisfies MethodType[]);

export const routesOf = (account: Account, intents: Intents) => ({
  createCustomer: route('POST', '/v1/customers', { metadata }, (params) =>
    account.put('customer', { ...account.stamp('cus'), object: 'customer', ...params }),
  ),

  createIntent: route(
    'POST',
    '/v1/payment_intents',
    {
      amount,
      currency: z.string().length(3).toLowerCase(),
      metadata,
      description: z.string().max(1000).optional(),
      customer: z.string().optional(),
      capture_method: z.enum(['automatic', 'automatic_async', 'manual']).optional(),
      setup_future_usage: z.enum(['off_session', 'on_session']).optional(),
      automatic_payment_methods: z.strictObject({ enabled: flag }).optional(),
      excluded_payment_method_types: z.array(methodType).optional(),
    } satisfies Only<Stripe.PaymentIntentCreateParams>,
    ({ automatic_payment_methods, ...params }) => intents.create(params),
  ),

  retrieveIntent: route(
    'GET',
    '/v1/payment_intents/:id',
    {
      expand: z.array(z.literal('latest_charge')).optional(),
    } satisfies Only<Stripe.PaymentIntentRetrieveParams>,
    ({ expand }, id) => {
      const intent = account.get('payment_intent', id);
      return expand
        ? { ...intent, latest_charge: account.find('charge', intent.latest_charge ?? '') }
        : intent;
    },
  ),

  confirmIntent: route(
    'POST',
    '/v1/payment_intents/:id/confirm',
    {
      payment_method: z.string(),
      off_session: flag.default(false),
      return_url: z.url().optional(),
    } satisfies Only<Stripe.PaymentIntentConfirmParams>,
    ({ payment_method, off_session, return_url }, id) => {
      if (!off_session && !return_url) {
        throw invalidRequest('Some payment methods redirect, so a `return_url` is needed.');
      }
      return unlessDeclined(intents.confirm(id, payment_method, { offSession: off_session }));
    },
  ),

  captureIntent: route('POST', '/v1/payment_intents/:id/capture', {}, (_, id) => intents.capture(id)),

  cancelIntent: route('POST', '/v1/payment_intents/:id/cancel', {}, (_, id) => intents.requestCancel(id)),

  createRefund: route(
    'POST',
    '/v1/refunds',
    {
      payment_intent: z.string(),
      amount: amount.optional(),
      metadata,
    } satisfies Only<Stripe.RefundCreateParams>,
    (params) => createRefund(account, params),
  ),

  retrieveRefund: route('GET', '/v1/refunds/:id', {}, (_, id) => account.get('refund', id)),

  listRefunds: route('GET', '/v1/refunds', { ...paging, payment_intent: z.string() }, (params) =>
    pageOf(account.all('refund'), params, (refund) => refund.payment_intent === params.payment_intent),
  ),

  retrieveDispute: route('GET', '/v1/disputes/:id', {}, (_, id) => account.get('dispute', id)),

  listEvents: route(
    'GET',
    '/v1/events',
    {
      ...paging,
      created: z.strictObject({ gte: whole }).default({ gte: 0 }),
      types: z.array(z.string()).max(20).optional(),
    } satisfies Only<Stripe.EventListParams>,
    ({ created, types, ...page }) =>
      pageOf(
        account.all('event'),
        page,
        (event) => event.created >= created.gte && (types?.includes(event.type) ?? true),
      ),
  ),
});

/** Like Stripe, refuses a parameter that it does not know. */
function route<Shape extends z.ZodRawShape>(
  method: Route['method'],
  url: string,
  shape: Shape,
  act: (params: z.output<z.ZodObject<Shape, z.core.$strict>>, id: string) => object,
): Route {
  const schema = z.strictObject(shape);
  return {
    method,
    url,
    prepare(params, id) {
      const parsed = schema.safeParse(params);
      if (!parsed.success) throw invalidRequest(z.prettifyError(parsed.error));
      return () => act(parsed.data, id);
    },
  };
}

/** Newest first. */
function pageOf<T extends { id: string }>(
  oldestFirst: T[],
  { limit, starting_after }: { limit: number; starting_after?: string },
  matches: (item: T) => boolean,
) {
  const end = starting_after ? oldestFirst.findIndex(({ id }) => id === starting_after) : oldestFirst.length;
  if (end < 0) throw invalidRequest(`No such object: '${starting_after}'`, { code: 'resource_missing' });
  const rest = oldestFirst.slice(0, end).filter(matches);
  return { object: 'list', data: rest.slice(-limit).reverse(), has_more: rest.length > limit };
}
