import { CUSTOMER } from '#libs/domain/access/principal.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { BookingsNeeded } from '#libs/domain/editing/sold-slots.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { offeringFor } from '#libs/domain/offering/offering.js';
import { searchInParts, timeSearched } from '#libs/domain/offering/search.js';
import { When } from '#libs/domain/offering/timing.js';
import { orRefusal, Refusal } from '#libs/domain/refusal.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { supplyFor } from '#libs/domain/selling/claiming.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { iso } from '#libs/domain/time.js';
import { Books } from './books.js';
import { at, unique } from './catalogue.js';

export const ADMIN = { role: 'admin' };
export const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

export const daily = (opens, closes) => [{ days: EVERY_DAY, opens, closes }];
export const grid = (durationMinutes, stepMinutes = durationMinutes) => ({
  type: 'grid',
  durationMinutes,
  stepMinutes,
});

/** The code with which an attempt is refused, or 'ok'. */
export function verdict(attempt) {
  const result = orRefusal(attempt);
  return result instanceof Refusal ? result.code : 'ok';
}

/** Books that take a catalogue and holds as the API words them. Its clock starts at midnight of `at`'s date. */
export class Shop extends Books {
  constructor(now = at('00:00')) {
    super(Date.parse(now));
  }

  resource(id, fields = {}) {
    const definition = ResourceDefinition.parse({ name: id, capacity: 1, ...fields });
    this.decide((context) => defineResource(context, ADMIN, id, definition));
    return this;
  }

  offering(id, fields = {}) {
    const definition = OfferingDefinition.parse({ name: id, draws: [{ resourceId: id }], ...fields });
    const define = (known?) =>
      this.decide((context) => defineOffering(context, ADMIN, id, definition, { known }));
    try {
      define();
    } catch (error) {
      if (!(error instanceof BookingsNeeded)) throw error;
      const made = this.events.filter(({ type }) => type === 'BookingHeld');
      define({ stamp: error.stamp, ids: made.map(({ data }) => data.bookingId) });
    }
    return this;
  }

  sell(id, offering = {}, resource = {}) {
    return this.resource(id, resource).offering(id, offering);
  }

  hold(offeringId, { startsAt, endsAt, checkIn, checkOut, ...fields } = {}, caller = CUSTOMER) {
    const when = When.parse({ startsAt, endsAt, checkIn, checkOut });
    const request = { offeringId, customerId: unique('customer'), quantity: 1, ...when, ...fields };
    return this.decide((context) => placeHold(context, caller, request, this.newId));
  }

  tryHold(...hold) {
    return verdict(() => this.hold(...hold));
  }

  /** Runs one of the decisions about a booking. */
  act(decision, { id }, input = {}, caller = CUSTOMER) {
    return this.decide((context) => decision(context, caller, id, input));
  }

  read({ id }) {
    return this.decide((context) => readBooking(context, id));
  }

  /** What is available, by start. */
  slots(id, from = at('00:00'), to = at('23:59'), search = {}, memory = undefined) {
    const window = { startsAt: Date.parse(from), endsAt: Date.parse(to) };
    search = { caller: CUSTOMER, rangeMinutes: 60, window, ...search };
    const supply = this.decide((context) => {
      const offering = offeringFor(context, ADMIN, id);
      return supplyFor(context, offering, timeSearched(offering, search), {});
    });
    const found = [...searchInParts(supply, search, memory)].flat();
    return Object.fromEntries(found.map(({ time, available }) => [time && iso(time.startsAt), available]));
  }

  starts(...search) {
    return Object.keys(this.slots(...search));
  }
}
