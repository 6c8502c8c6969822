import { SECOND } from '#libs/domain/time.js';
import {
  type Append,
  type EventStore,
  type Position,
  StoreUnavailable,
  type StreamCursor,
  type Streams,
} from '#libs/event-store/event-store.js';
import { ConnectionLost, type SimulatedProcess } from './simulated-process.js';
import { sleep } from './virtual.js';
import type { World } from './world.js';

/** A node's connection to the log, which fails in every way that the port allows. */
export class StoreLink implements EventStore {
  private downUntil = 0;

  constructor(
    private readonly world: World,
    private readonly nodeProcess: SimulatedProcess,
  ) {}

  append(append: Append) {
    return this.call(() => this.world.store.append(append));
  }

  readStreams(cursors: readonly StreamCursor[], limit: number) {
    return this.call(() => this.world.store.readStreams(cursors, limit));
  }

  readLog(after: Position, limit: number) {
    return this.call(() => this.world.store.readLog(after, limit));
  }

  readLogBack(before: Position | undefined, limit: number) {
    return this.call(() => this.world.store.readLogBack(before, limit));
  }

  head() {
    return this.call(() => this.world.store.head());
  }

  takeTurn<Result>(work: (streams: Streams) => Promise<Result>) {
    const inTurn = (streams: Streams) =>
      work({
        append: (append) => this.call(() => streams.append(append)),
        readStreams: (cursors, limit) => this.call(() => streams.readStreams(cursors, limit)),
      });
    // A turn needs the node throughout, so it cannot begin once the node has given up.
    const turn = () => this.world.store.takeTurn((streams) => this.nodeProcess.watch(() => inTurn(streams)));
    return this.call(turn, { mayLandLate: false });
  }

  call<Result>(remote: () => Result | Promise<Result>, { mayLandLate = true } = {}) {
    const { dice, conditions, tally } = this.world;
    return this.nodeProcess.exchange(async () => {
      if (Date.now() < this.downUntil) throw new StoreUnavailable('The store is down.');
      if (!dice.chance(conditions.storeFault)) return remote();

      const fault = dice.oneOf('call lost', 'answer lost', mayLandLate ? 'call lands late' : 'answer lost');
      tally.count('faults', `store ${fault}`);
      if (fault === 'answer lost') await remote();
      if (fault === 'call lands late') void sleep(dice.between(1, dice.oneOf(50, 20 * SECOND))).then(remote);
      if (dice.chance(0.05)) this.downUntil = Date.now() + dice.between(1, 20 * SECOND);
      throw new ConnectionLost();
    });
  }
}
