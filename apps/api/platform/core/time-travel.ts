import { Inject, Injectable } from '@nestjs/common';
import { Past, type ReplayIndex } from '#libs/audit/as-of.js';
import { scopeOf } from '#libs/domain/access/principal.js';
import { isLimited } from '#libs/domain/access/scope.js';
import { bookingIn, cartOf, visibleBooking } from '#libs/domain/cart/cart.js';
import { invalid, notFound, Refusal } from '#libs/domain/refusal.js';
import { reachesResource } from '#libs/domain/resource/reach.js';
import { exists } from '#libs/domain/resource/resource.js';
import { type Interval, iso, MINUTE } from '#libs/domain/time.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { idsWithin } from '#projections/bookings/queries.js';
import { versionsBearingOn } from '#projections/replay-index/queries.js';
import { Clock } from './clock.js';
import { CommandRunner } from './command-runner.js';
import { ReadModels } from './read-models.js';
import type { RequestContext } from './request-context.js';
import { EVENT_STORE } from './tokens.js';

/** A caller's clock may be a little ahead of ours. */
const CLOCK_SLACK_MS = MINUTE;

const notFoundAsOf = (what: string, id: string, asOf: number) =>
  new Refusal('not_found', `There was no ${what} "${id}" at ${iso(asOf)}.`);

/** Reads the past straight from the log. An owner may see the past of their own bookings, and of the resources that they have now. */
@Injectable()
export class TimeTravel {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async requireBooking({ caller }: RequestContext, id: string) {
    await this.runner.read((context) => visibleBooking(context, caller, id));
  }

  /** Those of these bookings that the caller may see. */
  async seenAmong({ caller }: RequestContext, ids: string[]) {
    const scope = scopeOf(caller);
    return isLimited(scope) ? idsWithin(await this.readModels.upToDate(), ids, scope) : new Set(ids);
  }

  async booking(request: RequestContext, id: string, asOf: number) {
    const past = this.at(asOf);
    await this.requireBooking(request, id);
    const booking = await past.read((context) => bookingIn(cartOf(context, id), id));
    if (!booking) throw notFoundAsOf('booking', id, asOf);
    return booking;
  }

  async resource(request: RequestContext, id: string, window: Interval, asOf?: number) {
    const { resource, claims, past } = await this.claims(request, id, window, asOf);
    if (!exists(resource)) throw notFoundAsOf('resource', id, past.asOf);
    return { resource, claims };
  }

  /** Who had held a resource can still be asked once it is deleted. */
  async claims({ caller }: RequestContext, id: string, window: Interval, asOf = this.clock.now()) {
    const past = this.at(asOf);
    if (!(await this.runner.read((context) => reachesResource(context, caller, id))))
      throw notFound('resource', id);
    const { resource, claims } = await past.resource(id, window);
    if (!resource.definition) throw notFoundAsOf('resource', id, asOf);
    return { resource: { ...resource, definition: resource.definition }, claims, past };
  }

  at(asOf: number) {
    if (asOf > this.clock.now() + CLOCK_SLACK_MS) throw invalid('asOf', 'Must not be in the future');
    return new Past(this.store, this.index, asOf);
  }

  private readonly index: ReplayIndex = async (...asked) =>
    versionsBearingOn(await this.readModels.upToDate(), ...asked);
}
