import { Badge, NavLink, ThemeIcon } from '@mantine/core';
import { IconChecklist, IconMailExclamation, IconReceiptRefund, IconUserQuestion } from '@tabler/icons-react';
import { Link } from 'react-router';
import { useGet } from '../api/hooks.js';
import { useSession } from '../shell/session.js';
import { Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';

/** Lists have no totals, so these are counted up to a few. */
const FEW = 9;

const sizeOf = (page?: { items: unknown[]; next: string | null }) =>
  page && (page.next ? `${FEW}+` : page.items.length);

export function Attention() {
  const { seesAll } = useSession();
  const query = useGet('/v1/bookings/counts');
  const payments = useGet(
    '/v1/payments',
    { query: { needsAttention: true, limit: FEW } },
    { enabled: seesAll },
  );
  const messages = useGet('/v1/messages', { query: { status: 'failed', limit: FEW } });
  return (
    <Panel title="Needs attention" flush>
      <Loaded query={query}>
        {({ counts }) =>
          [
            {
              label: 'Requests to approve',
              description: 'They lapse if nobody answers',
              to: '/bookings?stage=awaiting_approval',
              icon: IconUserQuestion,
              count: counts.awaiting_approval,
            },
            {
              label: 'Bookings to review',
              description: 'Over, but not marked complete',
              to: '/bookings?stage=needs_review',
              icon: IconChecklist,
              count: counts.needs_review,
            },
            seesAll && {
              label: 'Refunds and disputes',
              description: 'Money that is due back or in doubt',
              to: '/payments?needsAttention=true',
              icon: IconReceiptRefund,
              count: sizeOf(payments.data),
            },
            {
              label: 'Failed messages',
              description: 'Mail that could not be delivered',
              to: '/messages?status=failed',
              icon: IconMailExclamation,
              count: sizeOf(messages.data),
            },
          ]
            .filter((concern) => !!concern)
            .map(({ icon: Icon, count, ...link }) => (
              <NavLink
                key={link.to}
                {...link}
                component={Link}
                px="md"
                py="sm"
                bdrs={0}
                leftSection={
                  <ThemeIcon variant="light" color={count ? 'orange' : 'gray'} size={36}>
                    <Icon size={19} stroke={1.7} />
                  </ThemeIcon>
                }
                rightSection={
                  <Badge color={count ? 'orange' : 'gray'} size="lg">
                    {count ?? '–'}
                  </Badge>
                }
              />
            ))
        }
      </Loaded>
    </Panel>
  );
}
