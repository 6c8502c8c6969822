import { IconStack2 } from '@tabler/icons-react';
import { usePages } from '../api/hooks.js';
import type { Resource } from '../api/types.js';
import { formatCount, words } from '../ui/format.js';
import { Page, Pair, TextLink } from '../ui/page.js';
import { Status } from '../ui/status.js';
import { PagedPanel } from '../ui/table.js';
import { zoneName } from '../ui/time.js';
import { AddButton } from './add-button.js';

const hoursOf = ({ openingHours }: Resource) =>
  openingHours
    ?.map(
      ({ days, opens, closes }) =>
        `${days.length === 7 ? 'Daily' : days.map(words).join(' ')} ${opens}–${closes}`,
    )
    .join(', ') ?? 'Always open';

export default function Resources() {
  return (
    <Page
      title="Resources"
      about="What can run out: rooms, courts, people, seats and stock."
      actions={<AddButton>New resource</AddButton>}
    >
      <PagedPanel
        pages={usePages('/v1/resources')}
        columns={{
          Name: ({ id, name }) => (
            <Pair under={id}>
              <TextLink to={`edit/${id}`}>{name}</TextLink>
            </Pair>
          ),
          Kind: ({ kind }) => kind && <Pair>{words(kind)}</Pair>,
          Capacity: ({ capacity }) => formatCount(capacity),
          Hours: (resource) => <Pair under={zoneName(resource.timeZone)}>{hoursOf(resource)}</Pair>,
          Owner: ({ ownerId }) => ownerId && <Pair>{ownerId}</Pair>,
          Status: ({ status }) => <Status of={status} />,
        }}
        empty={{
          icon: IconStack2,
          title: 'No resources yet',
          hint: 'Add one, then create an offering that sells it.',
        }}
      />
    </Page>
  );
}
