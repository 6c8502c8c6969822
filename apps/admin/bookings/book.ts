/** The requests behind New booking: a quote, the customer, the hold, and the steps that make it a booking. */
import type { Holdfast } from '../../../libs/client/index.js';
import { api, at, unwrap } from '../api/client.js';
import type { Booking, Offering } from '../api/types.js';
import { formatMoney } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import { type AddOnCounts, chosenAddOns } from './add-on-fields.js';
import { type Agreed, agreedTotalOf, withoutReason } from './agreed-total-fields.js';
import { type Answered, answersFor, askedOf } from './answer-fields.js';
import { customerSaver, type Who } from './customer-fields.js';
import { readBooking, resourceNames, sentences, stateOf, stillToPay } from './outcome.js';
import { overrideNote } from './override.js';
import { type Party, partyFor, requireParty } from './party-fields.js';
import { type Question, requireSeen } from './preview.js';
import { billOf } from './price-lines.js';
import { bookSeries, type Repeating, repeats, seriesQuote } from './repeat.js';
import { resourceFor } from './resource-field.js';
import { hasTime, type Placing, requireTime, whenFor } from './when-fields.js';

export interface Draft extends Placing, Who, Party, Agreed, Answered, Repeating {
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
  resourceId: resourceFor(offering, draft.resourceId),
  override: draft.override,
  ...whenFor(offering, draft),
});

const placeOf = async (resourceIds: string[]) => `It is on ${await resourceNames(resourceIds)}.`;

export function quoteFor(offering: Offering, draft: Draft): Question | undefined {
  if (!partyFor(offering, draft) || !hasTime(offering, draft)) return undefined;
  // A member may have other prices.
  const body = { ...orderOf(offering, withoutReason(draft)), customerId: draft.known?.id };
  if (repeats(offering, draft)) return seriesQuote(body, draft);
  return {
    about: body,
    tryOverride: () => unwrap(api.POST('/v1/quotes', { body: { ...body, override: true } })),
    async ask() {
      const quote = await unwrap(api.POST('/v1/quotes', { body }));
      const { total, resourceIds } = quote;
      const hasGroup = offering.draws.some(({ anyOf }) => anyOf);
      const words = sentences(
        total && `The total is ${formatMoney(total)}.`,
        hasGroup && (await placeOf(resourceIds)),
        overrideNote(quote),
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

/** One for each form. A form that was opened on the calendar leaves it on screen. */
export function bookingSender(isOnCalendar: boolean) {
  const customerIdOf = customerSaver();
  function resultOf({ id, status }: Booking, message: string) {
    const tone = status === 'confirmed' ? 'done' : 'waiting';
    const next = isOnCalendar ? { label: 'Open the booking', to: `/bookings/${id}` } : undefined;
    return { id, outcome: { message, tone, next } as const };
  }
  return async (offering: Offering, draft: Draft, api: Holdfast, isRepeat: boolean) => {
    requireParty(offering, draft);
    requireTime(offering, draft);
    // After a lost answer, what fills the time may be our own hold.
    if (!isRepeat) await requireSeen(quoteFor(offering, draft));
    const body = {
      ...orderOf(offering, draft),
      customerId: await customerIdOf(draft),
      note: draft.note,
      answers: answersFor(askedOf(offering, draft), draft),
    };
    if (repeats(offering, draft)) {
      const { first, message } = await bookSeries(body, draft, api);
      return resultOf(first, message);
    }
    const hold = await unwrap(api.POST('/v1/holds', { body }));
    // The hold stands even if the next step fails, so the form closes and tells what is left to do.
    const booking = await carryOn(hold, draft, api).catch(() => readBooking(hold.id));
    const message = sentences(
      stateOf(booking),
      booking.startsAt && `${draft.name}, ${formatSpan(booking, booking.timeZone)}.`,
      await placeOf(booking.resourceIds),
      stillToPay(booking),
    );
    return resultOf(booking, message);
  };
}
