import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapOff } from '@tabler/icons-react';
import { createBrowserRouter, Outlet } from 'react-router';
import { useSession } from '../api/session.js';
import { Empty, Loading } from '../ui/states.js';
import { isOpenTo, type Section, SECTIONS } from './sections.js';
import { Shell } from './shell.js';

function Guard({ section }: { section: Section }) {
  const session = useSession();
  if (isOpenTo(session, section)) return <Outlet />;
  return <Empty icon={IconLock} title={`This page is not open to your ${session.person ? 'role' : 'key'}`} />;
}

const routeOf = (section: Section) => ({
  path: section.path,
  element: <Guard section={section} />,
  children: Object.entries({ '': section.page, ...section.below }).map(([path, load]) => ({
    ...(path ? { path } : { index: true }),
    lazy: async () => ({ Component: (await load()).default }),
  })),
});

const crashed = (
  <Empty
    icon={IconAlertTriangle}
    title="This page could not be shown"
    hint="The service may be down, or newly upgraded."
  >
    <Button onClick={() => location.reload()}>Reload</Button>
  </Empty>
);

export const router = createBrowserRouter(
  [
    {
      path: 'set-password',
      errorElement: crashed,
      hydrateFallbackElement: <Loading />,
      lazy: async () => ({ Component: (await import('../accounts/set-password.js')).default }),
    },
    {
      element: <Shell />,
      errorElement: crashed,
      hydrateFallbackElement: <Loading />,
      children: [
        { errorElement: crashed, children: Object.values(SECTIONS).flat().map(routeOf) },
        { path: '*', element: <Empty icon={IconMapOff} title="There is no such page" /> },
      ],
    },
  ],
  { basename: '/admin' },
);
