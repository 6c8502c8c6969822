/** The role of a key or a person, and how far it reaches. */
import { choicesOf, useOwners, useResources } from '../api/catalogue.js';
import { SELDOM, useGet } from '../api/hooks.js';
import type { Answer, Sent, Session } from '../api/types.js';
import { Choices, SelectField, SwitchField, TextField } from './fields.js';
import { useField } from './form-state.js';
import { wordChoices, words } from './format.js';
import { Pair } from './page.js';

type Roles = Answer<'/v1/roles'>['items'];
type Access = Omit<Sent<'/v1/api-keys', 'post'>, 'name'>;

export const useRoles = (): Roles => useGet('/v1/roles', undefined, SELDOM).data?.items ?? [];

/** What to send of a form's values. It leaves out what was entered for a role that was then changed. */
export function accessOf(roles: Roles, { role, ownerId, newOwner, resourceIds }: Partial<Access>): Access {
  const about = roles.find(({ id }) => id === role);
  return {
    role: role!,
    ...(about?.needsOwnerId && { ownerId, newOwner: newOwner ?? false }),
    ...(about?.canBeLimited && { resourceIds }),
  };
}

/** `roles` are those that may be chosen. */
export function AccessFields({ roles }: { roles: Roles }) {
  const role = useField<string>('role').value;
  const about = roles.find(({ id }) => id === role);
  return (
    <>
      <SelectField
        name="role"
        label="Role"
        description={about?.description}
        data={wordChoices(roles.map(({ id }) => id))}
        required
      />
      {about?.needsOwnerId && <OwnerFields />}
      {about?.canBeLimited && <ResourcesField />}
    </>
  );
}

function OwnerFields() {
  const owners = useOwners();
  const field = { name: 'ownerId', label: 'Owner id', required: true };
  return (
    <>
      {useField<boolean>('newOwner').value ? (
        <TextField {...field} description="Give their resources this id later." />
      ) : (
        <SelectField {...field} data={owners} nothingFoundMessage="No such owner" />
      )}
      <SwitchField name="newOwner" label="A new owner, who has no resources yet" />
    </>
  );
}

function ResourcesField() {
  const { value = [], set, error } = useField<string[]>('resourceIds');
  return (
    <Choices
      label="Only these resources"
      description="With none chosen, it is for all. Leave out a shared room: choosing it shows everyone’s bookings in it."
      data={choicesOf(useResources())}
      value={value}
      error={error}
      onChange={(ids) => set(ids.length ? ids : undefined)}
    />
  );
}

/** For a table's cell. */
export function AccessSummary({
  role,
  ownerId,
  resourceIds,
}: Pick<Session, 'role' | 'ownerId' | 'resourceIds'>) {
  const resources = useResources();
  const nameOf = (id: string) => resources?.find((each) => each.id === id)?.name ?? id;
  return <Pair under={ownerId ?? resourceIds?.map(nameOf).join(', ')}>{words(role)}</Pair>;
}
