import { TagsInput } from '@mantine/core';
import { useAll } from '../api/hooks.js';
import { useOfferings } from '../api/catalogue.js';
import { useMay } from '../api/session.js';
import { useField } from './form-state.js';

/** The groups that customers are in, and those that have prices of their own. */
export function useGroups() {
  const joined =
    useAll('/v1/customer-groups', undefined, { enabled: useMay('business.read') }).data?.map(
      ({ id }) => id,
    ) ?? [];
  const priced =
    useOfferings()?.flatMap(({ price }) => price?.rules?.flatMap(({ group }) => group ?? []) ?? []) ?? [];
  return [...new Set([...joined, ...priced])].sort();
}

export function GroupsField() {
  const { value = [], set, error } = useField<string[]>('groups');
  const groups = useGroups();
  if (!useMay('bookings.set-price')) return null;
  return (
    <TagsInput
      label="Groups"
      description="A rate can be for a group, such as members. Choose one, or type a new one."
      data={groups}
      value={value}
      error={error}
      onChange={set}
    />
  );
}
