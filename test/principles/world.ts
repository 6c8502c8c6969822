/**
 * One customer, one booking and a business with random terms. The properties beside this file know no
 * price, tier or cut-off: they copy the world, let the copies differ in one thing, and compare what happens.
 */
import fc from 'fast-check';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { payForMove } from '#libs/domain/collecting/paid-move.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { orRefusal, Refusal } from '#libs/domain/refusal.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { HOUR } from '../support/catalogue.js';
import { DECISIONS } from '../support/decisions.js';
import { sized } from '../support/size.js';
import { ADMIN, Till } from '../support/till.js';

export { ADMIN, CUSTOMER };
export const OWNER = { role: 'owner', ownerId: 'landlord' };

export const SUITES = ['east', 'west'];

const OPENING = Date.UTC(2030, 0, 1);
const iso = (instant) => new Date(instant).toISOString();

export const succeeds = (attempt) => !(orRefusal(attempt) instanceof Refusal);

export class World extends Till {
  /** The room is the owner's, and the lobby nobody's. */
  static selling(terms, capacity = 5) {
    const world = new World(OPENING);
    const draws = [{ resourceId: 'room' }, { resourceId: 'lobby' }];
    world.room = { name: 'Room', capacity, ownerId: OWNER.ownerId };
    world.define('room', world.room);
    world.define('lobby', { name: 'Lobby', capacity: 100 });
    const definition = OfferingDefinition.parse({ name: 'Room', draws, ...terms });
    world.decide((context) => defineOffering(context, ADMIN, 'room', definition));
    return world;
  }

  /** A second offering, of either of two suites. */
  withSuites(terms) {
    for (const id of SUITES) this.define(id, { name: id, capacity: 5 });
    const definition = OfferingDefinition.parse({ name: 'Suite', draws: [{ anyOf: SUITES }], ...terms });
    this.decide((context) => defineOffering(context, ADMIN, 'suite', definition));
    return this;
  }

  define(id, fields) {
    this.decide((context) => defineResource(context, ADMIN, id, ResourceDefinition.parse(fields)));
  }

  /** States never change in place, so a copy of the map is a world of its own. */
  copy() {
    const { room, id, ids, intent, closed } = this;
    return Object.assign(new World(this.now), {
      states: new Map(this.states),
      room,
      id,
      ids,
      intent,
      closed,
    });
  }

  get mine() {
    return this.booking(this);
  }

  /** What the customer is out of pocket, once all that was promised has come back. */
  get spent() {
    const { paid = 0, refunded = 0, refunding = 0 } = this.mine.account ?? {};
    return paid - refunded - refunding;
  }

  /** False if it was refused. */
  take(time, quantity = 1, offeringId = 'room') {
    return succeeds(() => (this.id = this.hold(offeringId, { ...time, quantity }).id));
  }

  try(action, input = {}, caller = CUSTOMER) {
    return succeeds(() => this.ask(DECISIONS[action], this, input, caller));
  }

  beginCheckout() {
    return succeeds(() => (this.intent = this.checkOut(this)));
  }

  /** The customer pays what checkout asks. For a request, that is an authorisation. */
  pay() {
    if (!this.intent) this.beginCheckout();
    if (this.intent) this.report(this.intent, this.intent.manualCapture ? 'requires_capture' : 'succeeded');
  }

  payBalance() {
    succeeds(() => {
      const payment = this.askForBalance(this);
      if (payment) this.report(payment, 'succeeded');
    });
  }

  /** The customer asks for a move, and pays what it needs so many hours later. */
  payMove(time, hours = 0) {
    succeeds(() => {
      const payment = this.open(this.ask(payForMove, this, { ...time, check() {} }, CUSTOMER).payment);
      this.wait(hours);
      if (payment) this.report(payment, 'succeeded');
    });
  }

  approve() {
    if (this.try('approve', {}, ADMIN) && this.intent) this.report(this.intent, 'succeeded');
  }

  close(time = this.mine.time) {
    this.closed = time;
    this.define('room', {
      ...this.room,
      closures: [{ startsAt: iso(time.startsAt), endsAt: iso(time.endsAt) }],
    });
  }

  wait(hours) {
    this.now += hours * HOUR;
  }

  /** What the customer would have spent in all if they cancelled now. Undefined if they cannot. */
  costOfCancelling() {
    const copy = this.copy();
    return copy.try('cancel') ? copy.spent : undefined;
  }
}

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Less comes back the later it is, as in every real policy. */
const tiers = fc
  .tuple(fc.subarray([336, 48, 24, 0], { minLength: 1 }), fc.subarray([100, 80, 50, 0], { minLength: 1 }))
  .map(([hours, percents]) =>
    hours
      .slice(0, percents.length)
      .map((hoursBefore, index) => ({ hoursBefore, refundPercent: percents[index] })),
  );

export const TERMS = {
  price: fc.record({
    amount: fc.constantFrom(2_000, 1_999, 50_000),
    currency: fc.constant('EUR'),
    per: fc.constantFrom('hour', 'hour', 'booking'),
  }),
  tax: maybe(fc.record({ percent: fc.constantFrom(7.5, 19), included: fc.boolean() })),
  cancellation: maybe(tiers),
  changeCutoffHours: maybe(fc.constantFrom(0, 12, 100)),
};

export const DEPOSIT = maybe(
  fc.oneof(
    fc.record({ percent: fc.constantFrom(10, 30), refundable: fc.boolean() }),
    fc.record({ amount: fc.constant(1_500), refundable: fc.boolean() }),
  ),
);

/** From half a second to a month, starting from within the hour to a quarter of a year away. */
export const aTime = fc
  .tuple(fc.constantFrom(0.1, 1, 5, 30, 60, 400, 720, 2_160), fc.constantFrom(1 / 7_200, 1, 1, 2, 24, 720))
  .map(([start, length]) => ({
    startsAt: OPENING + start * HOUR,
    endsAt: OPENING + start * HOUR + Math.round(length * HOUR),
  }));

export const aWait = fc.constantFrom(0, 0.01, 0.2, 3, 20, 40, 350, 700);

/** A property returns true if its run got as far as a comparison. Enough must, or it would pass by comparing nothing. */
export function check(...arbitrariesAndProperty) {
  const property = arbitrariesAndProperty.pop();
  let compared = 0;
  const run = (...values) => void (property(...values) && compared++);
  fc.assert(fc.property(...arbitrariesAndProperty, run), { seed: 1, numRuns: sized(400, 20_000) });
  expect(compared).toBeGreaterThan(30);
}
