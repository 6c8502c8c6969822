import { READ_MODEL_FINGERPRINTS } from '#libs/fingerprints/folds.js';
import { availability } from '../availability/availability.js';
import { blocks } from '../blocks/blocks.js';
import { bulkActions } from '../bulk-actions/bulk-actions.js';
import { carts } from '../carts/carts.js';
import { catalogue } from '../catalogue/catalogue.js';
import { customers } from '../customers/customers.js';
import { keys } from '../keys/keys.js';
import { ownership } from '../ownership/ownership.js';
import type { Projection } from '../projection.js';
import { promoCodes } from '../promo-codes/promo-codes.js';
import { replayIndex } from '../replay-index/replay-index.js';
import { waitlist } from '../waitlist/waitlist.js';

export interface Model extends Projection {
  readonly name: string;
  readonly fingerprint: string;
  readonly tableNames: string[];
}

/**
 * Every read model, under the name of its folder. A rebuild goes through the log once for each round, and puts
 * that round's models to use before it starts the next. So the small and the most needed come first, and
 * `ownership` before those that read it.
 */
const PROJECTIONS: Record<string, Projection>[] = [
  { catalogue, ownership, keys, 'promo-codes': promoCodes },
  { blocks, 'bulk-actions': bulkActions, waitlist, customers },
  { carts },
  { availability, 'replay-index': replayIndex },
];

function modelOf([name, projection]: [string, Projection]): Model {
  const fingerprint = READ_MODEL_FINGERPRINTS[name];
  if (!fingerprint) throw new Error(`The read model "${name}" must be in projections/${name}/${name}.ts.`);
  const tableNames = [...projection.tables.matchAll(/create table (\w+)/g)].map(([, table]) => table!);
  return { ...projection, name, fingerprint, tableNames };
}

export const ROUNDS = PROJECTIONS.map((round) => Object.entries(round).map(modelOf));

export const MODELS = ROUNDS.flat();

export const namesOf = (models: Model[]) => models.map(({ name }) => name);

export const tablesOf = (models: Model[]) => models.flatMap(({ tableNames }) => tableNames);

/** As JSON, by name. */
export const fingerprintsOf = (models: Model[]) =>
  JSON.stringify(Object.fromEntries(models.map(({ name, fingerprint }) => [name, fingerprint])));

export const createTables = (schema: string, models = MODELS) =>
  `set local search_path = ${schema}; ${models.map(({ tables }) => tables).join('\n')}`;
