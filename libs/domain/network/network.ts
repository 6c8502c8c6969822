/**
 * What the visitors of the booking site who share an internet address have done. A visitor can always begin a new
 * cart, so limits that a script must not get around are counted here. The stream's id is one of 65,536 numbers that
 * all addresses are spread over, so the log holds nobody's address.
 */
import { z } from 'zod';
import type { StreamType } from '../decision-context.js';
import { HOUR, Instant } from '../time.js';
import { type EventOf, unknownEvent } from '../values.js';

const Taken = z.object({
  id: z.string().describe('The booking, or the waitlist entry.'),
  isEntry: z.literal(true).optional(),
  offeringId: z.string(),
  resourceIds: z.array(z.string()).describe("Those of the offering's scarcest draw."),
  startsAt: Instant,
  endsAt: Instant,
  quantity: z.int(),
  of: z.int().describe('The quantity that the offering could sell for that time, if all were free.'),
});
export type Taken = z.output<typeof Taken>;

export const NETWORK_EVENTS = {
  NetworkTook: Taken.describe('A visitor of the site took or changed something that is not paid for.'),
  NetworkSettled: z
    .object({ ids: z.array(z.string()) })
    .describe('These no longer count: they have been paid for or given up, or are over.'),
  NetworkCardFailed: z.object({}).describe("A visitor's attempt to pay failed."),
};

interface Network {
  /** All that is unpaid, and whatever has been settled since the last `NetworkSettled`. */
  readonly taken: readonly Taken[];
  /** How many that event left. */
  readonly leftBySettling: number;
  /** When attempts to pay failed, within an hour of the latest. */
  readonly failedAt: readonly number[];
}

export const Network: StreamType<Network, EventOf<typeof NETWORK_EVENTS>> = {
  category: 'network',
  initial: { taken: [], leftBySettling: 0, failedAt: [] },
  evolve(network, event, at) {
    switch (event.type) {
      case 'NetworkTook':
        return { ...network, taken: [...network.taken.filter(({ id }) => id !== event.data.id), event.data] };
      case 'NetworkSettled': {
        const settled = new Set(event.data.ids);
        const taken = network.taken.filter(({ id }) => !settled.has(id));
        return { ...network, taken, leftBySettling: taken.length };
      }
      case 'NetworkCardFailed':
        return { ...network, failedAt: [...recentFailures(network, at), at] };
      default:
        return unknownEvent(event);
    }
  },
  size: ({ taken }) => taken.length,
  snapshot: {
    worth: ({ taken }) => taken.length,
    save: (state) => state,
    restore: (saved) => saved as Network,
  },
};

export const recentFailures = ({ failedAt }: Network, now: number) =>
  failedAt.filter((at) => at > now - HOUR);
