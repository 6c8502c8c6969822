import { Anchor, Button, SimpleGrid } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useAll, useGet } from '../api/hooks.js';
import { Page } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Warnings } from '../ui/warnings.js';
import { Brand } from './brand.js';
import { isOnSite } from './channels.js';
import { Published } from './published.js';
import { Snippet } from './snippet.js';

/** The warnings whose cause stops a sale on the site, or leaves its buyer without a confirmation. */
const ABOUT_SALES = [
  'no_stripe',
  'stripe_test_mode',
  'no_publishable_key',
  'no_mail_server',
  'no_mail_sender',
  'no_public_url',
];

export default function Site() {
  const offerings = useAll('/v1/offerings');
  return (
    <Loaded query={useGet('/v1/status')}>
      {({ warnings, publicUrl }) => {
        const root = publicUrl ?? location.origin;
        const address = `${root}/book`;
        const published = offerings.data?.filter(isOnSite) ?? [];
        return (
          <Page
            title="Booking site"
            about={
              <>
                Customers book at{' '}
                <Anchor
                  href={address}
                  target="_blank"
                  underline="always"
                  style={{ overflowWrap: 'anywhere' }}
                >
                  {address}
                </Anchor>
              </>
            }
            actions={
              <Button
                component="a"
                href={address}
                target="_blank"
                rightSection={<IconExternalLink size={16} />}
              >
                Open the site
              </Button>
            }
          >
            <Warnings warnings={warnings.filter(({ code }) => ABOUT_SALES.includes(code))} />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Loaded query={offerings}>{(all) => <Published offerings={all} />}</Loaded>
              <Snippet root={root} published={published} />
            </SimpleGrid>
            <Brand example={published.find(({ pictures }) => pictures) ?? published[0]} />
          </Page>
        );
      }}
    </Loaded>
  );
}
