import { Inject, Injectable } from '@nestjs/common';
import { Past, type ReplayIndex } from '#libs/audit/as-of.js';
import { bookingIn, cartOf, readBooking, sees } from '#libs/domain/cart/cart.js';
import { invalid, notFound, Refusal } from '#libs/domain/refusal.js';
import { exists, reachesResource } from '#libs/domain/resource/resource.js';
import { type Interval, iso, MINUTE } from '#libs/domain/time.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { ownedAmong } from '#projections/bookings/queries.js';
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

/** Reads the past straight from the log. An owner may see the past of their own bookings, and of the resources that they have now. */
@Injectable()
export class TimeTravel {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly decider: Decider,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async requireBooking({ caller }: Call, id: string) {
    if (!(await this.decider.read((ledger) => sees(ledger, caller, readBooking(ledger, id)))))
      throw notFound('booking', id);
  }

  /** Those of these bookings that the caller may see. */
  async seenAmong({ caller: { ownerId } }: Call, ids: string[]) {
    return ownerId ? ownedAmong(await this.readModels.upToDate(), ids, ownerId) : new Set(ids);
  }

  async booking(call: Call, id: string, asOf: number) {
    const past = this.at(asOf);
    await this.requireBooking(call, id);
    const booking = await past.read((ledger) => bookingIn(cartOf(ledger, id), id));
    if (!booking) throw notThen('booking', id, asOf);
    return booking;
  }

  async resource(call: Call, id: string, window: Interval, asOf?: number) {
    const { resource, claims, past } = await this.claims(call, id, window, asOf);
    if (!exists(resource)) throw notThen('resource', id, past.asOf);
    return { resource, claims };
  }

  /** Who had held a resource can still be asked once it is deleted. */
  async claims({ caller }: Call, id: string, window: Interval, asOf = this.clock.now()) {
    const past = this.at(asOf);
    if (!(await this.decider.read((ledger) => reachesResource(ledger, caller, id))))
      throw notFound('resource', id);
    const { resource, claims } = await past.resource(id, window);
    if (!resource.definition) throw notThen('resource', id, asOf);
    return { resource: { ...resource, definition: resource.definition }, claims, past };
  }

  private at(asOf: number) {
    if (asOf > this.clock.now() + CLOCK_SLACK_MS) throw invalid('asOf', 'Must not be in the future');
    return new Past(this.store, this.index, asOf);
  }

  private readonly index: ReplayIndex = async (...asked) =>
    versionsBearingOn(await this.readModels.upToDate(), ...asked);
}
