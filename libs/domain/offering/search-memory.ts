import { LRUCache } from 'lru-cache';
import { coverageOf } from '../calendar/intervals.js';
import type { Timeline } from '../capacity/timeline.js';
import type { Usage } from '../capacity/usage.js';
import type { Interval } from '../time.js';
import { reachOf, type Supply } from './on-offer.js';

/** What was available at a time, by its start. Undefined if the time was closed or off the grid. */
export type KnownSlots = Map<number, Interval & { readonly available?: number }>;

interface Remembered {
  /** The definitions that the slots were worked out from. They are immutable, so the same object means no change. */
  readonly catalogue: unknown[];
  readonly taken: Timeline[];
  readonly slots: KnownSlots;
}

/** About 30 MB. */
const MAX_SLOTS = 300_000;
const MAX_QUESTIONS = 1_000;

/**
 * Lets a search reuse the slots of earlier ones. Nothing here goes by age: each search brings its own view of what
 * is taken, and the slots near any difference are forgotten, be it a sale, a lapsed hold or a place kept for the waitlist.
 */
export class SearchMemory {
  private readonly questions = new LRUCache<string, Remembered>({ max: MAX_QUESTIONS, maxSize: MAX_SLOTS });

  /** The slots that still hold. The search may add up to `adding` more. */
  recall(question: object, supply: Supply, takenOf: (usage: Usage) => Timeline, adding: number): KnownSlots {
    const { offering } = supply;
    const resources = [...supply.resources.values()];
    const catalogue = [offering, ...resources.flatMap(({ definition, status }) => [definition, status])];
    const taken = [...resources.map(({ usage }) => usage), supply.slots ?? []].flat().map(takenOf);

    const key = `${offering.id} ${JSON.stringify(question)}`;
    const before = this.questions.get(key);
    let slots: KnownSlots = new Map();
    if (before?.catalogue.every((part, index) => part === catalogue[index])) {
      const changes = taken.flatMap((timeline, index) => timeline.differencesFrom(before.taken[index]!));
      const changed = coverageOf(changes);
      // A copy, because an earlier search may still be filling in the old one from its own view.
      slots = changes.length
        ? new Map([...before.slots].filter(([, slot]) => !changed.peak(reachOf(offering, slot))))
        : before.slots;
    }
    this.questions.set(key, { catalogue, taken, slots }, { size: 1 + taken.length + slots.size + adding });
    return slots;
  }
}
