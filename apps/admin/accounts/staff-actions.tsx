import { Button, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { Schemas } from '../../../libs/client/index.js';
import { at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Sent } from '../api/types.js';
import { AccessFields, accessOf, type useRoles } from '../ui/access-fields.js';
import { announce } from '../ui/action.js';
import { ADDS, FormButton, openForm } from '../ui/dialog.js';
import { SwitchField, TextField } from '../ui/fields.js';
import { showSecret } from '../ui/secret.js';
import { Loaded } from '../ui/states.js';
import { SessionRows } from './session-rows.js';

type Member = Schemas['StaffMember'];

/** What the forms need to know of the service. */
interface Setup {
  roles: ReturnType<typeof useRoles>;
  sendsMail: boolean;
}

export const nameOf = ({ name, status }: Member) =>
  name ?? (status === 'erased' ? '(erased)' : 'Whoever opens the link');

function passOn({ link, ...member }: Member & { link: string | null }) {
  if (link) showSecret(`The link for ${member.name ?? 'a new admin'}`, new URL(link, location.origin).href);
  else announce(`A link is on its way to ${member.email}`);
}

const DETAILS = (
  <>
    <TextField name="name" label="Name" autoComplete="off" required data-autofocus />
    <TextField name="email" label="Email" type="email" autoComplete="off" required />
  </>
);

const Delivery = ({ sendsMail }: { sendsMail: boolean }) =>
  sendsMail ? (
    <SwitchField name="byMail" label="Mail the link" description="Otherwise you get it, to pass on." />
  ) : (
    <Text c="dimmed">You get a link to pass on, with which they choose a password.</Text>
  );

export const InviteButton = ({ roles, sendsMail }: Setup) => (
  <FormButton<Partial<Sent<'/v1/staff', 'post'>>, Parameters<typeof passOn>[0]>
    title="Invite someone"
    text="Invite someone"
    label="Invite"
    button={ADDS}
    initial={{ byMail: sendsMail }}
    blame={{ address_in_use: 'email' }}
    submit={({ name, email, byMail, ...access }, api) =>
      unwrap(
        api.POST('/v1/staff', { body: { name: name!, email: email!, byMail, ...accessOf(roles, access) } }),
      )
    }
    onDone={passOn}
  >
    {DETAILS}
    <AccessFields roles={roles} />
    <Delivery sendsMail={sendsMail} />
  </FormButton>
);

function Sessions({ id }: { id: string }) {
  return (
    <Loaded query={useGet('/v1/staff/{id}/sessions', { path: { id } })}>
      {({ items }) =>
        items.length ? <SessionRows rows={items} /> : <Text>They are signed in nowhere.</Text>
      }
    </Loaded>
  );
}

/** By label. What does not apply to this person is false. */
function actionsFor(member: Member, { roles, sendsMail }: Setup) {
  const { id, status, role, ownerId, resourceIds, email } = member;
  const name = member.name ?? 'this account';
  const [isCurrent, byMail] = [!member.removedAt, sendsMail && !!email];
  return {
    'Change role':
      isCurrent &&
      (() =>
        openForm({
          title: `The role of ${name}`,
          label: 'Save role',
          initial: { role, ownerId: ownerId ?? undefined, resourceIds: resourceIds ?? undefined },
          submit: (access, api) =>
            unwrap(api.PUT('/v1/staff/{id}/role', { ...at(id), body: accessOf(roles, access) })),
          done: 'The role was saved',
          children: <AccessFields roles={roles} />,
        })),
    'Change name or address':
      isCurrent &&
      (() =>
        openForm({
          title: `The details of ${name}`,
          label: 'Save details',
          initial: { name: member.name ?? '', email: email ?? '' },
          blame: { address_in_use: 'email' },
          submit: (body, api) => unwrap(api.PUT('/v1/staff/{id}/details', { ...at(id), body })),
          done: 'The details were saved',
          children: DETAILS,
        })),
    [status === 'invited' ? 'Invite again' : 'Reset password']:
      isCurrent &&
      (() =>
        openForm({
          title: `A new link for ${name}`,
          label: 'Make link',
          initial: { byMail },
          disposable: true,
          submit: (body, api) => unwrap(api.POST('/v1/staff/{id}/link', { ...at(id), body })),
          onDone: passOn,
          children: (
            <>
              <Text>
                Their earlier links stop working. A password that they have works until they set another.
              </Text>
              <Delivery sendsMail={byMail} />
            </>
          ),
        })),
    Sessions:
      status === 'active' &&
      (() =>
        openForm({
          title: `Where ${name} is signed in`,
          label: 'Sign out everywhere',
          initial: {},
          submit: (_, api) => unwrap(api.DELETE('/v1/staff/{id}/sessions', at(id))),
          done: `${name} was signed out`,
          children: <Sessions id={id} />,
        })),
    'Remove authenticator':
      isCurrent &&
      member.hasAuthenticator &&
      (() =>
        openForm({
          title: `Remove the authenticator of ${name}`,
          label: 'Remove authenticator',
          initial: {},
          danger: true,
          submit: (_, api) => unwrap(api.DELETE('/v1/staff/{id}/authenticator', at(id))),
          done: 'The authenticator was removed',
          children: <Text>Their password alone will sign them in. Make sure that it is they who asked.</Text>,
        })),
    'Remove from the staff':
      isCurrent &&
      (() =>
        openForm({
          title: `Remove ${name}`,
          label: 'Remove',
          initial: {},
          danger: true,
          submit: (_, api) => unwrap(api.DELETE('/v1/staff/{id}', at(id))),
          done: 'The account was removed',
          children: (
            <Text>
              They are signed out at once, and cannot sign in again. History goes on naming them. Any API key
              that they know still works.
            </Text>
          ),
        })),
    'Erase their details':
      status === 'removed' &&
      !!email &&
      (() =>
        openForm({
          title: `Erase ${name}`,
          label: 'Erase',
          initial: {},
          danger: true,
          submit: (_, api) => unwrap(api.POST('/v1/staff/{id}/erase', at(id))),
          done: 'The details were erased',
          children: (
            <Text>Their name and address go from history and the log too. This cannot be undone.</Text>
          ),
        })),
  };
}

export function MemberActions({ member, ...setup }: Setup & { member: Member }) {
  const items = Object.entries(actionsFor(member, setup)).flatMap(([label, open]) =>
    open ? (
      <Menu.Item key={label} onClick={open}>
        {label}
      </Menu.Item>
    ) : (
      []
    ),
  );
  if (!items.length) return null;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" size="xs" rightSection={<IconChevronDown size={14} />}>
          Manage
        </Button>
      </Menu.Target>
      <Menu.Dropdown>{items}</Menu.Dropdown>
    </Menu>
  );
}
