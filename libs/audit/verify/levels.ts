import btree from 'sorted-btree';
import type { Span } from './records.js';

/** The units in use from each instant until the next. Nothing is ever merged or forgotten. */
export class Levels {
  private readonly from = new btree.default<number, number>([[-Infinity, 0]], (a, b) => a - b || 0);

  add({ startsAt, endsAt }: Span, units: number) {
    for (const edge of [startsAt, endsAt]) this.from.setIfNotPresent(edge, this.at(edge));
    this.from.editRange(startsAt, endsAt, false, (_, level) => ({ value: level + units }));
  }

  at(instant: number) {
    return this.from.getPairOrNextLower(instant)![1];
  }

  /** The first instant at which the most is in use. */
  peak(startsAt: number, endsAt: number) {
    let peak = { at: startsAt, units: this.at(startsAt) };
    this.from.forRange(startsAt, endsAt, false, (at, units) => {
      if (units > peak.units) peak = { at, units };
    });
    return peak;
  }
}
