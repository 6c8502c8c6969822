/** What a purchase consists of, with today's price for each part of its time. */
import type { Item } from './item-lines.js';
import type { Line } from './lines.js';
import type { PriceList } from './price-list.js';
import type { ChosenAddOn, Purchase } from './purchase.js';
import { Rates, type Sale, sizeIn, type Unit } from './rates.js';

const UNIT_OF_ADD_ON = {
  booking: 'booking',
  person: 'booking',
  hour: 'hour',
  night: 'night',
  person_night: 'night',
} as const;

export const linesFor = ({ kind, id }: Pick<Item, 'kind' | 'id'>, lines: readonly Line[]) =>
  lines.filter((line) => line.kind === kind && line.id === id);

/** `sold` is how the booking was sold, which differs from the list if the offering has changed since. */
export function itemsOf(
  list: PriceList,
  purchase: Purchase,
  sale: Sale,
  sold: { readonly currency: string; readonly per: Unit },
): Item[] {
  const { tickets = [{ type: undefined, name: list.name, quantity: purchase.quantity }], addOns = [] } =
    purchase;
  const unit = sold.per;
  const items = [
    ...tickets.map(({ type: id, name, quantity }): Item => {
      return { kind: 'rate', id, name, unit, quantity, parts: rateParts(list, purchase, sale, unit, id) };
    }),
    ...addOns.map((addOn) => addOnItem(list, purchase, addOn)),
  ];
  const isInOtherCurrency = list.price && list.price.currency !== sold.currency;
  return isInOtherCurrency ? items.map((item) => ({ ...item, parts: [] })) : items;
}

function rateParts(
  list: PriceList,
  { time, timeZone }: Purchase,
  sale: Sale,
  unit: Unit,
  ticketType?: string,
) {
  const { price, ticketTypes, tax } = list;
  if (!price) return [{ from: 0, to: sizeIn(unit, time), unitAmount: 0 }];
  const base = ticketType ? ticketTypes?.find(({ id }) => id === ticketType) : (ticketTypes?.[0] ?? price);
  if (!base || price.per !== unit) return [];
  return new Rates(list, timeZone, sale, ticketType).over(time).map(({ from, to, rule }) => ({
    from,
    to,
    unitAmount: (rule?.given ?? base).amount,
    rate: rule?.given.name,
    minLength: rule?.minLength || undefined,
    tax,
  }));
}

/** An add-on goes on at the price at which it was chosen, except that new nights or hours of it cost today's. */
export function addOnItem(
  list: PriceList,
  { time, quantity, guests = 0 }: Purchase,
  chosen: ChosenAddOn,
): Item {
  const { id, name, per = 'booking' } = chosen;
  const unit = UNIT_OF_ADD_ON[per];
  const listed = list.addOns?.find((each) => unit !== 'booking' && each.id === id && each.per === per);
  const { amount: unitAmount, tax = list.tax } = listed ?? chosen;
  const people = per.startsWith('person') ? Math.max(guests, quantity) : 1;
  const parts = [{ from: 0, to: sizeIn(unit, time), unitAmount, tax: tax ?? undefined }];
  // A tourist tax is collected for somebody else, who wants all of it.
  const levy = chosen.required && chosen.tax === null;
  return { kind: 'add_on', id, name, levy, unit, quantity: chosen.quantity * people, parts };
}
