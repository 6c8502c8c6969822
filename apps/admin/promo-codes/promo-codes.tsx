import { Group } from '@mantine/core';
import { IconDiscount } from '@tabler/icons-react';
import { usePages } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { PromoCode } from '../api/types.js';
import { queryOf, useFilters } from '../ui/address.js';
import { useNow } from '../ui/clock.js';
import { ExportButton } from '../ui/export-button.js';
import { SearchFilter, SetFilter } from '../ui/filters.js';
import { formatCount } from '../ui/format.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel, RowActions } from '../ui/table.js';
import { EditCodeButton, NewBatchButton, NewCodeButton, SwitchBatchButton } from './forms.js';
import { conditionsInWords, discountInWords, statusOf } from './terms.js';

export default function PromoCodes() {
  const canEdit = useMay('business.manage');
  const now = useNow();
  const [{ q, batchId }] = useFilters();
  const query = { q: q?.trim() || undefined, batchId };
  return (
    <Page
      title="Promo codes"
      about="One use covers one cart."
      actions={
        <>
          <ExportButton file="promo-codes.csv" filters={query} />
          {canEdit && <NewBatchButton />}
          {canEdit && <NewCodeButton />}
        </>
      }
    >
      <Group gap="xs">
        <SearchFilter name="q" label="Code or name" />
        <SetFilter name="batchId" label="Made together" />
        {canEdit && batchId && (
          <>
            <SwitchBatchButton batchId={batchId} active={false} />
            <SwitchBatchButton batchId={batchId} active />
          </>
        )}
      </Group>
      <PagedPanel
        pages={usePages('/v1/promo-codes', { query })}
        columns={{
          Code: (promo) => <Code promo={promo} />,
          Discount: (promo) => <Pair under={conditionsInWords(promo)}>{discountInWords(promo)}</Pair>,
          Uses: (promo) => <Uses promo={promo} />,
          Status: (promo) => <Status of={statusOf(promo, now)} />,
          Actions: ({ code }) => <RowActions>{canEdit && <EditCodeButton code={code} />}</RowActions>,
        }}
        empty={{
          icon: IconDiscount,
          title: (query.q ?? batchId) ? 'No code matches' : 'No promo codes yet',
          hint: 'A code takes a percentage or a sum off a cart.',
        }}
      />
    </Page>
  );
}

const Code = ({ promo: { code, name, batchId } }: { promo: PromoCode }) => (
  <Pair
    under={
      batchId ? <TextLink to={`/promo-codes?${queryOf({ batchId })}`}>{name ?? 'Its batch'}</TextLink> : name
    }
  >
    {code}
  </Pair>
);

function Uses({ promo: { code, uses, maxUses } }: { promo: PromoCode }) {
  const count = uses.confirmed + uses.held;
  const text = formatCount(count) + (maxUses ? ` of ${formatCount(maxUses)}` : '');
  return (
    <Pair under={uses.held ? `${formatCount(uses.held)} only held` : undefined}>
      {count ? (
        <TextLink to={`/bookings?${queryOf({ promoCode: code, stage: 'all' })}`}>{text}</TextLink>
      ) : (
        text
      )}
    </Pair>
  );
}
