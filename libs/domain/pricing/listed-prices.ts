import type { Money } from '../money/money.js';
import { orRefusal, Refusal } from '../refusal.js';
import type { PriceList } from './price-list.js';
import { priceOf } from './price.js';
import { type Purchase, purchaseOf } from './purchase.js';
import { Rates, type Sale, sizeIn } from './rates.js';

/** Bounds what is remembered for one price list, by the characters of its keys. */
const MAX_REMEMBERED = 20_000;

const memories = new WeakMap<PriceList, { size: number; readonly prices: Map<string, Money | null> }>();

/**
 * For a search: what a quantity of one costs at a time, with compulsory fees and tax. Starts that last
 * as long and meet the same amounts cost the same, whoever asks and whenever. So a price list has only a few
 * prices, which are worked out once.
 */
export function listedPrices(list: PriceList, timeZone: string, sale: Sale) {
  const rates = new Rates(list, timeZone, sale);
  if (!memories.has(list)) memories.set(list, { size: 0, prices: new Map() });
  const known = memories.get(list)!;
  const workOut = (time: Purchase['time']) => {
    const cost = orRefusal(() => priceOf(list, purchaseOf(list, { time, timeZone }, {}), sale));
    return cost instanceof Refusal ? null : { amount: cost!.total, currency: list.price!.currency };
  };
  return (time: Purchase['time']): Money | null => {
    if (!list.price) return null;
    let key = `${sizeIn('hour', time)}`;
    for (const { to, rule } of rates.over(time)) key += ` ${to} ${rule?.given.amount}`;
    let price = known.prices.get(key);
    if (price !== undefined) return price;
    if ((known.size += key.length) > MAX_REMEMBERED) {
      known.prices.clear();
      known.size = key.length;
    }
    known.prices.set(key, (price = workOut(time)));
    return price;
  };
}
