import { Anchor, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { api, unwrap } from '../api/client.js';
import { explain } from '../ui/faults.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Loading } from '../ui/states.js';
import { Card } from './card.js';
import { NewPasswordField } from './password-field.js';
import { PasswordForm } from './password-form.js';

const openDashboard = () => location.replace('/admin');

/** Where the link of an invitation or a reset leads. */
export default function SetPassword() {
  const token = useLocation().hash.slice(1) || 'none';
  return <ForLink key={token} token={token} />;
}

function ForLink({ token }: { token: string }) {
  const [savedFor, setSavedFor] = useState<string>();
  const { data: link, error } = useQuery({
    queryKey: ['password link', token],
    queryFn: () => unwrap(api.POST('/v1/password-links/inspect', { body: { token } })),
    staleTime: 'static',
  });
  if (savedFor)
    return (
      <Card title="Your password was saved" about="Sign in with it.">
        <PasswordForm email={savedFor} onDone={openDashboard} />
      </Card>
    );
  if (error)
    return (
      <Card title="This link does not work" about={explain(error)}>
        <Anchor href="/admin">Go to the sign-in page</Anchor>
      </Card>
    );
  if (!link) return <Loading />;

  const { name, email, isInvitation } = link;
  async function save({ password, details }: { password: string; details: { name: string; email: string } }) {
    const body = { token, password, details: email ? undefined : details };
    await unwrap(api.POST('/v1/password-links/use', { body }));
    const signIn = { email: email ?? details.email, password };
    // After a reset, signing in may need a code too.
    if (isInvitation && (await api.POST('/v1/session/password', { body: signIn })).data) openDashboard();
    else setSavedFor(signIn.email);
  }
  return (
    <Card
      title={isInvitation ? (email ? 'Welcome' : 'Make your admin account') : 'Choose a new password'}
      about={
        isInvitation
          ? `${name ? `${name}, choose` : 'Choose'} the password that you will sign in with.`
          : 'This signs you out everywhere.'
      }
    >
      <Form
        initial={{ password: '', details: { name: '', email: '' } }}
        label={isInvitation ? 'Make my account' : 'Save password'}
        disposable
        blame={{ address_in_use: 'details.email' }}
        submit={save}
      >
        {email ? (
          <TextInput label="Email" value={email} autoComplete="username" variant="filled" readOnly />
        ) : (
          <>
            <TextField name="details.name" label="Your name" autoComplete="name" required autoFocus />
            <TextField name="details.email" label="Email" type="email" autoComplete="username" required />
          </>
        )}
        <NewPasswordField name="password" autoFocus={!!email} />
      </Form>
    </Card>
  );
}
