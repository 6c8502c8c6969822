import { Anchor, Text, Timeline } from '@mantine/core';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.js';
import type { Booking, Item } from '../api/types.js';
import { queryOf } from '../ui/address.js';
import { words } from '../ui/format.js';
import { Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Pager } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';

type Event = Item<'/v1/bookings/{id}/history'>;

/** One step often writes several events. They read best as one entry. */
function byRequest(events: Event[]) {
  const steps: Event[] = [];
  for (const event of events) {
    const last = steps.at(-1);
    if (last?.requestId === event.requestId && last.recordedAt === event.recordedAt)
      last.summary += ` ${event.summary}`;
    else steps.push({ ...event });
  }
  return steps;
}

export function History({ booking: { id, timeZone } }: { booking: Booking }) {
  const pages = usePages('/v1/bookings/{id}/history', { path: { id } });
  return (
    <Panel title="History" about="Choose a time to see the booking as it stood then." flush>
      <Loaded query={pages.query}>
        {({ items }) => (
          <Timeline
            active={items.length}
            bulletSize={11}
            lineWidth={1}
            p="md"
            pt="xs"
            style={{ '--mantine-spacing-xl': '16px' }}
          >
            {byRequest(items).map(({ position, summary, recordedAt, actor, actorName }) => (
              <Timeline.Item key={position}>
                <Text mt={-4}>{summary}</Text>
                <Text size="xs" c="dimmed" title={actor} mt={3}>
                  <Anchor
                    component={Link}
                    to={`?${queryOf({ asOf: recordedAt })}`}
                    size="xs"
                    c="dimmed"
                    underline="always"
                  >
                    {formatInstant(recordedAt, timeZone)}
                  </Anchor>{' '}
                  · {words(actor.split(':')[0]!)}
                  {actorName && ` (${actorName})`}
                </Text>
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Loaded>
      <Pager pages={pages} />
    </Panel>
  );
}
