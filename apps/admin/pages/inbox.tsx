import { Accordion, Anchor, Text } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { useGet } from '../api/hooks.js';
import { Page, Pair, Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';

const SHOWN = 25;

/** Mail is shown as text, never as HTML. Only a guest link becomes a link, and always to this service. */
function MailText({ text }: { text: string }) {
  const guestPath = /\/guest\/[\w-]+/.exec(text)?.[0];
  return (
    <>
      <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Text>
      {guestPath && (
        <Anchor href={guestPath} target="_blank" display="inline-block" mt="xs" fw={550}>
          Open the guest page
        </Anchor>
      )}
    </>
  );
}

export default function Inbox() {
  const query = useGet('/v1/sandbox/inbox', { query: { limit: SHOWN } }, { refetchInterval: 1_500 });
  return (
    <Page title="Sandbox inbox" about={`The last ${SHOWN} mails that this sandbox wrote, newest first.`}>
      <Panel flush>
        <Loaded query={query}>
          {({ items }) =>
            items.length ? (
              <Accordion>
                {items.map(({ id, subject, to, text }) => (
                  <Accordion.Item key={id} value={id}>
                    <Accordion.Control>
                      <Pair under={to}>{subject}</Pair>
                    </Accordion.Control>
                    <Accordion.Panel>
                      <MailText text={text} />
                    </Accordion.Panel>
                  </Accordion.Item>
                ))}
              </Accordion>
            ) : (
              <Empty icon={IconMail} title="No mail yet" hint="Book something on the booking site." />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
