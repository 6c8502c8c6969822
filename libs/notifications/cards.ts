/** The facts of a booking in words, for a message or a ticket. */
import { balanceOf, type Booking, canTakeBalance, moneyOf } from '#libs/domain/booking/booking.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { taxesOf } from '#libs/domain/pricing/lines.js';
import { isOnResource } from '#libs/domain/resource/claim.js';
import { ofGeneration, Resource } from '#libs/domain/resource/resource.js';
import { wordsOf } from '#libs/domain/site/presentation.js';
import { doorsOpenAt } from '#libs/domain/tickets/ticket.js';
import type { Entry } from '#libs/domain/waitlist/entry.js';
import { oneLine } from './format.js';
import { translatedLines } from './price-lines.js';
import { type Translator, translatorFor } from './translator.js';

/** Amounts are set apart from the other rows, and the total stands out among them. */
type Style = 'amount' | 'total';

export interface Card {
  readonly title: string;
  readonly rows: (readonly [label: string, value: string, style?: Style])[];
  readonly action?: { readonly label: string; readonly url: string };
  /** Each with the content id of its QR code, which is attached. */
  readonly tickets?: { readonly label: string; readonly code: string; readonly cid: string }[];
}

type Row = readonly [label: string, value: string | 0 | false | null | undefined, style?: Style];

const filled = (rows: Row[]) =>
  rows.flatMap(([label, value, style]) => (value ? [[label, oneLine(value), style] as const] : []));

const offeringOf = (context: DecisionContext, { offeringId }: Booking | Entry) =>
  context.read(Offering, offeringId) ?? { name: offeringId };

export const namesOf = (
  context: DecisionContext,
  of: Booking | Entry,
  t: Translator,
): ReturnType<typeof wordsOf> => wordsOf(offeringOf(context, of), t.language);

const titleOf = (context: DecisionContext, of: Booking | Entry, t: Translator) =>
  oneLine(namesOf(context, of, t).name);

const timeRows = ({ time, timeZone, quantity }: Booking | Entry, t: Translator): Row[] => [
  [t.say('row.when'), time && t.interval(time, timeZone)],
  [t.say('row.quantity'), quantity > 1 && t.number(quantity)],
];

/** Every resource that it takes, such as a therapist and a room. */
export const placeOf = (context: DecisionContext, { claims }: Booking) =>
  claims
    .filter(isOnResource)
    .flatMap(
      ({ id, generation }) => ofGeneration(context.read(Resource, id), generation).definition?.name ?? [],
    )
    .join(', ');

/** For someone who has handed a booking over, and has no business knowing how it stands now. */
export const referenceCard = (context: DecisionContext, booking: Booking, t: Translator): Card => ({
  title: titleOf(context, booking, t),
  rows: [[t.say('row.reference'), referenceOf(booking.id)]],
});

export function bookingCard(context: DecisionContext, booking: Booking, t = translatorFor()): Card {
  const { id, time, addOns = [] } = booking;
  const place = time && placeOf(context, booking);
  const { addOn } = namesOf(context, booking, t);
  const free = addOns.filter(({ amount }) => !amount);
  const rows = filled([
    ...timeRows(booking, t),
    [t.say('row.where'), place && oneLine(place) !== oneLine(offeringOf(context, booking).name) && place],
    [t.say('row.addOns'), free.map((each) => `${each.quantity} × ${addOn(each)}`).join(', ')],
    [t.say('row.reference'), referenceOf(id)],
    ...moneyRows(context, booking, t),
  ]);
  return { title: titleOf(context, booking, t), rows };
}

function moneyRows(context: DecisionContext, booking: Booking, t: Translator): Row[] {
  const { cost, account } = booking;
  const money = (amount: number) => t.money(moneyOf(booking, amount));
  const row = (label: string, amount?: number | false, style: Style = 'amount'): Row => [
    label,
    amount ? money(amount) : false,
    style,
  ];
  const lines = translatedLines(t, offeringOf(context, booking), cost?.lines);
  const taxes = taxesOf(cost?.lines ?? []).filter(({ percent }) => percent);
  return [
    // A single line would only repeat the title and the total, unless it names a ticket type or a rate.
    ...(lines.length > 1 || (lines[0]?.id ?? lines[0]?.rate) ? lines : []).map(
      ({ description, amount }): Row => [oneLine(description), money(amount), 'amount'],
    ),
    row(t.say('row.total'), cost?.total, 'total'),
    ...taxes.map(({ percent, tax }) =>
      row(t.say(taxes.length > 1 ? 'row.taxAt' : 'row.tax', { percent: t.number(percent) }), tax),
    ),
    row(t.say('row.paid'), account?.paid),
    row(t.say('row.withheld'), account?.passedOn),
    row(t.say('row.toPay'), canTakeBalance(booking) && balanceOf(booking)),
    row(t.say('row.refunding'), account?.refunding),
    row(t.say('row.refunded'), account?.refunded),
  ];
}

/** What each of a booking's tickets says. */
export function ticketCard(context: DecisionContext, booking: Booking, t: Translator): Card {
  const { id, time, timeZone } = booking;
  const opensAt = doorsOpenAt(context, booking);
  const rows = filled([
    [t.say('row.when'), time && t.interval(time, timeZone)],
    [t.say('row.doorsOpen'), opensAt && t.timeNear(opensAt, time!.startsAt, timeZone)],
    [t.say('row.where'), time && placeOf(context, booking)],
    [t.say('row.reference'), referenceOf(id)],
  ]);
  return { title: titleOf(context, booking, t), rows };
}

export const entryCard = (context: DecisionContext, entry: Entry, t: Translator): Card => ({
  title: titleOf(context, entry, t),
  rows: filled(timeRows(entry, t)),
});
