import { SECOND } from '#libs/domain/time.js';
import type { Weighted } from '../shared/dice.js';
import { sleep } from './virtual.js';
import type { World } from './world.js';

/** The caller cannot tell whether what it asked for was done. */
export class ConnectionLost extends Error {}

const MAX_LATENCY_MS: Weighted<number> = [
  [600, 0],
  [380, 3],
  [19, 100],
  [1, 4 * SECOND],
];

/** One process, from its start to its crash. All that it sends or receives passes through here. */
export class SimulatedProcess {
  isOver = false;
  private readonly watchers = new Set<(error: Error) => void>();

  constructor(
    private readonly world: World,
    private readonly onCrash: () => void,
  ) {}

  /** There and back. The process may crash with its message on the way, and then nothing more runs in it. */
  async exchange<Result>(remote: () => Result | Promise<Result>): Promise<Result> {
    if (this.isOver) await forever();
    try {
      await this.travel();
      return await remote();
    } finally {
      await this.travel();
      if (this.isOver) await forever();
    }
  }

  /** Work in the process, as it looks from outside. */
  watch<Result>(work: () => Promise<Result>) {
    return new Promise<Result>((resolve, reject) => {
      if (this.isOver) return reject(new ConnectionLost());
      this.watchers.add(reject);
      void work()
        .then(resolve, reject)
        .finally(() => this.watchers.delete(reject));
    });
  }

  private travel() {
    const { dice, conditions } = this.world;
    if (!this.isOver && dice.chance(conditions.crash)) this.crash();
    const maxMs = dice.weighted(MAX_LATENCY_MS);
    return maxMs ? sleep(dice.between(1, maxMs)) : undefined;
  }

  private crash() {
    this.isOver = true;
    this.world.tally.count('faults', 'crash');
    for (const reject of this.watchers) reject(new ConnectionLost());
    this.onCrash();
  }
}

const forever = () => new Promise<never>(() => {});
