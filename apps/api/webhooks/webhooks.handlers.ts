import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import {
  addEndpoint,
  endpointsOf,
  readEndpoint,
  removeEndpoint,
  requestRedelivery,
  resumeEndpoint,
} from '#libs/domain/integration/webhook.js';
import { invalid, notFound } from '#libs/domain/refusal.js';
import { Deliveries } from '#libs/webhooks/deliveries.js';
import { newSecret, Sender } from '#libs/webhooks/sender.js';
import { mapPage, type Page, pageOf, type PageRequest } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { Targets } from './targets.js';
import {
  type AddedEndpoint,
  type DeliveriesQuery,
  deliveryView,
  type DeliveryView,
  endpointView,
  type EndpointView,
  type NewEndpoint,
} from './webhooks.schemas.js';

export class AddEndpoint extends Command<AddedEndpoint> {
  constructor(
    readonly call: Call,
    readonly endpoint: NewEndpoint,
  ) {
    super();
  }
}

@CommandHandler(AddEndpoint)
export class AddEndpointHandler {
  constructor(
    private readonly decider: Decider,
    private readonly targets: Targets,
    private readonly sender: Sender,
  ) {}

  /** The answer is opened from the receipt, so a repeat gets the same secret though none is stored in clear. */
  async execute({ call, endpoint: { url, eventTypes } }: AddEndpoint) {
    const objection = this.sender.objectionTo(url);
    if (objection) throw invalid('url', objection);
    const data = {
      endpointId: newId(),
      host: new URL(url).host,
      eventTypes: [...new Set(eventTypes)],
      target: await this.targets.seal({ url, secret: newSecret() }),
    };
    const added = await this.decider.commit(call, (ledger) => addEndpoint(ledger, data));
    const target = (await this.targets.open(added.target))!;
    return { ...endpointView(added, target), secret: target.secret };
  }
}

export class RemoveEndpoint extends Command<EndpointView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveEndpoint)
export class RemoveEndpointHandler {
  constructor(
    private readonly decider: Decider,
    private readonly targets: Targets,
  ) {}

  async execute({ call, id }: RemoveEndpoint) {
    const removed = await this.decider.commit(call, (ledger) => removeEndpoint(ledger, id));
    return endpointView(removed, await this.targets.open(removed.target));
  }
}

export class ResumeEndpoint extends Command<EndpointView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(ResumeEndpoint)
export class ResumeEndpointHandler {
  constructor(
    private readonly decider: Decider,
    private readonly targets: Targets,
  ) {}

  async execute({ call, id }: ResumeEndpoint) {
    const resumed = await this.decider.commit(call, (ledger) => resumeEndpoint(ledger, id));
    return endpointView(resumed, await this.targets.open(resumed.target));
  }
}

export class Redeliver extends Command<{ id: string }> {
  constructor(
    readonly call: Call,
    readonly endpointId: string,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(Redeliver)
export class RedeliverHandler {
  constructor(
    private readonly decider: Decider,
    private readonly deliveries: Deliveries,
  ) {}

  async execute({ call, endpointId, id }: Redeliver) {
    const delivery = await this.deliveries.find(endpointId, id);
    return this.decider.commit(call, (ledger) => {
      if (!delivery) throw notFound('delivery', id);
      requestRedelivery(ledger, endpointId, id);
      return { id };
    });
  }
}

export class ListEndpoints extends Query<Page<EndpointView>> {
  constructor(
    readonly call: Call,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListEndpoints)
export class ListEndpointsHandler {
  constructor(
    private readonly decider: Decider,
    private readonly targets: Targets,
  ) {}

  async execute({ call, page: { limit, after = '' } }: ListEndpoints) {
    const rest = (await this.decider.read(endpointsOf))
      .filter(({ endpointId }) => endpointId > after)
      .sort((a, b) => (a.endpointId < b.endpointId ? -1 : 1));
    const items = await Promise.all(
      rest
        .slice(0, limit)
        .map(async (each) =>
          endpointView(each, call.caller.role === 'admin' ? await this.targets.open(each.target) : undefined),
        ),
    );
    return { items, next: rest.length > limit ? items.at(-1)!.id : null };
  }
}

export class ListDeliveries extends Query<Page<DeliveryView>> {
  constructor(
    readonly endpointId: string,
    readonly query: DeliveriesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListDeliveries)
export class ListDeliveriesHandler {
  constructor(
    private readonly decider: Decider,
    private readonly deliveries: Deliveries,
  ) {}

  async execute({ endpointId, query }: ListDeliveries) {
    await this.decider.read((ledger) => readEndpoint(ledger, endpointId));
    const deliveries = this.deliveries.matching(endpointId, query.status);
    return mapPage(await pageOf(deliveries, query, { rank: 'created_at', newestFirst: true }), deliveryView);
  }
}
