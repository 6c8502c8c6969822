import { Group, Text } from '@mantine/core';
import { at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Moment } from '../ui/moment.js';
import { Panel } from '../ui/page.js';
import { showSecret } from '../ui/secret.js';
import { Loaded } from '../ui/states.js';

export function CalendarFeed({ id }: { id: string }) {
  const canWrite = useMay('catalogue.edit');
  return (
    <Panel title="Calendar feed">
      <Loaded query={useGet('/v1/resources/{id}/calendar-feed', { path: { id } })}>
        {({ active, issuedAt }) => (
          <>
            <Text c="dimmed">
              {active ? (
                <>
                  It has had an address since <Moment at={issuedAt!} />.
                </>
              ) : (
                'A secret address lets a calendar app show its bookings.'
              )}
            </Text>
            {canWrite && (
              <Group gap={6} mt="md">
                <ConfirmButton
                  title="Calendar feed"
                  label={active ? 'Replace address' : 'Make address'}
                  submit={(_, api) => unwrap(api.POST('/v1/resources/{id}/calendar-feed', at(id)))}
                  onDone={({ url }) => showSecret('The feed’s address', url)}
                >
                  Anyone with the address can read this calendar. Any earlier address stops working.
                </ConfirmButton>
                {active && (
                  <ConfirmButton
                    title="Calendar feed"
                    text="Revoke"
                    label="Revoke address"
                    done="The address was revoked"
                    danger
                    submit={(_, api) => unwrap(api.DELETE('/v1/resources/{id}/calendar-feed', at(id)))}
                  >
                    Calendar apps that use it stop getting this calendar.
                  </ConfirmButton>
                )}
              </Group>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
