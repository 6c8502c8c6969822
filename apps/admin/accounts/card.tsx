import { Center, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../ui/logo.js';

interface Props {
  title: string;
  about?: ReactNode;
  /** What is shown under the card. */
  foot?: ReactNode;
  children?: ReactNode;
}

/** A page for someone who is not signed in. */
export const Card = ({ title, about, foot, children }: Props) => (
  <Center component="main" mih="100dvh" p="md">
    <title>{`${title} · Holdfast`}</title>
    <Stack w={400} miw={0} gap="lg">
      <Logo />
      <Paper withBorder shadow="sm" p="xl">
        <Title order={1}>{title}</Title>
        <Text c="dimmed" mt={4} mb="lg" style={{ overflowWrap: 'anywhere' }}>
          {about}
        </Text>
        {children}
      </Paper>
      {foot}
    </Stack>
  </Center>
);
