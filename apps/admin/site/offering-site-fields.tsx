import { Anchor, Stack, Switch } from '@mantine/core';
import { useState } from 'react';
import type { Offering } from '../api/types.js';
import { LongTextField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';
import { hasSite, withSite } from './channels.js';
import { PicturesField } from './picture-fields.js';

/** One switch, until the offering is published or has something to show. */
export function OfferingSiteFields() {
  const channels = useField<Offering['channels']>('channels');
  const isOn = hasSite(channels.value);
  const hasPrice = !!useField('price').value;
  const content = [useField('description').value, useField('pictures').value];
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && (isOn || content.some(Boolean))) setOpen(true);
  return (
    <Panel title="Booking site">
      <Stack>
        <Switch
          label="Show it on the booking site"
          description="Anyone can then see it and book it."
          checked={isOn}
          error={channels.error}
          onChange={({ target }) => channels.set(withSite(channels.value, target.checked))}
        />
        {isOpen ? (
          <>
            <LongTextField
              name="description"
              label="Description"
              description="A blank line begins a paragraph."
            />
            <PicturesField />
            {hasPrice && (
              <SwitchField
                name="payAtDesk"
                label="Visitors may pay at the desk"
                description="They can book without a card, and owe the price when they come."
              />
            )}
          </>
        ) : (
          <Anchor component="button" type="button" size="sm" w="fit-content" onClick={() => setOpen(true)}>
            Add a description and pictures first
          </Anchor>
        )}
      </Stack>
    </Panel>
  );
}
