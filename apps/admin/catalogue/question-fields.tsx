import { Stack } from '@mantine/core';
import type { Question } from '../api/types.js';
import { FieldRow, ListField } from '../ui/field-groups.js';
import { SelectField, SwitchField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';

const TYPES = [
  { value: 'text', label: 'Text' },
  { value: 'choice', label: 'One of a list' },
  { value: 'number', label: 'A number' },
  { value: 'date', label: 'A date' },
  { value: 'consent', label: 'Consent' },
];

const PER = [
  { value: 'booking', label: 'Once' },
  { value: 'ticket', label: 'For each ticket' },
];

export const QuestionFields = () => (
  <Panel
    title="Questions"
    about="Asked of whoever books. The answers are encrypted, and erased with the customer."
  >
    <ListField<Partial<Question>> name="questions" noun="question" fresh={{ type: 'text' }} ordered>
      {(path, { type }) => <OneQuestion path={path} type={type} />}
    </ListField>
  </Panel>
);

function OneQuestion({ path, type }: { path: string; type?: Question['type'] }) {
  const choices = useField<string[]>(`${path}.choices`);
  const isName = useField<boolean>(`${path}.nameOnTicket`).value === true;
  const per = useField<Question['per']>(`${path}.per`).value;
  const canBeName = useField<boolean>('issuesTickets').value === true && type === 'text' && per === 'ticket';
  return (
    <>
      <TextField name={`${path}.label`} label="Question" required />
      <FieldRow>
        <TextField name={`${path}.id`} label="Id in the API" required />
        <SelectField
          name={`${path}.type`}
          label="Kind of answer"
          data={TYPES}
          required
          onChange={(chosen) => choices.set(chosen === 'choice' ? (choices.value ?? ['', '']) : undefined)}
        />
        <SelectField name={`${path}.per`} label="Asked" placeholder="Once" data={PER} />
      </FieldRow>
      {type === 'choice' && (
        <Stack maw={420}>
          <ListField name={`${path}.choices`} noun="choice" fresh="" keepEmpty>
            {(choice) => <TextField name={choice} aria-label="Choice" placeholder="Choice" required />}
          </ListField>
        </Stack>
      )}
      <SwitchField name={`${path}.required`} label="Customers must answer before they check out" />
      {(canBeName || isName) && (
        <SwitchField name={`${path}.nameOnTicket`} label="The answer is the name on the ticket" />
      )}
    </>
  );
}
