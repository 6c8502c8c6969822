import { useState } from 'react';
import { api, HoldfastError, unwrap } from '../api/client.js';
import type { Sent, Session } from '../api/types.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { PasswordField } from './password-field.js';

type Body = Sent<'/v1/session/password', 'post'>;

/** It asks for a code once the service has said that this person needs one. */
export function PasswordForm({ email = '', onDone }: { email?: string; onDone: (session: Session) => void }) {
  const [needsCode, setNeedsCode] = useState(false);
  const submit = (body: Body) =>
    unwrap(api.POST('/v1/session/password', { body })).catch((error: unknown) => {
      if (error instanceof HoldfastError && error.code === 'code_required') return setNeedsCode(true);
      throw error;
    });
  return (
    <Form
      initial={{ email, password: '' }}
      label="Sign in"
      disposable
      blame={{ unauthorized: 'password' }}
      submit={submit}
      onDone={(session) => session && onDone(session)}
    >
      <TextField
        name="email"
        label="Email"
        inputMode="email"
        autoCapitalize="none"
        autoComplete="username"
        required
        autoFocus={!email}
      />
      <PasswordField name="password" label="Password" autoFocus={!!email} />
      {needsCode && (
        <TextField
          name="code"
          label="Code"
          description="From your authenticator app. If you have lost it, type a recovery code."
          autoCapitalize="none"
          autoComplete="one-time-code"
          required
          autoFocus
        />
      )}
    </Form>
  );
}
