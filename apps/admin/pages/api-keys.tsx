import { Alert, Code, Text } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { at, unwrap } from '../api/client.js';
import { useAll, usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Sent } from '../api/types.js';
import { AccessFields, accessOf, AccessSummary, useRoles } from '../ui/access-fields.js';
import { ADDS, ConfirmButton, FormButton } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Moment } from '../ui/moment.js';
import { Page, Pair } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';

type Grant = Sent<'/v1/api-keys', 'post'>;

function NewKey({ roles }: { roles: ReturnType<typeof useRoles> }) {
  return (
    <FormButton<Partial<Grant>, { key: string }>
      title="New API key"
      text="New key"
      label="Make key"
      button={ADDS}
      initial={{}}
      submit={(values, api) =>
        unwrap(api.POST('/v1/api-keys', { body: { name: values.name!, ...accessOf(roles, values) } }))
      }
      onDone={({ key }) => showSecret('Your new key', key)}
    >
      <TextField name="name" label="Name" required />
      <AccessFields roles={roles} />
    </FormButton>
  );
}

function LastAdminWarning({ id }: { id: string }) {
  const keys = useAll('/v1/api-keys', undefined, { staleTime: 0 }).data ?? [];
  const makeKeys = useRoles().filter(({ permissions }) => permissions.includes('business.manage'));
  const admins = keys.filter(
    ({ role, revokedAt }) => !revokedAt && makeKeys.some((each) => each.id === role),
  );
  return (
    admins.length === 1 &&
    admins[0]!.id === id && (
      <Alert color="orange">
        This is the last admin key. Unless an admin has an account, or the service has{' '}
        <Code>ADMIN_API_KEY</Code> set, make another first.
      </Alert>
    )
  );
}

export default function ApiKeys() {
  const canManage = useMay('business.manage');
  const roles = useRoles();
  return (
    <Page
      title="API keys"
      about="Give each program a key of its own. The log records which one acted. People get an account under Staff."
      actions={canManage && roles.length > 0 && <NewKey roles={roles} />}
    >
      <PagedPanel
        pages={usePages('/v1/api-keys')}
        columns={{
          Name: ({ id, name }) => <Pair under={id}>{name}</Pair>,
          Role: (key) => <AccessSummary {...key} />,
          Made: ({ createdAt }) => <Moment at={createdAt} />,
          Status: ({ revokedAt }) => <Status of={revokedAt ? 'revoked' : 'active'} />,
          Actions: ({ id, name, revokedAt }) =>
            canManage &&
            !revokedAt && (
              <ConfirmButton
                title={`Revoke ${name}`}
                text="Revoke"
                label="Revoke key"
                done="The key was revoked"
                danger
                submit={(_, api) => unwrap(api.DELETE('/v1/api-keys/{id}', at(id)))}
              >
                <Text>
                  It stops working, and whoever signed in with it is signed out. This cannot be undone.
                </Text>
                <LastAdminWarning id={id} />
              </ConfirmButton>
            ),
        }}
        empty={{
          icon: IconKey,
          title: 'No keys yet',
          hint: 'A key that is set with ADMIN_API_KEY is not listed.',
        }}
      />
    </Page>
  );
}
