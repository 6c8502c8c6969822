/** The requests behind New booking: a quote, the customer, the hold, and the steps that make it a booking. */
import type { Holdfast } from '../../../libs/client/index.js';
import { api, at, unwrap } from '../api/client.js';
import type { Booking, Offering, When } from '../api/types.js';
import { formatMoney } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import { type AddOnCounts, chosenAddOns } from './add-on-fields.js';
import { customerSaver, type Who } from './customer-fields.js';
import { readBooking, resourceNames, sentences, stateOf, stillToPay } from './outcome.js';
import { type Question, requireSeen } from './preview.js';
import { hasTime, requireTime, whenFor } from './when-fields.js';

export interface Draft extends When, Who {
  offeringId?: string;
  quantity?: number;
  note?: string;
  confirm: boolean;
  acceptTerms?: boolean;
  addOnCounts: AddOnCounts;
}

const orderOf = (offering: Offering, draft: Draft) => ({
  offeringId: offering.id,
  quantity: draft.quantity,
  addOns: chosenAddOns(offering.addOns, draft.addOnCounts),
  walkIn: true,
  ...whenFor(offering, draft),
});

/** The service chooses among a group of resources, whichever row of the calendar was clicked. */
async function placeOf(resourceIds: string[], clickedId?: string) {
  const taken = await resourceNames(resourceIds);
  return clickedId && !resourceIds.includes(clickedId)
    ? `It is on ${taken}, not on ${await resourceNames([clickedId])}, which you clicked.`
    : `It is on ${taken}.`;
}

export function quoteFor(offering: Offering, draft: Draft, clickedId?: string): Question | undefined {
  if (!draft.quantity || !hasTime(offering, draft)) return undefined;
  const body = orderOf(offering, draft);
  return {
    about: [body, clickedId],
    async ask() {
      const { total, resourceIds } = await unwrap(api.POST('/v1/quotes', { body }));
      const isChosenForUs = offering.draws.some(({ anyOf }) => anyOf);
      return sentences(
        total && `The total is ${formatMoney(total)}.`,
        isChosenForUs && (await placeOf(resourceIds, clickedId)),
      );
    },
  };
}

async function carryOn(hold: Booking, { confirm, acceptTerms }: Draft, api: Holdfast) {
  const booking = at(hold.id);
  if (!hold.approval) {
    return confirm
      ? unwrap(api.POST('/v1/bookings/{id}/confirm', { ...booking, body: { payLater: true } }))
      : hold;
  }
  const request = await unwrap(
    api.POST('/v1/bookings/{id}/submit', { ...booking, body: { payLater: true, acceptTerms } }),
  );
  return confirm ? unwrap(api.POST('/v1/bookings/{id}/approve', booking)) : request;
}

/** One for each form. */
export function bookingSender(clickedId?: string) {
  const customerIdOf = customerSaver();
  return async (offering: Offering, draft: Draft, api: Holdfast, isRepeat: boolean) => {
    requireTime(offering, draft);
    // After a lost answer, what fills the time may be our own hold.
    if (!isRepeat) await requireSeen(quoteFor(offering, draft, clickedId));
    const body = { ...orderOf(offering, draft), customerId: await customerIdOf(draft), note: draft.note };
    const hold = await unwrap(api.POST('/v1/holds', { body }));
    // The hold stands even if the next step fails, so the form closes and tells what is left to do.
    const booking = await carryOn(hold, draft, api).catch(() => readBooking(hold.id));
    const message = sentences(
      stateOf(booking),
      booking.startsAt && `${draft.name}, ${formatSpan(booking, booking.timeZone)}.`,
      await placeOf(booking.resourceIds, clickedId),
      stillToPay(booking),
    );
    const isAsAsked =
      booking.status === 'confirmed' && (!clickedId || booking.resourceIds.includes(clickedId));
    const next = clickedId ? { label: 'Open the booking', to: `/bookings/${hold.id}` } : undefined;
    return { id: hold.id, outcome: { message, tone: isAsAsked ? 'done' : 'waiting', next } as const };
  };
}
