import type { Principal } from '../access/principal.js';
import { localTime } from '../calendar/zone.js';
import { counted, hasLapsed, holdsInTheWay } from '../capacity/usage.js';
import type { DecisionContext } from '../decision-context.js';
import { invalid, notFound, Refusal } from '../refusal.js';
import type { Block } from '../resource/block.js';
import { spanOf } from '../resource/claim.js';
import { reachesResource } from '../resource/reach.js';
import { exists, Resource } from '../resource/resource.js';
import { expireAll } from '../selling/claiming.js';
import { type Interval, iso } from '../time.js';

/** On one resource, counting those that are not yet over. */
export const MAX_BLOCKS = 2_000;

export interface BlockRequest extends Interval {
  /** Absent: all of the resource. */
  readonly quantity?: number;
  readonly reason?: string;
}

function resourceFor(context: DecisionContext, caller: Principal, id: string) {
  const resource = context.read(Resource, id);
  if (!exists(resource) || !reachesResource(context, caller, id)) throw notFound('resource', id);
  return resource;
}

/**
 * Makes the block with this id be what is asked, whether it is new or has to move. It takes nothing before now,
 * so a game that has just ended is not in its way.
 */
export function setBlock(
  context: DecisionContext,
  caller: Principal,
  resourceId: string,
  blockId: string,
  { startsAt, endsAt, quantity, reason }: BlockRequest,
): Block {
  const { now } = context;
  const { definition, blocks } = resourceFor(context, caller, resourceId);
  if (endsAt <= now) throw invalid('endsAt', 'Must be in the future');
  if (quantity !== undefined && quantity > definition.capacity)
    throw invalid('quantity', `Must be at most the capacity, which is ${definition.capacity}`);
  const block: Block = {
    blockId,
    startsAt: Math.max(startsAt, now),
    endsAt,
    units: quantity ?? Math.max(1, definition.capacity),
    whole: quantity === undefined,
    reason,
  };

  const before = blocks.find((each) => each.blockId === blockId);
  if (before && isSame({ ...before, startsAt: Math.max(before.startsAt, now) }, block)) return before;
  if (before) release(context, resourceId, before);
  else if (blocks.filter((each) => each.endsAt > now).length >= MAX_BLOCKS)
    throw new Refusal('too_many_blocks', `A resource can have at most ${MAX_BLOCKS} blocks to come.`);
  makeRoom(context, resourceId, block);
  context.record(Resource, resourceId, { type: 'BlockPlaced', data: block });
  return block;
}

const isSame = (a: Block, b: Block) =>
  (['startsAt', 'endsAt', 'units', 'whole', 'reason'] as const).every((field) => a[field] === b[field]);

/** The capacity rule, as for a hold. */
function makeRoom(context: DecisionContext, resourceId: string, block: Block) {
  const { usage, definition } = context.read(Resource, resourceId);
  const { name, capacity, timeZone } = definition!;
  const inTheWay = holdsInTheWay(usage, capacity, block);
  const fitsAt = inTheWay ? (inTheWay.at(-1)?.expiresAt ?? context.now) : Infinity;
  if (hasLapsed(fitsAt, context.now)) return expireAll(context, inTheWay!);

  const { startsAt, endsAt, level } = counted(usage, context.now, block)
    .steps(block)
    .find((step) => step.level + block.units > capacity)!;
  throw new Refusal(
    'slot_taken',
    `"${name}" has ${level} of ${capacity} taken at ${localTime(timeZone, startsAt)}. Move or cancel what is there first, or block less.`,
    {
      resourceId,
      resourceName: name,
      timeZone,
      startsAt: iso(startsAt),
      endsAt: iso(endsAt),
      requested: block.units,
      retryAt: fitsAt < Infinity ? iso(fitsAt) : undefined,
    },
  );
}

export function removeBlock(
  context: DecisionContext,
  caller: Principal,
  resourceId: string,
  blockId: string,
) {
  const block = resourceFor(context, caller, resourceId).blocks.find((each) => each.blockId === blockId);
  if (!block) throw notFound('block', blockId);
  release(context, resourceId, block);
  return block;
}

const release = (context: DecisionContext, resourceId: string, block: Block) =>
  context.record(Resource, resourceId, {
    type: 'BlockRemoved',
    data: { blockId: block.blockId, ...spanOf(block) },
  });

/** A block of a whole resource goes on taking all of it when `change` gives it another capacity. */
export function keepWholeBlocks(
  context: DecisionContext,
  resourceId: string,
  capacity: number,
  change: () => void,
) {
  const whole = context
    .read(Resource, resourceId)
    .blocks.filter((block) => block.whole && block.units !== capacity && block.endsAt > context.now);
  for (const block of whole) release(context, resourceId, block);
  change();
  for (const block of whole)
    context.record(Resource, resourceId, { type: 'BlockPlaced', data: { ...block, units: capacity } });
}
