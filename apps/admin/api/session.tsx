import { createContext, use } from 'react';
import type { Answer, Session } from './types.js';

export const SessionContext = createContext<Session | null>(null);

/** The service enforces every one of these. They only keep controls that cannot work off the screen. */
export function useSession() {
  const session = use(SessionContext)!;
  const { role } = session;
  return {
    ...session,
    isAdmin: role === 'admin',
    canWrite: role !== 'auditor',
    seesAll: role !== 'owner',
  };
}

export const SettingsContext = createContext<Answer<'/v1/settings'> | null>(null);

export const useSettings = () => use(SettingsContext)!;

/** The business's own zone, in which days begin and end on every page. */
export const useBusinessZone = () => useSettings().effectiveTimeZone;
