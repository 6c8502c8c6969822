import { useInterval } from '@mantine/hooks';
import { createContext, type ReactNode, use, useState } from 'react';
import { useGet } from '../api/hooks.js';
import { useBusinessZone } from '../api/session.js';
import { Loaded } from './states.js';
import { countdown, dateIn } from './time.js';

const OffsetMs = createContext(0);

/** In a sandbox, "now" is what its clock says. */
export function SandboxTime({ children }: { children: ReactNode }) {
  return (
    <Loaded query={useGet('/v1/sandbox/clock')}>
      {({ offsetSeconds }) => <OffsetMs value={offsetSeconds * 1_000}>{children}</OffsetMs>}
    </Loaded>
  );
}

export function useNow(everyMs = 30_000) {
  const [real, setReal] = useState(Date.now);
  useInterval(() => setReal(Date.now()), everyMs, { autoInvoke: true });
  return real + use(OffsetMs);
}

export function useToday(zone?: string) {
  const businessZone = useBusinessZone();
  return dateIn(useNow(), zone ?? businessZone);
}

export function Countdown({ to }: { to: string }) {
  return <time dateTime={to}>{countdown(Date.parse(to) - useNow(1_000))}</time>;
}
