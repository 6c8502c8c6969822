import { useParams } from 'react-router';
import { choicesOf, resourceIdsOf, useOffering, useResources } from '../api/catalogue.js';
import type { Offering } from '../api/types.js';
import { FieldRow, ListField } from '../ui/field-groups.js';
import { Choices, NumberField, SelectField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';

type Draw = Offering['draws'][number];

const TAKES = [
  { value: 'hour', label: 'Each clock hour' },
  { value: 'day', label: 'Each day' },
  { value: 'stock', label: 'For good' },
];

const CHOICES = [
  { value: 'first', label: 'The first that is free' },
  { value: 'least_used', label: 'The least used that day' },
];

function ResourcesField({ path }: { path: string }) {
  const { value, set } = useField<Draw>(path);
  const errors = [useField(`${path}.resourceId`).error, useField(`${path}.anyOf`).error];
  const { resourceId, anyOf, split, choose, ...rest } = value!;
  const chosen = resourceIdsOf({ draws: [value!] });
  const inUse = choicesOf(useResources());
  // Saving the form draws on whichever resource has the id now, so that is the one to show.
  const deleted = (useOffering(useParams().id).data?.problems ?? [])
    .filter(({ code, resourceId }) => code === 'resource_deleted' && chosen.includes(resourceId))
    .filter(({ resourceId }) => !inUse.some((choice) => choice.value === resourceId))
    .map(({ resourceId, resourceName }) => ({ value: resourceId, label: `${resourceName} (deleted)` }));
  return (
    <Choices
      label="Resource"
      description="With several, a booking takes any one that is free."
      required
      data={[...deleted, ...inUse]}
      value={chosen}
      error={errors.find(Boolean)}
      onChange={(ids) =>
        set({ ...rest, ...(ids.length > 1 ? { anyOf: ids, split, choose } : { resourceId: ids[0] }) })
      }
    />
  );
}

export const DrawFields = () => (
  <Panel
    title="Draws on"
    about="A booking takes all of these, or nothing. The first sets the time zone and opening hours."
  >
    <ListField<Partial<Draw>> name="draws" noun="resource" fresh={{ units: 1 }} keepEmpty>
      {(path, { anyOf }) => (
        <>
          <ResourcesField path={path} />
          <FieldRow>
            <NumberField name={`${path}.units`} label="Units" placeholder="1" />
            <SelectField
              name={`${path}.per`}
              label="Takes them for"
              placeholder="The booking’s own time"
              data={TAKES}
              clearable
            />
          </FieldRow>
          {anyOf && (
            <>
              <SelectField
                name={`${path}.choose`}
                label="Unless one is asked for, take"
                placeholder="The first that is free"
                data={CHOICES}
                clearable
              />
              <SwitchField name={`${path}.split`} label="One booking may be spread over several of them" />
            </>
          )}
        </>
      )}
    </ListField>
  </Panel>
);
