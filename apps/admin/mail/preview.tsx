import { Alert, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { SELDOM } from '../api/hooks.js';
import type { Params, Sent } from '../api/types.js';
import { explain } from '../ui/faults.js';
import { Panel } from '../ui/page.js';
import { Loading } from '../ui/states.js';

const ROUTE = '/v1/mail-wordings/{kind}/{language}/preview';

export type Which = Params<'/v1/mail-wordings/{kind}/{language}'>['path'];
export type Parts = Sent<typeof ROUTE, 'post'>;

export function MailPreview({ which, parts }: { which: Which; parts: Parts }) {
  const [json] = useDebouncedValue(JSON.stringify(parts), 300);
  const { data, error } = useQuery({
    queryKey: [ROUTE, which, json],
    queryFn: () => unwrap(api.POST(ROUTE, { params: { path: which }, body: JSON.parse(json) as Parts })),
    ...SELDOM,
  });
  // The last good preview stays while a placeholder is half typed.
  const [mail, setMail] = useState(data);
  if (data && data !== mail) setMail(data);
  return (
    <Panel title="Preview" about="With a made-up booking.">
      <Stack gap="xs">
        {error && <Alert color="yellow">{explain(error)}</Alert>}
        {mail ? (
          <>
            <Text fw={600} lang={which.language} style={{ overflowWrap: 'anywhere' }}>
              {mail.subject}
            </Text>
            <MailFrame html={mail.html} />
          </>
        ) : (
          !error && <Loading />
        )}
      </Stack>
    </Panel>
  );
}

/** No script runs in it. It shares this origin only so that it can be measured, and its links made inert. */
function MailFrame({ html }: { html: string }) {
  function fit(frame: HTMLIFrameElement) {
    const { body } = frame.contentDocument!;
    for (const link of body.querySelectorAll('a')) link.removeAttribute('href');
    new ResizeObserver(() => (frame.style.height = `${body.offsetHeight}px`)).observe(body);
  }
  return (
    <iframe
      title="The message"
      sandbox="allow-same-origin"
      srcDoc={html}
      onLoad={({ currentTarget }) => fit(currentTarget)}
      style={{ width: '100%', border: 0, borderRadius: 8 }}
    />
  );
}
