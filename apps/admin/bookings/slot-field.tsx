import { Input, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useNow } from '../ui/clock.js';
import { useField } from '../ui/form.js';
import { dateIn, timeIn } from '../ui/time.js';
import { DaySlots, type Slot, type SlotSearch, useSlots } from './slots.js';

export interface SlotFieldProps extends Omit<SlotSearch, 'date'> {
  /** A start that came from a click on the calendar, and means the slot that it falls in. */
  clicked?: string;
}

/** The start that is sent is always one that shows as chosen. No other time is ever put in its place. */
export function SlotField({ clicked, ...wanted }: SlotFieldProps) {
  const { zone } = wanted;
  const { value, set, error } = useField<string>('startsAt');
  const end = useField<string>('endsAt');
  const now = useNow();
  const [date, setDate] = useState(dateIn(value ?? now, zone));
  // The time of day outlives a change of date, to be chosen again where the new date has it.
  const [time, setTime] = useState(value && timeIn(value, zone));
  const search = { ...wanted, date };
  const slots = useSlots(search).data?.slots;

  function choose({ startsAt, endsAt }: Slot) {
    set(startsAt!);
    end.set(endsAt!);
    setTime(timeIn(startsAt!, zone));
  }

  useEffect(() => {
    if (!slots || slots.some(({ startsAt }) => startsAt === value)) return;
    const slot =
      value && value === clicked
        ? slots.findLast(({ startsAt, endsAt }) => startsAt! <= value && value < endsAt!)
        : slots.find(({ startsAt }) => timeIn(startsAt!, zone) === time);
    if (slot) choose(slot);
    else if (value) set(undefined);
  });

  function changeDate(next: string) {
    if (next !== date) set(undefined);
    setDate(next);
  }

  return (
    <>
      <DaySlots search={search} onDate={changeDate} chosen={value} onChoose={choose} />
      {time && !value && !!slots?.length && (
        <Text c="dimmed">{time} is not on offer that day. Choose another time.</Text>
      )}
      {error && <Input.Error>{value ? error : 'Choose a time.'}</Input.Error>}
    </>
  );
}
