import { Stack } from '@mantine/core';
import { useNavigate, useParams } from 'react-router';
import { useResources } from '../api/catalogue.js';
import { api, at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useMay, useSession, useSettings } from '../api/session.js';
import type { Resource, SavedResource } from '../api/types.js';
import { OutOfStepBookings } from '../bookings/out-of-step.js';
import { EditForm } from '../ui/edit-form.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Form, useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';
import { Loaded, Loading } from '../ui/states.js';
import { LOCAL_ZONE } from '../ui/time.js';
import { ZoneField } from '../ui/zone-field.js';
import { CalendarFeed } from './calendar-feed.js';
import { creating, EditorPage, NameFields, savedOutcome } from './editor.js';
import { HoursFields } from './hours-fields.js';
import { Listing } from './listing.js';

export default function ResourcePage() {
  const { id } = useParams();
  return id ? <EditResource key={id} id={id} /> : <NewResource />;
}

function NewResource() {
  const navigate = useNavigate();
  const { ownerId } = useSession();
  const canWrite = useMay('catalogue.edit');
  const { timeZone, effectiveTimeZone } = useSettings();
  const resources = useResources();
  const isFirst = useGet('/v1/offerings', { query: { limit: 1 } }).data?.items.length === 0;
  if (!resources) return <Loading />;
  // An empty install knows no zone but the browser's.
  const zone = timeZone ?? (resources.length ? effectiveTimeZone : LOCAL_ZONE);
  return (
    <EditorPage noun="resource">
      <Form
        initial={{ name: '', capacity: 1, timeZone: zone, ownerId: ownerId ?? undefined }}
        label="Save resource"
        readOnly={!canWrite}
        submit={(draft, api) => unwrap(api.PUT('/v1/resources/{id}', creating(draft)))}
        done={({ name }) => `${name} was added`}
        onDone={() => void navigate(isFirst ? '/' : '/resources')}
      >
        <Fields />
      </Form>
    </EditorPage>
  );
}

const editableOf = ({
  status,
  affectedCount,
  affectedBookings,
  outOfStep,
  ...body
}: Resource & Partial<Omit<SavedResource, keyof Resource>>) => body;

function EditResource({ id }: { id: string }) {
  const canWrite = useMay('catalogue.edit');
  return (
    <Loaded query={useGet('/v1/resources/{id}', { path: { id } })}>
      {(resource) => (
        <EditorPage
          noun="resource"
          name={resource.name}
          aside={
            <>
              <Listing resource={resource} />
              <CalendarFeed id={id} />
            </>
          }
        >
          <OutOfStepBookings resourceId={id} />
          <EditForm
            label="Save resource"
            readOnly={!canWrite}
            read={() => api.GET('/v1/resources/{id}', at(id))}
            bodyOf={editableOf}
            write={(body, api, headers) => api.PUT('/v1/resources/{id}', { ...at(id), headers, body })}
            done={savedOutcome('resource')}
          >
            <Fields />
          </EditForm>
        </EditorPage>
      )}
    </Loaded>
  );
}

function Fields() {
  const { ownerId } = useSession();
  const { value: zone = 'UTC' } = useField<string>('timeZone');
  return (
    <>
      <Panel title="Basics">
        <Stack>
          <NameFields />
          <FieldRow>
            <NumberField
              name="capacity"
              label="Capacity"
              description="How many can be taken at once"
              required
            />
            <ZoneField name="timeZone" label="Time zone" required />
          </FieldRow>
          <FieldRow>
            <TextField name="kind" label="Kind" description="Your own word, such as court or room" />
            <TextField
              name="ownerId"
              label="Owner id"
              description="Keys with this id can manage it"
              disabled={!!ownerId}
            />
          </FieldRow>
        </Stack>
      </Panel>
      <HoursFields zone={zone} />
    </>
  );
}
