import { Badge } from '@mantine/core';
import { words } from './format.js';

const STATUSES_BY_COLOR = {
  teal: [
    'confirmed',
    'active',
    'received',
    'succeeded',
    'sent',
    'delivered',
    'promoted',
    'healthy',
    'on_sale',
  ],
  blue: ['in_progress', 'authorised', 'offered', 'renewal_offered'],
  yellow: ['awaiting_payment', 'waiting', 'open', 'requested', 'pending', 'queued', 'unlisted'],
  grape: ['awaiting_approval'],
  orange: ['needs_review', 'refund_due', 'paused', 'behind'],
  red: ['no_show', 'failed', 'failing', 'cannot_be_sold', 'disabled'],
};

export const colorOf = (status: string) =>
  Object.entries(STATUSES_BY_COLOR).find(([, statuses]) => statuses.includes(status))?.[0] ?? 'gray';

export const Status = ({ of, color = colorOf(of) }: { of: string; color?: string }) => (
  <Badge color={color}>{words(of)}</Badge>
);
