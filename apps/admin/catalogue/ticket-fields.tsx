import { Stack } from '@mantine/core';
import { NumberField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';

export function TicketFields() {
  const isOn = useField<boolean>('issuesTickets').value;
  const isStock = useField<string>('timing.type').value === 'stock';
  return (
    <Panel title="At the door">
      <Stack>
        <SwitchField
          name="issuesTickets"
          label="Issue tickets"
          description="Each new booking gets a QR code for each place, which admits once. Bookings that were made before get none."
        />
        {isOn && !isStock && (
          <NumberField
            name="doorsOpenMinutes"
            label="Minutes before the start at which doors open"
            description="It applies to tickets that are already sold too."
            placeholder="60"
          />
        )}
      </Stack>
    </Panel>
  );
}
