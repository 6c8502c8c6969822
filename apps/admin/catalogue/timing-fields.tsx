import { Input, Stack, TagsInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Offering } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { DaysField } from '../ui/days-field.js';
import { FieldRow, ListField, SetAside } from '../ui/field-groups.js';
import { InstantField, NumberField, TextField } from '../ui/fields.js';
import { type FormState, useField, type Values } from '../ui/form-state.js';
import { Panel } from '../ui/page.js';

type Type = Offering['timing']['type'];

const TIMINGS: Record<Type, { label: string; fresh: object }> = {
  grid: {
    label: 'A fixed length, starting at regular steps',
    fresh: { durationMinutes: 60, stepMinutes: 60 },
  },
  range: { label: 'Any start and end', fresh: {} },
  nights: { label: 'By the night', fresh: { checkIn: '15:00', checkOut: '11:00' } },
  slots: { label: 'Listed slots', fresh: { slots: [{}], bookableKinds: ['session'] } },
  stock: { label: 'No time: goods and extras', fresh: {} },
};

export function TimingFields({ zone }: { zone: string }) {
  const { value, set } = useField<{ type: Type }>('timing');
  const { type } = value!;
  const asides: Partial<Record<Type, FormState>> = {
    grid: useForm<Values>(),
    range: useForm<Values>(),
    nights: useForm<Values>(),
    slots: useForm<Values>(),
  };
  function change(next: Type) {
    asides[type]?.setValues({ timing: value });
    set({ type: next, ...(asides[next]?.values.timing ?? TIMINGS[next].fresh) });
  }
  const fieldsFor = (each: Type, fields: ReactNode) =>
    (each === type || !!asides[each]!.values.timing) && (
      <SetAside aside={each !== type && asides[each]!}>{fields}</SetAside>
    );
  return (
    <Panel title="Timing">
      <Stack>
        <Choice
          label="Booked as"
          data={Object.entries(TIMINGS).map(([value, { label }]) => ({ value, label }))}
          value={type}
          onChange={(chosen) => change(chosen as Type)}
        />
        {fieldsFor(
          'grid',
          <FieldRow>
            <NumberField name="timing.durationMinutes" label="Length in minutes" required />
            <NumberField name="timing.stepMinutes" label="Minutes between starts" required />
          </FieldRow>,
        )}
        {fieldsFor(
          'range',
          <FieldRow>
            <NumberField name="timing.minMinutes" label="Shortest, in minutes" placeholder="Any" min={1} />
            <NumberField name="timing.maxMinutes" label="Longest, in minutes" placeholder="Any" min={1} />
          </FieldRow>,
        )}
        {fieldsFor(
          'nights',
          <>
            <FieldRow>
              <TextField name="timing.checkIn" label="Check-in" type="time" required />
              <TextField name="timing.checkOut" label="Check-out" type="time" required />
            </FieldRow>
            <FieldRow>
              <NumberField name="timing.minNights" label="Fewest nights" placeholder="1" min={1} />
              <NumberField name="timing.maxNights" label="Most nights" placeholder="Any" min={1} />
            </FieldRow>
            <Input.Wrapper
              label="Days of arrival"
              labelElement="div"
              description="With none chosen, a stay can begin on any day."
            >
              <DaysField name="timing.checkInDays" label="Days of arrival" optional />
            </Input.Wrapper>
          </>,
        )}
        {fieldsFor('slots', <ListedSlots zone={zone} />)}
        {type !== 'stock' && (
          <FieldRow>
            <NumberField name="bufferBeforeMinutes" label="Minutes kept free before" placeholder="0" />
            <NumberField name="bufferAfterMinutes" label="Minutes kept free after" placeholder="0" />
          </FieldRow>
        )}
      </Stack>
    </Panel>
  );
}

function ListedSlots({ zone }: { zone: string }) {
  const { value, set, error } = useField<string[]>('timing.bookableKinds');
  return (
    <>
      <ListField name="timing.slots" noun="slot" fresh={{}} keepEmpty>
        {(path) => (
          <>
            <FieldRow>
              <InstantField name={`${path}.startsAt`} label="Starts" zone={zone} required />
              <InstantField name={`${path}.endsAt`} label="Ends" zone={zone} required />
            </FieldRow>
            <FieldRow>
              <TextField name={`${path}.kind`} label="Kind" placeholder="session" />
              <NumberField name={`${path}.capacity`} label="Capacity" placeholder="The resource’s" />
            </FieldRow>
            <TextField
              name={`${path}.repeat`}
              label="Repeats, as an iCalendar rule"
              placeholder="FREQ=WEEKLY;COUNT=10"
            />
          </>
        )}
      </ListField>
      <TagsInput
        label="Kinds that can be booked"
        description="A slot of any other kind, such as a break, takes out those that it overlaps."
        value={value}
        error={error}
        onChange={set}
      />
    </>
  );
}
