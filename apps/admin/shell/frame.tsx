import {
  ActionIcon,
  AppShell,
  Box,
  Burger,
  Button,
  Group,
  NavLink,
  ScrollArea,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { IconBook2, IconLogout, IconMoon, IconScan, IconSun } from '@tabler/icons-react';
import { NavLink as RouterLink, Outlet, ScrollRestoration } from 'react-router';
import { may, useSession } from '../api/session.js';
import { useAction } from '../ui/action.js';
import { useRememberedViews } from '../ui/address.js';
import { words } from '../ui/format.js';
import { Logo } from '../ui/logo.js';
import { askBeforeLosing } from '../ui/unsaved.js';
import { ClockControl } from './clock-control.js';
import { isOpenTo, SECTIONS } from './sections.js';
import { DOOR_PAGE } from './to-door.js';

type Leaving = { signOut: () => Promise<void> };

export function Frame({ signOut }: Leaving) {
  useRememberedViews();
  const { sandbox } = useSession();
  const [opened, { toggle, close }] = useDisclosure();
  const isNarrow = useMediaQuery('(max-width: 61.99em)');
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 224, breakpoint: 'md', collapsed: { mobile: !opened } }}
      padding={{ base: 'sm', sm: 'xl' }}
    >
      <AppShell.Header>
        {/* Not a link to `#content`: the router cannot guard a step of history that it did not make. */}
        <Button className="skip-link" onClick={() => document.getElementById('content')!.focus()}>
          Skip to content
        </Button>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger opened={opened} onClick={toggle} hiddenFrom="md" size="sm" aria-label="Menu" />
          <Box visibleFrom={sandbox ? 'xs' : undefined}>
            <Logo />
          </Box>
          <Box flex={1} />
          {sandbox && <ClockControl />}
          <SchemeToggle />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar inert={isNarrow && !opened}>
        <AppShell.Section grow component={ScrollArea} p="xs">
          <Navigation onNavigate={close} />
        </AppShell.Section>
        <Account signOut={signOut} />
      </AppShell.Navbar>
      <AppShell.Main id="content" tabIndex={-1}>
        <Outlet />
      </AppShell.Main>
      <ScrollRestoration getKey={(location) => location.pathname} />
    </AppShell>
  );
}

function Navigation({ onNavigate }: { onNavigate: () => void }) {
  const session = useSession();
  return Object.entries(SECTIONS).map(([heading, sections]) => (
    <Box key={heading} mb="sm">
      <Text size="xs" fw={600} c="dimmed" px="sm" py={6}>
        {heading}
      </Text>
      {sections
        .filter((section) => isOpenTo(session, section))
        .map(({ path, label, icon: Icon }) => (
          <NavLink
            key={path}
            component={RouterLink}
            to={path}
            label={label}
            leftSection={<Icon size={18} stroke={1.7} />}
            onClick={onNavigate}
          />
        ))}
      {heading === 'Operations' && may(session, 'tickets.check-in') && (
        <NavLink href={DOOR_PAGE} label="Door" leftSection={<IconScan size={18} stroke={1.7} />} />
      )}
      {heading === 'System' && (
        <NavLink href="/docs" label="API reference" leftSection={<IconBook2 size={18} stroke={1.7} />} />
      )}
    </Box>
  ));
}

function Account({ signOut }: Leaving) {
  const { role, ownerId, sandbox, person } = useSession();
  const access = `${words(role)}${ownerId ? ` · ${ownerId}` : ''}`;
  const { mutate } = useAction(signOut);
  return (
    <Group
      px="lg"
      py="sm"
      justify="space-between"
      wrap="nowrap"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box miw={0}>
        <Text fw={600} truncate>
          {person?.name ?? access}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {person && `${access} · `}
          {sandbox ? 'Sandbox' : 'Live'}
        </Text>
      </Box>
      <ActionIcon
        variant="default"
        aria-label="Sign out"
        title="Sign out"
        onClick={() => askBeforeLosing(mutate)}
      >
        <IconLogout size={16} />
      </ActionIcon>
    </Group>
  );
}

function SchemeToggle() {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <ActionIcon
      variant="default"
      size={30}
      aria-label={`Use the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      {other === 'dark' ? <IconMoon size={16} /> : <IconSun size={16} />}
    </ActionIcon>
  );
}
