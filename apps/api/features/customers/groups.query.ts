import { z } from 'zod';
import { listGroups } from '#projections/customers/queries.js';
import { mapPage, type Page, type PageRequest } from '#projections/paging.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { ReadModels } from '../../platform/core/read-models.js';

export const GroupView = z.object({ id: z.string(), customers: z.int().describe('How many are in it.') });
export type GroupView = z.output<typeof GroupView>;

@Query()
export class ListGroups {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, page }: WithRequest<{ page: PageRequest }>): Promise<Page<GroupView>> {
    const groups = await listGroups(await this.readModels.current(request), page);
    return mapPage(groups, ({ id, customers }) => ({ id, customers }));
  }
}
