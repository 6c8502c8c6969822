/** What becomes of a booking's answers when the booking changes. */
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
export function answersAfter(before: Party & Asked, after: Party): Answer[] | undefined {
  return before.answers?.flatMap((answer) => {
    if (answer.ticket === undefined) return answer;
    const ticket = placeAfter(answer.ticket, before, after);
    return ticket === undefined ? [] : { ...answer, ticket };
  });
}

function placeAfter(ticket: number, before: Party, after: Party) {
  const [was, is] = [rangesOf(before), rangesOf(after)];
  const own = was.find(({ first, quantity }) => ticket < first + quantity)!;
  // When all of one type become another, as with a change of offering, they are still the same people.
  const next = was.length === 1 && is.length === 1 ? is[0] : is.find(({ type }) => type === own.type);
  return next && ticket - own.first < next.quantity ? next.first + ticket - own.first : undefined;
}

function rangesOf({ quantity, tickets }: Party) {
  let end = 0;
  return (tickets?.length ? tickets : [{ type: '', quantity }]).map((each) => ({
    ...each,
    first: (end += each.quantity) - each.quantity,
  }));
}

/** Under another offering's terms, it is asked the new questions. Those that it has answered keep their wording. */
export function withAnsweredKept<Terms extends { questions?: Question[] }>(
  before: Asked,
  terms: Terms,
): Terms {
  if (!before.answers?.length) return terms;
  const answered = before.terms.questions!.filter(({ id }) =>
    before.answers!.some(({ questionId }) => questionId === id),
  );
  const questions = new Map([...(terms.questions ?? []), ...answered].map((each) => [each.id, each]));
  return { ...terms, questions: [...questions.values()] };
}
