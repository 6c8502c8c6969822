import { isOpenThroughout } from '../calendar/schedule.js';
import type { DecisionContext } from '../decision-context.js';
import { Resource } from '../resource/resource.js';
import { isAllTime } from '../time.js';
import type { Booking } from './booking.js';

/** The id of a resource of the booking that is not open for all of its time. Stock has no opening hours. */
export const closedResourceOf = (
  context: DecisionContext,
  { time, claims }: Pick<Booking, 'time' | 'claims'>,
) =>
  claims.find(
    (claim) =>
      time &&
      claim.on === 'resource' &&
      !isAllTime(claim) &&
      !isOpenThroughout(context.read(Resource, claim.id).definition!, time),
  )?.id;
