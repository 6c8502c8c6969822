import { z } from 'zod';
import type { Fact } from '#libs/domain/decision-context.js';
import { EVENT_SCHEMAS } from '#libs/domain/log/events.js';
import { upgrade } from '#libs/domain/log/upgrade.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { mappedStore } from '#libs/event-store/mapped-store.js';
import { Fault, type Place } from './fault.js';

export const UNKNOWN_TYPE = 'This release does not know its type. A newer release of Holdfast wrote it.';

/** Compiled when first needed, because every event passes through here. */
const storedForms = new Map<string, z.ZodType>();

export const isKnownType = (type: string) => Object.hasOwn(EVENT_SCHEMAS, type);

/** Why this release cannot read an event, if it cannot. */
export function misfitOf(event: Fact) {
  if (!isKnownType(event.type)) return UNKNOWN_TYPE;
  const { type, data } = upgrade(event);
  let form = storedForms.get(type);
  if (!form) storedForms.set(type, (form = z.compile(z.output(EVENT_SCHEMAS[type]!))));
  if (z.validate(form, data)) return undefined;
  const { path, message } = form.safeParse(data).error!.issues[0]!;
  return `It does not fit its schema at "${path.join('.')}": ${message}.`;
}

export function requireReadable(event: Fact & Place) {
  const misfit = misfitOf(event);
  if (misfit) throw new Fault('log', misfit, event);
}

/** The log as folds and read models need it, with old events lifted to today's shape. */
export const upgraded = (log: EventStore) => mappedStore(log, upgrade);
