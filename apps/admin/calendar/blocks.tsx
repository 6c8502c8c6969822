/** Blocks on the calendar: drawing one, making one and freeing one. */
import { Button, Text } from '@mantine/core';
import type { CSSProperties } from 'react';
import { choicesOf, useResources } from '../api/catalogue.js';
import { unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Item, Resource } from '../api/types.js';
import { openForm } from '../ui/dialog.js';
import { FieldRow } from '../ui/field-groups.js';
import { InstantField, NumberField, SelectField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { formatCount } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import classes from './timeline.module.css';

export type Block = Item<'/v1/resources/{id}/blocks'>;

const nameOf = ({ whole, quantity }: Block) => (whole ? 'Blocked' : `${formatCount(quantity)} blocked`);

interface BlockBarProps {
  block: Block;
  resource: Resource;
  style: CSSProperties;
  /** In a row of counts it lies along the foot, and leaves the counts in sight. */
  thin?: boolean;
}

export function BlockBar({ block, resource, style, thin }: BlockBarProps) {
  const canFree = useMay('bookings.manage');
  return (
    <button
      type="button"
      className={classes.bar}
      style={style}
      data-block={thin ? 'thin' : ''}
      title={[nameOf(block), formatSpan(block, resource.timeZone), block.reason].filter(Boolean).join('\n')}
      aria-disabled={!canFree}
      onClick={(event) => {
        // The track behind it books a walk-in.
        event.stopPropagation();
        if (canFree) openFree(block, resource);
      }}
    >
      <span>
        <b>{nameOf(block)}</b> <span>{block.reason}</span>
      </span>
    </button>
  );
}

const openFree = (block: Block, { id, name, timeZone }: Resource) =>
  openForm({
    title: `${nameOf(block)}: ${name}`,
    label: 'Free this time',
    initial: {},
    submit: (_, api) =>
      unwrap(
        api.DELETE('/v1/resources/{id}/blocks/{blockId}', { params: { path: { id, blockId: block.id } } }),
      ),
    done: `The block on ${name} is removed.`,
    children: (
      <>
        <Text fw={550}>{formatSpan(block, timeZone)}</Text>
        {block.reason && <Text>{block.reason}</Text>}
        <Text c="dimmed">
          Once freed, the time is on sale again, and is offered to anyone who is waiting for it.
        </Text>
      </>
    ),
  });

interface Draft {
  resourceId?: string;
  startsAt?: string;
  endsAt?: string;
  quantity?: number;
  reason?: string;
}

export const openNewBlock = (initial: Draft = {}) =>
  openForm({
    title: 'Block time',
    label: 'Block',
    initial,
    submit: ({ resourceId, startsAt, endsAt, ...rest }, api) =>
      unwrap(
        api.POST('/v1/resources/{id}/blocks', {
          params: { path: { id: resourceId! } },
          body: { ...rest, startsAt: startsAt!, endsAt: endsAt! },
        }),
      ),
    done: ({ whole, quantity }) =>
      whole ? 'The time is blocked.' : `${formatCount(quantity)} blocked for that time.`,
    children: <BlockFields />,
  });

function BlockFields() {
  const resources = useResources();
  const { value } = useField<string>('resourceId');
  const quantity = useField('quantity');
  const resource = resources?.find(({ id }) => id === value);
  return (
    <>
      <SelectField
        name="resourceId"
        label="Resource"
        data={choicesOf(resources)}
        onChange={() => quantity.set(undefined)}
        required
      />
      {resource && (
        <FieldRow key={resource.timeZone}>
          <InstantField name="startsAt" label="Starts" zone={resource.timeZone} required />
          <InstantField name="endsAt" label="Ends" zone={resource.timeZone} required />
        </FieldRow>
      )}
      {resource && resource.capacity > 1 && (
        <NumberField
          key={resource.id}
          name="quantity"
          label="How many"
          placeholder={`All ${formatCount(resource.capacity)}`}
          min={1}
        />
      )}
      <TextField
        name="reason"
        label="Reason"
        description="Only staff see it. It stays in the log, so leave names out."
      />
    </>
  );
}

export const NewBlockButton = () =>
  useMay('bookings.manage') && (
    <Button variant="default" onClick={() => openNewBlock()}>
      Block time
    </Button>
  );
