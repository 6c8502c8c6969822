import { Anchor, Button, Code, CopyButton, Group, Image, Stack, Text } from '@mantine/core';
import { setSession, unwrap } from '../api/client.js';
import type { Answer } from '../api/types.js';
import { closeDialog, FormButton, openDialog, openForm } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Panel } from '../ui/page.js';
import { PasswordField } from './password-field.js';

const ASKS_PASSWORD = { initial: { password: '' }, disposable: true };

const PASSWORD = <PasswordField name="password" label="Your password" data-autofocus />;

function showRecoveryCodes(codes: string[], label: string, next: () => void) {
  const text = codes.join('\n');
  openDialog({
    title: 'Your recovery codes',
    mustAnswer: true,
    children: (
      <Stack>
        <Text>
          If you lose your phone, each of these stands in for a code once. Keep them somewhere safe: they will
          not be shown again.
        </Text>
        <Code block ta="center" fz="sm">
          {text}
        </Code>
        <Group justify="flex-end" gap="xs">
          <CopyButton value={text}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
          <Button onClick={next}>{label}</Button>
        </Group>
      </Stack>
    ),
  });
}

const askForFirstCode = (uri: string, picture: string) =>
  openForm({
    title: 'Scan this with your app',
    label: 'Switch it on',
    initial: { code: '' },
    disposable: true,
    submit: (body, api) => unwrap(api.POST('/v1/account/authenticator/confirm', { body })),
    done: 'Signing in now needs a code',
    onDone: setSession,
    children: (
      <>
        <Image src={picture} alt="A QR code for your authenticator app" w={220} h={220} mx="auto" />
        <Text>
          On this phone,{' '}
          <Anchor href={uri} underline="always">
            open your app
          </Anchor>
          . Or type this key into it:{' '}
          <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
            {new URL(uri).searchParams.get('secret')}
          </Code>
        </Text>
        <TextField
          name="code"
          label="Code that the app shows"
          inputMode="numeric"
          autoComplete="one-time-code"
          required
        />
      </>
    ),
  });

/** The recovery codes come first, so that nobody has an authenticator without having seen them. */
const AddButton = () => (
  <FormButton
    title="Add an authenticator"
    text="Add an authenticator"
    label="Go on"
    button={{ variant: 'filled' }}
    {...ASKS_PASSWORD}
    submit={async (body, api) => {
      const begun = await unwrap(api.POST('/v1/account/authenticator', { body }));
      const { toDataURL } = await import('qrcode');
      return { ...begun, picture: await toDataURL(begun.uri, { width: 440 }) };
    }}
    onDone={({ uri, picture, recoveryCodes }) =>
      showRecoveryCodes(recoveryCodes, 'I have saved them', () => askForFirstCode(uri, picture))
    }
  >
    {PASSWORD}
  </FormButton>
);

export function AuthenticatorPanel({ account }: { account: Answer<'/v1/account'> }) {
  const { hasAuthenticator, recoveryCodesLeft, authenticatorIsRequired } = account;
  return (
    <Panel title="Authenticator" about="An app on your phone whose code you type after your password.">
      <Text mb="sm">
        {hasAuthenticator
          ? `Signing in needs a code. Recovery codes left: ${recoveryCodesLeft}.`
          : 'You have none, so your password alone signs you in.'}
      </Text>
      {hasAuthenticator ? (
        <Group gap="xs">
          <FormButton
            title="New recovery codes"
            text="New recovery codes"
            label="Make codes"
            {...ASKS_PASSWORD}
            submit={(body, api) => unwrap(api.POST('/v1/account/recovery-codes', { body }))}
            onDone={({ recoveryCodes }) => showRecoveryCodes(recoveryCodes, 'Done', closeDialog)}
          >
            <Text>The codes that you have now will stop working.</Text>
            {PASSWORD}
          </FormButton>
          <FormButton
            title="Remove your authenticator"
            label="Remove authenticator"
            danger
            {...ASKS_PASSWORD}
            submit={(body, api) => unwrap(api.POST('/v1/account/authenticator/remove', { body }))}
            done="Your authenticator was removed"
            onDone={setSession}
          >
            {authenticatorIsRequired && <Text>All staff need one, so you will be asked to add another.</Text>}
            {PASSWORD}
          </FormButton>
        </Group>
      ) : (
        <AddButton />
      )}
    </Panel>
  );
}
