import { Anchor, Button, Code, Group, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { usePages } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import type { Item } from '../api/types.js';
import { useDateRange, useFilters } from '../ui/address.js';
import { openDialog } from '../ui/dialog.js';
import { DateRangeFilter, SearchFilter, SelectFilter } from '../ui/filters.js';
import { wordChoices, words } from '../ui/format.js';
import { Facts, Pair } from '../ui/page.js';
import { PagedPanel } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';

const ACTORS = ['admin', 'owner', 'storefront', 'guest', 'visitor', 'system'];

const showEvent = ({
  type,
  position,
  stream,
  version,
  recordedAt,
  actor,
  requestId,
  data,
}: Item<'/v1/audit/events'>) =>
  openDialog({
    title: type,
    size: 620,
    children: (
      <Stack>
        <Facts
          of={{
            Position: position,
            Stream: stream,
            Version: version,
            Recorded: recordedAt,
            Actor: actor,
            Request: requestId,
          }}
        />
        <Code block tabIndex={0}>
          {JSON.stringify(data, null, 2)}
        </Code>
      </Stack>
    ),
  });

export function Log() {
  const [{ stream, actor, requestId }, set] = useFilters();
  const zone = useBusinessZone();
  const pages = usePages('/v1/audit/events', {
    query: { order: 'desc', stream, actor, requestId, ...useDateRange(zone) },
  });
  return (
    <>
      <Group gap="xs">
        <SearchFilter name="stream" label="Reference or name" />
        <SearchFilter name="requestId" label="Request id" />
        <SelectFilter name="actor" label="Actor" data={wordChoices(ACTORS)} />
        <DateRangeFilter />
      </Group>
      <PagedPanel
        pages={pages}
        columns={{
          Event: ({ type, summary }) => <Pair under={words(type)}>{summary}</Pair>,
          About: ({ stream, subject }) => (
            <Anchor
              component="button"
              ta="left"
              maw={240}
              style={{ overflowWrap: 'anywhere' }}
              onClick={() => set({ stream })}
            >
              {subject}
            </Anchor>
          ),
          Actor: ({ actor, actorName }) => (
            <Pair under={actorName ?? actor.split(':')[1]}>{words(actor.split(':')[0]!)}</Pair>
          ),
          Recorded: ({ recordedAt }) => formatInstant(recordedAt, zone),
          Actions: (event) => (
            <Button variant="default" size="xs" onClick={() => showEvent(event)}>
              Details
            </Button>
          ),
        }}
        empty={{
          icon: IconHistory,
          title: 'No events here',
          hint: pages.forward && 'The search goes on in the next page.',
        }}
      />
    </>
  );
}
