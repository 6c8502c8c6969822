import { timelineOf } from '#libs/audit/as-of.js';
import { removeBlock, setBlock } from '#libs/domain/editing/blocks.js';
import { Refusal } from '#libs/domain/refusal.js';
import { ALL_TIME } from '#libs/domain/time.js';
import { listBlocks } from '#projections/blocks/queries.js';
import { mapPage, type Page } from '#projections/paging.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { TimeTravel } from '../../platform/core/time-travel.js';
import { visibleResource } from '../resources/index.js';
import { type BlocksQuery, type BlockView, blockView, type NewBlock } from './blocks.schemas.js';

const MAX_NAMED = 100;

type BlockCommand = WithRequest<{ id: string; block: NewBlock }>;

@Command()
export class PlaceBlock {
  constructor(
    private readonly runner: CommandRunner,
    private readonly timeTravel: TimeTravel,
    private readonly clock: Clock,
  ) {}

  async execute(command: BlockCommand): Promise<BlockView> {
    const { request, id, block } = command;
    try {
      return await this.runner.commit(request, (context) =>
        blockView(id, setBlock(context, request.caller, id, newId(), block)),
      );
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'slot_taken')) throw error;
      // The refusal is right without the names, so it does not fail for want of them.
      const names = await this.inTheWay(command).catch(() => ({}));
      throw new Refusal(error.code, error.message, { ...error.details, ...names });
    }
  }

  /** The rule knows how much is taken, and the log knows by whom. */
  private async inTheWay({ request, id, block }: BlockCommand) {
    const window = { startsAt: Math.max(block.startsAt, this.clock.now()), endsAt: block.endsAt };
    const { resource, claims: all } = await this.timeTravel.claims(request, id, window);
    const claims = all.filter(({ state }) => state !== 'set_aside');
    const { capacity } = resource.definition;
    const tooFull = timelineOf(claims)
      .steps(window)
      .filter(({ level }) => level + (block.quantity ?? capacity) > capacity);
    const full = timelineOf(tooFull.map((step) => ({ ...step, units: 1 })));
    const idsOf = (blocks: boolean) =>
      claims
        .filter((claim) => (claim.state === 'blocked') === blocks && full.peak(claim) > 0)
        .sort((a, b) => a.startsAt - b.startsAt)
        .slice(0, MAX_NAMED)
        .map((claim) => claim.id);
    const bookingIds = idsOf(false);
    const seen = await this.timeTravel.seenAmong(request, bookingIds);
    return { bookingIds: bookingIds.filter((each) => seen.has(each)), blockIds: idsOf(true) };
  }
}

@Command()
export class RemoveBlock {
  constructor(private readonly runner: CommandRunner) {}

  execute({ request, id, blockId }: WithRequest<{ id: string; blockId: string }>): Promise<BlockView> {
    return this.runner.commit(request, (context) =>
      blockView(id, removeBlock(context, request.caller, id, blockId)),
    );
  }
}

@Query()
export class ListBlocks {
  constructor(
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  async execute({
    request,
    id,
    query,
  }: WithRequest<{ id: string; query: BlocksQuery }>): Promise<Page<BlockView>> {
    const db = await this.readModels.current(request);
    await visibleResource(db, request, id);
    const window = { startsAt: query.from ?? this.clock.now(), endsAt: query.to ?? ALL_TIME.endsAt };
    return mapPage(await listBlocks(db, id, window, query), (block) => blockView(id, block));
  }
}
