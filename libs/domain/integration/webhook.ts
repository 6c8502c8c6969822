import { z } from 'zod';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { notFound, Refusal } from '../refusal.js';
import { type EventOf, unknownEvent } from '../values.js';
import { PublicEventType } from './public-events.js';

const MAX_ENDPOINTS = 20;

const endpointId = z.string();

export const WEBHOOK_EVENTS = {
  WebhookEndpointAdded: z
    .object({
      endpointId,
      host: z.string(),
      eventTypes: z.array(PublicEventType),
      target: z.string().describe('Its address and its signing secret, encrypted.'),
    })
    .describe('Events from here on are to be sent to an address.'),
  WebhookEndpointRemoved: z.object({ endpointId }).describe('Nothing more is to be sent to it.'),
  WebhookEndpointDisabled: z
    .object({ endpointId })
    .describe('It answered 410, so its messages are held back.'),
  WebhookEndpointResumed: z
    .object({ endpointId })
    .describe('It is to be sent all that was held back, waits for a retry or was given up.'),
  WebhookRedeliveryRequested: z
    .object({ endpointId, deliveryId: z.string() })
    .describe('A message is to be sent to it again.'),
};
export type WebhookEvent = EventOf<typeof WEBHOOK_EVENTS>;

export type NewEndpoint = z.output<typeof WEBHOOK_EVENTS.WebhookEndpointAdded>;
export type WebhookEndpoint = NewEndpoint & { readonly createdAt: number; readonly disabledAt?: number };

/** All endpoints share one stream, so their limit holds under any race. */
export const Webhooks: StreamType<readonly WebhookEndpoint[], WebhookEvent> = {
  category: 'webhooks',
  initial: [],
  evolve(endpoints, event, at) {
    switch (event.type) {
      case 'WebhookEndpointAdded':
        return [...endpoints, { ...event.data, createdAt: at }];
      case 'WebhookEndpointRemoved':
        return endpoints.filter(({ endpointId }) => endpointId !== event.data.endpointId);
      case 'WebhookEndpointDisabled':
      case 'WebhookEndpointResumed': {
        const disabledAt = event.type === 'WebhookEndpointDisabled' ? at : undefined;
        return endpoints.map((each) =>
          each.endpointId === event.data.endpointId ? { ...each, disabledAt } : each,
        );
      }
      case 'WebhookRedeliveryRequested':
        return endpoints;
      default:
        return unknownEvent(event);
    }
  },
};

const ALL = 'all';

export const endpointsOf = (context: DecisionContext) => context.read(Webhooks, ALL);

export function readEndpoint(context: DecisionContext, id: string): WebhookEndpoint {
  const endpoint = endpointsOf(context).find(({ endpointId }) => endpointId === id);
  if (!endpoint) throw notFound('webhook endpoint', id);
  return endpoint;
}

export function addEndpoint(context: DecisionContext, data: NewEndpoint): WebhookEndpoint {
  if (endpointsOf(context).length >= MAX_ENDPOINTS) {
    throw new Refusal(
      'too_many_endpoints',
      `There can be at most ${MAX_ENDPOINTS} webhook endpoints. Delete one first.`,
      { limit: MAX_ENDPOINTS },
    );
  }
  return context.record(Webhooks, ALL, { type: 'WebhookEndpointAdded', data }).at(-1)!;
}

export function removeEndpoint(context: DecisionContext, endpointId: string): WebhookEndpoint {
  const endpoint = readEndpoint(context, endpointId);
  context.record(Webhooks, ALL, { type: 'WebhookEndpointRemoved', data: { endpointId } });
  return endpoint;
}

export function disableEndpoint(context: DecisionContext, endpointId: string) {
  if (endpointsOf(context).some((each) => each.endpointId === endpointId && !each.disabledAt))
    context.record(Webhooks, ALL, { type: 'WebhookEndpointDisabled', data: { endpointId } });
}

export function resumeEndpoint(context: DecisionContext, endpointId: string): WebhookEndpoint {
  readEndpoint(context, endpointId);
  context.record(Webhooks, ALL, { type: 'WebhookEndpointResumed', data: { endpointId } });
  return readEndpoint(context, endpointId);
}

export function requestRedelivery(context: DecisionContext, endpointId: string, deliveryId: string) {
  const { host, disabledAt } = readEndpoint(context, endpointId);
  if (disabledAt) {
    const message = `${host} answered that it wants no more webhooks. Resume the endpoint first.`;
    throw new Refusal('invalid_transition', message, { endpointId, host });
  }
  context.record(Webhooks, ALL, { type: 'WebhookRedeliveryRequested', data: { endpointId, deliveryId } });
}
