/** PUT and PATCH, for everything that is edited as one document. */
import { z } from 'zod';
import { invalid, Refusal } from '#libs/domain/refusal.js';
import { checkPreconditions, type Preconditions } from '../core/preconditions.js';
import { parseInput } from './schema-pipe.js';

export interface Tagged<View> {
  readonly view: View;
  readonly etag?: string;
}

export interface Saved<View> extends Tagged<View> {
  readonly created: boolean;
}

/** Gives the value to save, from what is there now. It has no effects, so it can run inside a decision. */
export type Edit<Value> = (call: Preconditions, current: Tagged<object> | undefined) => Value;

export type Fields = Record<string, unknown>;

const ECHOED = z
  .unknown()
  .optional()
  .meta({ readOnly: true, description: 'May be sent back as it was read.' });

interface Options {
  /** Fields of the view that an edit cannot change, each with what to do instead. */
  readonly fixed?: Record<string, string>;
  /** The values that the `fixed` fields have in something that is being created. */
  readonly initial?: Fields;
  /** Fields of the view that are worked out from others. An edit may carry them, and they are ignored. */
  readonly derived?: string[];
}

export function editable<Schema extends z.ZodObject>(what: string, schema: Schema, options: Options = {}) {
  type Value = z.output<Schema>;
  const { fixed = {}, initial, derived = [] } = options;
  const readOnly = [...Object.keys(fixed), ...derived];
  const echoed = Object.fromEntries(readOnly.map((field) => [field, ECHOED]));
  const writable = (fields: object) =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => !readOnly.includes(field)));

  /** Answering 200 to a change that was not made would mislead. */
  function refuseFixed(body: Fields, view: object) {
    for (const [field, instead] of Object.entries(fixed)) {
      if (field in body && body[field] !== (view as Fields)[field]) throw invalid(field, instead);
    }
  }

  return {
    /** The body of a PUT. */
    Whole: (schema as z.ZodObject).safeExtend(echoed),
    /** The body of a PATCH. Its values are checked once they are merged, and OpenAPI describes them from the PUT's. */
    Patch: z.strictObject({
      ...Object.fromEntries(Object.keys(schema.shape).map((field) => [field, z.unknown().optional()])),
      ...echoed,
    }),

    replaceWith:
      (whole: Fields): Edit<Value> =>
      (call, current) => {
        checkPreconditions(call, what, current?.etag);
        refuseFixed(whole, current?.view ?? { ...whole, ...initial });
        return writable(whole) as Value;
      },

    mergeWith:
      (patch: Fields): Edit<Value> =>
      (call, current) => {
        checkPreconditions(call, what, current?.etag);
        if (!current) throw new Refusal('not_found', `There is no such ${what}. Create it with PUT.`);
        refuseFixed(patch, current.view);
        const [first, ...others] = Object.keys(patch);
        if (first && [first, ...others].every((field) => derived.includes(field)))
          throw invalid(first, 'Is worked out from other fields, and cannot be set');
        return parseInput(schema, writable(mergePatch(current.view, patch) as object), 'body');
      },
  };
}

const MAPS = ['metadata', 'ticketTypes', 'addOns', 'questions', 'choices', 'rates'];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * RFC 7396, except that an object which gets another `type` starts afresh, as its fields belong to the old one.
 * In a map whose keys the caller chooses, `type` is a key like any other.
 * The Map keeps a field called `__proto__` an ordinary one, for the schema to refuse.
 */
function mergePatch(target: unknown, patch: unknown, name = ''): unknown {
  if (!isObject(patch)) return patch;
  const keepsType = isObject(target) && (MAPS.includes(name) || (patch.type ?? target.type) === target.type);
  const merged = new Map(Object.entries(keepsType ? target : {}));
  for (const [field, value] of Object.entries(patch)) {
    if (value === null) merged.delete(field);
    else merged.set(field, mergePatch(merged.get(field), value, field));
  }
  return Object.fromEntries(merged);
}
