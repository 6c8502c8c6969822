import { Group, Stack, Text } from '@mantine/core';
import type { Payment } from '../api/types.js';
import { formatMoney, words } from '../ui/format.js';
import { Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import type { Columns } from '../ui/table.js';
import { formatInstant } from '../ui/time.js';
import { PaymentActions } from './payment-actions.js';

const dotted = (...parts: (string | null | undefined | false)[]) => parts.filter(Boolean).join(' · ');

/** One payment can be for a series of 200 dates. */
const MAX_LINKS = 4;

export const paymentColumns = (zone: string) =>
  ({
    Made: ({ createdAt, receivedAt, method, purpose, reference }) => (
      <Pair under={dotted(words(method), purpose?.replaceAll('_', ' '), reference)}>
        {formatInstant(receivedAt ?? createdAt, zone)}
      </Pair>
    ),
    For: ({ shares, paymentIntentId }) =>
      shares.length ? (
        <Group gap="xs" maw={300} style={{ rowGap: 0, whiteSpace: 'nowrap' }}>
          {shares.slice(0, MAX_LINKS).map(({ bookingId, reference }) => (
            <TextLink key={bookingId} to={`/bookings/${bookingId}`}>
              {reference}
            </TextLink>
          ))}
          {shares.length > MAX_LINKS && `and ${shares.length - MAX_LINKS} more`}
        </Group>
      ) : (
        <Pair under={paymentIntentId}>No booking</Pair>
      ),
    Status: ({ status, processing, attention, refusal, decline }) => (
      <Stack gap={2}>
        <Group gap={4}>
          <Status of={processing ? 'processing' : status} />
          {attention.map((concern) => (
            <Status key={concern} of={concern} color="orange" />
          ))}
        </Group>
        {(refusal ?? decline) && (
          <Text size="xs" c="dimmed" maw={240}>
            {refusal?.message ?? words(decline!)}
          </Text>
        )}
      </Stack>
    ),
    Refunds: ({ refunds, disputes }) => (
      <Stack gap={2}>
        {refunds.map(({ id, amount, status, failure, reference }) => (
          <Pair key={id} under={dotted(words(status), failure?.replaceAll('_', ' '), reference)}>
            {formatMoney(amount)}
          </Pair>
        ))}
        {disputes.map(({ id, amount, status, reason, respondBy }) => (
          <Pair
            key={id}
            under={dotted(
              words(reason),
              words(status),
              respondBy && status.endsWith('needs_response') && `Answer by ${formatInstant(respondBy, zone)}`,
            )}
          >
            {formatMoney(amount)} disputed
          </Pair>
        ))}
      </Stack>
    ),
    Amount: ({ amount }) => (
      <Text fw={550} style={{ whiteSpace: 'nowrap' }}>
        {formatMoney(amount)}
      </Text>
    ),
    Actions: (payment) => <PaymentActions payment={payment} />,
  }) satisfies Columns<Payment>;
