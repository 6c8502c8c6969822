import { z } from 'zod';
import { Span } from '../capacity/hold-events.js';
import type { Usage } from '../capacity/usage.js';
import type { EventOf } from '../values.js';

/** A claim with no customer and no money, such as a court that is out for repair. */
const Block = z.object({
  blockId: z.string(),
  ...Span.shape,
  whole: z.boolean().describe('It takes all of the resource, so its units follow the capacity.'),
  reason: z.string().optional(),
});
export type Block = z.output<typeof Block>;

export const BLOCK_EVENTS = {
  BlockPlaced: Block.describe('Some or all of the resource is taken, by no booking.'),
  BlockRemoved: Block.omit({ whole: true, reason: true }).describe(
    'A block gave its capacity back. If it is being changed, it is placed again in the same append.',
  ),
};
export type BlockEvent = EventOf<typeof BLOCK_EVENTS>;

interface Blocked {
  readonly usage: Usage;
  readonly blocks: readonly Block[];
}

/** A block uses capacity, but commits the resource to nobody: it can still be paused or deleted. */
export function evolveBlocks(
  { usage, blocks }: Blocked,
  { type, data }: BlockEvent,
  forgetBefore: number,
): Blocked {
  const others = blocks.filter(({ blockId, endsAt }) => blockId !== data.blockId && endsAt > forgetBefore);
  const placed = type === 'BlockPlaced';
  return {
    usage: { ...usage, used: usage.used.add(data, placed ? data.units : -data.units) },
    blocks: placed ? [...others, data] : others,
  };
}
