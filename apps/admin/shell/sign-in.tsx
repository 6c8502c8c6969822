import { Center, Code, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { api, setSession, unwrap } from '../api/client.js';
import { Form, useField } from '../ui/form.js';
import { Logo } from './logo.js';

function KeyField() {
  const { value = '', set, error } = useField<string>('key');
  return (
    <PasswordInput
      label="API key"
      required
      autoFocus
      autoComplete="current-password"
      value={value}
      error={error}
      onChange={(event) => set(event.target.value.trim())}
    />
  );
}

export function SignIn({ hasEnded }: { hasEnded: boolean }) {
  return (
    <Center component="main" mih="100dvh" p="md">
      <title>Sign in · Holdfast</title>
      <Stack w={400} gap="lg">
        <Logo />
        <Paper withBorder shadow="sm" p="xl">
          <Title order={1}>Sign in</Title>
          <Text c="dimmed" mt={4} mb="lg">
            {hasEnded
              ? 'Your session has ended. Sign in with the same key to go on where you were.'
              : 'Use an admin, owner or auditor key.'}
          </Text>
          <Form
            initial={{ key: '' }}
            label="Sign in"
            disposable
            blame={{ unauthorized: 'key' }}
            submit={(body) => unwrap(api.POST('/v1/session', { body }))}
            onDone={setSession}
          >
            <KeyField />
          </Form>
        </Paper>
        <Text c="dimmed">
          The first start prints an admin key. You can also set one with <Code>ADMIN_API_KEY</Code>.
        </Text>
      </Stack>
    </Center>
  );
}
