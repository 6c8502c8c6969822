import { z } from 'zod';
import { type Lineage, ofGeneration } from '../resource/resource.js';
import { candidatesOf } from './definition.js';
import { generationFor } from './drawn-resource.js';
import type { Offering } from './offering.js';

export const SaleStatus = z.object({
  onSale: z.boolean().describe('It is active, and each draw has a resource that a customer can book.'),
  problems: z
    .array(
      z.object({
        code: z.enum(['resource_deleted', 'resource_paused', 'resource_unlisted']),
        resourceId: z.string(),
        resourceName: z.string(),
      }),
    )
    .describe('Its resources that a customer cannot book.'),
});
export type SaleStatus = z.output<typeof SaleStatus>;

export function saleStatusOf(
  offering: Pick<Offering, 'draws' | 'active' | 'archived' | 'generations'>,
  resourceOf: (id: string) => Lineage,
): SaleStatus {
  const groups = offering.draws.map(candidatesOf);
  const problems = groups.flat().flatMap((resourceId) => {
    const { status, definition } = ofGeneration(resourceOf(resourceId), generationFor(offering, resourceId));
    const resourceName = definition?.name ?? resourceId;
    return status === 'active' ? [] : { code: `resource_${status}` as const, resourceId, resourceName };
  });
  const isFine = (id: string) => !problems.some(({ resourceId }) => resourceId === id);
  return {
    onSale: offering.active && !offering.archived && groups.every((ids) => ids.some(isFine)),
    problems,
  };
}
