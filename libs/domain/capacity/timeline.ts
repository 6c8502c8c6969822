import { ALL_TIME, type Interval } from '../time.js';
import { differingKeys, SortedMap } from './sorted-map.js';

export interface Step extends Interval {
  readonly level: number;
}

const ascending = (a: number, b: number) => a - b;

/** A number that changes over time in steps. It is immutable, and copies share most of their memory. */
export class Timeline {
  static readonly ZERO = Timeline.of([]);

  private constructor(
    /** The level from each instant until the next. Neighbours always differ. */
    private readonly levels: SortedMap<number, number>,
    /** Time before this has been forgotten. */
    readonly since: number,
  ) {}

  static of(levels: [at: number, level: number][], since = 0) {
    return new Timeline(new SortedMap(levels, ascending), since);
  }

  get size() {
    return this.levels.size;
  }

  levelAt(instant: number) {
    return this.levels.getPairOrNextLower(instant)?.[1] ?? 0;
  }

  peak({ startsAt, endsAt }: Interval) {
    let peak = this.levelAt(startsAt);
    this.levels.forRange(startsAt, endsAt, false, (_, level) => {
      if (level > peak) peak = level;
    });
    return peak;
  }

  /** The first instant of the interval at which the level is above a limit. */
  firstAbove(limit: number, { startsAt, endsAt }: Interval): number | undefined {
    if (this.levelAt(startsAt) > limit) return startsAt;
    for (const [at, level] of this.levels.entries(startsAt)) {
      if (at >= endsAt) break;
      if (level > limit) return at;
    }
    return undefined;
  }

  /** Steps that tile the interval. */
  steps({ startsAt, endsAt }: Interval): Step[] {
    const changes = this.levels.getRange(startsAt + 1, endsAt, false, Infinity);
    const starts: [number, number][] = [[startsAt, this.levelAt(startsAt)], ...changes];
    return starts.map(([at, level], index) => ({
      startsAt: at,
      endsAt: changes[index]?.[0] ?? endsAt,
      level,
    }));
  }

  /** Intervals that cover all the time at which the other has another level. */
  differencesFrom(other: Timeline): Interval[] {
    if (other === this) return [];
    const next = ({ levels }: Timeline, at: number) => levels.nextHigherKey(at) ?? ALL_TIME.endsAt;
    return differingKeys(this.levels, other.levels)
      .filter((at) => this.levelAt(at) !== other.levelAt(at))
      .map((at) => ({ startsAt: at, endsAt: Math.min(next(this, at), next(other, at)) }));
  }

  add(interval: Interval, amount: number): Timeline {
    const startsAt = Math.max(interval.startsAt, this.since);
    const { endsAt } = interval;
    if (startsAt >= endsAt) return this;

    const levels = this.levels.clone();
    levels.setIfNotPresent(startsAt, this.levelAt(startsAt));
    levels.setIfNotPresent(endsAt, this.levelAt(endsAt));
    levels.editRange(startsAt, endsAt, false, (_, level) => ({ value: level + amount }));
    for (const edge of [startsAt, endsAt]) {
      if (levels.get(edge) === (levels.nextLowerPair(edge)?.[1] ?? 0)) levels.delete(edge);
    }
    return new Timeline(levels, this.since);
  }

  /** Drops the steps that ended by `instant`. */
  forget(instant: number): Timeline {
    const first = this.levels.minKey() ?? Infinity;
    const current = first < instant ? this.levels.getPairOrNextLower(instant)![0] : first;
    if (current === first) return this;
    const levels = this.levels.clone();
    levels.deleteRange(-Infinity, current, this.levelAt(instant) === 0);
    return new Timeline(levels, current);
  }

  save(): Parameters<typeof Timeline.of> {
    return [this.levels.toArray(), this.since];
  }
}
