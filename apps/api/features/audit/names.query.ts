import { z } from 'zod';
import { scopeOf } from '#libs/domain/access/principal.js';
import { isLimited } from '#libs/domain/access/scope.js';
import { Id } from '#libs/domain/values.js';
import { knownWithin, namesOf, formerResources } from '#projections/names/queries.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { commaList } from '../../platform/http/schemas.js';

const ids = commaList(Id, 100).optional().describe('Separated by commas.');

export const NamesQuery = z.strictObject({ resourceIds: ids, offeringIds: ids });
export type NamesQuery = z.output<typeof NamesQuery>;

const named = z
  .array(
    z.object({
      id: z.string(),
      name: z.string(),
      formerNames: z
        .array(z.string())
        .optional()
        .describe("Of the deleted resources that had this id, by a booking's `resourceGenerations`."),
    }),
  )
  .describe('An id that is not known is left out.');

export const Names = z.object({ resources: named, offerings: named }).meta({ id: 'Names' });

@Query()
export class GetNames {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: NamesQuery }>): Promise<z.output<typeof Names>> {
    const db = await this.readModels.current(request);
    const scope = scopeOf(request.caller);
    const known = isLimited(scope) ? await knownWithin(db, scope) : undefined;
    async function name(kind: 'resources' | 'offerings', ids: string[] = []) {
      const names = await namesOf(
        db,
        kind,
        ids.filter((id) => !known || known[kind].has(id)),
      );
      return [...names].map(([id, name]) => ({ id, name }));
    }
    const former = await formerResources(db, query.resourceIds ?? []);
    return {
      resources: (await name('resources', query.resourceIds)).map((each) => ({
        ...each,
        formerNames: former.get(each.id)?.map(({ name }) => name),
      })),
      offerings: await name('offerings', query.offeringIds),
    };
  }
}
