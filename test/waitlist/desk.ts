import { CUSTOMER } from '#libs/domain/access/principal.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { joinWaitlist } from '#libs/domain/queueing/join.js';
import { serveQueue } from '#libs/domain/queueing/serve.js';
import { orRefusal } from '#libs/domain/refusal.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { cancelBooking, confirmBooking } from '#libs/domain/selling/actions.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import { Books } from '../support/books.js';
import { DAY, HOUR } from '../support/catalogue.js';

export const ADMIN = { role: 'admin' };

/** The books open on day 0. */
export const TODAY = Date.UTC(2030, 0, 1);

/** Hours of day 10. */
export const hours = (from, to) => ({
  startsAt: TODAY + 10 * DAY + from * HOUR,
  endsAt: TODAY + 10 * DAY + to * HOUR,
});

export const nights = (from, to) => ({ checkIn: TODAY / DAY + from, checkOut: TODAY / DAY + to });

/** The code with which something is refused. */
export const refusal = (attempt) => orRefusal(attempt).code;

/** A front desk with no background work: queues move and holds are swept only when a test says so. */
export class Desk extends Books {
  resourceIds = [];

  resource(id, capacity = 1) {
    this.resourceIds.push(id);
    this.decide((it) => defineResource(it, ADMIN, id, ResourceDefinition.parse({ name: id, capacity })));
    return this;
  }

  /** It has a waitlist and draws on the resource of its own name, unless `fields` say otherwise. */
  offering(id, fields = {}) {
    const definition = { name: id, draws: [{ resourceId: id }], waitlist: { depth: 500 }, ...fields };
    this.decide((it) => defineOffering(it, ADMIN, id, OfferingDefinition.parse(definition)));
    return this;
  }

  sell = (id, fields?, capacity?) => this.resource(id, capacity).offering(id, fields);

  hold = (offeringId, customerId, fields = hours(10, 11)) =>
    this.decide((it) =>
      placeHold(it, CUSTOMER, { offeringId, customerId, quantity: 1, ...fields }, this.newId),
    ).id;

  /** Runs a decision about one booking or entry. */
  act = (decision, id, input = {}, caller = ADMIN) => this.decide((it) => decision(it, caller, id, input));

  book = (...hold) => this.act(confirmBooking, this.hold(...hold)).id;

  cancel = (id) => this.act(cancelBooking, id);

  sweep = (id) => this.decide((it) => doWhatIsDue(it, id));

  join = (offeringId, customerId, fields = hours(10, 11), caller = CUSTOMER) =>
    this.decide((it) =>
      joinWaitlist(it, caller, { offeringId, customerId, quantity: 1, ...fields }, this.newId),
    ).id;

  /** One resource at a time, as the service does. */
  serve(resourceIds = this.resourceIds) {
    for (const id of resourceIds) this.decide((it) => serveQueue(it, [id], this.newId));
  }

  entry = (id) => this.decide((it) => it.read(Entry, id));

  statuses = (...ids) => ids.map((id) => this.entry(id).status);

  offerTo = (id) => this.decide((it) => readBooking(it, this.entry(id).bookingId));
}
