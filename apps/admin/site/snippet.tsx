import { Button, Code, CopyButton, Stack } from '@mantine/core';
import { useState } from 'react';
import type { Offering } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { FieldRow } from '../ui/field-groups.js';
import { Panel } from '../ui/page.js';

const THEMES = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'auto', label: 'As the visitor’s device' },
];

/** The widget's tag, to paste into another site. */
export function Snippet({ root, published }: { root: string; published: Offering[] }) {
  const [offering, setOffering] = useState<string | null>(null);
  const [theme, setTheme] = useState<string | null>('light');
  const attributes = [
    `src="${root}/embed.js"`,
    offering && `data-offering="${offering}"`,
    theme !== 'light' && `data-theme="${theme}"`,
  ];
  const tag = `<script ${attributes.filter(Boolean).join(' ')} async></script>`;
  return (
    <Panel
      title="On your own website"
      about="Paste this where the widget should appear. Visitors choose there, and pay on the site."
    >
      <Stack>
        <FieldRow>
          <Choice
            label="It shows"
            placeholder="All that is published"
            data={published.map(({ id, name }) => ({ value: id, label: name }))}
            value={offering}
            onChange={setOffering}
            clearable
          />
          <Choice label="Theme" data={THEMES} value={theme} onChange={setTheme} />
        </FieldRow>
        <Code p="sm" style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
          {tag}
        </Code>
        <CopyButton value={tag}>
          {({ copied, copy }) => (
            <Button variant="default" w="fit-content" onClick={copy}>
              {copied ? 'Copied' : 'Copy the code'}
            </Button>
          )}
        </CopyButton>
      </Stack>
    </Panel>
  );
}
