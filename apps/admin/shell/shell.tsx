import { Notifications, notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { Fragment, lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { SignIn } from '../accounts/sign-in.js';
import { api, forgetData, SESSION, setSession, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { may, SessionContext, SettingsContext } from '../api/session.js';
import type { Session } from '../api/types.js';
import { SandboxTime } from '../ui/clock.js';
import { DialogHost } from '../ui/dialog-host.js';
import { LeaveGuard } from '../ui/leave-guard.js';
import { Loaded } from '../ui/states.js';
import { Frame } from './frame.js';
import { belongsAtDoor, ToDoor } from './to-door.js';

/** The sign-in page, or the dashboard with what every page needs: the session, the time and dialogs. */
export function Shell() {
  const query = useQuery({
    queryKey: SESSION,
    queryFn: () => unwrap(api.GET('/v1/session')),
    refetchInterval: false,
    // Another tab may have signed in with another key. Nobody signed in has nothing to check.
    refetchOnWindowFocus: ({ state }) => !!state.data,
  });
  return (
    <Loaded query={query}>
      {(session) =>
        session && belongsAtDoor(session) ? <ToDoor session={session} /> : <Dashboard current={session} />
      }
    </Loaded>
  );
}

function Settings({ children }: { children: ReactNode }) {
  return (
    <Loaded query={useGet('/v1/settings')}>
      {(settings) => <SettingsContext value={settings}>{children}</SettingsContext>}
    </Loaded>
  );
}

const whoIs = ({ person, role, ownerId, resourceIds }: Session) =>
  `${person?.id} ${role} ${ownerId} ${resourceIds?.join()}`;

const AccountAlone = lazy(() => import('../accounts/account-alone.js'));

const hasOnlyAccount = (session: Session) =>
  !!session.person && (session.person.needsAuthenticator || !may(session, 'back-office.read'));

/** When a session ends by itself, its pages are only hidden, so that signing in again finds the work as it was. */
function Dashboard({ current }: { current: Session | null }) {
  const [last, setLast] = useState(current);
  const isSomeoneElse = !!current && !!last && whoIs(current) !== whoIs(last);

  if (current && current !== last && !isSomeoneElse) setLast(current);
  const session = isSomeoneElse ? null : last;
  const [isSigningOut, setSigningOut] = useState(false);
  if (isSigningOut && !current) {
    setSigningOut(false);
    setLast(null);
  }
  // Nothing of one person's work is left for the next.
  useEffect(() => {
    if (session) return;
    forgetData();
    notifications.clean();
    if (isSomeoneElse) location.reload();
  }, [session, isSomeoneElse]);

  async function signOut() {
    await unwrap(api.DELETE('/v1/session'));
    setSigningOut(true);
    setSession(null);
  }
  const overlays = (
    <>
      <DialogHost isHidden={!current} />
      <LeaveGuard />
      {/* Forms keep their buttons at the bottom, where a message that stays would cover them. */}
      <Notifications position="top-center" withinPortal={false} />
    </>
  );
  const Time = session?.sandbox ? SandboxTime : Fragment;
  return (
    <>
      {!current && <SignIn ended={last} />}
      {session && (
        <SessionContext value={session}>
          <div hidden={!current}>
            {hasOnlyAccount(session) ? (
              <Suspense>
                <AccountAlone signOut={signOut} />
                {overlays}
              </Suspense>
            ) : (
              <Time>
                <Settings>
                  <Frame signOut={signOut} />
                  {overlays}
                </Settings>
              </Time>
            )}
          </div>
        </SessionContext>
      )}
    </>
  );
}
