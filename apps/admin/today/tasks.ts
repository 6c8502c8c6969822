import type { UseQueryResult } from '@tanstack/react-query';
import { REFRESH_MS } from '../api/client.js';
import { useAll, useGet } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Payment } from '../api/types.js';
import { CONCERNS } from '../payments/concerns.js';

interface Task {
  label: string;
  description: string;
  to: string;
  /** What its badge says. A task without one is not shown. */
  count?: number | string;
}

/** Lists have no totals, so they are counted up to a page. */
const PAGE = 99;

const atLeast = (count = 0, page?: { next: string | null }) => (count && page?.next ? `${count}+` : count);

function paymentTasks(page?: { items: Payment[]; next: string | null }): Task[] {
  const to = '/payments?needsAttention=true';
  const count = (matches: (concerns: Payment['attention']) => boolean) =>
    atLeast(page?.items.filter(({ attention }) => matches(attention)).length, page);
  return [
    ...Object.entries(CONCERNS).map(([concern, wording]) => ({
      ...wording,
      to,
      count: count((concerns) => concerns.some((each) => each === concern)),
    })),
    {
      label: 'Payments to review',
      description: 'Money that came too late, or went back another way',
      to,
      count: count((concerns) => !concerns.some((each) => each in CONCERNS)),
    },
  ];
}

export function useTasks() {
  const seesAll = useMay('business.read');
  const bookings = useGet('/v1/bookings/counts');
  const offers = useAll(
    '/v1/waitlist',
    { query: { status: 'offered' } },
    { staleTime: 0, refetchInterval: REFRESH_MS },
  );
  const offerings = useAll('/v1/offerings', undefined, { enabled: !!offers.data?.length });
  const messages = useGet('/v1/messages', { query: { status: 'failed', limit: PAGE } });
  const bulk = useGet(
    '/v1/bulk-actions',
    { query: { needsAttention: true, limit: PAGE } },
    { enabled: useMay('bookings.bulk') || seesAll },
  );
  const payments = useGet(
    '/v1/payments',
    { query: { needsAttention: true, limit: PAGE } },
    { enabled: seesAll },
  );
  const status = useGet('/v1/status', undefined, { enabled: seesAll });

  const vetted = new Set(offerings.data?.filter(({ approval }) => approval).map(({ id }) => id));
  const tasks: Task[] = [
    {
      label: 'Requests to approve',
      description: 'They lapse if nobody answers',
      to: '/bookings?stage=awaiting_approval',
      count: bookings.data?.counts.awaiting_approval,
    },
    {
      label: 'Waitlist offers to approve',
      description: 'They pass to the next in line if nobody answers',
      to: '/waitlist?status=offered',
      count: offers.data?.filter(({ offeringId }) => vetted.has(offeringId)).length,
    },
    ...paymentTasks(payments.data),
    {
      label: 'Bookings to review',
      description: 'Over, but not marked complete',
      to: '/bookings?stage=needs_review',
      count: bookings.data?.counts.needs_review,
    },
    {
      label: 'Bulk actions left undone',
      description: 'Some bookings could not be moved or cancelled',
      to: '/bulk-actions',
      count: atLeast(bulk.data?.items.filter(({ failed }) => failed).length, bulk.data),
    },
    {
      label: 'Failed messages',
      description: 'Mail that could not be delivered',
      to: '/messages?status=failed',
      count: atLeast(messages.data?.items.length, messages.data),
    },
  ];
  const sources: UseQueryResult[] = [bookings, offers, offerings, messages, bulk, payments, status];
  return {
    tasks: tasks.filter(({ count }) => count),
    warnings: status.data?.warnings ?? [],
    unanswered: sources.find(({ error }) => error) ?? sources.find(({ isLoading }) => isLoading),
  };
}
