import { z } from 'zod';
import {
  answerIn,
  AnswersById,
  type AnswerValue,
  type Asked,
  timesAsked,
  unansweredOf,
} from '#libs/domain/questions/answers.js';
import { StoredQuestion } from '#libs/domain/questions/question.js';

export const AnswersView = z.object({
  questions: z.array(StoredQuestion).optional().describe('As they were asked. Absent if there are none.'),
  answers: AnswersById.optional().describe('By question id. Null: not answered, or erased.'),
  unanswered: z.array(z.string()).optional().describe('The ids of required questions that lack an answer.'),
});
type AnswersView = z.output<typeof AnswersView>;

/** The answers in it are still encrypted. */
export function answersView(booking: Asked): AnswersView {
  const { questions } = booking.terms;
  if (!questions?.length) return {};
  const answers = questions.map((question) => {
    const values = Array<AnswerValue>(timesAsked(question, booking.quantity)).fill(null);
    for (const { questionId, ticket = 0, value } of booking.answers ?? [])
      if (questionId === question.id && ticket < values.length) values[ticket] = value;
    return [question.id, question.per === 'ticket' ? values : values[0]!] as const;
  });
  return {
    questions: [...questions],
    answers: Object.fromEntries(answers),
    unanswered: unansweredOf(booking).map(({ id }) => id),
  };
}

export const encryptedAnswersIn = ({ answers }: AnswersView) =>
  answers ? (Object.values(answers).flat() as (string | null)[]) : [];

export function openAnswers({ answers }: AnswersView, open: (encrypted: string | null) => string | null) {
  const reveal = (value: AnswerValue) => answerIn(open(value as string | null));
  const opened = Object.entries(answers ?? {}).map(
    ([id, value]) => [id, Array.isArray(value) ? value.map(reveal) : reveal(value)] as const,
  );
  return answers && Object.fromEntries(opened);
}

/** A line for each answer, for people to read. */
export const answerLines = ({ questions = [], answers = {} }: AnswersView) =>
  questions.flatMap(({ id, label, per }) =>
    [answers[id] ?? null].flat().flatMap((value, index) => {
      const words = typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value;
      return value === null ? [] : `${label}${per === 'ticket' ? ` (ticket ${index + 1})` : ''}: ${words}`;
    }),
  );
