import { Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { api, at, unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Booking } from '../api/types.js';
import { ActionButton } from '../ui/action.js';
import { useToday } from '../ui/clock.js';
import { FormButton } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Facts, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { addDays, formatDate, formatInstant } from '../ui/time.js';

export function Delivery({ booking: { id, timeZone, hasDelivery } }: { booking: Booking }) {
  const canWrite = useMay('bookings.manage');
  const today = useToday(timeZone);
  const query = useQuery({
    queryKey: ['delivery', id, hasDelivery],
    queryFn: () => (hasDelivery ? unwrap(api.GET('/v1/bookings/{id}/delivery', at(id))) : null),
    refetchInterval: false,
  });
  return (
    <Panel title="Delivery">
      <Loaded query={query}>
        {(delivery) => (
          <>
            {delivery ? (
              <Facts
                of={{
                  Link: delivery.url ?? 'Erased',
                  'Works until': formatDate(delivery.expiresOn, 'dated'),
                  Sent: delivery.sentAt ? formatInstant(delivery.sentAt, timeZone) : 'Not yet',
                }}
              />
            ) : (
              <Text c="dimmed">Send the customer a link to their photos, files or results.</Text>
            )}
            {canWrite && (
              <Group gap={6} mt="md" justify="flex-end">
                <FormButton
                  title="Delivery link"
                  text={delivery ? 'Change link' : 'Add link'}
                  label="Save"
                  done="The link is saved"
                  initial={{ url: delivery?.url ?? '', expiresOn: delivery?.expiresOn ?? addDays(today, 30) }}
                  submit={(body, api) => unwrap(api.PUT('/v1/bookings/{id}/delivery', { ...at(id), body }))}
                >
                  <TextField name="url" label="Address" type="url" placeholder="https://" required />
                  <TextField name="expiresOn" label="Works until" type="date" required />
                </FormButton>
                {delivery && !delivery.sentAt && (
                  <ActionButton
                    variant="filled"
                    done="The link is on its way"
                    run={(api) => unwrap(api.POST('/v1/bookings/{id}/delivery/send', at(id)))}
                  >
                    Send link
                  </ActionButton>
                )}
              </Group>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
