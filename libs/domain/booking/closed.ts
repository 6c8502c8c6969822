import { isOpenThroughout } from '../calendar/schedule.js';
import type { Ledger } from '../ledger.js';
import { Resource } from '../resource/resource.js';
import { isAllTime } from '../time.js';
import type { Booking } from './booking.js';

/** The id of a resource of the booking that is not open for all of its time. Stock has no opening hours. */
export const closedResourceOf = (ledger: Ledger, { time, claims }: Pick<Booking, 'time' | 'claims'>) =>
  claims.find(
    (claim) =>
      time &&
      claim.on === 'resource' &&
      !isAllTime(claim) &&
      !isOpenThroughout(ledger.read(Resource, claim.id).definition!, time),
  )?.id;
