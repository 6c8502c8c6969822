/** The facts of a booking in words, for both a message and the guest page. */
import { balanceOf, type Booking, canTakeBalance } from '#libs/domain/booking/booking.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { taxesOf } from '#libs/domain/pricing/lines.js';
import { shownLines } from '#libs/domain/pricing/shown-lines.js';
import { isOnResource } from '#libs/domain/resource/claim.js';
import { ofGeneration, Resource } from '#libs/domain/resource/resource.js';
import { doorsOpenAt } from '#libs/domain/tickets/ticket.js';
import type { Entry } from '#libs/domain/waitlist/entry.js';
import { timeOfDay } from '#libs/time-zones/wall-clock.js';
import { formatInterval, formatMoney, oneLine } from './format.js';

export interface Card {
  readonly title: string;
  readonly rows: (readonly [label: string, value: string])[];
  readonly action?: { readonly label: string; readonly url: string };
  /** Each with the content id of its QR code, which is attached. */
  readonly tickets?: { readonly label: string; readonly code: string; readonly cid: string }[];
}

type Row = readonly [label: string, value: string | 0 | false | null | undefined];

const filled = (rows: Row[]) =>
  rows.flatMap(([label, value]) => (value ? [[label, oneLine(value)] as const] : []));

const titleOf = (context: DecisionContext, { offeringId }: Booking | Entry) =>
  oneLine(context.read(Offering, offeringId)?.name ?? offeringId);

const timeRows = ({ time, timeZone, quantity }: Booking | Entry): Row[] => [
  ['When', time && formatInterval(time, timeZone)],
  ['Quantity', quantity > 1 && String(quantity)],
];

export const inCurrencyOf = ({ terms }: Booking, amount: number) =>
  formatMoney({ amount, currency: terms.price!.currency });

/** Every resource that it takes, such as a therapist and a room. */
export const placeOf = (context: DecisionContext, { claims }: Booking) =>
  claims
    .filter(isOnResource)
    .flatMap(
      ({ id, generation }) => ofGeneration(context.read(Resource, id), generation).definition?.name ?? [],
    )
    .join(', ');

/** For someone who has handed a booking over, and has no business knowing how it stands now. */
export const referenceCard = (context: DecisionContext, booking: Booking): Card => ({
  title: titleOf(context, booking),
  rows: [['Reference', referenceOf(booking.id)]],
});

export function bookingCard(context: DecisionContext, booking: Booking): Card {
  const { id, time, cost, account, addOns = [] } = booking;
  const title = titleOf(context, booking);
  const place = time && placeOf(context, booking);
  const money = (amount?: number | false) => amount && inCurrencyOf(booking, amount);
  const lines = shownLines(cost?.lines);
  const taxes = taxesOf(cost?.lines ?? []).filter(({ percent }) => percent);
  const rows = filled([
    ...timeRows(booking),
    ['Where', place && oneLine(place) !== title && place],
    [
      'Add-ons',
      addOns.flatMap(({ name, quantity, amount }) => (amount ? [] : `${quantity} × ${name}`)).join(', '),
    ],
    ['Reference', referenceOf(id)],
    // A single line would only repeat the title and the total, unless it names a ticket type or a rate.
    ...(lines.length > 1 || (lines[0]?.id ?? lines[0]?.rate) ? lines : []).map(
      ({ description, amount }): Row => [oneLine(description), inCurrencyOf(booking, amount)],
    ),
    ['Total', money(cost?.total)],
    ...taxes.map(({ percent, tax }): Row => [
      taxes.length > 1 ? `Of which tax at ${percent}%` : 'Of which tax',
      money(tax),
    ]),
    ['Paid', money(account?.paid)],
    ['Withheld for a lost discount', money(account?.passedOn)],
    ['Still to pay', money(canTakeBalance(booking) && balanceOf(booking))],
    ['Refund to come', money(account?.refunding)],
    ['Refunded', money(account?.refunded)],
  ]);
  return { title, rows };
}

/** What each of a booking's tickets says. */
export const ticketCard = (context: DecisionContext, booking: Booking): Card => {
  const { id, time, timeZone } = booking;
  const opensAt = doorsOpenAt(context, booking);
  const rows = filled([
    ['When', time && formatInterval(time, timeZone)],
    ['Doors open', opensAt && timeOfDay(timeZone, opensAt)],
    ['Where', time && placeOf(context, booking)],
    ['Reference', referenceOf(id)],
  ]);
  return { title: titleOf(context, booking), rows };
};

export const entryCard = (context: DecisionContext, entry: Entry): Card => ({
  title: titleOf(context, entry),
  rows: filled(timeRows(entry)),
});
