import { Button, Stack, Text, Timeline } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import { Page, Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';

const STEPS = [
  {
    title: 'Add a resource',
    text: 'A resource is what can run out: a room, a court, a person’s time, 200 seats. It has a capacity, a time zone and opening hours.',
    to: '/resources/edit',
  },
  {
    title: 'Create an offering',
    text: 'An offering is what people book: an hour on the court, a night in the room. It has a length, a price and your policies.',
    to: '/offerings/edit',
  },
  {
    title: 'Take a booking',
    text: 'Click a free time on the calendar. To sell online, make a storefront key and call the API from your shop’s server.',
  },
];

/** What an empty install shows in place of Today. */
export function Guide() {
  const canWrite = useMay('catalogue.edit');
  const query = useGet('/v1/resources', { query: { limit: 1 } });
  return (
    <Stack maw={680} mx="auto" mt="xl">
      <Page title="Welcome to Holdfast" about="Three steps lead to your first booking.">
        <Panel>
          <Loaded query={query}>
            {({ items: { length: done } }) => (
              <Timeline active={done} bulletSize={30} lineWidth={2} p="md">
                {STEPS.map(({ title, text, to }, index) => (
                  <Timeline.Item
                    key={title}
                    title={title}
                    bullet={index < done ? <IconCheck size={16} aria-label="Done" /> : index + 1}
                  >
                    <Text c="dimmed">{text}</Text>
                    {index === done && canWrite && (
                      <Button component={Link} to={to!} mt="sm">
                        {title}
                      </Button>
                    )}
                  </Timeline.Item>
                ))}
              </Timeline>
            )}
          </Loaded>
        </Panel>
      </Page>
    </Stack>
  );
}
