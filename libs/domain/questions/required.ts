import { Refusal } from '../refusal.js';
import { type Asked, unansweredOf } from './answers.js';

const ANSWER_THEM = 'Send the answers first.';

export const lacksAnswers = (booking: Asked) => unansweredOf(booking).length > 0;

export function requireAnswers(booking: Asked & { readonly id: string }, remedy = ANSWER_THEM) {
  const open = unansweredOf(booking);
  if (!open.length) return;
  const labels = open.map(({ label, per }) => `"${label}"${per === 'ticket' ? ' (for each ticket)' : ''}`);
  throw new Refusal('answers_required', `An answer is needed to ${labels.join(', ')}. ${remedy}`, {
    bookingId: booking.id,
    unanswered: open.map(({ id }) => id),
    errors: open.map(({ id, label }) => ({ field: `answers.${id}`, message: `"${label}" is required` })),
  });
}
