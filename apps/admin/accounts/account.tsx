import { Alert, Stack, Text } from '@mantine/core';
import { at, setSession, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useSession } from '../api/session.js';
import { ActionButton } from '../ui/action.js';
import { FormButton } from '../ui/dialog.js';
import { words } from '../ui/format.js';
import { Page, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { AuthenticatorPanel } from './authenticator.js';
import { NewPasswordField, PasswordField } from './password-field.js';
import { SessionRows } from './session-rows.js';

export default function Account() {
  const { person, role } = useSession();
  const { name, email, needsAuthenticator } = person!;
  return (
    <Page title="My account" about={`${name} · ${email} · ${words(role)}`}>
      <Stack maw={720} style={{ overflowWrap: 'anywhere' }}>
        {needsAuthenticator && (
          <Alert color="orange">All staff here must use an authenticator. Add one to go on.</Alert>
        )}
        <Loaded query={useGet('/v1/account')}>{(account) => <AuthenticatorPanel account={account} />}</Loaded>
        <Panel title="Password">
          <FormButton
            title="Change your password"
            label="Change password"
            initial={{ password: '', newPassword: '' }}
            disposable
            submit={(body, api) => unwrap(api.POST('/v1/account/password', { body }))}
            done="Your password was changed"
            onDone={setSession}
          >
            <Text>This signs you out everywhere else.</Text>
            <PasswordField name="password" label="Present password" data-autofocus />
            <NewPasswordField name="newPassword" />
          </FormButton>
        </Panel>
        <Panel title="Where you are signed in" about="A session lasts 12 hours." flush>
          <Loaded query={useGet('/v1/account/sessions')}>
            {({ items }) => (
              <SessionRows
                rows={items}
                action={({ id, isCurrent }) =>
                  !isCurrent && (
                    <ActionButton
                      run={(api) => unwrap(api.DELETE('/v1/account/sessions/{id}', at(id)))}
                      done="That session was ended"
                    >
                      End
                    </ActionButton>
                  )
                }
              />
            )}
          </Loaded>
        </Panel>
      </Stack>
    </Page>
  );
}
