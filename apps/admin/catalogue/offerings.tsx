import { Switch } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import { resourceIdsOf } from '../api/catalogue.js';
import { usePages } from '../api/hooks.js';
import type { Offering } from '../api/types.js';
import { isOnSite } from '../site/channels.js';
import { useFilters } from '../ui/address.js';
import { formatMoney, plural } from '../ui/format.js';
import { ResourceName } from '../ui/names.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';
import { AddButton } from './add-button.js';
import { problemsOf } from './preview.js';

const timingOf = ({ timing }: Offering) =>
  timing.type === 'grid'
    ? `${timing.durationMinutes} min, every ${timing.stepMinutes} min`
    : { range: 'Any start and end', nights: 'By the night', slots: 'Listed slots', stock: 'Stock' }[
        timing.type
      ];

const policiesOf = ({ approval, deposit, waitlist }: Offering) =>
  [approval && 'Approval', deposit && 'Deposit', waitlist && 'Waitlist'].filter(Boolean).join(' · ');

function statusOf({ archived, active, onSale, walkInOnly }: Offering) {
  if (archived) return 'archived';
  if (!active) return 'inactive';
  if (!onSale) return 'cannot_be_sold';
  return walkInOnly ? 'staff_only' : 'on_sale';
}

export default function Offerings() {
  const [filters, set] = useFilters();
  const archived = filters.archived === 'true' || undefined;
  return (
    <Page
      title="Offerings"
      about="What people book, with its timing, price and policies."
      actions={<AddButton>New offering</AddButton>}
    >
      <Switch
        label="Show the archive"
        checked={!!archived}
        onChange={({ target }) => set({ archived: target.checked ? 'true' : undefined })}
      />
      <PagedPanel
        pages={usePages('/v1/offerings', { query: { archived } })}
        columns={{
          Name: ({ id, name }) => (
            <Pair under={id}>
              <TextLink to={`edit/${id}`}>{name}</TextLink>
            </Pair>
          ),
          Timing: (offering) => <Pair under={policiesOf(offering)}>{timingOf(offering)}</Pair>,
          'Draws on': (offering) => {
            const [first, ...others] = resourceIdsOf(offering);
            return (
              <Pair under={others.length > 0 && `and ${plural(others.length, 'other')}`}>
                <ResourceName id={first!} />
              </Pair>
            );
          },
          Status: (offering) => (
            <Pair under={problemsOf(offering) || (isOnSite(offering) && 'On the booking site')}>
              <Status of={statusOf(offering)} />
            </Pair>
          ),
          Price: ({ price, ticketTypes }) => (
            <Pair
              under={
                price &&
                [
                  price.per !== 'booking' && `per ${price.per}`,
                  price.rules?.length && plural(price.rules.length, 'rate rule'),
                ]
                  .filter(Boolean)
                  .join(', ')
              }
            >
              {formatMoney(price && { ...price, amount: (ticketTypes?.[0] ?? price).amount })}
            </Pair>
          ),
        }}
        empty={{
          icon: IconTag,
          title: archived ? 'Nothing is archived' : 'No offerings yet',
          hint: 'An offering puts a resource on sale.',
        }}
      />
    </Page>
  );
}
