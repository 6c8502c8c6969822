import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect } from 'react';
import { queryClient } from '../api/client.js';
import { queryOf } from '../ui/address.js';
import { DAY, iso, ms } from '../ui/time.js';

/** A pool on sale changes many times a second. */
const GATHER_MS = 500;

interface RowParams {
  path?: { id?: string };
  query?: { resourceId?: string };
}

/** Reads a row again when the service says that it has changed. If the stream is refused, rows still poll. */
export function useLiveUpdates(ids: string[], date: string, days: number) {
  // A browser allows a host six connections in all, so hidden tabs give theirs up.
  const isVisible = useDocumentVisibility() === 'visible';
  const resourceIds = ids.join();
  useEffect(() => {
    if (!isVisible || !resourceIds) return;
    // A day more on each side covers every zone.
    const range = { from: iso(ms(date) - DAY), to: iso(ms(date) + (days + 1) * DAY) };
    const stream = new EventSource(`/v1/availability/live?${queryOf({ resourceIds, ...range })}`);

    const changed = new Set<string | undefined>();
    stream.addEventListener('availability', ({ data }: MessageEvent<string>) => {
      const { resourceId } = JSON.parse(data) as { resourceId: string };
      // The first event counts too: the row may have changed between its read and the stream's start.
      changed.add(resourceId);
    });
    const timer = setInterval(() => {
      void queryClient.invalidateQueries({
        predicate({ queryKey }) {
          const params = queryKey[1] as RowParams | undefined;
          return changed.has(params?.query?.resourceId ?? params?.path?.id);
        },
      });
      changed.clear();
    }, GATHER_MS);
    return () => {
      stream.close();
      clearInterval(timer);
    };
  }, [isVisible, resourceIds, date, days]);
}
