import { IconKey } from '@tabler/icons-react';
import { api, at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import type { Sent } from '../api/types.js';
import { useSession } from '../shell/session.js';
import { ADDS, ConfirmButton, FormButton } from '../ui/dialog.js';
import { SelectField, TextField } from '../ui/fields.js';
import { wordChoices, words } from '../ui/format.js';
import { Page, Pair } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';

const ROLES = {
  storefront: 'For your shop’s server. It acts for customers, and cannot sign in here.',
  owner: 'Manages the resources with its owner id, and their bookings.',
  auditor: 'Reads everything, and changes nothing.',
  metrics: 'For Prometheus. It reads the metrics, and nothing else.',
  admin: 'Does everything.',
};

const NewKey = () => (
  <FormButton
    title="New API key"
    text="New key"
    label="Make key"
    button={ADDS}
    initial={{ name: '', role: 'storefront' }}
    submit={({ ownerId, ...grant }: Sent<'/v1/api-keys', 'post'>) =>
      unwrap(api.POST('/v1/api-keys', { body: grant.role === 'owner' ? { ...grant, ownerId } : grant }))
    }
    onDone={({ key }) => showSecret('Your new key', key)}
  >
    {({ role }) => (
      <>
        <TextField name="name" label="Name" required />
        <SelectField
          name="role"
          label="Role"
          description={ROLES[role]}
          data={wordChoices(Object.keys(ROLES))}
        />
        {role === 'owner' && <TextField name="ownerId" label="Owner id" required />}
      </>
    )}
  </FormButton>
);

export default function ApiKeys() {
  const { isAdmin } = useSession();
  return (
    <Page
      title="API keys"
      about="Give each person and each program a key of its own. The log records which one acted."
      actions={isAdmin && <NewKey />}
    >
      <PagedPanel
        pages={usePages('/v1/api-keys')}
        columns={{
          Name: ({ id, name }) => <Pair under={id}>{name}</Pair>,
          Role: ({ role, ownerId }) => <Pair under={ownerId}>{words(role)}</Pair>,
          Made: ({ createdAt }) => formatInstant(createdAt),
          Status: ({ revokedAt }) => <Status of={revokedAt ? 'revoked' : 'active'} />,
          Actions: ({ id, name, revokedAt }) =>
            isAdmin &&
            !revokedAt && (
              <ConfirmButton
                title={`Revoke ${name}`}
                text="Revoke"
                label="Revoke key"
                done="The key was revoked"
                danger
                submit={() => unwrap(api.DELETE('/v1/api-keys/{id}', at(id)))}
              >
                It stops working, and whoever signed in with it is signed out. This cannot be undone.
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
