import { Alert, Code, Text } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useOwners } from '../api/catalogue.js';
import { at, unwrap } from '../api/client.js';
import { useAll, useGet, usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Sent } from '../api/types.js';
import { ADDS, ConfirmButton, FormButton } from '../ui/dialog.js';
import { SelectField, SwitchField, TextField } from '../ui/fields.js';
import { wordChoices, words } from '../ui/format.js';
import { Moment } from '../ui/moment.js';
import { Page, Pair } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';

type Grant = Sent<'/v1/api-keys', 'post'>;

const useRoles = () => useGet('/v1/roles').data?.items ?? [];

function NewKey({ roles }: { roles: ReturnType<typeof useRoles> }) {
  const about = (role?: string) => roles.find(({ id }) => id === role);
  return (
    <FormButton<Partial<Grant>, { key: string }>
      title="New API key"
      text="New key"
      label="Make key"
      button={ADDS}
      initial={{ newOwner: false }}
      submit={({ name, role, ...owner }, api) =>
        unwrap(
          api.POST('/v1/api-keys', {
            body: { name: name!, role: role!, ...(about(role)?.needsOwnerId && owner) },
          }),
        )
      }
      onDone={({ key }) => showSecret('Your new key', key)}
    >
      {({ role, newOwner }) => (
        <>
          <TextField name="name" label="Name" required />
          <SelectField
            name="role"
            label="Role"
            description={about(role)?.description}
            data={wordChoices(roles.map(({ id }) => id))}
            required
          />
          {about(role)?.needsOwnerId && <OwnerFields isNew={newOwner} />}
        </>
      )}
    </FormButton>
  );
}

function OwnerFields({ isNew }: { isNew?: boolean }) {
  const owners = useOwners();
  return (
    <>
      {isNew ? (
        <TextField
          name="ownerId"
          label="Owner id"
          description="Give their resources this id later."
          required
        />
      ) : (
        <SelectField
          name="ownerId"
          label="Owner id"
          data={owners}
          nothingFoundMessage="No such owner"
          required
        />
      )}
      <SwitchField name="newOwner" label="A new owner, who has no resources yet" />
    </>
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
        This is the last admin key. Unless the service has <Code>ADMIN_API_KEY</Code> set, make another first.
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
      about="Give each person and each program a key of its own. The log records which one acted."
      actions={canManage && roles.length > 0 && <NewKey roles={roles} />}
    >
      <PagedPanel
        pages={usePages('/v1/api-keys')}
        columns={{
          Name: ({ id, name }) => <Pair under={id}>{name}</Pair>,
          Role: ({ role, ownerId }) => <Pair under={ownerId}>{words(role)}</Pair>,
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
