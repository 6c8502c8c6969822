import { Alert, Button, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconInbox } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/client.js';
import { explain } from './faults.js';

export const Loading = () => (
  <Stack p="md" gap="sm" role="status" aria-label="Loading">
    {['100%', '92%', '70%'].map((width) => (
      <Skeleton key={width} h={18} w={width} />
    ))}
  </Stack>
);

export interface EmptyProps {
  icon?: Icon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export const Empty = ({ icon: Icon = IconInbox, title, hint, children }: EmptyProps) => (
  <Stack align="center" ta="center" gap={6} py="xl" px="md">
    <ThemeIcon variant="light" color="gray" size={44} radius="xl" mb={4}>
      <Icon size={22} stroke={1.6} />
    </ThemeIcon>
    <Text fw={600}>{title}</Text>
    {hint && (
      <Text c="dimmed" maw={420} mb={6}>
        {hint}
      </Text>
    )}
    {children}
  </Stack>
);

/** A query's data, or why there is none yet. Data that could not be refreshed stays, unless it is gone. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, refetch, isFetching } = query;
  if (data !== undefined && !hasStatus(error, 404)) {
    return (
      <>
        {error && (
          <Alert color="orange" p="xs" style={{ zIndex: 300 }}>
            This may be out of date. {explain(error)}
          </Alert>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading />;
  return (
    <div role="alert">
      <Empty
        icon={IconAlertTriangle}
        title={hasStatus(error, 404) ? 'Not found' : 'This could not be loaded'}
        hint={explain(error)}
      >
        <Button variant="default" size="xs" loading={isFetching} onClick={() => void refetch()}>
          Try again
        </Button>
      </Empty>
    </div>
  );
}
