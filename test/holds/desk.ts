import { counted } from '#libs/domain/capacity/usage.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { orRefusal, Refusal } from '#libs/domain/refusal.js';
import { availability } from '#libs/domain/resource/availability.js';
import { Resource, ResourceDefinition } from '#libs/domain/resource/resource.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { Books } from '../support/books.js';
import { HOUR } from '../support/catalogue.js';
import { DECISIONS } from '../support/decisions.js';

export const ADMIN = { role: 'admin' };
export const SHOP = { role: 'storefront' };

/** An hour of the day on which the desk's clock starts, at midnight. */
export const hour = (hours) => Date.UTC(2030, 0, 1) + hours * HOUR;

export const hours = (from, to) => ({ startsAt: hour(from), endsAt: hour(to) });

/** The refusal that an attempt meets, or `{ code: 'ok' }`. */
export function refusalOf(attempt) {
  const result = orRefusal(attempt);
  return result instanceof Refusal ? { code: result.code, ...result.details } : { code: 'ok' };
}

export const codeOf = (attempt) => refusalOf(attempt).code;

/** The rules alone, with one resource and one offering to begin with, both called "court". */
export class Desk extends Books {
  constructor(capacity = 1, offering = {}) {
    super(hour(0));
    this.resource('court', capacity);
    this.offering('court', offering);
  }

  resource(id, capacity) {
    const definition = ResourceDefinition.parse({ name: id, capacity, ownerId: 'club' });
    this.decide((context) => defineResource(context, ADMIN, id, definition));
  }

  offering(id, fields) {
    const definition = OfferingDefinition.parse({ name: id, draws: [{ resourceId: id }], ...fields });
    this.decide((context) => defineOffering(context, ADMIN, id, definition));
  }

  hold(from, to, fields = {}, caller = SHOP) {
    const request = { offeringId: 'court', customerId: 'ann', quantity: 1, ...hours(from, to), ...fields };
    return this.decide((context) => placeHold(context, caller, request, this.newId));
  }

  book(from, to, fields = {}) {
    return this.act('confirm', this.hold(from, to, fields));
  }

  act(action, { id }, input = {}, caller = ADMIN) {
    return this.decide((context) => DECISIONS[action](context, caller, id, input));
  }

  read({ id }) {
    return this.decide((context) => readBooking(context, id));
  }

  sweep({ id }) {
    this.decide((context) => doWhatIsDue(context, id));
  }

  /** `[from, to, available]`, in hours. */
  free(from, to, id = 'court') {
    const resource = this.decide((context) => context.read(Resource, id));
    return availability(resource, counted(resource.usage, this.now), hours(from, to), SHOP).map(
      ({ startsAt, endsAt, available }) => [
        (startsAt - hour(0)) / HOUR,
        (endsAt - hour(0)) / HOUR,
        available,
      ],
    );
  }

  /** The types of the events that `act` records. */
  recordedBy(act) {
    const before = this.events.length;
    act();
    return this.events.slice(before).map(({ type }) => type);
  }
}
