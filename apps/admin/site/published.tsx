import { Box, Group, Image, Stack, Switch } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import { api, at, unwrap, versionOf } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Offering } from '../api/types.js';
import { useAction } from '../ui/action.js';
import { Pair, Panel, TextLink } from '../ui/page.js';
import { Empty } from '../ui/states.js';
import { hasSite, isOnSite, withSite } from './channels.js';
import { pictureAddress } from './picture-fields.js';

export const Published = ({ offerings }: { offerings: Offering[] }) => (
  <Panel title="What is on the site" about="Nothing is public until you switch it on.">
    {offerings.length ? (
      <Stack gap="xs" mah={420} pr="xs" style={{ overflowY: 'auto' }}>
        {offerings.map((offering) => (
          <Row key={offering.id} offering={offering} />
        ))}
      </Stack>
    ) : (
      <Empty icon={IconTag} title="No offerings yet">
        <TextLink to="/offerings/edit">Create an offering</TextLink>
      </Empty>
    )}
  </Panel>
);

function noteOn(offering: Offering) {
  if (!hasSite(offering.channels)) return undefined;
  if (offering.walkInOnly) return 'Visitors cannot book it: it is for staff only';
  if (!isOnSite(offering)) return 'Visitors cannot book it: it is not on sale';
  const lacks = [!offering.description && 'description', !offering.pictures?.length && 'picture'].filter(
    Boolean,
  );
  return lacks.length ? `It has no ${lacks.join(' or ')} yet` : undefined;
}

/** The list may be a minute old, and must not undo a colleague's change to the other channels. */
async function publish(id: string, isOn: boolean) {
  const { data, etag } = await versionOf(api.GET('/v1/offerings/{id}', at(id)));
  const body = { channels: withSite(data.channels, isOn) ?? null };
  return unwrap(api.PATCH('/v1/offerings/{id}', { ...at(id), headers: { 'if-match': etag }, body }));
}

function Row({ offering }: { offering: Offering }) {
  const { id, name, channels, pictures: [cover] = [] } = offering;
  const canEdit = useMay('catalogue.edit');
  const { mutate, isPending, variables } = useAction(
    (isOn: boolean) => publish(id, isOn),
    (saved) => `${name} is ${hasSite(saved.channels) ? 'published' : 'no longer published'}`,
  );
  return (
    <Group wrap="nowrap" gap="sm">
      <Box w={54} h={36} flex="none" bg="var(--canvas)" bdrs="sm">
        {cover && <Image src={pictureAddress(cover.id)} alt="" h={36} radius="sm" loading="lazy" />}
      </Box>
      <Box flex={1} miw={0}>
        <Pair under={noteOn(offering)}>
          <TextLink to={`/offerings/edit/${id}`}>{name}</TextLink>
        </Pair>
      </Box>
      <Switch
        aria-label={`Publish ${name}`}
        checked={isPending ? variables : hasSite(channels)}
        disabled={!canEdit}
        onChange={({ target }) => isPending || mutate(target.checked)}
      />
    </Group>
  );
}
