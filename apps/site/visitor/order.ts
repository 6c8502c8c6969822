/** What a visitor has chosen. It is kept in the address, so a reload, Back, a link or leaving the widget loses none of it. */
import type { Booking, Offering, Order } from '../api/types.js';
import { isSameInstant } from '../pickers/source.js';

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
export const MAX_GUESTS = 50;

const within = (given: string | null | undefined, least: number, most: number) =>
  Math.max(least, Math.min(most, Math.trunc(Number(given)) || 0));

/** `adult.2*child.1`, which an address needs no escapes for. */
const countsIn = (text: string | null) =>
  new Map(text?.split('*').map((pair) => pair.split('.') as [string, string]));

export const asksGuests = ({ addOns, ticketTypes }: Offering) =>
  !ticketTypes.length && addOns.some(({ per }) => per.startsWith('person'));

/** Anyone can write an address, so whatever in it does not fit the offering is dropped. */
export function orderIn(search: URLSearchParams, offering: Offering): Order {
  const { id, timing, ticketTypes, addOns, resources, maxQuantity } = offering;
  const read = (name: string, shape: RegExp) => {
    const value = search.get(name) ?? '';
    return shape.test(value) && Date.parse(value) ? value : undefined;
  };
  const order: Order = {
    offeringId: id,
    resourceId: resources.find((each) => each.id === search.get('resourceId'))?.id,
  };

  if (timing.type === 'nights') {
    const [checkIn, checkOut] = [read('checkIn', DATE), read('checkOut', DATE)];
    Object.assign(order, { checkIn }, checkIn && checkOut && checkIn < checkOut && { checkOut });
  } else if (timing.type !== 'stock') {
    const [startsAt, endsAt] = [read('startsAt', INSTANT), read('endsAt', INSTANT)];
    if (startsAt && endsAt && Date.parse(startsAt) < Date.parse(endsAt))
      Object.assign(order, { startsAt, endsAt });
  }

  if (ticketTypes.length) {
    const counts = countsIn(search.get('tickets') ?? `${ticketTypes[0]!.id}.1`);
    order.tickets = ticketTypes.map(({ id }) => ({
      type: id,
      quantity: within(counts.get(id), 0, maxQuantity),
    }));
  } else order.quantity = within(search.get('quantity'), 1, maxQuantity);
  if (asksGuests(offering)) order.guests = within(search.get('guests'), order.quantity!, MAX_GUESTS);

  const extras = countsIn(search.get('addOns'));
  order.addOns = addOns
    .map(({ id, required, maxQuantity }) => ({
      id,
      quantity: required ? 0 : within(extras.get(id), 0, maxQuantity),
    }))
    .filter(({ quantity }) => quantity);
  return order;
}

/** Every field is named, so that one which is now empty leaves the address. */
export const searchOf = ({
  startsAt,
  endsAt,
  checkIn,
  checkOut,
  resourceId,
  quantity,
  guests,
  tickets,
  addOns,
}: Order) => ({
  ...{ startsAt, endsAt, checkIn, checkOut, resourceId },
  quantity: quantity === 1 ? undefined : quantity,
  guests: guests === quantity ? undefined : guests,
  tickets: tickets?.map(({ type, quantity }) => `${type}.${quantity}`).join('*'),
  addOns: addOns?.map(({ id, quantity }) => `${id}.${quantity}`).join('*'),
});

/** The offering's page, or the page `under` it, with this order chosen. */
export function addressOf(order: Order, under = '') {
  const given = Object.entries(searchOf(order)).filter(([, value]) => value);
  return `/book/${order.offeringId}${under}?${new URLSearchParams(given as string[][])}`;
}

export const orderOf = ({ offeringId, checkIn, checkOut, startsAt, endsAt, ...line }: Booking): Order => ({
  offeringId,
  ...(checkIn ? { checkIn, checkOut } : { startsAt: startsAt ?? undefined, endsAt: endsAt ?? undefined }),
  ...(line.tickets
    ? { tickets: line.tickets.map(({ type, quantity }) => ({ type, quantity })) }
    : { quantity: line.quantity }),
  guests: line.guests,
  addOns: line.addOns.map(({ id, quantity }) => ({ id, quantity })),
});

export const unitsOf = ({ tickets, quantity = 1 }: Order) =>
  tickets ? tickets.reduce((sum, each) => sum + (each.quantity ?? 1), 0) : quantity;

/** Whether a line is of this offering at this time, whatever its party and add-ons. */
export function isLineOf(order: Order, line: Booking) {
  if (line.offeringId !== order.offeringId) return false;
  if (line.checkIn) return line.checkIn === order.checkIn && line.checkOut === order.checkOut;
  return (
    !line.startsAt ||
    (isSameInstant(line.startsAt, order.startsAt) && isSameInstant(line.endsAt, order.endsAt))
  );
}

export function overlaps(order: Order, line: Booking) {
  const [from, to] = line.checkIn ? (['checkIn', 'checkOut'] as const) : (['startsAt', 'endsAt'] as const);
  const isBefore = (a?: string | null, b?: string | null) => Date.parse(a!) < Date.parse(b!);
  return isBefore(order[from], line[to]) && isBefore(line[from], order[to]);
}
