import { Box, Button, Group } from '@mantine/core';
import { useSession } from '../api/session.js';
import { useAction } from '../ui/action.js';
import { Logo } from '../ui/logo.js';
import Account from './account.js';

/** For someone to whom the rest of the dashboard is closed: door staff, or a person who must add an authenticator. */
export default function AccountAlone({ signOut }: { signOut: () => Promise<void> }) {
  const { person } = useSession();
  const { mutate } = useAction(signOut);
  return (
    <Box component="main" id="content" tabIndex={-1} maw={752} mx="auto" p="md">
      <Group mb="xl" gap="xs">
        <Logo />
        <Box flex={1} />
        {!person!.needsAuthenticator && (
          <Button component="a" href="/admin/door">
            Door
          </Button>
        )}
        <Button variant="default" onClick={() => mutate()}>
          Sign out
        </Button>
      </Group>
      <Account />
    </Box>
  );
}
