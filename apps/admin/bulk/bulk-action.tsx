import { Group, Progress, Stack, Text } from '@mantine/core';
import { useParams } from 'react-router';
import { at, REFRESH_MS, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { BulkAction } from '../api/types.js';
import { ActionButton } from '../ui/action.js';
import { plural } from '../ui/format.js';
import { Moment } from '../ui/moment.js';
import { Facts, Page, Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Rows } from '../ui/table.js';
import { zoneName } from '../ui/time.js';
import { BulkStatus, Subjects } from './parts.js';
import { KINDS, progressOf, refundsOf, timeOf } from './wording.js';

const MOST_PROBLEMS_SHOWN = 200;

export default function BulkActionPage() {
  const query = useGet(
    '/v1/bulk-actions/{id}',
    { path: { id: useParams().id! } },
    { refetchInterval: ({ state }) => (state.data?.status === 'running' ? 500 : REFRESH_MS) },
  );
  return (
    <Loaded query={query}>
      {(action) => (
        <Page
          title={KINDS[action.kind].title}
          about={`${timeOf(action)}, ${zoneName(action.timeZone)}`}
          back={['Bulk actions', '/bulk-actions']}
        >
          <Summary action={action} />
          {action.failed > 0 && <LeftUndone action={action} />}
        </Page>
      )}
    </Loaded>
  );
}

function Summary({ action }: { action: BulkAction }) {
  const { status, total, done, skipped, failed, text } = action;
  const percent = status === 'finished' ? 100 : (100 * (done + skipped + failed)) / (total || 1);
  return (
    <Panel title={progressOf(action)} actions={<BulkStatus of={action} />}>
      <Stack>
        <Progress value={percent} aria-label="Progress" />
        {status === 'running' && <Text c="dimmed">It goes on if you leave this page.</Text>}
        <Facts
          of={{
            For: <Subjects of={action} />,
            Reason: action.reason,
            Subject: action.subject,
            Message: text && <span style={{ whiteSpace: 'pre-line' }}>{text}</span>,
            'Going back': refundsOf(action),
            'No longer concerned': skipped > 0 && plural(skipped, 'booking'),
            Asked: <Moment at={action.requestedAt} />,
          }}
        />
      </Stack>
    </Panel>
  );
}

function LeftUndone({ action: { id, failed, problems, status, needsAttention } }: { action: BulkAction }) {
  const canAct = useMay('bookings.bulk') && status === 'finished';
  return (
    <Panel
      title={`${plural(failed, 'booking')} left undone`}
      about="They are as they were, and their customers have not been told. Move or cancel each, or make room and try again."
      actions={
        canAct && (
          <Group gap="xs">
            <ActionButton
              done="Trying them again"
              run={(api) => unwrap(api.POST('/v1/bulk-actions/{id}/retry', at(id)))}
            >
              Try again
            </ActionButton>
            {needsAttention && (
              <ActionButton
                done="It no longer shows on Today"
                run={(api) => unwrap(api.POST('/v1/bulk-actions/{id}/dismiss', at(id)))}
              >
                Leave as they are
              </ActionButton>
            )}
          </Group>
        )
      }
      flush
    >
      <Rows
        rows={problems.slice(0, MOST_PROBLEMS_SHOWN)}
        columns={{
          Booking: ({ bookingId, reference }) => (
            <TextLink to={`/bookings/${bookingId}`}>{reference}</TextLink>
          ),
          Why: ({ message }) => message,
        }}
      />
      {failed > MOST_PROBLEMS_SHOWN && <Text p="md">And {failed - MOST_PROBLEMS_SHOWN} more.</Text>}
    </Panel>
  );
}
