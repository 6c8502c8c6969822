import { Objection } from '../api/client.js';
import type { Booking, Offering } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField } from '../ui/fields.js';

/** Who comes. An offering with ticket types counts those, and any other has a quantity. */
export interface Party {
  quantity?: number;
  /** By the ticket type's place in its list. */
  ticketCounts?: Record<number, number | undefined>;
  guests?: number;
}

export const countsGuests = ({ addOns }: Offering) => !!addOns?.some(({ per }) => per?.startsWith('person'));

/** The fields of a request, or nothing while no quantity or ticket is chosen. */
export function partyFor(offering: Offering, { quantity, ticketCounts, ...party }: Party) {
  const guests = countsGuests(offering) ? party.guests : undefined;
  if (!offering.ticketTypes) return quantity ? { quantity, guests } : undefined;
  const tickets = offering.ticketTypes
    .map(({ id }, index) => ({ type: id, quantity: ticketCounts?.[index] ?? 0 }))
    .filter(({ quantity }) => quantity);
  return tickets.length ? { tickets, guests } : undefined;
}

export function requireParty(offering: Offering, party: Party) {
  if (!partyFor(offering, party)) throw new Objection('Choose at least one ticket.', 'ticketCounts.0');
}

export const ticketsInWords = (tickets: Booking['tickets']) =>
  tickets?.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');

export const TicketFields = ({ offering }: { offering: Offering }) =>
  offering.ticketTypes?.map(({ id, name }, index) => (
    <NumberField key={id} name={`ticketCounts.${index}`} label={name} placeholder="0" />
  ));

/** The form needs `ticketCounts: {}` to begin with. */
export const PartyFields = ({ offering }: { offering: Offering }) =>
  (offering.ticketTypes ?? countsGuests(offering)) && (
    <FieldRow>
      <TicketFields offering={offering} />
      {countsGuests(offering) && (
        <NumberField name="guests" label="Guests" placeholder="As the quantity" min={1} />
      )}
    </FieldRow>
  );
