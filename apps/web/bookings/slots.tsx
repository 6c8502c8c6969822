import { Button, SimpleGrid, Text } from '@mantine/core';
import { useGet } from '../api/hooks.js';
import type { Answer } from '../api/types.js';
import { formatCount } from '../ui/format.js';
import { Empty } from '../ui/states.js';
import { addDays, formatDate, rangeOf, timeIn } from '../ui/time.js';

type Slot = Answer<'/v1/offerings/{id}/slots'>['slots'][number];

export interface SlotSearch {
  offeringId: string;
  date: string;
  zone: string;
  walkIn?: boolean;
}

export const useSlots = ({ offeringId, date, zone, walkIn }: SlotSearch) =>
  useGet('/v1/offerings/{id}/slots', {
    path: { id: offeringId },
    query: { ...rangeOf(date, 1, zone), walkIn },
  });

interface SlotGridProps {
  search: SlotSearch;
  slots: Slot[];
  onDate: (date: string) => void;
  chosen?: string;
  onChoose?: (startsAt: string) => void;
}

/** One day's starts. A full one can be chosen too: a booking that moves may be what fills it. */
export function SlotGrid({ search, slots, onDate, chosen, onChoose }: SlotGridProps) {
  if (!slots.length) return <NothingThatDay search={search} onDate={onDate} />;
  return (
    <SimpleGrid
      minColWidth={76}
      spacing={6}
      mah={300}
      p={3}
      tabIndex={onChoose ? undefined : 0}
      style={{ overflowY: 'auto' }}
    >
      {slots.map(({ startsAt, available }) => (
        <Button
          key={startsAt}
          variant={startsAt === chosen ? 'filled' : available ? 'light' : 'default'}
          c={available || startsAt === chosen ? undefined : 'dimmed'}
          h={46}
          px={4}
          {...(onChoose
            ? { 'aria-pressed': startsAt === chosen, onClick: () => onChoose(startsAt!) }
            : { component: 'div' as 'button', style: { pointerEvents: 'none' } })}
        >
          <span style={{ lineHeight: 1.3 }}>
            {startsAt ? timeIn(startsAt, search.zone) : 'Stock'}{' '}
            <Text span display="block" fz={11} lh={1.3}>
              {available ? `${formatCount(available)} left` : 'Full'}
            </Text>
          </span>
        </Button>
      ))}
    </SimpleGrid>
  );
}

function NothingThatDay({
  search: { offeringId, date, walkIn },
  onDate,
}: Pick<SlotGridProps, 'search' | 'onDate'>) {
  const { data } = useGet('/v1/calendar', {
    query: {
      offeringIds: [offeringId],
      from: addDays(date, 1),
      to: addDays(date, 60),
      walkIn,
    },
  });
  const next = data?.offerings[0]?.days.find(({ freeSlots }) => freeSlots)?.date;
  return (
    <Empty title="Nothing is on offer that day">
      {next && (
        <Button variant="light" size="xs" onClick={() => onDate(next)}>
          Go to {formatDate(next)}
        </Button>
      )}
    </Empty>
  );
}
