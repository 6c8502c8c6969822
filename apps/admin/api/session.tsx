import { createContext, use } from 'react';
import type { Answer, Session } from './types.js';

export const SessionContext = createContext<Session | null>(null);

export const useSession = () => use(SessionContext)!;

type Permission = Session['permissions'][number];

/** The service enforces every permission. Asking here only keeps controls that cannot work off the screen. */
export const may = ({ permissions }: Session, permission: Permission) => permissions.includes(permission);

export const opensCustomers = (session: Session) =>
  may(session, 'customers.edit') || may(session, 'business.read');

export const useMay = (permission: Permission) => may(useSession(), permission);

export const SettingsContext = createContext<Answer<'/v1/settings'> | null>(null);

export const useSettings = () => use(SettingsContext)!;

/** The business's own zone, in which days begin and end on every page. */
export const useBusinessZone = () => useSettings().effectiveTimeZone;
