import { Alert, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Resource, SavedResource, Sent } from '../api/types.js';
import { useSession } from '../shell/session.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SelectField, TextField } from '../ui/fields.js';
import { plural } from '../ui/format.js';
import { Panel, TextLink } from '../ui/page.js';
import { formatSpan, LOCAL_ZONE } from '../ui/time.js';
import { Editor, Fresh, NameFields } from './editor.js';
import { HoursFields } from './hours-fields.js';
import { CalendarFeed, Listing } from './resource-panels.js';

type Draft = Sent<'/v1/resources/{id}', 'put'> & Partial<Pick<Resource, 'id' | 'status'>>;

const ZONES = Intl.supportedValuesOf('timeZone');

export default function ResourcePage() {
  const { id } = useParams();
  const { ownerId } = useSession();
  const query = useGet('/v1/resources/{id}', { path: { id: id! } }, { enabled: !!id });
  if (!id)
    return (
      <ResourceEditor
        initial={{ name: '', capacity: 1, timeZone: LOCAL_ZONE, ownerId: ownerId ?? undefined }}
      />
    );
  return (
    <Fresh query={query}>
      {(saved) => (
        <ResourceEditor
          key={id}
          initial={saved}
          aside={
            <>
              <Listing resource={saved} />
              <CalendarFeed id={id} />
            </>
          }
        />
      )}
    </Fresh>
  );
}

function ResourceEditor({ initial, aside }: { initial: Draft; aside?: ReactNode }) {
  const navigate = useNavigate();
  const isFirst = useGet('/v1/offerings', { query: { limit: 1 } }).data?.items.length === 0;
  const [saved, setSaved] = useState<SavedResource>();
  return (
    <Editor
      noun="resource"
      initial={initial}
      save={(target, { status, ...body }) => unwrap(api.PUT('/v1/resources/{id}', { ...target, body }))}
      onSaved={(result) => (initial.id ? setSaved(result) : void navigate(isFirst ? '/' : '/resources'))}
      aside={aside}
    >
      {({ timeZone = 'UTC' }) => (
        <>
          <Basics zone={timeZone} />
          <HoursFields zone={timeZone} />
          {!!saved?.affectedCount && <Affected {...saved} />}
        </>
      )}
    </Editor>
  );
}

function Basics({ zone }: { zone: string }) {
  const { ownerId } = useSession();
  return (
    <Panel title="Basics">
      <Stack>
        <NameFields />
        <FieldRow>
          <NumberField
            name="capacity"
            label="Capacity"
            description="How many can be taken at once"
            allowDecimal={false}
            required
          />
          <SelectField name="timeZone" label="Time zone" data={[...new Set([zone, 'UTC', ...ZONES])]} />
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
  );
}

const Affected = ({ affectedCount, affectedBookings, timeZone = 'UTC' }: SavedResource) => (
  <Alert color="orange" title={`${plural(affectedCount ?? 0, 'booking')} in time that is now closed`}>
    They stand until you move or cancel them.
    {affectedBookings?.slice(0, 20).map((booking) => (
      <div key={booking.id}>
        <TextLink to={`/bookings/${booking.id}`}>{formatSpan(booking, timeZone)}</TextLink>
      </div>
    ))}
  </Alert>
);
