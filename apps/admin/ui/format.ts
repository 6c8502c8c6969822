import { digitsOf } from '../../../libs/currencies/currencies.js';
import type { Money } from '../api/types.js';

export { digitsOf };

export const inMajorUnits = ({ amount, currency }: Money) => amount / 10 ** digitsOf(currency);

export const formatMoney = (money: Money | null | undefined) =>
  money
    ? inMajorUnits(money).toLocaleString('en', {
        style: 'currency',
        currency: money.currency,
        minimumFractionDigits: digitsOf(money.currency),
      })
    : 'Free';

export const formatCount = (count: number) => count.toLocaleString('en');

export const plural = (count: number, noun: string) =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** `needs_review`, `end-early` and `HoldPlaced`, as people write them. */
export const words = (name: string) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());

export const wordChoices = (names: readonly string[]) =>
  names.map((value) => ({ value, label: words(value) }));
