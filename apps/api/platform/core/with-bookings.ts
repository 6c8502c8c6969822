import { BookingsNeeded, type KnownBookings } from '#libs/domain/editing/sold-slots.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import type { Finder } from './finder.js';

const MAX_LOOKUPS = 20;

/** Looks up an offering's bookings if the decision asks for them, and again if they change meanwhile. */
export async function withBookings<Answer>(
  finder: Finder,
  now: number,
  commit: (known: ReadonlyMap<string, KnownBookings>) => Promise<Answer>,
) {
  const known = new Map<string, KnownBookings>();
  for (let lookups = 0; lookups < MAX_LOOKUPS + known.size; lookups++) {
    try {
      return await commit(known);
    } catch (error) {
      if (!(error instanceof BookingsNeeded)) throw error;
      const ids: string[] = [];
      for await (const page of finder.activeBookings(error.offeringId, now)) {
        ids.push(...page.filter(({ time }) => time && time.endsAt > now).map(({ id }) => id));
      }
      known.set(error.offeringId, { stamp: error.stamp, ids });
    }
  }
  throw new Overloaded("The offering's resources are selling too fast for its slots to be changed.");
}
