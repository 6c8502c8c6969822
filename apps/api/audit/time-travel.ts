import { Inject, Injectable } from '@nestjs/common';
import { Past, type ReplayIndex } from '#libs/audit/as-of.js';
import { resourceIdsOf } from '#libs/domain/capacity/claim.js';
import { bookingIn, cartOf, readBooking } from '#libs/domain/cart/cart.js';
import { invalid, notFound, Refusal } from '#libs/domain/refusal.js';
import { exists, reachesResource } from '#libs/domain/resource/resource.js';
import { type Interval, iso, MINUTE } from '#libs/domain/time.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { versionsBearingOn } from '#projections/replay-index/queries.js';
import type { Call } from '../core/call.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import { EVENT_STORE } from '../core/tokens.js';

/** A caller's clock may be a little ahead of ours. */
const CLOCK_SLACK_MS = MINUTE;

const notThen = (what: string, id: string, asOf: number) =>
  new Refusal('not_found', `There was no ${what} "${id}" at ${iso(asOf)}.`);

/** Reads the past straight from the log. Who may see it depends on who owns things now. */
@Injectable()
export class TimeTravel {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  /** The cart, as it is now, of a booking that the caller may see. */
  cartFor({ caller }: Call, id: string) {
    return this.decider.read((ledger) => {
      const resourceIds = resourceIdsOf(readBooking(ledger, id).claims);
      if (!resourceIds.some((each) => reachesResource(ledger, caller, each))) throw notFound('booking', id);
      return cartOf(ledger, id);
    });
  }

  async booking(call: Call, id: string, asOf: number) {
    const past = this.at(asOf);
    await this.cartFor(call, id);
    const booking = await past.read((ledger) => bookingIn(cartOf(ledger, id), id));
    if (!booking) throw notThen('booking', id, asOf);
    return booking;
  }

  async resource({ caller }: Call, id: string, window: Interval, asOf = this.clock.now()) {
    const past = this.at(asOf);
    if (!(await this.decider.read((ledger) => reachesResource(ledger, caller, id))))
      throw notFound('resource', id);
    const { resource, claims } = await past.resource(id, window);
    if (!exists(resource)) throw notThen('resource', id, asOf);
    return { resource, claims, past };
  }

  private at(asOf: number) {
    if (asOf > this.clock.now() + CLOCK_SLACK_MS) throw invalid('asOf', 'Must not be in the future');
    return new Past(this.store, this.index, asOf);
  }

  private readonly index: ReplayIndex = async (...asked) =>
    versionsBearingOn(await this.readModels.upToDate(), ...asked);
}
