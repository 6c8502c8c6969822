import { Alert, Grid, Stack } from '@mantine/core';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Resource, Sent } from '../api/types.js';
import { useSession } from '../shell/session.js';
import { FieldRow, NumberField, SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { plural } from '../ui/format.js';
import { Page, Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { formatSpan, LOCAL_ZONE } from '../ui/time.js';
import { HoursFields } from './hours-fields.js';
import { IdField, idFrom, mayReplace } from './ids.js';
import { CalendarFeed, Listing } from './resource-panels.js';

type Draft = Sent<'/v1/resources/{id}', 'put'> & Partial<Pick<Resource, 'id' | 'status'>>;

const ZONES = Intl.supportedValuesOf('timeZone');

export default function ResourcePage() {
  const { id } = useParams();

  const query = useGet('/v1/resources/{id}', { path: { id: id! } }, { enabled: !!id });
  if (!id) return <Editor />;
  // A form that began from an old copy would save it back.
  return (
    <Loaded query={query}>
      {(resource) => query.isFetchedAfterMount && <Editor key={id} resource={resource} />}
    </Loaded>
  );
}

async function save({ id: given, status, ...body }: Draft, isNew: boolean) {
  const id = given ?? idFrom(body.name);
  return unwrap(api.PUT('/v1/resources/{id}', { ...at(id), ...mayReplace(isNew), body }));
}

function Editor({ resource }: { resource?: Resource }) {
  const { canWrite, ownerId } = useSession();
  const navigate = useNavigate();
  const isFirst = useGet('/v1/offerings', { query: { limit: 1 } }).data?.items.length === 0;
  const [saved, setSaved] = useState<Awaited<ReturnType<typeof save>>>();
  const initial: Draft = resource ?? {
    name: '',
    capacity: 1,
    timeZone: LOCAL_ZONE,
    ownerId: ownerId ?? undefined,
  };
  return (
    <Page title={resource?.name ?? 'New resource'} back={['Resources', '/resources']}>
      <Grid>
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <Form
            initial={initial}
            label="Save resource"
            done="The resource was saved"
            readOnly={!canWrite}
            submit={(draft) => save(draft, !resource)}
            onDone={(result) => (resource ? setSaved(result) : void navigate(isFirst ? '/' : '/resources'))}
          >
            {({ name, timeZone = 'UTC' }) => (
              <>
                <Panel title="Basics">
                  <Stack>
                    <FieldRow>
                      <TextField name="name" label="Name" required />
                      <IdField name={name} isNew={!resource} />
                    </FieldRow>
                    <FieldRow>
                      <NumberField
                        name="capacity"
                        label="Capacity"
                        description="How many can be taken at once"
                        allowDecimal={false}
                        required
                      />
                      <SelectField
                        name="timeZone"
                        label="Time zone"
                        data={[...new Set([timeZone, 'UTC', ...ZONES])]}
                        searchable
                      />
                    </FieldRow>
                    <FieldRow>
                      <TextField
                        name="kind"
                        label="Kind"
                        description="Your own word, such as court or room"
                      />
                      <TextField
                        name="ownerId"
                        label="Owner id"
                        description="Keys with this id can manage it"
                        disabled={!!ownerId}
                      />
                    </FieldRow>
                  </Stack>
                </Panel>
                <HoursFields zone={timeZone} />
                {!!saved?.affectedCount && (
                  <Alert
                    color="orange"
                    title={`${plural(saved.affectedCount, 'booking')} in time that is now closed`}
                  >
                    They stand until you move or cancel them.
                    {saved.affectedBookings.slice(0, 20).map((booking) => (
                      <div key={booking.id}>
                        <TextLink to={`/bookings/${booking.id}`}>{formatSpan(booking, timeZone)}</TextLink>
                      </div>
                    ))}
                  </Alert>
                )}
              </>
            )}
          </Form>
        </Grid.Col>
        {resource && (
          <Grid.Col span={{ base: 12, lg: 4 }}>
            <Stack>
              <Listing resource={resource} />
              <CalendarFeed id={resource.id} />
            </Stack>
          </Grid.Col>
        )}
      </Grid>
    </Page>
  );
}
