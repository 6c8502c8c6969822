import { Fault } from '#libs/audit/fault.js';
import { Verifier } from '#libs/audit/verify/verifier.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { Books } from '../support/books.js';

const ADMIN = { role: 'admin' };
export const START = Date.UTC(2030, 0, 1);

/** The rules, and the log that they write, as a store would keep it. */
export class Journal extends Books {
  log = [];
  versions = new Map();

  constructor() {
    super(START);
  }

  decide(decision) {
    const result = super.decide(decision);
    const requestId = `request-${this.log.length}`;
    for (const event of this.events.splice(0)) {
      const version = (this.versions.get(event.stream) ?? 0) + 1;
      this.versions.set(event.stream, version);
      const position = String(this.log.length + 1);
      this.log.push(
        JSON.parse(JSON.stringify({ ...event, position, version, requestId, actor: 'admin:test' })),
      );
    }
    return result;
  }

  resource(id, capacity) {
    const definition = ResourceDefinition.parse({ name: id, capacity });
    this.decide((context) => defineResource(context, ADMIN, id, definition));
  }

  offering(id, fields) {
    const definition = OfferingDefinition.parse({ name: id, ...fields });
    this.decide((context) => defineOffering(context, ADMIN, id, definition));
  }

  hold(request) {
    const hold = { customerId: 'someone', quantity: 1, ...request };
    return this.decide((context) => placeHold(context, ADMIN, hold, this.newId));
  }

  act(decision, id, input = {}) {
    return this.decide((context) => decision(context, ADMIN, id, input));
  }
}

export function verify(log, options = {}) {
  const verifier = new Verifier(options);
  try {
    for (const event of log) verifier.add(event);
    return verifier.finish();
  } finally {
    verifier.close();
  }
}

export function faultIn(log, options = {}) {
  try {
    verify(log, options);
  } catch (error) {
    if (error instanceof Fault) return `${error.kind}: ${error.place.type ?? '-'}: ${error.message}`;
    throw error;
  }
  return 'none';
}

/** A forger who takes care that the versions still follow one another. */
export function renumbered(log) {
  const versions = {};
  return log.map((event) => ({
    ...event,
    version: (versions[event.stream] = (versions[event.stream] ?? 0) + 1),
  }));
}
