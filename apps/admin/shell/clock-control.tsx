import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconFlask } from '@tabler/icons-react';
import { unwrap } from '../api/client.js';
import { useBusinessZone, useMay } from '../api/session.js';
import { useAction } from '../ui/action.js';
import { useNow } from '../ui/clock.js';
import { formatInstant } from '../ui/time.js';

const STEPS = { '5 minutes': 300, '15 minutes': 900, '1 hour': 3_600, '1 day': 86_400, '1 week': 604_800 };

export function ClockControl() {
  const canManage = useMay('business.manage');
  const now = formatInstant(useNow(1_000), useBusinessZone());
  const advance = useAction(
    (advanceSeconds: number, api) => unwrap(api.POST('/v1/sandbox/clock', { body: { advanceSeconds } })),
    'The clock moved forward',
  );
  const look = {
    variant: 'light',
    color: 'yellow',
    size: 'xs',
    leftSection: <IconFlask size={15} />,
  } as const;
  if (!canManage) {
    return (
      <Button {...look} component="span" title="Sandbox clock" style={{ cursor: 'default' }}>
        {now}
      </Button>
    );
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          {...look}
          aria-label={`Sandbox clock: ${now}`}
          loading={advance.isPending}
          rightSection={<IconChevronDown size={14} />}
        >
          {now}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Move the sandbox’s clock forward by</Menu.Label>
        {Object.entries(STEPS).map(([label, seconds]) => (
          <Menu.Item key={label} onClick={() => advance.mutate(seconds)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
