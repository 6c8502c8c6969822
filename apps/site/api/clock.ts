/** The service's clock. The visitor's own may be wrong, and a sandbox's is moved on purpose. */
import { useSyncExternalStore } from 'react';

let ahead = 0;

/** Call it with the `now` of each answer that has one. */
export function setClock(now: string) {
  ahead = Date.parse(now) - Date.now();
}

export const serverNow = () => Date.now() + ahead;

function eachSecond(listener: () => void) {
  const timer = setInterval(listener, 1_000);
  return () => clearInterval(timer);
}

export const useSecondsUntil = (deadline: string) =>
  useSyncExternalStore(eachSecond, () =>
    Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1_000)),
  );

export const useHasCome = (instant?: string) =>
  useSyncExternalStore(eachSecond, () => instant !== undefined && Date.parse(instant) <= serverNow());
