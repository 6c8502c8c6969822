import { Alert, Stack } from '@mantine/core';
import { useState } from 'react';
import { useFirstResource } from '../api/catalogue.js';
import type { Offering } from '../api/types.js';
import { DaySlots, type SlotSearch } from '../bookings/slots.js';
import { useToday } from '../ui/clock.js';
import { Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';

const RESOURCE_IS = { resource_deleted: 'deleted', resource_paused: 'paused', resource_unlisted: 'unlisted' };

export const problemsOf = ({ problems }: Offering) =>
  problems.map(({ code, resourceName }) => `${resourceName} is ${RESOURCE_IS[code]}.`).join(' ');

function whyNotOffered({ archived, active, walkInOnly, onSale }: Offering) {
  if (archived) return 'It is archived.';
  if (!active) return 'It is switched off.';
  if (walkInOnly) return 'Only staff can book it.';
  return onSale ? undefined : 'Put its resources back on sale, or choose others under Draws on.';
}

export function Preview({ offering }: { offering: Offering }) {
  const reason = whyNotOffered(offering);
  const resource = useFirstResource(reason ? undefined : offering);
  return (
    <Panel title="Preview" about="What a customer is offered, as last saved.">
      <Stack gap="xs">
        {offering.problems.length > 0 && <Alert color="orange">{problemsOf(offering)}</Alert>}
        {reason ? (
          <Empty title="Customers are offered nothing" hint={reason} />
        ) : (
          <Loaded query={resource}>
            {({ timeZone = 'UTC' }) => <Slots offeringId={offering.id} zone={timeZone} />}
          </Loaded>
        )}
      </Stack>
    </Panel>
  );
}

function Slots({ offeringId, zone }: Pick<SlotSearch, 'offeringId' | 'zone'>) {
  const [date, setDate] = useState(useToday(zone));
  return <DaySlots search={{ offeringId, zone, date, asCustomer: true }} onDate={setDate} />;
}
