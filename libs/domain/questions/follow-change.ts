/** What becomes of a booking's answers, and of the tickets that they are about, when the booking changes. */
import type { Answer, Asked } from './answers.js';
import type { Question } from './question.js';

interface Party {
  readonly quantity: number;
  readonly tickets?: readonly { readonly type: string; readonly quantity: number }[];
}

/**
 * An answer stays with its ticket. Of two adults and a child, returning an adult takes away the second adult's
 * answers, and the child's move up. New tickets have none.
 */
export function answersAfter(
  before: Party & Asked,
  after: Party,
  leaving?: readonly number[],
): Answer[] | undefined {
  const placeOf = placesAfter(before, after, leaving);
  return before.answers?.flatMap((answer) => {
    if (answer.ticket === undefined) return answer;
    const ticket = placeOf(answer.ticket);
    return ticket === undefined ? [] : { ...answer, ticket };
  });
}

/** Where each ticket is after a change, if it stays. Those at the places in `leaving` go, or else the last of a type. */
export function placesAfter(before: Party, after: Party, leaving: readonly number[] = []) {
  const ranges = rangesAfter(before, after);
  return (place: number) => {
    const { first, next } = ranges.find(({ first, quantity }) => place < first + quantity)!;
    const rank = place - first - leaving.filter((each) => first <= each && each < place).length;
    return next && rank < next.quantity && !leaving.includes(place) ? next.first + rank : undefined;
  };
}

/** The places of each ticket type, with those that it has `next`. */
export function rangesAfter(before: Party, after: Party) {
  const [was, is] = [rangesOf(before), rangesOf(after)];
  return was.map((own) => ({
    ...own,
    // When all of one type become another, as with a change of offering, they are still the same people.
    next: was.length === 1 && is.length === 1 ? is[0] : is.find(({ type }) => type === own.type),
  }));
}

function rangesOf({ quantity, tickets }: Party) {
  let end = 0;
  return (tickets?.length ? tickets : [{ type: '', quantity }]).map((each) => ({
    ...each,
    first: (end += each.quantity) - each.quantity,
  }));
}

const meaningOf = ({ label, type, choices, per = 'booking', required = false }: Question) =>
  JSON.stringify([label, type, choices, per, type === 'consent' && required]);

/**
 * Under another offering's terms, a booking is asked that one's questions, and keeps those that it has answered.
 * An answer is dropped if its id now asks something else: consent to one wording is no consent to another.
 */
export function askedUnder<Terms extends { questions?: Question[] }>(before: Asked, terms: Terms) {
  if (!before.answers?.length) return { terms, answers: before.answers };
  const { questions = [] } = terms;
  const successorOf = (old: Question) => questions.find(({ id }) => id === old.id);
  const kept = before.terms.questions!.filter(
    (old) =>
      before.answers!.some(({ questionId }) => questionId === old.id) &&
      meaningOf(successorOf(old) ?? old) === meaningOf(old),
  );
  const noLongerAsked = kept
    .filter((old) => !successorOf(old))
    .map((old) => ({ ...old, required: undefined }));
  return {
    terms: { ...terms, questions: [...questions, ...noLongerAsked] },
    answers: before.answers.filter(({ questionId }) => kept.some(({ id }) => id === questionId)),
  };
}
