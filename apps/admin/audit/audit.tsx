import { Stack, Tabs } from '@mantine/core';
import { oneOf, useFilters } from '../ui/address.js';
import { Page } from '../ui/page.js';
import { Log } from './log.js';
import { TimeTravel } from './time-travel.js';

export default function Audit() {
  const [filters, set] = useFilters();
  const tab = oneOf(['past'], filters.tab) ?? 'log';
  return (
    <Page title="Audit" about="Every change is an event, with who caused it and when.">
      <Tabs value={tab} onChange={(value) => set({ tab: value! })}>
        <Tabs.List>
          <Tabs.Tab value="log">Log</Tabs.Tab>
          <Tabs.Tab value="past">Time travel</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value={tab} pt="lg">
          <Stack gap="lg">{tab === 'log' ? <Log /> : <TimeTravel />}</Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
