import { Chip, Group, Input } from '@mantine/core';
import { useField } from './form-state.js';
import { words } from './format.js';

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** With `optional`, choosing no day leaves the field out. */
export function DaysField({
  name,
  label = 'Days',
  optional,
}: {
  name: string;
  label?: string;
  optional?: boolean;
}) {
  const { value = [], set, error } = useField<string[]>(name);
  const choose = (days: string[]) =>
    set(optional && !days.length ? undefined : WEEKDAYS.filter((day) => days.includes(day)));
  return (
    <Chip.Group multiple value={value} onChange={choose}>
      <Group gap={4} role="group" aria-label={label}>
        {WEEKDAYS.map((day) => (
          <Chip key={day} value={day} size="xs">
            {words(day)}
          </Chip>
        ))}
      </Group>
      {error && <Input.Error>{error}</Input.Error>}
    </Chip.Group>
  );
}
