import { Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { lastViewOf } from './address.js';

export interface Heading {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
}

export const Page = ({
  title,
  about,
  actions,
  back,
  children,
}: Heading & { back?: [label: string, to: string]; children: ReactNode }) => (
  <Stack gap="lg" maw={1500} mx="auto" pb="xl">
    <title>{`${title} · Holdfast`}</title>
    <Group justify="space-between" align="flex-end">
      <Box miw={0}>
        {back && (
          <Anchor
            component={Link}
            {...lastViewOf(back[1])}
            display="inline-flex"
            mb={4}
            style={{ alignItems: 'center' }}
          >
            <IconChevronLeft size={15} /> {back[0]}
          </Anchor>
        )}
        <Title order={1}>{title}</Title>
        <Text component="div" c="dimmed" mt={2}>
          {about}
        </Text>
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
    {children}
  </Stack>
);

/** `flush` is for a table, which brings its own padding. */
export const Panel = ({
  title,
  about,
  actions,
  flush,
  children,
}: Partial<Heading> & { flush?: boolean; children: ReactNode }) => (
  <Paper component="section" withBorder miw={0} style={{ overflow: 'clip' }}>
    {title && (
      <Group justify="space-between" align="flex-start" px="md" pt="md" pb={flush ? 'xs' : 0} gap="xs">
        <Box flex="1 1 10rem">
          <Title order={2}>{title}</Title>
          <Text component="div" size="xs" c="dimmed">
            {about}
          </Text>
        </Box>
        {actions}
      </Group>
    )}
    <Box p={flush ? 0 : 'md'}>{children}</Box>
  </Paper>
);

/** Names and values. Those without a value are left out. */
export const Facts = ({ of }: { of: Record<string, ReactNode> }) => (
  <Stack component="dl" gap={8} m={0}>
    {Object.entries(of)
      .filter(([, value]) => Boolean(value) || value === 0)
      .map(([name, value]) => (
        <Group key={name} justify="space-between" align="baseline" wrap="nowrap" gap="xl">
          <Text component="dt" c="dimmed" flex="none" maw="60%" style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Text>
          <Text component="dd" ta="right" style={{ overflowWrap: 'anywhere' }}>
            {value}
          </Text>
        </Group>
      ))}
  </Stack>
);

export const Figure = ({ label, value, note }: { label: string; value: ReactNode; note?: ReactNode }) => (
  <Paper withBorder p="md">
    <Text c="dimmed">{label}</Text>
    <Text fz={26} fw={650} lh={1.3}>
      {value}
    </Text>
    <Text size="xs" c="dimmed">
      {note}
    </Text>
  </Paper>
);

export const TextLink = ({ to, children }: { to: string; children: ReactNode }) => (
  <Anchor component={Link} to={to} fw={550} style={{ overflowWrap: 'anywhere' }}>
    {children}
  </Anchor>
);

/** A value with a quieter line under it. */
export const Pair = ({ children, under }: { children: ReactNode; under?: ReactNode }) => (
  <Box maw={360} miw="5rem" style={{ overflowWrap: 'anywhere' }}>
    <Text component="div">{children}</Text>
    <Text component="div" size="xs" c="dimmed">
      {under}
    </Text>
  </Box>
);
