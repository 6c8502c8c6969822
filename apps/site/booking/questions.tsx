import { useText } from '../language/text.js';
import { Check, Field } from '../ui/fields.js';

type Value = string | number | boolean | null;

/** By question id, as the API takes them. A question for each ticket has a list. */
export type Answers = Record<string, Value | Value[]>;

export interface Question {
  id: string;
  label: string;
  type: 'text' | 'choice' | 'number' | 'date' | 'consent';
  required?: boolean;
  per?: 'booking' | 'ticket';
  choices?: (string | { value: string; label: string })[];
}

const INPUTS = {
  text: { pattern: '.*\\S.*' },
  choice: {},
  number: { type: 'number', step: 'any' },
  date: { type: 'date', max: '9999-12-31' },
};

function Answer(props: { question: Question; value?: Value; onChange: (value: Value) => void }) {
  const { question, value, onChange } = props;
  const { label, type, required, per, choices } = question;
  if (type === 'consent') {
    return (
      <Check checked={value === true} required={required} onChange={onChange}>
        {label}
      </Check>
    );
  }
  const options = choices?.map((each) => (typeof each === 'string' ? { value: each, label: each } : each));
  return (
    <Field
      label={label}
      optional={!required}
      autoComplete="off"
      {...INPUTS[type]}
      maxLength={per === 'ticket' ? 200 : 2_000}
      choices={options && [{ value: '', label: '' }, ...options]}
      value={String(value ?? '')}
      onChange={(typed) => onChange(typed === '' ? null : type === 'number' ? Number(typed) : typed)}
    />
  );
}

interface QuestionsProps {
  questions: Question[];
  quantity: number;
  /** The type of each ticket, in their order. */
  ticketNames?: string[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

const listOf = (answer: Answers[string] | undefined, length: number) =>
  Array.from({ length }, (_, index) => (Array.isArray(answer) ? answer[index] : null) ?? null);

/** Only what these questions ask of this many tickets. A draft may hold more, from before the party changed. */
export const answersTo = (questions: Question[], quantity: number, answers: Answers = {}): Answers =>
  Object.fromEntries(
    questions.map(({ id, per }) => [
      id,
      per === 'ticket' ? listOf(answers[id], quantity) : (answers[id] ?? null),
    ]),
  );

/** An offering's questions, inside a `Form`: first those about the booking, then those about each ticket. */
export function Questions({ questions, quantity, ticketNames, answers, onChange }: QuestionsProps) {
  const t = useText();
  const perTicket = questions.filter(({ per }) => per === 'ticket');
  const aboutTicket = (index: number) =>
    perTicket.map((question) => {
      const values = listOf(answers[question.id], quantity);
      const change = (value: Value) => onChange({ ...answers, [question.id]: values.with(index, value) });
      return <Answer key={question.id} question={question} value={values[index]} onChange={change} />;
    });
  return (
    <>
      {questions
        .filter(({ per }) => per !== 'ticket')
        .map((question) => (
          <Answer
            key={question.id}
            question={question}
            value={answers[question.id] as Value}
            onChange={(value) => onChange({ ...answers, [question.id]: value })}
          />
        ))}
      {Array.from({ length: perTicket.length && quantity }, (_, index) => (
        <fieldset key={index} className="stack">
          <legend className="overline">
            {[t('ticket.number', { number: index + 1 }), ticketNames?.[index]].filter(Boolean).join(' · ')}
          </legend>
          {aboutTicket(index)}
        </fieldset>
      ))}
    </>
  );
}
