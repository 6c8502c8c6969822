/** What a customer asks for, checked against what the offering has. */
import { z } from 'zod';
import { invalid } from '../refusal.js';
import { firstRepeated, Id, Quantity, sum } from '../values.js';
import type { AddOn, PriceList } from './price-list.js';

export const AddOnChoices = z
  .array(z.strictObject({ id: Id, quantity: Quantity.default(1) }))
  .max(50)
  .refine((all) => firstRepeated(all.map(({ id }) => id)) === undefined, 'An add-on is listed twice');
export type AddOnChoices = z.output<typeof AddOnChoices>;

export const TicketChoices = z
  .array(z.strictObject({ type: Id, quantity: z.int().min(0).max(1_000_000).default(1) }))
  .max(50)
  .refine((all) => firstRepeated(all.map(({ type }) => type)) === undefined, 'A ticket type is listed twice')
  .refine((all) => Quantity.safeParse(countOf(all)).success, 'Choose from 1 to 1,000,000 tickets');
export type TicketChoices = z.output<typeof TicketChoices>;

export const StoredTickets = z.array(z.object({ type: z.string(), name: z.string(), quantity: z.int() }));
type Tickets = z.output<typeof StoredTickets>;

export type ChosenAddOn = AddOn & { readonly quantity: number };

export interface Purchase {
  readonly time: { readonly startsAt: number; readonly endsAt: number; readonly nights?: number } | null;
  readonly timeZone: string;
  readonly quantity: number;
  readonly tickets?: Tickets;
  /** How many people come, if more than the quantity: two guests may share one room. */
  readonly guests?: number;
  readonly addOns?: ChosenAddOn[];
}

export interface Party {
  readonly quantity?: number;
  readonly tickets?: TicketChoices;
  readonly guests?: number;
}

interface Issuing {
  readonly issuesTickets?: boolean;
}

const countOf = (tickets: readonly { quantity: number }[]): number =>
  sum(tickets.map(({ quantity }) => quantity));

/** Each is a page of a PDF, and a part of its booking's state. */
export const MAX_ISSUED_TICKETS = 500;

/** What a request leaves out stays as it is in `current`, the booking that it changes. */
export function chooseParty(
  { ticketTypes = [], issuesTickets }: PriceList & Issuing,
  party: Party,
  current?: Purchase & { readonly terms?: Issuing },
): Pick<Purchase, 'quantity' | 'tickets' | 'guests'> {
  const quantity = party.tickets ? countOf(party.tickets) : (party.quantity ?? current?.quantity ?? 1);
  if ((party.quantity ?? quantity) !== quantity)
    throw invalid('quantity', `The tickets add up to ${quantity}`);
  if (quantity > MAX_ISSUED_TICKETS && (current?.terms ?? { issuesTickets }).issuesTickets)
    throw invalid('quantity', `One booking can have at most ${MAX_ISSUED_TICKETS} tickets`);
  if (party.guests && party.guests < quantity)
    throw invalid('guests', `Must be at least the quantity, ${quantity}`);
  const guests = party.guests ?? current?.guests;

  if (party.tickets) {
    // A type that the booking has can be kept or returned, even if the offering no longer lists it.
    const known = [...(current?.tickets ?? []).map(({ type, name }) => ({ id: type, name })), ...ticketTypes];
    const tickets = party.tickets.map(({ type, quantity }, index) => {
      const name = known.find(({ id }) => id === type)?.name;
      if (!name) throw invalid(`tickets.${index}.type`, `The offering has no ticket type "${type}"`);
      return { type, name, quantity };
    });
    const place = ({ type }: Tickets[number]) => known.findIndex(({ id }) => id === type);
    const chosen = tickets.filter((each) => each.quantity).sort((a, b) => place(a) - place(b));
    return { quantity, tickets: chosen, guests };
  }
  if (!current) {
    const [first] = ticketTypes;
    return { quantity, tickets: first && [{ type: first.id, name: first.name, quantity }], guests };
  }
  if (quantity === current.quantity) return { quantity, tickets: current.tickets, guests };
  if (current.tickets && current.tickets.length > 1)
    throw invalid('tickets', 'The booking has several ticket types, so say how many of each it is to have');
  return { quantity, tickets: current.tickets?.map((only) => ({ ...only, quantity })), guests };
}

export function chooseAddOns(onOffer: readonly AddOn[], choices: AddOnChoices): ChosenAddOn[] {
  return choices.map(({ id, quantity }, index) => {
    const addOn = onOffer.find((each) => each.id === id);
    if (!addOn) throw invalid(`addOns.${index}.id`, `The offering has no add-on "${id}"`);
    if (quantity > addOn.maxQuantity)
      throw invalid(`addOns.${index}.quantity`, `At most ${addOn.maxQuantity}`);
    return { ...addOn, quantity };
  });
}

export function withRequiredFees({ addOns }: PriceList, chosen?: ChosenAddOn[]): ChosenAddOn[] | undefined {
  const missing = addOns?.filter(({ id, required }) => required && !chosen?.some((each) => each.id === id));
  return missing?.length ? [...(chosen ?? []), ...missing.map((fee) => ({ ...fee, quantity: 1 }))] : chosen;
}

/** All that a new booking of an offering consists of. */
export function purchaseOf(
  list: PriceList,
  { time, timeZone }: Pick<Purchase, 'time' | 'timeZone'>,
  request: Party & { readonly addOns?: AddOnChoices },
) {
  const { quantity, tickets, guests } = chooseParty(list, request);
  const addOns = withRequiredFees(list, request.addOns && chooseAddOns(list.addOns ?? [], request.addOns));
  return { time, timeZone, quantity, tickets, guests, addOns };
}
