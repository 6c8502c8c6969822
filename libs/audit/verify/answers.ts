import { type BookingRecord, type Must, mustHold } from './records.js';

const must: Must = mustHold('lifecycle');

export interface AnswersData {
  readonly terms?: { questions?: { id: string }[] };
  readonly answers?: { questionId: string; value: string }[];
}

/** A key's id, a nonce, the text and its tag. */
const ENCRYPTED = /^[\w-]+(\.[\w-]+){3}$/;

/** An answer is to a question that the booking was asked, and is not in the log as it was typed. */
export function checkAnswers(id: string, booking: BookingRecord, { terms, answers = [] }: AnswersData) {
  if (terms?.questions)
    booking.asked = [...new Set([...(booking.asked ?? []), ...terms.questions.map(({ id }) => id)])];
  for (const { questionId, value } of answers) {
    must(booking.asked?.includes(questionId), () => `Booking ${id} was never asked "${questionId}".`);
    must(ENCRYPTED.test(value), () => `The answer of booking ${id} to "${questionId}" is not encrypted.`);
  }
}
