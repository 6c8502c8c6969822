import { Query, QueryHandler } from '@nestjs/cqrs';
import { cursorOf } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { ReadModels } from '../core/read-models.js';
import { OutOfStepFinder } from './out-of-step-finder.js';
import type { OutOfStepBookings, OutOfStepQuery } from './out-of-step.schemas.js';

export class ListOutOfStepBookings extends Query<OutOfStepBookings> {
  constructor(
    readonly call: Call,
    readonly query: OutOfStepQuery,
  ) {
    super();
  }
}

@QueryHandler(ListOutOfStepBookings)
export class ListOutOfStepBookingsHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly finder: OutOfStepFinder,
  ) {}

  async execute({ call, query: { limit, after, ...filter } }: ListOutOfStepBookings) {
    const [rank, lastId] = cursorOf(after) ?? [-1, ''];
    const db = await this.readModels.current(call);
    const all = await this.finder.list(db, { ...filter, ownerId: call.caller.ownerId });
    const rest = all.filter(
      ({ id, startsAt }) => (Date.parse(startsAt) - Number(rank) || Number(id > lastId)) > 0,
    );
    const last = rest.length > limit ? rest[limit - 1] : undefined;
    const next = last ? `${Date.parse(last.startsAt)}.${last.id}` : null;
    return { items: rest.slice(0, limit), next, total: all.length };
  }
}
