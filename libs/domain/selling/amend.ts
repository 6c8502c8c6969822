/** Changes to what a booking consists of: fewer tickets, the staff's edits, and a balance that is waived. */
import { guardAmendment } from '../booking/amendments.js';
import { balanceOf, type Booking, moneyOf } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { moneyInWords } from '../money/money.js';
import { type AddOnChoices, chooseAddOns, chooseParty, type Party } from '../pricing/purchase.js';
import { invalid, Refusal } from '../refusal.js';
import { partyWithout } from '../tickets/returns.js';
import type { BookingDecision } from './actions.js';
import { addOnsFor } from './add-ons.js';
import { type Change, changeBooking } from './change.js';
import { offeringOf } from './claiming.js';
import { type Transfer, transferBooking } from './transfer.js';

interface Reduction extends Party {
  readonly returnTickets?: readonly string[];
  readonly asCustomer?: boolean;
}

/** The request names what stays, or else the tickets that go. */
export const reduceBooking: BookingDecision<Reduction> = (context, caller, id, reduction) => {
  const booking = bookingFor(context, caller, id);
  guardAmendment('reduce', booking, caller, context.now);
  const { returnTickets } = reduction;
  const request = { ...reduction, ...(returnTickets && partyWithout(booking, returnTickets)) };
  const { quantity, guests } = chooseParty(offeringOf(context, booking), request, booking);
  request.tickets?.forEach(({ type, quantity }, index) => {
    const had = booking.tickets?.find((each) => each.type === type)?.quantity ?? 0;
    if (quantity > had) throw invalid(`tickets.${index}.quantity`, `The booking has only ${had}`);
  });
  if (quantity > booking.quantity) throw invalid('quantity', `The booking has only ${booking.quantity}`);
  const people = booking.guests ?? booking.quantity;
  if (guests && guests > people) throw invalid('guests', `The booking is for only ${people}`);
  return changeBooking(context, caller, booking, request);
};

export interface Edit extends Party, Partial<Transfer>, Pick<Change, 'agreedTotal' | 'override'> {
  /** They replace those that it has. Compulsory fees stay. */
  readonly addOns?: AddOnChoices;
  /** Encrypted. Empty clears it. */
  readonly note?: string;
}

export const editBooking: BookingDecision<Edit> = (context, caller, id, edit) => {
  let booking = bookingFor(context, caller, id);
  guardAmendment('edit', booking, caller, context.now);
  const { customerId = booking.customerId, note, quantity, tickets, guests, addOns, agreedTotal } = edit;
  // The customer comes first, so that what is added is at their price and within their limit.
  if (customerId !== booking.customerId)
    booking = transferBooking(context, caller, booking, { ...edit, customerId });
  if (note !== undefined && note !== (booking.note ?? '')) {
    const data = { bookingId: id, note: note || undefined };
    booking = recordBooking(context, { type: 'BookingNoteChanged', data });
  }
  if (!(quantity ?? tickets ?? guests ?? addOns ?? agreedTotal)) return booking;

  if (!['held', 'confirmed', 'in_service'].includes(booking.status)) {
    const remedy = booking.status === 'pending_approval' ? 'Approve it' : 'Undo that';
    throw new Refusal(
      'invalid_transition',
      `The booking is ${booking.status}. ${remedy} first, to change what it consists of.`,
    );
  }
  if (booking.account?.inFlight === 'checkout') throw refusalOf('cart_locked');
  const party = chooseParty(offeringOf(context, booking), edit, booking);
  return changeBooking(context, caller, booking, {
    quantity,
    tickets,
    guests: party.guests && Math.max(party.guests, party.quantity),
    addOns: addOns && addOnsAfter(context, booking, addOns),
    agreedTotal,
    override: edit.override,
  });
};

function addOnsAfter(context: DecisionContext, booking: Booking, choices: AddOnChoices) {
  const { addOns: current = [] } = booking;
  const chosen = chooseAddOns(addOnsFor(booking, offeringOf(context, booking)), choices);
  // Those that stay keep their order, so that the same choice in another order changes nothing.
  const kept = current.flatMap((had) => chosen.find(({ id }) => id === had.id) ?? (had.required ? had : []));
  return [...kept, ...chosen.filter((each) => !kept.includes(each))];
}

/** Lowers the total by what is still to pay, or by a part of that. */
export const waiveBalance: BookingDecision<{ amount?: number; reason?: string }> = (
  context,
  caller,
  id,
  request,
) => {
  const booking = bookingFor(context, caller, id);
  guardAmendment('waive', booking, caller, context.now);
  const owed = balanceOf(booking);
  const { amount = owed, reason } = request;
  if (!owed) throw new Refusal('nothing_due', 'Nothing is owed on the booking.');
  if (amount > owed) throw invalid('amount', `Only ${moneyInWords(moneyOf(booking, owed))} is owed`);
  if (booking.account?.isProcessing)
    throw new Refusal('payment_in_flight', 'A bank is working on a payment. Wait for its outcome.');
  return changeBooking(context, caller, booking, {
    agreedTotal: { amount: booking.cost!.total - amount, reason },
  });
};
