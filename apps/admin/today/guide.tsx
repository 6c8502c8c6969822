import { Button, Stack, Text, Timeline } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { useAll, useGet } from '../api/hooks.js';
import { useMay, useSession } from '../api/session.js';
import { isOnSite } from '../site/channels.js';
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
    title: 'Publish it',
    text: 'Put it on your booking site, under your name and logo. If you sell only at the desk, skip this and click a free time on the calendar.',
    to: '/site',
  },
  {
    title: 'Make a first booking',
    text: 'Open your site and book as a customer would. The booking then shows here.',
  },
];

function Steps({ done }: { done: number }) {
  const canWrite = useMay('catalogue.edit');
  const { sandbox } = useSession();
  return (
    <Timeline active={done} bulletSize={30} lineWidth={2} p="md">
      {STEPS.map(({ title, text, to }, index) => (
        <Timeline.Item
          key={title}
          title={title}
          bullet={index < done ? <IconCheck size={16} aria-label="Done" /> : index + 1}
        >
          {index >= done && (
            <Text c="dimmed">
              {text} {!to && sandbox && 'In this sandbox, no card is charged.'}
            </Text>
          )}
          {index === done &&
            canWrite &&
            (to ? (
              <Button component={Link} to={to} mt="sm">
                {title}
              </Button>
            ) : (
              <Button component="a" href="/book" target="_blank" mt="sm">
                Open your site
              </Button>
            ))}
        </Timeline.Item>
      ))}
    </Timeline>
  );
}

/** What an install with no offering shows in place of Today. */
export function Welcome() {
  const query = useGet('/v1/resources', { query: { limit: 1 } });
  return (
    <Stack maw={680} mx="auto" mt="xl">
      <Page title="Welcome to Holdfast" about="Four steps lead to your first booking.">
        <Panel>
          <Loaded query={query}>{({ items }) => <Steps done={items.length} />}</Loaded>
        </Panel>
      </Page>
    </Stack>
  );
}

const NO_SALE = ['awaiting_payment', 'expired'];

/** The rest of the guide, which stays on Today until something has been booked. */
export function NextSteps() {
  const canManage = useMay('business.manage');
  const counts = useGet('/v1/bookings/counts').data?.counts;
  const isNew =
    canManage &&
    !!counts &&
    Object.entries(counts).every(([stage, count]) => !count || NO_SALE.includes(stage));
  const offerings = useAll('/v1/offerings', undefined, { enabled: isNew }).data;
  if (!isNew || !offerings) return null;
  return (
    <Panel title="Your first booking">
      <Steps done={offerings.some(isOnSite) ? 3 : 2} />
    </Panel>
  );
}
