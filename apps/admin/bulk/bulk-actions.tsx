import { Button, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconStackPush } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import { Moment } from '../ui/moment.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { PagedPanel } from '../ui/table.js';
import { openBulkForm } from './bulk-form.js';
import { BulkStatus, Subjects } from './parts.js';
import { type Kind, KINDS, progressOf, refundsOf, timeOf } from './wording.js';

export default function BulkActions() {
  const navigate = useNavigate();
  const pages = usePages('/v1/bulk-actions');
  return (
    <Page title="Bulk actions" about="Many bookings at once. Each action shows first whom it touches.">
      {useMay('bookings.bulk') && (
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }}>
          {Object.entries(KINDS).map(([kind, { title, about }]) => (
            <Paper key={kind} withBorder p="md">
              <Stack h="100%" justify="space-between" gap="sm">
                <Text>{about}</Text>
                <Button
                  variant="default"
                  onClick={() => openBulkForm(kind as Kind, ({ id }) => void navigate(`/bulk-actions/${id}`))}
                >
                  {title}
                </Button>
              </Stack>
            </Paper>
          ))}
        </SimpleGrid>
      )}
      <PagedPanel
        pages={pages}
        columns={{
          Action: ({ id, kind, reason, subject }) => (
            <Pair under={reason ?? subject}>
              <TextLink to={`/bulk-actions/${id}`}>{KINDS[kind].title}</TextLink>
            </Pair>
          ),
          When: (action) => <Pair under={<Subjects of={action} />}>{timeOf(action)}</Pair>,
          Bookings: (action) => (
            <Pair under={refundsOf(action) && `${refundsOf(action)} back`}>{progressOf(action)}</Pair>
          ),
          Status: (action) => <BulkStatus of={action} />,
          Asked: ({ requestedAt }) => <Moment at={requestedAt} />,
        }}
        empty={{ icon: IconStackPush, title: 'No bulk actions yet' }}
      />
    </Page>
  );
}
