/** The dialogs that change what a booking consists of, and whose it is. */
import { Text } from '@mantine/core';
import { Objection, unwrap } from '../api/client.js';
import type { Booking, Offering } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SwitchField, TextField } from '../ui/fields.js';
import { isSame } from '../ui/merge.js';
import { type AddOnCounts, AddOnFields, addOnsOf, chosenAddOns } from './add-on-fields.js';
import { AsCustomerField, NOT_AS_CUSTOMER } from './as-customer-field.js';
import { openChange } from './change-form.js';
import { CustomerFields, customerSaver, type Who } from './customer-fields.js';
import { countsGuests, type Party } from './party-fields.js';

interface TicketType {
  type: string;
  name: string;
  quantity: number;
}

/** The booking's own come first. It may have types that its offering has since dropped. */
const ticketTypesOf = ({ tickets }: Booking, offering?: Offering): TicketType[] | undefined =>
  tickets && [
    ...tickets,
    ...(offering?.ticketTypes ?? []).flatMap(({ id: type, name }) =>
      tickets.some((had) => had.type === type) ? [] : { type, name, quantity: 0 },
    ),
  ];

const partyOf = ({ quantity, guests }: Booking, types: TicketType[] = []): Party => ({
  quantity,
  guests,
  ticketCounts: types.map((each) => each.quantity),
});

/** The fields of a request, or nothing while nobody would be left. */
function requestFor({ quantity, ticketCounts, guests }: Party, types?: TicketType[]) {
  if (!types) return quantity ? { quantity, guests } : undefined;
  const tickets = types.map(({ type }, index) => ({ type, quantity: ticketCounts?.[index] ?? 0 }));
  return tickets.some((each) => each.quantity) ? { tickets, guests } : undefined;
}

function requireRequest(party: Party, types?: TicketType[]) {
  const request = requestFor(party, types);
  if (request) return request;
  throw new Objection(
    'At least one must stay. To give up all, cancel the booking.',
    types ? 'ticketCounts.0' : 'quantity',
  );
}

const Counts = ({ types, withGuests }: { types?: TicketType[]; withGuests: boolean }) => (
  <FieldRow>
    {types?.map(({ type, name }, index) => (
      <NumberField key={type} name={`ticketCounts.${index}`} label={name} placeholder="0" />
    )) ?? <NumberField name="quantity" label="Quantity" min={1} required />}
    {withGuests && <NumberField name="guests" label="Guests" placeholder="As the quantity" min={1} />}
  </FieldRow>
);

export function openReduce(booking: Booking) {
  const types = ticketTypesOf(booking);
  openChange<Party & { asCustomer?: boolean }>(booking, {
    title: 'Cancel a part',
    label: 'Cancel the rest',
    danger: true,
    initial: { ...partyOf(booking, types), ...NOT_AS_CUSTOMER },
    previewOf: (body) => requestFor(body, types) && body,
    send: ({ asCustomer, ...party }, params, api) =>
      unwrap(
        api.POST('/v1/bookings/{id}/reduce', {
          params,
          body: { ...requireRequest(party, types), asCustomer },
        }),
      ),
    fields: () => (
      <>
        <Text>Enter how many stay. The rest go back on sale.</Text>
        <Counts types={types} withGuests={booking.guests !== undefined} />
        <AsCustomerField
          label="The customer asked for this"
          effect="Then the cancellation policy sets the refund."
          otherwise="Otherwise the whole difference goes back."
        />
      </>
    ),
  });
}

type Edited = Party & { addOnCounts: AddOnCounts; note?: string };

/** What was not touched is not sent, so that a colleague's edit of it stays. */
const touchedIn = <Body extends object>(body: Body, untouched: Body) =>
  Object.fromEntries(
    Object.entries(body).filter(([field, value]) => !isSame(value, untouched[field as keyof Body])),
  ) as Partial<Body>;

export function openEdit(booking: Booking, offering?: Offering) {
  const hasContents = ['held', 'confirmed', 'in_service'].includes(booking.status);
  const types = ticketTypesOf(booking, offering);
  const addOns = booking.total ? addOnsOf(booking, offering?.addOns) : [];
  const before = booking.note ?? undefined;
  const initial = {
    ...partyOf(booking, types),
    addOnCounts: addOns.map(({ quantity }) => quantity),
    note: before,
  };
  const requestOf = ({ addOnCounts, note, ...party }: Edited) => ({
    ...(hasContents && { ...requireRequest(party, types), addOns: chosenAddOns(addOns, addOnCounts) }),
    note: note ?? '',
  });
  openChange<Edited>(booking, {
    title: 'Edit',
    label: 'Save',
    initial,
    previewOf: (body) => (hasContents && requestFor(body, types) ? { ...body, note: before } : undefined),
    send(edited, params, api) {
      const body = touchedIn(requestOf(edited), requestOf(initial));
      return unwrap(api.POST('/v1/bookings/{id}/edit', { params, body }));
    },
    fields: ({ total, guests }) => (
      <>
        {hasContents && (
          <Counts types={types} withGuests={guests !== undefined || (!!offering && countsGuests(offering))} />
        )}
        {hasContents && addOns.length > 0 && <AddOnFields addOns={addOns} currency={total!.currency} />}
        <TextField name="note" label="Note" />
      </>
    ),
  });
}

export function openTransfer(booking: Booking) {
  const customerIdOf = customerSaver();
  openChange<Who & { wholeCart?: boolean }>(booking, {
    title: 'Change customer',
    label: 'Hand over',
    initial: {},
    send: async ({ wholeCart, ...who }, params, api) =>
      unwrap(
        api.POST('/v1/bookings/{id}/edit', {
          params,
          body: { wholeCart, customerId: await customerIdOf(who) },
        }),
      ),
    fields: ({ paid }) => (
      <>
        <CustomerFields />
        <Text>
          The note, the answers and the links of the present customer do not go with it.
          {!!paid?.amount &&
            ' What was paid stays with the booking, and a refund still goes to whoever paid.'}
        </Text>
        <SwitchField
          name="wholeCart"
          label="Also what was booked with it"
          description="Needed if its cart has other bookings."
        />
      </>
    ),
  });
}
