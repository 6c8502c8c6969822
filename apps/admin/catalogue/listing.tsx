import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useNavigate } from 'react-router';
import type { Holdfast } from '../../../libs/client/index.js';
import { useOfferings } from '../api/catalogue.js';
import { api, isRefusal, queryClient, unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Resource } from '../api/types.js';
import { sentences } from '../bookings/outcome.js';
import { notDoneYet } from '../bookings/preview.js';
import { queryOf } from '../ui/address.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { explain } from '../ui/faults.js';
import { Form } from '../ui/form.js';
import { plural, words } from '../ui/format.js';
import { Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { forgetUnsaved } from '../ui/unsaved.js';

const CHANGES = {
  activate: { to: 'active', effect: 'Customers and staff can book it.' },
  unlist: { to: 'unlisted', effect: 'Only staff can book it.' },
  pause: { to: 'paused', effect: 'Nobody can book it.' },
  delete: { to: 'deleted', effect: 'It is gone for good. Past bookings stay.' },
};
type Action = keyof typeof CHANGES;

function withdraw(api: Holdfast, id: string, action: Exclude<Action, 'activate'>, dryRun?: boolean) {
  const init = { params: { path: { id }, query: { dryRun } } };
  return unwrap(
    action === 'delete'
      ? api.DELETE('/v1/resources/{id}', init)
      : api.POST(`/v1/resources/{id}/${action}`, init),
  );
}

export function Listing({ resource }: { resource: Resource }) {
  const canWrite = useMay('catalogue.edit');
  const { id, name, status } = resource;
  const others = (Object.keys(CHANGES) as Action[]).filter((action) => CHANGES[action].to !== status);
  const ask = (action: Action) =>
    openDialog({
      title: `${words(action)} ${name}`,
      children: action === 'activate' ? <Activate id={id} /> : <Withdraw id={id} action={action} />,
    });
  return (
    <Panel title="Listing" actions={<Status of={status} />}>
      <Text c="dimmed">{Object.values(CHANGES).find(({ to }) => to === status)?.effect}</Text>
      {canWrite && (
        <Group gap={6} mt="md">
          {others.map((action) => (
            <Button key={action} variant="default" size="xs" onClick={() => ask(action)}>
              {words(action)}
            </Button>
          ))}
        </Group>
      )}
    </Panel>
  );
}

const Activate = ({ id }: { id: string }) => (
  <Form
    initial={{}}
    label="Activate"
    submit={(_, api) => unwrap(api.POST('/v1/resources/{id}/activate', { params: { path: { id } } }))}
    done={({ name, status }) => `${name} is ${status}`}
    onCancel={closeDialog}
    onDone={closeDialog}
  >
    <Text>{CHANGES.activate.effect}</Text>
  </Form>
);

/** Rehearses the change first, to say what it would do or what stands in its way. */
function Withdraw({ id, action }: { id: string; action: Exclude<Action, 'activate'> }) {
  const navigate = useNavigate();
  const offerings = useOfferings(id) ?? [];
  const queryKey = ['rehearsal', useId()];
  const rehearsal = useQuery({
    queryKey,
    queryFn: () => withdraw(api, id, action, true),
    staleTime: 'static',
    refetchInterval: false,
  });
  if (isRefusal(rehearsal.error)) {
    return (
      <Stack>
        <Alert color="orange">{explain(rehearsal.error!)}</Alert>
        <TextLink to={`/bookings?${queryOf({ resourceId: id, stage: 'all' })}`}>See its bookings</TextLink>
      </Stack>
    );
  }
  /** Someone may have placed a hold since the dialog said what would be cancelled. */
  async function requireSameEffect() {
    const [seen, current] = [rehearsal.data!, await withdraw(api, id, action, true)];
    queryClient.setQueryData(queryKey, current);
    if (current.cancelledBookings > seen.cancelledBookings || current.voidedEntries > seen.voidedEntries)
      throw notDoneYet();
  }
  function finish() {
    closeDialog();
    if (action !== 'delete') return;
    forgetUnsaved();
    void navigate('/resources');
  }
  return (
    <Loaded query={rehearsal}>
      {({ cancelledBookings, voidedEntries }) => (
        <Form
          initial={{}}
          label={words(action)}
          danger={action === 'delete' || cancelledBookings > 0}
          submit={async (_, api, isRepeat) => {
            if (!isRepeat) await requireSameEffect();
            return withdraw(api, id, action);
          }}
          done={({ name, status, cancelledBookings }) =>
            sentences(
              `${name} is ${status}.`,
              cancelledBookings && `That cancelled ${plural(cancelledBookings, 'unconfirmed booking')}.`,
            )
          }
          onCancel={closeDialog}
          onDone={finish}
        >
          <Text>{CHANGES[action].effect}</Text>
          {cancelledBookings > 0 && (
            <Text>This cancels {plural(cancelledBookings, 'unconfirmed booking')}.</Text>
          )}
          {voidedEntries > 0 && <Text>This voids {plural(voidedEntries, 'place')} on the waitlist.</Text>}
          {offerings.length > 0 && <Text>It is sold as {offerings.map(({ name }) => name).join(', ')}.</Text>}
        </Form>
      )}
    </Loaded>
  );
}
