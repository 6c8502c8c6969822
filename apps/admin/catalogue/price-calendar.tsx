/** The prices that the form's rules give, before they are saved. The service works out every one. */
import { ActionIcon, Alert, Group, NativeSelect, Portal, Stack, Text } from '@mantine/core';
import { useDebouncedValue, useMediaQuery } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { use, useState } from 'react';
import { choicesOf } from '../api/catalogue.js';
import { api, unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Offering, Sent } from '../api/types.js';
import { useToday } from '../ui/clock.js';
import { explain } from '../ui/faults.js';
import { FormContext } from '../ui/form-state.js';
import { plural } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { withBaseAmount } from './extra-fields.js';
import { monthOf, PriceGrid, weekOf } from './price-grid.js';

const PLACE = 'price-calendar';

/** Where the calendar goes on a wide screen. On a narrow one it follows the rules. */
export const PriceCalendarPlace = () => <div id={PLACE} style={{ display: 'contents' }} />;

export function PriceCalendar({ zone }: { zone: string }) {
  const draft = use(FormContext)!.values as Offering;
  const isWide = useMediaQuery('(min-width: 75em)', false, { getInitialValueInEffect: false });
  if (!useMay('catalogue.edit') || !draft.price?.rules || draft.timing.type === 'stock') return null;
  const calendar = <Calendar draft={draft} zone={zone} />;
  return isWide ? <Portal target={`#${PLACE}`}>{calendar}</Portal> : calendar;
}

/** The usual lengths, and those at which a rule begins to apply. None where the length is fixed or does not count. */
function lengthsOf({ timing, price, addOns }: Offering) {
  if (timing.type === 'grid') return [];
  const byNight = timing.type === 'nights';
  const ruled = price!.rules!.flatMap((rule) => (byNight ? rule.minNights : rule.minMinutes) ?? []);
  const isHourly = [price!, ...(addOns ?? [])].some(({ per }) => per === 'hour');
  if (!byNight && !isHourly && !ruled.length) return [];
  const usual = byNight ? [1, 2, 3, 7, 14] : [60, 90, 120, 240];
  return [...new Set([...usual, ...ruled.sort((a, b) => a - b)])].map((length) => ({
    value: String(length),
    label: plural(length, byNight ? 'night' : 'minute'),
  }));
}

function Calendar({ draft, zone }: { draft: Offering; zone: string }) {
  const { timing, price, tax, ticketTypes, addOns } = withBaseAmount(draft);
  const rules = price!.rules!;
  const [date, setDate] = useState(useToday(zone));
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const groups = [...new Set(rules.flatMap(({ group }) => group ?? []))];
  const choices = {
    'Ticket shown': choicesOf(ticketTypes?.filter(({ id, name }) => id && name)),
    'Customer shown': [{ value: '', label: 'Anyone' }, ...groups.map((value) => ({ value, label: value }))],
    'Length shown': lengthsOf(draft),
  };
  // What was chosen may since have been edited away.
  const valueOf = (name: keyof typeof choices) =>
    (choices[name].find(({ value }) => value === chosen[name]) ?? choices[name][0])?.value || undefined;

  const byNight = timing.type === 'nights';
  const sheet = !byNight && rules.some(({ from, to }) => from ?? to) ? weekOf(date) : monthOf(date);
  const question = JSON.stringify({
    ...{ timing, price, tax, ticketTypes, addOns },
    timeZone: zone,
    starts: sheet.starts,
    [byNight ? 'nights' : 'durationMinutes']: Number(valueOf('Length shown')) || undefined,
    ticketType: valueOf('Ticket shown'),
    group: valueOf('Customer shown'),
  });
  const [asked] = useDebouncedValue(question, 250);
  const { data, error, isFetching } = useQuery({
    queryKey: ['prices', asked],
    async queryFn() {
      const body = JSON.parse(asked) as Sent<'/v1/price-previews', 'post'>;
      return { starts: body.starts, ...(await unwrap(api.POST('/v1/price-previews', { body }))) };
    },
    placeholderData: keepPreviousData,
    refetchInterval: false,
  });
  const lasting =
    timing.type === 'grid' && timing.durationMinutes
      ? ` booking of ${plural(timing.durationMinutes, 'minute')}`
      : '';
  const isStale = isFetching || asked !== question;

  return (
    <Panel
      title="Prices by date"
      about={`For one${lasting}, with fees and tax, if sold now. It follows your edits.`}
    >
      <Stack gap="xs" aria-busy={isStale}>
        <Group gap={6} grow>
          {(Object.keys(choices) as (keyof typeof choices)[])
            .filter((name) => choices[name].length > 1)
            .map((name) => (
              <NativeSelect
                key={name}
                size="xs"
                aria-label={name}
                data={choices[name]}
                value={valueOf(name) ?? ''}
                onChange={({ target }) => setChosen({ ...chosen, [name]: target.value })}
              />
            ))}
        </Group>
        <Group justify="space-between" wrap="nowrap">
          <ActionIcon variant="default" aria-label="Earlier" onClick={() => setDate(sheet.earlier)}>
            <IconChevronLeft size={16} />
          </ActionIcon>
          <Text fw={600}>
            {sheet.title}, in {price!.currency}
          </Text>
          <ActionIcon variant="default" aria-label="Later" onClick={() => setDate(sheet.later)}>
            <IconChevronRight size={16} />
          </ActionIcon>
        </Group>
        {error ? (
          <Alert role="status" color="orange" p="sm">
            {explain(error)}
          </Alert>
        ) : (
          data && <PriceGrid {...data} />
        )}
      </Stack>
    </Panel>
  );
}
