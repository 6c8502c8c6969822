import { orRefusal, Refusal } from '../refusal.js';
import type { PriceList } from './price-list.js';
import { priceOf } from './price.js';
import { type Purchase, purchaseOf } from './purchase.js';
import { Rates, type Sale, sizeIn } from './rates.js';

/**
 * For a search: what a quantity of one costs at a time, with compulsory fees and tax. Starts that last
 * as long and meet the same rules cost the same, so a month has only a few prices to work out.
 */
export function listedPrices(list: PriceList, timeZone: string, sale: Sale) {
  const rates = new Rates(list, timeZone, sale);
  const totals = new Map<string, number | undefined>();
  return (time: Purchase['time']): number | undefined => {
    if (!list.price) return undefined;
    let key = `${sizeIn('hour', time)}`;
    for (const { to, rule } of rates.over(time)) key += ` ${to} ${rule?.given.amount}`;
    if (!totals.has(key)) {
      const cost = orRefusal(() => priceOf(list, purchaseOf(list, { time, timeZone }, {}), sale));
      totals.set(key, cost instanceof Refusal ? undefined : cost?.total);
    }
    return totals.get(key);
  };
}
