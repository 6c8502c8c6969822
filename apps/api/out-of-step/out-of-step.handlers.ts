import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { keepAsItIs } from '#libs/domain/booking/out-of-step.js';
import { cartOf } from '#libs/domain/cart/cart.js';
import { settleOutdatedSlots } from '#libs/domain/offering/follow-zone.js';
import { Offering, zoneOf } from '#libs/domain/offering/offering.js';
import { outdatedSlots } from '#libs/domain/offering/slot-clock.js';
import { iso } from '#libs/domain/time.js';
import { offeringsWithSlots } from '#projections/catalogue/listed-slots.js';
import { cursorOf, type Page, type PageRequest } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { Finder } from '../core/finder.js';
import { ReadModels } from '../core/read-models.js';
import { withBookings } from '../offerings/with-bookings.js';
import { OutOfStepFinder } from './out-of-step-finder.js';
import type { OutOfStepBookings, OutOfStepOffering, OutOfStepQuery } from './out-of-step.schemas.js';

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

export class KeepBookings extends Command<{ bookingIds: string[] }> {
  constructor(
    readonly call: Call,
    readonly bookingIds: string[],
  ) {
    super();
  }
}

@CommandHandler(KeepBookings)
export class KeepBookingsHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call, bookingIds }: KeepBookings) {
    return this.decider.commit(call, (ledger) => {
      // Asking for every cart first lets those that are not at hand load together.
      for (const id of bookingIds) cartOf(ledger, id);
      for (const id of bookingIds) keepAsItIs(ledger, call.caller, id);
      return { bookingIds };
    });
  }
}

export class ListOutOfStepOfferings extends Query<Page<OutOfStepOffering>> {
  constructor(
    readonly call: Call,
    readonly page: PageRequest,
  ) {
    super();
  }
}

@QueryHandler(ListOutOfStepOfferings)
export class ListOutOfStepOfferingsHandler {
  constructor(
    private readonly readModels: ReadModels,
    private readonly decider: Decider,
  ) {}

  async execute({ call, page: { limit, after } }: ListOutOfStepOfferings) {
    const lastId = cursorOf(after)?.[1] ?? '';
    const ids = await offeringsWithSlots(await this.readModels.current(call), {
      ownerId: call.caller.ownerId,
    });
    const candidates = await this.decider.read((ledger) =>
      ids
        .filter((id) => id > lastId)
        .flatMap((id) => ledger.read(Offering, id) ?? [])
        .map((offering) => ({ offering, timeZone: zoneOf(ledger, offering), now: ledger.now })),
    );
    const all = candidates.flatMap(({ offering, timeZone, now }) => {
      const outdated = outdatedSlots(offering, timeZone, now);
      if (!outdated[0]) return [];
      const { id, name } = offering;
      const message = `The rules of the time zone ${timeZone} have changed since the slots of ${name} were saved. The clocks will show another time at ${outdated.length} of them.`;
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

export class SettleSlots extends Command<{ id: string }> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly how: 'update' | 'keep',
  ) {
    super();
  }
}

@CommandHandler(SettleSlots)
export class SettleSlotsHandler {
  constructor(
    private readonly decider: Decider,
    private readonly finder: Finder,
    private readonly clock: Clock,
  ) {}

  execute({ call, id, how }: SettleSlots) {
    return withBookings(this.finder, { offeringId: id, now: this.clock.now() }, (known) =>
      this.decider.commit(call, (ledger) => {
        settleOutdatedSlots(ledger, call.caller, id, { how, known });
        return { id };
      }),
    );
  }
}
