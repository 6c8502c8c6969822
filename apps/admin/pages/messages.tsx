import { Alert, Button, Code, Group } from '@mantine/core';
import { IconMail, IconMailOff } from '@tabler/icons-react';
import { Link } from 'react-router';
import { at, unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Item } from '../api/types.js';
import { ActionButton, type Outcome } from '../ui/action.js';
import { oneOf, useFilters } from '../ui/address.js';
import { SelectFilter } from '../ui/filters.js';
import { wordChoices, words } from '../ui/format.js';
import { Moment } from '../ui/moment.js';
import { useCustomerNames } from '../ui/names.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';

type Message = Item<'/v1/messages'>;

const OUTCOMES: Record<Message['status'], Outcome> = {
  sent: 'The message was sent',
  queued: 'The message is queued',
  retrying: { message: 'The message has not gone yet, and will be tried again.', tone: 'waiting' },
  failed: { message: 'The message could not be sent.', tone: 'failed' },
  no_address: { message: 'There is no address to send it to.', tone: 'failed' },
  outdated: { message: 'The reminder was no longer true, so it was not sent.', tone: 'failed' },
  no_server: { message: 'No mail goes out until SMTP_URL is set.', tone: 'failed' },
};
const STATUSES = Object.keys(OUTCOMES) as Message['status'][];

const customerOf = ({ recipient }: Message) => /^customer:(.*)/.exec(recipient)?.[1];

export default function Messages() {
  const canWrite = useMay('bookings.manage');
  const canSeeWording = useMay('business.read');
  const [{ status }] = useFilters();
  const pages = usePages('/v1/messages', { query: { status: oneOf(STATUSES, status) } });
  const outlet = pages.query.data?.outlet;
  const nameOf = useCustomerNames(
    pages.items?.flatMap((message) => customerOf(message) ?? []).map((customerId) => ({ customerId })),
  );
  return (
    <Page
      title="Messages"
      about="Mail to customers, owners and staff, newest first."
      actions={
        canSeeWording && (
          <Button component={Link} to="/messages/wording" variant="default">
            Wording
          </Button>
        )
      }
    >
      {outlet === 'none' && (
        <Alert color="yellow" icon={<IconMailOff size={18} />}>
          No mail goes out until you set <Code>SMTP_URL</Code>.
        </Alert>
      )}
      <Group>
        <SelectFilter name="status" label="Status" data={wordChoices(STATUSES)} />
      </Group>
      <PagedPanel
        pages={pages}
        columns={{
          Message: ({ kind, bookingIds: [id] }) =>
            id ? <TextLink to={`/bookings/${id}`}>{words(kind)}</TextLink> : words(kind),
          To: (message) => (
            <Pair>
              {customerOf(message) ? nameOf(customerOf(message)!) : message.recipient.replace(':', ' ')}
            </Pair>
          ),
          Written: ({ createdAt }) => <Moment at={createdAt} />,
          Status: ({ status, error }) => (
            <Pair under={error}>
              <Status of={status} />
            </Pair>
          ),
          Actions: ({ id, status }) =>
            canWrite &&
            status !== 'queued' &&
            status !== 'retrying' && (
              <ActionButton
                done={({ status }: Message) => OUTCOMES[outlet === 'none' ? 'no_server' : status]}
                run={(api) => unwrap(api.POST('/v1/messages/{id}/resend', at(id)))}
              >
                Send again
              </ActionButton>
            ),
        }}
        empty={{
          icon: IconMail,
          title: 'No messages here',
          hint: 'Confirmations, moves and refunds each send one.',
        }}
      />
    </Page>
  );
}
