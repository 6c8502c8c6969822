import { may } from '#libs/domain/access/principal.js';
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
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { Targets } from './targets.js';
import {
  type AddedEndpoint,
  type DeliveriesQuery,
  type DeliveryView,
  deliveryView,
  type EndpointView,
  endpointView,
  type NewEndpoint,
} from './webhooks.schemas.js';

@Command()
export class AddEndpoint {
  constructor(
    private readonly runner: CommandRunner,
    private readonly targets: Targets,
    private readonly sender: Sender,
  ) {}

  /** The answer is opened from the receipt, so a repeat gets the same secret though none is stored in clear. */
  async execute({
    request,
    endpoint: { url, eventTypes },
  }: WithRequest<{ endpoint: NewEndpoint }>): Promise<AddedEndpoint> {
    const objection = this.sender.objectionTo(url);
    if (objection) throw invalid('url', objection);
    const data = {
      endpointId: newId(),
      host: new URL(url).host,
      eventTypes: [...new Set(eventTypes)],
      target: await this.targets.encrypt({ url, secret: newSecret() }),
    };
    const added = await this.runner.commit(request, (context) => addEndpoint(context, data));
    const target = (await this.targets.open(added.target))!;
    return { ...endpointView(added, target), secret: target.secret };
  }
}

@Command()
export class RemoveEndpoint {
  constructor(
    private readonly runner: CommandRunner,
    private readonly targets: Targets,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<EndpointView> {
    const removed = await this.runner.commit(request, (context) => removeEndpoint(context, id));
    return endpointView(removed, await this.targets.open(removed.target));
  }
}

@Command()
export class ResumeEndpoint {
  constructor(
    private readonly runner: CommandRunner,
    private readonly targets: Targets,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<EndpointView> {
    const resumed = await this.runner.commit(request, (context) => resumeEndpoint(context, id));
    return endpointView(resumed, await this.targets.open(resumed.target));
  }
}

@Command()
export class Redeliver {
  constructor(
    private readonly runner: CommandRunner,
    private readonly deliveries: Deliveries,
  ) {}

  async execute({
    request,
    endpointId,
    id,
  }: WithRequest<{ endpointId: string; id: string }>): Promise<{ id: string }> {
    const delivery = await this.deliveries.find(endpointId, id);
    return this.runner.commit(request, (context) => {
      if (!delivery) throw notFound('delivery', id);
      requestRedelivery(context, endpointId, id);
      return { id };
    });
  }
}

@Query()
export class ListEndpoints {
  constructor(
    private readonly runner: CommandRunner,
    private readonly targets: Targets,
  ) {}

  async execute({
    request,
    page: { limit, after = '' },
  }: WithRequest<{ page: PageRequest }>): Promise<Page<EndpointView>> {
    const rest = (await this.runner.read(endpointsOf))
      .filter(({ endpointId }) => endpointId > after)
      .sort((a, b) => (a.endpointId < b.endpointId ? -1 : 1));
    const items = await Promise.all(
      rest
        .slice(0, limit)
        .map(async (each) =>
          endpointView(
            each,
            may(request.caller, 'business.manage') ? await this.targets.open(each.target) : undefined,
          ),
        ),
    );
    return { items, next: rest.length > limit ? items.at(-1)!.id : null };
  }
}

@Query()
export class ListDeliveries {
  constructor(
    private readonly runner: CommandRunner,
    private readonly deliveries: Deliveries,
  ) {}

  async execute({
    endpointId,
    query,
  }: {
    endpointId: string;
    query: DeliveriesQuery;
  }): Promise<Page<DeliveryView>> {
    await this.runner.read((context) => readEndpoint(context, endpointId));
    const deliveries = this.deliveries.matching(endpointId, query.status);
    return mapPage(await pageOf(deliveries, query, { rank: 'created_at', newestFirst: true }), deliveryView);
  }
}
