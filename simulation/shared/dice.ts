import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Weighted<Item> = readonly (readonly [weight: number, item: Item])[];

/** The one source of chance in a run. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Small seeds all begin with much the same numbers.
    this.generator.jump();
  }

  fraction() {
    return uniformFloat32(this.generator);
  }

  chance(probability: number) {
    return probability > 0 && this.fraction() < probability;
  }

  /** Both ends are included. */
  between(min: number, max: number) {
    return uniformInt(this.generator, min, max);
  }

  oneOf<const Item>(...items: Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  /** One of the last few that suit. */
  recent<Item>(items: readonly Item[], suits: (item: Item) => unknown = () => true): Item | undefined {
    let found: Item | undefined;
    let wanted = this.between(1, this.oneOf(1, 3, 12));
    for (let index = items.length - 1; index >= 0 && wanted; index--) {
      if (!suits(items[index]!)) continue;
      found = items[index];
      wanted--;
    }
    return found;
  }

  weighted<Item>(choices: Weighted<Item>): Item {
    let left = this.fraction() * choices.reduce((total, [weight]) => total + weight, 0);
    return (choices.find(([weight]) => (left -= weight) < 0) ?? choices.at(-1)!)[1];
  }
}
