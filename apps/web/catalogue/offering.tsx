import { Grid, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useResources, useZoneOf } from '../api/catalogue.js';
import { api, at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Offering, Sent } from '../api/types.js';
import { SlotGrid, type SlotSearch, useSlots } from '../bookings/slots.js';
import { useToday } from '../shell/clock.js';
import { useSession } from '../shell/session.js';
import { FieldRow, SwitchField, TextField } from '../ui/fields.js';
import { DateInput } from '../ui/filters.js';
import { Form } from '../ui/form.js';
import { Page, Panel, TextLink } from '../ui/page.js';
import { Empty, Loaded, Loading } from '../ui/states.js';
import { zoneName } from '../ui/time.js';
import { IdField, idFrom, mayReplace } from './ids.js';
import { PolicyFields, SalesFields } from './policy-fields.js';
import { PriceFields } from './price-fields.js';
import { DrawFields, TimingFields } from './timing-fields.js';

type Draft = Sent<'/v1/offerings/{id}', 'put'> & { id?: string };

export default function OfferingPage() {
  const { id } = useParams();
  const query = useGet('/v1/offerings/{id}', { path: { id: id! } }, { enabled: !!id });
  if (!id) return <NewOffering />;
  // A form that began from an old copy would save it back.
  return (
    <Loaded query={query}>
      {(saved) => query.isFetchedAfterMount && <Editor key={id} initial={saved} saved={saved} />}
    </Loaded>
  );
}

function NewOffering() {
  const resources = useResources();
  if (!resources) return <Loading />;
  if (!resources[0]) {
    return (
      <Empty title="An offering needs a resource to sell">
        <TextLink to="/resources/edit">Add a resource</TextLink>
      </Empty>
    );
  }
  const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 } as const;
  return (
    <Editor
      initial={{
        name: '',
        active: true,
        draws: [{ resourceId: resources[0].id, units: 1 }],
        timing,
        holdSeconds: 900,
      }}
    />
  );
}

async function save({ id: given, ...body }: Draft, isNew: boolean) {
  const id = given ?? idFrom(body.name);
  return unwrap(api.PUT('/v1/offerings/{id}', { ...at(id), ...mayReplace(isNew), body }));
}

function Editor({ initial, saved }: { initial: Draft; saved?: Offering }) {
  const { canWrite } = useSession();
  const navigate = useNavigate();
  const zone = useZoneOf(saved);
  return (
    <Page
      title={saved?.name ?? 'New offering'}
      back={['Offerings', '/offerings']}
      about={saved && 'Changes apply to new bookings only.'}
    >
      <Grid>
        <Grid.Col span={{ base: 12, lg: 8 }}>
          <Form
            initial={initial}
            label="Save offering"
            done="The offering was saved"
            readOnly={!canWrite}
            submit={(draft) => save(draft, !saved)}
            onDone={({ id }) => saved ?? void navigate(`/offerings/edit/${id}`, { replace: true })}
          >
            {(draft) => <Fields draft={draft} isNew={!saved} />}
          </Form>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 4 }}>
          <Stack pos="sticky" top={72}>
            <Panel title="Preview" about="What a customer is offered, as last saved.">
              {saved && zone ? (
                <Preview offeringId={saved.id} zone={zone} />
              ) : (
                <Empty title="Save to see its slots" />
              )}
            </Panel>
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function Fields({ draft, isNew }: { draft: Draft; isNew: boolean }) {
  const zone = useZoneOf(draft) ?? 'UTC';
  return (
    <>
      <Panel title="Basics">
        <Stack>
          <FieldRow>
            <TextField name="name" label="Name" required />
            <IdField name={draft.name} isNew={isNew} />
          </FieldRow>
          <SwitchField name="active" label="On sale" />
        </Stack>
      </Panel>
      <DrawFields />
      <TimingFields zone={zone} />
      <PriceFields />
      <PolicyFields />
      <SalesFields zone={zone} />
    </>
  );
}

function Preview({ offeringId, zone }: Pick<SlotSearch, 'offeringId' | 'zone'>) {
  const [date, setDate] = useState(useToday(zone));
  const search = { offeringId, zone, date };
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <DateInput label="Date" value={date} onChange={(chosen) => chosen && setDate(chosen)} />
        <Text size="xs" c="dimmed">
          {zoneName(zone)}
        </Text>
      </Group>
      <Loaded query={useSlots(search)}>
        {({ slots }) => <SlotGrid search={search} slots={slots} onDate={setDate} />}
      </Loaded>
    </Stack>
  );
}
