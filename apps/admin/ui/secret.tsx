import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { closeDialog, openDialog } from './dialog-host.js';

/** For what the service shows only once. Only Done closes it. */
export const showSecret = (title: string, secret: string) =>
  openDialog({
    title,
    size: 560,
    mustAnswer: true,
    children: (
      <Stack>
        <Text>Copy it now. It will not be shown again.</Text>
        <Code p="sm" style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
          {secret}
        </Code>
        <Group justify="flex-end" gap="xs">
          <CopyButton value={secret}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
          <Button onClick={closeDialog}>Done</Button>
        </Group>
      </Stack>
    ),
  });
