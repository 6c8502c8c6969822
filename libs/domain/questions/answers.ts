/** Checks answers against their questions. They are personal data, so only their encrypted form is kept. */
import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { Encrypted, nameText } from '../values.js';
import { MAX_QUESTIONS, type Question } from './question.js';

/** A larger party is asked about this many of its tickets. */
const MAX_TICKETS_ASKED = 100;
const MAX_ANSWERS = 2 * MAX_QUESTIONS;

const Value = z.union([z.string(), z.number(), z.boolean()]).nullable();
export type AnswerValue = z.output<typeof Value>;

export const AnswersById = z.record(z.string(), z.union([Value, z.array(Value).max(MAX_TICKETS_ASKED)]));
export type AnswersById = z.output<typeof AnswersById>;

export const GivenAnswers = AnswersById.refine(
  (all) => Object.keys(all).length <= MAX_ANSWERS,
  'There are more answers than there can be questions',
)
  .meta({ maxProperties: MAX_ANSWERS })
  .describe(
    'By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer.',
  );

export const StoredAnswer = z.object({
  questionId: z.string(),
  ticket: z.int().optional().describe('Counted from 0, through the ticket types in their order.'),
  value: Encrypted,
});
export type Answer = z.output<typeof StoredAnswer>;

export interface Answering {
  readonly answers?: AnswersById;
  /** Under the customer's key. A preview has none, and keeps no value. */
  readonly encrypt?: (plain: string) => string;
}

export interface Asked {
  readonly terms: { readonly questions?: readonly Question[] };
  readonly quantity: number;
  readonly answers?: Answer[];
}

export const timesAsked = ({ per }: Question, quantity: number) =>
  per === 'ticket' ? Math.min(quantity, MAX_TICKETS_ASKED) : 1;

/** The required questions that lack an answer, for the booking or for any of its tickets. */
export const unansweredOf = ({ terms: { questions = [] }, quantity, answers = [] }: Asked) =>
  questions.filter(
    (question) =>
      question.required &&
      answers.filter(({ questionId }) => questionId === question.id).length < timesAsked(question, quantity),
  );

const DATE = z.iso.date();
const [LONG_TEXT, SHORT_TEXT] = [nameText(2_000), nameText(200)];

/** It never repeats the answer, because a refusal may end up in a log. */
function faultOf({ type, choices, required, per }: Question, value: AnswerValue) {
  switch (type) {
    case 'text':
      return per === 'ticket'
        ? !z.validate(SHORT_TEXT, value) && 'needs text of 1 to 200 characters'
        : !z.validate(LONG_TEXT, value) && 'needs text of 1 to 2,000 characters';
    case 'choice':
      return !choices!.some((choice) => choice === value) && `needs one of: ${choices!.join(', ')}`;
    case 'number':
      return typeof value !== 'number' && 'needs a number';
    case 'date':
      return !z.validate(DATE, value) && 'needs a real date, such as 1990-06-01';
    case 'consent':
      if (typeof value !== 'boolean') return 'needs true or false';
      return required && !value && 'must be agreed to';
  }
}

const MAX_ERRORS = 10;

/** The answers that a booking has once it is given these. Those to other questions stay. */
export function answersWith(asked: Asked, { answers: given, encrypt }: Answering): Answer[] | undefined {
  if (!given) return asked.answers;
  const answers = asked.answers?.filter(({ questionId }) => !Object.hasOwn(given, questionId)) ?? [];
  const errors: { field: string; message: string }[] = [];
  for (const [questionId, all] of Object.entries(given)) {
    const field = `answers.${questionId.slice(0, 100)}`;
    const question = asked.terms.questions?.find(({ id }) => id === questionId);
    const misfit = question ? shapeFaultOf(question, all, asked.quantity) : 'No such question is asked';
    if (misfit) errors.push({ field, message: misfit });
    if (misfit || !question) continue;

    [all].flat().forEach((value, index) => {
      if (value === null) return;
      const ticket = question.per === 'ticket' ? index : undefined;
      const fault = faultOf(question, value);
      if (fault) {
        const message = `"${question.label}" ${fault}`;
        errors.push({ field: ticket === undefined ? field : `${field}.${ticket}`, message });
      } else answers.push({ questionId, ticket, value: encrypt?.(spell(question, value, index)) ?? '' });
    });
  }
  if (!errors.length) return answers;
  const shown = errors.slice(0, MAX_ERRORS);
  const detail = shown.map(({ field, message }) => `${field}: ${message}`).join('; ');
  throw new Refusal('invalid_request', detail, { errors: shown });
}

function shapeFaultOf(question: Question, given: AnswersById[string], quantity: number) {
  const { label, per } = question;
  if (per !== 'ticket') return Array.isArray(given) && `"${label}" needs one answer, not a list`;
  const most = timesAsked(question, quantity);
  const fits = given === null || (Array.isArray(given) && given.length <= most);
  return !fits && `"${label}" needs a list, with one answer for each ticket (${most})`;
}

/**
 * Encryption hides neither how long a text is nor that two are equal, and either could tell "Yes" from "No" after
 * an erasure. So an answer is encrypted with its question, and all that can be chosen are made equally long.
 */
function spell({ id, type, choices = [] }: Question, value: AnswerValue, index: number) {
  const bytes = (each: AnswerValue) => new TextEncoder().encode(JSON.stringify(each)).length;
  const longest = type === 'choice' ? Math.max(...choices.map(bytes)) : 24;
  return JSON.stringify({ to: `${id}.${index}`, value }) + ' '.repeat(Math.max(0, longest - bytes(value)));
}

/** The answer in what was decrypted. Null once it is erased. */
export const answerIn = (opened: string | null) =>
  opened === null ? null : (JSON.parse(opened) as { value: AnswerValue }).value;
