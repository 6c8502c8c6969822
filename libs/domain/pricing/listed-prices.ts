import type { Money } from '../money/money.js';
import { orRefusal, Refusal } from '../refusal.js';
import type { PriceList } from './price-list.js';
import { priceOf } from './price.js';
import { type Purchase, purchaseOf } from './purchase.js';
import { Rates, type Sale, sizeIn } from './rates.js';

/**
 * For a search: what a quantity of one costs at a time, with compulsory fees and tax. Starts that last
 * as long and meet the same amounts cost the same, so a month has only a few prices to work out.
 */
export function listedPrices(list: PriceList, timeZone: string, sale: Sale) {
  const rates = new Rates(list, timeZone, sale);
  const known = new Map<string, Money | null>();
  const workOut = (time: Purchase['time']) => {
    const cost = orRefusal(() => priceOf(list, purchaseOf(list, { time, timeZone }, {}), sale));
    return cost instanceof Refusal ? null : { amount: cost!.total, currency: list.price!.currency };
  };
  return (time: Purchase['time']): Money | null => {
    if (!list.price) return null;
    let key = `${sizeIn('hour', time)}`;
    for (const { to, rule } of rates.over(time)) key += ` ${to} ${rule?.given.amount}`;
    let price = known.get(key);
    if (price === undefined) known.set(key, (price = workOut(time)));
    return price;
  };
}
