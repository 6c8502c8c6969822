import { Divider } from '@mantine/core';
import { useEffect } from 'react';
import type { Booking, Offering, Question } from '../api/types.js';
import { NumberField, SelectField, SwitchField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { sum } from '../ui/format.js';
import { type Party, partyFor } from './party-fields.js';

type Answers = NonNullable<Booking['answers']>;

/** The form needs `answers: {}` to begin with. */
export interface Answered {
  answers: Answers;
}

/** Who is asked what: a booking, or what a form would book. */
interface Asked {
  questions?: Question[];
  quantity: number;
  tickets?: { name: string; quantity: number }[];
}

const MAX_TICKETS_ASKED = 100;

export function askedOf(offering: Offering, party: Party): Asked {
  const chosen = partyFor(offering, party);
  const tickets = chosen?.tickets?.map(({ type, quantity }) => ({
    name: offering.ticketTypes!.find(({ id }) => id === type)!.name,
    quantity,
  }));
  const quantity = chosen?.quantity ?? sum(tickets?.map((each) => each.quantity) ?? []);
  return { questions: offering.questions, quantity, tickets };
}

/** The wording for each time that a question is asked, such as "Meal (Child 2)". */
export function labelsOf({ label, per }: Question, { quantity, tickets }: Asked) {
  if (per !== 'ticket') return [label];
  return (tickets?.length ? tickets : [{ name: 'ticket', quantity }])
    .flatMap(({ name, quantity }) =>
      Array.from(
        { length: Math.min(quantity, MAX_TICKETS_ASKED) },
        (_, index) => `${label} (${name} ${index + 1})`,
      ),
    )
    .slice(0, MAX_TICKETS_ASKED);
}

/** For a request. It leaves out what the form still holds of other offerings, or of tickets that were taken away. */
export function answersFor(asked: Asked, { answers }: Answered): Answers | undefined {
  const given = asked.questions?.map((question) => {
    const answer = answers[question.id];
    const typed = Array.isArray(answer) ? answer : [answer];
    // A consent that is required is given or still open: it cannot be refused.
    const values = labelsOf(question, asked).map((_, index) =>
      question.required && typed[index] === false ? null : (typed[index] ?? null),
    );
    return [question.id, question.per === 'ticket' ? values : values[0]!] as const;
  });
  return given && Object.fromEntries(given);
}

/** Staff may leave a required question for later. A customer may not. */
export const AnswerFields = ({ asked, asCustomer }: { asked: Asked; asCustomer?: boolean }) =>
  !!asked.questions?.length && (
    <>
      <Divider label="Questions" labelPosition="left" />
      {asked.questions.map((question) => (
        <QuestionInputs key={question.id} question={question} asked={asked} asCustomer={asCustomer} />
      ))}
    </>
  );

function QuestionInputs({
  question,
  asked,
  asCustomer,
}: {
  question: Question;
  asked: Asked;
  asCustomer?: boolean;
}) {
  const { id, type, choices = [], required, per } = question;
  const { value, set } = useField<unknown>(`answers.${id}`);
  // Each ticket's field writes into the list, so that must be there first.
  useEffect(() => {
    if (per === 'ticket' && !Array.isArray(value)) set([]);
  });
  return labelsOf(question, asked).map((label, index) => {
    const props = {
      name: per === 'ticket' ? `answers.${id}.${index}` : `answers.${id}`,
      label,
      required: required && asCustomer,
      description: required && !asCustomer ? 'Required, but staff may leave it for later' : undefined,
    };
    if (type === 'consent') return <SwitchField key={index} {...props} />;
    if (type === 'number') return <NumberField key={index} {...props} allowDecimal min={-Infinity} />;
    if (type !== 'choice') return <TextField key={index} {...props} type={type} autoComplete="off" />;
    const data = choices.map((choice) => ({ value: choice, label: choice }));
    return <SelectField key={index} {...props} data={data} clearable={!props.required} />;
  });
}
