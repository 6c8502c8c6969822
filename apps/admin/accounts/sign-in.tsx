import { Anchor, Code, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, SESSION, setSession, unwrap } from '../api/client.js';
import type { Session } from '../api/types.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { Card } from './card.js';
import { PasswordField } from './password-field.js';
import { PasswordForm } from './password-form.js';

type Way = 'password' | 'key' | 'forgotten';

/** `ended` is the session that has just ended by itself. Where nobody has an account, it opens on the key. */
export function SignIn({ ended }: { ended: Session | null }) {
  const [chosen, choose] = useState<Way | undefined>(ended ? (ended.person ? 'password' : 'key') : undefined);
  const query = useQuery({
    queryKey: [...SESSION, 'options'],
    queryFn: () => unwrap(api.GET('/v1/session/options')),
    refetchOnWindowFocus: false,
  });
  const to = (way: Way, label: string) => (
    <Anchor component="button" type="button" onClick={() => choose(way)}>
      {label}
    </Anchor>
  );
  const goOn = ended && 'Your session has ended. Sign in as before to go on where you were.';

  return (
    <Loaded query={query}>
      {({ hasAccounts, sendsMail }) => {
        switch (chosen ?? (hasAccounts ? 'password' : 'key')) {
          case 'password':
            return (
              <Card
                title="Sign in"
                about={goOn ?? 'Use your staff account.'}
                foot={
                  <Group justify="space-between">
                    {to('forgotten', 'Forgot your password?')}
                    {to('key', 'Use an API key')}
                  </Group>
                }
              >
                <PasswordForm email={ended?.person?.email} onDone={setSession} />
              </Card>
            );
          case 'key':
            return (
              <Card
                title="Sign in"
                about={goOn ?? 'Use a key that is meant for a person, such as an admin key.'}
                foot={hasAccounts ? <Group>{to('password', 'Use a staff account')}</Group> : NO_ACCOUNTS}
              >
                <KeyForm />
              </Card>
            );
          case 'forgotten':
            return (
              <Card
                title="Forgot your password?"
                about={
                  sendsMail
                    ? 'We will mail you a link to choose a new one.'
                    : 'This service sends no mail. Ask an admin for a link, which they can make on the Staff page.'
                }
                foot={<Group>{to('password', 'Back to signing in')}</Group>}
              >
                {sendsMail && <ResetForm />}
              </Card>
            );
        }
      }}
    </Loaded>
  );
}

const NO_ACCOUNTS = (
  <Text c="dimmed">
    Nobody has an account yet. The first start prints a link that makes one, and an admin key.{' '}
    <Code>holdfast admin-link</Code> prints another link.
  </Text>
);

const KeyForm = () => (
  <Form
    initial={{ key: '' }}
    label="Sign in"
    disposable
    blame={{ unauthorized: 'key' }}
    submit={(body) => unwrap(api.POST('/v1/session', { body }))}
    onDone={setSession}
  >
    <PasswordField name="key" label="API key" autoFocus />
  </Form>
);

function ResetForm() {
  const [isSent, setSent] = useState(false);
  if (isSent)
    return (
      <Text role="status">If that address has an account, a link is on its way. It works for an hour.</Text>
    );
  return (
    <Form
      initial={{ email: '' }}
      label="Mail me a link"
      disposable
      submit={({ email }) => unwrap(api.POST('/v1/password-links', { body: { email: email.trim() } }))}
      onDone={() => setSent(true)}
    >
      <TextField name="email" label="Email" inputMode="email" autoComplete="username" required autoFocus />
    </Form>
  );
}
