import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useGet } from '../api/hooks.js';
import type { Answer } from '../api/types.js';
import { DateInput } from '../ui/date-inputs.js';
import { formatCount, formatMoney } from '../ui/format.js';
import { Empty, Loaded } from '../ui/states.js';
import { addDays, formatDate, rangeOf, timeIn, zoneName } from '../ui/time.js';

export type Slot = Answer<'/v1/offerings/{id}/slots'>['slots'][number];

export interface SlotSearch {
  offeringId: string;
  date: string;
  zone: string;
  walkIn?: boolean;
  /** What a storefront is offered, which can be less than staff are. */
  asCustomer?: boolean;
  /** A booking that is moving, whose own time counts as free. */
  bookingId?: string;
  /** The one resource of a group that counts. */
  resourceId?: string;
  /** Whose prices to show. */
  customerId?: string;
}

/** A booking that moves may keep its price, so only the move's own preview can tell what it costs. */
export const showsPrices = ({ bookingId }: Pick<SlotSearch, 'bookingId'>) => !bookingId;

export const useSlots = ({ offeringId, date, zone, ...options }: SlotSearch) =>
  useGet('/v1/offerings/{id}/slots', {
    path: { id: offeringId },
    query: { ...rangeOf(date, 1, zone), ...options },
  });

interface DaySlotsProps {
  search: SlotSearch;
  onDate: (date: string) => void;
  chosen?: string;
  onChoose?: (slot: Slot) => void;
}

/** A date to change, and its starts. */
export function DaySlots(props: DaySlotsProps) {
  const { search, onDate } = props;
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <DateInput label="Date" value={search.date} onChange={(date) => date && onDate(date)} />
        <Text size="xs" c="dimmed">
          {zoneName(search.zone)}
        </Text>
      </Group>
      <Loaded query={useSlots(search)}>
        {({ slots }) =>
          slots.length ? <SlotGrid {...props} slots={slots} /> : <NothingThatDay {...props} />
        }
      </Loaded>
    </Stack>
  );
}

/** A full start can be chosen too, to queue for it or to learn why it is full. */
function SlotGrid({ search, slots, chosen, onChoose }: DaySlotsProps & { slots: Slot[] }) {
  return (
    <SimpleGrid
      minColWidth={76}
      spacing={6}
      mah={300}
      p={3}
      tabIndex={onChoose ? undefined : 0}
      style={{ overflowY: 'auto' }}
    >
      {slots.map(({ startsAt, endsAt, available, price }) => (
        <Button
          key={startsAt}
          variant={startsAt === chosen ? 'filled' : available ? 'light' : 'default'}
          c={available || startsAt === chosen ? undefined : 'dimmed'}
          h={price && showsPrices(search) ? 58 : 46}
          px={4}
          {...(onChoose
            ? {
                'aria-pressed': startsAt === chosen,
                onClick: () => onChoose({ startsAt, endsAt, available, price }),
              }
            : { component: 'div' as 'button', style: { pointerEvents: 'none' } })}
        >
          <span style={{ lineHeight: 1.3 }}>
            {startsAt ? timeIn(startsAt, search.zone) : 'Stock'}{' '}
            <Text span display="block" fz={11} lh={1.3}>
              {available ? `${formatCount(available)} left` : 'Full'}
            </Text>
            {price && showsPrices(search) && (
              <Text span display="block" fz={11} lh={1.3}>
                {formatMoney(price)}
              </Text>
            )}
          </span>
        </Button>
      ))}
    </SimpleGrid>
  );
}

function NothingThatDay({ search: { offeringId, date, walkIn, asCustomer }, onDate }: DaySlotsProps) {
  const { data } = useGet('/v1/calendar', {
    query: {
      offeringIds: [offeringId],
      from: addDays(date, 1),
      to: addDays(date, 60),
      walkIn,
      asCustomer,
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
