import { useEffect } from 'react';
import { may } from '../api/session.js';
import type { Session } from '../api/types.js';
import { Loading } from '../ui/states.js';

/** It is built apart from the dashboard, so the router cannot go there. */
export const DOOR_PAGE = '/admin/door';

const ACCOUNT_PAGE = '/admin/account';

/** A door has no other page but their account. Anyone else goes there if that is where they were asked to sign in. */
export function belongsAtDoor(session: Session) {
  if (!may(session, 'tickets.check-in') || (session.person && location.pathname === ACCOUNT_PAGE))
    return false;
  return !may(session, 'back-office.read') || new URLSearchParams(location.search).get('next') === 'door';
}

export function ToDoor({ session: { person } }: { session: Session }) {
  const page = person?.needsAuthenticator ? ACCOUNT_PAGE : DOOR_PAGE;
  useEffect(() => location.replace(page), [page]);
  return <Loading />;
}
