/** The service's clock. The visitor's own may be wrong, and a sandbox's is moved on purpose. */
import { useEffect, useState } from 'react';

let ahead = 0;

/** Call it with the `now` of each answer that has one. */
export function setClock(now: string) {
  ahead = Date.parse(now) - Date.now();
}

export const serverNow = () => Date.now() + ahead;

export function useSecondsUntil(deadline: string) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1_000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1_000));
}
