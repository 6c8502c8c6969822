import { ActionIcon, Button, Group, SegmentedControl } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { choicesOf, useResources } from '../api/catalogue.js';
import type { Resource } from '../api/types.js';
import { dateOrNone, oneOf, useFilters } from '../ui/address.js';
import { useToday } from '../ui/clock.js';
import { DateInput } from '../ui/date-inputs.js';
import { SelectFilter } from '../ui/filters.js';
import { wordChoices } from '../ui/format.js';
import { addDays, formatDate, mondayOf } from '../ui/time.js';

const VIEWS = ['day', 'week'] as const;

/** The day or week in the address. `date` is its first day. */
export function usePeriod() {
  const [filters] = useFilters();
  const today = useToday();
  const view = oneOf(VIEWS, filters.view) ?? 'day';
  const chosen = dateOrNone(filters.date) ?? today;
  const date = view === 'day' ? chosen : mondayOf(chosen);
  const name =
    view === 'day'
      ? formatDate(date, 'long')
      : `${formatDate(date, 'brief')} – ${formatDate(addDays(date, 6), 'dated')}`;
  return { view, chosen, date, name, days: view === 'day' ? 1 : 7 };
}

export function CalendarControls({ deleted = [] }: { deleted?: Resource[] }) {
  const [, set] = useFilters();
  const { view, chosen, days } = usePeriod();
  const resources = [
    ...(useResources() ?? []),
    ...deleted.map((each) => ({ ...each, name: `${each.name} (deleted)` })),
  ];
  const kinds = [...new Set(resources.flatMap(({ kind }) => kind ?? []))];
  return (
    <Group gap="xs">
      <ActionIcon.Group>
        <ActionIcon
          variant="default"
          size={36}
          aria-label={`Previous ${view}`}
          onClick={() => set({ date: addDays(chosen, -days) })}
        >
          <IconChevronLeft size={16} />
        </ActionIcon>
        <ActionIcon
          variant="default"
          size={36}
          aria-label={`Next ${view}`}
          onClick={() => set({ date: addDays(chosen, days) })}
        >
          <IconChevronRight size={16} />
        </ActionIcon>
      </ActionIcon.Group>
      <Button variant="default" onClick={() => set({ date: undefined })}>
        Today
      </Button>
      <DateInput label="Date" value={chosen} onChange={(date) => date && set({ date })} />
      <SegmentedControl
        aria-label="View"
        data={wordChoices(VIEWS)}
        value={view}
        onChange={(view) => set({ view })}
      />
      <Group gap="xs" ml={{ lg: 'auto' }}>
        <SelectFilter name="kind" label="Kind" data={wordChoices(kinds)} />
        <SelectFilter name="resourceId" label="Resource" data={choicesOf(resources)} />
      </Group>
    </Group>
  );
}
