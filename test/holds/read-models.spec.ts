import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { inTransaction, openPool, typedQueries } from '#libs/database/pool.js';
import { effectiveStatus } from '#libs/domain/booking/booking.js';
import { stageOf, STAGES } from '#libs/domain/booking/stage.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import * as actions from '#libs/domain/selling/actions.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { DAY, HOUR, iso, MINUTE } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { activityIn } from '#projections/activity/queries.js';
import { takenOf } from '#projections/availability/queries.js';
import { countByStage } from '#projections/bookings/counts.js';
import { listBookings } from '#projections/bookings/queries.js';
import { ensureReadModels } from '#projections/projector/checkpoint.js';
import { project, READ_SCHEMA } from '#projections/projector/projector.js';
import { createDatabase } from '../support/database.js';
import { ADMIN, Shop, verdict } from '../support/shop.js';

const OWNERS = { hall: 'ann', court: 'ann', annex: 'bob', shirts: 'bob' };
const OFFERINGS = {
  hall: { draws: [{ resourceId: 'hall' }], holdSeconds: 7_200, bufferAfterMinutes: 30 },
  either: { draws: [{ anyOf: ['court', 'annex'] }], startByClock: true },
  both: { draws: [{ resourceId: 'hall' }, { resourceId: 'annex' }], freeWhenFinished: true },
  asked: { draws: [{ resourceId: 'court' }], approval: { hours: 3 } },
  shirts: { draws: [{ resourceId: 'shirts' }], timing: { type: 'stock' } },
};
const { confirmBooking, submitBooking, approveBooking, ...later } = actions;
const SOON = [confirmBooking, confirmBooking, confirmBooking, later.extendBooking];
const LATER = [
  approveBooking,
  later.cancelBooking,
  later.startBooking,
  later.completeBooking,
  later.markNoShow,
  moveBooking,
  (context, _, id) => doWhatIsDue(context, id),
];

/** A shop in which things happen at random, and every answer worked out the slow way, from its bookings. */
class Business extends Shop {
  versions = new Map();
  owners = OWNERS;
  ownersThen = {};

  constructor(
    seed,
    public generator = xoroshiro128plus(seed),
  ) {
    super();
    for (const [id, ownerId] of Object.entries(OWNERS))
      this.resource(id, { ownerId, capacity: id === 'court' ? 1 : 1_000 });
    for (const [id, offering] of Object.entries(OFFERINGS)) this.offering(id, offering);
  }

  below = (limit) => uniformInt(this.generator, 0, limit - 1);
  pick = (list) => list[this.below(list.length)];
  sometimes = (value) => (this.below(3) ? undefined : value);
  hourNear = (hours) => this.now - (this.now % HOUR) + hours * HOUR;

  get bookings() {
    return [...this.states.values()].flatMap((state) => state.bookings ?? []);
  }

  step() {
    this.now += this.pick([0, 1, MINUTE, 20 * MINUTE, HOUR - (this.now % HOUR)]);
    if (!this.below(20))
      this.handOver(this.pick(['hall', 'annex', 'shirts']), this.pick(['ann', 'bob', undefined]));
    const startsAt = this.hourNear(1 + this.below(12));
    const time = { startsAt, endsAt: startsAt + this.pick([1, 1, 2, 30]) * HOUR };
    const offeringId = this.pick(Object.keys(OFFERINGS));
    const when = offeringId === 'shirts' ? {} : { startsAt: iso(time.startsAt), endsAt: iso(time.endsAt) };
    const { customerId, id } = this.sometimes(this.bookings.at(-1)) ?? { customerId: `c${this.below(5)}` };
    this.tryHold(offeringId, { ...when, customerId, cartId: id?.split('-')[0] });
    if (!this.bookings.length) return;
    const recent = this.pick(this.bookings.slice(-2));
    verdict(() => this.act(recent.terms.approval ? submitBooking : this.pick(SOON), recent, {}, ADMIN));
    verdict(() => this.act(this.pick(LATER), this.pick(this.bookings.slice(-25)), time, ADMIN));
  }

  /** Notes whose each booking is when it first meets a handover, from the owners as they are until then. */
  handOver(id, ownerId) {
    for (const booking of this.bookings) this.ownersThen[booking.id] ??= this.owners;
    this.owners = { ...this.owners, [id]: ownerId };
    this.resource(id, { ownerId, capacity: 1_000 });
    this.now++;
  }

  takeEvents() {
    return this.events.splice(0).map((event) => {
      this.versions.set(event.stream, (this.versions.get(event.stream) ?? 0) + 1);
      return { ...event, version: this.versions.get(event.stream) };
    });
  }

  anyFilter() {
    const from = this.hourNear(this.below(80) - 70);
    return {
      resourceId: this.sometimes(this.pick(Object.keys(OWNERS))),
      offeringId: this.sometimes(this.sometimes(this.pick(Object.keys(OFFERINGS)))),
      customerId: this.sometimes(this.sometimes(`c${this.below(5)}`)),
      scope: this.sometimes({ kind: 'owned', ownerId: this.pick(['ann', 'bob']) }),
      ...this.pick([{}, { from }, { to: from + DAY }, { from, to: from + this.pick([1, 3, 4]) * DAY }]),
    };
  }

  matching({ resourceId, offeringId, customerId, scope, from = 0, to = Infinity }) {
    const ownerId = scope?.ownerId;
    const startOf = ({ time, placedAt }) => time?.startsAt ?? placedAt;
    return this.bookings
      .filter((it) => !resourceId || resourceIdsOf(it.claims).includes(resourceId))
      .filter(
        (it) =>
          !ownerId ||
          resourceIdsOf(it.claims).some((id) => (this.ownersThen[it.id] ?? this.owners)[id] === ownerId),
      )
      .filter((it) => it.offeringId === (offeringId ?? it.offeringId))
      .filter((it) => it.customerId === (customerId ?? it.customerId))
      .filter((it) => (it.time?.endsAt ?? it.placedAt + 1) > from && startOf(it) < to)
      .sort((a, b) => startOf(a) - startOf(b) || (a.id < b.id ? -1 : 1));
  }

  taken(resourceId, instant, now) {
    const claims = this.bookings
      .filter((it) => !['expired', 'cancelled'].includes(effectiveStatus(it, now)))
      .flatMap((it) => it.claims)
      .filter(({ id, startsAt, endsAt }) => id === resourceId && startsAt <= instant && instant < endsAt);
    return sum(claims.map(({ units }) => units));
  }
}

async function idsInPages(db, filter, limit, now, after?) {
  const { items, next } = await listBookings(db, filter, { limit, after }, now);
  return [...items.map(({ id }) => id), ...(next ? await idsInPages(db, filter, limit, now, next) : [])];
}

let pool;
beforeAll(async () => void (pool = openPool(await createDatabase())));
afterAll(() => pool.end());

it.each([1, 2])(
  'counts, lists and sums as the bookings themselves do, in random history %i',
  async (seed) => {
    const [shop, db, met] = [new Business(seed), typedQueries(pool).withSchema(READ_SCHEMA), new Set()];
    await pool.query(`drop schema if exists ${READ_SCHEMA} cascade`);
    await ensureReadModels(pool);

    for (let round = 0; round < 25; round++) {
      for (let steps = shop.below(15); steps > 0 || !shop.events.length; steps--) shop.step();
      await inTransaction(pool, (transaction) => project(shop.takeEvents(), transaction, READ_SCHEMA));

      // The reader's clock may be far past the last event, or behind the clock that wrote it.
      for (const now of [shop.now, shop.hourNear(shop.below(24) - 6) - shop.below(2)]) {
        const filter = shop.anyFilter();
        const bookings = shop.matching(filter);
        const at = (...stages) =>
          bookings.filter((it) => stages.includes(stageOf(it, now))).map(({ id }) => id);
        const counts = await countByStage(db, filter, now);
        const countOf = (stage) => counts.find((row) => row.stage === stage)?.count ?? 0;
        expect([filter, STAGES.map(countOf)]).toEqual([filter, STAGES.map((stage) => at(stage).length)]);
        for (const stage of STAGES.filter(countOf)) met.add(stage);

        const stages = shop.pick([
          STAGES,
          ...[1, 2, 4].map((length) => Array.from({ length }, () => shop.pick(STAGES))),
        ]);
        const limit = 1 + (at(...stages).length >> 2);
        expect([filter, await idsInPages(db, { ...filter, stages }, limit, now)]).toEqual([
          filter,
          at(...stages),
        ]);

        const [resourceId, startsAt] = [shop.pick(Object.keys(OWNERS)), shop.hourNear(-6)];
        const taken = await takenOf(db, resourceId, { startsAt, endsAt: startsAt + DAY }, now);
        const instants = Array.from({ length: 48 }, (_, half) => startsAt + (half * HOUR) / 2);
        expect(instants.map((each) => taken.levelAt(each))).toEqual(
          instants.map((each) => shop.taken(resourceId, each, now)),
        );
      }
    }

    const activity = await activityIn(db, { startsAt: 0, endsAt: shop.now + 1 });
    expect(sum(activity.map(({ placed }) => placed))).toBe(shop.bookings.length);
    expect(STAGES.filter((stage) => !met.has(stage))).toEqual(['closed']);
  },
);
