import { Query, QueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Id } from '#libs/domain/values.js';
import { knownToOwner, namesOf } from '#projections/names/queries.js';
import type { Call } from '../core/call.js';
import { ReadModels } from '../core/read-models.js';
import { commaList } from '../http/schemas.js';

const ids = commaList(Id, 100).optional().describe('Separated by commas.');

export const NamesQuery = z.strictObject({ resourceIds: ids, offeringIds: ids });
export type NamesQuery = z.output<typeof NamesQuery>;

const named = z
  .array(z.object({ id: z.string(), name: z.string() }))
  .describe('An id that is not known is left out.');

export const Names = z.object({ resources: named, offerings: named }).meta({ id: 'Names' });

export class GetNames extends Query<z.output<typeof Names>> {
  constructor(
    readonly call: Call,
    readonly query: NamesQuery,
  ) {
    super();
  }
}

@QueryHandler(GetNames)
export class GetNamesHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ call, query }: GetNames) {
    const db = await this.readModels.current(call);
    const known = call.caller.ownerId ? await knownToOwner(db, call.caller.ownerId) : undefined;
    async function name(kind: 'resources' | 'offerings', ids: string[] = []) {
      const names = await namesOf(
        db,
        kind,
        ids.filter((id) => !known || known[kind].has(id)),
      );
      return [...names].map(([id, name]) => ({ id, name }));
    }
    return {
      resources: await name('resources', query.resourceIds),
      offerings: await name('offerings', query.offeringIds),
    };
  }
}
