/** The requests behind New booking: a quote, the customer, the hold, and the steps that make it a booking. */
import type { Holdfast } from '../../../libs/client/index.js';
import { api, at, unwrap } from '../api/client.js';
import type { Booking, Offering, When } from '../api/types.js';
import { formatMoney } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import { type AddOnCounts, chosenAddOns } from './add-on-fields.js';
import { type Agreed, agreedTotalOf, withoutReason } from './agreed-total-fields.js';
import { customerSaver, type Who } from './customer-fields.js';
import { readBooking, resourceNames, sentences, stateOf, stillToPay } from './outcome.js';
import { type Party, partyFor, requireParty } from './party-fields.js';
import { type Question, requireSeen } from './preview.js';
import { billOf } from './price-lines.js';
import { hasTime, requireTime, whenFor } from './when-fields.js';

export interface Draft extends When, Who, Party, Agreed {
  offeringId?: string;
  note?: string;
  promoCode?: string;
  confirm: boolean;
  acceptTerms?: boolean;
  addOnCounts: AddOnCounts;
}

const orderOf = (offering: Offering, draft: Draft) => ({
  offeringId: offering.id,
  ...partyFor(offering, draft),
  addOns: chosenAddOns(offering.addOns, draft.addOnCounts),
  agreedTotal: agreedTotalOf(draft),
  promoCode: offering.price && draft.promoCode,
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
  if (!partyFor(offering, draft) || !hasTime(offering, draft)) return undefined;
  // A member may have other prices.
  const body = { ...orderOf(offering, withoutReason(draft)), customerId: draft.known?.id };
  return {
    about: [body, clickedId],
    async ask() {
      const quote = await unwrap(api.POST('/v1/quotes', { body }));
      const { total, resourceIds } = quote;
      const isChosenForUs = offering.draws.some(({ anyOf }) => anyOf);
      const words = sentences(
        total && `The total is ${formatMoney(total)}.`,
        isChosenForUs && (await placeOf(resourceIds, clickedId)),
      );
      return { words, bill: billOf(quote) };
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
    requireParty(offering, draft);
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
