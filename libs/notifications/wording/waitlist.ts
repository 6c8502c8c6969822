import { dueUpFront, moneyOf } from '#libs/domain/booking/booking.js';
import { deadlineOf, type Facts, type Wordings } from './facts.js';

function howToTake({ t, booking, hasLink }: Facts) {
  const due = dueUpFront(booking);
  return due
    ? t.say('offer.acceptAndPay', { amount: t.money(moneyOf(booking, due)), hasLink })
    : t.say('offer.accept', { hasLink });
}

export const ABOUT_WAITING = {
  entry_joined: ({ t }) => ({
    heading: t.say('entry_joined.heading'),
    opening: 'entry_joined.opening',
    button: 'button.entry',
  }),
  offer: (facts) => ({
    heading: facts.t.say('offer.heading'),
    says: [
      facts.t.say('offer.until', { time: deadlineOf(facts) }),
      howToTake(facts),
      facts.booking.terms.approval && facts.t.say('offer.approval'),
    ],
    button: 'button.answerOffer',
  }),
  // The booking is read as it is now, so its customer may have finished it already.
  offer_accepted: (facts) => ({
    heading: facts.t.say('offer_accepted.heading'),
    opening: 'offer_accepted.opening',
    says:
      facts.booking.status === 'held'
        ? [facts.t.say('offer_accepted.until', { time: deadlineOf(facts) }), howToTake(facts)]
        : [],
    button: 'button.finish',
  }),
  offer_ended: ({ t, booking: { cancellation } }) => ({
    heading: t.say(cancellation ? 'offer_ended.headingIfCancelled' : 'offer_ended.heading'),
    says: [!cancellation && t.say('offer_ended.late'), t.say('offer_ended.released')],
    quote: cancellation?.reason,
  }),
  renewal_invitation: ({ t, booking, hasLink }) => ({
    heading: t.say('renewal_invitation.heading'),
    says: [
      t.say('renewal_invitation.ends', { time: t.instant(booking.time!.endsAt, booking.timeZone) }),
      t.say('renewal_invitation.how', { hasLink }),
    ],
    button: 'button.renew',
  }),
  entry_voided: ({ t, entry }) => ({
    heading: t.say('entry_voided.heading'),
    says: [t.say(`entry_voided.${entry.voidReason!}`), t.say('money.notCharged')],
  }),
  entry_expired: ({ t, entry: { bookingId } }) => ({
    heading: t.say(bookingId ? 'offer_ended.heading' : 'entry_expired.heading'),
    says: [t.say(bookingId ? 'entry_expired.offerNotTaken' : 'entry_expired.nothingFree')],
  }),
} satisfies Wordings;
