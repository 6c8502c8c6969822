import { Text } from '@mantine/core';
import { IconUserShield } from '@tabler/icons-react';
import { api, unwrap } from '../api/client.js';
import { SELDOM, useGet, usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import { AccessSummary, useRoles } from '../ui/access-fields.js';
import { SwitchField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Page, Pair, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';
import { InviteButton, MemberActions, nameOf } from './staff-actions.js';

export default function Staff() {
  const roles = useRoles().filter(({ maySignIn }) => maySignIn);
  const options = useGet('/v1/session/options', undefined, SELDOM).data;
  const canManage = useMay('business.manage');
  const setup = canManage && roles.length > 0 && options && { roles, sendsMail: options.sendsMail };
  return (
    <Page
      title="Staff"
      about="Each person signs in as themselves, and history says who did what."
      actions={setup && <InviteButton {...setup} />}
    >
      <PagedPanel
        pages={usePages('/v1/staff')}
        columns={{
          Name: (member) => <Pair under={member.email}>{nameOf(member)}</Pair>,
          Role: (member) => <AccessSummary {...member} />,
          Status: ({ status, mailFailed, removedAt }) => (
            <>
              <Status of={status} color={status === 'invited' ? 'yellow' : undefined} />
              {mailFailed && !removedAt && <Text size="xs">Their link could not be mailed.</Text>}
            </>
          ),
          Authenticator: ({ status, hasAuthenticator }) =>
            status === 'active' && (hasAuthenticator ? 'Yes' : 'No'),
          Actions: (member) => setup && <MemberActions member={member} {...setup} />,
        }}
        empty={{
          icon: IconUserShield,
          title: 'No accounts yet',
          hint: 'Invite yourself first, as an admin.',
        }}
      />
      <Panel title="Signing in">
        <Loaded query={useGet('/v1/staff-policy')}>
          {(policy) => (
            <Form
              key={String(policy.requireAuthenticator)}
              initial={policy}
              label="Save rule"
              readOnly={!canManage}
              submit={(body) => unwrap(api.PUT('/v1/staff-policy', { body }))}
              done="The rule was saved"
            >
              <SwitchField
                name="requireAuthenticator"
                label="Everyone must use an authenticator"
                description="Someone who has none, you included, must add one before anything else. API keys need none."
              />
            </Form>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
