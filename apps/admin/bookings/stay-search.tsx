import { Button, Group, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useOffering } from '../api/catalogue.js';
import { useGet } from '../api/hooks.js';
import { useToday } from '../ui/clock.js';
import { DateInput } from '../ui/date-inputs.js';
import { useField } from '../ui/form.js';
import { formatMoney, plural } from '../ui/format.js';
import { Empty, Loaded } from '../ui/states.js';
import { dateIn, formatDate, isDate, rangeOf } from '../ui/time.js';
import { showsPrices, type SlotSearch } from './slots.js';

const DAYS_SEARCHED = 28;
const LENGTHS_OFFERED = 28;

type Search = Omit<SlotSearch, 'date'>;

/** Finds the dates on which a whole stay is free, and fills in the form's check-in and check-out. */
export function StaySearch(search: Search) {
  const [isOpen, setOpen] = useState(false);
  return isOpen ? (
    <Stays {...search} />
  ) : (
    <Button variant="light" size="xs" w="fit-content" onClick={() => setOpen(true)}>
      Find free dates
    </Button>
  );
}

function Stays(search: Search) {
  const { offeringId, zone, ...options } = search;
  const offering = useOffering(offeringId).data;
  const timing = offering?.timing;
  const { minNights = 1, maxNights = 366 } = timing?.type === 'nights' ? timing : {};
  const [checkIn, checkOut] = [useField<string>('checkIn'), useField<string>('checkOut')];
  const today = useToday(zone);
  const [from, setFrom] = useState(isDate(checkIn.value) ? checkIn.value! : today);
  const [nights, setNights] = useState(minNights);
  const lengths = Array.from({ length: Math.min(LENGTHS_OFFERED, maxNights - minNights + 1) }, (_, more) => ({
    value: String(minNights + more),
    label: plural(minNights + more, 'night'),
  }));
  const query = useGet('/v1/offerings/{id}/slots', {
    path: { id: offeringId },
    query: { ...rangeOf(from, DAYS_SEARCHED, zone), nights, ...options },
  });
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <DateInput label="From" value={from} onChange={(date) => date && setFrom(date)} />
        <NativeSelect
          aria-label="Length of stay"
          data={lengths}
          value={nights}
          onChange={({ target }) => setNights(Number(target.value))}
        />
        {offering?.price && showsPrices(search) && (
          <Text size="xs" c="dimmed">
            Prices are for one
          </Text>
        )}
      </Group>
      <Loaded query={query}>
        {({ slots }) => {
          const free = slots.filter(({ available }) => available);
          if (!free.length) return <Empty title="No such stay is free in those four weeks" />;
          return (
            <SimpleGrid minColWidth={96} spacing={6} mah={220} p={3} style={{ overflowY: 'auto' }}>
              {free.map(({ startsAt, endsAt, price }) => {
                const [first, last] = [dateIn(startsAt!, zone), dateIn(endsAt!, zone)];
                const isChosen = first === checkIn.value && last === checkOut.value;
                return (
                  <Button
                    key={first}
                    variant={isChosen ? 'filled' : 'light'}
                    aria-pressed={isChosen}
                    h={46}
                    px={4}
                    onClick={() => {
                      checkIn.set(first);
                      checkOut.set(last);
                    }}
                  >
                    <span style={{ lineHeight: 1.3 }}>
                      {formatDate(first)}{' '}
                      <Text span display="block" fz={11} lh={1.3}>
                        {price && showsPrices(search) && formatMoney(price)}
                      </Text>
                    </span>
                  </Button>
                );
              })}
            </SimpleGrid>
          );
        }}
      </Loaded>
    </Stack>
  );
}
