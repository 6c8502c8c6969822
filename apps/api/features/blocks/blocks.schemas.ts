import { z } from 'zod';
import type { Block } from '#libs/domain/resource/block.js';
import { endsAfterStart, GivenInstant, iso } from '#libs/domain/time.js';
import { text } from '#libs/domain/values.js';
import { PageQuery, QueryInstant, Timestamp, toAfterFrom } from '../../platform/http/schemas.js';

export const NewBlock = z
  .strictObject({
    startsAt: GivenInstant.describe('If it is past, the block starts now.'),
    endsAt: GivenInstant,
    quantity: z
      .int()
      .min(1)
      .optional()
      .describe('Absent: all of the resource, whatever its capacity becomes.'),
    reason: text(200).optional().describe('For staff. It stays in the log for good, so name no person.'),
  })
  .check(endsAfterStart);
export type NewBlock = z.output<typeof NewBlock>;

export const BlocksQuery = PageQuery.extend({
  from: QueryInstant.optional().describe('Absent: now.'),
  to: QueryInstant.optional(),
}).check(toAfterFrom);
export type BlocksQuery = z.output<typeof BlocksQuery>;

export const BlockView = z
  .object({
    id: z.string(),
    resourceId: z.string(),
    startsAt: Timestamp,
    endsAt: Timestamp,
    quantity: z.int(),
    whole: z.boolean().describe('It takes all of the resource.'),
    reason: z.string().nullable(),
  })
  .meta({ id: 'Block' });
export type BlockView = z.output<typeof BlockView>;

export const blockView = (resourceId: string, block: Block): BlockView => ({
  id: block.blockId,
  resourceId,
  startsAt: iso(block.startsAt),
  endsAt: iso(block.endsAt),
  quantity: block.units,
  whole: block.whole,
  reason: block.reason ?? null,
});
