import { scopeOf } from '#libs/domain/access/principal.js';
import { cartOf } from '#libs/domain/cart/cart.js';
import { settleOutdatedSlots } from '#libs/domain/editing/follow-zone.js';
import { keepAsItIs } from '#libs/domain/editing/out-of-step.js';
import { Offering, zoneOf } from '#libs/domain/offering/offering.js';
import { outdatedSlots } from '#libs/domain/offering/slot-clock.js';
import { iso } from '#libs/domain/time.js';
import { offeringsWithSlots } from '#projections/catalogue/listed-slots.js';
import { cursorOf, type Page, type PageRequest } from '#projections/paging.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { withBookings } from '../../platform/core/with-bookings.js';
import { OutOfStepFinder } from './out-of-step-finder.js';
import type { OutOfStepBookings, OutOfStepOffering, OutOfStepQuery } from './out-of-step.schemas.js';

@Query()
export class ListOutOfStepBookings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly finder: OutOfStepFinder,
  ) {}

  async execute({
    request,
    query: { limit, after, ...filter },
  }: WithRequest<{ query: OutOfStepQuery }>): Promise<OutOfStepBookings> {
    const [rank, lastId] = cursorOf(after) ?? [-1, ''];
    const db = await this.readModels.current(request);
    const all = await this.finder.list(db, { ...filter, scope: scopeOf(request.caller) });
    const rest = all.filter(
      ({ id, startsAt }) => (Date.parse(startsAt) - Number(rank) || Number(id > lastId)) > 0,
    );
    const last = rest.length > limit ? rest[limit - 1] : undefined;
    const next = last ? `${Date.parse(last.startsAt)}.${last.id}` : null;
    return { items: rest.slice(0, limit), next, total: all.length };
  }
}

@Command()
export class KeepBookings {
  constructor(private readonly runner: CommandRunner) {}

  execute({ request, bookingIds }: WithRequest<{ bookingIds: string[] }>): Promise<{ bookingIds: string[] }> {
    return this.runner.commit(request, (context) => {
      // Every cart is read before any is used, so that those which are not cached load in one trip.
      for (const id of bookingIds) cartOf(context, id);
      for (const id of bookingIds) keepAsItIs(context, request.caller, id);
      return { bookingIds };
    });
  }
}

@Query()
export class ListOutOfStepOfferings {
  constructor(
    private readonly readModels: ReadModels,
    private readonly runner: CommandRunner,
  ) {}

  async execute({
    request,
    page: { limit, after },
  }: WithRequest<{ page: PageRequest }>): Promise<Page<OutOfStepOffering>> {
    const lastId = cursorOf(after)?.[1] ?? '';
    const ids = await offeringsWithSlots(await this.readModels.current(request), {
      scope: scopeOf(request.caller),
    });
    const candidates = await this.runner.read((context) =>
      ids
        .filter((id) => id > lastId)
        .flatMap((id) => context.read(Offering, id) ?? [])
        .map((offering) => ({ offering, timeZone: zoneOf(context, offering), now: context.now })),
    );
    const all = candidates.flatMap(({ offering, timeZone, now }) => {
      const outdated = outdatedSlots(offering, timeZone, now);
      if (!outdated[0]) return [];
      const { id, name } = offering;
      const message = `The slots of ${name} were worked out by another clock than ${timeZone} has now. It will show another time at ${outdated.length} of them.`;
      return {
        id,
        name,
        timeZone,
        slots: outdated.length,
        firstStartsAt: iso(outdated[0].startsAt),
        message,
      };
    });
    return { items: all.slice(0, limit), next: all.length > limit ? `0.${all[limit - 1]!.id}` : null };
  }
}

@Command()
export class SettleSlots {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly clock: Clock,
  ) {}

  execute({
    request,
    id,
    how,
  }: WithRequest<{ id: string; how: 'update' | 'keep' }>): Promise<{ id: string }> {
    return withBookings(this.finder, this.clock.now(), (known) =>
      this.runner.commit(request, (context) => {
        settleOutdatedSlots(context, request.caller, id, { how, known: known.get(id) });
        return { id };
      }),
    );
  }
}
