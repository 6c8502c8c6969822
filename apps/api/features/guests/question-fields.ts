/** The questions that the guest page asks before a hold can be accepted, and the answers that its form sends. */
import { type AnswersById, type AnswerValue, timesAsked } from '#libs/domain/questions/answers.js';
import type { Question } from '#libs/domain/questions/question.js';
import { html } from '#libs/notifications/html.js';

export const ANSWER_PREFIX = 'answers.';

export const questionFields = (questions: readonly Question[], quantity: number) =>
  questions.flatMap((question) =>
    Array.from({ length: timesAsked(question, quantity) }, (_, index) =>
      field(question, question.per === 'ticket' ? `${question.label} (ticket ${index + 1})` : question.label),
    ),
  );

function field({ id, type, choices = [], per }: Question, label: string) {
  const name = ANSWER_PREFIX + id;
  switch (type) {
    case 'consent':
      return html`<label><input type="checkbox" name="${name}" required /> ${label}</label>`;
    case 'choice':
      return html`<label>
        ${label}
        <select name="${name}" required>
          <option value=""></option>
          ${choices.map((choice) => html`<option value="${choice}">${choice}</option>`)}
        </select>
      </label>`;
    case 'text':
      return html`<label>
        ${label} <input name="${name}" maxlength="${per === 'ticket' ? 200 : 2_000}" required />
      </label>`;
    default:
      return html`<label>${label} <input type="${type}" step="any" name="${name}" required /></label>`;
  }
}

function valueOf({ type }: Question, text: string): AnswerValue {
  if (!text) return null;
  if (type === 'number') return Number.isFinite(Number(text)) ? Number(text) : text;
  return type === 'consent' || text;
}

export function answersIn(form: URLSearchParams, questions: readonly Question[]): AnswersById | undefined {
  const given = questions
    .filter(({ id }) => form.has(ANSWER_PREFIX + id))
    .map((question) => {
      const values = form.getAll(ANSWER_PREFIX + question.id).map((text) => valueOf(question, text));
      return [question.id, question.per === 'ticket' ? values : values[0]!] as const;
    });
  return given.length ? Object.fromEntries(given) : undefined;
}
