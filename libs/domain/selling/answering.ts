import { may, type Principal } from '../access/principal.js';
import { type Booking, effectiveStatus, hasBegun, isTentative } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingFor, recordBooking } from '../cart/cart.js';
import { type Answer, type Answering, answersWith, unansweredOf } from '../questions/answers.js';
import { invalid, Refusal } from '../refusal.js';
import type { BookingDecision } from './actions.js';

/** A customer may answer until the booking begins or, if it has no time, until it is confirmed. */
export function obstacleToAnswering(booking: Booking, caller: Principal, now: number) {
  const status = effectiveStatus(booking, now);
  if (!may(caller, 'bookings.sell')) return 'forbidden';
  if (status === 'expired') return 'hold_expired';
  if (status === 'cancelled') return 'invalid_transition';
  if (may(caller, 'bookings.manage') || isTentative(booking)) return undefined;
  return status !== 'confirmed' || hasBegun(booking, now) ? 'already_started' : undefined;
}

export const answerQuestions: BookingDecision<Answering> = (context, caller, id, given) => {
  const booking = bookingFor(context, caller, id);
  const obstacle = obstacleToAnswering(booking, caller, context.now);
  if (obstacle === 'invalid_transition')
    throw new Refusal(obstacle, 'The booking is cancelled, so its answers stay as they are.');
  if (obstacle === 'already_started' && !booking.time)
    throw new Refusal(obstacle, 'The purchase is confirmed, so only staff can change its answers.');
  if (obstacle) throw refusalOf(obstacle);

  const answers = answersWith(booking, given) ?? [];
  // Otherwise a customer could check out, and take the answer back.
  const open = unansweredOf(booking);
  const withdrawn = unansweredOf({ ...booking, answers }).find((question) => !open.includes(question));
  if (withdrawn && !may(caller, 'bookings.manage'))
    throw invalid(`answers.${withdrawn.id}`, `"${withdrawn.label}" is required`);

  const to = (questionId: string, all: Answer[] = []) => all.filter((each) => each.questionId === questionId);
  const spell = (all: Answer[]) => all.map(({ ticket, value }) => `${ticket} ${value}`).join();
  const questionIds = Object.keys(given.answers ?? {}).filter(
    (each) => spell(to(each, answers)) !== spell(to(each, booking.answers)),
  );
  if (!questionIds.length) return booking;
  const data = { bookingId: id, questionIds, answers: questionIds.flatMap((each) => to(each, answers)) };
  return recordBooking(context, { type: 'BookingAnswered', data });
};
