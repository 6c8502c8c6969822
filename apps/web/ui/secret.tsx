import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';

/** For what the service shows only once. A stray click does not close it. */
export const showSecret = (title: string, secret: string) =>
  void modals.open({
    title,
    size: 560,
    closeOnClickOutside: false,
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
          <Button onClick={() => modals.closeAll()}>Done</Button>
        </Group>
      </Stack>
    ),
  });
